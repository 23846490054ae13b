//! Flip's card on the launcher, and its part of the records screen.

use std::path::Path;

use crate::storage::match_files;
use flip_core::match_file;
use flip_core::puzzle::Grade;
use flip_core::rules::ComputerLevel;
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::module::{Context, Failure, Game, Offer, Payload, Request, Screen};
use flipstack_host::text;
use flipstack_host::ui::{Sheet, Theme};

use super::board;
use super::destination::Destination;
use super::home::Home;
use super::practice::Trend;
use crate::practice::{Progress, PuzzleRating, Source};
use crate::storage::records::{Records, Results, Tally};
use crate::unfinished::Unfinished;

pub struct FlipCard;

impl Game for FlipCard {
    fn title(&self) -> &str {
        text!("flip")
    }

    fn blurb(&self) -> &str {
        text!("card-blurb")
    }

    fn draw_picture(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        board::draw_cloth_patch(canvas, area, theme);
        board::draw_thrown_dice(canvas, area);
    }

    fn open(&self, request: Request, context: &mut Context) -> Result<Screen, Failure> {
        let first = match request {
            Request::Continue => {
                Unfinished::latest_or_puzzle(context.store()).map(Destination::from)
            }
            Request::Value(value) => value.take(),
            Request::File(path) => {
                Some(Destination::Summary(None, Box::new(match_files::load(&path)?)))
            }
            _ => None,
        };
        Ok(Home::leading_to(first).into())
    }

    fn start_label(&self, beside_continue: bool) -> &str {
        if beside_continue { text!("card-beside-continue") } else { text!("card-play") }
    }

    fn unfinished(&self, context: &Context) -> Option<String> {
        Unfinished::latest_or_puzzle(context.store()).map(|saved| saved.summary())
    }

    fn offers(&self, context: &Context) -> Vec<Offer> {
        let is_solved = Records::load(context.store()).daily_puzzles.includes(context.today());
        let label = if is_solved { text!("card-daily-solved") } else { text!("card-daily") };
        vec![Offer::new(label, Request::Value(Payload::new(Destination::from(Source::Daily))))]
    }

    fn recognises(&self, path: &Path) -> bool {
        match_file::is_match_file(path)
    }

    fn records(&self, sheet: Sheet, context: &Context) -> Sheet {
        let (records, today) = (Records::load(context.store()), context.today());
        let (progress, mut sheet) = (Progress::load(context.store()), sheet.heading("Flip"));
        if !progress.matches().is_empty() {
            let trend = Trend::of(&progress);
            sheet =
                sheet.picture(184.0, move |canvas, area, theme| trend.draw(canvas, area, theme));
        }
        sheet = with_results(sheet, "Matches", &records.unaided, &ComputerLevel::NAMED);
        if !records.aided.is_empty() {
            sheet = with_results(sheet, "With hints, values or undo", &records.aided, &[]);
        }
        let solved = Grade::ALL.map(|grade| records.puzzles(grade).to_string());
        let streaks = [records.daily_puzzles.current(today), records.daily_puzzles.longest()];
        let rating = PuzzleRating::load(context.store()).points();
        sheet
            .columns(["Puzzles"].into_iter().chain(Grade::ALL.map(Grade::name)).chain(["Rating"]))
            .row(["Solved".to_owned()].into_iter().chain(solved).chain([rating.to_string()]))
            .columns(["Puzzle of the day", "Now", "Longest"])
            .row(
                ["Days in a row".to_owned()]
                    .into_iter()
                    .chain(streaks.map(|days| days.to_string())),
            )
    }
}

/// A table with a row for each opponent that has been played, and for each level in `always`.
fn with_results(sheet: Sheet, title: &str, results: &Results, always: &[ComputerLevel]) -> Sheet {
    let computer = ComputerLevel::ALL.into_iter().filter_map(|level| {
        let unplayed = always.contains(&level).then(Tally::default);
        let tally = results.against_computer.get(&level).copied().or(unplayed)?;
        Some((format!("You against {level}"), tally))
    });
    let people = results.between_people.iter().flat_map(|(name, rivals)| {
        rivals.iter().map(move |(rival, &tally)| (format!("{name} against {rival}"), tally))
    });
    computer.chain(people).fold(sheet.columns([title, "Won", "Lost"]), |sheet, (who, tally)| {
        sheet.row([who, tally.won.to_string(), tally.lost.to_string()])
    })
}

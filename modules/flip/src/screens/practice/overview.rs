//! The Practice screen: the trend, and what to do about it.

use std::time::Duration;

use flip_core::rules::ComputerLevel;
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::messages::counted;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Sheet, panel, spread};

use super::trend::Trend;
use super::{example, search};
use crate::choices::Choices;
use crate::practice::strategy::IDEAS;
use crate::practice::{Progress, PuzzleRating, Queue, Source};
use crate::records::Records;
use crate::screens::backlog::Backlog;
use crate::screens::destination::Destination;
use crate::screens::form::Form;
use crate::session::{Kind, Session};

pub struct Overview {
    trend: Trend,
    level: ComputerLevel,
    puzzle_rating: i32,
    /// How many mistakes are due today, and how many more tomorrow.
    due: usize,
    resting: usize,
    learned: [bool; IDEAS.len()],
    backlog: Backlog,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Exercise(Source),
    Match,
    Strategy(usize),
}

impl Overview {
    pub fn new(context: &Context) -> Self {
        let (store, today) = (context.store(), context.today());
        let (progress, queue, records) =
            (Progress::load(store), Queue::load(store), Records::load(store));
        Self {
            trend: Trend::of(&progress),
            level: progress.suggested_level(),
            puzzle_rating: PuzzleRating::load(store).points(),
            due: queue.due(today).count(),
            resting: queue.resting(today),
            learned: IDEAS.each_ref().map(|idea| records.ideas_learned.contains(idea.key)),
            backlog: Backlog::default(),
        }
    }

    /// The form, and the trend's panel above it.
    fn form(&self, context: &Context) -> (Form<Action>, Rect) {
        let (page, room) = (context.page(), context.page().room);
        let mut form = Form::new(context.theme(), room);
        let mut body = page.body.centered(page.body.width.min(920.0), page.body.height.min(640.0));
        let strategy = body.cut_bottom(room.length(116.0, 160.0));
        body.cut_bottom(room.gap());
        let offers = body.cut_bottom(room.length(104.0, 136.0));
        body.cut_bottom(room.gap());
        for ((heading, note, button), place) in
            self.offers().into_iter().zip(offers.columns(3, room.gap()))
        {
            let mut area = form.section(place, heading);
            form.note(&mut area, note);
            form.commands.push(button.at(area.cut_bottom(room.control_height())));
        }

        let mut area = form.section(strategy, "Strategy lessons");
        let rows = area.cut_bottom(2.0 * room.control_height() + GAP / 2.0).rows(2, GAP / 2.0);
        let lessons = IDEAS.iter().zip('1'..).enumerate().map(|(index, (idea, key))| {
            let tick = if self.learned[index] { " ✓" } else { "" };
            let label = format!("{}{tick}", idea.name);
            Command::new(Action::Strategy(index), label).key(key).help("A strategy lesson")
        });
        form.commands.extend(spread(rows.flat_map(|row| row.columns(3, GAP / 2.0)), lessons));
        (form, body)
    }

    fn offers(&self) -> [(&'static str, String, Command<Action>); 3] {
        let waiting = match (self.due, self.resting) {
            (0, 0) => "None to put right.".to_owned(),
            (0, resting) => format!("Done. {resting} for tomorrow."),
            (due, _) => format!("{} to put right.", counted(due, "move")),
        };
        let retry = Command::new(Action::Exercise(Source::Mistakes), "Retry them").key('m');
        let puzzle = Command::new(Action::Exercise(Source::Rated), "Rated puzzle").key('r');
        let play = Command::new(Action::Match, format!("Play {}", self.level)).key('p');
        [
            ("Your mistakes", waiting, retry.primary(self.due > 0).enabled(self.due > 0)),
            ("Puzzles", format!("Your puzzle rating is {}.", self.puzzle_rating), puzzle),
            (
                "Next opponent",
                format!("Level {} of {} fits you.", self.level.number(), ComputerLevel::ALL.len()),
                play.primary(self.due == 0).help("Play the opponent that fits your rating"),
            ),
        ]
    }

    fn go(destination: Destination, context: &mut Context) -> Next {
        match destination {
            Destination::Exercise(source, seed) => {
                search::next_from(source, seed, context).map_or(Next::Stay, Next::Push)
            }
            Destination::Strategy(idea) => Next::Push(example::table(idea, context)),
            Destination::Practice => Next::Stay,
            elsewhere => elsewhere.into(),
        }
    }
}

impl Scene for Overview {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        *self = Self::new(context);
        Next::Stay
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        result.take().map_or(Next::Stay, |destination| Self::go(destination, context))
    }

    fn commands(&self, context: &Context) -> Vec<Command<Action>> {
        self.form(context).0.commands
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let destination = match action {
            Action::Exercise(source) => source.into(),
            Action::Strategy(index) => Destination::Strategy(&IDEAS[index]),
            Action::Match => {
                let choices =
                    Choices { computer: Some(self.level), ..Choices::load(context.store()) };
                Session::new(choices.setup(context.fresh_seed()), Kind::Match).into()
            }
        };
        Self::go(destination, context)
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        if self.backlog.advance(context) {
            *self = Self { backlog: std::mem::take(&mut self.backlog), ..Self::new(context) };
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Highlight<Action>, context: &Context) {
        let (theme, page, (form, trend)) = (context.theme(), context.page(), self.form(context));
        page.draw_title(canvas, "Flip · Practice", theme);
        panel(canvas, trend, theme);
        self.trend.draw(canvas, trend.inset(page.room.length(12.0, 18.0)), theme);
        form.draw(canvas);
        let prompt = match self.due {
            0 => "Play a match, and its costliest moves come back here as puzzles.",
            _ => "Retry your mistakes. Each is cleared when you get it right on a later day.",
        };
        page.draw_prompt(canvas, prompt, theme.text, theme);
    }

    fn help(&self) -> Sheet {
        Sheet::new()
            .heading("Practice")
            .paragraph(
                "Your rating comes from matches against the computer with no hints, values, \
                 warnings or undo. At 700 you are an even match for level 7, and each level wins \
                 about two matches in three from the one below.",
            )
            .paragraph(
                "Points lost are what your moves gave away against perfect play, so luck has no \
                 part in them. Each dot is a match, and the line is the mean of the last five.",
            )
            .paragraph(
                "The five costliest moves of each match come back as puzzles, and so do puzzles \
                 that you miss. One is cleared when you find the best move first time, with no \
                 hint, on a later day.",
            )
    }
}

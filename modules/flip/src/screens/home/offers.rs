//! The right side of Flip's first screen: the unfinished match, ways to improve, and puzzles.

use flip_core::puzzle::Grade;
use flip_core::rules::ComputerLevel;
use flipstack_host::messages::counted;
use flipstack_host::module::Context;
use flipstack_host::ui::{Command, GAP, Layout, Text};

use crate::practice::{Progress, Queue};
use crate::screens::parts::{button_row, section};
use crate::storage::archive;
use crate::storage::records::Records;
use crate::unfinished::Unfinished;

#[derive(Default)]
pub struct Offers {
    records: Records,
    /// A few words on the match that Continue opens.
    unfinished: Option<String>,
    has_other_version: bool,
    has_matches: bool,
    suggested_level: Option<ComputerLevel>,
    mistakes_due: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Continue,
    OtherVersion,
    Matches,
    Lesson,
    Board,
    Practice,
    Daily,
    Puzzle(Grade),
}

impl Offers {
    pub fn load(context: &Context) -> Self {
        let (store, saved) = (context.store(), Unfinished::latest(context.store()));
        Self {
            records: Records::load(store),
            unfinished: saved.as_ref().map(Unfinished::summary),
            has_other_version: matches!(&saved, Some(Unfinished::Local(saved)) if saved.has_other_version(store)),
            has_matches: saved.is_some() || archive::has_finished(store),
            suggested_level: Some(Progress::load(store).suggested_level()),
            mistakes_due: Queue::load(store).due(context.today()).count(),
        }
    }

    pub fn suggested_level(&self) -> ComputerLevel {
        self.suggested_level.unwrap_or(ComputerLevel::EASY)
    }

    pub fn prompt(&self) -> &'static str {
        if self.unfinished.is_some() {
            "Continue your match, or start a new one. Every match is kept."
        } else if self.mistakes_due > 0 {
            "Start a match, or go to Practice to retry your mistakes and see your trend."
        } else if self.records.is_newcomer() {
            "Take the lesson if Flip is new to you, or choose an opponent and start."
        } else {
            "Choose an opponent and start, or try a puzzle."
        }
    }

    pub fn view(&self, context: &Context) -> Layout<'_, Action> {
        let is_newcomer = self.records.is_newcomer();
        let lesson = Command::new(Action::Lesson, "Take the lesson").key('l').primary(is_newcomer);
        let practice = Command::new(Action::Practice, "Practice").key('p');
        let practice = practice.help("Your trend, your mistakes, rated puzzles and strategy");
        let board =
            Command::new(Action::Board, "Analysis").key('a').help("Open the analysis board");
        let learning = match is_newcomer && !self.has_matches {
            true => section("New to Flip?")
                .note("Learn it by playing, in a minute.")
                .push(lesson)
                .push(button_row([practice.quiet(), board.quiet()])),
            false => section("Get better").push(button_row([practice, board])).push(lesson),
        };
        Layout::column()
            .gap(context.page().room.gap())
            .push(self.has_matches.then(|| self.matches(context)))
            .push(learning)
            .grow(1.0, self.puzzles(context))
    }

    fn matches(&self, context: &Context) -> Layout<'_, Action> {
        let list = Command::new(Action::Matches, "All matches").key('m');
        let Some(summary) = &self.unfinished else {
            return section("Your matches").note("Review, export or delete them.").push(list);
        };
        let resume = Command::new(Action::Continue, "Continue").primary(true).key('c');
        let other = Command::new(Action::OtherVersion, "Other").key('o');
        let other =
            self.has_other_version.then(|| other.help("Show the version that another copy left"));
        let buttons = [Some(resume.help("Continue the unfinished match")), other, Some(list)];
        section("Unfinished match")
            .push(Text::line(summary, context.theme().small()))
            .push(button_row(buttons.into_iter().flatten()))
    }

    fn puzzles(&self, context: &Context) -> Layout<'_, Action> {
        let (daily, today) = (&self.records.daily_puzzles, context.today());
        let days = counted(daily.current(today) as u32, "day");
        let streak = match daily.current(today) {
            0 => "Solve one each day for a streak.".to_owned(),
            _ if daily.includes(today) => format!("Solved today. Streak: {days}."),
            _ => format!("Keep your streak of {days} going."),
        };
        let row = context.page().room.control_height();
        let grades = Layout::sized(move |rect| {
            let is_tall = rect.height >= 3.0 * row + GAP;
            let noun = if is_tall { " puzzle" } else { "" };
            let buttons = Grade::ALL.into_iter().zip('1'..).map(|(grade, key)| {
                let button = Command::new(Action::Puzzle(grade), format!("{}{noun}", grade.name()));
                button.key(key).help("An easy, medium or hard puzzle")
            });
            let column = Layout::column().gap(GAP / 2.0).justify(1.0);
            if is_tall { column.extend(buttons) } else { column.push(button_row(buttons)) }
        });
        section("Puzzles")
            .push(
                (!self.has_matches).then(|| Layout::column().note("Find the one move that wins.")),
            )
            .push(Command::new(Action::Daily, "Puzzle of the day").key('d'))
            .note(streak)
            .grow(1.0, grades)
    }
}

//! What the first screen offers beside a new match.

use flip_core::puzzle::Grade;
use flip_core::rules::ComputerLevel;
use flipstack_host::draw::Rect;
use flipstack_host::messages::counted;
use flipstack_host::module::Context;
use flipstack_host::ui::{Command, GAP, spread};

use crate::archive;
use crate::practice::{Progress, Queue};
use crate::records::Records;
use crate::screens::form::Form;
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

    pub fn form(&self, mut side: Rect, context: &Context) -> Form<Action> {
        let mut form = Form::new(context.theme(), context.page().room);
        if self.has_matches {
            self.add_matches(&mut form, &mut side);
        }
        let lesson = Command::new(Action::Lesson, "Take the lesson").key('l');
        let lesson = lesson.primary(self.records.is_newcomer());
        let practice = Command::new(Action::Practice, "Practice").key('p');
        let practice = practice.help("Your trend, your mistakes, rated puzzles and strategy");
        if self.has_matches || !self.records.is_newcomer() {
            let board =
                Command::new(Action::Board, "Analysis").key('a').help("Open the analysis board");
            add_section(
                &mut form,
                &mut side,
                "Get better",
                None,
                vec![vec![practice, board], vec![lesson]],
            );
        } else {
            let note = Some("Learn it by playing, in a minute.");
            let board = Command::new(Action::Board, "Analysis").key('a').quiet();
            add_section(
                &mut form,
                &mut side,
                "New to Flip?",
                note,
                vec![vec![lesson], vec![practice.quiet(), board]],
            );
        }
        self.add_puzzles(&mut form, side, context);
        form
    }

    fn add_matches(&self, form: &mut Form<Action>, side: &mut Rect) {
        let list = Command::new(Action::Matches, "All matches").key('m');
        let Some(summary) = &self.unfinished else {
            let note = Some("Review, export or delete them.");
            return add_section(form, side, "Your matches", note, vec![vec![list]]);
        };
        let resume = Command::new(Action::Continue, "Continue").primary(true).key('c');
        let other = Command::new(Action::OtherVersion, "Other").key('o');
        let mut buttons = vec![resume.help("Continue the unfinished match")];
        buttons.extend(
            self.has_other_version.then(|| other.help("Show the version that another copy left")),
        );
        buttons.push(list);
        add_section(form, side, "Unfinished match", Some(summary), vec![buttons]);
    }

    fn add_puzzles(&self, form: &mut Form<Action>, rect: Rect, context: &Context) {
        let (mut area, daily) = (form.section(rect, "Puzzles"), &self.records.daily_puzzles);
        let (row, streak) = (form.room.control_height(), daily.current(context.today()));
        if area.height >= 2.0 * row + 48.0 {
            form.note(&mut area, "Find the one move that wins.");
        } else {
            area.cut_top(GAP);
        }
        form.commands
            .push(Command::new(Action::Daily, "Puzzle of the day").key('d').at(area.cut_top(row)));
        let days = counted(streak as u32, "day");
        form.note(
            &mut area,
            match streak {
                0 => "Solve one each day for a streak.".to_owned(),
                _ if daily.includes(context.today()) => format!("Solved today. Streak: {days}."),
                _ => format!("Keep your streak of {days} going."),
            },
        );
        // Side by side where they must be, and otherwise one under another.
        let is_tall = area.height >= 3.0 * row + GAP;
        let places: Vec<_> = match is_tall {
            true => area.cut_bottom(3.0 * row + GAP).rows(3, GAP / 2.0).collect(),
            false => area.cut_bottom(row).columns(3, GAP / 2.0).collect(),
        };
        let is_named_in_full = is_tall || self.unfinished.is_none() && places[0].width >= 96.0;
        let grades = Grade::ALL.into_iter().zip(['1', '2', '3']).map(|(grade, key)| {
            let label =
                format!("{}{}", grade.name(), if is_named_in_full { " puzzle" } else { "" });
            Command::new(Action::Puzzle(grade), label)
                .key(key)
                .help("An easy, medium or hard puzzle")
        });
        form.commands.extend(spread(places, grades));
    }
}

/// A panel from the top of `side`, just high enough for its rows of buttons.
fn add_section(
    form: &mut Form<Action>,
    side: &mut Rect,
    heading: &str,
    note: Option<&str>,
    rows: Vec<Vec<Command<Action>>>,
) {
    let buttons = rows.len() as f32 * (form.room.control_height() + GAP / 2.0) - GAP / 2.0;
    let words = if note.is_some() { 24.0 } else { GAP / 2.0 };
    let mut area = form.section(side.cut_top(form.section_margins() + words + buttons), heading);
    side.cut_top(form.room.gap());
    note.into_iter().for_each(|note| form.note(&mut area, note));
    for (place, row) in area.cut_bottom(buttons).rows(rows.len(), GAP / 2.0).zip(rows) {
        form.commands.extend(spread(place.columns(row.len(), GAP / 2.0), row));
    }
}

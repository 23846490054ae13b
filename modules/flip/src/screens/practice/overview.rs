//! The Puzzles screen: today's puzzle, rated puzzles, the player's mistakes, and puzzles by difficulty.

use std::time::Duration;

use flip_core::puzzle::Grade;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Room, Sheet, Text, Theme, View};

use super::attempt;
use crate::practice::{Progress, PuzzleRating, Queue, Source};
use crate::screens::board::{ON_CLOTH, draw_cloth_patch, draw_thrown_dice};
use crate::screens::destination::Destination;
use crate::screens::parts::button_row;
use crate::screens::solver::BackgroundAnalysis;
use crate::storage::preferences::Preferences;
use crate::storage::records::Records;
use crate::storage::session::{Kind, Session};

pub struct Overview {
    puzzle_rating: i32,
    /// On how many days in a row the puzzle of the day was solved, and whether today is one.
    streak: usize,
    is_daily_solved: bool,
    /// How many mistakes are due today, and how many more tomorrow.
    due: usize,
    resting: usize,
    /// As typed, while its field shows.
    seed: Option<String>,
    should_focus_seed: bool,
    analysis: BackgroundAnalysis,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Exercise(Source),
    Graded(Grade),
    Match,
    ToggleSeed,
    Seed(String),
}

impl Overview {
    pub fn new(context: &Context) -> Self {
        let (store, today) = (context.store(), context.today());
        let (queue, daily) = (Queue::load(store), Records::load(store).daily_puzzles);
        Self {
            puzzle_rating: PuzzleRating::load(store).points(),
            streak: daily.current(today),
            is_daily_solved: daily.includes(today),
            due: queue.due(today).count(),
            resting: queue.resting(today),
            seed: None,
            should_focus_seed: false,
            analysis: BackgroundAnalysis::default(),
        }
    }

    /// A row for each kind of puzzle.
    fn offers<'a>(&self, room: Room) -> [Layout<'a, Action>; 4] {
        let words =
            |heading: &str, note: &str| Layout::column().gap(2.0).heading(heading).note(note);
        let start =
            |source, label: &str, key| Command::new(Action::Exercise(source), label).key(key);

        let (note, label) = match (self.is_daily_solved, self.streak) {
            (true, days) => {
                (text!("practice-daily-solved", days = days), text!("practice-daily-again"))
            }
            (_, 0) => (text!("practice-daily-new").into(), text!("practice-daily-start")),
            (_, days) => {
                (text!("practice-daily-streak", days = days), text!("practice-daily-start"))
            }
        };
        let button = start(Source::Daily, label, 'd').primary(!self.is_daily_solved);
        let daily = (words(text!("practice-daily"), &note), button.into());

        let note = text!("practice-rated-note", rating = self.puzzle_rating);
        let note =
            words(text!("practice-rated"), &note).explained(text!("practice-rated-explained"));
        let button = start(Source::Rated, text!("practice-rated-start"), 'r');
        let rated = (note, button.primary(self.is_daily_solved && self.due == 0).into());

        let note = match (self.due, self.resting) {
            (0, 0) => text!("practice-mistakes-none").into(),
            (0, resting) => text!("practice-mistakes-resting", count = resting),
            (due, _) => text!("practice-mistakes-due", count = due),
        };
        let button = match self.due {
            0 => Command::new(Action::Match, text!("archive-play")).key('p'),
            _ => start(Source::Mistakes, text!("practice-mistakes-start"), 'm')
                .primary(self.is_daily_solved),
        };
        let note = words(text!("practice-mistakes"), &note);
        let mistakes = (note.explained(text!("practice-mistakes-explained")), button.into());

        let grades = Grade::ALL.into_iter().zip('1'..).map(|(grade, key)| {
            let button = Command::new(Action::Graded(grade), grade_name(grade)).key(key);
            button.help(text!("practice-grade-help"))
        });
        let note = match &self.seed {
            Some(seed) => Command::field(Action::Seed, text!("practice-seed"), seed, 20)
                .described(Role::Field, text!("practice-seed"))
                .explained(text!("practice-seed-explained"))
                .into(),
            None => words(text!("practice-grades"), text!("practice-grades-note")),
        };
        [daily, rated, mistakes, (note, button_row(grades))].map(|(words, buttons)| {
            let centered = |part: Layout<'a, _>| Layout::column().justify(0.5).push(part);
            let row = Layout::row().gap(2.0 * GAP).grow(1.0, centered(words));
            let row = row.fixed(room.length(232.0, 304.0), centered(buttons));
            row.panel().padding(room.length(12.0, 24.0), room.length(GAP, 2.0 * GAP))
        })
    }

    fn go(destination: Destination, context: &mut Context) -> Next {
        match destination {
            Destination::Exercise(source, seed) => {
                attempt::next_from(source, seed, context).map_or(Next::Stay, Next::Push)
            }
            Destination::Practice => Next::Stay,
            elsewhere => elsewhere.into(),
        }
    }
}

/// A headline and a line under it, on a piece of cloth with dice.
pub fn banner<'a, A: 'static>(
    [headline, line]: [&str; 2],
    room: Room,
    theme: &'a Theme,
) -> Layout<'a, A> {
    let words = Layout::column()
        .gap(2.0)
        .justify(0.5)
        .push(Text::line(headline, room.text(ON_CLOTH.title())))
        .push(Text::line(line, ON_CLOTH.body().colored(ON_CLOTH.muted)));
    Layout::row()
        .grow(0.7, words.padding(room.length(12.0, 24.0), 0.0))
        .grow(0.3, Layout::picture(draw_thrown_dice))
        .background(|canvas, rect, _| draw_cloth_patch(canvas, rect, theme))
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

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, room) = (context.theme(), context.page().room);
        let words = [text!("practice-headline"), text!("practice-aim")];
        let body = Layout::column().gap(room.gap()).grow(1.0, banner(words, room, theme));
        let by_seed = Command::new(Action::ToggleSeed, text!("practice-by-seed"));
        View::new(text!("practice-title"), body.extend(self.offers(room)).at_most(880.0, 560.0))
            .prompt(text!("practice-prompt"), theme.text)
            .menu([by_seed.switch(self.seed.is_some())])
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Exercise(source) => return Self::go(source.into(), context),
            Action::Graded(grade) => {
                let seed = self.seed.take().and_then(|seed| seed.parse().ok());
                return Self::go(Destination::Exercise(grade.into(), seed), context);
            }
            Action::Match => return next_match(context).into(),
            Action::ToggleSeed => {
                self.should_focus_seed = self.seed.is_none();
                self.seed = self.should_focus_seed.then(String::new);
            }
            Action::Seed(text) if text.is_empty() || text.trim().parse::<u64>().is_ok() => {
                self.seed = Some(text.trim().into())
            }
            Action::Seed(_) => {}
        }
        Next::Stay
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        std::mem::take(&mut self.should_focus_seed).then(|| Action::Seed(String::new()))
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        if self.analysis.advance(context) {
            *self = Self { analysis: std::mem::take(&mut self.analysis), ..Self::new(context) };
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        Sheet::new().heading(text!("practice-help-heading")).paragraph(text!("practice-help"))
    }
}

/// A new match against the level that fits the player's rating.
pub fn next_match(context: &mut Context) -> Destination {
    let computer = Some(Progress::load(context.store()).suggested_level());
    let choices = Preferences { computer, ..Preferences::load(context.store()) };
    Session::new(choices.setup(context.fresh_seed()), Kind::Match).into()
}

pub fn grade_name(grade: Grade) -> &'static str {
    [text!("practice-easy"), text!("practice-medium"), text!("practice-hard")][grade as usize]
}

//! The Practice screen: the player's trend, their mistakes to retry, rated puzzles and lessons.

use std::time::Duration;

use flip_core::rules::ComputerLevel;
use flipstack_host::messages::counted;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, Layout, Sheet, View};

use super::trend::Trend;
use super::{attempt, example};
use crate::practice::strategy::STRATEGIES;
use crate::practice::{Progress, PuzzleRating, Queue, Source};
use crate::screens::destination::Destination;
use crate::screens::parts::{button_row, section};
use crate::screens::solver::BackgroundAnalysis;
use crate::storage::preferences::Preferences;
use crate::storage::records::Records;
use crate::storage::session::{Kind, Session};

pub struct Overview {
    trend: Trend,
    level: ComputerLevel,
    puzzle_rating: i32,
    /// How many mistakes are due today, and how many more tomorrow.
    due: usize,
    resting: usize,
    learned: [bool; STRATEGIES.len()],
    analysis: BackgroundAnalysis,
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
            learned: STRATEGIES.each_ref().map(|idea| records.ideas_learned.contains(idea.key)),
            analysis: BackgroundAnalysis::default(),
        }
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
                attempt::next_from(source, seed, context).map_or(Next::Stay, Next::Push)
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

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, gap) = (context.theme(), context.page().room.gap());
        let trend = Layout::picture(|canvas, rect| self.trend.draw(canvas, rect, theme));
        let offers = self
            .offers()
            .map(|(heading, note, button)| section(heading).note(note).space().push(button));
        let mut lessons = STRATEGIES.iter().zip('1'..).enumerate().map(|(index, (idea, key))| {
            let label = format!("{}{}", idea.name, if self.learned[index] { " ✓" } else { "" });
            Command::new(Action::Strategy(index), label).key(key).help("A strategy lesson")
        });
        let rows = [button_row(lessons.by_ref().take(3)), button_row(lessons).space()];
        let body = Layout::column()
            .gap(gap)
            .grow(1.0, Layout::stack().push(trend).panel())
            .push(Layout::row().gap(gap).equal(offers))
            .push(section("Strategy lessons").extend(rows));
        let prompt = match self.due {
            0 => "Play a match, and its costliest moves come back here as puzzles.",
            _ => "Retry your mistakes. Each is cleared when you get it right on a later day.",
        };
        View::new("Flip · Practice", body.at_most(920.0, 640.0)).prompt(prompt, theme.text)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let destination = match action {
            Action::Exercise(source) => source.into(),
            Action::Strategy(index) => Destination::Strategy(&STRATEGIES[index]),
            Action::Match => {
                let choices = Preferences {
                    computer: Some(self.level),
                    ..Preferences::load(context.store())
                };
                Session::new(choices.setup(context.fresh_seed()), Kind::Match).into()
            }
        };
        Self::go(destination, context)
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        if self.analysis.advance(context) {
            *self = Self { analysis: std::mem::take(&mut self.analysis), ..Self::new(context) };
        }
        Next::Stay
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

//! The table's mode for the first lesson: a scripted round that teaches flipping, playing and change.

use flip_core::rules::{ComputerLevel, Match, Move, Player, Seat, Setup};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Screen};
use flipstack_host::seed::Seed;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Text};

use super::local::Local;
use super::mode::{Action, Mode, SidePanel, command};
use super::result::RoundResult;
use crate::screens::destination::Destination;
use crate::storage::preferences::Preferences;
use crate::storage::session::{Kind, Session};

const START: &str = "15 24 34";

/// For each step, the learner's move and the computer's answer to it.
const STEPS: [&[&str]; 4] =
    [&["flip 1", "flip 4"], &["play 2", "play 6"], &["take 2 3"], &["play 3"]];

/// A step's name, its teaching and its prompt.
fn texts(step: usize) -> [&'static str; 3] {
    match step {
        0 => [text!("lesson-flip"), text!("lesson-flip-teaching"), text!("lesson-flip-prompt")],
        1 => [text!("lesson-play"), text!("lesson-play-teaching"), text!("lesson-play-prompt")],
        2 => {
            [text!("lesson-change"), text!("lesson-change-teaching"), text!("lesson-change-prompt")]
        }
        3 => [text!("lesson-win"), text!("lesson-win-teaching"), text!("lesson-win-prompt")],
        _ => {
            [text!("lesson-scoring"), text!("lesson-scoring-teaching"), text!("lesson-end-prompt")]
        }
    }
}

pub fn table(context: &Context) -> Screen {
    let players = [
        Preferences::load(context.store()).person(Seat::One),
        Player::computer(ComputerLevel::EASY),
    ];
    let setup =
        Setup { players, target: 1, position: START.parse().ok(), ..Setup::new(Seed(0), None) };
    Local::screen(Lesson, Session::new(setup, Kind::Lesson))
}

struct Lesson;

#[derive(Debug, Clone, Copy, PartialEq)]
struct PlayEasy;

/// The step in which the next move falls, or one past the last.
fn step(game: &Match) -> usize {
    let mut moves =
        STEPS.iter().enumerate().flat_map(|(step, moves)| moves.iter().map(move |_| step));
    moves.nth(game.round().steps().len()).unwrap_or(STEPS.len())
}

impl Mode for Lesson {
    type Action = PlayEasy;

    fn title(&self, _: &Match) -> String {
        text!("lesson-title").to_owned()
    }

    fn side_panel<'a>(&'a self, parts: SidePanel<'a, PlayEasy>) -> Layout<'a, Action<PlayEasy>> {
        let (game, theme) = (parts.session.game(), parts.theme);
        let (current, count) = (step(game), STEPS.len());
        let progress = (0..count).map(|index| {
            let color = if index <= current { theme.accent } else { theme.line };
            Layout::picture(move |canvas, bar| canvas.fill_rounded(bar, 3.0, color))
        });
        let caption = match current < count {
            true => text!("lesson-step", step = current + 1, count = count),
            false => text!("lesson-finished").into(),
        };
        let [name, teaching, _] = texts(current);
        Layout::column()
            .fixed(6.0, Layout::row().gap(GAP / 2.0).equal(progress))
            .note(caption)
            .heading(name)
            .extend(
                teaching.lines().map(|text| Text::paragraph(text, parts.room.text(theme.body()))),
            )
            .announced()
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let points = game.round().outcome()?.points;
        let detail = text!("lesson-result-detail", points = points);
        Some(RoundResult::new(text!("lesson-result"), detail, true))
    }

    fn result_buttons(&self, _: &Match) -> Vec<Command<Action<PlayEasy>>> {
        vec![command(PlayEasy, text!("lesson-start-match")).primary(true).key(Key::Enter)]
    }

    fn act(&mut self, _: PlayEasy, _: &mut Session, context: &mut Context) -> Next {
        let choices = Preferences {
            computer: Some(ComputerLevel::EASY),
            ..Preferences::load(context.store())
        };
        Destination::Match(choices.setup(context.fresh_seed())).into()
    }

    fn scripted(&self, game: &Match) -> Option<Move> {
        STEPS.into_iter().flatten().nth(game.round().steps().len())?.parse().ok()
    }

    fn prompt(&self, game: &Match) -> Option<&'static str> {
        let [.., prompt] = texts(step(game));
        game.computer_to_choose().is_none().then_some(prompt)
    }
}

//! The table's mode for the first lesson: a scripted round that teaches flipping, playing and change.

use flip_core::rules::{ComputerLevel, Match, Move, Player, Seat, Setup};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Screen};
use flipstack_host::seed::Seed;
use flipstack_host::ui::{Command, GAP, Layout, Text};

use super::local::Local;
use super::mode::{Action, Mode, SidePanel, command};
use super::result::RoundResult;
use crate::screens::destination::Destination;
use crate::screens::parts::tip;
use crate::storage::preferences::Preferences;
use crate::storage::session::{Kind, Session};

const START: &str = "15 24 34";

/// The learner's move, and the tutor's answer to it.
struct Topic {
    moves: &'static [&'static str],
    name: &'static str,
    teaching: &'static str,
    prompt: &'static str,
}

const TOPICS: [Topic; 4] = [
    Topic {
        moves: &["flip 1", "flip 4"],
        name: "Flip",
        teaching: "You win a round by leaving the other player with no dice.\n\
                   On your turn you may flip one of your own dice to its opposite face.",
        prompt: "Your dice are at the bottom. Click your 1 to flip it to a 6.",
    },
    Topic {
        moves: &["play 2", "play 6"],
        name: "Play",
        teaching: "A flipped die is locked: it cannot be flipped again yet.\n\
                   Your other kind of turn is to play one of their dice into the middle. \
                   That also unlocks all of yours.",
        prompt: "Click the computer's 2 to play it into the middle.",
    },
    Topic {
        moves: &["take 2 3"],
        name: "Take change",
        teaching: "When a die of yours is played, you take change from the middle.\n\
                   Take any dice that add up to less than it. For your 6, that is up to 5 pips.",
        prompt: "Click the 2 and the 3 in the middle, then confirm.",
    },
    Topic {
        moves: &["play 3"],
        name: "Win",
        teaching: "Taking change is not a turn, so you move next.\n\
                   Nothing in the middle is less than 3, so their last die gets no change.",
        prompt: "Play the computer's last die to win the round.",
    },
];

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

/// The topic in which the next move falls, or one past the last.
fn topic(game: &Match) -> usize {
    let mut moves =
        TOPICS.iter().enumerate().flat_map(|(index, topic)| topic.moves.iter().map(move |_| index));
    moves.nth(game.round().steps().len()).unwrap_or(TOPICS.len())
}

impl Mode for Lesson {
    type Action = PlayEasy;

    fn title(&self, _: &Match) -> String {
        "Learn to play".to_owned()
    }

    fn side_panel<'a>(&'a self, parts: SidePanel<'a, PlayEasy>) -> Layout<'a, Action<PlayEasy>> {
        const AFTERWARDS: &str = "The winner scores the pips on their own dice.\n\
            In a match each player rolls five dice, the lower total starts, and 50 points win.";
        let (game, theme) = (parts.session.game(), parts.theme);
        let (current, count) = (topic(game), TOPICS.len());
        let progress = (0..count).map(|index| {
            let color = if index <= current { theme.accent } else { theme.line };
            Layout::picture(move |canvas, bar| canvas.fill_rounded(bar, 3.0, color))
        });
        let (caption, name, teaching) = match TOPICS.get(current) {
            Some(topic) => (format!("Step {} of {count}", current + 1), topic.name, topic.teaching),
            None => ("Finished".to_owned(), "Scoring", AFTERWARDS),
        };
        let prompt = self.prompt(game).filter(|_| game.winner().is_none());
        Layout::column()
            .fixed(6.0, Layout::row().gap(GAP / 2.0).equal(progress))
            .note(caption)
            .heading(name)
            .extend(
                teaching.lines().map(|text| Text::paragraph(text, parts.room.text(theme.body()))),
            )
            .push(prompt.map(|text| tip(text, parts.room.text(theme.body()).bold(), theme)))
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let points = game.round().outcome()?.points;
        let detail = format!("You win the round, and score the {points} pips on your dice.");
        Some(RoundResult::new("That is all of Flip", detail, true))
    }

    fn result_buttons(&self, _: &Match) -> Vec<Command<Action<PlayEasy>>> {
        vec![command(PlayEasy, "Play the easy computer").primary(true).key(Key::Enter)]
    }

    fn act(&mut self, _: PlayEasy, _: &mut Session, context: &mut Context) -> Next {
        let choices = Preferences {
            computer: Some(ComputerLevel::EASY),
            ..Preferences::load(context.store())
        };
        Destination::Match(choices.setup(context.fresh_seed())).into()
    }

    fn scripted(&self, game: &Match) -> Option<Move> {
        TOPICS.iter().flat_map(|topic| topic.moves).nth(game.round().steps().len())?.parse().ok()
    }

    fn prompt(&self, game: &Match) -> Option<&'static str> {
        match TOPICS.get(topic(game)) {
            Some(topic) => game.person_to_choose().then_some(topic.prompt),
            None => Some("Try a real match, or go back to choose another opponent."),
        }
    }
}

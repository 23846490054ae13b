//! Tells a screen reader what happens at the table. It goes by the match itself, so each move is
//! told once, whoever has made it.

use flip_core::rules::{Match, Step};
use flipstack_host::module::Context;
use flipstack_host::text;

use super::players::Players;
use crate::screens::speech;
use crate::wording;

#[derive(Default)]
pub struct Commentary {
    /// The match as it was last told. None while no screen reader runs.
    told: Option<Match>,
}

impl Commentary {
    /// Announces what has changed since the last call.
    pub fn follow(&mut self, players: &impl Players, context: &mut Context) {
        let game = players.game();
        if !context.has_screen_reader() {
            self.told = None;
        } else if self.told.as_ref() != Some(game) {
            let before = self.told.replace(game.clone());
            context.announce(|| speech::sentences(news(before, players)));
        }
    }
}

fn news(before: Option<Match>, players: &impl Players) -> Vec<String> {
    let game = players.game();
    let start = |game: &Match| (game.round_number(), game.round().rewound_to(0));
    let Some(earlier) = before.as_ref().filter(|it| start(it) == start(game)) else {
        let mut news = vec![players.title(), last_turn(game), speech::position(game)];
        if before.is_none() {
            news.extend(game.round().steps().first().map(|_| score(players)));
            news.push(text!("spoken-table-keys").into());
        }
        return news;
    };
    match game.round().steps().strip_prefix(earlier.round().steps()) {
        Some(made) => made.iter().map(|&step| speech::step(game, step)).collect(),
        None => vec![text!("spoken-taken-back").into(), speech::position(game)],
    }
}

/// The position, who is to move, the score and the last turn.
pub fn overview(players: &impl Players) -> String {
    let game = players.game();
    let last = game.round().steps().first().map(|_| text!("spoken-last", told = last_turn(game)));
    let now = [speech::position(game), speech::chooser(game), score(players)];
    speech::sentences(now.into_iter().chain(last))
}

fn score(players: &impl Players) -> String {
    let game = players.game();
    match players.shows_score() {
        true => text!("spoken-score", scores = wording::scores(game), target = game.setup().target),
        false => String::new(),
    }
}

/// The moves of the player who moved last, or else who moves first.
fn last_turn(game: &Match) -> String {
    let turn = game.round().steps().chunk_by(|a, b| a.seat == b.seat).next_back();
    let told = |turn: &[Step]| speech::sentences(turn.iter().map(|&it| wording::step(game, it)));
    turn.map_or_else(|| wording::opening(game), told)
}

//! Helpers that build positions and matches for tests.

use proptest::prelude::*;

use super::{Dice, Face, Hand, Match, Position, Setup, State};

/// Reads a position that is known to be valid.
pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// The state after these moves from a position.
pub fn after(start: &str, moves: &[&str]) -> State {
    let play = |state: State, choice: &&str| state.apply(choice.parse().unwrap()).unwrap();
    moves.iter().fold(position(start).into(), play)
}

/// A match after up to `moves` moves, which `salt` picks.
pub fn played(setup: Setup, moves: usize, salt: usize) -> Match {
    let mut game = Match::new(setup);
    for turn in 0..moves {
        game.next_round();
        let options = game.round().state().successors();
        if !options.is_empty() {
            game.make(options[(salt + turn * turn) % options.len()].0).unwrap();
        }
    }
    game
}

/// Playable positions of up to `most` dice, flipped or not, anywhere on the table.
pub fn positions(most: usize) -> impl Strategy<Value = Position> {
    prop::collection::vec((0..6usize, 0..5usize), 2..=most).prop_map(|dice| {
        let mut piles = [Dice::NONE; 5];
        for (i, (face, pile)) in dice.into_iter().enumerate() {
            // The first two dice go one to each player.
            let pile = if i < 2 { 2 * i + pile % 2 } else { pile };
            piles[pile] = piles[pile] + Dice::one(Face::ALL[face]);
        }
        let hand = |i: usize| Hand { flippable: piles[i], flipped: piles[i + 1] };
        Position { mover: hand(0), other: hand(2), middle: piles[4] }
    })
}

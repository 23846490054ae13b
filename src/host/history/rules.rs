//! What a game must be for the host to keep its history.

use std::error::Error;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::store::Older;

/// The state of a game, which changes only by moves that it has checked.
///
/// A move from a click and one from a save pass the same check.
pub trait Rules: Clone {
    /// What a player can do.
    type Move: Clone + PartialEq + Serialize + DeserializeOwned;
    /// Why a move is against the rules.
    type Refusal: Error;
    /// What it takes to go back over a move: `()` if the move says it all, and at most the whole
    /// state before it.
    type Undo: Clone;

    /// The version of the saved moves and start. Raise it when either changes its shape or meaning.
    const VERSION: u32 = 1;

    /// A larger save is not read, and is left untouched with a notice.
    const MAX_BYTES: u64 = 256 << 20;

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// If the move is against the rules. The state must then be as it was.
    fn play(&mut self, chosen: &Self::Move) -> Result<Self::Undo, Self::Refusal>;

    /// Takes back the last move, given what `play` returned for it.
    fn undo(&mut self, chosen: &Self::Move, undo: Self::Undo);

    /// Reads a save of a lower version, which is a [`Transcript`] of that version's moves. With
    /// `None` it counts as damaged, and is set aside.
    fn migrate(_older: &Older) -> Option<Transcript<Self::Move>> {
        None
    }
}

/// A saved game, before the rules have seen it.
#[derive(Serialize, Deserialize)]
#[non_exhaustive]
pub struct Transcript<M> {
    pub(crate) start: serde_json::Value,
    /// Those that are made, and then those that can be redone.
    pub moves: Vec<M>,
    /// How many of the moves are made.
    pub made: usize,
}

impl<M> Transcript<M> {
    /// `start` is what [`History::load`](super::History::load) begins the game from.
    pub fn new(start: impl Serialize, moves: Vec<M>, made: usize) -> Self {
        Self { start: serde_json::to_value(start).unwrap_or_default(), moves, made }
    }

    /// The start as an `S`, if it has that shape.
    pub fn start<S: DeserializeOwned>(&self) -> Option<S> {
        S::deserialize(&self.start).ok()
    }
}

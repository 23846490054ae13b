//! Rates how hard a puzzle is, and keeps the player's puzzle rating on the same scale.

use std::collections::VecDeque;

use flip_core::opponent;
use flip_core::puzzle::{Grade, Puzzle};
use flip_core::rules::Position;
use flipstack_host::store::{Store, Stored};
use serde::{Deserialize, Serialize};

/// So many puzzles are remembered, so that starting one again does not count twice.
const REMEMBERED: usize = 200;

/// It rises with the length of the win, and with how many of the computer's levels miss the move.
pub fn difficulty(puzzle: Puzzle, grade: Grade) -> i32 {
    let missing = opponent::share_of_levels_missing(puzzle.position.into(), puzzle.solution);
    400 + 300 * grade as i32 + 10 * (160.0 * missing).round() as i32
}

/// An Elo rating, from the first attempt at each puzzle.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PuzzleRating {
    points: i32,
    counted: u32,
    attempted: VecDeque<Position>,
    /// Whether the player has agreed once that a puzzle with a hint is not rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub knows_hint_cost: bool,
}

impl Default for PuzzleRating {
    fn default() -> Self {
        Self { points: 600, counted: 0, attempted: VecDeque::new(), knows_hint_cost: false }
    }
}

impl Stored for PuzzleRating {
    fn is_valid(&self) -> bool {
        (0..100_000).contains(&self.points)
    }
}

crate::storage::kept_in_file!(PuzzleRating, "flip/puzzle-rating");

impl PuzzleRating {
    pub fn points(&self) -> i32 {
        self.points
    }

    /// Whether any puzzle has been rated.
    pub fn has_moved(&self) -> bool {
        self.counted > 0
    }

    pub(super) fn would_count(&self, position: Position) -> bool {
        !self.attempted.contains(&position)
    }

    /// Notes an attempt without changing the rating, as after a hint. False if it is not the first.
    pub(super) fn attempt(&mut self, position: Position) -> bool {
        let is_first = self.would_count(position);
        if is_first {
            self.attempted.push_front(position);
            self.attempted.truncate(REMEMBERED);
        }
        is_first
    }

    pub(super) fn count(&mut self, position: Position, difficulty: i32, is_solved: bool) {
        if !self.attempt(position) {
            return;
        }
        let expected = 1.0 / (1.0 + 10_f64.powf(f64::from(difficulty - self.points) / 400.0));
        // The first few move it a long way, to find its place.
        let stake = (1000.0 / (f64::from(self.counted) + 4.0)).max(40.0);
        let change = (stake * (f64::from(u8::from(is_solved)) - expected)).round() as i32;
        self.points = (self.points + if is_solved { change.max(1) } else { change.min(-1) }).max(0);
        self.counted = self.counted.saturating_add(1);
    }
}

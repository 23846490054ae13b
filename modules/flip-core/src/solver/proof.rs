//! What the solver works with: values, and proofs of bounds on them.

use crate::rules::Dice;

/// The points that a player wins (positive) or concedes (negative). Never zero.
pub type Value = i32;

/// More than any round is worth.
pub const BEYOND: Value = 73;

/// The answer to a question. The player whom it favours is its prover.
#[derive(Debug, Clone, Copy)]
pub struct Proof {
    /// At or above the goal, the mover gets at least this. Below it, at most this.
    pub bound: Value,
    /// The prover's dice that have to be flippable for the plan to work.
    pub needs: Dice,
}

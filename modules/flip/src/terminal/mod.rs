//! Flip without a window: matches, puzzles, reviews and the solver's commands.

pub mod console;
pub mod linked;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod solve;

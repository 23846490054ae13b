//! Practice: ratings, the trend, mistakes to retry, puzzles with hints, and strategy lessons.

mod exercise;
pub mod pending;
mod problem;
mod progress;
mod puzzle_rating;
mod queue;
pub mod strategy;
mod verdict;

pub use self::exercise::{Exercise, SolverResults};
pub use self::progress::{Played, Progress};
pub use self::puzzle_rating::PuzzleRating;
pub use self::queue::Queue;
pub use self::verdict::{Status, Task, Verdict};
pub use exercise::{ExerciseStart, PuzzleSearch, Source};

#[cfg(test)]
mod tests;

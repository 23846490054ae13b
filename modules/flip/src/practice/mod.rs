//! Practice: ratings, the trend, mistakes to retry, puzzles with hints, and strategy lessons.

mod exercise;
pub mod pending;
mod problem;
mod progress;
mod puzzle_rating;
mod queue;
mod source;
pub mod strategy;
mod verdict;

pub use self::exercise::{Consequence, Exercise, SolverResults};
pub use self::progress::{Played, Progress};
pub use self::puzzle_rating::PuzzleRating;
pub use self::queue::{Origin, Queue};
pub use self::source::{ExerciseStart, Found, PuzzleSearch, Source};
pub use self::verdict::{Finding, Hint, Status, Task};

#[cfg(test)]
mod tests;

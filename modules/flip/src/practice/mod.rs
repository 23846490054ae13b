//! Getting better: ratings, the trend, mistakes that come back, puzzles with hints, and strategy.

mod exercise;
mod hint;
mod marking;
pub mod pending;
mod problem;
mod progress;
mod puzzle_rating;
mod queue;
mod rating;
mod source;
pub mod strategy;
mod verdict;

pub use self::exercise::{Exercise, SolverResults};
pub use self::progress::{Played, Progress};
pub use self::puzzle_rating::PuzzleRating;
pub use self::queue::Queue;
pub use self::source::{ExerciseStart, PuzzleSearch, Source};
pub use self::verdict::{Status, Task, Verdict};

#[cfg(test)]
mod tests;

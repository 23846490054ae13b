//! Practice in the window: puzzles, old mistakes and strategy lessons.

mod attempt;
mod example;
mod lesson;
mod overview;
#[cfg(test)]
mod tests;

pub use self::lesson::LessonPage;
pub use self::overview::{Overview, grade_name, next_match};
use flip_core::puzzle::PuzzleId;
use flipstack_host::module::{Context, Screen};
use flipstack_host::seed::Seed;

use crate::practice::{ExerciseStart, Source};

/// The puzzle as it was left, or from its start.
pub fn puzzle(id: PuzzleId, context: &Context) -> Screen {
    attempt::open(ExerciseStart::of_puzzle(id, context.store()), Some(id.into()), context)
}

/// The next from a source, or the Puzzles screen if it has none.
pub fn exercise(source: Source, seed: Option<Seed>, context: &mut Context) -> Screen {
    attempt::next_from(source, seed, context).unwrap_or_else(|| Overview::new(context).into())
}

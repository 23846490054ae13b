//! Practice in the window: puzzles, old mistakes and strategy lessons.

mod attempt;
mod example;
mod overview;
#[cfg(test)]
mod tests;

pub use self::example::table as strategy;
pub use self::overview::Overview;
use flip_core::puzzle::{Grade, PuzzleId};
use flipstack_host::module::{Context, Screen};
use flipstack_host::seed::Seed;
use flipstack_host::text;

use crate::practice::{ExerciseStart, Progress, Source};
use crate::screens::destination::Destination;
use crate::storage::preferences::Preferences;
use crate::storage::session::{Kind, Session};

/// The puzzle as it was left, or from its start.
pub fn puzzle(id: PuzzleId, context: &Context) -> Screen {
    attempt::open(ExerciseStart::of_puzzle(id, context.store()), Some(id.into()), context)
}

/// The next from a source, or the Puzzles screen if it has none.
pub fn exercise(source: Source, seed: Option<Seed>, context: &mut Context) -> Screen {
    attempt::next_from(source, seed, context).unwrap_or_else(|| Overview::new(context).into())
}

/// A new match against the level that fits the player's rating.
pub fn next_match(context: &mut Context) -> Destination {
    let computer = Some(Progress::load(context.store()).suggested_level());
    let choices = Preferences { computer, ..Preferences::load(context.store()) };
    Session::new(choices.setup(context.fresh_seed()), Kind::Match).into()
}

pub fn grade_name(grade: Grade) -> &'static str {
    [text!("practice-easy"), text!("practice-medium"), text!("practice-hard")][grade as usize]
}

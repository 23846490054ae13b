//! Getting better: ratings, the trend, mistakes that come back, puzzles with hints, and strategy.

mod exercise;
mod hint;
mod marking;
mod problem;
mod progress;
mod puzzle_rating;
mod queue;
mod rating;
mod source;
pub mod strategy;
mod verdict;

use jiff::civil::Date;

pub use self::exercise::{Exercise, Findings};
pub use self::progress::{Played, Progress};
pub use self::puzzle_rating::PuzzleRating;
pub use self::queue::Queue;
pub use self::source::{Beginning, PuzzleSearch, Source};
pub use self::verdict::{Task, Tone};
use flip_core::review::Analysis;
use flipstack_host::store::Store;

use super::archive::MatchId;

/// Feeds the rating, the trend and the queue of mistakes from a finished match, once.
pub fn learn_from(id: MatchId, analysis: &Analysis, aided: bool, day: Date, store: &Store) {
    if Progress::load(store).includes(id) {
        return;
    }
    let played = Played::of(id, analysis, aided, day);
    Progress::update(store, move |progress| progress.add(played));
    let mistakes = queue::worst_mistakes(analysis, day);
    Queue::update(store, move |queue| queue.add(&mistakes));
}

#[cfg(test)]
mod tests;

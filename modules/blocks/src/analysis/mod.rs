//! What the solver can tell a level's author: how many solutions a perfect fit has, whether
//! straight cuts alone solve it, and how hard it is.
//!
//! A *solution* fills the box with no gap up to some height, around any fixed blocks. Each search
//! does a fixed amount of work, so its answer is the same on every machine.
//!
//! ```
//! use blocks::analysis::{self, Solutions};
//! use blocks::{Block, Rgb};
//!
//! // Three planks can be stacked in six orders, and each order has a mirror image.
//! let planks = [0.1, 0.2, 0.3].map(|height| Block::new(0.5, 0.5, 1.0, height, Rgb::new(0, 0, 0)));
//! assert_eq!(analysis::solutions(&planks, &false.into()), Solutions::Exactly(3));
//! assert_eq!(analysis::straight_cuts_solve(&planks, &false.into()), Some(true));
//! ```

mod count;
mod cuts;
mod difficulty;
mod filling;
mod fit;
mod halves;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};

use crate::block::Block;
pub use count::{ALWAYS_EXACT, Solutions, solutions};
pub use cuts::straight_cuts_solve;
pub use difficulty::{Difficulty, MOST_RATED, Rank};

/// All that is known about one level.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    /// See [`solutions`]. None unless the packing is a perfect fit.
    pub solutions: Option<Solutions>,
    /// See [`straight_cuts_solve`]. None too unless the packing is a perfect fit.
    pub straight_cuts_solve: Option<bool>,
    /// None with more than [`MOST_RATED`] blocks.
    pub rank: Option<Rank>,
}

impl Analysis {
    /// Of the level whose best known packing this is. None if it was cancelled.
    pub fn of(packing: &[Block], cancel: &AtomicBool) -> Option<Self> {
        let count = fit::is_solved(packing).then(|| count::count(packing, cancel));
        let is_few = packing.iter().filter(|block| !block.is_fixed()).count() <= ALWAYS_EXACT;
        let difficulty = match count.filter(|_| is_few) {
            Some(count) => Difficulty::with_ways(packing, Some(count.ways), cancel),
            None => Difficulty::of(packing, cancel),
        };
        let analysis = Self {
            solutions: count.map(|count| count.solutions),
            straight_cuts_solve: count.and_then(|_| straight_cuts_solve(packing, cancel)),
            rank: difficulty.map(Difficulty::rank),
        };
        (!cancel.load(Ordering::Relaxed)).then_some(analysis)
    }
}

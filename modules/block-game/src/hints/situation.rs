//! The board as a plan sees it.

use std::collections::HashMap;

use blocks::Block;

use crate::board::{Author, Board, Spot};
use crate::score::Progress;

/// It is a copy, so that the search can have a thread of its own.
pub struct Situation {
    pub spots: Vec<Spot>,
    /// The player's work: the blocks that seem to be where they are on purpose, lowest first.
    pub placed: Vec<usize>,
    pub goal: Progress,
}

/// The board beside the places that a plan has for its blocks.
pub struct Comparison {
    /// For each block, whether it lies on a place. Equal blocks stand in for each other.
    pub settled: Vec<bool>,
    /// The places that have no block yet.
    pub open: Vec<usize>,
}

impl Situation {
    pub fn of(board: &Board, goal: Progress) -> Self {
        let is_deliberate = |&(index, block): &(usize, &Block)| {
            let was_moved = *block != board.start()[index] || board.author() != Author::Player;
            was_moved && !board.standing().overlaps[index]
        };
        let mut placed: Vec<_> = board.boxed().filter(is_deliberate).collect();
        placed.sort_by(|a, b| a.1.top().total_cmp(&b.1.top()));
        let placed = placed.into_iter().map(|(index, _)| index).collect();
        Self { spots: board.spots().to_vec(), placed, goal }
    }

    pub fn compare(&self, targets: &[Block]) -> Comparison {
        let mut open: HashMap<_, _> = targets.iter().map(footprint).zip(0..).collect();
        let settles = |spot: &Spot| !spot.shelved && open.remove(&footprint(&spot.block)).is_some();
        let settled = self.spots.iter().map(settles).collect();
        Comparison { settled, open: open.into_values().collect() }
    }

    /// The player's blocks that these places leave where they are.
    pub fn kept_by(&self, targets: &[Block]) -> Vec<usize> {
        let settled = self.compare(targets).settled;
        self.placed.iter().copied().filter(|&index| settled[index]).collect()
    }
}

/// A length in steps well below the tolerance, so that rounding errors make no difference.
pub fn grain(length: f64) -> i64 {
    (length * 2f64.powi(32)).round() as i64
}

fn footprint(block: &Block) -> [i64; 4] {
    [block.x(), block.y(), block.width(), block.height()].map(grain)
}

//! Where the blocks are, and what that comes to.

use crate::modules::blocks::{Block, Blocks, survey};

/// Where one of the level's blocks is. On the shelf it lies as the level gives it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spot {
    pub block: Block,
    pub shelved: bool,
}

impl Spot {
    pub(super) fn on_shelf(original: Block) -> Self {
        Self { block: original, shelved: true }
    }

    /// In the box as `block`, unless that would stick out.
    pub(super) fn placed(block: Block, original: Block) -> Self {
        if block.sticks_out() { Self::on_shelf(original) } else { Self { block, shelved: false } }
    }
}

/// What is true of the blocks that are not in hand.
#[derive(Debug, Clone, PartialEq)]
pub struct Standing {
    /// The shelf has no height.
    pub height: f64,
    /// Of the blocks in the box.
    pub area: f64,
    /// For each block, whether it overlaps another.
    pub overlaps: Vec<bool>,
    pub overlapping: usize,
    pub shelved: usize,
    pub held: Option<usize>,
}

impl Standing {
    pub fn of(spots: &[Spot], held: Option<usize>) -> Self {
        let is_boxed = |&index: &usize| !spots[index].shelved && Some(index) != held;
        let indices: Vec<usize> = (0..spots.len()).filter(is_boxed).collect();
        let blocks: Blocks = indices.iter().map(|&index| spots[index].block).collect();
        let mut overlaps = vec![false; spots.len()];
        for (index, overlap) in indices.into_iter().zip(survey::overlapping(&blocks)) {
            overlaps[index] = overlap;
        }
        Self {
            height: blocks.height(),
            area: blocks.area(),
            overlapping: overlaps.iter().filter(|&&overlap| overlap).count(),
            overlaps,
            shelved: spots.len() - blocks.len() - usize::from(held.is_some()),
            held,
        }
    }

    /// The height, if every block lies in the box and none overlaps.
    pub fn score(&self) -> Option<f64> {
        (self.held.is_none() && self.overlapping == 0 && self.shelved == 0).then_some(self.height)
    }
}

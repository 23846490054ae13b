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
        let blocks = boxed(spots, held);
        let mut overlaps = vec![false; spots.len()];
        for (index, overlap) in indices(spots, held).zip(survey::overlapping(&blocks)) {
            overlaps[index] = overlap;
        }
        Self::counted(&blocks, overlaps, held)
    }

    /// Once a block is taken in hand. Only those that it overlapped can change, and in a
    /// heap each soon finds another, so they are asked one by one while that is the quicker way.
    pub fn without(&self, spots: &[Spot], held: usize) -> Self {
        const MOST_TESTS_A_BLOCK: usize = 16;
        let (others, lifted) = (|| indices(spots, Some(held)), spots[held].block);
        let (mut overlaps, mut tests) = (self.overlaps.clone(), 0);
        let was_overlapping = std::mem::take(&mut overlaps[held]);
        for index in others().filter(|&i| was_overlapping && spots[i].block.intersects(&lifted)) {
            let meets =
                |other: usize| other != index && spots[other].block.intersects(&spots[index].block);
            let found = others().find(|&other| meets(other));
            overlaps[index] = found.is_some();
            tests += found.unwrap_or(spots.len());
            if tests > MOST_TESTS_A_BLOCK * spots.len() {
                return Self::of(spots, Some(held));
            }
        }
        Self::counted(&boxed(spots, Some(held)), overlaps, Some(held))
    }

    fn counted(boxed: &Blocks, overlaps: Vec<bool>, held: Option<usize>) -> Self {
        Self {
            height: boxed.height(),
            area: boxed.area(),
            overlapping: overlaps.iter().filter(|&&overlap| overlap).count(),
            shelved: overlaps.len() - boxed.len() - usize::from(held.is_some()),
            overlaps,
            held,
        }
    }

    /// The height, if every block lies in the box and none overlaps.
    pub fn score(&self) -> Option<f64> {
        (self.held.is_none() && self.overlapping == 0 && self.shelved == 0).then_some(self.height)
    }
}

/// Of the blocks that lie in the box.
fn indices(spots: &[Spot], held: Option<usize>) -> impl Iterator<Item = usize> {
    (0..spots.len()).filter(move |&index| !spots[index].shelved && Some(index) != held)
}

pub(super) fn boxed(spots: &[Spot], held: Option<usize>) -> Blocks {
    let mut blocks = Vec::with_capacity(spots.len());
    blocks.extend(indices(spots, held).map(|index| spots[index].block));
    blocks.into()
}

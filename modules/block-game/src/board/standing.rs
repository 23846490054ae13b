//! Where the blocks are, and what that comes to.

use blocks::{Block, Blocks, measure};

use crate::score::Progress;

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
    /// That area, as a share of all the blocks'.
    pub share: f64,
    /// For each block, whether it overlaps another.
    pub overlaps: Vec<bool>,
    pub overlapping: usize,
    pub shelved: usize,
    /// For each block, whether it is in hand.
    pub held: Vec<bool>,
}

impl Standing {
    pub fn of(spots: &[Spot], held: &[usize]) -> Self {
        let held = marks(spots, held);
        let mut overlaps = vec![false; spots.len()];
        let found = measure::overlapping(&blocks(spots, &held));
        indices(spots, &held).zip(found).for_each(|(index, overlap)| overlaps[index] = overlap);
        Self::counted(spots, overlaps, held)
    }

    /// Once blocks are taken in hand. Only those that they overlapped can change, and in a heap
    /// each soon finds another, so they are asked one by one while that is the quicker way.
    pub fn without(&self, spots: &[Spot], lifted: &[usize]) -> Self {
        const MOST_TESTS_A_BLOCK: usize = 16;
        let (held, mut overlaps, mut tests) = (marks(spots, lifted), self.overlaps.clone(), 0);
        for &gone in lifted.iter().filter(|&&gone| self.overlaps[gone]) {
            overlaps[gone] = false;
            let is_freed = |&index: &usize| spots[index].block.intersects(&spots[gone].block);
            let freed: Vec<usize> = indices(spots, &held).filter(is_freed).collect();
            tests += spots.len();
            for &index in &freed {
                let meets = |&other: &usize| {
                    tests += 1;
                    other != index && spots[other].block.intersects(&spots[index].block)
                };
                // Those that shared a block with it are the likeliest to meet it.
                let mut likeliest = freed.iter().copied().chain(indices(spots, &held));
                overlaps[index] = likeliest.find(meets).is_some();
                if tests > MOST_TESTS_A_BLOCK * spots.len() {
                    return Self::of(spots, lifted);
                }
            }
        }
        Self::counted(spots, overlaps, held)
    }

    fn counted(spots: &[Spot], overlaps: Vec<bool>, held: Vec<bool>) -> Self {
        let (mut height, mut area, mut total, mut shelved) = (0f64, 0.0, 0.0, 0);
        for (Spot { block, shelved: is_shelved }, &is_held) in spots.iter().zip(&held) {
            total += block.area();
            shelved += usize::from(*is_shelved && !is_held);
            if !is_shelved && !is_held {
                (height, area) = (height.max(block.top()), area + block.area());
            }
        }
        let overlapping = overlaps.iter().filter(|&&overlap| overlap).count();
        let share = if area > 0.0 { area / total } else { 0.0 };
        Self { height, area, share, overlaps, overlapping, shelved, held }
    }

    /// What has been achieved, if nothing overlaps or is in hand.
    pub fn progress(&self) -> Option<Progress> {
        let is_still = self.overlapping == 0 && !self.held.contains(&true);
        is_still.then_some(match self.shelved {
            0 => Progress::Packed(self.height),
            _ => Progress::Filled(self.share),
        })
    }

    /// The height, if every block lies in the box and none overlaps.
    pub fn score(&self) -> Option<f64> {
        self.progress()?.height()
    }
}

fn marks(spots: &[Spot], indices: &[usize]) -> Vec<bool> {
    let mut marks = vec![false; spots.len()];
    indices.iter().for_each(|&index| marks[index] = true);
    marks
}

/// Of the blocks that lie in the box.
fn indices(spots: &[Spot], held: &[bool]) -> impl Iterator<Item = usize> {
    (0..spots.len()).filter(|&index| !spots[index].shelved && !held[index])
}

fn blocks(spots: &[Spot], held: &[bool]) -> Blocks {
    let mut blocks = Vec::with_capacity(spots.len());
    blocks.extend(indices(spots, held).map(|index| spots[index].block));
    blocks.into()
}

pub(super) fn boxed(spots: &[Spot], moving: &[usize]) -> Blocks {
    blocks(spots, &marks(spots, moving))
}

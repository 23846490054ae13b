//! A plan lasts until the player departs from it. Each hint that is followed puts one more of its
//! blocks in place for good, so hints never go round in circles.

use blocks::{Block, measure};

use super::situation::{Comparison, Situation, grain};
use crate::board::Spot;
use crate::score::Progress;

/// Of the lowest open places, this many are looked at for one that is clear.
const MOST_PLACES: usize = 64;

#[derive(Debug, Clone, PartialEq)]
pub enum Hint {
    Place(Placing),
    /// Every block is where the plan has it.
    Finished,
    /// The plan's other blocks lie outside the box.
    NoRoom,
}

/// Put `block` at `target`, once the blocks `in_the_way` have been moved.
#[derive(Debug, Clone, PartialEq)]
pub struct Placing {
    pub block: usize,
    pub target: Block,
    pub in_the_way: Vec<usize>,
    /// How many of the blocks that the player has placed are still to be moved.
    pub to_move: usize,
}

pub struct Plan {
    /// A place for each block. One outside the box means the shelf.
    targets: Vec<Block>,
    /// The blocks as they lay when the plan was made.
    seen: Vec<Spot>,
    progress: Progress,
}

impl Plan {
    pub(super) fn new(targets: Vec<Block>, seen: Vec<Spot>) -> Self {
        let inside = targets.iter().filter(|target| !target.sticks_out());
        let progress = match inside.clone().count() == targets.len() {
            true => Progress::Packed(measure::height(&targets)),
            false => {
                Progress::Filled(inside.map(Block::area).sum::<f64>() / measure::area(&targets))
            }
        };
        Self { targets, seen, progress }
    }

    /// Whether it goes far enough for this goal.
    pub fn reaches(&self, goal: Progress) -> bool {
        self.progress.reaches(goal)
    }

    /// The next step, or `None` if the player has gone their own way and a new plan is needed.
    pub fn hint(&self, situation: &Situation) -> Option<Hint> {
        let spots = &situation.spots;
        let Comparison { settled, mut open } = situation.compare(&self.targets);
        let misplaced: Vec<usize> =
            situation.placed.iter().copied().filter(|&index| !settled[index]).collect();
        if misplaced.iter().any(|&index| spots[index] != self.seen[index]) {
            return None;
        }
        if open.is_empty() {
            return Some(Hint::Finished);
        }
        open.retain(|&index| !self.targets[index].sticks_out());
        open.sort_by_key(|&index| {
            (grain(self.targets[index].bottom()), grain(self.targets[index].left()), index)
        });

        let covering = |target: Block, block: usize| {
            move |&index: &usize| {
                index != block && !spots[index].shelved && spots[index].block.intersects(&target)
            }
        };
        let steps = open.into_iter().take(MOST_PLACES).filter_map(|owner| {
            let target = self.targets[owner];
            let suits =
                |&index: &usize| !settled[index] && shape(&spots[index].block) == shape(&target);
            Some(([owner].into_iter().chain(0..spots.len()).find(suits)?, target))
        });
        // A place that is clear of the player's work spares them a trip to the shelf.
        let disturbs = |&(block, target): &(usize, Block)| {
            misplaced.iter().copied().filter(covering(target, block)).count()
        };
        Some(steps.min_by_key(disturbs).map_or(Hint::NoRoom, |(block, target)| {
            let in_the_way = (0..spots.len()).filter(covering(target, block)).collect();
            Hint::Place(Placing { block, target, in_the_way, to_move: misplaced.len() })
        }))
    }
}

fn shape(block: &Block) -> [i64; 2] {
    [block.width().min(block.height()), block.width().max(block.height())].map(grain)
}

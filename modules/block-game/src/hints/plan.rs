//! Turns a plan (a place for every block) into one hint at a time. Each hint that is followed puts
//! one more block in its final place, so hints never go round in circles.

use std::collections::HashMap;

use blocks::{Block, BlockKind, measure};

use crate::board::{Author, Board, Spot};
use crate::score::Progress;

/// How many of the lowest empty places are considered for the next hint.
const MAX_PLACES: usize = 64;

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
        let movable = Vec::from_iter(targets.iter().copied().filter(|target| !target.is_fixed()));
        let inside = movable.iter().filter(|target| !target.sticks_out());
        let progress = match inside.clone().count() == movable.len() {
            true => Progress::Packed(measure::height(&targets)),
            false => {
                Progress::Filled(inside.map(Block::area).sum::<f64>() / measure::area(&movable))
            }
        };
        Self { targets, seen, progress }
    }

    /// Whether the finished plan reaches this goal.
    pub fn reaches(&self, goal: Progress) -> bool {
        self.progress.reaches(goal)
    }

    /// The next step, or `None` if the player has left the plan and a new one is needed.
    pub fn hint(&self, situation: &Situation) -> Option<Hint> {
        let spots = &situation.spots;
        let (settled, mut open) = situation.compare(&self.targets);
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
            (quantize(self.targets[index].bottom()), quantize(self.targets[index].left()), index)
        });

        let covering = |target: Block, block: usize| {
            move |&index: &usize| {
                index != block && !spots[index].shelved && spots[index].block.intersects(&target)
            }
        };
        let steps = open.into_iter().take(MAX_PLACES).filter_map(|owner| {
            let target = self.targets[owner];
            let suits =
                |&index: &usize| !settled[index] && shape(&spots[index].block) == shape(&target);
            Some(([owner].into_iter().chain(0..spots.len()).find(suits)?, target))
        });
        // Prefer a place that is free, so that no block has to be shelved first.
        let disturbs = |&(block, target): &(usize, Block)| {
            misplaced.iter().copied().filter(covering(target, block)).count()
        };
        Some(steps.min_by_key(disturbs).map_or(Hint::NoRoom, |(block, target)| {
            let in_the_way = (0..spots.len()).filter(covering(target, block)).collect();
            Hint::Place(Placing { block, target, in_the_way, to_move: misplaced.len() })
        }))
    }
}

/// Blocks for which this is equal can take each other's places.
fn shape(block: &Block) -> (BlockKind, [i64; 2]) {
    let mut sides = [block.width(), block.height()].map(quantize);
    if block.can_turn() {
        sides.sort_unstable();
    }
    (block.kind(), sides)
}

/// A copy of the board and the goal, for the search to use on another thread.
pub struct Situation {
    pub spots: Vec<Spot>,
    /// The player's work: the blocks that seem to be where they are on purpose, lowest first.
    pub placed: Vec<usize>,
    pub goal: Progress,
}

impl Situation {
    pub fn of(board: &Board, goal: Progress) -> Self {
        let is_deliberate = |&(index, block): &(usize, &Block)| {
            let was_moved = *block != board.start()[index] || board.author() != Author::Player;
            was_moved && !board.stats().overlaps[index]
        };
        let mut placed: Vec<_> = board.movable_in_box().filter(is_deliberate).collect();
        placed.sort_by(|a, b| a.1.top().total_cmp(&b.1.top()));
        let placed = placed.into_iter().map(|(index, _)| index).collect();
        Self { spots: board.spots().to_vec(), placed, goal }
    }

    /// Returns whether each block lies on one of `targets`, and which targets have no block yet.
    /// Blocks of the same size and kind can take each other's targets.
    fn compare(&self, targets: &[Block]) -> (Vec<bool>, Vec<usize>) {
        let mut open: HashMap<_, _> = targets.iter().map(footprint).zip(0..).collect();
        let settles = |spot: &Spot| !spot.shelved && open.remove(&footprint(&spot.block)).is_some();
        let settled = self.spots.iter().map(settles).collect();
        (settled, open.into_values().collect())
    }

    /// The player's blocks that these places leave where they are.
    pub fn kept_by(&self, targets: &[Block]) -> Vec<usize> {
        let settled = self.compare(targets).0;
        self.placed.iter().copied().filter(|&index| settled[index]).collect()
    }
}

/// A length as a whole number of tiny steps, so that rounding errors do not affect comparisons.
fn quantize(length: f64) -> i64 {
    (length * 2f64.powi(32)).round() as i64
}

fn footprint(block: &Block) -> (BlockKind, [i64; 4]) {
    (block.kind(), [block.x(), block.y(), block.width(), block.height()].map(quantize))
}

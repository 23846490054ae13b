//! Looks for the plan that moves the fewest of the player's blocks.
//!
//! The packer is asked to reach the goal with all of them fixed, then all but one, all but two
//! neighbours, and then ever fewer. Each block that was freed is then fixed again in turn, so a
//! block moves only if the packer failed with it in place.

use std::sync::atomic::{AtomicBool, Ordering};

use blocks::par::{Par, block_at, piece_below};
use blocks::{Block, measure};
use strip_packer::{self as packer, Budget, Options, Piece, Problem, Rotation, Size};

use super::plan::{Plan, Situation};
use crate::score::{Progress, SAME_HEIGHT};

/// The packer's budget for a round of guesses, and for one guess at which blocks can stay.
const ROUND_WORK: u64 = 600;
const GUESS_WORK: u64 = 120;
const MAX_GUESSES: usize = 40;
/// Every guess begins with a pass over all the blocks, so a huge level gets fewer.
const MAX_BLOCK_VISITS: usize = 40_000;

pub fn search(situation: Situation, par: &Par, cancel: &AtomicBool) -> Plan {
    let kept_count = |targets: &Vec<Block>| situation.kept_by(targets).len();
    let known = symmetries(par).into_iter().rev().max_by_key(kept_count).unwrap_or_default();
    let mut search = Search { kept: situation.kept_by(&known), found: None, cancel, situation };

    let may_stay = search.may_stay();
    let without = |gone: &[usize]| {
        may_stay.iter().copied().filter(|index| !gone.contains(index)).collect::<Vec<_>>()
    };
    let highest: Vec<usize> = may_stay.iter().copied().rev().take(MAX_GUESSES).collect();
    let fewer = |&count: &usize| (count > 0).then_some(count * 3 / 4);
    let lowest = std::iter::successors(may_stay.len().checked_sub(2), fewer);
    let _ = search.try_each([may_stay.clone()].into_iter())
        || search.try_each(highest.iter().map(|&index| without(&[index])))
        || search.try_each(search.neighbours(&highest).iter().map(|pair| without(pair)))
        || search.try_each(lowest.map(|count| may_stay[..count].to_vec()));

    let given_up = may_stay.iter().copied().filter(|index| !search.kept.contains(index));
    let given_up: Vec<usize> = given_up.take(search.max_guesses()).collect();
    for &index in &given_up {
        if !search.kept.contains(&index) {
            search.try_keeping(&[&search.kept[..], &[index]].concat(), given_up.len());
        }
    }
    let targets = search.lowered().unwrap_or(known);
    Plan::new(targets, search.situation.spots)
}

struct Search<'a> {
    situation: Situation,
    cancel: &'a AtomicBool,
    /// The best plan so far, if one keeps more of the player's blocks than par's solution does.
    found: Option<Vec<Block>>,
    kept: Vec<usize>,
}

impl Search<'_> {
    fn block(&self, index: usize) -> Block {
        self.situation.spots[index].block
    }

    fn ceiling(&self) -> f64 {
        self.situation.goal.height().unwrap_or(1.0 + SAME_HEIGHT)
    }

    fn max_guesses(&self) -> usize {
        (MAX_BLOCK_VISITS / self.situation.spots.len()).clamp(1, MAX_GUESSES)
    }

    fn may_stay(&self) -> Vec<usize> {
        let placed = self.situation.placed.iter().copied();
        placed.filter(|&index| self.block(index).top() <= self.ceiling()).collect()
    }

    /// The pairs of blocks that touch or nearly touch.
    fn neighbours(&self, blocks: &[usize]) -> Vec<[usize; 2]> {
        let are_close = |[one, other]: &[usize; 2]| {
            let [a, b] = [*one, *other].map(|index| self.block(index));
            Block::new(a.x(), a.y(), a.width() + 0.02, a.height() + 0.02, a.color()).intersects(&b)
        };
        let pairs = (0..blocks.len()).flat_map(|n| (0..n).map(move |m| [blocks[m], blocks[n]]));
        pairs.filter(are_close).collect()
    }

    /// Stops at the first guess that works, and says whether one did.
    fn try_each(&mut self, guesses: impl Iterator<Item = Vec<usize>>) -> bool {
        let better = guesses.take_while(|guess| guess.len() > self.kept.len());
        let guesses: Vec<Vec<usize>> = better.take(self.max_guesses()).collect();
        guesses.iter().any(|guess| self.try_keeping(guess, guesses.len()))
    }

    fn try_keeping(&mut self, kept: &[usize], of_guesses: usize) -> bool {
        let work = (ROUND_WORK / of_guesses as u64).min(GUESS_WORK);
        let Some(targets) = self.pack_around(kept, work, Some(self.ceiling())) else {
            return false;
        };
        self.kept = self.situation.kept_by(&targets);
        self.found = Some(targets);
        true
    }

    /// The plan that was found, with its moving blocks packed as low as they go. That leaves less
    /// to move for the next goal.
    fn lowered(&self) -> Option<Vec<Block>> {
        let found = self.found.clone()?;
        let again = self.pack_around(&self.kept, 2 * GUESS_WORK, None);
        let is_lower = |again: &Vec<Block>| measure::height(again) < measure::height(&found);
        Some(again.filter(is_lower).unwrap_or(found))
    }

    /// Places that reach the goal, with these blocks left where they are.
    fn pack_around(&self, kept: &[usize], work: u64, goal: Option<f64>) -> Option<Vec<Block>> {
        if self.cancel.load(Ordering::Relaxed) {
            return None;
        }
        let mut targets: Vec<Block> = self.situation.spots.iter().map(|spot| spot.block).collect();
        let mut free = vec![true; targets.len()];
        kept.iter().for_each(|&index| free[index] = false);
        let mut free: Vec<usize> =
            (0..targets.len()).filter(|&index| free[index] && !targets[index].is_fixed()).collect();
        for index in self.left_on_the_shelf(&mut free) {
            targets[index] = targets[index].with_corner(0.0, 2.0);
        }

        let fixed = |&index: &usize| {
            let block = self.block(index);
            Piece::Fixed(Size::from(&block).at(block.left(), block.bottom()))
        };
        let loose = free.iter().map(|&index| Piece::from(&self.block(index)));
        // The packer would count a fixed block's top as the height.
        let walls = targets.iter().filter(|it| it.is_fixed());
        let walls = walls.filter_map(|it| piece_below(it, self.ceiling()));
        let problem =
            Problem::new(1.0, loose.chain(kept.iter().map(fixed)).chain(walls), Rotation::Allowed);
        // With few free blocks, a longer search finds nothing more.
        let work = work.min(2 + (free.len() as u64).saturating_pow(2));
        let options = Options { goal, ..Options::new(Budget::Work(work)) };
        let packing = packer::pack(&problem.ok()?, &options, self.cancel, |_| {});
        for (&index, place) in free.iter().zip(&packing.placements) {
            targets[index] =
                block_at(place, targets[index].color()).with_kind(targets[index].kind());
        }
        (packing.height <= self.ceiling()).then_some(targets)
    }

    /// If the goal is a share of the blocks, removes from `free` the largest that it can spare.
    fn left_on_the_shelf(&self, free: &mut Vec<usize>) -> Vec<usize> {
        let Progress::Filled(share) = self.situation.goal else { return Vec::new() };
        let total: f64 = self.situation.spots.iter().map(|spot| measure::area(&[spot.block])).sum();
        let mut spare = (1.0 - share - SAME_HEIGHT / 2.0) * total;
        free.sort_by(|&a, &b| self.block(b).area().total_cmp(&self.block(a).area()));
        let is_spared = |&mut index: &mut usize| {
            let fits = self.block(index).area() <= spare;
            spare -= if fits { self.block(index).area() } else { 0.0 };
            fits
        };
        free.extract_if(.., is_spared).collect()
    }
}

/// Par's solution and its mirror image. A solution with no waste also works upside down, and one
/// that fills the box also works on its side, unless that moves or turns a block that may not be.
pub(super) fn symmetries(par: &Par) -> Vec<Vec<Block>> {
    let mut all = vec![par.solution.clone()];
    let mut add = |image: &dyn Fn(&Block) -> Block| {
        all.extend(all.clone().into_iter().map(|blocks| blocks.iter().map(image).collect()));
    };
    add(&|b| b.centered_at(1.0 - b.x(), b.y()));
    if measure::waste(&par.solution, par.height) < SAME_HEIGHT && par.height < 1.0 + SAME_HEIGHT {
        add(&|b| b.centered_at(b.x(), par.height - b.y()));
        if par.height > 1.0 - SAME_HEIGHT {
            add(&|b| b.rotated().centered_at(b.y(), b.x()));
        }
    }
    if par.solution.iter().any(|block| !block.can_turn()) {
        for blocks in &mut all[1..] {
            let fixed = blocks.iter_mut().zip(&par.solution).filter(|(_, it)| it.is_fixed());
            fixed.for_each(|(image, original)| *image = *original);
        }
        all.retain(|it| *it == par.solution || measure::is_solution(&par.solution, it));
    }
    all
}

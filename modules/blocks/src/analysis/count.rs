//! How many different solutions a perfect fit has.

use std::sync::atomic::AtomicBool;

use super::filling::{self, Symmetry};
use super::fit::{self, Fit, NoFit, Work};
use super::halves;
use crate::block::Block;

/// With up to this many blocks that can move, the count is not limited in its work.
pub const ALWAYS_EXACT: usize = 12;
/// With more movable blocks than this, there are nearly always too many halves to join.
const MOST_JOINED: usize = 15;
const JOINING_STEPS: u64 = 1_000_000;
const FILLING_STEPS: u64 = 150_000;

/// A number of different solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Solutions {
    /// There are no others.
    Exactly(u64),
    /// The search was cancelled, or ran out of work.
    AtLeast(u64),
}

#[derive(Clone, Copy)]
pub(super) struct Count {
    pub solutions: Solutions,
    /// The solutions found, with their mirror images.
    pub ways: u64,
}

/// In how many ways the blocks fill the box with no gap.
///
/// Solutions count once if they differ only by exchanging blocks of one size and kind, or by a
/// mirror or a turn that leaves the space to fill and the unturnable blocks' sizes as they are.
/// The blocks may lie anyhow, but beyond [`ALWAYS_EXACT`] more is found if they lie solved.
pub fn solutions(blocks: &[Block], cancel: &AtomicBool) -> Solutions {
    count(blocks, cancel).solutions
}

/// How many solutions a short search finds, with their mirror images. It is the same as in [`count`]
/// where that is always exact.
pub(super) fn rough_ways(blocks: &[Block], cancel: &AtomicBool) -> u64 {
    let Some(fit) = Fit::of(blocks).ok().filter(|fit| fit.movable > ALWAYS_EXACT) else {
        return count(blocks, cancel).ways;
    };
    let mut work = Work { steps: FILLING_STEPS / 10, cancel };
    filling::count(&fit, Symmetry::default(), &mut work).unwrap_or_else(|found| found).max(1)
}

pub(super) fn count(blocks: &[Block], cancel: &AtomicBool) -> Count {
    let known = u64::from(fit::is_solved(blocks));
    let at_least = |ways: u64, images: usize| {
        let ways = ways.max(known);
        Count { solutions: Solutions::AtLeast(ways.div_ceil(images as u64)), ways }
    };
    let fit = match Fit::of(blocks) {
        Ok(fit) => fit,
        Err(NoFit::Impossible) if known == 0 => {
            return Count { solutions: Solutions::Exactly(0), ways: 0 };
        }
        Err(_) => return at_least(known, 1),
    };
    let work =
        |steps| Work { steps: if fit.movable > ALWAYS_EXACT { steps } else { u64::MAX }, cancel };
    let symmetries = Symmetry::all_of(&fit);
    let fill = |symmetry| filling::count(&fit, symmetry, &mut work(FILLING_STEPS));
    let can_join = (2..=MOST_JOINED).contains(&fit.movable);
    let joined = can_join.then(|| halves::count(&fit, &mut work(JOINING_STEPS))).flatten();
    let ways = match joined.map_or_else(|| fill(Symmetry::default()), Ok) {
        // A solution that only just closes, within the game's tolerance, can be missed.
        Ok(ways) if ways >= known => ways,
        Ok(found) | Err(found) => return at_least(found, symmetries.len()),
    };
    // Burnside's lemma: the answer is the mean number of solutions that a symmetry leaves unchanged.
    let add = |total: u64, &symmetry| total.checked_add(fill(symmetry).ok()?);
    match symmetries[1..].iter().filter(|_| ways > 0).try_fold(ways, add) {
        Some(total) => {
            Count { solutions: Solutions::Exactly(total / symmetries.len() as u64), ways }
        }
        None => at_least(ways, symmetries.len()),
    }
}

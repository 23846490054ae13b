//! Runs the packer on a level, whose fixed blocks must not count towards the height.
//!
//! The packer counts fixed pieces in its height, so it would stop at the top of the tallest. Each
//! round therefore cuts them off at some height. What the packer proves with less in its way is a
//! bound for the level, and a packing that is clear of the whole blocks solves it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use strip_packer::{
    Budget, Options, Packing, Piece, Placement, Problem, Rotation, Size, check, pack,
};

use crate::block::{Block, TOLERANCE};
use crate::length::Unit;
use crate::measure;

/// The most times that the packer searches.
const ROUNDS: usize = 6;

/// As [`strip_packer::pack`], for a `problem` whose pieces were made from `blocks`. The heights and
/// bounds are those of [`measure`]. With fixed blocks it may do up to three times the work.
pub fn pack_level(
    blocks: &[Block],
    problem: &Problem,
    options: &Options,
    cancel: &AtomicBool,
    mut on_better: impl FnMut(&Packing),
) -> Packing {
    if !blocks.iter().any(Block::is_fixed) {
        return pack(problem, options, cancel, on_better);
    }
    let (level, started) = (LevelProblem::new(blocks, problem), Instant::now());
    let mut best = pack(problem, &Options { budget: Budget::Work(0), ..*options }, cancel, |_| {});
    best.height = level.height(&best.placements);
    set_bound(&mut best, level.round_up(level.area_bound()));
    on_better(&best);

    let (mut cut, mut too_low) = (best.lower_bound, best.lower_bound);
    for _ in 0..ROUNDS {
        let is_done = best.proven || cancel.load(Ordering::Relaxed);
        let Some(lower) = level.cut_off(cut).filter(|_| !is_done) else { break };
        let budget = match options.budget {
            Budget::Work(work) => Budget::Work(work / 2),
            Budget::Time(time) => Budget::Time(time.saturating_sub(started.elapsed()) / 2),
        };
        let mut is_solved = false;
        let found = pack(&lower, &Options { budget, ..*options }, cancel, |packing| {
            let placements = level.restored(cut, &packing.placements);
            let (height, bound) = (level.height(&placements), best.lower_bound);
            is_solved = check(problem, &placements).is_ok();
            if is_solved && height < best.height - TOLERANCE {
                (best.placements, best.height) = (placements, height);
                set_bound(&mut best, bound);
                on_better(&best);
            }
        });
        let is_cut_too_low = found.lower_bound > cut + TOLERANCE;
        if is_cut_too_low && found.lower_bound > best.lower_bound {
            set_bound(&mut best, level.round_up(found.lower_bound));
        }
        if found.height > cut + TOLERANCE {
            too_low = best.lower_bound.max(cut);
            // The cut was not what stopped the packer, so another would not help.
            if is_solved {
                break;
            }
        }
        let next = match found.proven && is_cut_too_low {
            true => best.lower_bound,
            false => level.round_up((too_low + best.height.min(found.height)) / 2.0),
        };
        if (next - cut).abs() <= TOLERANCE {
            break;
        }
        cut = next;
    }
    best
}

fn set_bound(packing: &mut Packing, bound: f64) {
    packing.proven = packing.height <= bound + TOLERANCE;
    packing.lower_bound = if packing.proven { packing.height } else { bound };
}

/// The piece for a block. A fixed one is cut off at `ceiling`, and is `None` if it is all above.
pub fn piece_below(block: &Block, ceiling: f64) -> Option<Piece> {
    if !block.is_fixed() || block.top() <= ceiling + TOLERANCE {
        return Some(block.into());
    }
    let size = Size { width: block.width(), height: ceiling - block.bottom() };
    (size.height > TOLERANCE).then(|| Piece::Fixed(size.at(block.left(), block.bottom())))
}

struct LevelProblem<'a> {
    blocks: &'a [Block],
    problem: &'a Problem,
    /// The lowest stack is a whole number of these high.
    unit: Option<Unit>,
}

impl<'a> LevelProblem<'a> {
    fn new(blocks: &'a [Block], problem: &'a Problem) -> Self {
        let is_pinned = |(block, piece): (&Block, &Piece)| {
            matches!(piece, Piece::Fixed(_)) && !block.is_fixed()
        };
        let is_on_grid =
            problem.gap() == 0.0 && !blocks.iter().zip(problem.pieces()).any(is_pinned);
        Self { blocks, problem, unit: Unit::of(blocks).filter(|_| is_on_grid) }
    }

    fn round_up(&self, height: f64) -> f64 {
        let cells = self.unit.map(|unit| f64::from(unit.across()));
        cells.map_or(height, |cells| ((height - TOLERANCE) * cells).ceil() / cells)
    }

    /// For a strip of any width.
    fn area_bound(&self) -> f64 {
        let narrowed = |it: &Block| it.with_size(it.width() / self.problem.width(), it.height());
        measure::area_bound(&self.blocks.iter().map(narrowed).collect::<Vec<_>>())
    }

    fn height(&self, placements: &[Placement]) -> f64 {
        let movable = self.blocks.iter().zip(placements).filter(|(block, _)| !block.is_fixed());
        movable.map(|(_, place)| place.top()).fold(0.0, f64::max)
    }

    /// The problem with the fixed blocks cut off at `ceiling`.
    fn cut_off(&self, ceiling: f64) -> Option<Problem> {
        let pieces = self.blocks.iter().zip(self.problem.pieces()).filter_map(|(block, &piece)| {
            if block.is_fixed() { piece_below(block, ceiling) } else { Some(piece) }
        });
        let problem = Problem::new(self.problem.width(), pieces, Rotation::Allowed);
        problem.and_then(|problem| problem.with_gap(self.problem.gap())).ok()
    }

    /// A place for every block, given the places in a packing of [`Self::cut_off`].
    fn restored(&self, ceiling: f64, placements: &[Placement]) -> Vec<Placement> {
        let mut places = placements.iter().copied();
        let place = |(block, piece): (&Block, &Piece)| {
            let packed = piece_below(block, ceiling).and_then(|_| places.next());
            if let Piece::Fixed(whole) = *piece { Some(whole) } else { packed }
        };
        self.blocks.iter().zip(self.problem.pieces()).filter_map(place).collect()
    }
}

//! Finds a level's par, the height to aim for: a perfect fit where one is found, and
//! otherwise the height that the packer reaches with a fixed amount of work.

use std::sync::atomic::AtomicBool;

use strip_packer::{
    self as packer, Budget, Options, Packing, Piece, Placement, Problem, ProblemError, Rotation,
    Size,
};

use crate::block::{Block, Rgb, TOLERANCE};
use crate::{measure, scrambling, tiling};

/// The packer's budget for a level with no stored par. It counts steps, not time, so every machine
/// finds the same par.
pub const WORK: u64 = 600;

/// The lowest packing that is known for a level.
#[derive(Debug, Clone, PartialEq)]
pub struct Par {
    /// The height of `solution`.
    pub height: f64,
    /// No packing is lower. It equals `height` where that is proven the best.
    pub lower_bound: f64,
    /// The level's blocks in their order, packed to `height`.
    pub solution: Vec<Block>,
}

impl Par {
    /// Packs `blocks` into a strip as wide as the box, and calls `on_better` at each improvement.
    /// It is never above the packing that the blocks were scrambled from.
    pub fn search(
        blocks: &[Block],
        work: u64,
        cancel: &AtomicBool,
        mut on_better: impl FnMut(Self),
    ) -> Result<Self, ProblemError> {
        if let Some(perfect) = Self::exact(blocks, work, cancel) {
            return Ok(perfect);
        }
        let original = scrambling::unscramble(blocks).map(Self::perfect);
        let par = |packing: &Packing| match (Self::from_packing(blocks, packing), &original) {
            (found, Some(lower)) if lower.height < found.height - TOLERANCE => {
                Self { lower_bound: found.lower_bound.min(lower.height), ..lower.clone() }
            }
            (found, _) => found,
        };
        let piece = |block: &Block| Piece::Free(block.into());
        let problem = Problem::new(1.0, blocks.iter().map(piece), Rotation::Allowed)?;
        let options = Options::new(Budget::Work(work));
        Ok(par(&packer::pack(&problem, &options, cancel, |packing| on_better(par(packing)))))
    }

    /// The par of blocks that can be packed with no waste, if they already lie that way, were
    /// scrambled from such a packing, or have sizes in whole cells of a grid.
    pub fn exact(blocks: &[Block], work: u64, cancel: &AtomicBool) -> Option<Self> {
        let if_perfect = |packing: Vec<Block>| measure::is_perfect(&packing).then_some(packing);
        (if_perfect(blocks.to_vec()))
            .or_else(|| scrambling::unscramble(blocks).and_then(if_perfect))
            .or_else(|| tiling::tile(blocks, work, cancel))
            .map(Self::perfect)
    }

    /// The par of a solution that has no waste.
    pub fn perfect(solution: Vec<Block>) -> Self {
        let height = measure::height(&solution);
        Self { height, lower_bound: height, solution }
    }

    /// `blocks`, laid out as the packer placed the pieces that were made from them.
    pub fn from_packing(blocks: &[Block], packing: &Packing) -> Self {
        let placed = blocks
            .iter()
            .zip(&packing.placements)
            .map(|(block, place)| block_at(place, block.color()));
        let solution: Vec<Block> = placed.collect();
        let height = measure::height(&solution);
        let lower_bound = if packing.proven { height } else { packing.lower_bound.min(height) };
        Self { height, lower_bound, solution }
    }
}

impl From<&Block> for Size {
    fn from(block: &Block) -> Self {
        Self { width: block.width(), height: block.height() }
    }
}

/// The block that fills one of the packer's placements.
pub fn block_at(place: &Placement, color: Rgb) -> Block {
    let (x, y) = place.centre();
    Block::new(x, y, place.width, place.height, color)
}

#[cfg(test)]
mod tests {
    use flipstack_base::seed::Seed;

    use super::*;
    use crate::RandomStream;
    use crate::catalog;
    use crate::testing::block;

    fn par_with_no_work(blocks: &[Block]) -> Par {
        Par::search(blocks, 0, &false.into(), |_| {}).unwrap()
    }

    #[test]
    fn a_cut_that_follows_no_grid_keeps_its_exact_par_once_scrambled() {
        let (mut chance, mut pieces) =
            (RandomStream::new(Seed(1), 0), vec![block(0.0, 0.0, 1.0, 0.7)]);
        while pieces.len() < 500 {
            let (whole, share) = (pieces.remove(0), chance.between(0.3, 0.7));
            let (x, y, w, h) = (whole.left(), whole.bottom(), whole.width(), whole.height());
            pieces.extend(match w > h {
                true => [block(x, y, w * share, h), block(x + w * share, y, w - w * share, h)],
                false => [block(x, y, w, h * share), block(x, y + h * share, w, h - h * share)],
            });
        }
        let level = scrambling::scramble(&pieces);
        let Par { height, lower_bound, solution } = par_with_no_work(&level);
        assert!((height - 0.7).abs() < 1e-12 && lower_bound == height);
        assert!(measure::is_packing(&solution) && measure::is_rearrangement(&level, &solution));
    }

    #[test]
    fn par_is_never_above_the_makers_own_packing() {
        let level = catalog::sets()[0].levels.last().unwrap();
        assert!(par_with_no_work(&level.blocks).height > level.par + 0.001);
        let par = par_with_no_work(&scrambling::scramble(&level.solution));
        assert!((par.height - level.par).abs() < 1e-12 && par.lower_bound < par.height);
    }
}

//! A level's par: a perfect fit where one is found, and otherwise the height that the packer
//! reaches with a fixed amount of work.

use std::sync::atomic::AtomicBool;

use strip_packer::{
    self as packer, Budget, Options, Packing, Piece, Placement, Problem, ProblemError, Rotation,
    Size,
};

use super::{Block, Rgb, TOLERANCE, measure, scrambling, tiling};

/// The work spent on a level that has no stored par. Because it is the same everywhere, the
/// workshop, the game and a friend's machine all arrive at one figure.
pub const WORK: u64 = 600;

#[derive(Debug, Clone, PartialEq)]
pub struct Par {
    pub height: f64,
    /// No packing is lower. It equals `height` where that is proven the best.
    pub lower_bound: f64,
    /// The level's blocks in their order, packed to `height`.
    pub solution: Vec<Block>,
}

impl Par {
    /// Packs `blocks` into a strip as wide as the box, and tells `on_better` of each improvement.
    /// It is never above the packing that the blocks were strewn from.
    pub fn search(
        blocks: &[Block],
        work: u64,
        cancel: &AtomicBool,
        mut on_better: impl FnMut(Self),
    ) -> Result<Self, ProblemError> {
        if let Some(perfect) = Self::exact(blocks, work, cancel) {
            return Ok(perfect);
        }
        let makers = scrambling::unscramble(blocks);
        let par =
            |packing: &Packing| Self::from_packing(blocks, packing).or_lower(makers.as_deref());
        let piece = |block: &Block| Piece::Free(block.into());
        let problem = Problem::new(1.0, blocks.iter().map(piece), Rotation::Allowed)?;
        let options = Options::new(Budget::Work(work));
        Ok(par(&packer::pack(&problem, &options, cancel, |packing| on_better(par(packing)))))
    }

    /// The par of blocks that can be packed with no waste, found from the blocks alone: they lie
    /// so, were strewn from such a packing, or are whole cells of a grid.
    pub fn exact(blocks: &[Block], work: u64, cancel: &AtomicBool) -> Option<Self> {
        let if_perfect = |packing: Vec<Block>| measure::is_perfect(&packing).then_some(packing);
        (if_perfect(blocks.to_vec()))
            .or_else(|| scrambling::unscramble(blocks).and_then(if_perfect))
            .or_else(|| tiling::tile(blocks, work, cancel))
            .map(Self::perfect)
    }

    fn or_lower(self, packing: Option<&[Block]>) -> Self {
        match packing.map(|solution| (measure::height(solution), solution)) {
            Some((height, solution)) if height < self.height - TOLERANCE => Self {
                height,
                lower_bound: self.lower_bound.min(height),
                solution: solution.into(),
            },
            _ => self,
        }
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
    fn a_cut_that_follows_no_grid_keeps_its_exact_par_once_strewn() {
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

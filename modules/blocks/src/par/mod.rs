//! Finds a level's par, the height to aim for: a perfect fit where one is found, and
//! otherwise the height that the packer reaches with a fixed amount of work. Heights are those of
//! [`measure`], so a fixed block never sets one.

mod packing;

use std::sync::atomic::AtomicBool;

use strip_packer::{
    Budget, Options, Packing, Piece, Placement, Problem, ProblemError, Rotation, Size,
};

use crate::block::{Block, BlockKind, Rgb, TOLERANCE};
use crate::{measure, scrambling, tiling};
pub use packing::{pack_level, piece_below};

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
        on_better: impl FnMut(Self),
    ) -> Result<Self, ProblemError> {
        Self::search_from(blocks, None, work, cancel, on_better)
    }

    /// As [`Self::search`], and never above the `known` solution, unless that breaks a rule.
    pub fn search_from(
        blocks: &[Block],
        known: Option<&[Block]>,
        work: u64,
        cancel: &AtomicBool,
        mut on_better: impl FnMut(Self),
    ) -> Result<Self, ProblemError> {
        let known = known.filter(|known| measure::is_solution(blocks, known)).map(Vec::from);
        let perfect = known.clone().filter(|known| measure::is_perfect(known)).map(Self::perfect);
        if let Some(perfect) = perfect.or_else(|| Self::exact(blocks, work, cancel)) {
            return Ok(perfect);
        }
        let originals = known.into_iter().chain(scrambling::unscramble(blocks)).map(Self::perfect);
        let original = originals.min_by(|a, b| a.height.total_cmp(&b.height));
        let or_original = |found: Self| match &original {
            Some(lower) if lower.height < found.height - TOLERANCE => {
                Self { lower_bound: found.lower_bound.min(lower.height), ..lower.clone() }
            }
            _ => found,
        };
        let par = |packing: &Packing| or_original(Self::from_packing(blocks, packing));
        let problem = Problem::new(1.0, blocks.iter().map(Piece::from), Rotation::Allowed)?;
        let options = Options::new(Budget::Work(work));
        Ok(par(&pack_level(blocks, &problem, &options, cancel, |it| on_better(par(it)))))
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

    /// `blocks`, laid out as [`pack_level`] placed the pieces that were made from them.
    pub fn from_packing(blocks: &[Block], packing: &Packing) -> Self {
        let placed =
            blocks.iter().zip(&packing.placements).map(|(block, place)| moved(block, place));
        let solution: Vec<Block> = placed.collect();
        let height = measure::height(&solution);
        let lower_bound = if packing.proven { height } else { packing.lower_bound.min(height) };
        Self { height, lower_bound, solution }
    }
}

fn moved(block: &Block, place: &Placement) -> Block {
    if block.is_fixed() { *block } else { block_at(place, block.color()).with_kind(block.kind()) }
}

impl From<&Block> for Piece {
    fn from(block: &Block) -> Self {
        let size = Size::from(block);
        match block.kind() {
            BlockKind::Free => Self::Free(size),
            BlockKind::Unturnable => Self::Locked(size),
            BlockKind::Fixed => Self::Fixed(size.at(block.left(), block.bottom())),
        }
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

    fn proven_par(blocks: &[Block]) -> String {
        let par = Par::search(blocks, WORK, &false.into(), |_| {}).unwrap();
        assert!(measure::is_solution(blocks, &par.solution) && par.lower_bound == par.height);
        crate::Rounded(par.height).to_string()
    }

    #[test]
    fn par_keeps_the_rules_and_may_be_below_the_top_of_a_fixed_block() {
        use crate::testing::fixed;
        let plank = block(0.0, 0.0, 0.1, 0.7);
        assert_eq!(proven_par(&[plank.with_kind(BlockKind::Unturnable), plank]), "0.700");
        assert_eq!(proven_par(&[fixed(0.0, 0.0, 0.2, 1.0), plank, plank]), "0.200");
        assert_eq!(proven_par(&[fixed(0.4, 0.0, 0.2, 1.0), plank, plank]), "0.700");
        assert_eq!(proven_par(&[fixed(0.4, 0.0, 0.2, 0.3), plank, plank]), "0.500");
        assert_eq!(proven_par(&[fixed(0.0, 0.2, 1.0, 0.1), plank, plank]), "0.200");
        let off_grid = block(0.0, 0.0, 0.123_456, 0.7);
        assert_eq!(proven_par(&[fixed(0.0, 0.0, 0.21, 0.9), off_grid, off_grid]), "0.247");
    }

    #[test]
    fn a_known_solution_counts_only_if_it_keeps_the_rules() {
        let post = block(0.0, 0.0, 0.1, 1.0).with_kind(BlockKind::Unturnable);
        let cheat = [post.rotated().with_corner(0.0, 0.0)];
        let par = Par::search_from(&[post], Some(&cheat), 0, &false.into(), |_| {});
        assert_eq!(par.unwrap().height, 1.0);
    }

    #[test]
    fn par_is_never_above_the_makers_own_packing() {
        let level = catalog::sets()[0].levels.last().unwrap();
        assert!(par_with_no_work(&level.blocks).height > level.par + 0.001);
        let par = par_with_no_work(&scrambling::scramble(&level.solution));
        assert!((par.height - level.par).abs() < 1e-12 && par.lower_bound < par.height);
    }
}

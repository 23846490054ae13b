//! Strews a packing over the box, in a way that can be undone from the blocks alone.
//!
//! Think of the box as 25 by 25 small boxes. A strewn block's centre is in a random one of them,
//! at the spot where it was packed in the large one, and it is turned if that one would be white
//! on a chessboard. A level file thus carries its maker's packing in its seven columns. Files rely
//! on this, so `unscramble` never changes.

use flipstack_base::seed::Seed;

use super::{Block, TOLERANCE, measure};
use crate::RandomStream;

/// Odd, so that a block as wide as the box has a middle one to be in.
const BOXES: f64 = 25.0;
/// How many times the blocks are thrown in the hope of a heap.
const THROWS: u64 = 8;

/// The blocks of `packing`, turned and strewn, largest first so that none is hidden.
pub fn scramble(packing: &[Block]) -> Vec<Block> {
    let mut packing = packing.to_vec();
    packing.sort_by(|a, b| b.area().total_cmp(&a.area()));
    // From the sizes alone, so that levels lie differently and a new colour moves nothing.
    let seed =
        packing.iter().fold(0, |seed: u64, block| seed.rotate_left(7) ^ block.area().to_bits());
    let throw = |number| {
        let mut chance = RandomStream::new(Seed(seed), number);
        packing.iter().map(|&block| toss(block, &mut chance)).collect::<Vec<_>>()
    };
    let is_heap = |blocks: &Vec<Block>| measure::overlapping(blocks).contains(&true);
    // A few small blocks may never meet. They then start as high as they can.
    let highest = || {
        let throws = (0..THROWS).map(throw);
        throws.max_by(|a, b| measure::height(a).total_cmp(&measure::height(b))).unwrap_or_default()
    };
    (0..THROWS).map(throw).find(is_heap).unwrap_or_else(highest)
}

/// The packing that `blocks` were strewn from, in their order. Unless [`scramble`] made them there is
/// hardly ever one.
pub fn unscramble(blocks: &[Block]) -> Option<Vec<Block>> {
    let fetch = |&block: &Block| {
        let (x, y) = (block.x() * BOXES, block.y() * BOXES);
        turned_in(x.floor(), y.floor(), block.centered_at(x.fract(), y.fract()))
    };
    Some(blocks.iter().map(fetch).collect::<Vec<_>>())
        .filter(|packing| measure::is_packing(packing))
}

fn toss(block: Block, chance: &mut RandomStream) -> Block {
    let mut small_box = |center: f64, size: f64| {
        let margin = (size.min(1.0) / 2.0 * BOXES - 4.0 * TOLERANCE).max(0.0);
        let (first, last) = ((margin - center).ceil(), (BOXES - margin - center).floor());
        first + chance.below((last - first) as usize + 1) as f64
    };
    let (column, row) = (small_box(block.x(), block.width()), small_box(block.y(), block.height()));
    let (x, y) = ((column + block.x()) / BOXES, (row + block.y()) / BOXES);
    turned_in(column, row, block.centered_at(x, y))
}

/// In every other small box, mirrored in the diagonal. That turns a block and keeps it inside.
fn turned_in(column: f64, row: f64, block: Block) -> Block {
    let is_turned = (column + row) % 2.0 == 1.0;
    if is_turned { block.rotated().centered_at(block.y(), block.x()) } else { block }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog;
    use crate::files::{level_text, parse_level};
    use crate::testing::{assert_at, block};

    #[test]
    fn every_packing_comes_back_from_its_file() {
        for level in catalog::levels() {
            let strewn = parse_level(&level_text(&scramble(&level.solution))).unwrap();
            assert!(!measure::is_packing(&strewn), "{}", level.title);
            assert!(!strewn.iter().any(Block::sticks_out), "{}", level.title);
            let mut packed = level.solution.clone();
            packed.sort_by(|a, b| b.area().total_cmp(&a.area()));
            let gathered = unscramble(&strewn).unwrap();
            assert!(measure::is_rearrangement(&strewn, &gathered));
            for (found, place) in gathered.into_iter().zip(packed) {
                assert_at(found, place.left(), place.bottom());
            }
        }
    }

    #[test]
    fn other_levels_hold_no_packing() {
        assert!(catalog::levels().all(|level| unscramble(&level.blocks).is_none()));
    }

    #[test]
    fn even_one_or_two_blocks_do_not_start_solved() {
        let halves = [block(0.0, 0.0, 0.5, 0.5), block(0.5, 0.0, 0.5, 0.5)];
        let specks = [block(0.0, 0.0, 0.01, 0.01), block(0.5, 0.0, 0.01, 0.01)];
        for packing in [&[block(0.0, 0.0, 1.0, 0.5)][..], &halves, &specks] {
            let strewn = scramble(packing);
            assert!(
                !measure::is_packing(&strewn)
                    || measure::height(&strewn) > measure::height(packing)
            );
            assert_at(unscramble(&strewn).unwrap()[0], 0.0, 0.0);
        }
    }

    #[test]
    fn a_strewn_file_means_the_same_in_every_release() {
        let file = b"0.455 0.45 0.75 0.5 1 2 3\n0.33 0.235 0.5 0.25 1 2 3\n";
        let [wide, narrow] =
            unscramble(&parse_level(file).unwrap()).map(Vec::try_into).unwrap().unwrap();
        assert_at(wide, 0.0, 0.0);
        assert_at(narrow, 0.75, 0.0);
    }
}

//! Scrambles a packing into a level's starting position, from which the packing can be recovered.
//!
//! Think of the box as 25 by 25 small boxes. A scrambled block's centre is in a random one of them,
//! at the spot where it was packed in the large box. The block is turned if its small box would be
//! white on a chessboard. So a level file holds its author's packing with no extra column. Existing
//! files rely on this, so `unscramble` must never change. Nor must `scramble`, since a `.levels`
//! file may give only the packing. A fixed block stays as it is, and an unturnable one is not turned.

use flipstack_base::seed::Seed;

use crate::block::{Block, TOLERANCE};
use crate::length::{Unit, denominator};
use crate::measure;
use crate::random::RandomStream;

/// Odd, so that a block as wide as the box has a middle box for its centre.
const BOXES: f64 = 25.0;
/// How many arrangements are tried, to find one in which some blocks overlap.
const ATTEMPTS: u64 = 8;

/// The blocks of `packing`, turned and scattered, in the order of [`in_level_order`].
pub fn scramble(packing: &[Block]) -> Vec<Block> {
    scramble_in_order(&in_level_order(packing))
}

/// The fixed blocks, and then the others from the largest down, so that none is hidden. Numbers
/// on a grid lose their rounding errors, so that the same drawing always gives the same level.
pub fn in_level_order(packing: &[Block]) -> Vec<Block> {
    let exact = |block: &Block| {
        let [x, y, w, h] = [block.x(), block.y(), block.width(), block.height()].map(simplified);
        block.centered_at(x, y).with_size(w, h)
    };
    let mut packing: Vec<Block> = packing.iter().map(exact).collect();
    packing.sort_by(|a, b| b.is_fixed().cmp(&a.is_fixed()).then(b.area().total_cmp(&a.area())));
    packing
}

/// The simple fraction that `value` is within a rounding error of, or else `value`.
fn simplified(value: f64) -> f64 {
    // A centre may lie half way across a cell.
    let finest = 2 * Unit::MAX_ACROSS;
    let denominator = denominator(value, finest, 1e-12).map(f64::from);
    denominator.map(|it| (value * it).round() / it).filter(|&it| it > 0.0).unwrap_or(value)
}

pub(crate) fn scramble_in_order(packing: &[Block]) -> Vec<Block> {
    // The seed depends only on the sizes, so that changing a colour moves nothing.
    let seed =
        packing.iter().fold(0, |seed: u64, block| seed.rotate_left(7) ^ block.area().to_bits());
    let attempt = |number| {
        let mut random = RandomStream::new(Seed(seed), number);
        packing.iter().map(|&block| toss(block, &mut random)).collect::<Vec<_>>()
    };
    let has_overlap = |blocks: &Vec<Block>| measure::overlapping(blocks).contains(&true);
    // A few small blocks may never overlap. They then start as high as they can.
    let highest = || {
        let attempts = (0..ATTEMPTS).map(attempt);
        attempts
            .max_by(|a, b| measure::height(a).total_cmp(&measure::height(b)))
            .unwrap_or_default()
    };
    (0..ATTEMPTS).map(attempt).find(has_overlap).unwrap_or_else(highest)
}

/// The packing that [`scramble`] made `blocks` from, in their order. For other blocks it is almost
/// always `None`.
pub fn unscramble(blocks: &[Block]) -> Option<Vec<Block>> {
    let restore = |&block: &Block| {
        if block.is_fixed() {
            return block;
        }
        let (x, y) = (block.x() * BOXES, block.y() * BOXES);
        turned_in(x.floor(), y.floor(), block.centered_at(x.fract(), y.fract()))
    };
    Some(blocks.iter().map(restore).collect::<Vec<_>>())
        .filter(|packing| measure::is_packing(packing))
}

fn toss(block: Block, random: &mut RandomStream) -> Block {
    if block.is_fixed() {
        return block;
    }
    let mut small_box = |center: f64, size: f64| {
        let margin = (size.min(1.0) / 2.0 * BOXES - 4.0 * TOLERANCE).max(0.0);
        let (first, last) = ((margin - center).ceil(), (BOXES - margin - center).floor());
        first + random.below((last - first) as usize + 1) as f64
    };
    let (column, row) = (small_box(block.x(), block.width()), small_box(block.y(), block.height()));
    let (x, y) = ((column + block.x()) / BOXES, (row + block.y()) / BOXES);
    turned_in(column, row, block.centered_at(x, y))
}

/// Mirrors a block in the diagonal if its small box is white. That turns it and keeps it inside.
fn turned_in(column: f64, row: f64, block: Block) -> Block {
    let is_turned = block.can_turn() && (column + row) % 2.0 == 1.0;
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
            let scrambled = parse_level(&level_text(&scramble(&level.solution))).unwrap();
            assert!(!measure::is_packing(&scrambled), "{}", level.title);
            assert!(!scrambled.iter().any(Block::sticks_out), "{}", level.title);
            let packed = in_level_order(&level.solution);
            let gathered = unscramble(&scrambled).unwrap();
            assert!(measure::is_rearrangement(&scrambled, &gathered));
            for (found, place) in gathered.into_iter().zip(packed) {
                assert_at(found, place.left(), place.bottom());
            }
        }
    }

    #[test]
    fn scrambling_keeps_the_rules_and_gives_one_drawing_one_level() {
        let upright = |left| block(left, 0.0, 0.1, 0.3).with_kind(crate::BlockKind::Unturnable);
        let mut drawn: Vec<Block> = (1..9).map(|step| upright(0.1 * f64::from(step))).collect();
        drawn.extend([crate::testing::fixed(0.0, 0.0, 0.1, 1.0), block(0.9, 0.0, 0.1, 0.3)]);
        let level = scramble(&drawn);
        assert!(measure::is_solution(&level, &in_level_order(&drawn)));
        assert_eq!(scramble(&unscramble(&level).unwrap()), level);
    }

    #[test]
    fn other_levels_hold_no_packing() {
        let mut tossed = catalog::sets()[..3].iter().flat_map(|set| &set.levels);
        assert!(tossed.all(|level| unscramble(&level.blocks).is_none()));
    }

    #[test]
    fn even_one_or_two_blocks_do_not_start_solved() {
        let halves = [block(0.0, 0.0, 0.5, 0.5), block(0.5, 0.0, 0.5, 0.5)];
        let specks = [block(0.0, 0.0, 0.01, 0.01), block(0.5, 0.0, 0.01, 0.01)];
        for packing in [&[block(0.0, 0.0, 1.0, 0.5)][..], &halves, &specks] {
            let scrambled = scramble(packing);
            assert!(
                !measure::is_packing(&scrambled)
                    || measure::height(&scrambled) > measure::height(packing)
            );
            assert_at(unscramble(&scrambled).unwrap()[0], 0.0, 0.0);
        }
    }

    #[test]
    fn a_scrambled_file_means_the_same_in_every_release() {
        let file = b"0.455 0.45 0.75 0.5 1 2 3\n0.33 0.235 0.5 0.25 1 2 3\n";
        let [wide, narrow] =
            unscramble(&parse_level(file).unwrap()).map(Vec::try_into).unwrap().unwrap();
        assert_at(wide, 0.0, 0.0);
        assert_at(narrow, 0.75, 0.0);
    }
}

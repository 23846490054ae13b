//! Shorthand that the tests of the block modules share.

use crate::block::{Block, BlockKind, Rgb};
use crate::random::RandomStream;

/// A set as someone would write it by hand, with both kinds of block.
pub const SET: &str = "\
# For Ada
set: Shelves
author: Zoë
note: Mind the gap.

level: Ledge
grid: 10
6 x 2  fixed    at 0 2
8 x 2  #ee6352  at 0 0
2 x 4  #f79d3c  at 8 0
2 x 2  #4590dd  at 6 2

level: Planks
note: One of them stands.
grid: 4
1 x 3  unturnable
3 x 2
";

/// A block with its lower left corner at (`left`, `bottom`).
pub fn block(left: f64, bottom: f64, width: f64, height: f64) -> Block {
    Block::new(0.0, 0.0, width, height, Rgb::new(0, 128, 128)).with_corner(left, bottom)
}

/// As [`block`], but fixed.
pub fn fixed(left: f64, bottom: f64, width: f64, height: f64) -> Block {
    block(left, bottom, width, height).with_kind(BlockKind::Fixed)
}

/// Checks a block's lower left corner.
#[track_caller]
pub fn assert_at(block: Block, left: f64, bottom: f64) {
    let corner = (block.left(), block.bottom());
    assert!((corner.0 - left).abs() < 1e-12 && (corner.1 - bottom).abs() < 1e-12, "{corner:?}");
}

/// Cuts a rectangle at random, in pinwheels too. Gives each piece's left, bottom, width and height.
pub fn cut_at_random(
    [width, height]: [usize; 2],
    count: usize,
    random: &mut RandomStream,
) -> Vec<[usize; 4]> {
    let mut pieces = vec![[0, 0, width, height]];
    while pieces.len() < count.min(width * height) {
        let [x, y, w, h] = pieces.swap_remove(random.below(pieces.len()));
        if w.min(h) >= 3 && pieces.len() + 5 <= count && random.coin() {
            let (a, c) = (1 + random.below(w - 2), 1 + random.below(h - 2));
            let (b, d) = (a + 1 + random.below(w - a - 1), c + 1 + random.below(h - c - 1));
            pieces.extend([[x, y, b, c], [x + b, y, w - b, d], [x + a, y + d, w - a, h - d]]);
            pieces.extend([[x, y + c, a, h - c], [x + a, y + c, b - a, d - c]]);
        } else if w > 1 && random.below(w + h) < w {
            let at = 1 + random.below(w - 1);
            pieces.extend([[x, y, at, h], [x + at, y, w - at, h]]);
        } else if h > 1 {
            let at = 1 + random.below(h - 1);
            pieces.extend([[x, y, w, at], [x, y + at, w, h - at]]);
        } else {
            pieces.push([x, y, w, h]);
        }
    }
    pieces
}

//! Shorthand that the tests of the block modules share.

use crate::block::{Block, Rgb};

/// A block with its lower left corner at (`left`, `bottom`).
pub fn block(left: f64, bottom: f64, width: f64, height: f64) -> Block {
    Block::new(0.0, 0.0, width, height, Rgb::new(0, 128, 128)).with_corner(left, bottom)
}

/// Checks a block's lower left corner.
#[track_caller]
pub fn assert_at(block: Block, left: f64, bottom: f64) {
    let corner = (block.left(), block.bottom());
    assert!((corner.0 - left).abs() < 1e-12 && (corner.1 - bottom).abs() < 1e-12, "{corner:?}");
}

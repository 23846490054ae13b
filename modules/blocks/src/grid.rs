//! A rectangle in whole cells of a grid, for cutting and packing with exact arithmetic.

use crate::block::{Block, Rgb};

/// `x` and `y` are its lower left corner.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct GridRect {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl GridRect {
    /// Mirrored in the diagonal, if `is_transposed`.
    pub fn transposed_if(self, is_transposed: bool) -> Self {
        let Self { x, y, width, height } = self;
        if is_transposed { Self { x: y, y: x, width: height, height: width } } else { self }
    }

    /// The block that fills it, in a box that is `across` cells wide.
    pub fn block(self, across: f64, color: Rgb) -> Block {
        let center = |start: usize, size: usize| (2 * start + size) as f64 / (2.0 * across);
        let (x, y) = (center(self.x, self.width), center(self.y, self.height));
        Block::new(x, y, self.width as f64 / across, self.height as f64 / across, color)
    }
}

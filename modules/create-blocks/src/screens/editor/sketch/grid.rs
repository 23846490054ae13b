//! The lines that edges fall on.

use block_ui::handling::slide::{Axis, confined};
use blocks::{Block, TOLERANCE, Unit};
use serde::{Deserialize, Serialize};

/// With no grid, lengths are still whole thousandths: finer than a pixel, and short in a code.
const FINEST: u32 = 1000;
/// What an arrow key goes by with no grid.
const FREE_STRIDE: f64 = 0.01;

/// Into how many cells the box's side is divided, if into any.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Grid(Option<u32>);

impl Grid {
    pub const OFF: Self = Self(None);
    pub const USUAL: Self = Self(Some(16));

    pub fn of(divisions: u32) -> Self {
        Self(Some(divisions))
    }

    /// From off to the finest.
    pub fn choices() -> impl Iterator<Item = Self> {
        let divisions = [4, 5, 6, 8, 10, 12, 15, 16, 20, 24, 30, 32, 40, 48, 60];
        [Self::OFF].into_iter().chain(divisions.map(Self::of))
    }

    /// The blocks' own unit, divided further if it leaves little choice, unless it is too fine to
    /// point at.
    pub fn suited_to(blocks: &[Block]) -> Self {
        let across = Unit::of(blocks).map(Unit::across).filter(|&across| across <= 200);
        Self(across.map(|across| 12_u32.next_multiple_of(across)))
    }

    pub fn unit(self) -> Option<Unit> {
        self.0.and_then(Unit::dividing)
    }

    pub fn is_sound(self) -> bool {
        self == Self::OFF || self.unit().is_some()
    }

    /// How far an arrow key moves an edge, and the least side that a block is given.
    pub fn stride(self) -> f64 {
        self.0.map_or(FREE_STRIDE, |divisions| f64::from(divisions).recip())
    }

    pub fn nearest(self, at: f64) -> f64 {
        (at * self.lines()).round() / self.lines()
    }

    /// The first stop of an arrow key beyond `at`, in the direction of `sign`.
    pub fn next(self, at: f64, sign: f64) -> f64 {
        let strides = (sign * at / self.stride() + 1e-6).floor() + 1.0;
        self.nearest(sign * strides * self.stride())
    }

    /// `block`, reaching from one edge to another along `axis`.
    pub fn spanning(self, block: Block, axis: Axis, [a, b]: [f64; 2]) -> Block {
        let (center, size) = ((a + b) / 2.0, self.tidy((a - b).abs()));
        match axis {
            Axis::X => Block::new(center, block.y(), size, block.height(), block.color()),
            Axis::Y => Block::new(block.x(), center, block.width(), size, block.color()),
        }
    }

    /// `block`, moved into the box with its lower left corner on the grid.
    pub fn placed(self, block: Block) -> Block {
        confined(block.with_corner(self.nearest(block.left()), self.nearest(block.bottom())))
    }

    /// `block` with each edge on the nearest line, so that blocks that touched still do.
    pub fn fitted(self, block: Block) -> Block {
        let fit = |block: Block, axis: Axis| {
            let [low, high] =
                axis.edges(&block).map(|at| self.nearest(at.clamp(0.0, 1.0) + TOLERANCE));
            self.spanning(block, axis, [low, high.max(low + self.lines().recip())])
        };
        confined(Axis::BOTH.into_iter().fold(block, fit))
    }

    fn lines(self) -> f64 {
        self.0.unwrap_or(FINEST).into()
    }

    /// Without the rounding of a subtraction, so that equal sides are the same number.
    fn tidy(self, length: f64) -> f64 {
        let whole = self.nearest(length);
        if (whole - length).abs() < 1e-12 { whole } else { length }
    }
}

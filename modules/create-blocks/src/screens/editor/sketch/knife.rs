//! Cutting blocks in two.

use block_ui::handling::slide::Axis;
use blocks::Block;

use super::grid::Grid;

/// No piece is cut thinner than this: it could not be seen.
const THINNEST: f64 = 0.000_999;

/// A straight line through the box, at `at` along `axis`. So one on `Axis::X` is upright.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Knife {
    pub axis: Axis,
    pub at: f64,
}

impl Knife {
    /// Through the middle of the longer side, or of the other if only that can be cut.
    pub fn halving(block: &Block, grid: Grid) -> Option<Self> {
        let longer = if block.height() > block.width() { Axis::Y } else { Axis::X };
        [longer, longer.other()].into_iter().find_map(|axis| Self::across(block, axis, grid))
    }

    fn across(block: &Block, axis: Axis, grid: Grid) -> Option<Self> {
        Self { axis, at: grid.nearest(axis.center(block)) }.within(block, grid)
    }

    /// Where an arrow key takes it: a stop further along `axis`, or at first only onto that axis.
    pub fn stepped(self, (axis, sign): (Axis, f64), block: &Block, grid: Grid) -> Self {
        let further = || Some(Self { axis, at: grid.next(self.at, sign) });
        let moved = if axis == self.axis { further() } else { Self::across(block, axis, grid) };
        moved.filter(|knife| knife.divides(block)).unwrap_or(self)
    }

    /// Itself if it divides `block`, or else the nearest line of the grid that does.
    pub fn within(self, block: &Block, grid: Grid) -> Option<Self> {
        let [low, high] = self.axis.edges(block);
        let inner = if self.at < self.axis.center(block) { (low, 1.0) } else { (high, -1.0) };
        let nearest = Self { at: grid.next(inner.0, inner.1), ..self };
        [self, nearest].into_iter().find(|knife| knife.divides(block))
    }

    pub fn divides(self, block: &Block) -> bool {
        let [low, high] = self.axis.edges(block);
        low + THINNEST <= self.at && self.at <= high - THINNEST
    }

    /// The two pieces of a block that it divides, the larger first.
    pub fn pieces(self, block: Block, grid: Grid) -> [Block; 2] {
        let [a, b] =
            self.axis.edges(&block).map(|edge| grid.spanning(block, self.axis, [edge, self.at]));
        if b.area() > a.area() { [b, a] } else { [a, b] }
    }
}

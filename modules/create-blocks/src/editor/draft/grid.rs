//! The editor's grid, which the edges of blocks snap to, and the lines that cut blocks in two.

use std::collections::BTreeSet;

use block_ui::handling::slide::{Axis, confined};
use blocks::{Block, Level, TOLERANCE, Unit};
use serde::{Deserialize, Serialize};

/// With no grid, lengths are still whole thousandths: finer than a pixel, and short in a code.
const FINEST: u32 = 1000;
/// How far an arrow key moves an edge with no grid.
const FREE_STEP: f64 = 0.01;
/// No piece is cut thinner than this: it could not be seen.
const THINNEST: f64 = 0.000_999;

/// The number of cells along the box's side, or none if the grid is off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Grid(Option<u32>);

impl Grid {
    pub const OFF: Self = Self(None);
    pub const USUAL: Self = Self(Some(16));

    pub fn of(divisions: u32) -> Self {
        Self(Some(divisions))
    }

    /// The usual grids and `own`, from off to the finest.
    pub fn choices_with(own: Self) -> Vec<Self> {
        let usual = [4, 5, 6, 8, 10, 12, 15, 16, 20, 24, 30, 32, 40, 48, 60].map(Self::of);
        BTreeSet::from_iter(usual.into_iter().chain([Self::OFF, own])).into_iter().collect()
    }

    /// The grid that the game counts a level in. Off if it would be too fine to point at.
    pub fn of_level(level: &Level) -> Self {
        Self(level.unit().map(Unit::across).filter(|&across| across <= 200))
    }

    pub fn unit(self) -> Option<Unit> {
        self.0.and_then(Unit::dividing)
    }

    pub fn is_valid(self) -> bool {
        self == Self::OFF || self.unit().is_some()
    }

    /// How far an arrow key moves an edge, and the least side that a block is given.
    pub fn step(self) -> f64 {
        self.0.map_or(FREE_STEP, |divisions| f64::from(divisions).recip())
    }

    pub fn nearest(self, at: f64) -> f64 {
        (at * self.lines()).round() / self.lines()
    }

    /// Where an arrow key moves an edge from `at`, in the direction of `sign`.
    pub fn next(self, at: f64, sign: f64) -> f64 {
        let steps = (sign * at / self.step() + 1e-6).floor() + 1.0;
        self.nearest(sign * steps * self.step())
    }

    /// `block` with its two edges along `axis` moved to `a` and `b`.
    pub fn spanning(self, block: Block, axis: Axis, [a, b]: [f64; 2]) -> Block {
        let (center, size) = ((a + b) / 2.0, (a - b).abs());
        // Removes the subtraction's rounding error, so that equal sides are the same number.
        let size =
            if (self.nearest(size) - size).abs() < 1e-12 { self.nearest(size) } else { size };
        match axis {
            Axis::X => block.centered_at(center, block.y()).with_size(size, block.height()),
            Axis::Y => block.centered_at(block.x(), center).with_size(block.width(), size),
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
}

/// A straight line through the box, at `at` along `axis`. One on `Axis::X` is vertical.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CutLine {
    pub axis: Axis,
    pub at: f64,
}

impl CutLine {
    /// Through the middle of the longer side, or of the shorter if only that can be cut.
    pub fn halving(block: &Block, grid: Grid) -> Option<Self> {
        let longer = if block.height() > block.width() { Axis::Y } else { Axis::X };
        [longer, longer.other()].into_iter().find_map(|axis| Self::across(block, axis, grid))
    }

    fn across(block: &Block, axis: Axis, grid: Grid) -> Option<Self> {
        Self { axis, at: grid.nearest(axis.center(block)) }.within(block, grid)
    }

    /// After an arrow key. A key along the line's axis moves it a step, and any other turns it.
    pub fn stepped(self, (axis, sign): (Axis, f64), block: &Block, grid: Grid) -> Self {
        let further = || Some(Self { axis, at: grid.next(self.at, sign) });
        let moved = if axis == self.axis { further() } else { Self::across(block, axis, grid) };
        moved.filter(|line| line.divides(block)).unwrap_or(self)
    }

    /// This line if it divides `block`, or else the nearest line of the grid that does.
    pub fn within(self, block: &Block, grid: Grid) -> Option<Self> {
        let [low, high] = self.axis.edges(block);
        let (edge, sign) =
            if self.at < self.axis.center(block) { (low, 1.0) } else { (high, -1.0) };
        [self, Self { at: grid.next(edge, sign), ..self }].into_iter().find(|it| it.divides(block))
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

//! One block: its colour, its edges, and whether it overlaps another.

use std::fmt;
use std::ops::Range;

/// Edges this close are touching: the blocks do not overlap, and one at the frame is inside.
pub const TOLERANCE: f64 = 1e-9;

/// A colour in sRGB, with each component from 0 to 255.
///
/// ```
/// use blocks::Rgb;
///
/// assert_eq!(Rgb::new(255, 127, 80).to_string(), "#ff7f50");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rgb {
    /// The red component.
    pub red: u8,
    /// The green component.
    pub green: u8,
    /// The blue component.
    pub blue: u8,
}

impl Rgb {
    /// The colour with these components.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self { red, green, blue }
    }

    /// The colour written `0xrrggbb`.
    pub const fn from_hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self { red, green, blue }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.red, self.green, self.blue)
    }
}

/// A coloured rectangle with its sides parallel to the axes.
///
/// The playing area is the unit box, with (0, 0) at the lower left and (1, 1) at the upper right.
/// Edges within 1e-9 of each other count as touching.
///
/// ```
/// use blocks::{Block, Rgb};
///
/// let red = Rgb::new(255, 0, 0);
/// let a = Block::new(0.5, 0.5, 0.1, 0.2, red);
/// assert_eq!((a.left(), a.top(), a.right(), a.bottom()), (0.45, 0.6, 0.55, 0.4));
///
/// let mut b = Block::new(0.1, 0.1, 0.05, 0.1, red);
/// b.rotate();
/// assert!(!a.intersects(&b));
///
/// let mut c = Block::new(0.5, 0.5, 0.5, 0.3, red);
/// assert!(c.intersects(&a) && !c.sticks_out());
/// assert!(c.contains(0.6, 0.6) && !c.contains(0.8, 0.8));
///
/// c.move_to(0.1, 0.7);
/// assert!(c.sticks_out() && !c.intersects(&a));
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Block {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    color: Rgb,
}

impl Block {
    /// A block centred on (`x`, `y`).
    ///
    /// The numbers should be finite and the sizes positive, as they are in every block that was
    /// read from a file. With any others nothing panics, but the answers mean nothing.
    pub const fn new(x: f64, y: f64, width: f64, height: f64, color: Rgb) -> Self {
        Self { x, y, width, height, color }
    }

    /// The x of the centre.
    pub const fn x(&self) -> f64 {
        self.x
    }

    /// The y of the centre.
    pub const fn y(&self) -> f64 {
        self.y
    }

    /// The size from left to right.
    pub const fn width(&self) -> f64 {
        self.width
    }

    /// The size from bottom to top.
    pub const fn height(&self) -> f64 {
        self.height
    }

    /// The colour that it is filled with.
    pub const fn color(&self) -> Rgb {
        self.color
    }

    /// The x of the left edge.
    pub fn left(&self) -> f64 {
        self.x - self.width / 2.0
    }

    /// The x of the right edge.
    pub fn right(&self) -> f64 {
        self.x + self.width / 2.0
    }

    /// The y of the bottom edge.
    pub fn bottom(&self) -> f64 {
        self.y - self.height / 2.0
    }

    /// The y of the top edge.
    pub fn top(&self) -> f64 {
        self.y + self.height / 2.0
    }

    /// Width times height.
    pub fn area(&self) -> f64 {
        self.width * self.height
    }

    /// Whether the point is inside the block or on its edge.
    pub fn contains(&self, x: f64, y: f64) -> bool {
        (self.left() - TOLERANCE..=self.right() + TOLERANCE).contains(&x)
            && (self.bottom() - TOLERANCE..=self.top() + TOLERANCE).contains(&y)
    }

    /// Whether any part is outside the unit box. A block that touches the frame is inside.
    pub fn sticks_out(&self) -> bool {
        self.left().min(self.bottom()) < -TOLERANCE
            || self.right().max(self.top()) > 1.0 + TOLERANCE
    }

    /// Whether the two blocks overlap. Blocks that only touch do not.
    pub fn intersects(&self, other: &Self) -> bool {
        let meet = |a: Range<f64>, b: Range<f64>| a.start < b.end && b.start < a.end;
        meet(self.span_x(), other.span_x()) && meet(self.span_y(), other.span_y())
    }

    /// Puts the centre at (`x`, `y`).
    pub fn move_to(&mut self, x: f64, y: f64) {
        (self.x, self.y) = (x, y);
    }

    /// Turns the block by 90 degrees about its centre.
    pub fn rotate(&mut self) {
        std::mem::swap(&mut self.width, &mut self.height);
    }

    /// A copy centred on (`x`, `y`).
    #[must_use]
    pub fn centered_at(self, x: f64, y: f64) -> Self {
        Self { x, y, ..self }
    }

    /// A copy with its lower left corner at (`left`, `bottom`).
    #[must_use]
    pub fn with_corner(self, left: f64, bottom: f64) -> Self {
        self.centered_at(left + self.width / 2.0, bottom + self.height / 2.0)
    }

    /// A copy turned by 90 degrees about its centre.
    #[must_use]
    pub fn rotated(mut self) -> Self {
        self.rotate();
        self
    }

    pub(crate) fn span_x(&self) -> Range<f64> {
        span(self.x, self.width)
    }

    pub(crate) fn span_y(&self) -> Range<f64> {
        span(self.y, self.height)
    }
}

/// A block's extent on one axis, less half the tolerance at each end. It is never empty.
///
/// With the tolerance taken off here, all comparisons are exact, so a sweep over sorted spans
/// always agrees with [`Block::intersects`].
fn span(center: f64, size: f64) -> Range<f64> {
    let reach = ((size - TOLERANCE) / 2.0).max(0.0);
    let start = center - reach;
    start..(center + reach).max(start.next_up())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn block(x: f64, y: f64, width: f64, height: f64) -> Block {
        Block::new(x, y, width, height, Rgb::new(0, 0, 0))
    }

    #[test]
    fn blocks_within_the_tolerance_only_touch() {
        let fixed = block(0.3, 0.5, 0.2, 0.2);
        for (depth, overlaps) in [(-0.1, false), (0.0, false), (0.9e-9, false), (1.1e-9, true)] {
            assert_eq!(fixed.intersects(&block(0.5 - depth, 0.5, 0.2, 0.2)), overlaps);
            assert_eq!(fixed.intersects(&block(0.3, 0.3 + depth, 0.2, 0.2)), overlaps);
        }
    }

    #[test]
    fn a_block_that_touches_the_frame_is_inside() {
        for (beyond, sticks_out) in [(0.0, false), (0.9e-9, false), (1.1e-9, true)] {
            let (low, high) = (0.1 - beyond, 0.9 + beyond);
            for (x, y) in [(low, 0.5), (high, 0.5), (0.5, low), (0.5, high)] {
                assert_eq!(block(x, y, 0.2, 0.2).sticks_out(), sticks_out);
            }
        }
    }

    #[test]
    fn a_sliver_overlaps_the_block_around_it_but_not_the_one_beside_it() {
        let sliver = block(0.5, 0.5, 1e-12, 0.1);
        assert!(sliver.intersects(&block(0.5, 0.5, 0.2, 0.2)));
        assert!(!sliver.intersects(&block(0.4, 0.5, 0.2, 0.2)));
    }

    #[test]
    fn edges_and_corners_count_as_inside() {
        let block = block(0.7, 0.7, 0.2, 0.2);
        assert!(block.contains(0.8, 0.8) && block.contains(0.6, 0.7));
        assert!(!block.contains(0.800_001, 0.7));
    }
}

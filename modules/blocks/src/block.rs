//! One block: its colour, its kind, its edges, and whether it overlaps another.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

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

/// What a player may do with a block.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum BlockKind {
    /// It can be moved and turned.
    #[default]
    Free = 0,
    /// It stays where it is, as a part of the box. It never counts towards the height.
    Fixed = 1,
    /// It can be moved, but not turned.
    Unturnable = 2,
}

impl BlockKind {
    /// Every kind, in the order of the menus.
    pub const ALL: [Self; 3] = [Self::Free, Self::Fixed, Self::Unturnable];

    /// The word that marks it in a file. A free block needs none.
    pub(crate) fn word(self) -> Option<&'static str> {
        match self {
            Self::Free => None,
            Self::Fixed => Some("fixed"),
            Self::Unturnable => Some("unturnable"),
        }
    }

    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.word().unwrap_or("free").eq_ignore_ascii_case(word))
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
    kind: BlockKind,
}

impl Block {
    /// A free block centred on (`x`, `y`).
    ///
    /// The numbers should be finite and the sizes positive, as they are in every block that was
    /// read from a file. With any others nothing panics, but the answers mean nothing.
    pub const fn new(x: f64, y: f64, width: f64, height: f64, color: Rgb) -> Self {
        Self { x, y, width, height, color, kind: BlockKind::Free }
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

    /// What a player may do with it. The methods that move and turn a block do not check this.
    pub const fn kind(&self) -> BlockKind {
        self.kind
    }

    /// Whether it is of the kind that stays where it is.
    pub const fn is_fixed(&self) -> bool {
        matches!(self.kind, BlockKind::Fixed)
    }

    /// Whether a player may turn it.
    pub const fn can_turn(&self) -> bool {
        matches!(self.kind, BlockKind::Free)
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

    /// A copy of another kind.
    #[must_use]
    pub const fn with_kind(self, kind: BlockKind) -> Self {
        Self { kind, ..self }
    }

    /// A copy in another colour.
    #[must_use]
    pub const fn with_color(self, color: Rgb) -> Self {
        Self { color, ..self }
    }

    /// A copy of another size, with the same centre.
    #[must_use]
    pub const fn with_size(self, width: f64, height: f64) -> Self {
        Self { width, height, ..self }
    }

    /// Whether its kind lets a player bring it to the place and the shape of `other`.
    pub fn can_become(&self, other: &Self) -> bool {
        let is_in_place = is_near(self.x, other.x) && is_near(self.y, other.y);
        (self.has_size_of(other) || self.can_turn() && self.rotated().has_size_of(other))
            && (is_in_place || !self.is_fixed())
    }

    /// A copy with its own exact size, moved and turned to lie as `other` does, unless it is fixed.
    pub(crate) fn placed_as(self, other: &Self) -> Self {
        match self.has_size_of(other) {
            _ if self.is_fixed() => self,
            true => self.centered_at(other.x, other.y),
            false => self.rotated().centered_at(other.x, other.y),
        }
    }

    fn has_size_of(&self, other: &Self) -> bool {
        is_near(self.width, other.width) && is_near(self.height, other.height)
    }

    pub(crate) fn span_x(&self) -> Range<f64> {
        span(self.x, self.width)
    }

    pub(crate) fn span_y(&self) -> Range<f64> {
        span(self.y, self.height)
    }
}

fn is_near(a: f64, b: f64) -> bool {
    (a - b).abs() <= TOLERANCE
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

//! Rectangles: their sizes, their places in the strip, and whether they may be turned.

/// A rectangle's sides, in any unit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    /// Across the strip.
    pub width: f64,
    /// Along it.
    pub height: f64,
}

impl Size {
    /// The size turned by 90 degrees.
    pub fn turned(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// Width times height.
    pub fn area(self) -> f64 {
        self.width * self.height
    }

    /// This size with its lower left corner at (`left`, `bottom`).
    pub fn at(self, left: f64, bottom: f64) -> Placement {
        Placement { left, bottom, width: self.width, height: self.height }
    }
}

/// Where a piece lies, and its size as it lies there. The strip's lower left corner is (0, 0).
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// The x of its left edge.
    pub left: f64,
    /// The y of its lower edge.
    pub bottom: f64,
    /// The height that was given, if the piece is turned.
    pub width: f64,
    /// The width that was given, if the piece is turned.
    pub height: f64,
}

impl Placement {
    /// The x of its right edge.
    pub fn right(&self) -> f64 {
        self.left + self.width
    }

    /// The y of its upper edge.
    pub fn top(&self) -> f64 {
        self.bottom + self.height
    }

    /// Its size as it lies.
    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    /// The x and y of its centre.
    pub fn centre(&self) -> (f64, f64) {
        (self.left + self.width / 2.0, self.bottom + self.height / 2.0)
    }

    /// Mirrored top to bottom in a bin of this height.
    pub(crate) fn upside_down(&self, height: f64) -> Self {
        Self { bottom: height - self.top(), ..*self }
    }

    /// How much of the stretch from `left` to `right` it spans. Negative if the two are apart.
    #[inline]
    pub(crate) fn width_within(&self, left: f64, right: f64) -> f64 {
        lesser(right, self.right()) - greater(left, self.left)
    }

    /// The size of its overlap with another. A side is negative where the two are apart.
    #[inline]
    pub(crate) fn overlap(&self, other: &Self) -> Size {
        let height = lesser(self.top(), other.top()) - greater(self.bottom, other.bottom);
        Size { width: self.width_within(other.left, other.right()), height }
    }

    /// With x and y swapped.
    pub(crate) fn transposed(&self) -> Self {
        self.size().turned().at(self.bottom, self.left)
    }
}

/// Whether a piece may be turned by 90 degrees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rotation {
    /// It may be turned.
    Allowed,
    /// It keeps the width and height that it was given.
    Forbidden,
}

impl Rotation {
    /// The poses of a piece: its size as given, and turned if that is allowed and differs.
    pub(crate) fn poses(self, size: Size) -> impl Iterator<Item = Size> {
        let turns = self == Self::Allowed && size.width != size.height;
        std::iter::once(size).chain(turns.then(|| size.turned()))
    }
}

/// The minimum in one instruction, where `f64::min` spends several on NaN.
#[inline]
pub fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
pub fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

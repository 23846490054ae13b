//! Rectangles, with a place and without.

/// A rectangle's sides, in any unit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    /// Across the strip.
    pub width: f64,
    /// Along it.
    pub height: f64,
}

impl Size {
    /// By 90 degrees.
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

    /// As it lies.
    pub fn size(&self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub fn centre(&self) -> (f64, f64) {
        (self.left + self.width / 2.0, self.bottom + self.height / 2.0)
    }

    /// Mirrored top to bottom in a bin of this height.
    pub(super) fn upside_down(&self, height: f64) -> Self {
        Self { bottom: height - self.top(), ..*self }
    }

    /// With x and y swapped.
    pub(super) fn transposed(&self) -> Self {
        self.size().turned().at(self.bottom, self.left)
    }
}

/// Whether a piece may be turned by 90 degrees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rotation {
    Allowed,
    Forbidden,
}

impl Rotation {
    /// The distinct ways up of a piece.
    pub(super) fn poses(self, size: Size) -> impl Iterator<Item = Size> {
        let turns = self == Self::Allowed && size.width != size.height;
        std::iter::once(size).chain(turns.then(|| size.turned()))
    }
}

/// One instruction, where `f64::min` spends several on NaN.
#[inline]
pub fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline]
pub fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

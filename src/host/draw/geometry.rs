//! Points and rectangles in interface pixels with y down, and a unit square with y up.

use std::ops::{Add, Mul, Sub};

/// A position, or an offset.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[allow(missing_docs, reason = "the fields are what they say")]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The point `x` from the left and `y` from the top.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Moved right by `x` and down by `y`.
    pub fn offset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    /// How far it is to `other`.
    pub fn distance(self, other: Self) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The point `share` of the way to `other`.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.offset(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.offset(-other.x, -other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A width and a height.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[allow(missing_docs, reason = "the fields are what they say")]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    /// The size `width` by `height`.
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height }
    }
}

/// A rectangle, by its upper left corner and its size.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[allow(missing_docs, reason = "the fields are what they say")]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// With its upper left corner at (`x`, `y`).
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// With its centre at `center`.
    pub fn around(center: Point, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The x of the right edge.
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    /// The y of the lower edge.
    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The middle.
    pub fn center(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of the width and height: `at(1.0, 0.0)` is the upper right.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.x + self.width * across, self.y + self.height * down)
    }

    /// Clockwise from the upper left.
    pub fn corners(self) -> [Point; 4] {
        [self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, 1.0), self.at(0.0, 1.0)]
    }

    /// The upper and left edges count, and the other two do not.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Moved right by `x` and down by `y`.
    pub fn offset(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// Where the two overlap. Its width or height is negative if they lie apart.
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// Smaller by `margin` on every side, or larger when it is negative.
    pub fn inset(self, margin: f32) -> Self {
        self.inset_by(margin, margin)
    }

    /// Smaller by `sides` at the left and right, and by `ends` at the top and bottom.
    pub fn inset_by(self, sides: f32, ends: f32) -> Self {
        self.centered((self.width - 2.0 * sides).max(0.0), (self.height - 2.0 * ends).max(0.0))
    }

    /// A rectangle of this size with the same centre.
    pub fn centered(self, width: f32, height: f32) -> Self {
        Self::around(self.center(), width, height)
    }

    /// The largest square that fits, centred.
    pub fn square(self) -> Self {
        let side = self.width.min(self.height);
        self.centered(side, side)
    }

    /// Removes a strip from the top and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { height: height.min(self.height), ..*self };
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    /// Removes a strip from the bottom and returns it.
    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    /// Removes a strip from the left and returns it.
    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { width: width.min(self.width), ..*self };
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    /// Removes a strip from the right and returns it.
    pub fn cut_right(&mut self, width: f32) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    /// `count` equal columns, `gap` apart.
    pub fn columns(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.width + gap) / count as f32;
        (0..count).map(move |n| Self { x: self.x + step * n as f32, width: step - gap, ..self })
    }

    /// `count` equal rows, `gap` apart.
    pub fn rows(self, count: usize, gap: f32) -> impl Iterator<Item = Self> {
        let step = (self.height + gap) / count as f32;
        (0..count).map(move |n| Self { y: self.y + step * n as f32, height: step - gap, ..self })
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::new(0.0, 0.0, size.width, size.height)
    }
}

/// Maps the unit square onto a square of the canvas, with (0, 0) at its lower left.
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::draw::{Point, Rect, World};
///
/// let world = World::within(Rect::new(0.0, 0.0, 200.0, 200.0));
/// assert_eq!(world.point(0.0, 1.0), Point::new(0.0, 0.0));
/// assert_eq!(world.rect(0.25, 0.25, 0.5, 0.5), Rect::new(0.0, 100.0, 100.0, 100.0));
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct World {
    square: Rect,
}

impl World {
    /// Uses the largest square that fits in `area`.
    pub fn within(area: Rect) -> Self {
        Self { square: area.square() }
    }

    /// Where the unit square is on the canvas.
    pub fn square(self) -> Rect {
        self.square
    }

    /// The number of interface pixels in one world unit.
    pub fn unit(self) -> f64 {
        f64::from(self.square.width)
    }

    /// Where a point of the world is on the canvas.
    pub fn point(self, x: f64, y: f64) -> Point {
        // Anything further is far off the canvas, and would lose too much precision as an f32.
        const REACH: f64 = 100.0;
        self.square.at(x.clamp(-REACH, REACH) as f32, 1.0 - y.clamp(-REACH, REACH) as f32)
    }

    /// The rectangle with this centre and size.
    pub fn rect(self, x: f64, y: f64, width: f64, height: f64) -> Rect {
        let from = self.point(x - width / 2.0, y + height / 2.0);
        let to = self.point(x + width / 2.0, y - height / 2.0);
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    /// The world coordinates of a point on the canvas.
    pub fn locate(self, point: Point) -> (f64, f64) {
        let (x, y) = (point.x - self.square.x, self.square.bottom() - point.y);
        (f64::from(x) / self.unit(), f64::from(y) / self.unit())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn y_points_up_from_the_lower_left() {
        let world = World::within(Rect::new(0.0, 0.0, 300.0, 100.0));
        assert_eq!(world.point(0.0, 0.0), Point::new(100.0, 100.0));
        assert_eq!(world.rect(0.25, 0.75, 0.5, 0.5), Rect::new(100.0, 0.0, 50.0, 50.0));
        assert_eq!(world.locate(Point::new(125.0, 25.0)), (0.25, 0.75));
    }
}

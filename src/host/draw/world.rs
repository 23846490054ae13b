//! World coordinates, as in StdDraw: a unit square with y up.

use super::{Point, Rect};

/// Lays the unit square over a square of the canvas, with (0, 0) at its lower left.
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

    /// Interface pixels to one world unit.
    pub fn unit(self) -> f64 {
        f64::from(self.square.width)
    }

    /// Where a point of the world is on the canvas.
    pub fn point(self, x: f64, y: f64) -> Point {
        // Anything further is far off the canvas, and would swamp the precision of an f32.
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

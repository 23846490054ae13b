//! The corners of a region, and the room that each has for a piece.

use super::super::geometry::{Placement, Size, greater, lesser};
use super::region::{Region, Slab};

/// A point where two walls meet.
#[derive(Debug, Clone, Copy)]
pub struct Corner {
    point: [f64; 2],
    /// Along each axis, whether the room lies towards greater coordinates.
    opens_up: [bool; 2],
    /// The side of the largest square that it has room for.
    pub square: f64,
    /// The least of these is filled first.
    roominess: f64,
}

impl Corner {
    /// Makes `corners` those of a region, the most cramped first.
    pub fn list(region: &Region, profile: &mut Profile, corners: &mut Vec<Self>) {
        corners.clear();
        let [slabs, _] = region.slabs();
        for slab in slabs {
            let mut is_open = [[false; 2]; 2];
            for other in slabs {
                let touches = [other.high == slab.low, other.low == slab.high];
                let at_from = (other.from <= slab.from) & (slab.from < other.to);
                let at_to = (other.from < slab.to) & (slab.to <= other.to);
                for (is_open, touches) in is_open.iter_mut().zip(touches) {
                    is_open[0] |= touches & at_from;
                    is_open[1] |= touches & at_to;
                }
            }
            for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                if !is_open[y][x] {
                    let point = [[slab.from, slab.to][x], [slab.low, slab.high][y]];
                    corners.push(Self::measured(point, [x == 0, y == 0], region, profile));
                }
            }
        }
        corners.sort_by(|a, b| a.roominess.total_cmp(&b.roominess));
    }

    fn measured(
        point: [f64; 2],
        opens_up: [bool; 2],
        region: &Region,
        profile: &mut Profile,
    ) -> Self {
        let corner = Self { point, opens_up, square: 0.0, roominess: 0.0 };
        profile.load(region, &corner, 0);
        let (mut square, mut height) = (0.0, 0.0);
        for tread in &profile.treads {
            (square, height) = (greater(square, lesser(tread.reach, tread.high)), tread.high);
        }
        let roominess = square + 0.1 * lesser(profile.gap(), height) + 0.001 * profile.wall;
        Self { square, roominess, ..corner }
    }

    pub fn seat(&self, size: Size) -> Placement {
        let start = |axis: usize, length: f64| {
            if self.opens_up[axis] { self.point[axis] } else { self.point[axis] - length }
        };
        size.at(start(0, size.width), start(1, size.height))
    }

    /// The least that can be given up as waste to be rid of the corner.
    pub fn smaller_slab(&self, region: &Region) -> Slab {
        let [across, up] = [0, 1].map(|axis| {
            *self.slab_at(region, axis, self.point[1 - axis]).expect("a corner has its slabs")
        });
        if up.area() < across.area() { up.transposed() } else { across }
    }

    /// The slab along an axis that starts at `level`, on the way out from the corner.
    #[inline]
    fn slab_at<'a>(&self, region: &'a Region, axis: usize, level: f64) -> Option<&'a Slab> {
        let (x, rightwards) = (self.point[axis], self.opens_up[axis]);
        region.slabs()[axis].iter().find(|slab| {
            let start = if self.opens_up[1 - axis] { slab.low } else { slab.high };
            let end = if rightwards { slab.to } else { slab.from };
            (start == level) & (slab.from <= x) & (x <= slab.to) & (x != end)
        })
    }
}

/// How far a piece in a corner can reach along one axis, which is less the thicker it is.
#[derive(Debug, Default)]
pub struct Profile {
    treads: Vec<Tread>,
    /// The length of the corner's own wall.
    pub wall: f64,
}

/// The reach of the pieces whose thickness is between `low` and `high`.
#[derive(Debug, Clone, Copy)]
pub struct Tread {
    pub reach: f64,
    pub low: f64,
    high: f64,
    /// Where the wall that ends the reach ends itself.
    pub far_wall: f64,
}

impl Profile {
    pub fn load(&mut self, region: &Region, corner: &Corner, axis: usize) {
        let (x, y) = (corner.point[axis], corner.point[1 - axis]);
        self.treads.clear();
        self.wall = 0.0;
        let mut level = y;
        while let Some(slab) = corner.slab_at(region, axis, level) {
            let low = (level - y).abs();
            level = if corner.opens_up[1 - axis] { slab.high } else { slab.low };
            let high = (level - y).abs();
            let (near, reach) = match corner.opens_up[axis] {
                true => (slab.from, slab.to - x),
                false => (slab.to, x - slab.from),
            };
            if near == x && self.wall == low {
                self.wall = high;
            }
            match self.treads.last_mut() {
                Some(last) if reach >= last.reach => {
                    if reach == last.reach && last.far_wall == low {
                        last.far_wall = high;
                    }
                    last.high = high;
                }
                _ => self.treads.push(Tread { reach, low, high, far_wall: high }),
            }
        }
    }

    /// The reach at the corner itself.
    pub fn gap(&self) -> f64 {
        self.treads[0].reach
    }

    #[inline]
    pub fn tread(&self, thickness: f64) -> Option<&Tread> {
        self.treads.iter().find(|tread| tread.high >= thickness)
    }
}

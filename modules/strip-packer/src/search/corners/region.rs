//! The free room of a partial packing, of any shape, and the corners in which a piece can be put.

use crate::geometry::{Placement, Size, greater, lesser};

/// A rectangle that spans a gap from one wall to the other. It is as thick as it can be while
/// both walls stay where they are.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Slab {
    pub from: f64,
    pub to: f64,
    pub low: f64,
    pub high: f64,
}

impl Slab {
    pub fn gap(&self) -> f64 {
        self.to - self.from
    }

    pub fn thickness(&self) -> f64 {
        self.high - self.low
    }

    pub fn area(&self) -> f64 {
        self.gap() * self.thickness()
    }

    pub fn transposed(self) -> Self {
        Self { from: self.low, to: self.high, low: self.from, high: self.to }
    }
}

impl From<&Placement> for Slab {
    fn from(place: &Placement) -> Self {
        Self { from: place.left, to: place.right(), low: place.bottom, high: place.top() }
    }
}

/// Holds the room twice: as slabs that span it from left to right, and as slabs that span it from
/// bottom to top. So every length that the pieces will have to match is the gap of some slab.
///
/// Edges that are within the slack of each other are made equal, and then compared exactly.
#[derive(Debug)]
pub struct Region {
    /// The slabs across, and the slabs up with x and y swapped.
    pub slabs: [Vec<Slab>; 2],
    /// A buffer, kept to save allocations.
    parts: Vec<Slab>,
    slack: f64,
}

impl Region {
    pub fn new(width: f64, height: f64, slack: f64) -> Self {
        let whole = Slab { from: 0.0, to: width, low: 0.0, high: height };
        Self { slabs: [vec![whole], vec![whole.transposed()]], parts: Vec::new(), slack }
    }

    pub fn load(&mut self, across: &[Slab], up: &[Slab]) {
        across.clone_into(&mut self.slabs[0]);
        up.clone_into(&mut self.slabs[1]);
    }

    pub fn slab_count(&self) -> usize {
        self.slabs[0].len() + self.slabs[1].len()
    }

    pub fn area(&self) -> f64 {
        self.slabs[0].iter().map(Slab::area).sum()
    }

    pub fn remove(&mut self, rectangle: Slab) {
        let [from, to] = self.snapped(1, [rectangle.from, rectangle.to]);
        let [low, high] = self.snapped(0, [rectangle.low, rectangle.high]);
        if from < to && low < high {
            let rectangle = Slab { from, to, low, high };
            self.cut(0, rectangle);
            self.cut(1, rectangle.transposed());
        }
    }

    /// Removes every gap that is too short for a side of this length.
    pub fn trim(&mut self, least: f64) {
        let least = least - self.slack;
        let is_short = |slab: &Slab| slab.gap() < least;
        while let Some((axis, index)) =
            (0..2).find_map(|axis| Some((axis, self.slabs[axis].iter().position(is_short)?)))
        {
            let slab = self.slabs[axis].swap_remove(index);
            self.cut(1 - axis, slab.transposed());
        }
    }

    fn snapped(&self, axis: usize, mut levels: [f64; 2]) -> [f64; 2] {
        let given = levels;
        for edge in self.slabs[axis].iter().flat_map(|slab| [slab.low, slab.high]) {
            for (level, given) in levels.iter_mut().zip(given) {
                *level = if (edge - given).abs() <= self.slack { edge } else { *level };
            }
        }
        levels
    }

    fn cut(&mut self, axis: usize, hole: Slab) {
        let slabs = &mut self.slabs[axis];
        for index in (0..slabs.len()).rev() {
            let slab = slabs[index];
            let (low, high) = (greater(slab.low, hole.low), lesser(slab.high, hole.high));
            if (low >= high) | (slab.from >= hole.to) | (hole.from >= slab.to) {
                continue;
            }
            slabs.swap_remove(index);
            if slab.low < low {
                slabs.push(Slab { high: low, ..slab });
            }
            if high < slab.high {
                slabs.push(Slab { low: high, ..slab });
            }
            if slab.from < hole.from {
                self.parts.push(Slab { from: slab.from, to: hole.from, low, high });
            }
            if hole.to < slab.to {
                self.parts.push(Slab { from: hole.to, to: slab.to, low, high });
            }
        }
        // What is left beside the hole may line up with a slab above or below it.
        for mut part in self.parts.drain(..) {
            for index in (0..slabs.len()).rev() {
                let slab = slabs[index];
                let touches = (slab.low == part.high) | (slab.high == part.low);
                if touches & (slab.from == part.from) & (slab.to == part.to) {
                    part.low = lesser(part.low, slab.low);
                    part.high = greater(part.high, slab.high);
                    slabs.swap_remove(index);
                }
            }
            slabs.push(part);
        }
    }
}

/// A point where two walls meet.
#[derive(Debug, Clone, Copy)]
pub struct Corner {
    point: [f64; 2],
    /// Along each axis, whether the room lies towards greater coordinates.
    opens_up: [bool; 2],
    /// The side of the largest square that it has room for.
    pub square: f64,
    /// The corner with the least of this is filled first.
    roominess: f64,
}

impl Corner {
    /// Fills `corners` with the corners of a region, the one with the least room first.
    pub fn list(region: &Region, reach: &mut Reach, corners: &mut Vec<Self>) {
        corners.clear();
        let slabs = &region.slabs[0];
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
                    corners.push(Self::new(point, [x == 0, y == 0], region, reach));
                }
            }
        }
        corners.sort_by(|a, b| a.roominess.total_cmp(&b.roominess));
    }

    fn new(point: [f64; 2], opens_up: [bool; 2], region: &Region, reach: &mut Reach) -> Self {
        let corner = Self { point, opens_up, square: 0.0, roominess: 0.0 };
        reach.load(region, &corner, 0);
        let (mut square, mut height) = (0.0, 0.0);
        for step in &reach.steps {
            (square, height) = (greater(square, lesser(step.length, step.high)), step.high);
        }
        let roominess = square + 0.1 * lesser(reach.gap(), height) + 0.001 * reach.wall;
        Self { square, roominess, ..corner }
    }

    pub fn place_for(&self, size: Size) -> Placement {
        let start = |axis: usize, length: f64| {
            if self.opens_up[axis] { self.point[axis] } else { self.point[axis] - length }
        };
        size.at(start(0, size.width), start(1, size.height))
    }

    /// The smallest slab that can be given up as waste to remove the corner.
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
        region.slabs[axis].iter().find(|slab| {
            let start = if self.opens_up[1 - axis] { slab.low } else { slab.high };
            let end = if rightwards { slab.to } else { slab.from };
            (start == level) & (slab.from <= x) & (x <= slab.to) & (x != end)
        })
    }
}

/// How far a piece in a corner can reach along one axis. The thicker the piece, the less it is.
#[derive(Debug, Default)]
pub struct Reach {
    steps: Vec<ReachStep>,
    /// The length of the corner's own wall.
    pub wall: f64,
}

/// The reach of the pieces whose thickness is between `low` and `high`.
#[derive(Debug, Clone, Copy)]
pub struct ReachStep {
    pub length: f64,
    pub low: f64,
    high: f64,
    /// The thickness at which the opposite wall ends.
    pub far_wall: f64,
}

impl Reach {
    pub fn load(&mut self, region: &Region, corner: &Corner, axis: usize) {
        let (x, y) = (corner.point[axis], corner.point[1 - axis]);
        self.steps.clear();
        self.wall = 0.0;
        let mut level = y;
        while let Some(slab) = corner.slab_at(region, axis, level) {
            let low = (level - y).abs();
            level = if corner.opens_up[1 - axis] { slab.high } else { slab.low };
            let high = (level - y).abs();
            let (near, length) = match corner.opens_up[axis] {
                true => (slab.from, slab.to - x),
                false => (slab.to, x - slab.from),
            };
            if near == x && self.wall == low {
                self.wall = high;
            }
            match self.steps.last_mut() {
                Some(last) if length >= last.length => {
                    if length == last.length && last.far_wall == low {
                        last.far_wall = high;
                    }
                    last.high = high;
                }
                _ => self.steps.push(ReachStep { length, low, high, far_wall: high }),
            }
        }
    }

    /// The reach at the corner itself.
    pub fn gap(&self) -> f64 {
        self.steps[0].length
    }

    #[inline]
    pub fn step(&self, thickness: f64) -> Option<&ReachStep> {
        self.steps.iter().find(|step| step.high >= thickness)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gaps(region: &Region) -> [Vec<f64>; 2] {
        region.slabs.each_ref().map(|slabs| {
            let mut gaps: Vec<f64> = slabs.iter().map(Slab::gap).collect();
            gaps.sort_by(f64::total_cmp);
            gaps
        })
    }

    #[test]
    fn an_obstacle_leaves_a_gap_on_each_side_until_one_is_too_short() {
        let mut region = Region::new(20.0, 10.0, 1e-9);
        region.remove(Slab { from: 1.0, to: 5.0, low: 3.0, high: 6.0 });
        assert_eq!(gaps(&region), [[1.0, 15.0, 20.0, 20.0], [3.0, 4.0, 10.0, 10.0]]);
        region.trim(2.0);
        assert_eq!(gaps(&region), [[15.0, 20.0, 20.0], [3.0, 4.0, 10.0]]);
        assert_eq!(region.area(), 185.0);
    }

    #[test]
    fn pieces_that_are_level_within_the_slack_leave_one_slab() {
        let mut region = Region::new(1.0, 1.0, 1e-9);
        region.remove(Slab { from: 0.0, to: 0.3, low: 0.0, high: 0.5 });
        region.remove(Slab { from: 0.1 + 0.2, to: 1.0, low: 0.0, high: 0.5 + 1e-10 });
        assert_eq!(gaps(&region), [[1.0], [0.5]]);
    }
}

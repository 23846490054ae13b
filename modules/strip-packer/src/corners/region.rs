//! The free room of a partial packing, of any shape.

use super::super::geometry::{Placement, greater, lesser};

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
    slabs: [Vec<Slab>; 2],
    /// Kept for its memory.
    parts: Vec<Slab>,
    slack: f64,
}

impl Region {
    pub fn new(width: f64, height: f64, slack: f64) -> Self {
        let whole = Slab { from: 0.0, to: width, low: 0.0, high: height };
        Self { slabs: [vec![whole], vec![whole.transposed()]], parts: Vec::new(), slack }
    }

    /// Across, and then up, with x and y swapped.
    pub fn slabs(&self) -> [&[Slab]; 2] {
        [&self.slabs[0], &self.slabs[1]]
    }

    pub fn load(&mut self, slabs: [&[Slab]; 2]) {
        for (own, slabs) in self.slabs.iter_mut().zip(slabs) {
            own.clear();
            own.extend_from_slice(slabs);
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn gaps(region: &Region) -> [Vec<f64>; 2] {
        region.slabs().map(|slabs| {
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

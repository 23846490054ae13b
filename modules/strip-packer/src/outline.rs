//! The top of a whole packing, which takes O(log n) to change however many ledges it has.

use std::collections::{BTreeMap, BTreeSet};

/// Floats that are not negative sort as their bits do.
pub type Key = u64;

pub struct Gap {
    pub left: f64,
    pub right: f64,
    pub floor: f64,
    pub left_wall: f64,
    pub right_wall: f64,
}

/// The top of what is packed: level stretches, each unlike its neighbours in height.
pub struct Outline {
    width: f64,
    height_from: BTreeMap<Key, f64>,
    by_height: BTreeSet<(Key, Key)>,
}

impl Outline {
    pub fn new(width: f64) -> Self {
        let mut outline = Self { width, height_from: BTreeMap::new(), by_height: BTreeSet::new() };
        outline.insert(0.0, 0.0);
        outline
    }

    /// The greatest height between two points.
    pub fn highest(&self, left: f64, right: f64) -> f64 {
        let Some((left, right)) = self.clip(left, right) else { return 0.0 };
        let at_left = self.height_from.range(..=left.to_bits()).next_back();
        let between = self.height_from.range(left.to_bits()..right.to_bits());
        between.chain(at_left).map(|(_, &height)| height).fold(0.0, f64::max)
    }

    pub fn lowest_gap(&self) -> Gap {
        let &(floor, left) = self.by_height.first().expect("the outline spans the strip");
        let before = self.height_from.range(..left).next_back();
        let after = self.height_from.range(left + 1..).next();
        Gap {
            left: f64::from_bits(left),
            right: after.map_or(self.width, |(&start, _)| f64::from_bits(start)),
            floor: f64::from_bits(floor),
            left_wall: before.map_or(f64::INFINITY, |(_, &height)| height),
            right_wall: after.map_or(f64::INFINITY, |(_, &height)| height),
        }
    }

    pub fn raise(&mut self, left: f64, right: f64, height: f64) {
        let Some((left, right)) = self.clip(left, right) else { return };
        let (start, end) = (left.to_bits(), right.to_bits());
        let before = self.height_from.range(..start).next_back().map(|(_, &height)| height);
        let after = self.height_from.range(..=end).next_back().map(|(_, &height)| height);
        while let Some((&covered, &old)) = self.height_from.range(start..=end).next() {
            self.height_from.remove(&covered);
            self.by_height.remove(&(old.to_bits(), covered));
        }
        if before != Some(height) {
            self.insert(left, height);
        }
        if let Some(after) = after.filter(|&after| after != height && right < self.width) {
            self.insert(right, after);
        }
    }

    fn clip(&self, left: f64, right: f64) -> Option<(f64, f64)> {
        // Not `max`, which may keep a negative zero.
        let (left, right) = (if left > 0.0 { left } else { 0.0 }, right.min(self.width));
        (left < right).then_some((left, right))
    }

    fn insert(&mut self, left: f64, height: f64) {
        self.height_from.insert(left.to_bits(), height);
        self.by_height.insert((height.to_bits(), left.to_bits()));
    }
}

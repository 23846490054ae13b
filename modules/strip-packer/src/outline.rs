//! The top outline of a packing, and sliding pieces down onto it.

use std::collections::{BTreeMap, BTreeSet};

use crate::Placement;

/// The bits of a float. Floats that are not negative sort as their bits do.
type Key = u64;

pub struct Gap {
    pub left: f64,
    pub right: f64,
    pub floor: f64,
    /// The heights to its left and to its right.
    pub walls: [f64; 2],
}

/// The top of a packing, as a height for each x. A change takes O(log n) time.
pub struct Outline {
    width: f64,
    height_from: BTreeMap<Key, f64>,
    by_height: BTreeSet<(Key, Key)>,
}

impl Outline {
    /// A flat outline at height 0.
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

    pub(crate) fn lowest_gap(&self) -> Gap {
        let &(floor, left) = self.by_height.first().expect("the outline spans the strip");
        let before = self.height_from.range(..left).next_back();
        let after = self.height_from.range(left + 1..).next();
        Gap {
            left: f64::from_bits(left),
            right: after.map_or(self.width, |(&start, _)| f64::from_bits(start)),
            floor: f64::from_bits(floor),
            walls: [before, after].map(|side| side.map_or(f64::INFINITY, |(_, &height)| height)),
        }
    }

    /// Sets the height between two points.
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

/// Closes the gaps that a search leaves, by sliding the loose pieces down, left and down again.
pub fn settle(loose: &mut [Placement], fixed: &[Placement], slack: f64) {
    let transpose = |places: &mut [Placement]| places.iter_mut().for_each(|p| *p = p.transposed());
    let mut fixed_sideways = fixed.to_vec();
    transpose(&mut fixed_sideways);

    drop_down(loose, fixed, slack);
    transpose(loose);
    drop_down(loose, &fixed_sideways, slack);
    transpose(loose);
    drop_down(loose, fixed, slack);
}

fn drop_down(loose: &mut [Placement], fixed: &[Placement], slack: f64) {
    let bottoms = loose.iter().chain(fixed).map(|place| place.bottom);
    let mut order: Vec<(f64, usize)> = bottoms.zip(0..).collect();
    order.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut outline = Outline::new(f64::INFINITY);
    for (bottom, index) in order {
        let mut place = loose.get(index).copied().unwrap_or_else(|| fixed[index - loose.len()]);
        // Neighbours that the searches count as flush may overlap by the slack.
        let (left, right) = (place.left + slack, place.right() - slack);
        let floor = outline.highest(left, right);
        if let Some(loose) = loose.get_mut(index) {
            place.bottom = floor.min(bottom.max(0.0));
            *loose = place;
        }
        outline.raise(left, right, place.top().max(floor));
    }
}

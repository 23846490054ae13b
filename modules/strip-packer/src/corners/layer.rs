//! Partial packings, kept with only what matters to their future.

use super::super::geometry::Placement;
use super::region::{Region, Slab};
use super::stock::{Pose, Stock};

/// A partial packing, but for its region.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub stock: Stock,
    /// The area of the pieces in stock, and how much more than that is free.
    pub area: f64,
    pub spare: f64,
    /// The placed pieces' areas times their centres, which stands for where they lie.
    pub moments: [f64; 2],
    pub cost: f32,
}

impl Node {
    /// With one more piece placed. Its spare area and its cost are yet to be found.
    #[inline]
    pub fn with(&self, pose: &Pose, place: &Placement) -> Self {
        let (area, (x, y)) = (pose.size.area(), place.centre());
        let moments = [self.moments[0] + area * x, self.moments[1] + area * y];
        Self { stock: self.stock.without(pose), area: self.area - area, moments, ..*self }
    }

    /// Equal for nodes with the same stock whose moments share a cell, of which one is enough.
    /// The cell is in cubic units.
    #[inline]
    pub fn signature(&self, cell: f64, unit: f64) -> u64 {
        let per_cell = 1.0 / (cell * unit * unit * unit);
        self.moments.iter().fold(self.stock.signature(), |hash, moment| {
            (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23))
                ^ (moment * per_cell) as i32 as u64
        })
    }
}

/// The nodes that have the same number of pieces placed. First come those that were kept, best
/// first, and then variants of them that have given up some room.
#[derive(Default)]
pub struct Layer {
    entries: Vec<Entry>,
    /// Their regions, end to end.
    slabs: Vec<Slab>,
}

struct Entry {
    node: Node,
    origin: usize,
    /// Where its two lists of slabs start and end.
    bounds: [usize; 3],
}

impl Layer {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.slabs.clear();
    }

    pub fn push(&mut self, node: Node, region: &Region) {
        let (start, [across, up]) = (self.slabs.len(), region.slabs());
        self.slabs.extend(across.iter().chain(up));
        let bounds = [start, start + across.len(), self.slabs.len()];
        self.entries.push(Entry { node, origin: self.len(), bounds });
    }

    pub fn push_variant(&mut self, of: usize, node: Node, region: &Region) {
        let index = self.len();
        self.push(node, region);
        self.entries[index].origin = self.origin(of);
    }

    /// The kept node that this one is, or is a variant of.
    pub fn origin(&self, index: usize) -> usize {
        self.entries[index].origin
    }

    pub fn node(&self, index: usize) -> &Node {
        &self.entries[index].node
    }

    pub fn load(&self, index: usize, region: &mut Region) -> Node {
        let Entry { node, bounds: [start, middle, end], .. } = self.entries[index];
        region.load([&self.slabs[start..middle], &self.slabs[middle..end]]);
        node
    }
}

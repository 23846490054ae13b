//! The pieces that are not yet placed, by shape.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A place among the stock's shapes, until they are next sorted.
pub type ShapeId = usize;

pub struct Stock {
    shapes: Vec<Shape>,
    /// For each length, the shapes with such a side and their other side.
    by_side: BTreeMap<u32, Vec<(ShapeId, u32)>>,
    count: usize,
}

struct Shape {
    /// The shorter and the longer.
    sides: [u32; 2],
    pieces: Vec<usize>,
    /// How many of the pieces, from the first, are in stock.
    left: usize,
}

impl Stock {
    pub fn of(sizes: &[[u32; 2]]) -> Self {
        let mut twins = BTreeMap::<_, Vec<usize>>::new();
        for (piece, &[width, height]) in sizes.iter().enumerate() {
            twins.entry([width.min(height), width.max(height)]).or_default().push(piece);
        }
        let shape = |(sides, pieces): (_, Vec<_>)| Shape { sides, left: pieces.len(), pieces };
        let shapes = twins.into_iter().map(shape).collect();
        let mut stock = Self { shapes, by_side: BTreeMap::new(), count: sizes.len() };
        stock.sort();
        stock
    }

    /// Puts first what is large or plentiful. Using those up leaves small pieces of many shapes,
    /// which are the easiest to fit.
    pub fn sort(&mut self) {
        self.shapes.retain(|shape| shape.left > 0);
        self.shapes.sort_by_key(|&Shape { sides: [short, long], left, .. }| {
            Reverse(u128::from(short + 2 * long).pow(5) * left as u128)
        });
        self.by_side.clear();
        for (id, &Shape { sides: [short, long], .. }) in self.shapes.iter().enumerate() {
            self.by_side.entry(short).or_default().push((id, long));
            if long != short {
                self.by_side.entry(long).or_default().push((id, short));
            }
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn pieces(&self) -> Vec<usize> {
        self.shapes.iter().flat_map(|shape| &shape.pieces[..shape.left]).copied().collect()
    }

    /// The first shape in stock from `first` on, and its sides.
    pub fn next_from(&self, first: ShapeId) -> Option<(ShapeId, [u32; 2])> {
        let mut shapes = self.shapes.iter().enumerate().skip(first);
        shapes.find(|(_, shape)| shape.left > 0).map(|(id, shape)| (id, shape.sides))
    }

    /// The shape at this place among those that have `side`, in stock or not, and its other side.
    pub fn with_side(&self, side: u32, place: usize) -> Option<(ShapeId, u32)> {
        self.by_side.get(&side)?.get(place).copied()
    }

    pub fn take(&mut self, id: ShapeId) -> Option<usize> {
        let shape = &mut self.shapes[id];
        shape.left = shape.left.checked_sub(1)?;
        self.count -= 1;
        Some(shape.pieces[shape.left])
    }

    /// Returns the piece of this shape that was taken last.
    pub fn put_back(&mut self, id: ShapeId) {
        self.shapes[id].left += 1;
        self.count += 1;
    }
}

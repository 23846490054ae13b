//! Fills bands along a rectangle's side, with no gaps. A band is a row of stacks. Each stack is a
//! few pieces of one width, and is as high as the band.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::grid::GridRect;
use crate::random::RandomStream;

/// How many bands in a row may fail before giving up.
const MAX_FAILURES: usize = 200;
/// How many pieces may be tried in one stack, and how many stacks given up in one band.
const STACK_TRIES: usize = 60;
const MAX_BACKTRACKS: usize = 200;
/// A stack of more pieces than this is not looked for.
const TALLEST_STACK: usize = 8;

/// Places pieces from `stock` until at most `remainder` are left or no band can be filled, and
/// returns the rectangle that is then left of `room`.
pub fn fill_bands(
    mut room: GridRect,
    stock: &mut Stock,
    remainder: usize,
    random: &mut RandomStream,
    places: &mut [GridRect],
) -> GridRect {
    let mut failures = 0;
    while stock.count > remainder
        && failures < MAX_FAILURES
        && let Some((_, [short, long])) = stock.next_from(0)
    {
        // Bands run along the shorter side, which keeps the rest near to a square.
        let is_upright = room.width > room.height;
        let mut rest = room.transposed_if(is_upright);
        let thickness = (short + random.below(2 * long)).min(rest.height / 2);
        let mut band = Band { stock, thickness, placed: Vec::new() };
        if !band.fill(rest.width) {
            failures += 1;
            continue;
        }
        for Placed { piece, place, .. } in band.placed {
            let place = GridRect { x: rest.x + place.x, y: rest.y + place.y, ..place };
            places[piece] = place.transposed_if(is_upright);
        }
        (rest.y, rest.height) = (rest.y + thickness, rest.height - thickness);
        stock.sort();
        (room, failures) = (rest.transposed_if(is_upright), 0);
    }
    room
}

struct Band<'a> {
    stock: &'a mut Stock,
    thickness: usize,
    placed: Vec<Placed>,
}

struct Placed {
    shape: ShapeId,
    piece: usize,
    place: GridRect,
}

/// A stack's lowest piece: twice its shape's id, plus one if it stands on its short side.
type Base = usize;

impl Band<'_> {
    /// Lays stacks side by side to exactly `length`, or else leaves the stock as it was.
    fn fill(&mut self, length: usize) -> bool {
        // Each stack's base, and how many pieces lay before it.
        let mut stacks: Vec<(Base, usize)> = Vec::new();
        let (mut first, mut backtracks) = (0, 0);
        while self.length() < length {
            let before = self.placed.len();
            if let Some(base) = self.add_stack(first, length) {
                stacks.push((base, before));
                first = base;
            } else if let Some((base, before)) = stacks.pop()
                && backtracks < MAX_BACKTRACKS
            {
                self.undo_to(before);
                (first, backtracks) = (base + 1, backtracks + 1);
            } else {
                self.undo_to(0);
                return false;
            }
        }
        true
    }

    fn length(&self) -> usize {
        self.placed.last().map_or(0, |Placed { place, .. }| place.x + place.width)
    }

    /// Adds a stack that ends within `length`, on the first base from `first` that can carry one.
    fn add_stack(&mut self, first: Base, length: usize) -> Option<Base> {
        let (x, mut base) = (self.length(), first);
        loop {
            let (shape, [short, long]) = self.stock.next_from(base / 2)?;
            base = base.max(2 * shape);
            let [width, height] = if base % 2 == 0 { [long, short] } else { [short, long] };
            let (place, mut tries) = (GridRect { x, y: 0, width, height }, STACK_TRIES);
            if x + width <= length && self.build_on(shape, place, 0, TALLEST_STACK, &mut tries) {
                return Some(base);
            }
            base += 1;
        }
    }

    /// Lays a piece, and above it at most `most - 1` more up to the band's top. Those come from
    /// the shapes of its width, from the `first` of them on.
    fn build_on(
        &mut self,
        shape: ShapeId,
        place: GridRect,
        first: usize,
        most: usize,
        tries: &mut usize,
    ) -> bool {
        let (top, before) = (place.y + place.height, self.placed.len());
        if top > self.thickness || most == 0 || *tries == 0 {
            return false;
        }
        let Some(piece) = self.stock.take(shape) else { return false };
        self.placed.push(Placed { shape, piece, place });
        *tries -= 1;
        let mut next = first;
        while top < self.thickness {
            let Some((shape, height)) = self.stock.with_side(place.width, next) else {
                self.undo_to(before);
                return false;
            };
            if self.build_on(shape, GridRect { y: top, height, ..place }, next, most - 1, tries) {
                break;
            }
            next += 1;
        }
        true
    }

    /// Returns all but the first `kept` pieces to the stock.
    fn undo_to(&mut self, kept: usize) {
        self.placed.drain(kept..).for_each(|placed| self.stock.put_back(placed.shape));
    }
}

/// An index into the stock's shapes. It is valid until they are next sorted.
type ShapeId = usize;

/// The pieces that are not yet placed, by shape.
pub struct Stock {
    shapes: Vec<Shape>,
    /// For each length, the shapes with such a side and their other side.
    by_side: BTreeMap<usize, Vec<(ShapeId, usize)>>,
    count: usize,
}

struct Shape {
    /// The shorter and the longer.
    sides: [usize; 2],
    pieces: Vec<usize>,
    /// How many of the pieces, from the first, are in stock.
    left: usize,
}

impl Stock {
    pub fn of(sizes: &[[usize; 2]]) -> Self {
        let mut by_shape = BTreeMap::<_, Vec<usize>>::new();
        for (piece, &[width, height]) in sizes.iter().enumerate() {
            by_shape.entry([width.min(height), width.max(height)]).or_default().push(piece);
        }
        let shape = |(sides, pieces): (_, Vec<_>)| Shape { sides, left: pieces.len(), pieces };
        let shapes = by_shape.into_iter().map(shape).collect();
        let mut stock = Self { shapes, by_side: BTreeMap::new(), count: sizes.len() };
        stock.sort();
        stock
    }

    /// Puts large or plentiful shapes first. Using those up leaves small pieces of many shapes,
    /// which are the easiest to fit.
    fn sort(&mut self) {
        self.shapes.retain(|shape| shape.left > 0);
        self.shapes.sort_by_key(|&Shape { sides: [short, long], left, .. }| {
            Reverse(((short + 2 * long) as u128).pow(5) * left as u128)
        });
        self.by_side.clear();
        for (id, &Shape { sides: [short, long], .. }) in self.shapes.iter().enumerate() {
            self.by_side.entry(short).or_default().push((id, long));
            if long != short {
                self.by_side.entry(long).or_default().push((id, short));
            }
        }
    }

    pub fn pieces(&self) -> Vec<usize> {
        self.shapes.iter().flat_map(|shape| &shape.pieces[..shape.left]).copied().collect()
    }

    /// The first shape in stock from `first` on, and its sides.
    fn next_from(&self, first: ShapeId) -> Option<(ShapeId, [usize; 2])> {
        let mut shapes = self.shapes.iter().enumerate().skip(first);
        shapes.find(|(_, shape)| shape.left > 0).map(|(id, shape)| (id, shape.sides))
    }

    /// The shape at this place among those that have `side`, in stock or not, and its other side.
    fn with_side(&self, side: usize, place: usize) -> Option<(ShapeId, usize)> {
        self.by_side.get(&side)?.get(place).copied()
    }

    fn take(&mut self, id: ShapeId) -> Option<usize> {
        let shape = &mut self.shapes[id];
        shape.left = shape.left.checked_sub(1)?;
        self.count -= 1;
        Some(shape.pieces[shape.left])
    }

    /// Returns the piece of this shape that was taken last.
    fn put_back(&mut self, id: ShapeId) {
        self.shapes[id].left += 1;
        self.count += 1;
    }
}

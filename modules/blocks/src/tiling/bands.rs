//! Fills bands along a rectangle's side. A band is a row of stacks, each as high as the band is
//! thick, and a stack is a few pieces of one width.

use super::stock::{ShapeId, Stock};
use crate::RandomStream;

/// How many bands in a row may fail before the peeling stops.
const MOST_FAILURES: usize = 200;
/// How many pieces may be tried in one stack, and how many stacks given up in one band.
const STACK_TRIES: usize = 60;
const BAND_RETREATS: usize = 200;
/// A stack of more pieces than this is not looked for.
const TALLEST_STACK: usize = 8;

/// A rectangle on the grid, from its lower left corner.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Cells {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Cells {
    fn transposed_if(self, is_transposed: bool) -> Self {
        let Self { x, y, width, height } = self;
        if is_transposed { Self { x: y, y: x, width: height, height: width } } else { self }
    }
}

/// Places pieces from `stock` until at most `remainder` are left or no band can be filled, and
/// returns the rectangle that is then left of `room`.
pub fn peel(
    mut room: Cells,
    stock: &mut Stock,
    remainder: usize,
    chance: &mut RandomStream,
    places: &mut [Cells],
) -> Cells {
    let mut failures = 0;
    while stock.count() > remainder
        && failures < MOST_FAILURES
        && let Some((_, [short, long])) = stock.next_from(0)
    {
        // Bands run along the shorter side, which keeps the rest near to a square.
        let is_upright = room.width > room.height;
        let mut rest = room.transposed_if(is_upright);
        let thickness = (short + chance.below(2 * long as usize) as u32).min(rest.height / 2);
        let mut band = Band { stock, thickness, laid: Vec::new() };
        if !band.fill(rest.width) {
            failures += 1;
            continue;
        }
        for Laid { piece, place, .. } in band.laid {
            let place = Cells { x: rest.x + place.x, y: rest.y + place.y, ..place };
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
    thickness: u32,
    laid: Vec<Laid>,
}

struct Laid {
    shape: ShapeId,
    piece: usize,
    place: Cells,
}

/// A stack's lowest piece: twice its shape's id, plus one if it stands on its short side.
type Footing = usize;

impl Band<'_> {
    /// Lays stacks side by side to exactly `length`, or else leaves the stock as it was.
    fn fill(&mut self, length: u32) -> bool {
        // Each stack's footing, and how many pieces lay before it.
        let mut stacks: Vec<(Footing, usize)> = Vec::new();
        let (mut first, mut retreats) = (0, 0);
        while self.length() < length {
            let before = self.laid.len();
            if let Some(footing) = self.add_stack(first, length) {
                stacks.push((footing, before));
                first = footing;
            } else if let Some((footing, before)) = stacks.pop()
                && retreats < BAND_RETREATS
            {
                self.take_up(before);
                (first, retreats) = (footing + 1, retreats + 1);
            } else {
                self.take_up(0);
                return false;
            }
        }
        true
    }

    fn length(&self) -> u32 {
        self.laid.last().map_or(0, |Laid { place, .. }| place.x + place.width)
    }

    /// Adds a stack that ends within `length`, on the first footing from `first` that bears one.
    fn add_stack(&mut self, first: Footing, length: u32) -> Option<Footing> {
        let (x, mut footing) = (self.length(), first);
        loop {
            let (shape, [short, long]) = self.stock.next_from(footing / 2)?;
            footing = footing.max(2 * shape);
            let [width, height] = if footing % 2 == 0 { [long, short] } else { [short, long] };
            let (place, mut tries) = (Cells { x, y: 0, width, height }, STACK_TRIES);
            if x + width <= length && self.build_on(shape, place, 0, TALLEST_STACK, &mut tries) {
                return Some(footing);
            }
            footing += 1;
        }
    }

    /// Lays a piece, and above it at most `most - 1` more up to the band's top. Those come from
    /// the shapes of its width, from the `first` of them on.
    fn build_on(
        &mut self,
        shape: ShapeId,
        place: Cells,
        first: usize,
        most: usize,
        tries: &mut usize,
    ) -> bool {
        let (top, before) = (place.y + place.height, self.laid.len());
        if top > self.thickness || most == 0 || *tries == 0 {
            return false;
        }
        let Some(piece) = self.stock.take(shape) else { return false };
        self.laid.push(Laid { shape, piece, place });
        *tries -= 1;
        let mut next = first;
        while top < self.thickness {
            let Some((shape, height)) = self.stock.with_side(place.width, next) else {
                self.take_up(before);
                return false;
            };
            if self.build_on(shape, Cells { y: top, height, ..place }, next, most - 1, tries) {
                break;
            }
            next += 1;
        }
        true
    }

    /// Returns all but the first `kept` pieces to the stock.
    fn take_up(&mut self, kept: usize) {
        self.laid.drain(kept..).for_each(|laid| self.stock.put_back(laid.shape));
    }
}

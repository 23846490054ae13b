//! Cuts a rectangle as wide as the box into pieces, some of them in pinwheels.
//!
//! The cuts follow a grid. Whole numbers make the fit exact, and two sides are either equal or
//! differ by enough to see.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::{Count, Sizes};
use crate::{Block, RandomStream, Rgb};

/// The rectangle's height: enough to look like a puzzle, with room left to work above it.
const HEIGHTS: (f64, f64) = (0.1, 0.8);

/// Grid cells along the side of an average piece.
const CELLS_A_SIDE: f64 = 8.0;

/// About how many pieces are cut in all, over the attempts from which the best is kept.
const EFFORT: usize = 24_000;

/// A part of this many pieces or fewer is a patch. A flawless whole is rare by chance, so each
/// patch is the best of several attempts of its own.
const PATCH: usize = 10;
const PATCH_ATTEMPTS: usize = 24;

/// A rectangle in pieces.
pub struct PerfectFit {
    /// Cells across the box.
    grid: f64,
    dissection: Dissection,
}

/// How a perfect fit came apart.
pub struct Cutting {
    /// One fewer than the pieces, through the largest parts first.
    pub cuts: Vec<Cut>,
    /// For each piece, how many of the cuts it takes to free it.
    pub freed_after: Vec<usize>,
}

/// A straight stroke, between two points of the box.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cut {
    pub from: (f64, f64),
    pub to: (f64, f64),
}

pub fn cut(count: Count, sizes: Sizes, chance: &mut RandomStream) -> PerfectFit {
    let (count, min, max) = (count.get(), sizes.min().get(), sizes.max().get());
    // The area that a scatter level of these sizes would have.
    let mean = (min + max) / 2.0;
    let height = (count as f64 * mean * mean).clamp(HEIGHTS.0, HEIGHTS.1);
    let grid = (CELLS_A_SIDE / (height / count as f64).sqrt()).ceil();
    let whole = GridRect { x: 0, y: 0, width: grid as usize, height: (height * grid) as usize };

    let attempts = (EFFORT / count).max(1);
    let patch_attempts = attempts.min(PATCH_ATTEMPTS);
    let mut cutter = Cutter { chance, min: min * grid, max: max * grid, patch_attempts };
    let mut dissection = cutter.best_of(attempts / patch_attempts, CutScope::Whole, whole, count);
    dissection.pieces.sort_by_key(|piece| Reverse(piece.area()));
    PerfectFit { grid, dissection }
}

impl PerfectFit {
    /// The pieces where they were cut, largest first, so that none is hidden once they are strewn.
    pub fn blocks(&self, mut color: impl FnMut() -> Rgb) -> Vec<Block> {
        let grid = self.grid;
        let block = |&GridRect { x, y, width, height }| {
            let center = |start: usize, size: usize| (2 * start + size) as f64 / (2.0 * grid);
            let (x, y) = (center(x, width), center(y, height));
            Block::new(x, y, width as f64 / grid, height as f64 / grid, color())
        };
        self.dissection.pieces.iter().map(block).collect()
    }

    pub fn cutting(self) -> Cutting {
        let Dissection { pieces, mut partings } = self.dissection;
        partings.sort_by_key(|parting| Reverse(parting.area()));
        let in_box = |[x, y]: [usize; 2]| (x as f64 / self.grid, y as f64 / self.grid);
        let (mut cuts, mut freed) = (Vec::new(), HashMap::new());
        for parting in &partings {
            // A part is free once the stroke along it and the next have been made.
            let parts = parting.parts().iter().zip(cuts.len() + 2..);
            let cut = |[from, to]: [_; 2]| Cut { from: in_box(from), to: in_box(to) };
            cuts.extend(parting.strokes().map(cut));
            freed.extend(parts.map(|(part, after)| (part, after.min(cuts.len()))));
        }
        let freed_after = pieces.iter().map(|piece| freed.get(piece).copied().unwrap_or(0));
        Cutting { freed_after: freed_after.collect(), cuts }
    }
}

/// In grid cells, from its lower left corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct GridRect {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
}

impl GridRect {
    fn area(self) -> usize {
        self.width * self.height
    }

    /// The shorter and the longer side.
    fn sides(self) -> (usize, usize) {
        (self.width.min(self.height), self.width.max(self.height))
    }

    fn transposed(self) -> Self {
        Self { x: self.y, y: self.x, width: self.height, height: self.width }
    }

    /// The part between two distances from the left and two from the bottom.
    fn part(self, [left, right]: [usize; 2], [bottom, top]: [usize; 2]) -> Self {
        Self { x: self.x + left, y: self.y + bottom, width: right - left, height: top - bottom }
    }

    /// The ends of its side that faces `neighbour`.
    fn side_towards(self, neighbour: Self) -> [[usize; 2]; 2] {
        if neighbour.x + neighbour.width <= self.x || self.x + self.width <= neighbour.x {
            let x = neighbour.x.clamp(self.x, self.x + self.width);
            return [[x, self.y + self.height], [x, self.y]];
        }
        let y = neighbour.y.clamp(self.y, self.y + self.height);
        [[self.x, y], [self.x + self.width, y]]
    }

    /// One straight cut through the longer side.
    fn halves(self, chance: &mut RandomStream) -> [Self; 2] {
        if self.height > self.width {
            return self.transposed().halves(chance).map(Self::transposed);
        }
        let cut = ((self.width as f64 * chance.between(0.28, 0.72)).round() as usize)
            .clamp(1, self.width - 1);
        [[0, cut], [cut, self.width]].map(|across| self.part(across, [0, self.height]))
    }

    /// Four pieces that chase each other round a fifth. No straight cut divides them.
    fn pinwheel(self, chance: &mut RandomStream) -> [Self; 5] {
        // A wheel that is cut transposed turns the other way.
        let mirrored = chance.coin();
        let whole = if mirrored { self.transposed() } else { self };
        let mut cuts = |size: usize| {
            let mut arm = || {
                let length = (size as f64 * chance.between(0.22, 0.44)).round() as usize;
                length.clamp(1, (size - 1) / 2)
            };
            (arm(), size - arm(), size)
        };
        let ((left, right, width), (low, high, height)) = (cuts(whole.width), cuts(whole.height));
        [
            whole.part([0, right], [0, low]),
            whole.part([right, width], [0, high]),
            whole.part([left, width], [high, height]),
            whole.part([0, left], [low, height]),
            whole.part([left, right], [low, high]),
        ]
        .map(|piece| if mirrored { piece.transposed() } else { piece })
    }
}

/// What one rectangle was cut into.
enum Parting {
    Halves([GridRect; 2]),
    Pinwheel([GridRect; 5]),
}

impl Parting {
    fn parts(&self) -> &[GridRect] {
        match self {
            Self::Halves(parts) => parts,
            Self::Pinwheel(parts) => parts,
        }
    }

    fn area(&self) -> usize {
        self.parts().iter().map(|part| part.area()).sum()
    }

    /// A stroke along each part but the last, which they all touch.
    fn strokes(&self) -> impl Iterator<Item = [[usize; 2]; 2]> {
        let (&last, others) = self.parts().split_last().expect("there are parts");
        others.iter().map(move |part| part.side_towards(last))
    }
}

#[derive(Default)]
struct Dissection {
    pieces: Vec<GridRect>,
    partings: Vec<Parting>,
}

#[derive(Clone, Copy, PartialEq)]
enum CutScope {
    Whole,
    Patch,
}

struct Cutter<'a> {
    chance: &'a mut RandomStream,
    /// The sizes that were asked for, in cells.
    min: f64,
    max: f64,
    patch_attempts: usize,
}

impl Cutter<'_> {
    fn best_of(
        &mut self,
        attempts: usize,
        scope: CutScope,
        whole: GridRect,
        count: usize,
    ) -> Dissection {
        let (min, max) = (self.min, self.max);
        let attempts = (0..attempts).map(|_| {
            let mut dissection = Dissection::default();
            self.divide(scope, whole, count, &mut dissection);
            dissection
        });
        attempts.min_by_key(|dissection| dissection.flaws(min, max)).expect("there is an attempt")
    }

    /// Cuts `whole` into `count` pieces. It must have at least as many cells.
    fn divide(&mut self, scope: CutScope, whole: GridRect, count: usize, into: &mut Dissection) {
        let (short, long) = whole.sides();
        if count == 1 {
            into.pieces.push(whole);
        } else if count <= PATCH && scope == CutScope::Whole && self.patch_attempts > 1 {
            let patch = self.best_of(self.patch_attempts, CutScope::Patch, whole, count);
            into.pieces.extend(patch.pieces);
            into.partings.extend(patch.partings);
        } else if count >= 5 && short >= 3 && long <= 3 * short && self.chance.below(3) > 0 {
            let parts = whole.pinwheel(self.chance);
            into.partings.push(Parting::Pinwheel(parts));
            for (part, count) in share(parts, count) {
                self.divide(scope, part, count, into);
            }
        } else {
            let parts = whole.halves(self.chance);
            into.partings.push(Parting::Halves(parts));
            for (part, count) in share(parts, count) {
                self.divide(scope, part, count, into);
            }
        }
    }
}

/// Each part gets one piece, and the rest go by the area that is then left in each.
fn share<const N: usize>(parts: [GridRect; N], count: usize) -> [(GridRect, usize); N] {
    let average = parts.iter().map(|part| part.area()).sum::<usize>() / count;
    let room = |part: GridRect| part.area().saturating_sub(average) as u64;
    let mut room_left: u64 = parts.into_iter().map(room).sum();
    let mut pieces_left = (count - N) as u64;
    parts.map(|part| {
        let extra = (pieces_left * room(part) + room_left / 2) / room_left.max(1);
        (pieces_left, room_left) = (pieces_left - extra, room_left - room(part));
        (part, 1 + extra as usize)
    })
}

impl Dissection {
    /// First how far the sides are beyond the sizes asked for. Then what makes a dull puzzle:
    /// no pinwheel, slivers and twins.
    fn flaws(&self, min: f64, max: f64) -> (u64, usize) {
        let sides = || self.pieces.iter().map(|piece| piece.sides());
        let percent_beyond = |side: usize| {
            let ratio = (min / side as f64).max(side as f64 / max);
            (100.0 * (ratio - 1.0)).clamp(0.0, 1000.0).ceil() as u64
        };
        let beyond = sides().map(|(short, long)| percent_beyond(short) + percent_beyond(long));
        let slivers = sides().filter(|&(short, long)| long > 4 * short).count();
        let twins = self.pieces.len() - sides().collect::<BTreeSet<_>>().len();
        let has_pinwheel =
            self.partings.iter().any(|parting| matches!(parting, Parting::Pinwheel(_)));
        (beyond.sum(), 6 * usize::from(!has_pinwheel) + 3 * slivers + twins)
    }
}

//! Cuts a rectangle as wide as the box into pieces, some of them in pinwheels.
//!
//! The cuts follow a grid. Whole numbers make the fit exact, and two sides are either equal or
//! differ by enough to see.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use crate::block::{Block, Rgb};
use crate::grid::GridRect;
use crate::random::RandomStream;

/// The rectangle's height: enough to look like a puzzle, with room left to work above it.
const HEIGHTS: (f64, f64) = (0.1, 0.8);

/// Grid cells along the side of an average piece.
const CELLS_A_SIDE: f64 = 8.0;

/// About how many pieces are cut in all, over the attempts from which the best is kept.
const EFFORT: usize = 24_000;

/// A part of this many pieces or fewer is a patch. Random cuts seldom give a good result
/// everywhere at once, so each patch is the best of several attempts.
const PATCH: usize = 10;
const PATCH_ATTEMPTS: usize = 24;

/// A rectangle in pieces.
pub struct PerfectFit {
    /// Cells across the box.
    grid: f64,
    dissection: Dissection,
}

/// The cuts that made a perfect fit, in an order in which they can be shown.
pub struct Cutting {
    /// One fewer than the pieces, through the largest parts first.
    pub cuts: Vec<Cut>,
    /// For each piece, how many of the cuts it takes to free it.
    pub freed_after: Vec<usize>,
}

/// A straight cut between two points of the box.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cut {
    /// Where it starts, as x and y.
    pub from: (f64, f64),
    /// Where it ends.
    pub to: (f64, f64),
}

/// Cuts `count` pieces, with sides from `min` to `max` as nearly as possible.
pub fn cut(count: usize, (min, max): (f64, f64), random: &mut RandomStream) -> PerfectFit {
    // The area that a scatter level of these sizes would have.
    let mean = (min + max) / 2.0;
    let height = (count as f64 * mean * mean).clamp(HEIGHTS.0, HEIGHTS.1);
    let grid = (CELLS_A_SIDE / (height / count as f64).sqrt()).ceil();
    let whole = GridRect { x: 0, y: 0, width: grid as usize, height: (height * grid) as usize };

    let attempts = (EFFORT / count).max(1);
    let patch_attempts = attempts.min(PATCH_ATTEMPTS);
    let mut cutter = Cutter { random, min: min * grid, max: max * grid, patch_attempts };
    let mut dissection = cutter.best_of(attempts / patch_attempts, CutScope::Whole, whole, count);
    dissection.pieces.sort_by_key(|piece| Reverse(piece.area()));
    PerfectFit { grid, dissection }
}

impl PerfectFit {
    /// The pieces where they were cut, largest first, so that none is hidden when they are scattered.
    pub fn blocks(&self, mut color: impl FnMut() -> Rgb) -> Vec<Block> {
        self.dissection.pieces.iter().map(|piece| piece.block(self.grid, color())).collect()
    }

    pub fn cutting(self) -> Cutting {
        let Dissection { pieces, mut splits } = self.dissection;
        splits.sort_by_key(|parts| Reverse(parts.iter().map(|part| part.area()).sum::<usize>()));
        let in_box = |[x, y]: [usize; 2]| (x as f64 / self.grid, y as f64 / self.grid);
        let (mut cuts, mut freed) = (Vec::new(), HashMap::new());
        for parts in &splits {
            // One cut runs along each part but the last, which all the others touch.
            let (first, last) = (cuts.len(), parts.len() - 1);
            let sides = parts[..last].iter().map(|part| part.side_towards(parts[last]));
            cuts.extend(sides.map(|[from, to]| Cut { from: in_box(from), to: in_box(to) }));
            // A part is free once its own cut and the next have been made.
            freed.extend(parts.iter().zip((first + 2..).map(|after| after.min(cuts.len()))));
        }
        let freed_after = pieces.iter().map(|piece| freed.get(piece).copied().unwrap_or(0));
        Cutting { freed_after: freed_after.collect(), cuts }
    }
}

impl GridRect {
    fn area(self) -> usize {
        self.width * self.height
    }

    /// The shorter and the longer side.
    fn sides(self) -> (usize, usize) {
        (self.width.min(self.height), self.width.max(self.height))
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
    fn halves(self, random: &mut RandomStream) -> [Self; 2] {
        let is_tall = self.height > self.width;
        let whole @ Self { width, height, .. } = self.transposed_if(is_tall);
        let cut =
            ((width as f64 * random.between(0.28, 0.72)).round() as usize).clamp(1, width - 1);
        [[0, cut], [cut, width]]
            .map(|across| whole.part(across, [0, height]).transposed_if(is_tall))
    }

    /// Four pieces arranged around a fifth. No straight cut divides them.
    fn pinwheel(self, random: &mut RandomStream) -> [Self; 5] {
        // A wheel that is cut transposed turns the other way.
        let mirrored = random.coin();
        let whole = self.transposed_if(mirrored);
        let mut cuts = |size: usize| {
            let mut arm = || {
                let length = (size as f64 * random.between(0.22, 0.44)).round() as usize;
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
        .map(|piece| piece.transposed_if(mirrored))
    }
}

#[derive(Default)]
struct Dissection {
    pieces: Vec<GridRect>,
    /// Each time that a rectangle was cut: its two halves, or the five parts of its pinwheel.
    splits: Vec<Vec<GridRect>>,
}

#[derive(Clone, Copy, PartialEq)]
enum CutScope {
    Whole,
    Patch,
}

struct Cutter<'a> {
    random: &'a mut RandomStream,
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
            into.splits.extend(patch.splits);
        } else {
            let is_pinwheel =
                count >= 5 && short >= 3 && long <= 3 * short && self.random.below(3) > 0;
            let parts = match is_pinwheel {
                true => whole.pinwheel(self.random).to_vec(),
                false => whole.halves(self.random).to_vec(),
            };
            into.splits.push(parts.clone());
            for (part, count) in share(&parts, count) {
                self.divide(scope, part, count, into);
            }
        }
    }
}

/// Shares `count` pieces among the parts: one each, and the rest by the area that each has left.
fn share(parts: &[GridRect], count: usize) -> impl Iterator<Item = (GridRect, usize)> {
    let average = parts.iter().map(|part| part.area()).sum::<usize>() / count;
    let room = move |part: GridRect| part.area().saturating_sub(average) as u64;
    let mut room_left: u64 = parts.iter().copied().map(room).sum();
    let mut pieces_left = (count - parts.len()) as u64;
    parts.iter().map(move |&part| {
        let extra = (pieces_left * room(part) + room_left / 2) / room_left.max(1);
        (pieces_left, room_left) = (pieces_left - extra, room_left - room(part));
        (part, 1 + extra as usize)
    })
}

impl Dissection {
    /// A score, of which lower is better. It compares first how far the sides are outside the sizes
    /// asked for, and then what makes a puzzle dull: no pinwheel, thin pieces and equal pieces.
    fn flaws(&self, min: f64, max: f64) -> (u64, usize) {
        let sides = || self.pieces.iter().map(|piece| piece.sides());
        let percent_beyond = |side: usize| {
            let ratio = (min / side as f64).max(side as f64 / max);
            (100.0 * (ratio - 1.0)).clamp(0.0, 1000.0).ceil() as u64
        };
        let beyond = sides().map(|(short, long)| percent_beyond(short) + percent_beyond(long));
        let slivers = sides().filter(|&(short, long)| long > 4 * short).count();
        let twins = self.pieces.len() - sides().collect::<BTreeSet<_>>().len();
        let has_pinwheel = self.splits.iter().any(|parts| parts.len() == 5);
        (beyond.sum(), 6 * usize::from(!has_pinwheel) + 3 * slivers + twins)
    }
}

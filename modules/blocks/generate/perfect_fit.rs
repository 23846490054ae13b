//! Cuts a rectangle as wide as the box into pieces, some of them in pinwheels.
//!
//! The cuts follow a grid. Whole numbers make the fit exact, and two sides are either equal or
//! differ by enough to see.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Chance, Count, Sizes};
use crate::modules::blocks::{Block, Rgb};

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

/// The pieces where they were cut, largest first, so that none is hidden once they are strewn.
pub fn cut(
    count: Count,
    sizes: Sizes,
    chance: &mut Chance,
    mut color: impl FnMut() -> Rgb,
) -> Vec<Block> {
    let (count, min, max) = (count.get(), sizes.min().get(), sizes.max().get());
    // The area that a scatter level of these sizes would have.
    let mean = (min + max) / 2.0;
    let height = (count as f64 * mean * mean).clamp(HEIGHTS.0, HEIGHTS.1);
    let grid = (CELLS_A_SIDE / (height / count as f64).sqrt()).ceil();
    let whole = GridRect { x: 0, y: 0, width: grid as usize, height: (height * grid) as usize };

    let attempts = (EFFORT / count).max(1);
    let patch_attempts = attempts.min(PATCH_ATTEMPTS);
    let mut cutter = Cutter { chance, min: min * grid, max: max * grid, patch_attempts };
    let mut pieces =
        cutter.best_of(attempts / patch_attempts, CutScope::Whole, whole, count).pieces;

    pieces.sort_by_key(|piece| Reverse(piece.area()));
    let block = |GridRect { x, y, width, height }| {
        let center = |start: usize, size: usize| (2 * start + size) as f64 / (2.0 * grid);
        let (x, y) = (center(x, width), center(y, height));
        Block::new(x, y, width as f64 / grid, height as f64 / grid, color())
    };
    pieces.into_iter().map(block).collect()
}

/// In grid cells, from its lower left corner.
#[derive(Debug, Clone, Copy)]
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

    /// One straight cut through the longer side.
    fn halves(self, chance: &mut Chance) -> [Self; 2] {
        if self.height > self.width {
            return self.transposed().halves(chance).map(Self::transposed);
        }
        let cut = ((self.width as f64 * chance.between(0.28, 0.72)).round() as usize)
            .clamp(1, self.width - 1);
        [[0, cut], [cut, self.width]].map(|across| self.part(across, [0, self.height]))
    }

    /// Four pieces that chase each other round a fifth. No straight cut divides them.
    fn pinwheel(self, chance: &mut Chance) -> [Self; 5] {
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

#[derive(Default)]
struct Dissection {
    pieces: Vec<GridRect>,
    has_pinwheel: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum CutScope {
    Whole,
    Patch,
}

struct Cutter<'a> {
    chance: &'a mut Chance,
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
            into.has_pinwheel |= patch.has_pinwheel;
        } else if count >= 5 && short >= 3 && long <= 3 * short && self.chance.below(3) > 0 {
            into.has_pinwheel = true;
            for (part, count) in share(whole.pinwheel(self.chance), count) {
                self.divide(scope, part, count, into);
            }
        } else {
            for (part, count) in share(whole.halves(self.chance), count) {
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
        (beyond.sum(), 6 * usize::from(!self.has_pinwheel) + 3 * slivers + twins)
    }
}

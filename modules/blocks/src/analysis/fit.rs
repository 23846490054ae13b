//! A perfect fit in whole numbers: the space to fill, and the pieces to fill it with.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use foldhash::HashMap;

use crate::block::{Block, BlockKind, TOLERANCE};
use crate::measure;

/// A stock of this many blocks fits in 64 bits.
const MOST_BLOCKS: usize = 63;
const MOST_CELLS: i64 = 10_000;
/// The box's side, for blocks that fit no grid.
const FINE: i64 = 1 << 48;
/// With no grid, lengths that differ by less than this are equal. It is about 1e-11 of the box.
const SLACK: i64 = 1 << 12;
/// With no grid, [`Sums`] leaves out this many of a length's lowest bits.
const ROUNDED_BITS: u32 = 33;

/// The pieces that are left. Each [`Shape`] has some of the bits, for its count.
pub type Stock = u64;

/// The left, bottom, right and top edges.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edges(pub [i64; 4]);

impl Edges {
    pub fn overlaps(self, Self(other): Self) -> bool {
        (0..2).all(|axis| self.0[axis] < other[axis + 2] && other[axis] < self.0[axis + 2])
    }

    /// Each as y and x, so that the lowest sorts first.
    pub fn corners(self) -> [[i64; 2]; 4] {
        let [left, bottom, right, top] = self.0;
        [[bottom, left], [bottom, right], [top, left], [top, right]]
    }

    /// The hash of a region is the exclusive or of those of its rectangles. Shared corners cancel,
    /// so it does not depend on how the region is divided.
    pub fn hash(self) -> u64 {
        let mix = |value: u64| {
            let value = (value ^ value >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (value ^ value >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
        };
        let [left, bottom, right, top] = self.0.map(|edge| edge as u64 + 1);
        let (low, high) = (mix(bottom), mix(top));
        mix(low ^ left) ^ mix(low ^ right) ^ mix(high ^ left) ^ mix(high ^ right)
    }
}

/// Adds a rectangle to a region or takes it out. A region is the sorted list of its corners.
pub fn toggle(region: &mut Vec<[i64; 2]>, edges: Edges) {
    for corner in edges.corners() {
        match region.binary_search(&corner) {
            Ok(at) => _ = region.remove(at),
            Err(at) => region.insert(at, corner),
        }
    }
}

/// Equal pieces, or one fixed block.
#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    /// Width and height, for each way that it can lie.
    pub turns: Vec<[i64; 2]>,
    pub fixed_at: Option<Edges>,
    /// One of them, as a stock.
    pub one: Stock,
    bits: Stock,
}

impl Shape {
    pub fn count_in(&self, stock: Stock) -> u64 {
        (stock & self.bits) >> self.one.trailing_zeros()
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum NoFit {
    /// The sizes alone show that there is no solution.
    Impossible,
    TooManyBlocks,
}

pub struct Fit {
    /// Of the smallest rectangle that holds the space to fill.
    pub size: [i64; 2],
    pub shapes: Vec<Shape>,
    pub stock: Stock,
    /// How many pieces are not fixed.
    pub movable: usize,
    /// Where those lie, if the blocks were given solved.
    pub known: Vec<Edges>,
    /// With no grid, every length so far. See [`Self::snap`].
    lengths: Option<RefCell<BTreeSet<i64>>>,
    sums: RefCell<HashMap<Stock, Sums>>,
}

/// Whether some blocks can move, and they lie with no gap below their top.
pub fn is_solved(blocks: &[Block]) -> bool {
    measure::is_perfect(blocks) && !blocks.iter().all(Block::is_fixed)
}

impl Fit {
    pub fn of(blocks: &[Block]) -> Result<Self, NoFit> {
        if blocks.len() > MOST_BLOCKS {
            return Err(NoFit::TooManyBlocks);
        }
        let (fixed, movable): (Vec<Block>, Vec<Block>) =
            blocks.iter().copied().partition(Block::is_fixed);
        let height = measure::area_bound(blocks);
        let edges = |block: &Block| [block.left(), block.bottom(), block.right(), block.top()];
        let sides = movable.iter().flat_map(|block| [block.width(), block.height()]);
        let is_side = |side: f64| (TOLERANCE..=1.0 + TOLERANCE).contains(&side);
        if !sides.clone().chain([height]).all(is_side) || !measure::fixed_are_clear(&fixed) {
            return Err(NoFit::Impossible);
        }
        let is_whole = |length: f64, cells: i64| {
            ((length * cells as f64).round() / cells as f64 - length).abs() <= TOLERANCE
        };
        let lengths = sides.chain(fixed.iter().flat_map(edges));
        let cells = (1..=MOST_CELLS).find(|&cells| lengths.clone().all(|it| is_whole(it, cells)));
        if cells.is_some_and(|cells| !is_whole(height, cells)) {
            return Err(NoFit::Impossible);
        }

        let mut fit = Self {
            size: [0; 2],
            shapes: Vec::new(),
            stock: 0,
            movable: movable.len(),
            known: Vec::new(),
            lengths: cells.is_none().then(|| BTreeSet::from([0, FINE]).into()),
            sums: RefCell::default(),
        };
        let whole = |length: f64| fit.snap((length * cells.unwrap_or(FINE) as f64).round() as i64);
        let (mut space, top) = (Vec::new(), whole(height));
        toggle(&mut space, Edges([0, 0, whole(1.0), top]));
        for [left, bottom, right, end] in fixed.iter().map(|block| edges(block).map(whole)) {
            toggle(&mut space, Edges([left, bottom.min(top), right, end.min(top)]));
        }
        // Walls and floors of fixed blocks are cut off, so that they hide no symmetry.
        let bounds = |axis: usize| {
            let all = space.iter().map(|corner| corner[1 - axis]);
            all.clone().min().zip(all.max()).ok_or(NoFit::Impossible)
        };
        let bounds = [bounds(0)?, bounds(1)?];
        let inside = |block: &Block| {
            let edges = edges(block).map(whole);
            Edges([0, 1, 2, 3].map(|side| {
                let (low, high) = bounds[side % 2];
                fit.snap(edges[side].clamp(low, high) - low)
            }))
        };

        let mut pieces: Vec<(Vec<[i64; 2]>, Option<Edges>)> = Vec::new();
        for block in &movable {
            let [width, height] = [block.width(), block.height()].map(whole);
            pieces.push(match block.kind() {
                BlockKind::Free if width != height => {
                    let (long, short) = (width.max(height), width.min(height));
                    (vec![[long, short], [short, long]], None)
                }
                _ => (vec![[width, height]], None),
            });
        }
        for place @ Edges([left, bottom, right, top]) in fixed.iter().map(inside) {
            if left < right && bottom < top {
                pieces
                    .push((vec![[right - left, top - bottom].map(|it| fit.snap(it))], Some(place)));
            }
        }
        let known = movable.iter().filter(|_| is_solved(blocks)).map(inside).collect();
        (fit.size, fit.known) = (bounds.map(|(low, high)| fit.snap(high - low)), known);
        pieces.sort_by(|a, b| b.cmp(a));
        let mut one = 1;
        for equal in pieces.chunk_by(|a, b| a == b) {
            let ((turns, fixed_at), count) = (equal[0].clone(), equal.len() as u64);
            let next = one * (count + 1).next_power_of_two();
            fit.shapes.push(Shape { turns, fixed_at, one, bits: next - one });
            (fit.stock, one) = (fit.stock + count * one, next);
        }
        Ok(fit)
    }

    /// How far a length may be from what it snaps to.
    pub fn slack(&self) -> i64 {
        if self.has_grid() { 0 } else { SLACK }
    }

    pub fn has_grid(&self) -> bool {
        self.lengths.is_none()
    }

    /// With no grid, sums that should be equal differ in their last digits. This gives them all
    /// the value that was seen first.
    #[inline]
    pub fn snap(&self, length: i64) -> i64 {
        let Some(lengths) = &self.lengths else { return length };
        let seen = lengths.borrow().range(length - SLACK..=length + SLACK).next().copied();
        seen.unwrap_or_else(|| {
            lengths.borrow_mut().insert(length);
            length
        })
    }

    pub fn fixed(&self) -> impl Iterator<Item = Edges> {
        self.shapes.iter().filter_map(|shape| shape.fixed_at)
    }

    pub fn shapes_in(&self, stock: Stock) -> impl Iterator<Item = &Shape> + Clone {
        self.shapes.iter().filter(move |shape| stock & shape.bits != 0)
    }

    /// Mirrored left to right for axis 0, and top to bottom for axis 1.
    pub fn mirrored(&self, Edges(mut edges): Edges, axis: usize) -> Edges {
        let [low, high] = [edges[axis + 2], edges[axis]].map(|it| self.snap(self.size[axis] - it));
        (edges[axis], edges[axis + 2]) = (low, high);
        Edges(edges)
    }

    /// The lengths that a row or a column of these pieces can have.
    pub fn sums(&self, stock: Stock) -> Sums {
        if let Some(sums) = self.sums.borrow().get(&stock) {
            return sums.clone();
        }
        let dropped = if self.has_grid() { 0 } else { ROUNDED_BITS };
        let mut bits = vec![0; (self.size[0].max(self.size[1]) >> dropped) as usize / 64 + 2];
        bits[0] = 1;
        if let Some(shape) = self.shapes_in(stock).next() {
            let without = self.sums(stock - shape.one).bits;
            // A side that is rounded counts both rounded down and rounded up.
            let sides = shape.turns[0]
                .map(|side| [side >> dropped, (side >> dropped) + i64::from(dropped > 0)]);
            for side in sides.into_iter().flatten().chain([0]) {
                let (words, shift) = (side as usize / 64, side % 64);
                let mut carry = 0;
                for (word, &old) in bits.iter_mut().skip(words).zip(without.iter()) {
                    let shifted = u128::from(old) << shift;
                    *word |= shifted as u64 | carry;
                    carry = (shifted >> 64) as u64;
                }
            }
        }
        let sums = Sums { bits: bits.into(), dropped, margin: 4 * self.slack() };
        self.sums.borrow_mut().insert(stock, sums.clone());
        sums
    }
}

/// A bit for each length. With no grid the lengths are rounded, so a few false ones pass.
#[derive(Clone)]
pub struct Sums {
    bits: Rc<[u64]>,
    dropped: u32,
    margin: i64,
}

impl Sums {
    #[inline]
    pub fn has(&self, length: i64) -> bool {
        let bit = ((length + self.margin) >> self.dropped) as usize;
        self.bits[bit / 64] >> (bit % 64) & 1 == 1
    }
}

/// How many more steps a search may take.
pub struct Work<'a> {
    pub steps: u64,
    pub cancel: &'a AtomicBool,
}

impl Work<'_> {
    /// None if the search must stop.
    #[inline]
    pub fn step(&mut self) -> Option<()> {
        self.steps = self.steps.checked_sub(1)?;
        (!self.cancel.load(Ordering::Relaxed)).then_some(())
    }
}

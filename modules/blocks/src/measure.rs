//! Measures a set of blocks: its area, height and overlaps, in O(n log n) time.
//!
//! Fixed blocks are a part of the box. They add nothing to the area or the height, so a wall may
//! reach the top of the box. They only take away [`room`], and the room under a ledge counts like
//! any other: a gap there is waste.

use std::ops::Range;

use crate::block::{Block, TOLERANCE};

/// All the measurements of a set of blocks. The lists have an entry for each block.
#[derive(Debug, Clone, PartialEq)]
pub struct Measurements {
    /// See [`area`].
    pub area: f64,
    /// See [`height`].
    pub height: f64,
    /// Whether each block overlaps another.
    pub overlapping: Vec<bool>,
    /// Whether each block sticks out of the unit box.
    pub outside: Vec<bool>,
}

impl Measurements {
    /// Measures `blocks`.
    pub fn of(blocks: &[Block]) -> Self {
        Self {
            area: area(blocks),
            height: height(blocks),
            overlapping: overlapping(blocks),
            outside: blocks.iter().map(Block::sticks_out).collect(),
        }
    }

    /// How many blocks overlap another.
    pub fn overlapping_count(&self) -> usize {
        self.overlapping.iter().filter(|&&overlaps| overlaps).count()
    }

    /// How many blocks stick out of the box.
    pub fn outside_count(&self) -> usize {
        self.outside.iter().filter(|&&sticks_out| sticks_out).count()
    }

    /// Whether every block is inside the box and clear of the others.
    pub fn is_valid(&self) -> bool {
        !self.overlapping.contains(&true) && !self.outside.contains(&true)
    }
}

/// The total area of the blocks that are not fixed.
pub fn area(blocks: &[Block]) -> f64 {
    // An empty `sum` is -0.0, which prints with its sign.
    movable(blocks).fold(0.0, |total, block| total + block.area())
}

/// The highest top edge of a block that is not fixed, or 0 if there is none.
pub fn height(blocks: &[Block]) -> f64 {
    movable(blocks).map(Block::top).reduce(f64::max).unwrap_or(0.0)
}

/// The area of the box below `height` that no fixed block takes.
pub fn room(blocks: &[Block], height: f64) -> f64 {
    let taken = |block: &Block| block.width() * (height.min(block.top()) - block.bottom()).max(0.0);
    fixed(blocks).fold(height, |room, block| room - taken(block))
}

/// The lowest height with [`room`] for the blocks' [`area`]. No stack is lower, and a perfect fit
/// is exactly this high. With no fixed blocks it equals the area.
pub fn area_bound(blocks: &[Block]) -> f64 {
    let edges = |block: &Block| [(block.bottom(), -block.width()), (block.top(), block.width())];
    let mut changes: Vec<(f64, f64)> = fixed(blocks).flat_map(edges).collect();
    changes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut height, mut open_width, mut left_over) = (0.0, 1.0, area(blocks));
    for (edge, change) in changes {
        let room = open_width * (edge - height);
        if open_width > TOLERANCE && room >= left_over - TOLERANCE * open_width {
            break;
        }
        (height, open_width, left_over) = (edge, open_width + change, left_over - room);
    }
    height + left_over / open_width
}

/// The share of the [`room`] below `height` that a stack of these blocks leaves empty.
pub fn waste(blocks: &[Block], height: f64) -> f64 {
    let (room, area) = (room(blocks, height), area(blocks));
    if room > area + TOLERANCE { 1.0 - area / room } else { 0.0 }
}

fn movable(blocks: &[Block]) -> impl Iterator<Item = &Block> {
    blocks.iter().filter(|block| !block.is_fixed())
}

fn fixed(blocks: &[Block]) -> impl Iterator<Item = &Block> {
    blocks.iter().filter(|block| block.is_fixed())
}

/// Whether the fixed blocks are inside the box and clear of each other. If not, the level has no
/// solution.
pub fn fixed_are_clear(blocks: &[Block]) -> bool {
    let fixed: Vec<Block> = fixed(blocks).copied().collect();
    fixed.is_empty() || is_packing(&fixed)
}

/// Whether `packing` is a packing of the level's `blocks`, in their order, in which no fixed block
/// has moved and no unturnable one has turned.
pub fn is_solution(blocks: &[Block], packing: &[Block]) -> bool {
    let is_allowed = |(from, to): (&Block, &Block)| from.kind() == to.kind() && from.can_become(to);
    blocks.len() == packing.len()
        && blocks.iter().zip(packing).all(is_allowed)
        && is_packing(packing)
}

/// Whether there are blocks, all inside the box and clear of each other.
pub fn is_packing(blocks: &[Block]) -> bool {
    !blocks.is_empty()
        && !blocks.iter().any(Block::sticks_out)
        && !overlapping(blocks).contains(&true)
}

/// Whether the blocks are a packing that fills all the [`room`] below its height.
pub fn is_perfect(blocks: &[Block]) -> bool {
    (room(blocks, height(blocks)) - area(blocks)).abs() <= TOLERANCE && is_packing(blocks)
}

/// Whether these are the same blocks in the same order, ignoring where they lie and how they are turned.
#[cfg(any(test, feature = "testing"))]
pub fn is_rearrangement(before: &[Block], after: &[Block]) -> bool {
    let shape = |b: &Block| (b.width().min(b.height()), b.width().max(b.height()), b.color());
    before.iter().map(shape).eq(after.iter().map(shape))
}

/// Whether each block overlaps another, by [`Block::intersects`].
///
/// There may be n² overlapping pairs, so they are never listed. With the blocks in order of their
/// left edges, a block overlaps an earlier one if, at its own heights, some earlier right edge is
/// beyond its left edge. It overlaps a later one if some later left edge is before its right edge.
/// Each is one sweep.
pub fn overlapping(blocks: &[Block]) -> Vec<bool> {
    let (rows, row_count) = rows(blocks);
    let mut by_left_edge: Vec<_> =
        rows.into_iter().enumerate().map(|(i, rows)| (i, blocks[i].span_x(), rows)).collect();
    by_left_edge.sort_unstable_by(|a, b| a.1.start.total_cmp(&b.1.start));

    let mut overlaps = vec![false; blocks.len()];
    let mut right_edges = SweepLine::new(row_count);
    for (index, across, rows) in &by_left_edge {
        overlaps[*index] |= right_edges.advance(rows, across.end) > across.start;
    }
    // Negated, the leftmost edge is the furthest.
    let mut left_edges = SweepLine::new(row_count);
    for (index, across, rows) in by_left_edge.iter().rev() {
        overlaps[*index] |= left_edges.advance(rows, -across.start) > -across.end;
    }
    overlaps
}

/// Cuts the plane into rows at every bottom edge. Returns each block's rows, and their number.
///
/// Two blocks overlap vertically exactly when they share a row: the one where the higher begins.
fn rows(blocks: &[Block]) -> (Vec<Range<usize>>, usize) {
    let mut cuts: Vec<f64> = blocks.iter().map(|block| block.span_y().start).collect();
    cuts.sort_unstable_by(f64::total_cmp);
    cuts.dedup();
    let row = |y: f64| cuts.partition_point(|&cut| cut < y);
    let rows = blocks.iter().map(Block::span_y).map(|span| row(span.start)..row(span.end));
    (rows.collect(), cuts.len())
}

/// How far a sweep has come in each row: a segment tree, with the children of node `i` at `2i` and
/// `2i + 1`, and the rows as its leaves.
struct SweepLine(Vec<Reach>);

#[derive(Clone, Copy)]
struct Reach {
    /// Reached in every row below this node.
    everywhere: f64,
    /// Reached by a range whose first row is below this node.
    somewhere: f64,
}

impl SweepLine {
    fn new(rows: usize) -> Self {
        let nowhere = Reach { everywhere: f64::NEG_INFINITY, somewhere: f64::NEG_INFINITY };
        Self(vec![nowhere; 2 * rows.next_power_of_two()])
    }

    /// Moves these rows on to at least `edge`, and returns the furthest that any had come before.
    fn advance(&mut self, rows: &Range<usize>, edge: f64) -> f64 {
        let mut furthest = f64::NEG_INFINITY;
        if rows.is_empty() {
            return furthest;
        }
        // Two ranges meet exactly when one holds the other's first row.
        let first_leaf = self.0.len() / 2;
        let path =
            || std::iter::successors(Some(first_leaf + rows.start), |&i| (i > 1).then_some(i / 2));
        for node in path() {
            furthest = furthest.max(self.0[node].everywhere);
        }
        let (mut low, mut high) = (first_leaf + rows.start, first_leaf + rows.end);
        let mut cover = |reach: &mut Reach| {
            furthest = furthest.max(reach.somewhere);
            reach.everywhere = reach.everywhere.max(edge);
        };
        while low < high {
            if low % 2 == 1 {
                cover(&mut self.0[low]);
            }
            if high % 2 == 1 {
                cover(&mut self.0[high - 1]);
            }
            (low, high) = (low.div_ceil(2), high / 2);
        }
        for node in path() {
            self.0[node].somewhere = self.0[node].somewhere.max(edge);
        }
        furthest
    }
}

#[cfg(test)]
mod tests {
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;
    use crate::Rgb;

    fn block(x: f64, y: f64, width: f64, height: f64) -> Block {
        Block::new(x, y, width, height, Rgb::new(0, 0, 0))
    }

    /// On a coarse grid, give or take about the tolerance, so that near misses are common.
    fn near_grid(steps: Range<u32>) -> impl Strategy<Value = f64> {
        (steps, 0..5u32).prop_map(|(step, noise)| f64::from(step) / 20.0 + f64::from(noise) * 5e-10)
    }

    proptest! {
        #![proptest_config(seeded_cases(2000))]

        #[test]
        fn the_sweep_agrees_with_trying_every_pair(
            numbers in prop::collection::vec(
                (near_grid(0..20), near_grid(0..20), near_grid(0..7), near_grid(0..7)),
                0..30,
            )
        ) {
            let blocks: Vec<_> = numbers.into_iter().map(|(x, y, w, h)| block(x, y, w, h)).collect();
            let expected: Vec<bool> = (0..blocks.len())
                .map(|i| (0..blocks.len()).any(|j| i != j && blocks[i].intersects(&blocks[j])))
                .collect();
            prop_assert_eq!(overlapping(&blocks), expected);
        }
    }

    #[test]
    fn a_hundred_thousand_blocks_are_measured_however_they_lie() {
        let count = |make: &dyn Fn(f64) -> Block| {
            let blocks: Vec<_> = (0..100_000).map(|i| make((f64::from(i) + 0.5) / 1e5)).collect();
            Measurements::of(&blocks).overlapping_count()
        };
        assert_eq!(count(&|at| block(at, 1.0 - at, 0.5, 0.5)), 100_000);
        assert_eq!(count(&|at| block(0.5, at, 1.0, 1e-5)), 0);
        assert_eq!(count(&|at| block(at, 0.5, 1e-5, 1.0)), 0);
    }

    #[test]
    fn fixed_blocks_take_room_and_set_no_height() {
        use crate::testing::{block, fixed};
        let (wall, ledge) = (fixed(0.0, 0.0, 0.2, 1.0), fixed(0.6, 0.2, 0.4, 0.1));
        let mut blocks = vec![wall, ledge, block(0.2, 0.0, 0.4, 0.3)];
        let figures = |blocks: &[Block]| {
            [height(blocks), area(blocks), area_bound(blocks), waste(blocks, height(blocks))]
                .map(|figure| crate::Rounded(figure).to_string())
        };
        assert_eq!(figures(&blocks), ["0.300", "0.120", "0.150", "0.400"]);
        assert!(is_packing(&blocks) && !is_perfect(&blocks));

        blocks.push(block(0.6, 0.0, 0.4, 0.2));
        assert_eq!(figures(&blocks), ["0.300", "0.200", "0.300", "0.000"]);
        assert!(is_perfect(&blocks));
        assert_eq!(figures(&[fixed(0.0, 0.0, 1.0, 0.5), block(0.0, 0.5, 0.5, 0.2)])[2], "0.600");
    }

    #[test]
    fn a_solution_moves_no_fixed_block_and_turns_no_unturnable_one() {
        let [moved, turned] = [block(0.4, 0.5, 0.2, 0.4), block(0.5, 0.5, 0.4, 0.2)];
        let allowed = crate::BlockKind::ALL.map(|kind| {
            let level = [block(0.5, 0.5, 0.2, 0.4).with_kind(kind)];
            [moved, turned].map(|to| is_solution(&level, &[to.with_kind(kind)]))
        });
        assert_eq!(allowed, [[true, true], [false, false], [true, false]]);
    }

    #[test]
    fn meaningless_numbers_do_not_panic() {
        let odd = [f64::NAN, -f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, -1.0, 0.0];
        let blocks: Vec<_> = odd.iter().flat_map(|&a| odd.map(|b| block(a, a, b, b))).collect();
        assert_eq!(Measurements::of(&blocks).overlapping.len(), blocks.len());
    }
}

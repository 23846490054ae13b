//! The outline of the blocks in the box: how high they reach from left to right, and the gaps under that.

use blocks::{Block, Rgb};

use crate::score::SAME_HEIGHT;

/// With more blocks than this, the box is measured in tenths of its width, and no gaps are found.
pub const MAX_EXACT: usize = 200;

/// A part of the box's width over which the highest top edge is level.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stretch {
    pub left: f64,
    pub right: f64,
    pub height: f64,
}

fn is_same(a: f64, b: f64) -> bool {
    (a - b).abs() <= SAME_HEIGHT
}

/// The box's width, cut at the sides of the blocks. Each strip comes with the blocks that reach into it.
fn strips(blocks: &[Block]) -> impl Iterator<Item = (f64, f64, Vec<&Block>)> {
    let mut cuts: Vec<f64> = match blocks.len() {
        ..=MAX_EXACT => {
            blocks.iter().flat_map(|it| [it.left(), it.right()]).chain([0.0, 1.0]).collect()
        }
        _ => (0..=10).map(|tenths| f64::from(tenths) / 10.0).collect(),
    };
    cuts.sort_by(f64::total_cmp);
    cuts.dedup_by(|a, b| is_same(*a, *b));
    (1..cuts.len()).map(move |index| {
        let (left, right) = (cuts[index - 1], cuts[index]);
        let reaches =
            |it: &&Block| it.right() > left + SAME_HEIGHT && it.left() < right - SAME_HEIGHT;
        (left, right, blocks.iter().filter(reaches).collect())
    })
}

/// From left to right.
pub fn tops(blocks: &[Block]) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    for (left, right, column) in strips(blocks) {
        let height = column.into_iter().map(Block::top).fold(0.0, f64::max);
        match stretches.last_mut().filter(|last| is_same(last.height, height)) {
            Some(last) => last.right = right,
            None => stretches.push(Stretch { left, right, height }),
        }
    }
    stretches
}

/// The empty rectangles that have a block above them, from left to right.
pub fn covered_gaps(blocks: &[Block]) -> Vec<Block> {
    let mut gaps: Vec<[f64; 4]> = Vec::new();
    for (left, right, mut column) in strips(blocks).take_while(|_| blocks.len() <= MAX_EXACT) {
        column.sort_by(|a, b| a.bottom().total_cmp(&b.bottom()));
        let mut floor = 0.0;
        for block in column {
            let ceiling = block.bottom();
            let goes_on = |gap: &&mut [f64; 4]| {
                is_same(gap[1], left) && is_same(gap[2], floor) && is_same(gap[3], ceiling)
            };
            match gaps.iter_mut().find(goes_on) {
                Some(gap) => gap[1] = right,
                None if ceiling > floor + SAME_HEIGHT => gaps.push([left, right, floor, ceiling]),
                None => {}
            }
            floor = block.top().max(floor);
        }
    }
    let rectangle = |[left, right, bottom, top]: [f64; 4]| {
        Block::new(0.0, 0.0, right - left, top - bottom, Rgb::new(0, 0, 0))
            .with_corner(left, bottom)
    };
    gaps.into_iter().map(rectangle).collect()
}

#[cfg(test)]
mod tests {
    use blocks::testing::block;

    use super::*;

    fn figures(blocks: &[Block]) -> Vec<[f64; 3]> {
        Vec::from_iter(tops(blocks).iter().map(|it| [it.left, it.right, it.height]))
    }

    #[test]
    fn level_tops_are_one_stretch_and_a_gap_under_two_blocks_is_one_gap() {
        let roof = [0.0, 0.25].map(|left| block(left, 0.25, 0.25, 0.25));
        let blocks = [roof[0], roof[1], block(0.375, 0.0, 0.375, 0.25)];
        assert_eq!(figures(&blocks), [[0.0, 0.5, 0.5], [0.5, 0.75, 0.25], [0.75, 1.0, 0.0]]);
        let edges = |gap: &Block| [gap.left(), gap.right(), gap.bottom(), gap.top()];
        assert_eq!(
            Vec::from_iter(covered_gaps(&blocks).iter().map(edges)),
            [[0.0, 0.375, 0.0, 0.25]]
        );
        assert_eq!(figures(&[]), [[0.0, 1.0, 0.0]]);
    }

    #[test]
    fn a_huge_level_is_measured_in_tenths() {
        let stairs = (0..1000).map(|n| f64::from(n) / 1000.0).map(|at| block(at, at, 0.001, 0.001));
        let blocks = Vec::from_iter(stairs);
        assert_eq!((tops(&blocks).len(), covered_gaps(&blocks).len()), (10, 0));
    }
}

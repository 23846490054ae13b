//! Measures the free space at a point.

use blocks::{Block, Rgb, TOLERANCE};

/// The free rectangle that is as wide as the space is at (`x`, `y`), and reaches as far down and up
/// as that width is clear, but not above `ceiling`.
pub fn gap_at<'a>(
    (x, y): (f64, f64),
    ceiling: f64,
    blocks: impl Iterator<Item = &'a Block> + Clone,
) -> Option<Block> {
    let (mut left, mut right, mut bottom, mut top) = (0f64, 1f64, 0f64, ceiling);
    if !(left..right).contains(&x) || !(bottom..top).contains(&y) {
        return None;
    }
    for block in blocks.clone().filter(|block| (block.bottom()..=block.top()).contains(&y)) {
        match (block.right() < x, block.left() > x) {
            (true, _) => left = left.max(block.right()),
            (_, true) => right = right.min(block.left()),
            _ => return None,
        }
    }
    let is_in_line =
        |block: &&Block| block.right() > left + TOLERANCE && block.left() < right - TOLERANCE;
    for block in blocks.filter(is_in_line) {
        if block.y() < y {
            bottom = bottom.max(block.top());
        } else {
            top = top.min(block.bottom());
        }
    }
    let gap = Block::new(0.0, 0.0, right - left, top - bottom, Rgb::new(0, 0, 0));
    Some(gap.with_corner(left, bottom))
}

#[cfg(test)]
mod tests {
    use blocks::testing::block;

    use super::*;

    #[test]
    fn a_gap_ends_at_blocks_walls_and_the_ceiling() {
        let blocks = [
            block(0.0, 0.0, 0.25, 0.5),
            block(0.25, 0.0, 0.25, 0.25),
            block(0.5, 0.0, 0.25, 0.375),
        ];
        let gap = |x, y| gap_at((x, y), 0.75, blocks.iter());
        let edges = |gap: Block| [gap.left(), gap.right(), gap.bottom(), gap.top()];
        assert_eq!(gap(0.3, 0.3).map(edges), Some([0.25, 0.5, 0.25, 0.75]));
        assert_eq!(gap(0.3, 0.4).map(edges), Some([0.25, 1.0, 0.375, 0.75]));
        assert_eq!([gap(0.1, 0.1), gap(0.5, 0.8), gap(1.1, 0.1)], [None; 3]);
    }
}

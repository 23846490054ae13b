//! Which pieces are worth trying in a valley.

use super::super::geometry::Size;
use super::catalogue::Axis;
use super::skyline::Span;
use super::stock::Stock;

/// With no more pieces left than this, all are tried.
const FEW: usize = 100;

/// How many of the widest poses are tried among more. A search with less than one node's worth
/// of effort for each layer saves it here.
const MOST_BY_WIDTH: f64 = 24.0;
const LEAST_BY_WIDTH: f64 = 8.0;

pub struct Choices {
    pub poses: Vec<u32>,
    by_width: usize,
    by_height: usize,
}

impl Choices {
    /// For a layer whose nodes have `left` pieces, and which can afford `width` nodes.
    pub fn new(left: usize, width: f64) -> Self {
        let few = (width * MOST_BY_WIDTH).clamp(LEAST_BY_WIDTH, MOST_BY_WIDTH) as usize;
        let (by_width, by_height) = if left <= FEW { (2 * left, 0) } else { (few, few / 2) };
        Self { poses: Vec::with_capacity(by_width + 3 * by_height), by_width, by_height }
    }

    /// Lists the poses that come closest to the valley's width, to the level of either wall and to
    /// the ceiling. Gives the steps that took.
    #[inline]
    pub fn list(&mut self, valley: &Span, stock: &Stock) -> usize {
        let gap = Size { width: valley.width(), height: valley.headroom() };
        self.poses.clear();
        let mut scan = stock.best_fits(Axis::Across, gap, self.by_width, &mut self.poses);
        if !scan.is_complete && self.by_height > 0 {
            let walls = valley.walls.into_iter().filter(|&wall| wall < valley.ceiling);
            for level in walls.chain([valley.ceiling]) {
                let gap = Size { height: level - valley.level, ..gap };
                scan.looks += stock.best_fits(Axis::Up, gap, self.by_height, &mut self.poses).looks;
            }
        }
        scan.looks / 8
    }
}

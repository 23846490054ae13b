//! Turns a recipe into blocks.

use super::{Chance, Kind, Recipe, perfect_fit};
use crate::modules::blocks::{Block, Rgb};

/// A level that was just made.
#[derive(Debug, Clone, PartialEq)]
pub struct Generated {
    /// Strewn over the box, overlaps and all.
    pub blocks: Vec<Block>,
    /// For a perfect fit, the same blocks in the same order, packed with no waste.
    pub solution: Option<Vec<Block>>,
}

impl Recipe {
    pub fn generate(&self) -> Generated {
        self.generate_in(self.palette.colors())
    }

    /// The same shapes in the same places, in other colours than the palette's.
    ///
    /// Panics if there are no colours.
    pub fn generate_in(&self, colors: &[Rgb]) -> Generated {
        // Colours have a stream of their own, so that they never change the shapes.
        let [mut shapes, mut paint] = [0, 1].map(|stream| Chance::new(self.seed, stream));
        let mut color = || colors[paint.below(colors.len())];
        match self.kind {
            Kind::Scatter => {
                let (min, max) = (self.sizes.min().get(), self.sizes.max().get());
                let block = |_| {
                    let (width, height) = (shapes.between(min, max), shapes.between(min, max));
                    shapes.place(Block::new(0.0, 0.0, width, height, color()))
                };
                Generated { blocks: (0..self.count.get()).map(block).collect(), solution: None }
            }
            Kind::PerfectFit => {
                let solution = perfect_fit::cut(self.count, self.sizes, &mut shapes, color);
                let blocks = solution.iter().map(|&block| shapes.toss(block)).collect();
                Generated { blocks, solution: Some(solution) }
            }
        }
    }
}

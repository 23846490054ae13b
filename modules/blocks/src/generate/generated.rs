//! Turns a recipe into blocks.

use super::perfect_fit::{self, Cutting};
use super::{Kind, Recipe};
use crate::{Block, RandomStream, Rgb};

/// Colours have a stream of their own, so that they never change the shapes.
const SHAPES: u64 = 0;
const PAINT: u64 = 1;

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

    /// How the pieces of a perfect fit were cut.
    pub fn cutting(&self) -> Option<Cutting> {
        let cut =
            || perfect_fit::cut(self.count, self.sizes, &mut RandomStream::new(self.seed, SHAPES));
        (self.kind == Kind::PerfectFit).then(|| cut().cutting())
    }

    /// The same shapes in the same places, in other colours than the palette's.
    ///
    /// Panics if there are no colours.
    pub fn generate_in(&self, colors: &[Rgb]) -> Generated {
        let [mut shapes, mut paint] =
            [SHAPES, PAINT].map(|stream| RandomStream::new(self.seed, stream));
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
                let solution = perfect_fit::cut(self.count, self.sizes, &mut shapes).blocks(color);
                let blocks = solution.iter().map(|&block| shapes.toss(block)).collect();
                Generated { blocks, solution: Some(solution) }
            }
        }
    }
}

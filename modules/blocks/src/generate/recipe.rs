//! A recipe, which holds everything that decides a generated level, and the level that it makes.

use std::fmt;

use flipstack_base::seed::Seed;

use super::extras::Extras;
use super::palette::Palette;
use super::perfect_fit::{self, Cutting, PerfectFit};
use crate::block::{Block, Rgb};
use crate::files::MAX_BLOCKS;
use crate::random::RandomStream;
use crate::scrambling;

/// Colours have their own random stream, so that they never change the shapes.
const SHAPES: u64 = 0;
const PAINT: u64 = 1;
const EXTRAS: u64 = 2;

/// The settings of a generated level. [`Recipe::code`] writes them as a short text.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Recipe {
    /// How the shapes are made.
    pub kind: Kind,
    /// Whether some blocks are fixed or unturnable.
    pub extras: Extras,
    /// How many blocks there are, the fixed ones included.
    pub count: Count,
    /// The range of the blocks' sides.
    pub sizes: Sizes,
    /// Where the colours come from.
    pub palette: Palette,
    /// Decides every random choice.
    pub seed: Seed,
}

/// A level that was just made.
#[derive(Debug, Clone, PartialEq)]
pub struct Generated {
    /// Scattered over the box. They may overlap.
    pub blocks: Vec<Block>,
    /// For a perfect fit, the same blocks in the same order, packed with no waste.
    pub solution: Option<Vec<Block>>,
}

impl Recipe {
    /// Makes the level.
    pub fn generate(&self) -> Generated {
        self.generate_in(self.palette.colors())
    }

    /// How the pieces of a perfect fit were cut.
    pub fn cutting(&self) -> Option<Cutting> {
        let is_cut = self.kind == Kind::PerfectFit;
        is_cut.then(|| self.cut(&mut RandomStream::new(self.seed, SHAPES)).cutting())
    }

    fn cut(&self, random: &mut RandomStream) -> PerfectFit {
        perfect_fit::cut(self.count.get(), (self.sizes.min.0, self.sizes.max.0), random)
    }

    /// The same shapes in the same places, in other colours than the palette's.
    ///
    /// Panics if there are no colours.
    pub fn generate_in(&self, colors: &[Rgb]) -> Generated {
        let [mut shapes, mut paint, mut extras] =
            [SHAPES, PAINT, EXTRAS].map(|stream| RandomStream::new(self.seed, stream));
        let mut color = || colors[paint.below(colors.len())];
        match self.kind {
            Kind::Scatter => {
                let (min, max) = (self.sizes.min().get(), self.sizes.max().get());
                let block = |_| {
                    let (width, height) = (shapes.between(min, max), shapes.between(min, max));
                    shapes.place(Block::new(0.0, 0.0, width, height, color()))
                };
                let mut blocks: Vec<Block> = (0..self.count.get()).map(block).collect();
                self.extras.apply_to_scatter(&mut blocks, &mut extras);
                Generated { blocks, solution: None }
            }
            Kind::PerfectFit => {
                let mut solution = self.cut(&mut shapes).blocks(color);
                self.extras.apply_to_fit(&mut solution, &mut extras);
                let blocks = match self.extras {
                    Extras::None => solution.iter().map(|&block| shapes.toss(block)).collect(),
                    // The sizes alone would not give this solution back, so the start holds it.
                    _ => scrambling::scramble_in_order(&solution),
                };
                Generated { blocks, solution: Some(solution) }
            }
        }
    }
}

/// How a level's shapes are made. Level codes store these numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Blocks of random sizes.
    Scatter = 0,
    /// A rectangle as wide as the box, cut into pieces.
    PerfectFit = 1,
}

impl Kind {
    /// Every kind, in the order of the menus.
    pub const ALL: [Self; 2] = [Self::Scatter, Self::PerfectFit];

    /// Its name on screen.
    pub fn title(self) -> &'static str {
        match self {
            Self::Scatter => "Scatter",
            Self::PerfectFit => "Perfect fit",
        }
    }
}

/// A number of blocks, from 1 to 100,000.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(usize);

impl Count {
    /// `None` if it is out of range.
    pub const fn new(count: usize) -> Option<Self> {
        if count >= 1 && count <= MAX_BLOCKS { Some(Self(count)) } else { None }
    }

    /// The number.
    pub const fn get(self) -> usize {
        self.0
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The length of a block's side, strictly between 0 and 1.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Side(f64);

impl Side {
    /// `None` if it is out of range.
    pub const fn new(length: f64) -> Option<Self> {
        if length > 0.0 && length < 1.0 { Some(Self(length)) } else { None }
    }

    /// The length.
    pub const fn get(self) -> f64 {
        self.0
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The shortest and the longest side.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sizes {
    min: Side,
    max: Side,
}

impl Sizes {
    /// From 0.05 to 0.25.
    pub const DEFAULT: Self = Self { min: Side(0.05), max: Side(0.25) };

    /// `None` if `min` is above `max`.
    pub fn new(min: Side, max: Side) -> Option<Self> {
        (min <= max).then_some(Self { min, max })
    }

    /// `None` unless `0 < min <= max < 1`.
    pub fn between(min: f64, max: f64) -> Option<Self> {
        Self::new(Side::new(min)?, Side::new(max)?)
    }

    /// Round sizes with which this many blocks fill about 60% of the box. Codes rely on this formula.
    pub fn suited_to(count: Count) -> Self {
        let average = (0.6 / count.get() as f64).sqrt();
        let steps = if average < 0.1 { 1000.0 } else { 100.0 };
        let side = |share: f64| Side(((share * average * steps).round() / steps).min(0.9));
        Self { min: side(0.45), max: side(1.55) }
    }

    /// The shortest side.
    pub fn min(self) -> Side {
        self.min
    }

    /// The longest side.
    pub fn max(self) -> Side {
        self.max
    }
}

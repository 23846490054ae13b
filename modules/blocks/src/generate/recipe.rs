//! Everything that decides a generated level. Each part is valid by construction.

use std::fmt;

use flipstack_base::seed::Seed;

use super::Palette;
use crate::files::MAX_BLOCKS;

/// [`Recipe::code`] and [`Recipe::from_code`] turn it into a short text and back.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Recipe {
    pub kind: Kind,
    pub count: Count,
    pub sizes: Sizes,
    pub palette: Palette,
    pub seed: Seed,
}

/// Level codes hold the discriminants.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Blocks of random sizes.
    Scatter = 0,
    /// A rectangle as wide as the box, cut into pieces.
    PerfectFit = 1,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Scatter, Self::PerfectFit];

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
    pub const fn new(count: usize) -> Option<Self> {
        if count >= 1 && count <= MAX_BLOCKS { Some(Self(count)) } else { None }
    }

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
    pub const fn new(length: f64) -> Option<Self> {
        if length > 0.0 && length < 1.0 { Some(Self(length)) } else { None }
    }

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
    pub const DEFAULT: Self = Self { min: Side(0.05), max: Side(0.25) };

    /// `None` if `min` is above `max`.
    pub fn new(min: Side, max: Side) -> Option<Self> {
        (min <= max).then_some(Self { min, max })
    }

    /// `None` unless `0 < min <= max < 1`.
    pub fn between(min: f64, max: f64) -> Option<Self> {
        Self::new(Side::new(min)?, Side::new(max)?)
    }

    /// Round sizes with which this many blocks fill about 60% of the box. Codes rely on them.
    pub fn suited_to(count: Count) -> Self {
        let average = (0.6 / count.get() as f64).sqrt();
        let steps = if average < 0.1 { 1000.0 } else { 100.0 };
        let side = |share: f64| Side(((share * average * steps).round() / steps).min(0.9));
        Self { min: side(0.45), max: side(1.55) }
    }

    pub fn min(self) -> Side {
        self.min
    }

    pub fn max(self) -> Side {
        self.max
    }
}

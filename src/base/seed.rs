//! Seeds, and the random generator that they start.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use jiff::civil::Date;
/// What a generator gives: raw bits.
pub use rand::RngCore;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

/// A named algorithm, because `StdRng` may change between releases of `rand`.
pub type SeededRng = rand_chacha::ChaCha8Rng;

/// A number that gives the same dice or level on every machine and in every release.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

impl Seed {
    /// Drawn from the operating system, and short enough to read out to a friend.
    pub fn from_os() -> Self {
        Self(rand::random_range(0..1_000_000_000))
    }

    /// The date's digits, such as 20270131: the seed of a daily challenge.
    pub fn of_date(date: Date) -> Self {
        let [year, month, day] =
            [date.year(), date.month().into(), date.day().into()].map(i64::from);
        Self((year * 10_000 + month * 100 + day).unsigned_abs())
    }

    /// The generator that it starts.
    pub fn rng(self) -> SeededRng {
        self.stream(0)
    }

    /// One of many independent sequences, so that drawing from one never shifts another.
    pub fn stream(self, stream: u64) -> SeededRng {
        let mut rng = SeededRng::seed_from_u64(self.0);
        rng.set_stream(stream);
        rng
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self)
    }
}

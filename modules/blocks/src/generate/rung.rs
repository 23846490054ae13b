//! The levels of the ladder.

use std::fmt;
use std::num::NonZeroU32;

use flipstack_base::seed::Seed;
use serde::{Deserialize, Serialize};

use super::daily::PALETTES;
use super::{Count, Kind, Recipe, Sizes};
use crate::measure;

/// The count stops at the most that a packing's code can hold.
const MOST_BLOCKS: usize = 100;
/// Each rung has this many seeds to choose from, above any that a date or the system gives.
const SEEDS: u64 = 100;
const FIRST_SEED: u64 = 7_000_000_000;

/// A place on the ladder, counted from 1. Its level is the same for everyone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LadderRung(NonZeroU32);

impl LadderRung {
    pub const FIRST: Self = Self(NonZeroU32::MIN);

    pub fn new(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    /// The rung whose level this is, if any.
    pub fn of(recipe: Recipe) -> Option<Self> {
        let number = recipe.seed.0.checked_sub(FIRST_SEED)? / SEEDS;
        Self::new(number.try_into().ok()?).filter(|rung| rung.recipe() == recipe)
    }

    pub fn number(self) -> u32 {
        self.0.get()
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// Of its blocks.
    pub fn count(self) -> usize {
        (4 + self.number() as usize / 2).min(MOST_BLOCKS)
    }

    /// The kinds take turns. Each comes back with a block more, and a little more of the box filled.
    pub fn recipe(self) -> Recipe {
        let (number, count) = (self.number() as usize, self.count());
        let area = 0.72 - 6.4 / (19.0 + number as f64);
        let side = |share: f64| (share * (area / count as f64).sqrt() * 1000.0).round() / 1000.0;
        let draw = |attempt| Recipe {
            kind: if number % 2 == 1 { Kind::Scatter } else { Kind::PerfectFit },
            count: Count::new(count).expect("the count is in range"),
            sizes: Sizes::between(side(0.45), side(1.55)).expect("the sizes are in range"),
            palette: PALETTES[(number - 1) % PALETTES.len()],
            seed: Seed(FIRST_SEED + number as u64 * SEEDS + attempt),
        };
        // A few random blocks vary a lot in area, and now and then overlap nowhere.
        let is_typical = |recipe: &Recipe| {
            let blocks = recipe.generate().blocks;
            (measure::area(&blocks) - area).abs() < 0.04
                && measure::overlapping(&blocks).contains(&true)
        };
        (0..SEEDS).map(draw).find(is_typical).unwrap_or(draw(0))
    }
}

impl Default for LadderRung {
    fn default() -> Self {
        Self::FIRST
    }
}

impl fmt::Display for LadderRung {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::LevelId;

    #[test]
    fn the_rungs_never_change_and_each_has_more_blocks_than_the_last_of_its_kind() {
        let rungs = (1..=12).chain([191, 192, 193, u32::MAX]).filter_map(LadderRung::new);
        let recipes: Vec<Recipe> = rungs.clone().map(LadderRung::recipe).collect();
        let counts: Vec<usize> = recipes.iter().map(|recipe| recipe.count.get()).collect();
        assert_eq!(counts, [4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 99, 100, 100, 100]);
        assert!(recipes.iter().copied().map(LadderRung::of).eq(rungs.map(Some)));

        let levels: Vec<_> = recipes.iter().map(|recipe| recipe.generate().blocks).collect();
        assert!(levels.iter().all(|blocks| (0.36..0.76).contains(&measure::area(blocks))));
        assert_eq!(LevelId::of(&levels.concat()).to_string(), "f290b410dd5ef1b6");
    }
}

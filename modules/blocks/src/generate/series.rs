//! The two endless series of levels that are the same for everyone: the daily levels and the ladder.

use std::fmt;
use std::num::NonZeroU32;

use flipstack_base::seed::Seed;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::extras::Extras;
use super::palette::Palette::{self, *};
use super::recipe::{Count, Kind, Recipe, Sizes};
use crate::measure;

/// Kind, count and sizes from Monday to Sunday: the week starts gently and gets harder.
const WEEK: [(Kind, usize, f64, f64); 7] = [
    (Kind::Scatter, 8, 0.12, 0.38),
    (Kind::PerfectFit, 8, 0.12, 0.40),
    (Kind::Scatter, 12, 0.10, 0.33),
    (Kind::PerfectFit, 11, 0.10, 0.36),
    (Kind::Scatter, 16, 0.08, 0.30),
    (Kind::PerfectFit, 14, 0.09, 0.33),
    (Kind::Scatter, 22, 0.07, 0.26),
];

/// The first day that may have fixed or unturnable blocks. Earlier days must stay as they were.
const FIRST_DAY_WITH_EXTRAS: Date = Date::constant(2027, 2, 1);
/// From Monday to Sunday.
const WEEK_EXTRAS: [Extras; 7] = {
    use Extras::*;
    [None, Unturnable, Fixed, None, Unturnable, Both, None]
};

/// Not [`Palette::ALL`], so that adding a palette changes no level of either series.
const PALETTES: [Palette; 9] =
    [Carnival, Harbor, Sunset, Meadow, Jewel, Sorbet, Terracotta, Glacier, Bauhaus];

/// Added to a seed for another draw. It leaves the date's eight digits as they are.
const REDRAW: u64 = 100_000_000;

/// That date's level. It is always small enough to fit in the box.
pub fn level_of_the_day(date: Date) -> Recipe {
    let weekday = date.weekday().to_monday_zero_offset() as usize;
    let (kind, count, min, max) = WEEK[weekday];
    let mut recipe = Recipe {
        kind,
        extras: if date < FIRST_DAY_WITH_EXTRAS { Extras::None } else { WEEK_EXTRAS[weekday] },
        count: Count::new(count).expect("the week's counts are in range"),
        sizes: Sizes::between(min, max).expect("the week's sizes are in range"),
        palette: PALETTES[date.day_of_year() as usize % PALETTES.len()],
        seed: Seed::of_date(date),
    };
    // Now and then a draw is so large that it might not pack inside the box.
    let is_scatter_with_extras = kind == Kind::Scatter && recipe.extras != Extras::None;
    let most = if is_scatter_with_extras { 0.65 } else { 0.75 };
    while measure::area_bound(&recipe.generate().blocks) > most {
        recipe.seed.0 += REDRAW;
    }
    recipe
}

/// The date whose level this is, if any.
pub fn day_of(recipe: Recipe) -> Option<Date> {
    let digits = recipe.seed.0 % REDRAW;
    let (year, month, day) = (digits / 10_000, digits / 100 % 100, digits % 100);
    let date = Date::new(year as i16, month as i8, day as i8).ok()?;
    (level_of_the_day(date) == recipe).then_some(date)
}

/// A rung's count stops at the most that a packing's code can hold.
const MAX_RUNG_BLOCKS: usize = 100;
/// Each rung has this many seeds to choose from, above any that a date or the system gives.
const SEEDS: u64 = 100;
const FIRST_SEED: u64 = 7_000_000_000;

/// A place on the ladder, counted from 1. Its level is the same for everyone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LadderRung(NonZeroU32);

impl LadderRung {
    /// Rung 1.
    pub const FIRST: Self = Self(NonZeroU32::MIN);

    /// `None` for 0.
    pub fn new(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    /// The rung whose level this is, if any.
    pub fn of(recipe: Recipe) -> Option<Self> {
        let number = recipe.seed.0.checked_sub(FIRST_SEED)? / SEEDS;
        Self::new(number.try_into().ok()?).filter(|rung| rung.recipe() == recipe)
    }

    /// Counted from 1.
    pub fn number(self) -> u32 {
        self.0.get()
    }

    /// The rung above.
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// How many blocks its level has.
    pub fn count(self) -> usize {
        (4 + self.number() as usize / 2).min(MAX_RUNG_BLOCKS)
    }

    /// Its level. The two kinds alternate, each time with one more block and a little more area.
    pub fn recipe(self) -> Recipe {
        let (number, count) = (self.number() as usize, self.count());
        let area = 0.72 - 6.4 / (19.0 + number as f64);
        let side = |share: f64| (share * (area / count as f64).sqrt() * 1000.0).round() / 1000.0;
        let draw = |attempt| Recipe {
            kind: if number % 2 == 1 { Kind::Scatter } else { Kind::PerfectFit },
            extras: Extras::None,
            count: Count::new(count).expect("the count is in range"),
            sizes: Sizes::between(side(0.45), side(1.55)).expect("the sizes are in range"),
            palette: PALETTES[(number - 1) % PALETTES.len()],
            seed: Seed(FIRST_SEED + number as u64 * SEEDS + attempt),
        };
        // A few random blocks vary a lot in area, and sometimes do not overlap at all.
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

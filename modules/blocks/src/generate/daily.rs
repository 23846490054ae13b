//! The level of the day.

use flipstack_base::seed::Seed;
use jiff::civil::Date;

use super::{Count, Kind, Palette, Recipe, Sizes};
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

/// Its own list, so that a new palette changes no day's level and no rung's.
pub(super) const PALETTES: [Palette; 9] = [
    Palette::Carnival,
    Palette::Harbor,
    Palette::Sunset,
    Palette::Meadow,
    Palette::Jewel,
    Palette::Sorbet,
    Palette::Terracotta,
    Palette::Glacier,
    Palette::Bauhaus,
];

/// Added to a seed for another draw. It leaves the date's eight digits as they are.
const REDRAW: u64 = 100_000_000;

/// The same for everyone on that date, and always small enough to fit in the box.
pub fn level_of_the_day(date: Date) -> Recipe {
    let (kind, count, min, max) = WEEK[date.weekday().to_monday_zero_offset() as usize];
    let mut recipe = Recipe {
        kind,
        count: Count::new(count).expect("the week's counts are in range"),
        sizes: Sizes::between(min, max).expect("the week's sizes are in range"),
        palette: PALETTES[date.day_of_year() as usize % PALETTES.len()],
        seed: Seed::of_date(date),
    };
    // Now and then a draw is so large that it might not pack below the lid.
    while measure::area(&recipe.generate().blocks) > 0.75 {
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

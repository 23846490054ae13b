//! Makes levels from recipes. A recipe gives the same level on every machine and in every release.

mod extras;
mod palette;
mod perfect_fit;
mod recipe;
mod series;
#[cfg(test)]
mod tests;

pub use extras::Extras;
pub use palette::Palette;
pub use perfect_fit::{Cut, Cutting};
pub use recipe::{Count, Generated, Kind, Recipe, Side, Sizes};
pub use series::{LadderRung, day_of, level_of_the_day};

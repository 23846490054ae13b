//! Makes levels from recipes. A recipe gives the same level on every machine and in every release.

mod daily;
mod generated;
mod palette;
mod perfect_fit;
mod recipe;
mod rung;
#[cfg(test)]
mod tests;

pub use daily::{day_of, level_of_the_day};
pub use generated::Generated;
pub use palette::Palette;
pub use perfect_fit::{Cut, Cutting};
pub use recipe::{Count, Kind, Recipe, Side, Sizes};
pub use rung::LadderRung;

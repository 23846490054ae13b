//! Hints come from a plan: an arrangement that reaches the player's next goal, and keeps as much of
//! their work as it can.

mod plan;
mod search;
mod situation;
#[cfg(test)]
mod tests;

pub use plan::{Hint, Placing, Plan};
pub use search::search;
pub use situation::Situation;

//! A level that is being made by hand, with no screen.

mod contents;
mod desk;
mod grid;
mod knife;
mod moves;
pub mod paint;
mod rules;
#[cfg(test)]
mod tests;

pub use contents::Contents;
pub use desk::{Desk, Unsaved};
pub use grid::Grid;
pub use knife::Knife;
pub use moves::{Move, Splice};
pub use rules::{Sketch, Start};

//! Strip packing: rectangles into a strip of fixed width, as low as possible.
//!
//! `run` starts with a packing from `greedy`. Then `plan` deals out attempts to fit the pieces
//! under ever lower ceilings, by the `tactics` that suit them, and `workers` run those on threads.
//! `record` keeps the best packing, if it passes `check`. docs/packer.md explains the methods.

mod attempt;
mod beam;
mod bin;
mod bound;
mod check;
mod corners;
mod exact;
pub mod fitting;
mod geometry;
mod gravity;
mod greedy;
mod large_first;
mod meter;
mod options;
mod orientation;
mod outline;
mod plan;
mod problem;
mod public;
mod record;
mod run;
mod seed;
mod shelves;
mod shortlist;
mod strip;
mod tactics;
#[cfg(test)]
mod tests;
mod workers;

pub use check::check;
pub use geometry::{Placement, Rotation, Size};
pub use options::{Budget, Options};
pub use outline::Outline;
pub use problem::{Piece, Problem, ProblemError};
pub use public::{PackOptions, pack_strip};
pub use record::Packing;
pub use run::pack;

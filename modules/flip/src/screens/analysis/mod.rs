//! The screens that study play: a match's summary, a round's review, and the analysis board.

mod board;
mod chance_graph;
mod editor;
mod parts;
mod review;
mod round_graph;
mod summary;
#[cfg(test)]
mod tests;

pub use board::AnalysisBoard;
pub use parts::{advice, outcome, pairing};
pub use review::ReviewScene;
pub use summary::{Rematch, Summary, export, unrated_note};

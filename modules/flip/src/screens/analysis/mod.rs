//! The screens that study play: a match's summary, and the analysis board, which also reviews rounds.

mod board;
mod chance_graph;
mod editor;
mod findings;
mod lines;
mod move_list;
mod parts;
mod playback;
mod reviewed;
mod round_graph;
mod study;
mod summary;
mod table;
#[cfg(test)]
mod tests;

pub use board::AnalysisBoard;
pub use parts::{outcome, pairing};
pub use summary::{Rematch, Summary, export, unrated_note};

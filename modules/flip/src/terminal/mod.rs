//! Flip with no window: a match in text, and the solver's command.

mod console;
pub mod lines;
pub mod linked;
mod name_column;
pub mod odds;
pub mod play;
mod progress;
pub mod puzzles;
pub mod review;
pub mod solve;

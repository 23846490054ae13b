//! Carries out the command line's requests to play or to review.

mod linking;
mod play;

pub use play::{play, review};

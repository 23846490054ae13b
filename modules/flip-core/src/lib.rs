//! The rules of Flip, James Ernest's two-player dice game, with an exact solver, opponents, reviews
//! and match files.

pub mod analysis;
pub mod odds;
pub mod openings;
pub mod opponent;
pub mod puzzle;
pub mod review;
pub mod rules;
pub mod scoresheet;
pub mod solver;
pub mod variation;
pub mod words;

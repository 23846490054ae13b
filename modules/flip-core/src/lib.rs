//! The rules of Flip, James Ernest's two-player dice game, with an exact solver, opponents, reviews
//! and match files.

pub mod match_file;
pub mod odds;
pub mod opponent;
pub mod puzzle;
pub mod review;
pub mod rules;
pub mod solver;
pub mod words;

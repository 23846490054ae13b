//! The rules of Flip, James Ernest's two-player dice game, with an exact solver, opponents, reviews,
//! odds, puzzles and match files. Start with [`rules::Match`] and [`solver::Solver`].

#![warn(missing_docs)]

pub mod ideas;
pub mod match_file;
pub mod move_tree;
pub mod odds;
pub mod opponent;
pub mod puzzle;
pub mod rating;
pub mod review;
pub mod rules;
pub mod solver;
pub mod words;

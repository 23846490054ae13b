//! Runs single searches with weights of the caller's choice, for the program that fits the weights.

use std::sync::atomic::AtomicBool;

use crate::budget::WorkCounter;
pub use crate::search::skyline::{Risk, Weights};
use crate::search::{Bin, Context, Direction, skyline};
use crate::{Budget, Problem};

/// The share of the free pieces' area that a skyline search of `effort` steps leaves unplaced.
pub fn unplaced(problem: &Problem, ceiling: f64, weights: &Weights, effort: f64, seed: u64) -> f64 {
    let bin = Bin::new(problem, ceiling);
    let bin = Direction::choose(&bin, seed).turn(&bin);
    let division = skyline::Division::choose(&bin, seed);
    let never = AtomicBool::new(false);
    let mut context = Context::new(seed, 0, WorkCounter::new(Budget::Work(u64::MAX), &never));
    let places = skyline::search(&bin, division, weights, effort, &mut context);
    let left = bin.sizes.iter().zip(places.expect("there is no limit")).filter(|it| it.1.is_none());
    left.fold(0.0, |area, (size, _)| area + size.area()) / bin.piece_area()
}

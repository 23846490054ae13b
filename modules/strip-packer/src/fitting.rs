//! Runs single searches with weights of the caller's choice, for the program that fits the weights.

use std::sync::atomic::AtomicBool;

use crate::budget::WorkCounter;
pub use crate::search::corners::{Evaluator, Features, Network, Row, SearchObserver};
pub use crate::search::skyline::{Risk, Weights};
use crate::search::{Bin, Context, Direction, corners, skyline};
use crate::{Budget, Problem};

fn unlimited(seed: u64) -> Context<'static> {
    static NEVER: AtomicBool = AtomicBool::new(false);
    Context::new(seed, 0, WorkCounter::new(Budget::Work(u64::MAX), &NEVER))
}

/// The share of the free pieces' area that a skyline search of `effort` steps leaves unplaced.
pub fn unplaced(problem: &Problem, ceiling: f64, weights: &Weights, effort: f64, seed: u64) -> f64 {
    let bin = Bin::new(problem, ceiling);
    let bin = Direction::choose(&bin, seed).turn(&bin);
    let division = skyline::Division::choose(&bin, seed);
    let places = skyline::search(&bin, division, weights, effort, &mut unlimited(seed));
    let left = bin.sizes.iter().zip(places.expect("there is no limit")).filter(|it| it.1.is_none());
    left.fold(0.0, |area, (size, _)| area + size.area()) / bin.piece_area()
}

/// Whether a corner search with a beam of `width` nodes fits the pieces under the ceiling.
pub fn fits_by_corners(
    problem: &Problem,
    ceiling: f64,
    evaluator: &Evaluator,
    width: usize,
    seed: u64,
    observer: &mut impl SearchObserver,
) -> bool {
    let (bin, context) = (Bin::new(problem, ceiling), &mut unlimited(seed));
    matches!(corners::search_with(&bin, evaluator, width, context, observer), Ok(Some(_)))
}

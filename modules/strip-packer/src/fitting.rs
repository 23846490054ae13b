//! Single searches with weights of the caller's choice, for the example that fits them.

use std::sync::atomic::AtomicBool;

use super::beam::{self, Division};
pub use super::beam::{Risk, Weights};
use super::bin::Bin;
use super::corners;
pub use super::corners::{Judge, Network, Row, Sight, Witness};

use super::meter::Meter;
use super::options::Budget;
use super::orientation::Orientation;
use super::problem::Problem;

/// The share of the free pieces' area that a search of `effort` steps leaves unplaced.
pub fn unplaced(problem: &Problem, ceiling: f64, weights: &Weights, effort: f64, seed: u64) -> f64 {
    let bin = Bin::new(problem, ceiling);
    let bin = Orientation::for_turn(&bin, seed).turn(&bin);
    let cancel = AtomicBool::new(false);
    let meter = &mut Meter::new(Budget::Work(u64::MAX), &cancel);
    let places = beam::search(
        &bin,
        Division::for_turn(&bin, seed),
        weights,
        effort,
        &mut crate::seed::stream(seed, 0),
        meter,
    )
    .expect("nothing stops the meter");
    let left = places.iter().zip(&bin.sizes).filter(|(place, _)| place.is_none());
    left.fold(0.0, |area, (_, size)| area + size.area())
        / bin.sizes.iter().map(|size| size.area()).sum::<f64>()
}

/// Whether a corner search that keeps `width` nodes fits the pieces under the ceiling.
pub fn fits_by_corners(
    problem: &Problem,
    ceiling: f64,
    judge: &Judge,
    width: usize,
    seed: u64,
    witness: &mut impl Witness,
) -> bool {
    let (bin, cancel) = (Bin::new(problem, ceiling), AtomicBool::new(false));
    let meter = &mut Meter::new(Budget::Work(u64::MAX), &cancel);
    let found =
        corners::search_with(&bin, judge, width, &mut crate::seed::stream(seed, 0), meter, witness);
    found.expect("nothing stops the meter").is_some()
}

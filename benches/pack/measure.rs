//! Reads an instance, packs it, and measures how far the height is above a bound.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use blocks::files::{InstanceHints, read_instance};
use strip_packer::{Budget, Options, Packing, Piece, Problem, Rotation, Size, check, pack};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// What a solver gets for one instance.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    pub threads: usize,
}

pub fn piece(width: f64, height: f64) -> Piece {
    Piece::Free(Size { width, height })
}

pub fn load(path: &Path, rotation: Rotation) -> Result<Problem> {
    let instance =
        read_instance(path, &InstanceHints::default()).map_err(|error| error.to_string())?;
    let pieces = instance.rectangles.iter().map(|given| piece(given.width, given.height));
    Ok(Problem::new(instance.strip_width, pieces, rotation)?)
}

pub fn ours(problem: &Problem, allowance: Allowance) -> Result<Packing> {
    let threads = NonZeroUsize::try_from(allowance.threads)?;
    let options = Options { threads, ..Options::new(Budget::Time(allowance.time)) };
    let packing = pack(problem, &options, &AtomicBool::new(false), |_| {});
    check(problem, &packing.placements)?;
    Ok(packing)
}

pub fn percent_over(height: f64, bound: f64) -> f64 {
    100.0 * (height / bound - 1.0)
}

/// The height over the area bound, in percent.
pub fn gap(problem: &Problem, height: f64) -> f64 {
    percent_over(height, problem.area_bound()).max(0.0)
}

pub fn mean(gaps: &[f64]) -> String {
    match gaps.len() {
        0 => String::new(),
        count => format!("{:.2}%", gaps.iter().sum::<f64>() / count as f64),
    }
}

/// Says so where fewer than were `asked` for came out.
pub fn mean_of_some(gaps: &[f64], asked: usize) -> String {
    match gaps.len() {
        all if all == asked => mean(gaps),
        some => format!("{} (finished {some} of {asked})", mean(gaps)),
    }
}

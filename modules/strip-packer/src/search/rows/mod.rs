//! The row search: an exact search for a bin without obstacles.
//!
//! A row is a horizontal line across the bin. The search first gives each piece only a level, such
//! that the pieces in every row add up to no more than the bin's width (`levels`). Few choices of
//! levels pass that test, and only for those does it look for places from left to right (`across`).

mod across;
mod dead;
mod levels;
mod reduce;
mod shares;

use self::levels::LevelSearch;
use self::reduce::Reduced;
use super::{Bin, SearchResult};
use crate::Problem;
use crate::budget::WorkCounter;

/// Whether the search can be used. A set of poses is one `u64`, and the rounding errors in sums of
/// lengths must stay well within the slack. Whole numbers have none.
pub fn suits(problem: &Problem) -> bool {
    let poses = problem.free().flat_map(|(piece, size)| problem.rotation(piece).poses(size));
    let sides = || problem.free().flat_map(|(_, size)| [size.width, size.height]);
    let lengths = || sides().chain([problem.width()]);
    let total: f64 = lengths().sum();
    let is_whole = total < 1e12 && lengths().all(|length| length.fract() == 0.0);
    problem.fixed().next().is_none()
        && poses.count() <= 64
        && (is_whole || 4.0 * f64::EPSILON * total <= problem.slack())
}

/// Finds a packing of the bin, or proves with `Ok(None)` that there is none.
///
/// Small pieces multiply the work and are seldom the reason that nothing fits. So it packs the
/// largest pieces alone first, and takes in more for as long as they fit.
pub fn search(bin: &Bin, work: &mut WorkCounter) -> SearchResult {
    assert!(bin.obstacles.is_empty());
    let Some(all) = Reduced::new(bin, work)? else { return Ok(None) };
    let Some(whole) = LevelSearch::new(&all.bin, work)? else { return Ok(None) };

    let sizes = &all.bin.sizes;
    let mut order: Vec<usize> = (0..sizes.len()).collect();
    order.sort_by(|&a, &b| sizes[b].area().total_cmp(&sizes[a].area()));
    for count in sizes.len() / 2..sizes.len() {
        let Some(part) = Reduced::new(&all.bin.with(&order[..count], &[]), work)? else {
            return Ok(None);
        };
        let Some(search) = LevelSearch::new(&part.bin, work)? else { return Ok(None) };
        if search.run(work)?.is_none() {
            return Ok(None);
        }
    }
    Ok(whole.run(work)?.map(|places| all.restore(bin, &places)))
}

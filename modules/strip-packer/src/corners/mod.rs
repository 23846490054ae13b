//! Beam search around fixed pieces, which fills the free room from its most cramped corners.
//!
//! A skyline meets the obstacles in the order in which they lie, and so meets some with its last
//! few pieces. This search grows from every side at once. It closes the gaps around the obstacles
//! while it has the most choice, and ends in the open.

mod corner;
mod expansion;
mod glance;
mod judge;
mod layer;
mod network;
mod open_node;
mod region;
mod search;
mod sight;
mod stock;
mod witness;

pub use self::{judge::Judge, search::search_with};
pub use self::{
    network::{Network, Row},
    sight::Sight,
    witness::Witness,
};

use crate::seed::SeededRng;

use self::stock::Catalogue;
use super::bin::Bin;
use super::geometry::Placement;
use super::meter::{Meter, Stopped};
use super::problem::Problem;

/// The networks have seen no sides much further apart than this factor.
const MOST_SPREAD: f64 = 25.0;

/// About how many steps it takes to keep one node in one layer.
const STEPS_PER_NODE: f64 = 250.0;

/// Whether the problem is of the kind that the networks were trained on.
pub fn suits(problem: &Problem) -> bool {
    let sides = || problem.free().flat_map(|(_, size)| [size.width, size.height]);
    let least = sides().fold(f64::INFINITY, f64::min);
    !problem.has_locked_pieces()
        && (1..=Catalogue::CAPACITY).contains(&problem.free().count())
        && problem.fixed().count() <= Bin::MANY
        && least > 1000.0 * problem.slack()
        && sides().all(|side| side <= MOST_SPREAD * least)
}

/// The steps that the narrowest search takes.
pub fn least_effort(pieces: usize) -> f64 {
    STEPS_PER_NODE * pieces as f64
}

/// Looks for a packing of the bin in roughly `effort` steps. Finding none proves nothing.
pub fn search(
    bin: &Bin,
    effort: f64,
    rng: &mut SeededRng,
    meter: &mut Meter,
) -> Result<Option<Vec<Placement>>, Stopped> {
    let width = (effort / least_effort(bin.sizes.len())) as usize;
    search_with(bin, Judge::trained(), width.max(1), rng, meter, &mut ())
}

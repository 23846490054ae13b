//! The judge of every packing. It shares no geometry with the searches.

use super::geometry::Placement;
use super::problem::{Piece, Problem};
use super::strip::Flaw;

/// Checks that `placements` solve `problem`, in O(n log n), and gives their height.
pub fn check(problem: &Problem, placements: &[Placement]) -> Result<f64, Flaw> {
    let (expected, found) = (problem.pieces().len(), placements.len());
    if expected != found {
        return Err(Flaw::Count { expected, found });
    }
    for (piece, (given, place)) in problem.pieces().iter().zip(placements).enumerate() {
        match *given {
            Piece::Fixed(fixed) if fixed == *place => {}
            Piece::Fixed(_) => return Err(Flaw::Moved { piece }),
            Piece::Free(size) | Piece::Locked(size) if size == place.size() => {}
            Piece::Free(size) if size.turned() == place.size() => {}
            Piece::Free(_) | Piece::Locked(_) => return Err(Flaw::Resized { piece }),
        }
    }
    match problem.strip().first_flaw(placements.iter().copied().enumerate()) {
        Some(flaw) => Err(flaw),
        None => Ok(placements.iter().map(Placement::top).fold(0.0, f64::max)),
    }
}

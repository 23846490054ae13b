//! Beam search: fills a bin a piece at a time, keeping the most promising partial packings.
//!
//! Among many pieces the search goes in legs. Each places half of those that are left and keeps
//! only its best node, so that the next can number fewer pieces and measure by their sizes.

mod catalogue;
mod choices;
mod expansion;
mod forecast;
mod lanes;
mod layer;
mod leg;
mod open_node;
mod skyline;
mod space;
mod stock;
mod weights;

pub use space::Division;
pub use weights::Risk;
pub use weights::Weights;

use crate::seed::SeededRng;

use self::leg::Leg;
use self::space::Space;
use super::bin::Bin;
use super::geometry::Placement;
use super::meter::{Meter, Stopped};

/// With this many steps one search stays within about 60 MB.
pub const MOST_EFFORT: f64 = 6e7;

/// Places as many of the bin's pieces as it can in roughly `effort` steps, and stops once no node has
/// room for the rest. That proves nothing.
pub fn search(
    bin: &Bin,
    division: Division,
    weights: &Weights,
    effort: f64,
    rng: &mut SeededRng,
    meter: &mut Meter,
) -> Result<Vec<Option<Placement>>, Stopped> {
    let count = bin.sizes.len();
    let space = Space::new(bin, division, meter)?;
    let steps = |left| steps_for_a_node(left, space.overhead.len()) * weights.breadth(left);
    let widening = effort / (1..=count).map(steps).sum::<f64>();
    let mut front = space.start(bin);

    let mut placements = vec![None; count];
    let mut pieces: Vec<usize> = (0..count).collect();
    while !pieces.is_empty() {
        meter.spend(100 + 10 * pieces.len())?;
        let length = if pieces.len() > Bin::MANY { pieces.len() / 2 } else { pieces.len() };
        let leg = Leg::new(bin, &space, weights, &pieces, rng);
        let placed = leg.run(&mut front, length, widening, meter)?;
        placed.iter().for_each(|&(index, place)| placements[pieces[index]] = Some(place));
        if placed.len() < length {
            break;
        }
        pieces.retain(|&piece| placements[piece].is_none());
    }
    Ok(placements)
}

/// About how many steps it takes to find the moves from a node.
fn steps_for_a_node(pieces_left: usize, obstacles: usize) -> f64 {
    4.0 * pieces_left.min(60) as f64 * (1.0 + 0.3 * obstacles as f64)
}

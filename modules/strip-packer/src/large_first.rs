//! A few huge pieces among many small ones. A beam that places them all together spends its width
//! on the small, so the large are packed by themselves, and the small fill what they leave.

use crate::seed::SeededRng;
use rand::RngCore;

use super::beam::{self, Division, Weights};
use super::bin::Bin;
use super::geometry::{Placement, Size};
use super::gravity;
use super::meter::{Meter, Stopped};

/// The large pieces' share of the effort.
const LARGE_EFFORT: f64 = 0.7;

const MOST_LARGE: usize = 200;

/// The small pieces have at most the first of these shares of the area, and if they can, at least
/// the second.
const MOST_SMALL_AREA: f64 = 0.3;
const LEAST_SMALL_AREA: f64 = 0.01;

/// Looks for a packing of the bin in roughly `effort` steps. Finding none proves nothing.
pub fn search(
    bin: &Bin,
    effort: f64,
    rng: &mut SeededRng,
    meter: &mut Meter,
) -> Result<Option<Vec<Placement>>, Stopped> {
    meter.spend(4 * bin.sizes.len())?;
    let mut order: Vec<usize> = (0..bin.sizes.len()).collect();
    order.sort_by(|&a, &b| bulk(bin.sizes[b]).total_cmp(&bulk(bin.sizes[a])));
    let sizes: Vec<Size> = order.iter().map(|&piece| bin.sizes[piece]).collect();
    let (large, small) = order.split_at(count_of_large(&sizes, rng));

    let first = bin.with(large, &[]);
    let found =
        beam::search(&first, Division::Whole, &Weights::MIXED, LARGE_EFFORT * effort, rng, meter)?;
    let Some(mut large) = found.into_iter().collect::<Option<Vec<_>>>() else { return Ok(None) };
    // Settling gathers the slivers between them into fewer and larger gaps.
    gravity::settle(&mut large, &bin.obstacles, bin.slack);

    let (second, effort) = (bin.with(small, &large), (1.0 - LARGE_EFFORT) * effort);
    let small = beam::search(&second, Division::Rooms, &Weights::MANY, effort, rng, meter)?;
    let mut placements = vec![None; order.len()];
    for (&piece, place) in order.iter().zip(large.into_iter().map(Some).chain(small)) {
        placements[piece] = place;
    }
    Ok(placements.into_iter().collect())
}

/// A long piece is harder to find room for than its area says.
fn bulk(size: Size) -> f64 {
    size.area() + 0.1 * (size.width * size.width + size.height * size.height)
}

/// Where the sizes fall most steeply. Chance decides between falls that are much alike.
fn count_of_large(sizes: &[Size], rng: &mut SeededRng) -> usize {
    let total: f64 = sizes.iter().map(|size| size.area()).sum();
    let mut small_area = total;
    let mut steepest: Option<(f64, usize)> = None;
    for (count, pair) in (1..=MOST_LARGE).zip(sizes.windows(2)) {
        small_area -= pair[0].area();
        if small_area < LEAST_SMALL_AREA * total && steepest.is_some() {
            break;
        }
        let chance = f64::from(rng.next_u32()) / f64::from(u32::MAX);
        let fall = bulk(pair[0]) / bulk(pair[1]) * (1.0 + chance);
        if small_area < MOST_SMALL_AREA * total && steepest.is_none_or(|(most, _)| fall > most) {
            steepest = Some((fall, count));
        }
    }
    steepest.map_or(MOST_LARGE.min(sizes.len() / 2), |(_, count)| count)
}

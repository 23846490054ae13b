//! A search for a few huge pieces among many small ones. It packs the large pieces by themselves,
//! and then fills the gaps. One search for all would spend most of its effort on the small ones.

use super::skyline::{self, Division, Weights};
use super::{Bin, Context, SearchResult};
use crate::{Size, outline};

/// The large pieces' share of the effort.
const LARGE_EFFORT: f64 = 0.7;

const MOST_LARGE: usize = 200;

/// The small pieces have at most the first of these shares of the area, and if they can, at least
/// the second.
const MOST_SMALL_AREA: f64 = 0.3;
const LEAST_SMALL_AREA: f64 = 0.01;

/// Looks for a packing of the bin in roughly `effort` steps. Finding none proves nothing.
pub fn search(bin: &Bin, effort: f64, context: &mut Context) -> SearchResult {
    context.work.spend(4 * bin.sizes.len())?;
    let mut order: Vec<usize> = (0..bin.sizes.len()).collect();
    order.sort_by(|&a, &b| bulk(bin.sizes[b]).total_cmp(&bulk(bin.sizes[a])));
    let sizes: Vec<Size> = order.iter().map(|&piece| bin.sizes[piece]).collect();
    let (large, small) = order.split_at(count_of_large(&sizes, context));

    let (first, large_effort) = (bin.with(large, &[]), LARGE_EFFORT * effort);
    let found = skyline::search(&first, Division::Whole, &Weights::MIXED, large_effort, context)?;
    let Some(mut large) = found.into_iter().collect::<Option<Vec<_>>>() else { return Ok(None) };
    // Settling gathers the slivers between them into fewer and larger gaps.
    outline::settle(&mut large, &bin.obstacles, bin.slack);

    let (second, effort) = (bin.with(small, &large), (1.0 - LARGE_EFFORT) * effort);
    let small = skyline::search(&second, Division::Sections, &Weights::MANY, effort, context)?;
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

/// How many pieces count as large: those before the steepest drop in size. Chance decides between
/// drops that are much alike.
fn count_of_large(sizes: &[Size], context: &mut Context) -> usize {
    let total: f64 = sizes.iter().map(|size| size.area()).sum();
    let mut small_area = total;
    let mut steepest: Option<(f64, usize)> = None;
    for (count, pair) in (1..=MOST_LARGE).zip(sizes.windows(2)) {
        small_area -= pair[0].area();
        if small_area < LEAST_SMALL_AREA * total && steepest.is_some() {
            break;
        }
        let fall = bulk(pair[0]) / bulk(pair[1]) * (1.0 + context.random_fraction());
        if small_area < MOST_SMALL_AREA * total && steepest.is_none_or(|(most, _)| fall > most) {
            steepest = Some((fall, count));
        }
    }
    steepest.map_or(MOST_LARGE.min(sizes.len() / 2), |(_, count)| count)
}

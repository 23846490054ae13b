//! Packs blocks with no waste where their sizes are whole cells of a grid, as a generated perfect
//! fit's are. It needs nothing but the sizes, and takes any number of blocks.
//!
//! The packer finds such a fit for some dozens of pieces. So `bands` peels full bands off the
//! rectangle, large pieces first, until only that many are left, and the packer does the rest.

mod bands;
mod stock;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};

use flipstack_base::seed::Seed;
use strip_packer::{self as packer, Budget, Options, Piece, Problem, Rotation, Size};

use super::{Block, measure};
use crate::RandomStream;
use bands::{Cells, peel};
use stock::Stock;

/// Across the box. The generator's finest grid has 8,000.
const MOST_CELLS: u32 = 10_000;
/// How many pieces the packer is left with.
const REMAINDER: usize = 80;
const ATTEMPTS: u64 = 10;

/// `blocks` in their order, packed with no waste, if a way is found. Each attempt gives the packer
/// half of `work`, so the answer is the same on every machine.
pub fn tile(blocks: &[Block], work: u64, cancel: &AtomicBool) -> Option<Vec<Block>> {
    let (across, sizes) = in_cells(blocks)?;
    let area: u64 = sizes.iter().map(|&[width, height]| u64::from(width * height)).sum();
    let up = u32::try_from(area / u64::from(across)).ok().filter(|&up| up <= across)?;
    let fits = |&[width, height]: &[u32; 2]| width.min(height) <= up;
    if area != u64::from(across * up) || !sizes.iter().all(fits) {
        return None;
    }
    let whole = Cells { x: 0, y: 0, width: across, height: up };
    for seed in (0..ATTEMPTS).map(Seed).take_while(|_| !cancel.load(Ordering::Relaxed)) {
        let (mut stock, mut places) = (Stock::of(&sizes), vec![Cells::default(); sizes.len()]);
        let rest = peel(whole, &mut stock, REMAINDER, &mut RandomStream::new(seed, 0), &mut places);
        let goal = Some(rest.height.into());
        let options = Options { seed: seed.0, goal, ..Options::new(Budget::Work(work / 2)) };
        match finish(rest, &stock.pieces(), &sizes, &options, cancel) {
            Ok(last) => last.into_iter().for_each(|(piece, place)| places[piece] = place),
            Err(Miss::Impossible) if rest == whole => return None,
            Err(_) => continue,
        }
        let placed = blocks.iter().zip(sizes).zip(places).map(|((&block, [width, _]), place)| {
            let center = |start, size| f64::from(2 * start + size) / f64::from(2 * across);
            let block = if place.width == width { block } else { block.rotated() };
            block.centered_at(center(place.x, place.width), center(place.y, place.height))
        });
        return Some(placed.collect::<Vec<_>>()).filter(|packing| measure::is_perfect(packing));
    }
    None
}

/// The fewest cells across the box that make every side whole, and each block's size in them.
fn in_cells(blocks: &[Block]) -> Option<(u32, Vec<[u32; 2]>)> {
    (1..=MOST_CELLS).find_map(|across| {
        let cells = |length: f64| {
            let cells = (length * f64::from(across)).round();
            let is_whole = (cells / f64::from(across) - length).abs() < 1e-12;
            (is_whole && (1.0..=f64::from(across)).contains(&cells)).then_some(cells as u32)
        };
        let size = |block: &Block| Some([cells(block.width())?, cells(block.height())?]);
        Some((across, blocks.iter().map(size).collect::<Option<_>>()?))
    })
}

enum Miss {
    Impossible,
    NotFound,
}

/// A place for each of `pieces`, which together fill `room`.
fn finish(
    room: Cells,
    pieces: &[usize],
    sizes: &[[u32; 2]],
    options: &Options,
    cancel: &AtomicBool,
) -> Result<Vec<(usize, Cells)>, Miss> {
    let free = pieces.iter().map(|&piece| {
        let [width, height] = sizes[piece].map(f64::from);
        Piece::Free(Size { width, height })
    });
    let problem =
        Problem::new(room.width.into(), free, Rotation::Allowed).map_err(|_| Miss::Impossible)?;
    let packing = packer::pack(&problem, options, cancel, |_| {});
    let is_too_high = |height: f64| height > f64::from(room.height) + 0.5;
    if is_too_high(packing.height) {
        let is_proven = is_too_high(packing.lower_bound);
        return Err(if is_proven { Miss::Impossible } else { Miss::NotFound });
    }
    let places = packing.placements.iter().map(|place| {
        let [x, y, width, height] =
            [place.left, place.bottom, place.width, place.height].map(|cells| cells.round() as u32);
        Cells { x: room.x + x, y: room.y + y, width, height }
    });
    Ok(pieces.iter().copied().zip(places).collect())
}

//! Packs blocks with no waste where their sizes are whole cells of a grid, as a generated perfect
//! fit's are. It needs nothing but the sizes, and takes any number of blocks.
//!
//! The packer finds such a fit for some dozens of pieces. So `bands` fills the rectangle band
//! by band, large pieces first, until only that many are left, and the packer does the rest.

mod bands;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};

use flipstack_base::seed::Seed;
use strip_packer::{self as packer, Budget, Options, Piece, Problem, Rotation, Size};

use crate::block::Block;
use crate::grid::GridRect;
use crate::measure;
use crate::random::RandomStream;
use bands::{Stock, fill_bands};

/// The most cells across the box. The generator's finest grid has 8,000.
const MAX_CELLS: usize = 10_000;
/// How many pieces the packer is left with.
const REMAINDER: usize = 80;
const ATTEMPTS: u64 = 10;

/// `blocks` in their order, packed with no waste, if all are free and a way is found. Each attempt
/// gives the packer half of `work`, so the answer is the same on every machine.
pub fn tile(blocks: &[Block], work: u64, cancel: &AtomicBool) -> Option<Vec<Block>> {
    let (across, sizes) = in_cells(blocks).filter(|_| blocks.iter().all(Block::can_turn))?;
    let area: u64 = sizes.iter().map(|&[width, height]| (width * height) as u64).sum();
    let up = usize::try_from(area / across as u64).ok().filter(|&up| up <= across)?;
    let fits = |&[width, height]: &[usize; 2]| width.min(height) <= up;
    if area != (across * up) as u64 || !sizes.iter().all(fits) {
        return None;
    }
    let whole = GridRect { x: 0, y: 0, width: across, height: up };
    for seed in (0..ATTEMPTS).take_while(|_| !cancel.load(Ordering::Relaxed)) {
        let (mut stock, mut places) = (Stock::of(&sizes), vec![GridRect::default(); sizes.len()]);
        let random = &mut RandomStream::new(Seed(seed), 0);
        let rest = fill_bands(whole, &mut stock, REMAINDER, random, &mut places);

        let pieces = stock.pieces();
        let free = pieces.iter().map(|&piece| {
            let [width, height] = sizes[piece].map(|side| side as f64);
            Piece::Free(Size { width, height })
        });
        let Ok(problem) = Problem::new(rest.width as f64, free, Rotation::Allowed) else {
            continue;
        };
        let goal = rest.height as f64;
        let options = Options { seed, goal: Some(goal), ..Options::new(Budget::Work(work / 2)) };
        let packing = packer::pack(&problem, &options, cancel, |_| {});
        if packing.lower_bound > goal + 0.5 && rest == whole {
            return None;
        } else if packing.height > goal + 0.5 {
            continue;
        }
        for (piece, place) in pieces.into_iter().zip(packing.placements) {
            let [x, y, width, height] =
                [place.left, place.bottom, place.width, place.height].map(|n| n.round() as usize);
            places[piece] = GridRect { x: rest.x + x, y: rest.y + y, width, height };
        }
        let placed = blocks.iter().zip(sizes).zip(places).map(|((&block, [width, _]), place)| {
            let block = if place.width == width { block } else { block.rotated() };
            let target = place.block(across as f64, block.color());
            block.centered_at(target.x(), target.y())
        });
        return Some(placed.collect::<Vec<_>>()).filter(|packing| measure::is_perfect(packing));
    }
    None
}

/// The fewest cells across the box that make every side whole, and each block's size in them.
fn in_cells(blocks: &[Block]) -> Option<(usize, Vec<[usize; 2]>)> {
    (1..=MAX_CELLS).find_map(|across| {
        let cells = |length: f64| {
            let cells = (length * across as f64).round();
            let is_whole = (cells / across as f64 - length).abs() < 1e-12;
            (is_whole && (1.0..=across as f64).contains(&cells)).then_some(cells as usize)
        };
        let size = |block: &Block| Some([cells(block.width())?, cells(block.height())?]);
        Some((across, blocks.iter().map(size).collect::<Option<_>>()?))
    })
}

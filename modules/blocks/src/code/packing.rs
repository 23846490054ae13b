//! Where a level's blocks lie in a packing.
//!
//! They go from the floor up. Nearly every block then lines up with a wall or with one that came
//! before it, and naming that edge is shorter than a number.

use flipstack_base::base32::{BitReader, BitWriter, bits_for};

use super::number::Guesses;
use crate::Block;

/// `packing` is the level's `blocks` in their order.
pub fn put(blocks: &[Block], packing: &[Block], bits: &mut BitWriter) {
    // Rounded, so that blocks on one floor go from left to right.
    let corner =
        |block: &Block| [block.bottom(), block.left()].map(|edge| (edge * 1e6).round() as i64);
    let mut order: Vec<usize> = (0..packing.len()).collect();
    order.sort_by_key(|&index| corner(&packing[index]));

    let (mut waiting, mut placed): (Vec<usize>, _) = ((0..blocks.len()).collect(), Vec::new());
    for index in order {
        let (block, turn) = (packing[index], waiting.partition_point(|&other| other < index));
        bits.put(turn as u64, bits_for(waiting.len() as u64));
        waiting.remove(turn);
        bits.put_flag(block.width() != blocks[index].width());
        let [across, up] = centers(&block, &placed);
        across.put(block.x(), bits);
        up.put(block.y(), bits);
        placed.push(block);
    }
}

pub fn take(blocks: &[Block], bits: &mut BitReader) -> Option<Vec<Block>> {
    let (mut waiting, mut placed): (Vec<usize>, _) = ((0..blocks.len()).collect(), Vec::new());
    let mut packing = blocks.to_vec();
    while !waiting.is_empty() {
        let turn = bits.take(bits_for(waiting.len() as u64)) as usize;
        let index = (turn < waiting.len()).then(|| waiting.remove(turn))?;
        let block = if bits.take_flag() { blocks[index].rotated() } else { blocks[index] };
        let [across, up] = centers(&block, &placed);
        packing[index] = block.centered_at(across.take(bits)?, up.take(bits)?);
        placed.push(packing[index]);
    }
    Some(packing)
}

/// Each x and each y at which a side of `block` is in line with an edge that is already there.
fn centers(block: &Block, placed: &[Block]) -> [Vec<f64>; 2] {
    let along = |size: f64, edges: fn(&Block) -> [f64; 2]| {
        let edges = [0.0, 1.0].into_iter().chain(placed.iter().flat_map(edges));
        edges.flat_map(|edge| [edge + size / 2.0, edge - size / 2.0]).collect()
    };
    [
        along(block.width(), |other| [other.left(), other.right()]),
        along(block.height(), |other| [other.bottom(), other.top()]),
    ]
}

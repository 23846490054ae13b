//! Writes and reads the bits of a code that list blocks one by one: a level, or a packing of one.

use flipstack_base::base32::{BitReader, BitWriter, bits_for};

use super::number::{Grid, Guesses};
use crate::block::{Block, BlockKind, Rgb};
use crate::files::{level_text, parse_level};
use crate::generate::Palette;

/// The most blocks that a code can list. More would not fit in a message.
pub const MAX_CODED_BLOCKS: usize = 100;
const PALETTE_BITS: u32 = 4;
/// In place of a palette's number, this says that the colours are listed.
const OWN_COLORS: u64 = 15;
const MAX_TITLE_BYTES: usize = 400;

/// Writes as many whole characters as fit in `most` bytes.
pub fn put_text(text: &str, most: usize, bits: &mut BitWriter) {
    let fits = |&(start, c): &(usize, char)| start + c.len_utf8() <= most;
    let text: String = text.char_indices().take_while(fits).map(|(_, c)| c).collect();
    bits.put_small(text.len() as u32);
    text.bytes().for_each(|byte| bits.put(byte.into(), 8));
}

pub fn take_text(most: usize, bits: &mut BitReader) -> Option<String> {
    let length = bits.take_small().filter(|&length| length as usize <= most)?;
    let text = String::from_utf8((0..length).map(|_| bits.take(8) as u8).collect()).ok()?;
    Some(text.replace(char::is_control, " "))
}

pub fn put_level(title: &str, blocks: &[Block], bits: &mut BitWriter) {
    put_text(title, MAX_TITLE_BYTES, bits);
    bits.put(blocks.len() as u64 - 1, bits_for(MAX_CODED_BLOCKS as u64));

    let colors = put_colors(blocks, bits);
    let mut grid = |numbers: fn(&Block) -> [f64; 2]| {
        let grid = Grid::suited_to(&blocks.iter().flat_map(numbers).collect::<Vec<_>>());
        bits.put_small(grid.0);
        grid
    };
    let (places, sizes) = (grid(|b| [b.x(), b.y()]), grid(|b| [b.width(), b.height()]));
    for block in blocks {
        [block.x(), block.y()].into_iter().for_each(|place| places.put(place, bits));
        [block.width(), block.height()].into_iter().for_each(|size| sizes.put(size, bits));
        let color = colors.iter().position(|&color| color == block.color()).unwrap_or_default();
        bits.put(color as u64, bits_for(colors.len() as u64));
    }
}

pub fn take_level(bits: &mut BitReader) -> Option<(String, Vec<Block>)> {
    let title = take_text(MAX_TITLE_BYTES, bits)?;
    let count = bits.take(bits_for(MAX_CODED_BLOCKS as u64)) as usize + 1;

    let colors = take_colors(bits)?;
    let (places, sizes) = (Grid(bits.take_small()?), Grid(bits.take_small()?));
    let block = |_| {
        let (x, y) = (places.take(bits)?, places.take(bits)?);
        let (width, height) = (sizes.take(bits)?, sizes.take(bits)?);
        let color = *colors.get(bits.take(bits_for(colors.len() as u64)) as usize)?;
        Some(Block::new(x, y, width, height, color))
    };
    let blocks: Vec<Block> = (0..count).map(block).collect::<Option<_>>()?;
    // A code may not hold values that a level file could not.
    let is_level = count <= MAX_CODED_BLOCKS && parse_level(&level_text(&blocks)).is_ok();
    is_level.then_some((title, blocks))
}

/// For each block, whether it is not free, and if so, whether it is fixed.
pub fn put_kinds(blocks: &[Block], bits: &mut BitWriter) {
    for block in blocks {
        bits.put_flag(!block.can_turn());
        if !block.can_turn() {
            bits.put_flag(block.is_fixed());
        }
    }
}

pub fn take_kinds(blocks: &mut [Block], bits: &mut BitReader) {
    for block in blocks {
        if bits.take_flag() {
            let kind = if bits.take_flag() { BlockKind::Fixed } else { BlockKind::Unturnable };
            *block = block.with_kind(kind);
        }
    }
}

/// Names the smallest built-in palette that has every colour, or else lists them.
fn put_colors(blocks: &[Block], bits: &mut BitWriter) -> Vec<Rgb> {
    let mut used: Vec<Rgb> = blocks.iter().map(Block::color).collect();
    used.sort_unstable();
    used.dedup();
    let has_all = |palette: &Palette| used.iter().all(|color| palette.colors().contains(color));
    if let Some(palette) = Palette::ALL.into_iter().find(has_all) {
        bits.put(palette as u64, PALETTE_BITS);
        return palette.colors().to_vec();
    }
    bits.put(OWN_COLORS, PALETTE_BITS);
    bits.put_small(used.len() as u32);
    for &Rgb { red, green, blue } in &used {
        bits.put(u32::from_be_bytes([0, red, green, blue]).into(), 24);
    }
    used
}

fn take_colors(bits: &mut BitReader) -> Option<Vec<Rgb>> {
    let number = bits.take(PALETTE_BITS);
    if number != OWN_COLORS {
        return Some(Palette::numbered(number)?.colors().into());
    }
    let count = bits.take_small().filter(|&count| count as usize <= MAX_CODED_BLOCKS)?;
    Some((0..count).map(|_| Rgb::from_hex(bits.take(24) as u32)).collect())
}

/// `packing` is the level's `blocks` in their order. They are written from the floor up. Nearly
/// every block then lines up with a wall or an earlier block, and naming that edge takes few bits.
pub fn put_packing(blocks: &[Block], packing: &[Block], bits: &mut BitWriter) {
    // Rounded, so that blocks on one floor go from left to right.
    let corner =
        |block: &Block| [block.bottom(), block.left()].map(|edge| (edge * 1e6).round() as i64);
    let mut order: Vec<usize> = (0..packing.len()).collect();
    order.sort_by_key(|&index| corner(&packing[index]));

    let (mut waiting, mut placed): (Vec<usize>, _) = ((0..blocks.len()).collect(), Vec::new());
    for index in order {
        let (block, rank) = (packing[index], waiting.partition_point(|&other| other < index));
        bits.put(rank as u64, bits_for(waiting.len() as u64));
        waiting.remove(rank);
        bits.put_flag(block.width() != blocks[index].width());
        let [across, up] = centers(&block, &placed);
        across.put(block.x(), bits);
        up.put(block.y(), bits);
        placed.push(block);
    }
}

pub fn take_packing(blocks: &[Block], bits: &mut BitReader) -> Option<Vec<Block>> {
    let (mut waiting, mut placed): (Vec<usize>, _) = ((0..blocks.len()).collect(), Vec::new());
    let mut packing = blocks.to_vec();
    while !waiting.is_empty() {
        let rank = bits.take(bits_for(waiting.len() as u64)) as usize;
        let index = (rank < waiting.len()).then(|| waiting.remove(rank))?;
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

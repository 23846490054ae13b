//! The small picture of a level in a list.

use blocks::{Block, Rgb};
use flipstack_host::draw::{Canvas, Rect, World};
use flipstack_host::ui::Theme;

use crate::art::{draw_blocks, draw_thumbnail};

/// A thumbnail shows at most this many blocks, since more could not be told apart.
pub const MAX_BLOCKS: usize = 400;
/// The share of the picture's side that laid-out blocks take.
const SPAN: f64 = 0.84;
const WHOLE: Block = Block::new(0.5, 0.5, 1.0, 1.0, Rgb::new(0, 0, 0));

/// A small picture that tells one level from another, and gives no solution away.
#[derive(Clone)]
pub enum Thumbnail {
    /// In the box.
    Packed(Vec<Block>),
    /// In rows, tallest first.
    LaidOut(Vec<Block>),
}

impl Thumbnail {
    /// Fixed blocks are shown in their places, with the others laid out small in a clear square.
    pub fn laid_out(blocks: &[Block]) -> Self {
        let (fixed, loose): (Vec<Block>, Vec<Block>) =
            blocks.iter().take(MAX_BLOCKS).partition(|block| block.is_fixed());
        if fixed.is_empty() {
            return Self::LaidOut(in_a_square(&loose, &WHOLE));
        }
        let loose = clear_square(&fixed).map(|square| in_a_square(&loose, &square));
        Self::Packed([fixed, loose.unwrap_or_default()].concat())
    }

    /// In the largest square that fits `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, theme: &Theme) {
        match self {
            Self::Packed(blocks) => draw_thumbnail(canvas, area, blocks, theme),
            Self::LaidOut(blocks) => {
                draw_tray(canvas, area, theme);
                draw_blocks(canvas, World::within(area), blocks);
            }
        }
    }
}

/// The background of laid-out blocks. It also stands in for a missing picture.
pub fn draw_tray(canvas: &mut Canvas, area: Rect, theme: &Theme) {
    let square = area.square();
    canvas.fill_rounded(square, square.width / 16.0, theme.line.mix(theme.surface, 0.5));
}

/// The largest square in the box, and then the highest, that is clear of these blocks.
fn clear_square(fixed: &[Block]) -> Option<Block> {
    const STEPS: u8 = 16;
    let length = |steps: u8| f64::from(steps) / f64::from(STEPS);
    (1..STEPS).rev().find_map(|side| {
        let (square, spare) = (WHOLE.with_size(length(side), length(side)), STEPS - side);
        let mut lefts = Vec::from_iter(0..=spare);
        lefts.sort_by_key(|left| (2 * left).abs_diff(spare));
        let row =
            |bottom| lefts.iter().map(move |&x| square.with_corner(length(x), length(bottom)));
        (0..=spare).rev().flat_map(row).find(|it| !fixed.iter().any(|block| block.intersects(it)))
    })
}

/// The blocks in rows, tallest first, scaled to fit `square`.
fn in_a_square(blocks: &[Block], square: &Block) -> Vec<Block> {
    let longest = blocks.iter().map(|b| b.width().max(b.height())).fold(0.0, f64::max);
    let upright = |block: &Block| {
        let (width, height) = (block.width() / longest, block.height() / longest);
        let block = block.with_size(width, height);
        if block.can_turn() && width > height { block.rotated() } else { block }
    };
    let mut blocks: Vec<Block> = blocks.iter().map(upright).collect();
    blocks.sort_by(|a, b| b.height().total_cmp(&a.height()));

    let side = blocks.iter().map(|block| block.area().max(0.01)).sum::<f64>().sqrt();
    let gap = side * (0.2 / (blocks.len() as f64).sqrt()).min(0.06);
    let layouts = (10..24).map(|tenths| in_rows(&blocks, side * f64::from(tenths) / 10.0, gap));
    let (blocks, extent) = layouts.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    let scale = SPAN * square.width() / extent;
    let scaled = |b: &Block| {
        let (x, y) = (square.x() + b.x() * scale, square.y() + b.y() * scale);
        b.with_size(b.width() * scale, b.height() * scale).centered_at(x, y)
    };
    blocks.iter().map(scaled).collect()
}

/// Rows of about `width`, centred on the origin, and the side of the square that holds them.
/// The blocks come tallest first.
fn in_rows(blocks: &[Block], width: f64, gap: f64) -> (Vec<Block>, f64) {
    let (mut placed, mut rest) = (Vec::new(), blocks);
    let (mut widest, mut floor) = (0.0f64, gap);
    while let Some(tallest) = rest.first() {
        let mut used = -gap;
        let fits = |block: &&Block| {
            used += gap + block.width();
            used <= width
        };
        let row = rest.split_off(..rest.iter().take_while(fits).count().max(1)).unwrap_or_default();
        let length = row.iter().map(|block| block.width() + gap).sum::<f64>() - gap;
        (widest, floor) = (widest.max(length), floor - gap - tallest.height());
        let mut left = -length / 2.0;
        for block in row {
            placed.push(block.with_corner(left, floor));
            left += block.width() + gap;
        }
    }
    placed.iter_mut().for_each(|block| block.move_to(block.x(), block.y() - floor / 2.0));
    (placed, widest.max(-floor))
}

#[cfg(test)]
mod tests {

    use blocks::testing::{block, fixed};
    use blocks::{Measurements, catalog};

    use super::*;

    #[test]
    fn laid_out_blocks_are_all_in_view_and_apart_whatever_their_sizes() {
        let odd = [
            vec![block(0.0, 0.0, 1e30, 1e-300); 3],
            vec![block(0.0, 0.0, 1e-200, 1e-200)],
            vec![fixed(0.4, 0.0, 0.2, 0.8), block(0.0, 0.0, 0.4, 0.2)],
        ];
        for blocks in catalog::levels().map(|level| level.blocks.clone()).chain(odd) {
            let (Thumbnail::LaidOut(shown) | Thumbnail::Packed(shown)) =
                Thumbnail::laid_out(&blocks);
            let measured = Measurements::of(&shown);
            assert!(shown.len() == blocks.len() && measured.is_valid() && measured.height > 0.2);
            assert!(blocks.iter().any(Block::is_fixed) || measured.height > 0.6);
        }
    }
}

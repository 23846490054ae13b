//! Chooses colours and palettes for the blocks in the editor.

use block_ui::handling::slide::Axis;
use blocks::generate::Palette;
use blocks::{Block, Rgb, TOLERANCE};

/// Colours are counted among at most this many blocks.
const MOST_COUNTED: usize = 2000;

/// The palettes whose colours fit in a row of swatches.
pub fn palettes() -> impl Iterator<Item = Palette> + Clone {
    Palette::ALL.into_iter().filter(|&palette| palette != Palette::Css)
}

/// The palette of the first block whose colour is in one.
pub fn palette_of(blocks: &[Block]) -> Option<Palette> {
    let home = |block: &Block| palettes().find(|palette| palette.colors().contains(&block.color()));
    blocks.iter().take(MOST_COUNTED).find_map(home)
}

pub fn palette_after(palette: Palette) -> Palette {
    palettes().skip_while(|&other| other != palette).nth(1).unwrap_or(Palette::ALL[0])
}

/// The colour that follows `color` in the palette, or the first.
pub fn color_after(color: Rgb, palette: Palette) -> Rgb {
    let colors = palette.colors();
    *colors.iter().skip_while(|&&other| other != color).nth(1).unwrap_or(&colors[0])
}

/// Each block of `to`, with the colour and the kind of the block at the same index in `from`.
pub fn copy_looks(from: &[Block], to: &[Block]) -> Vec<Block> {
    let copy =
        |(block, model): (&Block, &Block)| block.with_color(model.color()).with_kind(model.kind());
    to.iter().zip(from).map(copy).collect()
}

/// `block` in the colour that is rarest among the blocks that it touches, and then among all.
pub fn unlike_neighbors(block: Block, others: &[Block], palette: Palette) -> Block {
    let touches =
        |other: &Block| Axis::BOTH.iter().all(|axis| axis.gap(&block, other) <= TOLERANCE);
    let near: Vec<Rgb> =
        others.iter().filter(|it| touches(it)).take(MOST_COUNTED).map(Block::color).collect();
    let uses = |&color: &Rgb| {
        let alike = others.iter().take(MOST_COUNTED).filter(|other| other.color() == color);
        (near.iter().filter(|&&other| other == color).count(), alike.count())
    };
    // Adjacent colours in a palette look alike, so try every third one.
    let colors = palette.colors();
    let spaced = (0..colors.len()).map(|step| colors[(5 + 3 * step) % colors.len()]);
    block.with_color(spaced.min_by_key(uses).unwrap_or(block.color()))
}

/// The blocks in another palette. Those that shared a colour of the old one still share one.
pub fn repainted(blocks: &[Block], old: Palette, new: Palette) -> Vec<Block> {
    let repaint = |(index, &block): (usize, &Block)| {
        let place = old.colors().iter().position(|&color| color == block.color());
        block.with_color(new.colors()[place.unwrap_or(index) % new.colors().len()])
    };
    blocks.iter().enumerate().map(repaint).collect()
}

/// Reads six hex digits, with or without `#`.
pub fn parse(text: &str) -> Option<Rgb> {
    let digits = text.trim().trim_start_matches('#');
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Rgb::from_hex)
}

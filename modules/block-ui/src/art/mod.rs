//! How blocks and their box look, in every module that shows them.

mod colors;
mod measures;

use blocks::{Block, Rgb};
pub use colors::{BOX_THEME, color, edge_color};
use flipstack_host::draw::{Canvas, Color, Image, Rect, World};
use flipstack_host::ui::Theme;
pub use measures::{draw_grid, draw_size, size_text};

const FRAME_WIDTH: f32 = 2.0;

/// Where a block is on the canvas.
pub fn place(world: World, block: &Block) -> Rect {
    world.rect(block.x(), block.y(), block.width(), block.height())
}

/// Fills `rect` flat with exactly `rgb`, inside a thin edge if there is room for one.
pub fn draw_block(canvas: &mut Canvas, rect: Rect, rgb: Rgb) {
    if rect.width.min(rect.height) < 4.0 {
        canvas.fill_rect(rect, color(rgb));
    } else {
        canvas.edged_rect(rect, color(rgb), edge_color(rgb), 1.0);
    }
}

pub fn draw_blocks(canvas: &mut Canvas, world: World, blocks: &[Block]) {
    blocks.iter().for_each(|block| draw_block(canvas, place(world, block), block.color()));
}

/// Marks where two blocks overlap, however little that is.
pub fn draw_overlap(canvas: &mut Canvas, one: Rect, other: Rect) {
    let area = one.intersection(other);
    let area = Rect { width: area.width.max(1.0), height: area.height.max(1.0), ..area };
    canvas.hatch(area, 9.0, 2.0, BOX_THEME.bad);
    canvas.outline_rect(area, 1.0, BOX_THEME.bad);
}

/// The empty unit box, with its black frame just outside it.
pub fn draw_box(canvas: &mut Canvas, world: World, theme: &Theme) {
    draw_part_of_box(canvas, world, world.square(), theme);
}

/// The same, where only `view` of it shows. Only a side that is in view has its frame.
pub fn draw_part_of_box(canvas: &mut Canvas, world: World, view: Rect, theme: &Theme) {
    let framed = view.inset(-FRAME_WIDTH);
    // A light mount, without which the frame would vanish into a dark ground.
    let mount = framed.inset(-4.0);
    canvas.shadow(mount.offset(0.0, 3.0).inset(2.0), 4.0, 9.0, theme.shadow);
    canvas.fill_rounded(mount, 4.0, theme.board);
    canvas.clipped(framed, |canvas| {
        let whole = world.square().inset(-FRAME_WIDTH);
        canvas.edged_rect(whole, theme.board, Color::BLACK, FRAME_WIDTH);
    });
}

/// A level in its box, in the largest square that fits `area`.
pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, blocks: &[Block], theme: &Theme) {
    let world = World::within(area.inset(1.0));
    canvas.edged_rect(world.square().inset(-1.0), theme.board, Theme::LIGHT.muted, 1.0);
    canvas.clipped(world.square(), |canvas| draw_blocks(canvas, world, blocks));
}

/// A picture of blocks in a strip of `width` by `height` units, as the bytes of a PNG file.
pub fn png(blocks: &[Block], width: f64, height: f64) -> std::io::Result<Vec<u8>> {
    const MARGIN: f32 = 16.0;
    const WIDEST: f64 = 1200.0;
    const TALLEST: f64 = 4800.0;
    let unit = (WIDEST / width).min(TALLEST / height);
    let pixels = |units: f64| (units * unit) as f32;
    let strip = Rect::new(MARGIN, MARGIN, pixels(width).round(), pixels(height).round());

    let whole = strip.inset(-MARGIN);
    let image = Image::drawn(whole.width as u32, whole.height as u32, |canvas| {
        canvas.clear(Color::WHITE);
        canvas.edged_rect(strip.inset(-FRAME_WIDTH), Theme::LIGHT.board, Color::BLACK, FRAME_WIDTH);
        for block in blocks {
            let (left, top) =
                (strip.x + pixels(block.left()), strip.bottom() - pixels(block.top()));
            draw_block(
                canvas,
                Rect::new(left, top, pixels(block.width()), pixels(block.height())),
                block.color(),
            );
        }
    });
    image.to_png()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_shows_each_block_in_its_own_colour_with_y_up() {
        let block = Block::new(5.0, 2.5, 10.0, 5.0, Rgb::new(200, 30, 40));
        let picture = tiny_skia::Pixmap::decode_png(&png(&[block], 20.0, 10.0).unwrap()).unwrap();
        let at = |x, y| picture.pixel(x, y).map(|p| Color::rgb(p.red(), p.green(), p.blue()));
        assert_eq!((picture.width(), picture.height()), (1232, 632));
        assert_eq!(
            (at(300, 500), at(300, 100)),
            (Some(Color::rgb(200, 30, 40)), Some(Theme::LIGHT.board))
        );
    }
}

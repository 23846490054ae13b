//! Draws blocks, their box, its grid and the sizes written on blocks, alike in every module.

use blocks::{Block, BlockKind, Rgb, Unit};
use flipstack_host::draw::{Canvas, Color, Image, Point, Rect, TextStyle, World};
use flipstack_host::ui::Theme;

/// The theme of whatever is drawn inside the box, which is light in the dark theme too.
pub const BOX_THEME: &Theme = &Theme::LIGHT;
const FRAME_WIDTH: f32 = 2.0;
/// Grid lines closer than this many pixels would only make the box look grey.
const MIN_GRID_SPACING: f64 = 7.0;
const MIN_TEXT_SIZE: f32 = 9.0;
/// On a narrower block, the mark of its kind would hide its colour.
const MIN_MARKED_SIDE: f32 = 4.0;

/// The inside of the box. In the dark theme it is a warm paper, dimmer than white, on which the
/// black frame and the colours of [`BOX_THEME`] still show.
pub fn box_color(theme: &Theme) -> Color {
    if theme == BOX_THEME { theme.board } else { Color::hex(0xe6dac0) }
}

pub fn color(rgb: Rgb) -> Color {
    Color::rgb(rgb.red, rgb.green, rgb.blue)
}

/// The darker edge that keeps near-white and equal colours apart.
pub fn edge_color(rgb: Rgb) -> Color {
    color(rgb).mix(Color::BLACK, 0.42)
}

/// Where a block is on the canvas.
pub fn place(world: World, block: &Block) -> Rect {
    world.rect(block.x(), block.y(), block.width(), block.height())
}

/// Fills `rect` flat with exactly `rgb`, inside a thin edge if there is room for one.
pub fn draw_swatch(canvas: &mut Canvas, rect: Rect, rgb: Rgb) {
    if rect.width.min(rect.height) < 4.0 {
        canvas.fill_rect(rect, color(rgb));
    } else {
        canvas.edged_rect(rect, color(rgb), edge_color(rgb), 1.0);
    }
}

/// Draws a block in `rect`, in its own colour and with the mark of its kind.
pub fn draw_block(canvas: &mut Canvas, rect: Rect, block: &Block) {
    draw_swatch(canvas, rect, block.color());
    draw_kind(canvas, rect, block);
}

pub fn draw_blocks(canvas: &mut Canvas, world: World, blocks: &[Block]) {
    blocks.iter().for_each(|block| draw_block(canvas, place(world, block), block));
}

/// A fixed block has a screw in each corner, and one that cannot be turned has the arrows that
/// mean "this way up" on a parcel.
pub fn draw_kind(canvas: &mut Canvas, rect: Rect, block: &Block) {
    let (rgb, side) = (block.color(), rect.width.min(rect.height));
    let ink = color(rgb).mix(ink_on(rgb), 0.72);
    match block.kind() {
        BlockKind::Free => {}
        _ if side < MIN_MARKED_SIDE => {}
        BlockKind::Fixed => {
            canvas.outline_rect(rect, (side / 16.0).clamp(1.0, 3.0).floor(), edge_color(rgb));
            for screw in screws(rect) {
                let (center, radius) = (screw.center(), screw.width / 2.0);
                canvas.fill_circle(center, radius, ink);
                if radius >= 3.0 {
                    let slot = Point::new(0.55, -0.55) * radius;
                    canvas.line(center - slot, center + slot, radius / 3.0, color(rgb));
                }
            }
        }
        BlockKind::Unturnable => draw_arrows(canvas, arrows_place(rect), ink),
    }
}

/// The squares that a fixed block's screws fill. A narrow block has them along its middle.
fn screws(rect: Rect) -> Vec<Rect> {
    let side = rect.width.min(rect.height);
    let width = (side / 5.0).clamp(2.0, 9.0);
    let margin = |length: f32| if length < 4.9 * width + 6.0 { length / 2.0 } else { 1.3 * width };
    let mut centers = rect.inset_by(margin(rect.width), margin(rect.height)).corners().to_vec();
    centers.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    centers.dedup_by(|a, b| a.distance(*b) < 1.0);
    centers.into_iter().map(|center| Rect::around(center, width, width)).collect()
}

/// The lower right corner, which leaves the upper left for the size.
fn arrows_place(rect: Rect) -> Rect {
    let side = rect.width.min(rect.height);
    let size = (0.3 * side).clamp(13.0, 24.0).min(0.7 * side).round();
    let margin = |length: f32| ((length - size) / 2.0).min(0.3 * size);
    let (right, bottom) = (rect.right() - margin(rect.width), rect.bottom() - margin(rect.height));
    Rect::new((right - size).round(), (bottom - size).round(), size, size)
}

fn draw_arrows(canvas: &mut Canvas, area: Rect, ink: Color) {
    let polygon = |canvas: &mut Canvas, corners: &[(f32, f32)]| {
        canvas.fill_polygon(&Vec::from_iter(corners.iter().map(|&(x, y)| area.at(x, y))), ink);
    };
    // Two arrows this small would be a blur.
    if area.width < 11.0 {
        return polygon(canvas, &[(0.5, 0.1), (0.95, 0.85), (0.05, 0.85)]);
    }
    let stroke = (area.width / 8.0).round();
    for x in [0.25, 0.75] {
        polygon(canvas, &[(x, 0.0), (x + 0.23, 0.38), (x - 0.23, 0.38)]);
        canvas.line(area.at(x, 0.35), area.at(x, 0.76), stroke, ink);
    }
    canvas.fill_rect(Rect { y: area.bottom() - stroke, height: stroke, ..area }, ink);
}

/// Near-black or white, whichever shows better. Pure black is kept for the frame.
fn ink_on(rgb: Rgb) -> Color {
    let (dark, light) = (Color::hex(0x0b0b0d), Color::WHITE);
    if dark.contrast(color(rgb)) >= light.contrast(color(rgb)) { dark } else { light }
}

/// Hatches the area where two blocks overlap. It is at least a pixel wide, so that it shows.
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

/// The part of a zoomed box that lies in `view`, with the frame on the sides that are in view.
pub fn draw_part_of_box(canvas: &mut Canvas, world: World, view: Rect, theme: &Theme) {
    let framed = view.inset(-FRAME_WIDTH);
    // Without a light margin, the black frame would not show in the dark theme.
    let margin = framed.inset(-4.0);
    canvas.shadow(margin.offset(0.0, 3.0).inset(2.0), 4.0, 9.0, theme.shadow);
    canvas.fill_rounded(margin, 4.0, box_color(theme));
    canvas.clipped(framed, |canvas| {
        let whole = world.square().inset(-FRAME_WIDTH);
        canvas.edged_rect(whole, box_color(theme), Color::BLACK, FRAME_WIDTH);
    });
}

/// A level in its box, in the largest square that fits `area`.
pub fn draw_thumbnail(canvas: &mut Canvas, area: Rect, blocks: &[Block], theme: &Theme) {
    let world = World::within(area.inset(1.0));
    canvas.edged_rect(world.square().inset(-1.0), box_color(theme), Theme::LIGHT.muted, 1.0);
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
            let (x, y) = (strip.x + pixels(block.left()), strip.bottom() - pixels(block.top()));
            let rect = Rect::new(x, y, pixels(block.width()), pixels(block.height()));
            draw_block(canvas, rect, block);
        }
    });
    image.to_png()
}

/// Every fifth line is stronger, for counting. A small unit gets only every 5th or 25th line.
pub fn draw_grid(canvas: &mut Canvas, world: World, unit: Unit) {
    let is_wide_enough = |&step: &u32| unit.length(step) * world.unit() >= MIN_GRID_SPACING;
    let Some(step) = [1, 5, 25].into_iter().find(is_wide_enough) else { return };
    for count in (step..unit.across()).step_by(step as usize) {
        let strength = if count % (5 * step) == 0 { 0.13 } else { 0.06 };
        let (at, ink) = (unit.length(count), BOX_THEME.text.faded(strength));
        canvas.line(world.point(at, 0.0), world.point(at, 1.0), 1.0, ink);
        canvas.line(world.point(0.0, at), world.point(1.0, at), 1.0, ink);
    }
}

/// Width by height, in the unit if there is one. A square needs only its side.
pub fn size_text(width: f64, height: f64, unit: Option<Unit>) -> String {
    let [width, height] = [width, height].map(|side| crate::length_figure(side, unit).to_string());
    if width == height && unit.is_some() { width } else { format!("{width} × {height}") }
}

/// Writes a size in a corner of its block, where the pointer does not hide it, and outside the
/// `taken` rectangles and the mark of its kind. Returns whether there was room.
pub fn draw_size(
    canvas: &mut Canvas,
    rect: Rect,
    block: &Block,
    text: &str,
    taken: &[Rect],
) -> bool {
    let ink = ink_on(block.color());
    let marks = match block.kind() {
        BlockKind::Free => Vec::new(),
        BlockKind::Fixed => screws(rect),
        BlockKind::Unturnable => vec![arrows_place(rect)],
    };
    let largest = (rect.width.min(rect.height) / 4.5).clamp(12.0, 20.0).floor();
    let fits = |text: &str, style: TextStyle| {
        style.width(text) + 3.0 <= rect.width && style.size + 2.0 <= rect.height
    };
    let tight = text.replace(' ', "");
    let is_roomy = TextStyle::new(largest, ink).bold().width(text) < 0.75 * rect.width;
    let first = if is_roomy { largest } else { 12.0 };
    let tries = [(text, first), (&tight, 12.0), (&tight, 10.0), (&tight, MIN_TEXT_SIZE)];
    let styled = tries.map(|(text, size)| (text, TextStyle::new(size, ink).bold()));
    let Some((text, style)) = styled.into_iter().find(|&(text, style)| fits(text, style)) else {
        return false;
    };

    let (width, height) = (style.width(text), style.size);
    let margin = |spare: f32| if spare < 2.0 * style.size { spare / 2.0 } else { 0.4 * style.size };
    let corners = rect
        .inset_by(margin(rect.width - width), margin(rect.height - height))
        .inset_by(width / 2.0, height / 2.0)
        .corners();
    let is_free = |place: &Rect| {
        let shared = |other: &Rect| other.intersection(*place);
        taken.iter().chain(&marks).map(shared).all(|shared| shared.width.min(shared.height) <= 0.0)
    };
    let centers = corners.into_iter().chain((!marks.is_empty()).then(|| rect.center()));
    let place = centers.map(|at| Rect::around(at, width, height)).find(is_free);
    place.inspect(|place| canvas.text(text, place.center(), style)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_box_themes_text_can_be_read_on_the_box_in_both_themes() {
        let Theme { text, muted, accent, bad, .. } = *BOX_THEME;
        for paper in [&Theme::LIGHT, &Theme::DARK].map(box_color) {
            assert!([text, muted, accent, bad].iter().all(|ink| ink.contrast(paper) >= 4.5));
        }
    }

    #[test]
    fn each_kind_looks_different_at_every_size_and_keeps_most_of_its_own_colour() {
        for (side, rgb) in
            [(8, Rgb::new(20, 20, 60)), (24, Rgb::new(250, 240, 200)), (200, Rgb::new(200, 30, 40))]
        {
            let pixels = |kind| {
                let block = Block::new(0.0, 0.0, 1.0, 1.0, rgb).with_kind(kind);
                let rect = Rect::new(0.0, 0.0, 2.0 * side as f32, side as f32);
                let image = Image::drawn(2 * side, side, |canvas| draw_block(canvas, rect, &block));
                Vec::from_iter((0..2 * side * side).map(|n| image.color_at(n / side, n % side)))
            };
            let all = [BlockKind::Free, BlockKind::Fixed, BlockKind::Unturnable].map(pixels);
            assert!(all[0] != all[1] && all[1] != all[2] && all[2] != all[0], "{side}");
            for pixels in all {
                let own = pixels.iter().filter(|&&pixel| pixel == color(rgb)).count();
                assert!(5 * own > 2 * pixels.len(), "{side}");
            }
        }
    }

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

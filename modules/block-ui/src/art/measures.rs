//! The grid behind a level that has a unit, and the sizes written on its blocks.

use blocks::{Rgb, Rounded, Unit};
use flipstack_host::draw::{Canvas, Color, Rect, TextStyle, World};

use super::colors::{BOX_THEME, color};

/// Lines closer than this would only grey the board.
const LEAST_SPACING: f64 = 7.0;
const LEAST_TYPE: f32 = 9.0;

/// Every fifth line is stronger, for counting. A fine unit shows only each fifth, or each 25th.
pub fn draw_grid(canvas: &mut Canvas, world: World, unit: Unit) {
    let is_open = |&step: &u32| unit.length(step) * world.unit() >= LEAST_SPACING;
    let Some(step) = [1, 5, 25].into_iter().find(is_open) else { return };
    for count in (step..unit.across()).step_by(step as usize) {
        let strength = if count % (5 * step) == 0 { 0.13 } else { 0.06 };
        let (at, ink) = (unit.length(count), BOX_THEME.text.faded(strength));
        canvas.line(world.point(at, 0.0), world.point(at, 1.0), 1.0, ink);
        canvas.line(world.point(0.0, at), world.point(1.0, at), 1.0, ink);
    }
}

/// Width by height, in the unit if there is one. A square needs only its side.
pub fn size_text(width: f64, height: f64, unit: Option<Unit>) -> String {
    let figure =
        |length| unit.map_or_else(|| Rounded(length).to_string(), |unit| unit.figure(length));
    let [width, height] = [width, height].map(figure);
    if width == height && unit.is_some() { width } else { format!("{width} × {height}") }
}

/// Writes a size in a corner of its block, where the pointer does not hide it, and keeps out of
/// the `taken` places. Says whether there was room.
pub fn draw_size(canvas: &mut Canvas, rect: Rect, rgb: Rgb, text: &str, taken: &[Rect]) -> bool {
    // Pure black is kept for the frame.
    let inks = [Color::hex(0x0b0b0d), Color::WHITE];
    let is_light = inks[0].contrast(color(rgb)) >= inks[1].contrast(color(rgb));
    let ink = inks[usize::from(!is_light)];
    let largest = (rect.width.min(rect.height) / 4.5).clamp(12.0, 20.0).floor();
    let fits = |text: &str, style: TextStyle| {
        style.width(text) + 3.0 <= rect.width && style.size + 2.0 <= rect.height
    };
    let tight = text.replace(' ', "");
    let is_roomy = TextStyle::new(largest, ink).bold().width(text) < 0.75 * rect.width;
    let first = if is_roomy { largest } else { 12.0 };
    let tries = [(text, first), (&tight, 12.0), (&tight, 10.0), (&tight, LEAST_TYPE)];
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
        taken.iter().map(shared).all(|shared| shared.width.min(shared.height) <= 0.0)
    };
    let place = corners.into_iter().map(|at| Rect::around(at, width, height)).find(is_free);
    place.inspect(|place| canvas.text(text, place.center(), style)).is_some()
}

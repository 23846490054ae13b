//! Flip's picture, for the launcher and the set-up screen.

use flip_core::rules::Face;
use flipstack_host::draw::{Canvas, Color, Rect};
use flipstack_host::ui::Theme;

use super::colors::cloth_color;
use super::die::{DieLook, NEUTRAL_PIPS};

pub fn draw_cloth_patch(canvas: &mut Canvas, area: Rect, theme: &Theme) {
    canvas.fill_rounded(area, 12.0, cloth_color(theme));
}

/// Two dice of each player, and between them one in the air.
pub fn draw_thrown_dice(canvas: &mut Canvas, area: Rect) {
    let stage = area.centered(area.width.min(area.height * 2.0), area.height.min(area.width * 0.8));
    let side = (stage.height * 0.25).min(stage.width * 0.17);
    let pool = stage.centered(stage.width * 0.45, stage.height * 0.35);
    canvas.shadow(pool, side, side * 1.2, Color::hex(0x52cfbf).faded(0.16));
    let [blue, rust] = Theme::LIGHT.players;
    // Across, down, pips, degrees, size and colour.
    for (across, down, pips, degrees, size, color) in [
        (0.15, 0.38, 3, -14.0, 1.0, blue),
        (0.26, 0.72, 6, 11.0, 1.0, blue),
        (0.74, 0.26, 2, 17.0, 1.0, rust),
        (0.84, 0.63, 4, -9.0, 1.0, rust),
        (0.5, 0.55, 5, -12.0, 1.45, NEUTRAL_PIPS),
    ] {
        let rect = Rect::around(stage.at(across, down), side * size, side * size);
        let lift = (size - 1.0) * 0.4;
        DieLook { pips: color, degrees, lift, ..DieLook::new(rect, Face::ALL[pips - 1]) }
            .draw(canvas);
    }
}

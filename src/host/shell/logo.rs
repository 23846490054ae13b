//! The mark: a die that has come to rest on a stack of blocks.

use crate::draw::{Canvas, Color, Rect, World};

/// Fills the largest square in `area`. `assets/flipstack.svg` is the same picture.
pub fn draw_logo(canvas: &mut Canvas, area: Rect) {
    const TEAL: Color = Color::hex(0x0f7a70);
    let world = World::within(area);
    let side = world.square().width;
    canvas.fill_rounded(world.square(), 0.22 * side, TEAL);
    canvas.fill_rounded(world.rect(0.36, 0.24, 0.4, 0.16), 0.025 * side, Color::hex(0xf5bb3c));
    canvas.fill_rounded(world.rect(0.72, 0.24, 0.24, 0.16), 0.025 * side, Color::hex(0xff9770));
    canvas.transformed(world.point(0.5, 0.6), -14.0, (1.0, 1.0), |canvas| {
        canvas.fill_rounded(world.rect(0.5, 0.6, 0.42, 0.42), 0.09 * side, Color::hex(0xfffdf9));
        for along in [-0.105, 0.0, 0.105] {
            canvas.fill_circle(world.point(0.5 + along, 0.6 + along), 0.043 * side, TEAL);
        }
    });
}

//! Draws the play screen, and changes nothing.

mod banner;
mod blocks;
mod lines;
mod panel;
mod prompt;

use super::snapshot::Snapshot;
use crate::draw::Canvas;

/// Everything that lies under the buttons.
pub fn draw(canvas: &mut Canvas, play: &Snapshot) {
    panel::draw_readout(canvas, play);
    panel::draw_figures(canvas, play);
    prompt::draw(canvas, play);
    blocks::draw_at_rest(canvas, play);
}

pub fn draw_above(canvas: &mut Canvas, play: &Snapshot) {
    blocks::draw_moving(canvas, play);
    banner::draw(canvas, play);
}

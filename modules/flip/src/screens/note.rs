//! A word from the teacher, in a gold frame in the side panel.

use flipstack_host::draw::{Align, Canvas, Rect, TextStyle};
use flipstack_host::ui::{GAP, Theme};

const PADDING: f32 = 1.25 * GAP;

pub fn height(text: &str, width: f32, style: TextStyle) -> f32 {
    style.height(text, width - 2.0 * PADDING) + 2.0 * PADDING
}

/// At the top of `area`, if there is room for it.
pub fn draw(canvas: &mut Canvas, text: &str, mut area: Rect, style: TextStyle, theme: &Theme) {
    let height = height(text, area.width, style);
    if !text.is_empty() && height <= area.height + 0.5 {
        let frame = area.cut_top(height);
        canvas.fill_rounded(frame, GAP, theme.gold.faded(0.18));
        canvas.outline_rounded(frame, GAP, 2.0, theme.gold);
        canvas.paragraph(text, frame.inset(PADDING), Align::Left, style);
    }
}

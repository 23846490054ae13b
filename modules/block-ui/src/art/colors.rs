//! The colours of blocks, and of what is written in their box.

use blocks::Rgb;
use flipstack_host::draw::Color;
use flipstack_host::ui::Theme;

/// The box is light in both themes, so it has the light one's inks.
pub const BOX_THEME: &Theme = &Theme::LIGHT;

pub fn color(rgb: Rgb) -> Color {
    Color::rgb(rgb.red, rgb.green, rgb.blue)
}

/// The darker edge that keeps near-white and equal colours apart.
pub fn edge_color(rgb: Rgb) -> Color {
    color(rgb).mix(Color::BLACK, 0.42)
}

//! The colours of the cloth, and of what lies on it.

use flipstack_host::draw::Color;
use flipstack_host::ui::Theme;

/// The cloth is dark in both themes, so whatever lies on it takes a dark theme of its own.
pub const ON_CLOTH: &Theme = &{
    let mut theme = Theme::DARK;
    theme.surface = Color::hex(0x1b4a46);
    theme.line = Color::hex(0x4a7a74);
    theme.muted = Color::hex(0xb4c9c5);
    theme.players = [Color::hex(0x9cc1ff), Color::hex(0xffab86)];
    theme
};

pub(super) fn cloth_color(theme: &Theme) -> Color {
    Color::hex(0x124540).mix(theme.ground, if theme == &Theme::DARK { 0.3 } else { 0.0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_on_the_cloth_has_a_contrast_of_four_and_a_half() {
        for cloth in [cloth_color(&Theme::LIGHT), cloth_color(&Theme::DARK)] {
            for ink in [ON_CLOTH.text, ON_CLOTH.muted, ON_CLOTH.players[0], ON_CLOTH.players[1]] {
                assert!(
                    ink.contrast(cloth.mix(Color::WHITE, 0.045)) >= 4.5,
                    "{ink:?} on {cloth:?}"
                );
            }
        }
    }
}

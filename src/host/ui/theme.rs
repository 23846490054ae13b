//! The light and dark themes: colours and type sizes.

use crate::draw::{Color, TextStyle};

/// The colours and type of every screen.
///
/// `text`, `muted`, `accent`, `players`, `good`, `bad` and `warning` can all be read on `ground`,
/// `surface` and `sunken`.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
pub struct Theme {
    /// The window behind everything.
    pub ground: Color,
    /// Panels and buttons, which lie on the ground.
    pub surface: Color,
    /// Trays and tracks, which look lower than the ground.
    pub sunken: Color,
    /// Borders and rules.
    pub line: Color,
    /// Ordinary text.
    pub text: Color,
    /// Text that matters less.
    pub muted: Color,
    /// The main button, and whatever is selected.
    pub accent: Color,
    /// Text on a fill of the accent, a player's colour, `good`, `bad` or `warning`.
    pub on_accent: Color,
    /// One for each of two players.
    pub players: [Color; 2],
    /// Success.
    pub good: Color,
    /// A refusal or a loss.
    pub bad: Color,
    /// A risk.
    pub warning: Color,
    /// Stars. Not for text.
    pub gold: Color,
    /// A playing area. In both themes black shows on it, and `Theme::LIGHT`'s `text` can be read.
    pub board: Color,
    /// The shadow under panels and notices.
    pub shadow: Color,
}

impl Theme {
    /// The default.
    pub const LIGHT: Self = Self {
        ground: Color::hex(0xf3efe7),
        surface: Color::hex(0xfffdf9),
        sunken: Color::hex(0xe8e2d6),
        line: Color::hex(0xd3cbbb),
        text: Color::hex(0x22262c),
        muted: Color::hex(0x5b5e65),
        accent: Color::hex(0x0d6b63),
        on_accent: Color::WHITE,
        players: [Color::hex(0x2456ad), Color::hex(0xa93e18)],
        good: Color::hex(0x1c6c36),
        bad: Color::hex(0xb0231c),
        warning: Color::hex(0x805300),
        gold: Color::hex(0xe3a21a),
        board: Color::hex(0xfffdf9),
        shadow: Color { red: 0x46, green: 0x34, blue: 0x14, alpha: 44 },
    };

    /// For a dark room.
    pub const DARK: Self = Self {
        ground: Color::hex(0x191d24),
        surface: Color::hex(0x252b35),
        sunken: Color::hex(0x12151a),
        line: Color::hex(0x3d4552),
        text: Color::hex(0xeeece6),
        muted: Color::hex(0xa7aeb9),
        accent: Color::hex(0x52cfbf),
        on_accent: Color::hex(0x0c1a1c),
        players: [Color::hex(0x86b3ff), Color::hex(0xffa178)],
        good: Color::hex(0x72d492),
        bad: Color::hex(0xff9288),
        warning: Color::hex(0xf0c05a),
        gold: Color::hex(0xf5bb3c),
        board: Color::hex(0x969ba3),
        shadow: Color { red: 0, green: 0, blue: 0, alpha: 110 },
    };

    /// Headlines and scores.
    pub fn title(&self) -> TextStyle {
        TextStyle::new(TextStyle::SIZES[0], self.text).bold()
    }

    /// The name of a screen, or of a part of one.
    pub fn heading(&self) -> TextStyle {
        TextStyle::new(TextStyle::SIZES[1], self.text).bold()
    }

    /// Sentences and labels.
    pub fn body(&self) -> TextStyle {
        TextStyle::new(TextStyle::SIZES[2], self.text)
    }

    /// Captions.
    pub fn small(&self) -> TextStyle {
        TextStyle::new(TextStyle::SIZES[3], self.muted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inks(theme: &Theme) -> [Color; 8] {
        let Theme { text, muted, accent, players: [first, second], good, bad, warning, .. } =
            *theme;
        [text, muted, accent, first, second, good, bad, warning]
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        for theme in [Theme::LIGHT, Theme::DARK] {
            for ink in inks(&theme) {
                for paper in [theme.ground, theme.surface, theme.sunken, theme.on_accent] {
                    assert!(ink.contrast(paper) >= 4.5, "{ink:?} on {paper:?}");
                }
            }
            assert!(Theme::LIGHT.text.contrast(theme.board) >= 4.5);
        }
    }
}

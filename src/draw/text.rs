//! Text styles, and fitting text to a width.

use std::borrow::Cow;

use super::Color;
use super::font::{self, Face};

/// Where text stands in the room that it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants are what they say")]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    pub(super) fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// How text is set. The [`Theme`](crate::ui::Theme) has one for each use.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TextStyle {
    /// In interface pixels.
    pub size: f32,
    /// The ink.
    pub color: Color,
    pub(super) face: Face,
}

impl TextStyle {
    /// The sizes of type in use, from a title's down to a caption's.
    pub(crate) const SIZES: [f32; 4] = [32.0, 20.0, 15.0, 12.5];

    /// In the regular weight.
    pub fn new(size: f32, color: Color) -> Self {
        Self { size, color, face: Face::default() }
    }

    /// In the heavier weight.
    pub fn bold(self) -> Self {
        Self { face: Face { bold: true, ..self.face }, ..self }
    }

    /// With digits of equal width, so that a changing figure keeps still.
    pub fn tabular(self) -> Self {
        Self { face: Face { tabular: true, ..self.face }, ..self }
    }

    /// In another colour.
    pub fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Of `text` as one line.
    pub fn width(self, text: &str) -> f32 {
        font::shape(text, self.face).width * self.size
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(self) -> f32 {
        (self.size * 1.4).round()
    }

    /// In the theme's next smaller size, if there is one.
    pub fn smaller(self) -> Self {
        Self {
            size: Self::SIZES.into_iter().find(|&size| size < self.size).unwrap_or(self.size),
            ..self
        }
    }

    /// In the largest size, up to its own, at which `text` fits `width` as one line. Failing that,
    /// in the smallest.
    pub fn fitted(self, text: &str, width: f32) -> Self {
        self.shrunk_until(|style| style.fits(text, width))
    }

    /// In the largest size, up to its own, that `fits` accepts. Failing that, in the smallest.
    pub fn shrunk_until(self, fits: impl Fn(Self) -> bool) -> Self {
        if fits(self) || self.smaller() == self { self } else { self.smaller().shrunk_until(fits) }
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn elide(self, text: &str, width: f32) -> Cow<'_, str> {
        if self.fits(text, width) {
            return text.into();
        }
        format!("{}…", self.longest_start(text, width - self.width("…")).trim_end()).into()
    }

    /// Breaks `text` at spaces and line ends, and inside a word only if it is wider than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while !self.fits(rest, width) && rest.chars().nth(1).is_some() {
                let fitting = self.longest_start(rest, width).len();
                let space =
                    rest.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= fitting);
                let first_character = rest.chars().next().map_or(0, char::len_utf8);
                let (line, after) =
                    rest.split_at(space.last().unwrap_or(fitting).max(first_character));
                lines.push(line.trim_end());
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// The height of `text` when wrapped to `width`.
    pub fn height(self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.line_height()
    }

    fn fits(self, text: &str, width: f32) -> bool {
        // A width that was laid out from this very text comes back with rounding errors.
        self.width(text) <= width + 0.01
    }

    fn longest_start(self, text: &str, width: f32) -> &str {
        let ends: Vec<usize> = text.char_indices().map(|(at, c)| at + c.len_utf8()).collect();
        let fitting = ends.partition_point(|&end| self.fits(&text[..end], width));
        &text[..fitting.checked_sub(1).map_or(0, |last| ends[last])]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn style() -> TextStyle {
        TextStyle::new(16.0, Color::BLACK)
    }

    #[test]
    fn wraps_at_spaces_and_line_ends() {
        let width = style().width("one two");
        assert_eq!(style().wrap("one two one\n\nsix", width), ["one two", "one", "", "six"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_broken_and_nothing_is_lost() {
        for width in [-5.0, 0.0, 30.0] {
            assert_eq!(style().wrap("Ébouriffé", width).concat(), "Ébouriffé");
        }
    }

    #[test]
    fn text_shrinks_no_further_than_it_must_or_may() {
        let title = TextStyle::new(32.0, Color::BLACK);
        let sizes = [1.0, 0.99, 0.5, 0.0]
            .map(|share| title.fitted("Flip", share * title.width("Flip")).size);
        assert_eq!(sizes, [32.0, 20.0, 15.0, 12.5]);
    }

    #[test]
    fn elides_only_what_is_too_wide() {
        assert_eq!(style().elide("Flip", 100.0), "Flip");
        assert_eq!(style().elide("Flipstack", style().width("Flip…") + 1.0), "Flip…");
    }
}

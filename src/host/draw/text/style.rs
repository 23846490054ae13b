//! Text styles, and fitting text to a width.

use std::borrow::Cow;

use swash::text::cluster::Boundary;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::Face;
use super::line::Line;
use crate::draw::Color;

/// Where text goes within its width.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants are what they say")]
pub enum Align {
    Left,
    Center,
    Right,
}

impl Align {
    pub(crate) fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// The size, colour and weight of text. The [`Theme`](crate::ui::Theme) has one for each use.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TextStyle {
    /// In interface pixels.
    pub size: f32,
    /// Of the letters.
    pub color: Color,
    pub(in crate::draw) face: Face,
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

    /// The width of `text` as one line.
    pub fn width(self, text: &str) -> f32 {
        Line::cached(text, self.face).width * self.size
    }

    /// The indices at which a caret can stand, in screen order from the left. An index counts
    /// characters in reading order.
    pub(crate) fn caret_indices(self, text: &str) -> Vec<usize> {
        Line::cached(text, self.face).caret_stops().iter().map(|stop| stop.index).collect()
    }

    /// How far a caret at `index` is from the left end of `text`.
    pub(crate) fn x_of_index(self, text: &str, index: usize) -> f32 {
        let stops = Line::cached(text, self.face).caret_stops().into_iter();
        stops.min_by_key(|stop| stop.index.abs_diff(index)).map_or(0.0, |stop| stop.x * self.size)
    }

    /// The index of the caret position that is nearest to `x`.
    pub(crate) fn index_at_x(self, text: &str, x: f32) -> usize {
        let stops = Line::cached(text, self.face).caret_stops().into_iter();
        let distances = stops.map(|stop| ((stop.x * self.size - x).abs(), stop.index));
        distances.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, index)| index)
    }

    /// The distance from one line of a paragraph to the next.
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
            while !self.fits(rest, width) && rest.graphemes(true).nth(1).is_some() {
                let fitting = self.longest_start(rest, width).len();
                let space =
                    rest.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= fitting);
                let end = space.last().or_else(|| break_without_space(rest, fitting));
                let first_letter = rest.graphemes(true).next().map_or(0, str::len);
                let (line, after) = rest.split_at(end.unwrap_or(fitting).max(first_letter));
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
        // A width that was computed from this same text may have rounding errors.
        self.width(text) <= width + 0.01
    }

    /// As many whole letters from the start of `text` as fit in `width`.
    fn longest_start(self, text: &str, width: f32) -> &str {
        let letters = text.grapheme_indices(true).map(|(at, letter)| at + letter.len());
        let ends: Vec<usize> = [0].into_iter().chain(letters).collect();
        // Shaping is slow, so start from an estimate that needs only the whole line.
        let line = Line::cached(text, self.face);
        let estimate = |&end: &usize| {
            let clusters = line.clusters.iter().filter(|cluster| cluster.range.start < end);
            clusters.map(|cluster| cluster.width).sum::<f32>() * self.size <= width
        };
        let fits = |&&end: &&usize| self.fits(&text[..end], width);
        let (shorter, longer) = ends.split_at(ends.partition_point(estimate));
        let end = longer.iter().take_while(fits).last().or_else(|| shorter.iter().rfind(fits));
        &text[..end.copied().unwrap_or(0)]
    }
}

/// The last place up to `limit` where Chinese or Japanese may break, which is between most letters
/// but not before a full stop or after an opening bracket.
fn break_without_space(text: &str, limit: usize) -> Option<usize> {
    let boundaries = text.char_indices().zip(swash::text::analyze(text.chars())).skip(1);
    (boundaries.take_while(|&((at, _), _)| at <= limit))
        .filter(|&((_, next), (_, boundary))| boundary == Boundary::Line && !next.is_ascii())
        .map(|((at, _), _)| at)
        .last()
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
    fn japanese_wraps_between_letters_but_not_before_a_full_stop() {
        let width = style().width("山田太");
        assert_eq!(style().wrap("山田太郎の箱。", width), ["山田太", "郎の", "箱。"]);
    }

    #[test]
    fn a_letter_is_never_parted_from_its_marks() {
        let letters = ["e\u{308}", "कि", "น้ำ", "👩\u{200d}👧", "🇯🇵"];
        let text = letters.concat();
        assert_eq!(style().wrap(&text, 0.0), letters);
        for width in 0..100u8 {
            let elided = style().elide(&text, width.into());
            let kept = elided.trim_end_matches('…');
            assert!((0..=letters.len()).any(|count| letters[..count].concat() == kept), "{kept}");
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
    fn a_caret_is_found_again_from_near_its_x() {
        for text in ["Flip", "a\u{5d0}\u{5d1}\u{5d2}b"] {
            for index in style().caret_indices(text) {
                assert_eq!(style().index_at_x(text, style().x_of_index(text, index) + 0.9), index);
            }
        }
        assert_eq!(style().x_of_index("Flip", 4), style().width("Flip"));
    }

    #[test]
    fn elides_only_what_is_too_wide() {
        assert_eq!(style().elide("Flip", 100.0), "Flip");
        assert_eq!(style().elide("Flipstack", style().width("Flip…") + 1.0), "Flip…");
    }
}

//! Edits the text of a field: its caret, its selection, and the keys that change them.

use std::cell::Cell;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::Theme;
use crate::draw::Rect;
use crate::input::{Input, Key, Keystroke};

/// The selection in the field that has the focus. Positions count characters in reading order.
#[derive(Debug)]
pub(super) struct Selection {
    /// The end that stays put while Shift or a drag moves the caret.
    anchor: usize,
    caret: usize,
    /// How far text that is wider than the field has slid to the left.
    slide: Cell<f32>,
    /// An input method's unfinished text, which shows in place of what is selected, and its caret.
    composition: Option<(String, usize)>,
}

/// A field's text as it shows. Places are measured across the window.
pub(super) struct ShownText {
    pub text: String,
    pub left: f32,
    pub caret: f32,
    pub selected: Range<f32>,
    pub unfinished: Range<f32>,
}

/// A field starts with all of its text selected, so that typing replaces it.
impl Default for Selection {
    fn default() -> Self {
        Self { anchor: 0, caret: usize::MAX, slide: Cell::new(0.0), composition: None }
    }
}

impl Selection {
    pub fn select(&mut self, anchor: usize, caret: usize) {
        (self.anchor, self.caret) = (anchor, caret);
    }

    pub fn extend_to(&mut self, caret: usize) {
        self.caret = caret;
    }

    pub fn select_word(&mut self, text: &str, at: usize) {
        let mut start = 0;
        for word in text.split_word_bounds() {
            self.select(start, start + word.chars().count());
            start = self.caret;
            if start > at {
                break;
            }
        }
    }

    pub fn selected_text(&self, text: &str) -> String {
        let range = self.range(text);
        text.chars().skip(range.start).take(range.len()).collect()
    }

    /// The position in `text` under `x`, in a field whose text lies in `area`.
    pub fn position_at(&self, text: &str, area: Rect, x: f32) -> usize {
        Theme::LIGHT.body().index_at_x(text, x - area.x + self.slide.get())
    }

    /// The anchor and the caret.
    pub fn ends(&self, text: &str) -> [usize; 2] {
        [self.anchor, self.caret].map(|at| at.min(text.chars().count()))
    }

    pub fn is_composing(&self) -> bool {
        self.composition.is_some()
    }

    pub fn stop_composing(&mut self) {
        self.composition = None;
    }

    /// The caret is kept in `area`.
    pub fn lay_out(&self, text: &str, area: Rect) -> ShownText {
        let (mut selected, mut unfinished, mut caret) = (self.range(text), 0..0, self.caret);
        let mut characters: Vec<char> = text.chars().collect();
        if let Some((new, inner_caret)) = &self.composition {
            unfinished = selected.start..selected.start + new.chars().count();
            caret = selected.start + inner_caret;
            characters.splice(std::mem::take(&mut selected), new.chars());
        }
        let (text, style) = (String::from_iter(characters), Theme::LIGHT.body());
        let caret = style.x_of_index(&text, caret);
        let most = caret.min(style.width(&text) - area.width).max(0.0);
        self.slide.set(self.slide.get().max(caret - area.width).min(most).max(0.0));
        let left = area.x - self.slide.get();
        let [selected, unfinished] = [selected, unfinished].map(|range| {
            let [a, b] = [range.start, range.end].map(|at| left + style.x_of_index(&text, at));
            a.min(b)..a.max(b)
        });
        ShownText { text, left, caret: left + caret, selected, unfinished }
    }

    /// The text after a key, typing or a paste. It stays within `limit` characters.
    pub fn edit(&mut self, text: &str, limit: usize, input: &Input) -> String {
        let (selected, length) = (self.range(text), text.chars().count());
        self.composition = match input {
            Input::Composing(new, caret) if !new.is_empty() => Some((new.clone(), *caret)),
            _ => None,
        };
        let (replaced, new) = match (input, input.keystroke()) {
            (Input::Typed(new), _) => (selected, new.clone()),
            (Input::Pasted(new), _) => (selected, on_one_line(new)),
            (_, Some(stroke)) => match self.deleted_by(stroke, text) {
                Some(range) => (range, String::new()),
                None => {
                    self.move_by(stroke, text);
                    return text.into();
                }
            },
            _ => return text.into(),
        };
        let room = limit.saturating_sub(length - replaced.len());
        let new = whole_letters(&new.replace(char::is_control, ""), room);
        self.select(replaced.start + new.len(), replaced.start + new.len());
        let mut characters: Vec<char> = text.chars().collect();
        characters.splice(replaced, new);
        characters.into_iter().collect()
    }

    fn range(&self, text: &str) -> Range<usize> {
        let [anchor, caret] = self.ends(text);
        anchor.min(caret)..anchor.max(caret)
    }

    /// Deleting goes by the order of reading.
    fn deleted_by(&self, stroke: Keystroke, text: &str) -> Option<Range<usize>> {
        let selected = self.range(text);
        let stops = Theme::LIGHT.body().caret_indices(text).into_iter();
        let at = selected.start;
        Some(match (stroke.key, stroke.ctrl) {
            (Key::Char('x'), true) => selected,
            (Key::Backspace | Key::Delete, _) if !selected.is_empty() => selected,
            (Key::Backspace, true) => word_start_before(text, at)..at,
            (Key::Delete, true) => at..word_end_after(text, at),
            (Key::Backspace, false) => stops.filter(|&stop| stop < at).max().unwrap_or(at)..at,
            (Key::Delete, false) => at..stops.filter(|&stop| stop > at).min().unwrap_or(at),
            _ => return None,
        })
    }

    /// A plain arrow goes by the screen, which differs in right-to-left text.
    fn move_by(&mut self, stroke: Keystroke, text: &str) {
        let (stops, length) = (Theme::LIGHT.body().caret_indices(text), text.chars().count());
        let place_of = |at: usize| (0..stops.len()).min_by_key(|&place| stops[place].abs_diff(at));
        let [anchor, caret] = [self.anchor, self.caret].map(|at| place_of(at).unwrap_or(0));
        let steps = stroke.shift || anchor == caret;
        self.caret = match (stroke.key, stroke.ctrl) {
            (Key::Char('a'), true) => return self.select(0, length),
            (Key::Home, _) => 0,
            (Key::End, _) => length,
            (Key::Left, true) => word_start_before(text, stops[caret]),
            (Key::Right, true) => word_end_after(text, stops[caret]),
            (Key::Left, _) if steps => stops[caret.saturating_sub(1)],
            (Key::Right, _) if steps => stops[(caret + 1).min(stops.len() - 1)],
            (Key::Left, _) => stops[anchor.min(caret)],
            (Key::Right, _) => stops[anchor.max(caret)],
            _ => return,
        };
        if !stroke.shift {
            self.anchor = self.caret;
        }
    }
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = Range<usize>> {
    text.unicode_word_indices().map(|(byte, word)| {
        let start = text[..byte].chars().count();
        start..start + word.chars().count()
    })
}

fn word_start_before(text: &str, at: usize) -> usize {
    words(text).rfind(|word| word.start < at).map_or(0, |word| word.start)
}

fn word_end_after(text: &str, at: usize) -> usize {
    words(text).find(|word| word.end > at).map_or(text.chars().count(), |word| word.end)
}

/// Each run of line breaks and tabs becomes a space.
fn on_one_line(text: &str) -> String {
    let parts = text.trim().split(['\n', '\r', '\t', '\u{85}', '\u{2028}', '\u{2029}']);
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// As much of `text` as fits in `room` characters, with no letter parted from its marks.
fn whole_letters(text: &str, room: usize) -> Vec<char> {
    let mut characters = Vec::new();
    for letter in text.graphemes(true) {
        if characters.len() + letter.chars().count() > room {
            break;
        }
        characters.extend(letter.chars());
    }
    characters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited_within(limit: usize, text: &str, inputs: &[Input]) -> String {
        let mut selection = Selection::default();
        inputs.iter().fold(text.into(), |text, input| selection.edit(&text, limit, input))
    }

    fn edited(inputs: &[Input]) -> String {
        edited_within(5, "Zoë", inputs)
    }

    #[test]
    fn typing_replaces_the_selection_and_stops_at_the_limit() {
        assert_eq!(edited(&[Input::Pasted(" Åsa\tBritt\n".into())]), "Åsa B");
    }

    #[test]
    fn pasted_line_breaks_become_spaces() {
        let pasted = Input::Pasted("one\r\ntwo\n\nthree\u{1b}\n".into());
        assert_eq!(edited_within(40, "", &[pasted]), "one two three");
    }

    #[test]
    fn the_caret_moves_and_deletes_by_characters() {
        let [end, left, backspace, delete] =
            [Key::End, Key::Left, Key::Backspace, Key::Delete].map(|key| Input::Key(key.plain()));
        assert_eq!(edited(&[end, left, backspace, Input::Typed("ö".into()), delete]), "Zö");
    }

    #[test]
    fn shift_selects_and_ctrl_goes_by_words() {
        let after = |keys: &[Keystroke]| {
            let inputs = keys.iter().map(|&key| Input::Key(key)).chain([Input::Typed("*".into())]);
            edited_within(40, "one two three", &Vec::from_iter(inputs))
        };
        let (home, end) = (Key::Home.plain(), Key::End.plain());
        assert_eq!(
            after(&[end, Key::Left.plain().shift(), Key::Left.plain().shift()]),
            "one two thr*"
        );
        assert_eq!(after(&[end, Key::Left.ctrl(), Key::Left.ctrl().shift()]), "one *three");
        assert_eq!(
            after(&[home, Key::Right.ctrl(), end.shift(), Key::Left.plain()]),
            "one* two three"
        );
        assert_eq!(after(&[end, Key::Backspace.ctrl(), Key::Backspace.ctrl()]), "one *");
        assert_eq!(after(&[home, Key::Delete.ctrl()]), "* two three");
        assert_eq!(after(&[home, Key::Char('a').ctrl()]), "*");
    }

    #[test]
    fn a_letter_and_its_marks_come_and_go_together() {
        let [left, backspace] = [Key::Left, Key::Backspace].map(|key| Input::Key(key.plain()));
        assert_eq!(edited(&[Input::Pasted("Chloe\u{308}".into())]), "Chlo");
        assert_eq!(
            edited(&[Input::Typed("ae\u{308}o\u{301}".into()), left, backspace]),
            "ao\u{301}"
        );
    }

    #[test]
    fn in_hebrew_the_arrows_follow_the_screen_and_backspace_the_reading() {
        let [right, backspace] = [Key::Right, Key::Backspace].map(|key| Input::Key(key.plain()));
        let name = Input::Typed("\u{5d0}\u{5d1}\u{5d2}".into());
        assert_eq!(edited(&[name, right, backspace]), "\u{5d0}\u{5d2}");
    }
}

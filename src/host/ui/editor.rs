//! Edits the text of a field, and moves its caret.

use unicode_segmentation::UnicodeSegmentation;

use super::Theme;
use crate::draw::TextStyle;
use crate::input::{Input, Key};

/// Where typing goes in the focused field.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(super) enum Caret {
    /// The whole text is selected, as it is on arrival, so typing replaces it.
    #[default]
    All,
    /// After this many characters.
    At(usize),
}

impl Caret {
    /// How far it stands from the left end of `text`.
    pub fn x(self, text: &str, style: TextStyle) -> f32 {
        let Self::At(at) = self else { return style.width(text) };
        style.x_of_index(text, at)
    }

    /// The text after `input`, or `None` if the input is not a field's to handle.
    pub fn edit(&mut self, text: &str, limit: usize, input: &Input) -> Option<String> {
        let mut characters: Vec<char> = text.chars().collect();
        let length = characters.len();
        let selection = match *self {
            Self::All => 0..length,
            Self::At(at) => at.min(length)..at.min(length),
        };
        // The arrows go by the screen, and deleting goes by the order of reading.
        let stops = Theme::LIGHT.body().caret_indices(text);
        let (left, right) = self.either_side(&stops);
        let (before, after) = match *self {
            Self::All => (0, length),
            Self::At(_) => (
                stops.iter().copied().filter(|&stop| stop < selection.start).max().unwrap_or(0),
                stops.iter().copied().filter(|&stop| stop > selection.end).min().unwrap_or(length),
            ),
        };
        let (replaced, new) = match input {
            Input::Typed(new) => (selection, new.as_str()),
            Input::Pasted(new) => (selection, new.trim()),
            _ => match input.keystroke().map(|stroke| (stroke.key, stroke.ctrl))? {
                (Key::Backspace, _) => (before..selection.end, ""),
                (Key::Delete, _) => (selection.start..after, ""),
                (Key::Left, _) => (left..left, ""),
                (Key::Right, _) => (right..right, ""),
                (Key::Home, _) => (0..0, ""),
                (Key::End, _) => (length..length, ""),
                (Key::Char('a'), true) => {
                    *self = Self::All;
                    return Some(text.into());
                }
                // These arrive again as `Typed`, and must not set off a shortcut.
                (Key::Char(_) | Key::Space, false) => return Some(text.into()),
                _ => return None,
            },
        };
        let room = limit.saturating_sub(length - replaced.len());
        let new = whole_letters(&new.replace(char::is_control, ""), room);
        *self = Self::At(replaced.start + new.len());
        characters.splice(replaced, new);
        Some(characters.into_iter().collect())
    }

    /// Where the left and right arrows lead, among `stops` as they stand on the screen.
    fn either_side(self, stops: &[usize]) -> (usize, usize) {
        let last = stops.len() - 1;
        let Self::At(at) = self else { return (stops[0], stops[last]) };
        let place = (0..=last).min_by_key(|&place| stops[place].abs_diff(at)).unwrap_or(0);
        (stops[place.saturating_sub(1)], stops[(place + 1).min(last)])
    }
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

    fn edited(inputs: &[Input]) -> String {
        let mut caret = Caret::All;
        inputs.iter().fold("Zoë".into(), |text, input| caret.edit(&text, 5, input).unwrap())
    }

    #[test]
    fn typing_replaces_the_selection_and_stops_at_the_limit() {
        assert_eq!(edited(&[Input::Pasted(" Åsa\tBritt\n".into())]), "ÅsaBr");
    }

    #[test]
    fn the_caret_moves_and_deletes_by_characters() {
        let [end, left, backspace, delete] =
            [Key::End, Key::Left, Key::Backspace, Key::Delete].map(|key| Input::Key(key.plain()));
        assert_eq!(edited(&[end, left, backspace, Input::Typed("ö".into()), delete]), "Zö");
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

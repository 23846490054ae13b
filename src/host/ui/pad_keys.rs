//! Says which key each gamepad button stands for on a screen.

use crate::input::{Key, Keystroke, PadBrand, PadButton};
use crate::text;

/// The buttons whose key depends on the screen's commands.
pub const ASSIGNED: [PadButton; 3] = [PadButton::X, PadButton::Y, PadButton::Select];

const FIXED: [(PadButton, Keystroke); 9] = [
    (PadButton::B, Key::Escape.plain()),
    (PadButton::Left, Key::Left.plain()),
    (PadButton::Right, Key::Right.plain()),
    (PadButton::Up, Key::Up.plain()),
    (PadButton::Down, Key::Down.plain()),
    (PadButton::LeftBumper, Key::Tab.plain().shift()),
    (PadButton::RightBumper, Key::Tab.plain()),
    (PadButton::PageUp, Key::PageUp.plain()),
    (PadButton::PageDown, Key::PageDown.plain()),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct PadKeys {
    pub brand: PadBrand,
    /// For each of [`ASSIGNED`].
    pub(super) assigned: [Option<Keystroke>; 3],
}

impl PadKeys {
    pub fn new(brand: PadBrand) -> Self {
        Self { brand, assigned: [None; 3] }
    }

    /// For the help.
    pub fn summary(brand: PadBrand) -> String {
        use PadButton::*;
        let [start, left, right, shift, ctrl] =
            [Start, LeftBumper, RightBumper, LeftTrigger, RightTrigger].map(|it| brand.name(it));
        text!("pad-help", start = start, left = left, right = right, shift = shift, ctrl = ctrl)
    }

    /// The key that a button is on every screen.
    pub fn fixed(button: PadButton) -> Option<Keystroke> {
        FIXED.into_iter().find(|pair| pair.0 == button).map(|pair| pair.1)
    }

    /// The name of the button that is this key, if one is.
    pub(super) fn name(self, stroke: Keystroke) -> Option<&'static str> {
        let assigned = ASSIGNED.into_iter().zip(self.assigned);
        let mut all = assigned.filter_map(|(button, key)| Some((button, key?))).chain(FIXED);
        all.find(|pair| pair.1 == stroke).map(|pair| self.brand.name(pair.0))
    }

    /// The button to press in place of a key. One that has no button is among the commands that
    /// Start lists.
    pub(super) fn name_in_sentence(self, stroke: Keystroke) -> &'static str {
        let presses_focus = [Key::Enter.plain(), Key::Space.plain()].contains(&stroke);
        let otherwise = if presses_focus { PadButton::A } else { PadButton::Start };
        self.name(stroke).unwrap_or(self.brand.name(otherwise))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_named_by_the_button_that_stands_for_it() {
        let assigned = [Some(Key::Space.plain()), Some('h'.into()), None];
        let pad = PadKeys { brand: PadBrand::PlayStation, assigned };
        let keys = [Key::Char('h'), Key::Space, Key::Enter, Key::Char('n'), Key::Escape];
        let names = keys.map(|key| pad.name_in_sentence(key.plain()));
        assert_eq!(names, ["Triangle", "Square", "Cross", "Options", "Circle"]);
    }
}

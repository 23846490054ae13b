//! Says which key each gamepad button stands for, and rewords prompts to name the buttons.

use crate::input::{Key, Keystroke, PadBrand, PadButton};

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

const ARROW_VERBS: [&str; 5] = ["choose", "jump", "move", "resize", "step"];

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
        format!(
            "The strip along the bottom says what each button does, and {start} lists every \
             command. The D-pad and the left stick are the arrows, with {shift} as Shift and \
             {ctrl} as Ctrl. {left} and {right} go through the controls, and the right stick \
             turns pages."
        )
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

    /// A prompt for the keyboard and mouse, with the pad's buttons in their place. A key that has no
    /// button is among the commands that Start lists.
    pub(super) fn reword(self, prompt: &str) -> String {
        let prompt = prompt.replace("the wheel or ", "").replace("arrow keys", "arrows");
        let (mut words, mut last) = (String::new(), "");
        for piece in prompt.split_inclusive(|c: char| !c.is_alphanumeric()) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            words.push_str(self.replacement(word, last).unwrap_or(word));
            // The arrows are several, and the D-pad is one.
            if last.eq_ignore_ascii_case("arrows") && ARROW_VERBS.contains(&word) {
                words.push('s');
            }
            words.push_str(&piece[word.len()..]);
            last = word;
        }
        words
    }

    fn replacement(self, word: &str, last: &str) -> Option<&'static str> {
        let button = |button| Some(self.brand.name(button));
        match word.as_bytes() {
            b"Enter" => self.name(Key::Enter.plain()).or(button(PadButton::A)),
            b"Space" => self.name(Key::Space.plain()).or(button(PadButton::A)),
            b"Esc" => button(PadButton::B),
            b"Tab" => button(PadButton::RightBumper),
            b"Shift" => button(PadButton::LeftTrigger),
            b"Ctrl" => button(PadButton::RightTrigger),
            b"arrows" | b"Arrows" => Some("D-pad"),
            b"click" => Some("choose"),
            b"Click" => Some("Choose"),
            // An A is the article, unless it is to be pressed.
            &[letter @ b'B'..=b'Z'] => {
                let key = char::from(letter.to_ascii_lowercase()).into();
                let is_pressed = last.eq_ignore_ascii_case("press");
                self.name(key).or(button(PadButton::Start).filter(|_| is_pressed))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_names_the_pads_buttons_and_leaves_other_words_alone() {
        let assigned = [Some(Key::Space.plain()), Some('h'.into()), None];
        let keys = PadKeys { brand: PadBrand::PlayStation, assigned };
        assert_eq!(
            keys.reword(
                "A hint (H) for Zoë B: Space turns, Enter puts. Or press N, or Esc. Entering."
            ),
            "A hint (Triangle) for Zoë B: Square turns, Cross puts. Or press Options, or Circle. Entering."
        );
        assert_eq!(
            keys.reword("The arrow keys step, and Shift+arrows move it. Press M to move it."),
            "The D-pad steps, and L2+D-pad moves it. Press Options to move it."
        );
    }
}

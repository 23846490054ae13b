//! Keys that mean the same on every keyboard layout.

use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::input::{Key, Keystroke};

/// `has_key` says whether the layout has a key for a character.
pub(super) fn keystroke(
    keycode: Option<Keycode>,
    scancode: Option<Scancode>,
    held: Mod,
    has_key: impl Fn(char) -> bool,
) -> Option<Keystroke> {
    // Alt belongs to the desktop, and AltGr to typing.
    if held.intersects(Mod::LALTMOD | Mod::RALTMOD) {
        return None;
    }
    // A Mac's keypad has no Num Lock, and only digits.
    let has_arrows = !held.contains(Mod::NUMMOD) && !cfg!(target_os = "macos");
    let key = match scancode.and_then(keypad).filter(|_| has_arrows) {
        Some(key) => key?,
        None => (keycode.and_then(named))
            .or_else(|| character(keycode, scancode?, has_key).map(Key::Char))?,
    };
    let ctrl = held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | Mod::LGUIMOD | Mod::RGUIMOD);
    // Some layouts need Shift to type a digit.
    let is_digit = matches!(key, Key::Char('0'..='9'));
    Some(Keystroke {
        key,
        ctrl,
        shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD) && !is_digit,
    })
}

fn named(keycode: Keycode) -> Option<Key> {
    let function = keycode.into_i32().wrapping_sub(Keycode::F1.into_i32());
    Some(match keycode {
        Keycode::RETURN | Keycode::KP_ENTER => Key::Enter,
        Keycode::SPACE => Key::Space,
        Keycode::ESCAPE => Key::Escape,
        Keycode::TAB => Key::Tab,
        Keycode::BACKSPACE => Key::Backspace,
        Keycode::DELETE => Key::Delete,
        Keycode::LEFT => Key::Left,
        Keycode::RIGHT => Key::Right,
        Keycode::UP => Key::Up,
        Keycode::DOWN => Key::Down,
        Keycode::HOME => Key::Home,
        Keycode::END => Key::End,
        Keycode::PAGEUP => Key::PageUp,
        Keycode::PAGEDOWN => Key::PageDown,
        _ if (0..12).contains(&function) => Key::Function(function as u8 + 1),
        _ => return None,
    })
}

/// What a key of the keypad is without Num Lock, which for two of them is nothing.
fn keypad(scancode: Scancode) -> Option<Option<Key>> {
    Some(Some(match scancode {
        Scancode::Kp1 => Key::End,
        Scancode::Kp2 => Key::Down,
        Scancode::Kp3 => Key::PageDown,
        Scancode::Kp4 => Key::Left,
        Scancode::Kp6 => Key::Right,
        Scancode::Kp7 => Key::Home,
        Scancode::Kp8 => Key::Up,
        Scancode::Kp9 => Key::PageUp,
        Scancode::KpPeriod => Key::Delete,
        Scancode::Kp5 | Scancode::Kp0 => return Some(None),
        _ => return None,
    }))
}

/// A letter is the one printed on the key. One that the layout has no key for is where an American
/// keyboard has it, whatever is printed there. A digit always goes by place.
fn character(
    keycode: Option<Keycode>,
    scancode: Scancode,
    has_key: impl Fn(char) -> bool,
) -> Option<char> {
    let from = |first: Scancode, characters: &str| {
        characters.chars().nth(usize::try_from(scancode as i32 - first as i32).ok()?)
    };
    let printed = keycode.and_then(|keycode| char::from_u32(keycode.into_i32() as u32));
    (from(Scancode::Num1, "1234567890").or(from(Scancode::Kp1, "1234567890")))
        .or(printed.filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()))
        .or_else(|| from(Scancode::A, "abcdefghijklmnopqrstuvwxyz").filter(|&it| !has_key(it)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LATIN: bool = true;

    fn pressed(printed: char, place: Scancode, held: Mod, is_latin: bool) -> Option<Keystroke> {
        keystroke(Keycode::from_i32(printed as i32), Some(place), held, |_| is_latin)
    }

    #[test]
    fn undo_is_ctrl_z_on_german_french_and_russian_keyboards() {
        for (printed, place) in [('z', Scancode::Y), ('z', Scancode::W), ('я', Scancode::Z)] {
            let stroke = pressed(printed, place, Mod::LCTRLMOD, printed == 'z');
            assert_eq!(stroke, Some(Key::Char('z').ctrl()));
        }
    }

    #[test]
    fn quit_is_ctrl_q_on_hebrew_and_greek_keyboards_which_have_punctuation_there() {
        for printed in ['/', ';'] {
            let stroke = pressed(printed, Scancode::Q, Mod::LCTRLMOD, !LATIN);
            assert_eq!(stroke, Some(Key::Char('q').ctrl()));
        }
    }

    #[test]
    fn a_french_digit_works_with_or_without_shift() {
        for held in [Mod::NOMOD, Mod::LSHIFTMOD] {
            assert_eq!(pressed('é', Scancode::Num2, held, LATIN), Some('2'.into()));
        }
    }

    #[test]
    fn on_a_latin_layout_no_other_key_is_taken_for_a_letter() {
        assert_eq!(pressed(',', Scancode::M, Mod::NOMOD, LATIN), None);
        assert_eq!(pressed('ğ', Scancode::E, Mod::NOMOD, LATIN), None);
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn the_keypad_has_digits_with_num_lock_and_arrows_without() {
        let four = |held| keystroke(Some(Keycode::KP_4), Some(Scancode::Kp4), held, |_| LATIN);
        assert_eq!([Mod::NUMMOD, Mod::NOMOD].map(four), [Some('4'.into()), Some(Key::Left.into())]);
        assert_eq!(
            keystroke(Some(Keycode::KP_5), Some(Scancode::Kp5), Mod::NOMOD, |_| LATIN),
            None
        );
    }
}

//! Turns SDL's mouse and keyboard events into a scene's input, the same on every keyboard layout.

use std::ffi::CStr;

use sdl2::clipboard::ClipboardUtil;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use crate::draw::Point;
use crate::input::{Button, Input, Key, Keystroke};

const PASTE: Keystroke = Key::Char('v').ctrl();
pub(super) const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const ALT: Mod = Mod::LALTMOD.union(Mod::RALTMOD);

#[derive(Default)]
pub(super) struct Translator {
    pointer: Point,
    /// A trackpad scrolls in fractions of a notch, which add up here.
    wheel: f32,
}

impl Translator {
    pub fn translate(
        &mut self,
        event: &Event,
        points_per_pixel: f32,
        clipboard: &ClipboardUtil,
    ) -> Option<Input> {
        if let Event::MouseMotion { x, y, .. }
        | Event::MouseButtonDown { x, y, .. }
        | Event::MouseButtonUp { x, y, .. } = *event
        {
            self.pointer = Point::new(x as f32, y as f32) * points_per_pixel.recip();
        }
        Some(match *event {
            Event::MouseMotion { .. } => Input::PointerMoved(self.pointer),
            Event::MouseButtonDown { mouse_btn, .. } => {
                Input::PointerDown(self.pointer, button(mouse_btn)?)
            }
            Event::MouseButtonUp { mouse_btn, .. } => {
                Input::PointerUp(self.pointer, button(mouse_btn)?)
            }
            Event::MouseWheel { y, precise_y, .. } => {
                self.wheel += if precise_y == 0.0 { y as f32 } else { precise_y };
                let notches = self.wheel as i32;
                self.wheel = self.wheel.fract();
                Input::Wheel(self.pointer, notches)
            }
            Event::KeyDown { scancode: Some(Scancode::LShift | Scancode::RShift), .. } => {
                Input::Shift(true)
            }
            Event::KeyUp {
                scancode: Some(Scancode::LShift | Scancode::RShift), keymod, ..
            } => Input::Shift(keymod.intersects(SHIFT)),
            Event::KeyUp { keycode, scancode, keymod, .. } => {
                Input::KeyReleased(released(keycode, scancode, keymod)?)
            }
            Event::KeyDown { keycode, scancode, keymod, repeat, .. } => {
                match keystroke(keycode, scancode, keymod, has_key)? {
                    PASTE => Input::Pasted(clipboard_text(clipboard)?),
                    stroke if repeat => Input::KeyRepeated(stroke),
                    stroke => Input::Key(stroke),
                }
            }
            Event::TextInput { ref text, .. } => Input::Typed(text.clone()),
            Event::DropFile { ref filename, .. } => Input::FileDropped(filename.into()),
            Event::Window {
                win_event: WindowEvent::FocusLost | WindowEvent::Minimized, ..
            } => Input::FocusLost,
            _ => return None,
        })
    }
}

/// `ClipboardUtil::clipboard_text` panics on bytes that are not UTF-8, which any program can copy.
pub fn clipboard_text(_video_is_running: &ClipboardUtil) -> Option<String> {
    // SAFETY: SDL returns null, or a C string that is ours to read and then to free.
    unsafe {
        let bytes = sdl2::sys::SDL_GetClipboardText();
        let text = (!bytes.is_null()).then(|| CStr::from_ptr(bytes).to_string_lossy().into_owned());
        sdl2::sys::SDL_free(bytes.cast());
        text
    }
}

fn button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Middle => Some(Button::Middle),
        _ => None,
    }
}

/// Alt is ignored, because it may have gone down after the key did.
fn released(keycode: Option<Keycode>, scancode: Option<Scancode>, held: Mod) -> Option<Key> {
    keystroke(keycode, scancode, held - ALT, has_key).map(|stroke| stroke.key)
}

fn has_key(letter: char) -> bool {
    Keycode::from_i32(letter as i32).and_then(Scancode::from_keycode).is_some()
}

/// `has_key` says whether the layout has a key for a character.
fn keystroke(
    keycode: Option<Keycode>,
    scancode: Option<Scancode>,
    held: Mod,
    has_key: impl Fn(char) -> bool,
) -> Option<Keystroke> {
    // Alt belongs to the desktop, and AltGr to typing.
    if held.intersects(ALT) {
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
    Some(Keystroke { key, ctrl, shift: held.intersects(SHIFT) && !is_digit })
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

/// What a key of the keypad means without Num Lock. Two of them mean nothing.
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

/// A letter is the one printed on the key. A letter that the layout lacks is where an American
/// keyboard has it. A digit always goes by its place.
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
    fn a_release_names_its_key_whatever_modifiers_are_held() {
        let release = |keymod| released(Some(Keycode::SPACE), Some(Scancode::Space), keymod);
        let held = [Mod::NOMOD, Mod::LALTMOD, Mod::LCTRLMOD | Mod::RSHIFTMOD];
        assert_eq!(held.map(release), [Some(Key::Space); 3]);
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

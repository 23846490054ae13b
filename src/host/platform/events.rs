//! SDL's events, cleaned up into a scene's input.

use std::ffi::CStr;

use sdl2::clipboard::ClipboardUtil;
use sdl2::event::{Event, WindowEvent};
use sdl2::keyboard::{Keycode, Mod, Scancode};
use sdl2::mouse::MouseButton;

use super::keys;
use crate::draw::Point;
use crate::input::{Button, Input, Key, Keystroke};

const PASTE: Keystroke = Key::Char('v').ctrl();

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
            } => Input::Shift(keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD)),
            Event::KeyDown { keycode, scancode, keymod, repeat, .. } => {
                let has_key = |letter| {
                    Keycode::from_i32(letter as i32).and_then(Scancode::from_keycode).is_some()
                };
                match keys::keystroke(keycode, scancode, keymod, has_key)? {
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
fn clipboard_text(_video_is_running: &ClipboardUtil) -> Option<String> {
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

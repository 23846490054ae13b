//! Turns text input on while a field has the focus, and passes on an input method's unfinished text.

use std::ffi::{CStr, c_int, c_void};
use std::sync::Mutex;

use sdl2::event::Event;
use sdl2::keyboard::{Mod, TextInputUtil};
use sdl2::sys::{self, SDL_Event, SDL_EventType};

use super::input::SHIFT;
use crate::draw::Rect;
use crate::input::Input;

/// The event for unfinished text of 32 bytes or more. The `sdl2` crate passes on only its type.
const LONG_EDITING: u32 = SDL_EventType::SDL_TEXTEDITING_EXT as u32;

/// What the latest event of that type held.
static LONG_COMPOSITION: Mutex<Option<Input>> = Mutex::new(None);

/// Text input is off outside fields, where an input method would take the letter keys.
pub(super) struct Typing {
    text_input: TextInputUtil,
    caret: Option<[f32; 4]>,
    /// Whether text input was on when the present events were read.
    was_on: bool,
}

impl Typing {
    /// Call it before SDL's video starts.
    pub fn set_hints() {
        // The desktop shows the candidates, and we show the unfinished text, however long it is.
        sdl2::hint::set("SDL_IME_SHOW_UI", "1");
        sdl2::hint::set("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    }

    /// SDL starts with text input on.
    pub fn new(text_input: TextInputUtil) -> Self {
        text_input.stop();
        // SAFETY: the function takes no data, and lives as long as the program.
        unsafe { sys::SDL_AddEventWatch(Some(keep_long_composition), std::ptr::null_mut()) };
        Self { text_input, caret: None, was_on: false }
    }

    /// Call this before each wait for events. An input method puts its candidates beside `caret`.
    pub fn follow(&mut self, caret: Option<Rect>, points_per_pixel: f32) {
        let scale =
            |Rect { x, y, width, height }| [x, y, width, height].map(|it| it * points_per_pixel);
        let caret = caret.map(scale);
        match caret {
            _ if caret == self.caret => {}
            Some([x, y, width, height]) => {
                let place = sdl2::rect::Rect::new(x as i32, y as i32, width as u32, height as u32);
                self.text_input.set_rect(place);
                if !self.was_on {
                    self.text_input.start();
                }
            }
            None => self.text_input.stop(),
        }
        (self.caret, self.was_on) = (caret, caret.is_some());
    }

    /// What an event means for the field that has the focus, beyond a key or typed text.
    pub fn translate(&self, event: &Event) -> Option<Input> {
        match *event {
            Event::TextEditing { ref text, start, .. } => Some(composing(text.clone(), start)),
            Event::Unknown { type_: LONG_EDITING, .. } => LONG_COMPOSITION.lock().ok()?.clone(),
            _ => self.missed(event),
        }
    }

    /// The text of a key that was pressed before text input was turned on for its field.
    fn missed(&self, event: &Event) -> Option<Input> {
        let &Event::KeyDown { keycode: Some(keycode), keymod, .. } = event else { return None };
        let printed = char::from_u32(keycode.into_i32() as u32).filter(|c| !c.is_control())?;
        let is_plain = (keymod - Mod::NUMMOD - Mod::CAPSMOD - SHIFT).is_empty();
        let is_shifted = keymod.intersects(SHIFT);
        // Only the layout knows what Shift makes of anything but a letter.
        let is_known = is_plain && (printed.is_alphabetic() || !is_shifted);
        let is_upper = is_shifted != keymod.contains(Mod::CAPSMOD);
        let text = if is_upper { printed.to_uppercase().collect() } else { printed.into() };
        (!self.was_on && is_known).then_some(Input::Typed(text))
    }
}

/// A negative `caret` means that the input method has not said where it is.
fn composing(text: String, caret: i32) -> Input {
    let length = text.chars().count();
    Input::Composing(text, usize::try_from(caret).map_or(length, |caret| caret.min(length)))
}

unsafe extern "C" fn keep_long_composition(_: *mut c_void, event: *mut SDL_Event) -> c_int {
    // SAFETY: SDL passes a valid event. One of this type holds a C string that is ours to free.
    unsafe {
        if (*event).type_ == LONG_EDITING && !(*event).editExt.text.is_null() {
            let bytes = std::mem::take(&mut (*event).editExt.text);
            let text = CStr::from_ptr(bytes).to_string_lossy().into_owned();
            sys::SDL_free(bytes.cast());
            if let Ok(mut latest) = LONG_COMPOSITION.lock() {
                *latest = Some(composing(text, (*event).editExt.start));
            }
        }
    }
    0
}

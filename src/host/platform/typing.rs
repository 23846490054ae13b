//! Asks for text only while a field has the focus. An input method that is left on takes the
//! letters that are meant as shortcuts.

use sdl2::event::Event;
use sdl2::keyboard::{Mod, TextInputUtil};

use crate::draw::Rect;
use crate::input::Input;

pub(super) struct Typing {
    text_input: TextInputUtil,
    /// Its corner and size, in the window's points.
    field: Option<[f32; 4]>,
    /// Whether text was asked for when the events now being handled were read.
    was_on: bool,
}

impl Typing {
    /// SDL starts with it on.
    pub fn new(text_input: TextInputUtil) -> Self {
        text_input.stop();
        Self { text_input, field: None, was_on: false }
    }

    /// Before each wait for events. An input method puts its window beside `field`.
    pub fn follow(&mut self, field: Option<Rect>, points_per_pixel: f32) {
        let scale =
            |Rect { x, y, width, height }| [x, y, width, height].map(|it| it * points_per_pixel);
        let field = field.map(scale);
        match field {
            _ if field == self.field => {}
            Some([x, y, width, height]) => {
                let place = sdl2::rect::Rect::new(x as i32, y as i32, width as u32, height as u32);
                self.text_input.set_rect(place);
                if !self.was_on {
                    self.text_input.start();
                }
            }
            None => self.text_input.stop(),
        }
        (self.field, self.was_on) = (field, field.is_some());
    }

    /// A key that was read along with the one that gave a field the focus brings no text of its own.
    pub fn missed(&self, event: &Event) -> Option<Input> {
        let &Event::KeyDown { keycode: Some(keycode), keymod, .. } = event else { return None };
        let printed = char::from_u32(keycode.into_i32() as u32).filter(|c| !c.is_control())?;
        let is_plain =
            (keymod - Mod::NUMMOD - Mod::CAPSMOD - Mod::LSHIFTMOD - Mod::RSHIFTMOD).is_empty();
        let is_shifted = keymod.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD);
        // Only the layout knows what Shift makes of anything but a letter.
        let is_known = is_plain && (printed.is_alphabetic() || !is_shifted);
        let is_upper = is_shifted != keymod.contains(Mod::CAPSMOD);
        let text = if is_upper { printed.to_uppercase().collect() } else { printed.into() };
        (!self.was_on && is_known).then_some(Input::Typed(text))
    }
}

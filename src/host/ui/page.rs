//! The header, body and footer of every screen, and lengths that shrink in a small window.

use super::Theme;
use super::pad_keys::PadKeys;
use crate::draw::{Align, Canvas, Color, Rect, Size, TextStyle};
use crate::input::PadButton;

/// The parts of the window.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Page {
    /// Holds the title, between the host's back and help buttons.
    pub header: Rect,
    /// Holds the scene's content.
    pub body: Rect,
    /// Holds the prompt.
    pub footer: Rect,
    /// How much room the window has.
    pub room: Room,
    /// While a gamepad is in use.
    pub(crate) pad: Option<PadKeys>,
}

impl Page {
    /// For a window of this size, which is at least 640 by 480.
    pub fn new(size: Size) -> Self {
        let room = Room::of(size, Size::new(640.0, 480.0), Size::new(860.0, 620.0));
        let mut body = Rect::from(size).inset_by(room.gap(), 0.0);
        let header = body.cut_top(room.control_height() + 2.0 * GAP).inset_by(0.0, GAP);
        let footer = body.cut_bottom(room.length(32.0, 48.0));
        Self { header, body: body.inset_by(GAP, 0.0), footer, room, pad: None }
    }

    /// Whether the player is using a gamepad.
    pub fn uses_gamepad(&self) -> bool {
        self.pad.is_some()
    }

    /// What is printed on a button of the gamepad, if one is in use.
    pub fn button_name(&self, button: PadButton) -> Option<&'static str> {
        Some(self.pad?.brand.name(button))
    }

    /// Draws the title in the middle of the header.
    pub fn draw_title(&self, canvas: &mut Canvas, title: &str, theme: &Theme) {
        canvas.label(title, self.header.inset_by(128.0, 0.0), Align::Center, theme.heading());
    }

    /// A prompt as it will be drawn: with a gamepad's buttons in place of keys, if one is in use.
    pub fn worded(&self, prompt: &str) -> String {
        self.pad.map_or_else(|| prompt.into(), |keys| keys.reword(prompt))
    }

    /// The line that says what to do next. About 95 characters fit in the smallest window. While a
    /// gamepad is in use, the keys that it names are replaced by their buttons.
    pub fn draw_prompt(&self, canvas: &mut Canvas, prompt: &str, color: Color, theme: &Theme) {
        let prompt = &self.worded(prompt);
        let style = theme.body().colored(color).fitted(prompt, self.footer.width);
        canvas.label(prompt, self.footer, Align::Center, style);
    }
}

/// The step of the spacing grid.
pub const GAP: f32 = 8.0;

/// How much room there is: 0 at the smallest size, and 1 at the usual size or above.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Room(f32);

impl Room {
    /// The tighter direction decides, so a layout that fits at both sizes fits at all between.
    pub fn of(size: Size, least: Size, ample: Size) -> Self {
        let across = (size.width - least.width) / (ample.width - least.width);
        let down = (size.height - least.height) / (ample.height - least.height);
        Self(across.min(down).clamp(0.0, 1.0))
    }

    /// A length that grows from `least` to `ample` with the room, in whole pixels.
    pub fn length(self, least: f32, ample: f32) -> f32 {
        (least + (ample - least) * self.0).floor()
    }

    /// `style`, or the next smaller size unless the room is ample.
    pub fn text(self, style: TextStyle) -> TextStyle {
        if self.0 < 1.0 { style.smaller() } else { style }
    }

    /// The gap between the parts of a screen.
    pub fn gap(self) -> f32 {
        self.length(GAP, 2.0 * GAP)
    }

    /// The height of a button or a field.
    pub fn control_height(self) -> f32 {
        self.length(32.0, 40.0)
    }
}

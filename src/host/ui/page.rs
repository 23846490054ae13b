//! The header, body and footer of every screen, and lengths that shrink in a small window.

use super::Theme;
use super::pad_keys::PadKeys;
use crate::draw::{Align, Canvas, Color, Rect, Size, TextStyle};
use crate::input::{Keystroke, PadButton};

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

    /// What to call a key in a sentence: its own name, or that of the gamepad's button for it.
    pub fn key_name(&self, key: impl Into<Keystroke>) -> String {
        let key = key.into();
        self.pad.map_or_else(|| key.to_string(), |pad| pad.name_in_sentence(key).into())
    }

    /// "pad" while a gamepad is in use, and otherwise "keys". A message can choose its words by it.
    pub fn device(&self) -> &'static str {
        if self.uses_gamepad() { "pad" } else { "keys" }
    }

    /// Draws the title in the middle of the header.
    pub fn draw_title(&self, canvas: &mut Canvas, title: &str, theme: &Theme) {
        canvas.label(title, self.header.inset_by(128.0, 0.0), Align::Center, theme.heading());
    }

    /// Draws the title as near to the middle of the header as the buttons at its ends allow.
    pub(super) fn draw_title_between(
        &self,
        canvas: &mut Canvas,
        title: &str,
        buttons: impl Iterator<Item = Rect>,
        theme: &Theme,
    ) {
        let (mut left, mut right, middle) =
            (self.header.x, self.header.right(), self.header.center().x);
        for button in buttons.filter(|button| self.header.contains(button.center())) {
            match button.center().x < middle {
                true => left = left.max(button.right() + GAP),
                false => right = right.min(button.x - GAP),
            }
        }
        let style = theme.heading().fitted(title, right - left);
        let width = style.width(title).min(right - left);
        let x = (middle - width / 2.0).min(right - width).max(left);
        canvas.label(title, Rect { x, width, ..self.header }, Align::Center, style);
    }

    /// The header, the body, the footer and the margins.
    pub(crate) fn whole(&self) -> Rect {
        Rect::new(0.0, 0.0, self.footer.right() + self.footer.x, self.footer.bottom())
    }

    /// The line that says what to do next. About 95 characters fit in the smallest window. Name
    /// keys in it with [`Self::key_name`].
    pub fn draw_prompt(&self, canvas: &mut Canvas, prompt: &str, color: Color, theme: &Theme) {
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

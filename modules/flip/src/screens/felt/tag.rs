//! A word or a value on a coloured lozenge.

use flip_core::solver::Value;
use flipstack_host::draw::{Canvas, Color, Rect, TextStyle};
use flipstack_host::ui::{Theme, star};

use super::colors::ON_FELT;

const STAR: f32 = 13.0;

pub struct Tag {
    pub text: String,
    pub color: Color,
    /// For a best move.
    pub is_starred: bool,
}

impl Tag {
    pub const HEIGHT: f32 = 20.0;

    pub fn new(text: impl Into<String>, color: Color) -> Self {
        Self { text: text.into(), color, is_starred: false }
    }

    pub fn value(value: Value) -> Self {
        Self::new(signed(value), value_color(value, ON_FELT))
    }

    pub fn width(&self) -> f32 {
        style().width(&self.text) + 16.0 + if self.is_starred { STAR - 2.0 } else { 0.0 }
    }

    /// Its margins give way to keep it within `room`, and then its star moves to its top.
    pub fn draw(&self, canvas: &mut Canvas, room: Rect) {
        let rect = room.centered(self.width().min(room.width), Self::HEIGHT.min(room.height));
        let (center, text) = (room.center(), style().width(&self.text));
        canvas.fill_rounded(rect, rect.height / 2.0, self.color);
        let is_beside = self.is_starred && text + STAR + 6.0 <= rect.width;
        if is_beside {
            const INK: &Theme = &{
                let mut theme = Theme::DARK;
                theme.gold = ON_FELT.on_accent;
                theme
            };
            star(canvas, center.offset(-text / 2.0 - 1.0, 0.0), 5.5, true, INK);
        } else if self.is_starred {
            star(canvas, rect.at(0.5, 0.0).offset(0.0, -4.0), 6.5, true, ON_FELT);
        }
        canvas.text(
            &self.text,
            center.offset(if is_beside { STAR / 2.0 } else { 0.0 }, 0.0),
            style(),
        );
    }
}

fn style() -> TextStyle {
    ON_FELT.small().bold().colored(ON_FELT.on_accent)
}

/// `+3`, `0` or `−3`.
pub fn signed(value: Value) -> String {
    format!("{}{}", ["−", "", "+"][(value.signum() + 1) as usize], value.abs())
}

pub fn value_color(value: Value, theme: &Theme) -> Color {
    if value < 0 { theme.bad } else { theme.good }
}

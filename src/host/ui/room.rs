//! Lengths and type sizes that shrink in a small window.

use crate::draw::{Size, TextStyle};

/// The step of the spacing grid.
pub const GAP: f32 = 8.0;

/// How much room there is: 0 at the smallest size, and 1 at the usual size or above.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Room(f32);

impl Room {
    /// It goes by the tighter direction, so a layout that fits both ends fits all between them.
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

    /// Between the parts of a screen.
    pub fn gap(self) -> f32 {
        self.length(GAP, 2.0 * GAP)
    }

    /// Of a button or a field.
    pub fn control_height(self) -> f32 {
        self.length(32.0, 40.0)
    }
}

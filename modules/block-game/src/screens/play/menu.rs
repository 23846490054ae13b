//! A short list of commands that opens over the box.

use flipstack_host::draw::{Point, Rect};
use flipstack_host::ui::{GAP, Room};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Menu {
    pub subject: Subject,
    /// Where its top left corner would like to be, as a share of the box's frame.
    corner: Point,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Subject {
    Block,
    Level,
}

impl Menu {
    pub fn at(point: Point, subject: Subject, frame: Rect) -> Self {
        Self { subject, corner: (point - frame.at(0.0, 0.0)) * frame.width.recip() }
    }

    /// It stays inside the frame, so that no button lies under it.
    pub fn card(self, lines: usize, frame: Rect, room: Room) -> Rect {
        let width = room.length(232.0, 264.0);
        let height = room.length(30.0, 36.0) * lines as f32 + 2.0 * GAP;
        let (corner, inside) = (frame.at(self.corner.x, self.corner.y), frame.inset(GAP));
        let x = corner.x.min(inside.right() - width).max(inside.x);
        let y = corner.y.min(inside.bottom() - height).max(inside.y);
        Rect::new(x.round(), y.round(), width, height)
    }
}

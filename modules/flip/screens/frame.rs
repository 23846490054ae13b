//! The cloth with a panel beside it, as the table and the review lay them out.

use super::felt::Felt;
use crate::draw::{Rect, Size};
use crate::ui::{GAP, Page, Room};

/// Beyond this the dice would only drift apart.
const LARGEST: Size = Size::new(1500.0, 1000.0);

pub struct Frame {
    pub page: Page,
    pub felt: Felt,
    pub panel: Rect,
}

impl Frame {
    pub fn new(page: Page) -> Self {
        let mut body = page
            .body
            .centered(page.body.width.min(LARGEST.width), page.body.height.min(LARGEST.height));
        let panel = body.cut_right((body.width * 0.25).clamp(176.0, 288.0).round());
        body.cut_right(page.room.gap());
        Self { page, felt: Felt::new(body), panel }
    }

    pub fn panel_inside(&self) -> Rect {
        self.panel.inset(self.page.room.length(GAP + 2.0, 2.0 * GAP))
    }
}

/// The room inside the side panel, which goes by its width alone.
pub fn panel_room(inside: Rect) -> Room {
    Room::of(Size::new(inside.width, 1.0), Size::new(156.0, 0.0), Size::new(200.0, 1.0))
}

/// Takes a row for a button from the bottom of `area`, and a small gap above it.
pub fn bottom_row(area: &mut Rect, room: Room) -> Rect {
    let row = area.cut_bottom(room.control_height());
    area.cut_bottom(row.height / 6.0);
    row
}

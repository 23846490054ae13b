//! The cloth with a panel beside it, as the table and the review lay them out.

use flipstack_host::draw::{Canvas, Rect, Size};
use flipstack_host::ui::{GAP, Page, Room, Theme};

use super::felt::Felt;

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

    /// Takes a strip from under the cloth.
    pub fn cut_strip(&mut self, height: f32) -> Rect {
        let mut cloth = self.felt.whole;
        let strip = cloth.cut_bottom(height.round());
        cloth.cut_bottom(self.page.room.gap());
        self.felt = Felt::new(cloth);
        strip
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

/// The ground of a row that can be clicked.
pub fn light_row(
    canvas: &mut Canvas,
    row: Rect,
    is_current: bool,
    is_hovered: bool,
    theme: &Theme,
) {
    if is_current || is_hovered {
        canvas.fill_rounded(row, 6.0, theme.sunken.faded(if is_current { 1.0 } else { 0.5 }));
    }
}

//! Where everything is on the play screen. The box gets all the room that the sides can spare.

use flipstack_host::draw::Rect;
use flipstack_host::ui::{GAP, Page};

/// The box's frame and mount.
const RIM: f32 = 6.0;

pub struct Layout {
    pub page: Page,
    /// The inside of the box's frame.
    pub frame: Rect,
    /// In the header, as wide as the box.
    pub readout: Rect,
    /// The card with the level's name, stars and figures.
    pub figures: Rect,
    pub buttons: Rect,
    pub shelf: Rect,
    pub clear: Rect,
}

impl Layout {
    pub fn new(page: Page) -> Self {
        let room = page.room;
        let (gap, panel, shelf) = (room.gap(), room.length(128.0, 192.0), room.length(96.0, 176.0));
        let body = page.body;
        let side = (body.width - panel - shelf - 2.0 * gap).min(body.height).floor();
        let spare = body.width - side - panel - shelf - 2.0 * gap;
        // The shelf takes what is left, but stays narrower than the box.
        let widening = (spare / 5.0).min(32.0);
        let (panel, shelf) = (panel + widening, (shelf + spare - widening).min(0.9 * side).floor());

        let height = side.max(room.length(392.0, 516.0));
        let mut rest = body.centered(panel + side + shelf + 2.0 * gap, height);
        let mut buttons = rest.cut_left(panel);
        let mut shelf = rest.cut_right(shelf);
        let frame = rest.centered(side, side).inset(RIM).square();
        let figures = buttons.cut_top((height * 0.49).round() - room.length(4.0, 0.0));
        buttons.cut_top(gap);
        let button = room.control_height();
        let clear = shelf.cut_bottom(button + GAP).cut_bottom(button);
        let readout = Rect { y: page.header.y, height: page.header.height, ..frame };
        Self { page, frame, readout, figures, buttons, shelf, clear }
    }
}

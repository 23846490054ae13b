//! The card that is laid over the middle when a round ends.

use crate::draw::{Align, Canvas, Color, Rect};
use crate::modules::flip::screens::felt::{Felt, ON_FELT};
use crate::ui::{GAP, star};

pub struct RoundResult {
    pub headline: String,
    pub detail: String,
    /// Stars on both sides of the headline.
    pub festive: bool,
    /// For the line at the foot of the window.
    pub prompt: &'static str,
}

/// The headline, the detail and the buttons.
fn rows(felt: &Felt) -> [Rect; 3] {
    let heights = [44.0, 52.0, 44.0].map(|ample| felt.room.length(32.0, ample));
    let mut content = felt.tray.centered(felt.tray.width - 2.0 * GAP, heights.iter().sum());
    heights.map(|height| content.cut_top(height))
}

pub fn buttons_place(felt: &Felt) -> Rect {
    rows(felt)[2]
}

impl RoundResult {
    pub fn draw(&self, canvas: &mut Canvas, felt: &Felt) {
        let [headline, detail, _] = rows(felt);
        canvas.fill_rounded(felt.tray, 12.0, Color::hex(0x0a2624));
        let edge = if self.festive { ON_FELT.gold } else { Color::WHITE.faded(0.15) };
        canvas.outline_rounded(felt.tray, 12.0, 1.0, edge);

        let style = felt
            .room
            .text(ON_FELT.title())
            .fitted(&self.headline, headline.width - felt.room.length(0.0, 96.0));
        canvas.label(&self.headline, headline, Align::Center, style);
        let reach = style.width(&self.headline) / 2.0 + style.size;
        if self.festive && reach + style.size / 2.0 < headline.width / 2.0 {
            for side in [-reach, reach] {
                star(canvas, headline.center().offset(side, 0.0), style.size / 2.0, true, ON_FELT);
            }
        }
        let style = ON_FELT.body().fitted(&self.detail, detail.width);
        canvas.label(&self.detail, detail.offset(0.0, -4.0), Align::Center, style);
    }
}

//! Draws the play screen, and changes nothing.

mod banner;
mod blocks;
mod celebration;
mod lines;
mod marks;
mod panel;
mod prompt;
mod sizes;
mod tags;

use flipstack_host::draw::Canvas;

use super::commands::{menu_card, whole_box_button};
use super::snapshot::Snapshot;
use tags::Tags;

/// Everything that lies under the buttons.
pub fn draw(canvas: &mut Canvas, play: &Snapshot) {
    panel::draw_readout(canvas, play);
    panel::draw_figures(canvas, play);
    prompt::draw(canvas, play);
    blocks::draw_shelf(canvas, play);
    blocks::draw_box(canvas, play);

    // Each thing that is written in the box keeps clear of those before it.
    let covers = [menu_card(play), whole_box_button(play), banner::card(play), marks::map(play)];
    let mut tags = Tags::new(play.layout.frame, covers.into_iter().flatten());
    canvas.clipped(play.layout.frame, |canvas| {
        lines::draw(canvas, play, &mut tags);
        sizes::draw(canvas, play, &mut tags);
        banner::draw_credit(canvas, play, &tags);
    });
    celebration::draw_rim(canvas, play);
    marks::draw(canvas, play);
    tags.draw(canvas);
    if let Some(card) = menu_card(play) {
        canvas.shadow(card.offset(0.0, 4.0), 14.0, 12.0, play.theme.shadow);
        flipstack_host::ui::panel(canvas, card, play.theme);
    }
}

pub fn draw_above(canvas: &mut Canvas, play: &Snapshot) {
    if play.menu.is_none() {
        blocks::draw_moving(canvas, play);
        celebration::draw(canvas, play);
        banner::draw(canvas, play);
    }
}

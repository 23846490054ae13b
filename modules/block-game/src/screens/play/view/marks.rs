//! The marks on blocks: a hint, the selection, and the one that would be picked up.

use block_ui::art::{BOX_THEME, color, edge_color, place};
use block_ui::handling::{Device, Surface};
use flipstack_host::draw::{Canvas, Color, Point, Rect};
use flipstack_host::ui::GAP;

use crate::hints::Placing;
use crate::screens::play::snapshot::Snapshot;

pub fn draw(canvas: &mut Canvas, play: &Snapshot) {
    canvas.clipped(play.layout.frame, |canvas| draw_selection(canvas, play));
    if let Some(first) = play.places.selection.swapping {
        ring(canvas, play, first, BOX_THEME.accent);
    }
    if let Some(placing) = play.adviser.placing() {
        canvas.clipped(play.layout.frame, |canvas| draw_target(canvas, play, placing));
    }
    let named = play.adviser.block().filter(|&index| play.is_at_rest(index));
    match play.pointed_at().filter(|&index| play.is_at_rest(index)) {
        Some(index) if play.handling.device() == Device::Keys || play.menu.is_some() => {
            ring(canvas, play, index, BOX_THEME.board)
        }
        Some(index) => canvas.clipped(home_of(play, index), |canvas| {
            let edge = edge_color(play.places.block(index).color());
            canvas.outline_rect(play.places.place_of(index), 3.0, edge);
        }),
        None => {}
    }
    named.into_iter().for_each(|index| ring(canvas, play, index, BOX_THEME.gold));
    map(play).into_iter().for_each(|map| draw_map(canvas, play, map));
}

fn draw_selection(canvas: &mut Canvas, play: &Snapshot) {
    let selection = play.places.selection;
    for &index in selection.members().iter().filter(|&&index| play.is_at_rest(index)) {
        let rect = play.places.place_of(index);
        canvas.outline_rect(rect, 4.0, BOX_THEME.board);
        canvas.dashed_outline(
            rect.inset(2.0).intersection(play.layout.frame),
            2.0,
            5.0,
            BOX_THEME.text,
        );
    }
    if let Some(band) = selection.band() {
        let rect = place(play.places.world, &band);
        canvas.edged_rect(rect, BOX_THEME.accent.faded(0.15), BOX_THEME.accent, 1.0);
    }
}

fn draw_target(canvas: &mut Canvas, play: &Snapshot, placing: &Placing) {
    let goal = place(play.places.world, &placing.target);
    canvas.fill_rect(goal, BOX_THEME.board.faded(0.75));
    canvas.fill_rect(goal, color(play.places.block(placing.block).color()).faded(0.35));
    canvas.dashed_outline(goal.inset(1.0), 2.0, 6.0, BOX_THEME.text);
    for &index in placing.in_the_way.iter().filter(|&&index| !play.standing.held[index]) {
        cross(canvas, play.places.place_of(index));
    }
}

/// A bright band between black lines, which shows on any block and in either theme.
fn ring(canvas: &mut Canvas, play: &Snapshot, index: usize, color: Color) {
    let rect = play.places.place_of(index);
    canvas.clipped(home_of(play, index).inset(-6.0), |canvas| {
        canvas.outline_rect(rect.inset(-5.0), 6.0, Color::BLACK);
        canvas.outline_rect(rect.inset(-3.0), 3.0, color);
    });
}

fn home_of(play: &Snapshot, index: usize) -> Rect {
    if play.places.is_shelved(index) { play.places.shelf.view() } else { play.layout.frame }
}

fn cross(canvas: &mut Canvas, rect: Rect) {
    let (center, radius) = (rect.center(), (rect.width.min(rect.height) / 2.0).clamp(5.0, 13.0));
    canvas.fill_circle(center, radius + 1.5, BOX_THEME.board);
    canvas.fill_circle(center, radius, BOX_THEME.bad);
    for arm in [Point::new(1.0, 1.0), Point::new(1.0, -1.0)].map(|way| way * (0.36 * radius)) {
        canvas.line(center - arm, center + arm, 2.0, BOX_THEME.board);
    }
}

/// A small picture of the box with the part in view marked, while the view is zoomed.
pub fn map(play: &Snapshot) -> Option<Rect> {
    let side = play.layout.page.room.length(48.0, 64.0);
    play.camera.is_zoomed().then(|| play.layout.frame.inset(GAP).cut_top(side).cut_right(side))
}

fn draw_map(canvas: &mut Canvas, play: &Snapshot, map: Rect) {
    canvas.edged_rect(map.inset(-2.0), BOX_THEME.board, Color::BLACK, 1.0);
    let mut rest = map;
    canvas.fill_rect(
        rest.cut_bottom(map.height * play.standing.height.min(1.0) as f32),
        BOX_THEME.line,
    );
    let view = play.camera.view();
    let side = (view.width * map.width).max(4.0);
    let center = map.at(view.center().x, view.center().y);
    canvas.edged_rect(
        Rect::around(center, side, side),
        BOX_THEME.accent.faded(0.25),
        BOX_THEME.accent,
        2.0,
    );
}

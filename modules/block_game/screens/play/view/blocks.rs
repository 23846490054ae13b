//! Draws the box, the shelf, their blocks, and the marks upon them.

use super::lines::draw_lines;
use crate::draw::{Canvas, Color, Point, Rect};
use crate::modules::block_art::{INK, color, draw_block, draw_box, edge_color, place};
use crate::modules::block_game::hints::Hint;
use crate::modules::block_game::screens::play::snapshot::Snapshot;
use crate::modules::block_handling::Device;

/// With more overlapping blocks than this, hatching would hide them all. They get a red rim.
const MOST_HATCHED: usize = 60;

/// Everything that lies still.
pub fn draw_at_rest(canvas: &mut Canvas, play: &Snapshot) {
    let Snapshot { layout, theme, .. } = play;
    let board = play.session.board();
    draw_box(canvas, layout.world, theme);
    let is_hatched = play.standing.overlapping <= MOST_HATCHED;
    for (index, block) in board.boxed().filter(|&(index, _)| play.is_at_rest(index)) {
        let rect = place(layout.world, block);
        if !is_hatched && play.standing.overlaps[index] {
            let rim = if rect.width.min(rect.height) < 12.0 { 1.0 } else { 2.0 };
            canvas.edged_rect(rect, color(block.color()), INK.bad, rim);
        } else {
            draw_block(canvas, rect, block.color());
        }
    }
    if is_hatched {
        draw_overlaps(canvas, play);
    }
    draw_lines(canvas, play);
    draw_shelf(canvas, play);
    draw_hint(canvas, play);
    draw_choice(canvas, play);
}

fn draw_shelf(canvas: &mut Canvas, play: &Snapshot) {
    let (shelf, shelved, theme) = (play.places.shelf, play.standing.shelved, play.theme);
    shelf.draw(canvas, shelved, play.handling.is_over_shelf(&play.places), theme);
    if shelved == 0 && !play.motion.flight.is_running() {
        shelf.draw_invitation(canvas, theme);
    }
    canvas.clipped(shelf.view(), |canvas| {
        for index in shelf.in_view() {
            let spot = play.session.board().spots()[index];
            if spot.shelved && play.is_at_rest(index) {
                let (rect, rgb) = (play.place_of(index), spot.block.color());
                draw_block(canvas, rect, rgb);
                // A dark block and its darker edge would vanish into a dark shelf.
                if [color(rgb), edge_color(rgb)].iter().all(|c| c.contrast(theme.sunken) < 2.0) {
                    canvas.outline_rect(rect, 1.0, theme.muted);
                }
            }
        }
    });
    shelf.draw_scroll_bar(canvas, theme);
}

fn draw_overlaps(canvas: &mut Canvas, play: &Snapshot) {
    let overlaps = &play.standing.overlaps;
    let is_marked = |&(index, _): &(usize, _)| overlaps[index] && play.is_at_rest(index);
    let blocks: Vec<_> = play.session.board().boxed().filter(is_marked).collect();
    for (position, (_, upper)) in blocks.iter().enumerate() {
        for (_, lower) in blocks[..position].iter().filter(|lower| lower.1.intersects(upper)) {
            let area =
                place(play.layout.world, lower).intersection(place(play.layout.world, upper));
            let area = Rect { width: area.width.max(1.0), height: area.height.max(1.0), ..area };
            canvas.hatch(area, 9.0, 2.0, INK.bad);
            canvas.outline_rect(area, 1.0, INK.bad);
        }
    }
}

fn draw_hint(canvas: &mut Canvas, play: &Snapshot) {
    let Some(Hint::Place { block, target, in_the_way }) = play.adviser.hint() else { return };
    let held = play.standing.held;
    let spot = play.session.board().spots()[*block];
    if play.is_at_rest(*block) {
        if !spot.shelved {
            draw_block(canvas, place(play.layout.world, &spot.block), spot.block.color());
        }
        ring(canvas, play, *block);
    }
    let goal = place(play.layout.world, target);
    canvas.fill_rect(goal, INK.board.faded(0.75));
    canvas.fill_rect(goal, color(spot.block.color()).faded(0.35));
    canvas.dashed_outline(goal.inset(1.0), 2.0, 6.0, INK.text);
    for &index in in_the_way.iter().filter(|&&index| Some(index) != held) {
        cross(canvas, play.place_of(index));
    }
}

/// Marks the block that would be picked up.
fn draw_choice(canvas: &mut Canvas, play: &Snapshot) {
    let is_free =
        |&index: &usize| play.handling.hand().is_none() && !play.motion.flight.carries(index);
    let Some(index) = play.handling.pointed_at(&play.places).filter(is_free) else { return };
    if play.handling.device() == Device::Keys {
        return ring(canvas, play, index);
    }
    let (rect, rgb) = (play.place_of(index), play.session.board().spots()[index].block.color());
    canvas.clipped(home_of(play, index), |canvas| {
        canvas.outline_rect(rect, 3.0, edge_color(rgb));
    });
}

/// A bright band between black lines, which shows on any block and in either theme.
fn ring(canvas: &mut Canvas, play: &Snapshot, index: usize) {
    let color = if play.places.hinted() == Some(index) { INK.gold } else { INK.board };

    let rect = play.place_of(index);
    canvas.clipped(home_of(play, index).inset(-6.0), |canvas| {
        canvas.outline_rect(rect.inset(-5.0), 6.0, Color::BLACK);
        canvas.outline_rect(rect.inset(-3.0), 3.0, color);
    });
}

fn home_of(play: &Snapshot, index: usize) -> Rect {
    if play.session.board().spots()[index].shelved {
        play.places.shelf.view()
    } else {
        play.layout.world.square()
    }
}

/// The blocks in flight and the one in hand, which pass over the buttons.
pub fn draw_moving(canvas: &mut Canvas, play: &Snapshot) {
    canvas.clipped(play.layout.page.body, |canvas| {
        for (index, rect) in play.motion.flight.places(|index| play.place_of(index)) {
            draw_block(canvas, rect, play.session.board().spots()[index].block.color());
        }
    });
    if let Some(hand) = play.handling.hand() {
        hand.draw(canvas, play.layout.world, play.motion.turned());
    }
}

fn cross(canvas: &mut Canvas, rect: Rect) {
    let (center, radius) = (rect.center(), (rect.width.min(rect.height) / 2.0).clamp(5.0, 13.0));
    canvas.fill_circle(center, radius + 1.5, INK.board);
    canvas.fill_circle(center, radius, INK.bad);
    for arm in [Point::new(1.0, 1.0), Point::new(1.0, -1.0)].map(|way| way * (0.36 * radius)) {
        canvas.line(center - arm, center + arm, 2.0, INK.board);
    }
}

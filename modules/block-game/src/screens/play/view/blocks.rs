//! Draws the box, the shelf and their blocks.

use block_ui::art::{
    BOX_THEME, color, draw_block, draw_grid, draw_overlap, draw_part_of_box, draw_size, edge_color,
    place, size_text,
};
use block_ui::handling::Surface;
use blocks::Block;
use flipstack_host::draw::{Canvas, Rect};

use crate::screens::play::backdrop::{Finish, Setting, showing};
use crate::screens::play::shelf::caption_style;
use crate::screens::play::snapshot::Snapshot;

/// With more overlapping blocks than this, hatching would hide them all. They get a red rim.
pub const MOST_HATCHED: usize = 60;
/// With more blocks than this, the box is painted once and then copied.
const MOST_DRAWN_AFRESH: usize = 2000;

/// With the blocks that lie still in it.
pub fn draw_box(canvas: &mut Canvas, play: &Snapshot) {
    let (world, frame, spots) = (play.places.world, play.layout.frame, play.places.board.spots());
    draw_part_of_box(canvas, world, frame, play.theme);
    let is_hatched = play.standing.overlapping <= MOST_HATCHED;
    let finish = |index: usize| match spots[index].shelved || !play.is_at_rest(index) {
        true => Finish::Absent,
        false if !is_hatched && play.standing.overlaps[index] => Finish::Rimmed,
        false => Finish::Plain,
    };
    let finishes: Vec<Finish> = (0..spots.len()).map(finish).collect();
    let paint = |canvas: &mut Canvas, area| paint(canvas, play, &finishes, area);
    canvas.clipped(frame, |canvas| {
        if spots.len() > MOST_DRAWN_AFRESH {
            let (revision, board) = (play.session.revision(), play.theme.board);
            let setting = Setting { revision, world, frame, board };
            let place_of = |index| play.places.place_of(index);
            play.backdrop.borrow_mut().draw(canvas, setting, &finishes, place_of, paint);
        } else {
            paint(canvas, frame);
        }
        if is_hatched {
            draw_overlaps(canvas, play);
        }
        if let Some(named) = play.adviser.block().filter(|&n| finishes[n] != Finish::Absent) {
            draw_block(canvas, play.places.place_of(named), spots[named].block.color());
        }
    });
}

/// Covers `area` with the board and the blocks that reach into it.
fn paint(canvas: &mut Canvas, play: &Snapshot, finishes: &[Finish], area: Rect) {
    let world = play.places.world;
    canvas.fill_rect(area, play.theme.board);
    play.session.unit.into_iter().for_each(|unit| draw_grid(canvas, world, unit));
    let [(left, top), (right, bottom)] =
        [0.0, 1.0].map(|corner| world.locate(area.inset(-2.0).at(corner, corner)));
    let shows =
        |b: &Block| b.right() > left && b.left() < right && b.top() > bottom && b.bottom() < top;
    let blocks = play.places.board.spots().iter().map(|spot| &spot.block).zip(finishes).rev();
    let present = blocks.filter(|&(block, &finish)| finish != Finish::Absent && shows(block));
    let from_the_top =
        present.map(|(block, &finish)| (place(world, block), (block.color(), finish)));
    for (rect, (rgb, finish)) in showing(area, from_the_top).into_iter().rev() {
        if finish == Finish::Rimmed {
            let rim = if rect.width.min(rect.height) < 12.0 { 1.0 } else { 2.0 };
            canvas.edged_rect(rect, color(rgb), BOX_THEME.bad, rim);
        } else {
            draw_block(canvas, rect, rgb);
        }
    }
}

fn draw_overlaps(canvas: &mut Canvas, play: &Snapshot) {
    let (overlaps, world) = (&play.standing.overlaps, play.places.world);
    let is_marked = |&(index, _): &(usize, _)| overlaps[index] && play.is_at_rest(index);
    let blocks: Vec<_> = play.session.board().boxed().filter(is_marked).collect();
    for (position, (_, upper)) in blocks.iter().enumerate() {
        for (_, lower) in blocks[..position].iter().filter(|lower| lower.1.intersects(upper)) {
            draw_overlap(canvas, place(world, lower), place(world, upper));
        }
    }
}

pub fn draw_shelf(canvas: &mut Canvas, play: &Snapshot) {
    let (shelf, shelved, theme) = (play.places.shelf, play.standing.shelved, play.theme);
    shelf.draw(canvas, shelved, play.handling.is_over_shelf(&play.places), theme);
    if shelved == 0 && !play.motion.flight.is_running() {
        shelf.draw_invitation(canvas, theme);
    }
    let is_there = |&index: &usize| play.places.is_shelved(index) && play.is_at_rest(index);
    canvas.clipped(shelf.view(), |canvas| {
        for index in shelf.in_view().filter(is_there) {
            let (rect, block) = (play.places.place_of(index), play.places.block(index));
            let rgb = block.color();
            draw_block(canvas, rect, rgb);
            // A dark block and its darker edge would vanish into a dark shelf.
            if [color(rgb), edge_color(rgb)].iter().all(|c| c.contrast(theme.sunken) < 2.0) {
                canvas.outline_rect(rect, 1.0, theme.muted);
            }
            if let Some(unit) = play.session.unit {
                let size = size_text(block.width(), block.height(), Some(unit));
                if !draw_size(canvas, rect, rgb, &size, &[]) && shelf.has_captions() {
                    let above = rect.at(0.5, 0.0).offset(0.0, -7.0);
                    canvas.text(&size.replace(' ', ""), above, caption_style().colored(theme.text));
                }
            }
        }
    });
    shelf.draw_scroll_bar(canvas, theme);
}

/// The blocks in flight and those in hand, which pass over the buttons unless the view is zoomed.
pub fn draw_moving(canvas: &mut Canvas, play: &Snapshot) {
    let (world, layout) = (play.places.world, &play.layout);
    let reach = |ordinary| if play.places.is_zoomed() { layout.frame } else { ordinary };
    canvas.clipped(reach(layout.page.body), |canvas| {
        for (index, rect) in play.motion.flight.places(|index| play.places.place_of(index)) {
            draw_block(canvas, rect, play.places.block(index).color());
        }
    });
    let Some(hand) = play.handling.hand() else { return };
    canvas.clipped(reach(canvas.size().into()), |canvas| {
        hand.draw(canvas, world, play.motion.turned());
        let is_filled = hand.obstacle().is_none() && play.motion.turned() == 1.0;
        for block in play.held().filter(|_| is_filled && play.session.unit.is_some()) {
            let size = size_text(block.width(), block.height(), play.session.unit);
            draw_size(canvas, place(world, &block), block.color(), &size, &[]);
        }
    });
}

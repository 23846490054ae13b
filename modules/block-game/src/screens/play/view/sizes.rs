//! The sizes of the blocks in the box, and of the gap that is pointed at.

use block_ui::art::{BOX_THEME, draw_size, place, size_text};
use block_ui::handling::Surface;
use blocks::Block;
use flipstack_host::draw::{Canvas, Rect};

use super::blocks::MOST_HATCHED;
use super::tags::{self, Tags};
use crate::gap::gap_at;
use crate::screens::play::snapshot::Snapshot;

/// More than this many would be too small to read, or too slow to draw.
const MOST_LABELS: usize = 600;

pub fn draw(canvas: &mut Canvas, play: &Snapshot, tags: &mut Tags) {
    draw_gap(canvas, play, tags);
    let (board, unit, frame) = (play.places.board, play.session.unit, play.layout.frame);
    let text = |block: &Block| size_text(block.width(), block.height(), unit);
    let in_view = |block: &Block| place(play.places.world, block).intersection(frame);
    let is_shown = |&index: &usize| play.is_at_rest(index) && !play.places.is_shelved(index);

    // The one that is pointed at always tells its size, on a tag if it is too small for it.
    let is_legible = play.standing.overlapping <= MOST_HATCHED;
    let pointed = play.pointed_at().filter(is_shown).filter(|_| is_legible && play.menu.is_none());
    let label = |canvas: &mut Canvas, index: usize, taken: &[Rect]| {
        let block = play.places.block(index);
        let covers = |&(other, upper): &(usize, &Block)| {
            let is_above = other > index || play.adviser.block() == Some(other);
            is_above && other != index && play.is_at_rest(other) && upper.intersects(&block)
        };
        let above = board.boxed().take_while(|_| play.standing.overlaps[index]).filter(covers);
        let held = play.held().map(|held| in_view(&held));
        let taken = taken.iter().copied().chain(above.map(|(_, upper)| in_view(upper))).chain(held);
        draw_size(canvas, in_view(&block), block.color(), &text(&block), &Vec::from_iter(taken))
    };
    if let Some(index) = pointed.filter(|&index| !label(canvas, index, tags.taken())) {
        let block = play.places.block(index);
        let ends = [(0.0, -tags::HEIGHT), (1.0, tags::HEIGHT)];
        let centers = ends.map(|(down, by)| in_view(&block).at(0.5, down).offset(0.0, by));
        tags.near(text(&block), BOX_THEME.text, centers);
    }
    if unit.is_some() && is_legible {
        let has_room = |block: &Block| in_view(block).width.min(in_view(block).height) >= 10.0;
        let others = board.boxed().filter(|&(index, block)| {
            is_shown(&index) && pointed != Some(index) && has_room(block)
        });
        let others: Vec<usize> = others.map(|(index, _)| index).take(MOST_LABELS + 1).collect();
        for &index in others.iter().filter(|_| others.len() <= MOST_LABELS) {
            label(canvas, index, tags.taken());
        }
    }
}

/// Without a unit only a gap among the blocks is worth a figure.
fn draw_gap(canvas: &mut Canvas, play: &Snapshot, tags: &mut Tags) {
    let (frame, world, unit) = (play.layout.frame, play.places.world, play.session.unit);
    let is_calm = play.standing.overlapping == 0
        && !play.is_holding()
        && play.menu.is_none()
        && !play.motion.flight.is_running()
        && play.places.selection.band().is_none();
    let Some(at) = play.handling.pointer().filter(|&at| is_calm && frame.contains(at)) else {
        return;
    };
    let (x, y) = world.locate(at);
    let ceiling = match (unit, play.session.par()) {
        (None, _) => play.standing.height,
        (Some(_), Some(par)) if y < par.height => par.height.min(1.0),
        (Some(_), _) => 1.0,
    };
    let Some(gap) = gap_at((x, y), ceiling, play.places.board.boxed().map(|(_, block)| block))
    else {
        return;
    };
    let rect = place(world, &gap);
    canvas.fill_rect(rect, BOX_THEME.accent.faded(0.08));
    let rect = rect.intersection(frame.inset(-2.0));
    canvas.dashed_outline(rect.inset(1.0), 1.0, 4.0, BOX_THEME.accent);
    let text = size_text(gap.width(), gap.height(), unit);
    let steps = [0.0, -1.0, 1.0, -2.0, 2.0].map(|step| step * (tags::HEIGHT + 2.0));
    tags.near(
        format!("Gap {text}"),
        BOX_THEME.accent,
        steps.map(|by| rect.center().offset(0.0, by)),
    );
}

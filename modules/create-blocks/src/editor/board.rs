//! Draws the editor's box: the grid, the blocks, the selection and the line of a cut.

use std::borrow::Cow;

use block_ui::art::{self, BOX_THEME, place};
use block_ui::handling::slide::Axis;
use block_ui::handling::{draw_guides, guides};
use block_ui::length_figure;
use blocks::Block;
use flipstack_host::draw::{Canvas, Point, Rect};
use flipstack_host::text;
use flipstack_host::ui::{GAP, Theme};

use super::cache::Backdrop;
use super::draft::{CutLine, Grid, MANY_BLOCKS};
use super::pointer::{Handle, Pointer};
use super::state::{EditorState, Proposal, Tool};
use crate::transition::MOST_ANIMATED;
use crate::widgets::draw_height_line;

/// With more blocks than this, hatching their overlaps would hide them.
const MOST_HATCHED: usize = 60;

pub fn draw(canvas: &mut Canvas, state: &EditorState, pointer: &Pointer, theme: &Theme) {
    let (world, frame, proposal) = (state.world(), state.frame(), pointer.proposal(state));
    art::draw_part_of_box(canvas, world, frame, theme);
    let (blocks, front) = with_proposal(state, proposal.as_ref());
    canvas.clipped(frame, |canvas| {
        if blocks.len() > MANY_BLOCKS {
            let backdrop =
                Backdrop { world, frame, grid: state.grid(), color: art::box_color(theme) };
            state.cache.borrow_mut().draw(canvas, backdrop, &blocks);
            draw_blocks(
                canvas,
                &Vec::from_iter(front.iter().map(|&at| blocks[at])),
                front.len(),
                state,
            );
        } else {
            state.grid().unit().into_iter().for_each(|unit| art::draw_grid(canvas, world, unit));
            let order =
                (0..blocks.len()).filter(|index| !front.contains(index)).chain(front.clone());
            draw_blocks(canvas, &Vec::from_iter(order.map(|at| blocks[at])), front.len(), state);
        }
        if let (Some(Proposal::Add(_) | Proposal::Replace(_)), &[at]) = (&proposal, &front[..])
            && state.grid() == Grid::OFF
        {
            draw_guides(canvas, world, &guides(&blocks[at], state.others(&front)));
        }
        if let Some(hovered) = pointer.hovered(state).filter(|_| state.tool() != Tool::Cut) {
            canvas.outline_rect(state.place_of(hovered), 2.0, BOX_THEME.text.faded(0.7));
        }
        if state.tool() == Tool::Select || front.len() > 1 {
            state.group.draw(canvas, (world, frame), |index| Some(place(world, &blocks[index])));
        }
    });
    // Handles and the ends of a cut reach over the frame.
    canvas.clipped(frame.inset(if state.camera.is_zoomed() { 0.0 } else { -14.0 }), |canvas| {
        match (state.tool(), &front[..], state.selected) {
            (Tool::Draw, &[at], _) => {
                draw_handles(canvas, place(world, &blocks[at]), frame, pointer.handle(state))
            }
            (Tool::Select, _, Some(at)) if pointer.at.is_none() => {
                draw_ring(canvas, state.place_of(at))
            }
            (Tool::Cut, _, Some(at)) => draw_ring(canvas, state.place_of(at)),
            _ => {}
        }
        if let Some(Proposal::Cut(line, indices)) = &proposal {
            draw_cut(canvas, *line, indices, state);
        }
    });
}

/// The blocks as a drag would leave them, and the indices of those being worked on.
fn with_proposal<'a>(
    state: &'a EditorState,
    proposal: Option<&Proposal>,
) -> (Cow<'a, [Block]>, Vec<usize>) {
    let mut blocks = state.transition.towards(state.blocks());
    match proposal {
        Some(&Proposal::Add(block)) => {
            let index = blocks.len();
            return ([&blocks[..], &[block]].concat().into(), vec![index]);
        }
        Some(Proposal::Replace(changes)) => {
            changes.iter().for_each(|&(at, block)| blocks.to_mut()[at] = block)
        }
        Some(Proposal::Cut(..)) | None => {}
    }
    (blocks, state.targets().into())
}

/// Draws the blocks and the line of par. The last `in_front` show their sizes, and so does any
/// block of whole cells.
fn draw_blocks(canvas: &mut Canvas, blocks: &[Block], in_front: usize, state: &EditorState) {
    let world = state.world();
    art::draw_blocks(canvas, world, blocks);
    let covering = |index: usize| -> Vec<Rect> {
        let above = blocks[index + 1..].iter().filter(|other| other.intersects(&blocks[index]));
        above.map(|other| place(world, other)).collect()
    };
    for (index, block) in blocks.iter().enumerate().filter(|_| blocks.len() <= MOST_HATCHED) {
        for cover in covering(index) {
            art::draw_overlap(canvas, place(world, block), cover);
        }
    }
    let is_zoomed = state.camera.view().width < 1.0;
    let buttons = Vec::from_iter(is_zoomed.then(|| state.box_buttons.rect()));
    let par_line = state.stats.par.best().filter(|_| !is_zoomed).map_or(buttons, |par| {
        let is_perfect = state.stats.is_par_perfect();
        let label = if is_perfect { text!("par-line-perfect") } else { text!("par") };
        draw_height_line(canvas, world, label, par.height)
    });
    let unit = state.grid().unit();
    let is_whole = |side| unit.is_some_and(|unit| unit.whole(side).is_some());
    for (index, block) in blocks.iter().enumerate().filter(|_| blocks.len() <= MOST_ANIMATED) {
        if index + in_front >= blocks.len() || is_whole(block.width()) && is_whole(block.height()) {
            let size = art::size_text(block.width(), block.height(), unit);
            let taken = [covering(index), par_line.clone()].concat();
            art::draw_size(
                canvas,
                place(world, block).intersection(state.frame()),
                block,
                &size,
                &taken,
            );
        }
    }
}

fn draw_ring(canvas: &mut Canvas, rect: Rect) {
    canvas.outline_rect(rect.inset(-2.0), 4.0, BOX_THEME.board);
    canvas.outline_rect(rect.inset(-2.0), 2.0, BOX_THEME.text);
}

/// Each is a tab with two arrowheads, which point the ways that it can be dragged.
fn draw_handles(canvas: &mut Canvas, rect: Rect, frame: Rect, pointed_at: Option<Handle>) {
    draw_ring(canvas, rect);
    for handle in Handle::all() {
        let ((at, reach), out) = (handle.place(rect, frame), handle.outward());
        let (length, depth) = (2.0 * reach.max(3.0), (2.0 * reach).clamp(6.0, 16.0));
        let tab = match out.x == 0.0 {
            true => Rect::around(at, length, depth),
            false => Rect::around(at, depth, length),
        };
        let fill = if pointed_at == Some(handle) { BOX_THEME.accent } else { BOX_THEME.text };
        canvas.fill_rounded(tab.inset(-1.0), 5.0, BOX_THEME.board);
        canvas.fill_rounded(tab, 4.0, fill);
        for way in [out, out * -1.0].into_iter().filter(|_| depth >= 14.0) {
            let (base, aside) = (at + way * 1.5, Point::new(way.y, way.x) * 4.5);
            canvas.fill_polygon(&[at + way * 6.0, base + aside, base - aside], BOX_THEME.board);
        }
    }
}

/// The blocks stay whole under a dotted line, with an arrowhead at each end. A tag gives the
/// lengths that the first would be cut into.
fn draw_cut(canvas: &mut Canvas, line: CutLine, indices: &[usize], state: &EditorState) {
    let point = |along: f64| match line.axis {
        Axis::X => state.world().point(line.at, along),
        Axis::Y => state.world().point(along, line.at),
    };
    let Some(first) = indices.first().map(|&index| &state.blocks()[index]) else {
        return canvas.dashed_line(point(0.0), point(1.0), 1.0, 5.0, BOX_THEME.text);
    };
    let forward = if line.axis == Axis::X { Point::new(0.0, -1.0) } else { Point::new(1.0, 0.0) };
    let aside = Point::new(forward.y, forward.x);
    for &index in indices {
        let [from, to] = line.axis.other().edges(&state.blocks()[index]).map(point);
        let (length, frame) = (from.distance(to), state.frame());
        let dots =
            (1..(length / 9.0).min(5000.0) as u32).map(|dot| from + forward * (9.0 * dot as f32));
        for dot in dots.filter(|&dot| frame.contains(dot)) {
            canvas.fill_circle(dot, 2.6, BOX_THEME.board);
            canvas.fill_circle(dot, 1.6, BOX_THEME.text);
        }
    }
    let edges = indices.iter().flat_map(|&index| line.axis.other().edges(&state.blocks()[index]));
    let ends = [edges.clone().fold(1.0, f64::min), edges.fold(0.0, f64::max)].map(point);
    for (end, way) in ends.into_iter().zip([forward, forward * -1.0]) {
        for (size, color) in [(9.0, BOX_THEME.board), (6.0, BOX_THEME.accent)] {
            let base = end - way * (size - 1.0);
            canvas.fill_polygon(
                &[end + way * (size - 3.0), base + aside * size, base - aside * size],
                color,
            );
        }
    }
    let figure = |length| length_figure(length, state.grid().unit());
    let [low, high] = line.axis.edges(first);
    let label = format!("{} + {}", figure(line.at - low), figure(high - line.at));
    let style = BOX_THEME.small().colored(BOX_THEME.board);
    let tag =
        Rect::around(point(line.axis.other().center(first)), style.width(&label) + 2.0 * GAP, 20.0);
    let rect = place(state.world(), first);
    if rect.width > tag.width + 2.0 * GAP && rect.height > 88.0 {
        canvas.fill_rounded(tag, 10.0, BOX_THEME.accent);
        canvas.text(&label, tag.center(), style);
    }
}

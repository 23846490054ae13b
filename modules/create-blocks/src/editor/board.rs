//! Draws the inside of the editor's box: the grid, the blocks, the handles and the line of a cut.

use block_ui::art::{self, BOX_THEME, place};
use block_ui::handling::slide::Axis;
use block_ui::handling::{draw_guides, guides};
use blocks::{Block, TOLERANCE};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::text;

use super::draft::{CutLine, Grid};
use super::pointer::{Handle, Pointer};
use super::state::{EditorState, Proposal, Tool};
use crate::transition::MOST_ANIMATED;
use crate::widgets::{draw_cut_end, draw_height_line};

/// With more blocks than this, hatching their overlaps would hide them.
const MOST_HATCHED: usize = 60;

pub fn draw(canvas: &mut Canvas, state: &EditorState, pointer: &Pointer) {
    let (world, proposal) = (state.world(), pointer.proposal(state));
    if let Some(unit) = state.grid().unit() {
        art::draw_grid(canvas, world, unit);
    }
    let (blocks, front) = with_proposal(state, proposal.as_ref());
    canvas.clipped(world.square(), |canvas| draw_blocks(canvas, &blocks, front, state));
    if let Some(Proposal::Add(block) | Proposal::Replace(_, block)) = &proposal
        && state.grid() == Grid::OFF
    {
        draw_guides(canvas, world, &guides(block, state.others(front)));
    }
    if state.tool() == Tool::Cut {
        state.selected.inspect(|&index| draw_ring(canvas, state.place_of(index)));
    } else {
        if let Some(hovered) = pointer.hovered(state) {
            canvas.outline_rect(state.place_of(hovered), 2.0, BOX_THEME.text.faded(0.7));
        }
        front.inspect(|&at| draw_handles(canvas, place(world, &blocks[at]), pointer.handle(state)));
    }
    if let Some(Proposal::Cut(line, indices)) = &proposal {
        draw_cut(canvas, *line, indices, state);
    }
}

/// The blocks as the proposal would leave them, and the index of the one being worked on.
fn with_proposal(state: &EditorState, proposal: Option<&Proposal>) -> (Vec<Block>, Option<usize>) {
    let mut blocks = state.transition.towards(state.blocks()).into_owned();
    let front = match proposal {
        Some(&Proposal::Add(block)) => {
            blocks.push(block);
            Some(blocks.len() - 1)
        }
        Some(&Proposal::Replace(index, block)) => {
            blocks[index] = block;
            Some(index)
        }
        Some(Proposal::Cut(line, indices)) => {
            for &index in indices {
                let [larger, smaller] = line.pieces(state.blocks()[index], state.grid());
                blocks[index] = larger;
                blocks.push(smaller);
            }
            indices.first().copied()
        }
        None => state.selected,
    };
    (blocks, front)
}

/// Draws the blocks, with `front` above the others, and the line of par. `front` shows its size,
/// and so does any block of whole cells.
fn draw_blocks(canvas: &mut Canvas, blocks: &[Block], front: Option<usize>, state: &EditorState) {
    let order = (0..blocks.len()).filter(|&index| Some(index) != front).chain(front);
    let (blocks, world) = (Vec::from_iter(order.map(|index| blocks[index])), state.world());
    art::draw_blocks(canvas, world, &blocks);
    let covering = |index: usize| -> Vec<Rect> {
        let above = blocks[index + 1..].iter().filter(|other| other.intersects(&blocks[index]));
        above.map(|other| place(world, other)).collect()
    };
    for (index, block) in blocks.iter().enumerate().filter(|_| blocks.len() <= MOST_HATCHED) {
        for cover in covering(index) {
            art::draw_overlap(canvas, place(world, block), cover);
        }
    }
    let par_line = state.stats.par.best().map_or(Vec::new(), |par| {
        let is_perfect = par.height - state.stats.area <= TOLERANCE;
        let label = if is_perfect { text!("par-line-perfect") } else { text!("par") };
        draw_height_line(canvas, world, label, par.height)
    });
    let unit = state.grid().unit();
    let is_whole = |side| unit.is_some_and(|unit| unit.whole(side).is_some());
    for (index, block) in blocks.iter().enumerate().filter(|_| blocks.len() <= MOST_ANIMATED) {
        let is_front = front.is_some() && index + 1 == blocks.len();
        if is_front || is_whole(block.width()) && is_whole(block.height()) {
            let size = art::size_text(block.width(), block.height(), unit);
            let taken = [covering(index), par_line.clone()].concat();
            art::draw_size(canvas, place(world, block), block, &size, &taken);
        }
    }
}

fn draw_ring(canvas: &mut Canvas, rect: Rect) {
    canvas.outline_rect(rect.inset(-2.0), 4.0, BOX_THEME.board);
    canvas.outline_rect(rect.inset(-2.0), 2.0, BOX_THEME.text);
}

fn draw_handles(canvas: &mut Canvas, rect: Rect, pointed_at: Option<Handle>) {
    draw_ring(canvas, rect);
    let sides = [(Some(0), 0.0), (None, 0.5), (Some(1), 1.0)];
    for ((across, x), (up, y)) in sides.into_iter().flat_map(|x| sides.map(|y| (x, y))) {
        let is_crowded =
            across.is_none() && rect.width < 40.0 || up.is_none() && rect.height < 40.0;
        let at = rect.inset(-1.0).at(x, 1.0 - y);
        if pointed_at == Some([across, up]) {
            canvas.edged_rect(Rect::around(at, 14.0, 14.0), BOX_THEME.accent, BOX_THEME.board, 2.0);
        } else if across.or(up).is_some() && !is_crowded {
            canvas.edged_rect(Rect::around(at, 10.0, 10.0), BOX_THEME.board, BOX_THEME.text, 2.0);
        }
    }
}

fn draw_cut(canvas: &mut Canvas, line: CutLine, indices: &[usize], state: &EditorState) {
    let point = |along: f64| match line.axis {
        Axis::X => state.world().point(line.at, along),
        Axis::Y => state.world().point(along, line.at),
    };
    if indices.is_empty() {
        canvas.dashed_line(point(0.0), point(1.0), 1.0, 5.0, BOX_THEME.text);
    }
    for &index in indices {
        let [from, to] = line.axis.other().edges(&state.blocks()[index]).map(point);
        canvas.line(from, to, 4.0, BOX_THEME.board);
        canvas.dashed_line(from, to, 2.0, 6.0, BOX_THEME.text);
        draw_cut_end(canvas, from);
        draw_cut_end(canvas, to);
    }
}

//! What the pointer does in the editor's box: it draws, selects, moves, resizes and cuts blocks.

use block_ui::handling::slide::{Axis, confined};
use block_ui::handling::{Magnet, Selection};
use blocks::{Block, TOLERANCE};
use flipstack_host::draw::{Point, Rect};
use flipstack_host::input::{Button, Input};
use flipstack_host::module::Context;

use super::draft::{CutLine, Grid};
use super::state::{EditorState, Proposal, Tool};

const MAGNET_PIXELS: f64 = 8.0;
/// A press and release this close together are a click, and not a drag.
const CLICK_PIXELS: f32 = 6.0;
/// How far from an edge it can be grabbed, and how far outside the box a press counts.
const EDGE_PIXELS: f32 = 8.0;
/// A drag that cuts or selects may start this far outside the box.
const OUTSIDE_PIXELS: f32 = 24.0;
/// One drag cuts at most this many blocks, the topmost first.
const MOST_CUT: usize = 100;

/// For each axis, the edge that a handle moves: 0 for the lower and 1 for the upper.
pub type Handle = [Option<usize>; 2];

#[derive(Default)]
pub struct Pointer {
    /// None while the keys are in use, until the pointer moves again.
    pub at: Option<Point>,
    pub press: Option<Press>,
    is_shift_down: bool,
}

#[derive(Clone, Copy)]
pub struct Press {
    at: Point,
    /// The same point in the box, which may be zoomed or panned during the drag.
    from: [f64; 2],
    task: Task,
    is_drag: bool,
    /// Whether a click adds its block to the group, or takes it out.
    toggles: bool,
}

/// What dragging from a press does.
#[derive(Clone, Copy)]
enum Task {
    Draw,
    Band,
    Move { is_turned: bool },
    Resize(usize, Handle),
    Cut,
}

impl Pointer {
    /// Returns whether the input pressed in the box, or completed a drag or a cut.
    pub fn input(&mut self, input: &Input, state: &mut EditorState, context: &mut Context) -> bool {
        match *input {
            Input::PointerMoved(at) => self.follow(at, state),
            Input::PointerDown(at, Button::Left) => return self.press_at(at, state),
            Input::PointerUp(at, Button::Left) => {
                self.follow(at, state);
                let proposal = self.press.and_then(|_| self.proposal(state));
                if let Some(Press { at, is_drag: false, toggles: true, .. }) = self.press {
                    match block_at(at, state) {
                        Some(index) => state.group.toggle(index),
                        None => state.group.members.clear(),
                    }
                    state.selected = state.group.members.last().copied();
                }
                self.release(state);
                return proposal.map(|it| state.accept(it, context)).is_some();
            }
            Input::Shift(is_down) => self.is_shift_down = is_down,
            Input::FocusLost => {
                self.release(state);
                *self = Self::default();
            }
            _ => {}
        }
        false
    }

    /// Ends a press with no change to the blocks. Returns whether there was one.
    pub fn release(&mut self, state: &mut EditorState) -> bool {
        state.group.band = None;
        self.press.take().is_some()
    }

    /// Where it is, if a drag should pan the zoomed view at the frame's edge.
    pub fn dragged_to(&self) -> Option<Point> {
        self.at.filter(|_| self.press.is_some_and(|press| press.is_drag))
    }

    /// Turns the block that is being dragged. Returns whether there is one.
    pub fn turn(&mut self) -> bool {
        let Some(Press { task: Task::Move { is_turned, .. }, is_drag, .. }) = &mut self.press
        else {
            return false;
        };
        (*is_turned, *is_drag) = (!*is_turned, true);
        true
    }

    /// The handle that is held, or that a press would take.
    pub fn handle(&self, state: &EditorState) -> Option<Handle> {
        match self.press {
            Some(Press { task: Task::Resize(_, handle), .. }) => Some(handle),
            Some(_) => None,
            None if state.tool() != Tool::Draw || state.targets().len() > 1 => None,
            None => handle_at(self.at?, state.place_of(state.selection()?.0)),
        }
    }

    /// The block that a press would take.
    pub fn hovered(&self, state: &EditorState) -> Option<usize> {
        block_at(self.at.filter(|_| self.press.is_none() && self.handle(state).is_none())?, state)
    }

    /// What a release would do. With the Cut tool, also what a click or Enter would.
    pub fn proposal(&self, state: &EditorState) -> Option<Proposal> {
        let Some((Press { from, task, is_drag: true, .. }, to)) = self.press.zip(self.at) else {
            let by_keys = || Some(Proposal::Cut(state.keyboard_cut()?, vec![state.selected?]));
            return match self.press {
                _ if state.tool() != Tool::Cut => None,
                Some(press) => self.clicked_cut(press.at, state),
                None => self.at.and_then(|at| self.clicked_cut(at, state)).or_else(by_keys),
            };
        };
        let grid = state.grid();
        let to: [f64; 2] = state.world().locate(to).into();
        let by = [to[0] - from[0], to[1] - from[1]];
        Some(match task {
            Task::Draw => {
                let [across, up] = [0, 1].map(|n| {
                    let [start, end] =
                        [from, to].map(|at| self.snap(at[n], Axis::BOTH[n], None, state));
                    [start, kept_apart(start, end, by[n], grid)]
                });
                Proposal::Add(state.new_block(across, up))
            }
            Task::Band => return None,
            Task::Move { is_turned } => state.carried(is_turned, |block| {
                let carried = match is_turned {
                    true => block.centered_at(to[0], to[1]),
                    false => block.centered_at(block.x() + by[0], block.y() + by[1]),
                };
                let (placed, reach) = (grid.placed(carried), self.reach(state));
                confined(Magnet { reach }.pull(placed, state.others(state.targets()), None))
            })?,
            Task::Resize(index, handle) => {
                let resize = |block: Block, n: usize| {
                    let (axis, Some(side)) = (Axis::BOTH[n], handle[n]) else { return block };
                    let edges = axis.edges(&block);
                    let moved = self.snap(edges[side] + by[n], axis, Some(index), state);
                    let (fixed, way) = (edges[1 - side], side as f64 - 0.5);
                    let moved = if (moved - fixed) * way > 0.0 { moved } else { fixed };
                    grid.spanning(block, axis, [fixed, kept_apart(fixed, moved, way, grid)])
                };
                Proposal::Replace(vec![(index, (0..2).fold(state.blocks()[index], resize))])
            }
            Task::Cut => self.dragged_cut(from, to, state),
        })
    }

    fn follow(&mut self, at: Point, state: &mut EditorState) {
        self.at = Some(at);
        let Some(press) = &mut self.press else { return };
        press.is_drag |= press.at.distance(at) > CLICK_PIXELS;
        match press.task {
            Task::Band if press.is_drag => {
                let mut group = Selection::band_from(press.from.into());
                group.stretch_band(state.world().locate(at), state.blocks().iter().enumerate());
                (state.selected, state.group) = (group.members.last().copied(), group);
            }
            Task::Move { .. }
                if press.is_drag && !state.selected.is_some_and(|it| state.group.has(it)) =>
            {
                state.group.members.clear();
            }
            _ => {}
        }
    }

    /// Selects what is at `at`. Returns false outside the box, and on the buttons that lie on it.
    fn press_at(&mut self, at: Point, state: &mut EditorState) -> bool {
        (self.at, self.press) = (Some(at), None);
        let tool = state.tool();
        let margin = if tool == Tool::Draw { EDGE_PIXELS } else { OUTSIDE_PIXELS };
        let has_buttons = state.blocks().is_empty() || state.camera.is_zoomed();
        let is_on_button = has_buttons && state.box_buttons.rect().contains(at);
        if is_on_button || !state.frame().inset(-margin).contains(at) {
            return false;
        }
        let hit = block_at(at, state);
        let is_member = hit.is_some_and(|index| state.group.has(index));
        let (task, selected) = match (tool, state.selected.zip(self.handle(state))) {
            (Tool::Cut, _) => (Task::Cut, state.selected),
            (Tool::Select, _) if !is_member => (Task::Band, state.selected),
            (_, Some((index, handle))) => (Task::Resize(index, handle), Some(index)),
            _ if hit.is_some() => (Task::Move { is_turned: false }, hit),
            _ => (Task::Draw, None),
        };
        let is_move = matches!(task, Task::Move { .. });
        let toggles = tool == Tool::Select || self.is_shift_down && is_move;
        if tool == Tool::Draw && toggles {
            state.group.members = state.targets().into();
        } else if !toggles && !is_member {
            state.group.members.clear();
        }
        let from = state.world().locate(at).into();
        (self.press, state.selected) =
            (Some(Press { at, from, task, is_drag: false, toggles }), selected);
        true
    }

    /// From how far edges pull each other into line. They do not with a grid, or with Shift held.
    fn reach(&self, state: &EditorState) -> f64 {
        let is_on = state.grid() == Grid::OFF && !self.is_shift_down;
        if is_on { MAGNET_PIXELS / state.world().unit() } else { 0.0 }
    }

    /// Moves an edge of block `own` into line with a wall or another block, or else onto the grid.
    fn snap(&self, at: f64, axis: Axis, own: Option<usize>, state: &EditorState) -> f64 {
        let (at, reach) = (at.clamp(0.0, 1.0), self.reach(state));
        let edges =
            state.others(own.as_slice()).flat_map(|block| axis.edges(block)).chain([0.0, 1.0]);
        (edges.filter(|edge| (edge - at).abs() < reach))
            .min_by(|a, b| (a - at).abs().total_cmp(&(b - at).abs()))
            .unwrap_or_else(|| state.grid().nearest(at))
    }

    /// A click cuts in from the nearest edge: near the top or bottom of a block, vertically.
    fn clicked_cut(&self, point: Point, state: &EditorState) -> Option<Proposal> {
        let (index, (x, y)) = (block_at(point, state)?, state.world().locate(point));
        let block = &state.blocks()[index];
        let mut ways = [(Axis::X, x), (Axis::Y, y)];
        if (x - block.x()).abs() / block.width() > (y - block.y()).abs() / block.height() {
            ways.reverse();
        }
        let line = ways.into_iter().find_map(|(axis, at)| {
            CutLine { axis, at: self.snap(at, axis, Some(index), state) }
                .within(block, state.grid())
        });
        Some(Proposal::Cut(line?, vec![index]))
    }

    /// A drag cuts each block that it goes a third of the way through, or that holds most of it.
    fn dragged_cut(&self, from: [f64; 2], to: [f64; 2], state: &EditorState) -> Proposal {
        let along = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let (axis, blocks) = (Axis::BOTH[1 - along], state.blocks());
        let line = CutLine { axis, at: self.snap(from[1 - along], axis, None, state) };
        let (start, end) = (from[along].min(to[along]), from[along].max(to[along]));
        let is_crossed = |&index: &usize| {
            let [low, high] = axis.other().edges(&blocks[index]);
            let depth = end.min(high) - start.max(low);
            line.divides(&blocks[index]) && depth >= ((high - low) / 3.0).min(0.8 * (end - start))
        };
        Proposal::Cut(line, (0..blocks.len()).rev().filter(is_crossed).take(MOST_CUT).collect())
    }
}

/// The topmost block at a point. The selected one is drawn above all others, so it comes first.
fn block_at(point: Point, state: &EditorState) -> Option<usize> {
    let (x, y) =
        state.world().locate(Some(point).filter(|&at| state.frame().inset(-1.0).contains(at))?);
    let selected = state.selection().filter(|(_, block)| block.contains(x, y));
    let top = || state.blocks().iter().rposition(|block| block.contains(x, y));
    selected.map(|(index, _)| index).or_else(top)
}

/// Keeps the edge `moved` at least a grid step from the edge `fixed`. If it is too close, it goes in
/// the direction of `way`, or the other way at a wall.
fn kept_apart(fixed: f64, moved: f64, way: f64, grid: Grid) -> f64 {
    if (moved - fixed).abs() >= grid.step() - TOLERANCE {
        return moved;
    }
    let step = grid.step().copysign(way);
    let is_inside = (-TOLERANCE..=1.0 + TOLERANCE).contains(&(fixed + step));
    if is_inside { fixed + step } else { fixed - step }
}

/// The whole of an edge is its handle. The middle of a small block stays free, for moving it.
fn handle_at(point: Point, rect: Rect) -> Option<Handle> {
    let side = |at: f32, start: f32, size: f32| {
        let inward = EDGE_PIXELS.min(size / 5.0);
        (at < start + inward).then_some(0).or((at > start + size - inward).then_some(1))
    };
    let handle = [side(point.x, rect.x, rect.width), side(-point.y, -rect.bottom(), rect.height)];
    (rect.inset(-EDGE_PIXELS).contains(point) && handle != [None, None]).then_some(handle)
}

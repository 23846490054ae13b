//! What the pointer does in the editor's box: it draws, moves, resizes and cuts blocks.

use block_ui::handling::Magnet;
use block_ui::handling::slide::{Axis, confined};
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
/// A drag that cuts may start this far outside the box.
const CUT_MARGIN_PIXELS: f32 = 24.0;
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
    task: Task,
    is_drag: bool,
}

/// What dragging from a press does.
#[derive(Clone, Copy)]
enum Task {
    Draw,
    Move { index: usize, is_turned: bool },
    Resize(usize, Handle),
    Cut,
}

impl Pointer {
    /// Returns whether the input pressed in the box, or completed a drag or a cut.
    pub fn input(&mut self, input: &Input, state: &mut EditorState, context: &mut Context) -> bool {
        match *input {
            Input::PointerMoved(at) => self.follow(at),
            Input::PointerDown(at, Button::Left) => return self.press_at(at, state),
            Input::PointerUp(at, Button::Left) => {
                self.follow(at);
                let proposal = self.press.and_then(|_| self.proposal(state));
                self.press = None;
                return proposal.map(|it| state.accept(it, context)).is_some();
            }
            Input::Shift(is_down) => self.is_shift_down = is_down,
            Input::FocusLost => *self = Self::default(),
            _ => {}
        }
        false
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
            None => handle_at(self.at?, state.place_of(state.selection()?.0)),
        }
    }

    /// The block that a press would take.
    pub fn hovered(&self, state: &EditorState) -> Option<usize> {
        block_at(self.at.filter(|_| self.press.is_none() && self.handle(state).is_none())?, state)
    }

    /// What a release would do. With the Cut tool, also what a click or Enter would.
    pub fn proposal(&self, state: &EditorState) -> Option<Proposal> {
        let Some((Press { at: from, task, is_drag: true }, to)) = self.press.zip(self.at) else {
            let by_keys = || Some(Proposal::Cut(state.keyboard_cut()?, vec![state.selected?]));
            return match self.press {
                _ if state.tool() != Tool::Cut => None,
                Some(press) => self.clicked_cut(press.at, state),
                None => self.at.and_then(|at| self.clicked_cut(at, state)).or_else(by_keys),
            };
        };
        let grid = state.grid();
        let [from, to] = [from, to].map(|point| <[f64; 2]>::from(state.world().locate(point)));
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
            Task::Move { index, is_turned } => {
                let block = state.blocks()[index];
                let carried = match is_turned {
                    true => block.rotated().centered_at(to[0], to[1]),
                    false => block.centered_at(block.x() + by[0], block.y() + by[1]),
                };
                let magnet = Magnet { reach: self.reach(state) };
                let placed = magnet.pull(grid.placed(carried), state.others(Some(index)), None);
                Proposal::Replace(index, confined(placed))
            }
            Task::Resize(index, handle) => {
                let resize = |block: Block, n: usize| {
                    let (axis, Some(side)) = (Axis::BOTH[n], handle[n]) else { return block };
                    let edges = axis.edges(&block);
                    let moved = self.snap(edges[side] + by[n], axis, Some(index), state);
                    let (fixed, way) = (edges[1 - side], side as f64 - 0.5);
                    let moved = if (moved - fixed) * way > 0.0 { moved } else { fixed };
                    grid.spanning(block, axis, [fixed, kept_apart(fixed, moved, way, grid)])
                };
                Proposal::Replace(index, (0..2).fold(state.blocks()[index], resize))
            }
            Task::Cut => self.dragged_cut(from, to, state),
        })
    }

    fn follow(&mut self, at: Point) {
        self.at = Some(at);
        if let Some(press) = &mut self.press {
            press.is_drag |= press.at.distance(at) > CLICK_PIXELS;
        }
    }

    /// Selects what is at `at`. Returns false outside the box, and on an empty box's buttons.
    fn press_at(&mut self, at: Point, state: &mut EditorState) -> bool {
        (self.at, self.press) = (Some(at), None);
        let margin = if state.tool() == Tool::Cut { CUT_MARGIN_PIXELS } else { EDGE_PIXELS };
        let is_on_button = state.blocks().is_empty() && state.start_buttons.rect().contains(at);
        if is_on_button || !state.world().square().inset(-margin).contains(at) {
            return false;
        }
        let (task, selected) = match (state.selected.zip(self.handle(state)), block_at(at, state)) {
            _ if state.tool() == Tool::Cut => (Task::Cut, state.selected),
            (Some((index, handle)), _) => (Task::Resize(index, handle), Some(index)),
            (None, Some(index)) => (Task::Move { index, is_turned: false }, Some(index)),
            (None, None) => (Task::Draw, None),
        };
        (self.press, state.selected) = (Some(Press { at, task, is_drag: false }), selected);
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
        let edges = state.others(own).flat_map(|block| axis.edges(block)).chain([0.0, 1.0]);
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
    let (x, y) = state.world().locate(point);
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

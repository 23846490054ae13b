//! What the pointer does in the editor's box: it draws, selects, moves, resizes and cuts blocks.

use block_ui::handling::slide::{Axis, confined};
use block_ui::handling::{Magnet, Selection};
use blocks::TOLERANCE;
use flipstack_host::draw::{Point, Rect};
use flipstack_host::input::{Button, Input};
use flipstack_host::module::Context;

use super::draft::{CutLine, Grid};
use super::state::{EditorState, Proposal, Tool};

const MAGNET_PIXELS: f64 = 8.0;
/// A press and release this close together are a click, and not a drag.
const CLICK_PIXELS: f32 = 6.0;
/// A press this far inside a block's free edge still draws a neighbour.
const NEIGHBOUR_PIXELS: f32 = 5.0;
/// The most that a handle reaches along its edge, each way from the middle.
const HANDLE_PIXELS: f32 = 16.0;
/// How far from an edge its handle can be grabbed, and how far outside the box a press counts.
const EDGE_PIXELS: f32 = 8.0;
/// A drag that cuts or selects may start this far outside the box.
const OUTSIDE_PIXELS: f32 = 24.0;
/// One drag cuts at most this many blocks, the topmost first.
const MOST_CUT: usize = 100;

/// Moves one edge of the selected block. It is at the middle of that edge, so that a drag from a
/// corner can draw a neighbour.
#[derive(Clone, Copy, PartialEq)]
pub struct Handle {
    /// 0 for across, and 1 for up.
    axis: usize,
    /// 0 for the lower edge, and 1 for the upper.
    side: usize,
}

impl Handle {
    pub fn all() -> [Self; 4] {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(axis, side)| Self { axis, side })
    }

    /// The way out of the block, on the screen.
    pub fn outward(self) -> Point {
        let sign = 2.0 * self.side as f32 - 1.0;
        if self.axis == 0 { Point::new(sign, 0.0) } else { Point::new(0.0, -sign) }
    }

    /// Its centre, which is at the middle of what `frame` shows of the edge, and half its length.
    pub fn place(self, block: Rect, frame: Rect) -> (Point, f32) {
        let (shown, side) = (block.intersection(frame), self.side as f32);
        let (center, edge) = match self.axis {
            0 => (Point::new(block.at(side, 0.5).x, shown.center().y), shown.height),
            _ => (Point::new(shown.center().x, block.at(0.5, 1.0 - side).y), shown.width),
        };
        (center, (edge / 4.0).min(HANDLE_PIXELS))
    }

    /// The middle of a small block stays free, for moving it.
    fn is_at(self, point: Point, block: Rect, frame: Rect) -> bool {
        let ((center, reach), way) = (self.place(block, frame), self.outward());
        let (offset, depth) = (point - center, [block.width, block.height][self.axis]);
        let (out, along) =
            (offset.x * way.x + offset.y * way.y, offset.x * way.y + offset.y * way.x);
        along.abs() <= reach && (-EDGE_PIXELS.min(depth / 5.0)..=EDGE_PIXELS).contains(&out)
    }
}

#[derive(Default)]
pub struct Pointer {
    /// None while the keys are in use, until the pointer moves again.
    pub at: Option<Point>,
    pub press: Option<Press>,
    is_shift_down: bool,
    /// The group as it was at the last press. A band adds to it.
    group_before: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Press {
    at: Point,
    /// The same point in the box, which may be zoomed or panned during the drag.
    from: [f64; 2],
    task: Task,
    is_drag: bool,
    /// Whether a click adds its block to the group, or takes it out. Otherwise it selects only that.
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

impl Press {
    /// Changes the selection, for a press that has ended where it began.
    fn click(self, state: &mut EditorState) {
        let hit = block_at(self.at, state);
        match (self.task, state.tool()) {
            (Task::Cut | Task::Resize(..), _) => return,
            _ if self.toggles => hit.into_iter().for_each(|index| state.group.toggle(index)),
            (_, Tool::Select) => state.group.members = Vec::from_iter(hit),
            _ => return state.group.members.clear(),
        }
        state.selected = state.group.members.last().copied();
    }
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
                if let Some(press) = self.press.filter(|press| !press.is_drag) {
                    press.click(state);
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
            None => {
                let (at, block) = (self.at?, state.place_of(state.selection()?.0));
                Handle::all().into_iter().find(|it| it.is_at(at, block, state.frame()))
            }
        }
    }

    /// The block that a press would take.
    pub fn hovered(&self, state: &EditorState) -> Option<usize> {
        let at = self.at.filter(|_| self.press.is_none() && self.handle(state).is_none())?;
        let draws =
            |&index: &usize| state.tool() == Tool::Draw && is_at_free_edge(at, index, state);
        block_at(at, state).filter(|index| !draws(index))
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
            Task::Resize(index, Handle { axis: n, side }) => {
                let (axis, block) = (Axis::BOTH[n], state.blocks()[index]);
                let edges = axis.edges(&block);
                let moved = self.snap(edges[side] + by[n], axis, Some(index), state);
                let (fixed, way) = (edges[1 - side], side as f64 - 0.5);
                let moved = if (moved - fixed) * way > 0.0 { moved } else { fixed };
                let edges = [fixed, kept_apart(fixed, moved, way, grid)];
                Proposal::Replace(vec![(index, grid.spanning(block, axis, edges))])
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
                let touched = std::mem::replace(&mut group.members, self.group_before.clone());
                for index in touched {
                    if !group.has(index) {
                        group.toggle(index);
                    }
                }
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
            (Tool::Draw, _) if hit.is_none_or(|index| is_at_free_edge(at, index, state)) => {
                (Task::Draw, hit)
            }
            _ => (Task::Move { is_turned: false }, hit),
        };
        let is_on_block = hit.is_some() && !matches!(task, Task::Cut | Task::Resize(..));
        let toggles = self.is_shift_down && (tool == Tool::Select || is_on_block);
        if tool == Tool::Draw && toggles {
            state.group.members = state.targets().into();
        } else if tool != Tool::Select && !is_member {
            state.group.members.clear();
        }
        self.group_before.clone_from(&state.group.members);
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

/// Whether a point of this block is right beside an empty part of the box.
fn is_at_free_edge(point: Point, index: usize, state: &EditorState) -> bool {
    let block = state.place_of(index);
    let reach = NEIGHBOUR_PIXELS.min(block.width.min(block.height) / 5.0);
    let is_free = |at: Point| {
        !block.contains(at) && state.frame().contains(at) && block_at(at, state).is_none()
    };
    Rect::around(point, 2.0 * reach, 2.0 * reach).corners().into_iter().any(is_free)
}

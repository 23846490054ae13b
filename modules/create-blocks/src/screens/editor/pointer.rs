//! The pointer in, proposals out: drawing, moving, resizing and cutting.

use block_ui::handling::Magnet;
use block_ui::handling::slide::{Axis, confined};
use blocks::{Block, TOLERANCE};
use flipstack_host::draw::{Point, Rect};
use flipstack_host::input::{Button, Input};

use super::bench::{Bench, Proposal, Tool};
use super::sketch::{Grid, Knife};

const MAGNET_PIXELS: f64 = 8.0;
/// A press and release this close together are a click, and not a drag.
const CLICK_PIXELS: f32 = 6.0;
/// How far from an edge it can be taken hold of, and how far outside the box a press counts.
const EDGE_PIXELS: f32 = 8.0;
/// A stroke of the knife may start this far outside the box.
const RUN_UP_PIXELS: f32 = 24.0;
/// In a deep heap a stroke cuts only this many, from the top.
const MOST_CUT: usize = 100;

/// For each axis, the edge that a handle moves: 0 for the lower and 1 for the upper.
pub type Handle = [Option<usize>; 2];

#[derive(Default)]
pub struct Pointer {
    at: Option<Point>,
    press: Option<Press>,
    is_shift_down: bool,
}

#[derive(Clone, Copy)]
struct Press {
    at: Point,
    grip: Grip,
    is_drag: bool,
}

#[derive(Clone, Copy)]
enum Grip {
    Nothing,
    Block { index: usize, is_turned: bool },
    Handle(usize, Handle),
    Knife,
}

pub enum Deed {
    Select(Option<usize>),
    Make(Proposal),
}

impl Pointer {
    pub fn input(&mut self, input: &Input, bench: &Bench) -> Option<Deed> {
        match *input {
            Input::PointerMoved(at) => self.follow(at),
            Input::PointerDown(at, Button::Left) => {
                self.follow(at);
                return self.press(at, bench);
            }
            Input::PointerUp(at, Button::Left) => {
                self.follow(at);
                let proposal = self.press.and_then(|_| self.proposal(bench));
                self.press = None;
                return proposal.map(Deed::Make);
            }
            Input::Shift(is_down) => self.is_shift_down = is_down,
            Input::FocusLost => *self = Self::default(),
            _ => {}
        }
        None
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    pub fn let_go(&mut self) {
        self.press = None;
    }

    /// Makes way for the keyboard, until the pointer moves again.
    pub fn rest(&mut self) {
        (self.at, self.press) = (None, None);
    }

    /// Turns the block that is being dragged, and says whether there is one.
    pub fn turn(&mut self) -> bool {
        let Some(Press { grip: Grip::Block { is_turned, .. }, is_drag, .. }) = &mut self.press
        else {
            return false;
        };
        (*is_turned, *is_drag) = (!*is_turned, true);
        true
    }

    /// The handle that is held, or that a press would take.
    pub fn handle(&self, bench: &Bench) -> Option<Handle> {
        match self.press {
            Some(Press { grip: Grip::Handle(_, handle), .. }) => Some(handle),
            Some(_) => None,
            None => handle_at(self.at?, bench.place_of(bench.selection()?.0)),
        }
    }

    /// The block that a press would take.
    pub fn hovered(&self, bench: &Bench) -> Option<usize> {
        bench.block_at(self.at.filter(|_| !self.is_pressed() && self.handle(bench).is_none())?)
    }

    /// What a release would do. With the knife, also what a click would.
    pub fn proposal(&self, bench: &Bench) -> Option<Proposal> {
        let to = self.at?;
        let Some(Press { at: from, grip, is_drag: true }) = self.press else {
            let at = self.press.map_or(to, |press| press.at);
            return (bench.tool == Tool::Cut)
                .then(|| self.cut_from_nearest_edge(at, bench))
                .flatten();
        };
        let [from, to] = [from, to].map(|point| <[f64; 2]>::from(bench.world.locate(point)));
        match grip {
            Grip::Nothing => {
                let [across, up] = [0, 1].map(|n| {
                    let start = self.edge_near(from[n], Axis::BOTH[n], None, bench);
                    let end = self.edge_near(to[n], Axis::BOTH[n], None, bench);
                    [start, apart(start, end, to[n] - from[n], bench.grid)]
                });
                Some(Proposal::Add(bench.new_block(across, up)))
            }
            Grip::Block { index, is_turned } => {
                let block = bench.blocks[index];
                let carried = match is_turned {
                    true => block.rotated().centered_at(to[0], to[1]),
                    false => {
                        block.centered_at(block.x() + to[0] - from[0], block.y() + to[1] - from[1])
                    }
                };
                let magnet = Magnet { reach: self.reach(bench) };
                let placed =
                    magnet.pull(bench.grid.placed(carried), bench.others(Some(index)), None);
                Some(Proposal::Replace(index, confined(placed)))
            }
            Grip::Handle(index, handle) => {
                let resize = |block: Block, n: usize| {
                    let (axis, Some(side)) = (Axis::BOTH[n], handle[n]) else { return block };
                    let edges = axis.edges(&block);
                    let moved =
                        self.edge_near(edges[side] + to[n] - from[n], axis, Some(index), bench);
                    let (fixed, way) = (edges[1 - side], side as f64 - 0.5);
                    let moved = if (moved - fixed) * way > 0.0 { moved } else { fixed };
                    bench.grid.spanning(block, axis, [fixed, apart(fixed, moved, way, bench.grid)])
                };
                Some(Proposal::Replace(index, (0..2).fold(bench.blocks[index], resize)))
            }
            Grip::Knife => Some(self.stroke(from, to, bench)),
        }
    }

    fn follow(&mut self, at: Point) {
        self.at = Some(at);
        if let Some(press) = &mut self.press {
            press.is_drag |= press.at.distance(at) > CLICK_PIXELS;
        }
    }

    fn press(&mut self, at: Point, bench: &Bench) -> Option<Deed> {
        self.press = None;
        let margin = if bench.tool == Tool::Cut { RUN_UP_PIXELS } else { EDGE_PIXELS };
        if !bench.world.square().inset(-margin).contains(at) {
            return None;
        }
        let (grip, selected) = match (bench.selected.zip(self.handle(bench)), bench.block_at(at)) {
            _ if bench.tool == Tool::Cut => (Grip::Knife, bench.selected),
            (Some((index, handle)), _) => (Grip::Handle(index, handle), Some(index)),
            (None, Some(index)) => (Grip::Block { index, is_turned: false }, Some(index)),
            (None, None) => (Grip::Nothing, None),
        };
        self.press = Some(Press { at, grip, is_drag: false });
        Some(Deed::Select(selected))
    }

    /// The grid does the magnet's work, where there is one.
    fn reach(&self, bench: &Bench) -> f64 {
        let is_on = bench.grid == Grid::OFF && !self.is_shift_down;
        if is_on { MAGNET_PIXELS / bench.world.unit() } else { 0.0 }
    }

    /// Where an edge comes to lie: in line with a wall or another block's, or else on the grid.
    fn edge_near(&self, at: f64, axis: Axis, own: Option<usize>, bench: &Bench) -> f64 {
        let at = at.clamp(0.0, 1.0);
        let edges = bench.others(own).flat_map(|block| axis.edges(block)).chain([0.0, 1.0]);
        (edges.filter(|edge| (edge - at).abs() < self.reach(bench)))
            .min_by(|a, b| (a - at).abs().total_cmp(&(b - at).abs()))
            .unwrap_or_else(|| bench.grid.nearest(at))
    }

    /// As with scissors: near the top or bottom of a block the cut is upright.
    fn cut_from_nearest_edge(&self, point: Point, bench: &Bench) -> Option<Proposal> {
        let (index, (x, y)) = (bench.block_at(point)?, bench.world.locate(point));
        let block = &bench.blocks[index];
        let mut ways = [(Axis::X, x), (Axis::Y, y)];
        if (x - block.x()).abs() / block.width() > (y - block.y()).abs() / block.height() {
            ways.reverse();
        }
        let knife = ways.into_iter().find_map(|(axis, at)| {
            Knife { axis, at: self.edge_near(at, axis, Some(index), bench) }
                .within(block, bench.grid)
        });
        Some(Proposal::Cut(knife?, vec![index]))
    }

    /// Cuts each block that the stroke goes a third of the way through, or else stays inside.
    fn stroke(&self, from: [f64; 2], to: [f64; 2], bench: &Bench) -> Proposal {
        let along = usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs());
        let axis = Axis::BOTH[1 - along];
        let knife = Knife { axis, at: self.edge_near(from[1 - along], axis, None, bench) };
        let (start, end) = (from[along].min(to[along]), from[along].max(to[along]));
        let is_crossed = |&index: &usize| {
            let [low, high] = axis.other().edges(&bench.blocks[index]);
            let depth = end.min(high) - start.max(low);
            knife.divides(&bench.blocks[index])
                && depth >= ((high - low) / 3.0).min(0.8 * (end - start))
        };
        let crossed = (0..bench.blocks.len()).rev().filter(is_crossed).take(MOST_CUT);
        Proposal::Cut(knife, crossed.collect())
    }
}

/// `moved`, unless that leaves too little room to `fixed`. Then a stride from it: in the direction
/// of `way` if the box allows.
fn apart(fixed: f64, moved: f64, way: f64, grid: Grid) -> f64 {
    if (moved - fixed).abs() >= grid.stride() - TOLERANCE {
        return moved;
    }
    let stride = grid.stride().copysign(way);
    let is_inside = (-TOLERANCE..=1.0 + TOLERANCE).contains(&(fixed + stride));
    if is_inside { fixed + stride } else { fixed - stride }
}

/// Any point of an edge will do. A small block keeps its middle for being moved by.
fn handle_at(point: Point, rect: Rect) -> Option<Handle> {
    let side = |at: f32, start: f32, size: f32| {
        let inward = EDGE_PIXELS.min(size / 5.0);
        (at < start + inward).then_some(0).or((at > start + size - inward).then_some(1))
    };
    let handle = [side(point.x, rect.x, rect.width), side(-point.y, -rect.bottom(), rect.height)];
    (rect.inset(-EDGE_PIXELS).contains(point) && handle != [None, None]).then_some(handle)
}

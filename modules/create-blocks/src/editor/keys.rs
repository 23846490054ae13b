//! What the editor's keys and buttons do to blocks: select, add, move, resize, turn and colour them.

use block_ui::handling::nearest;
use block_ui::handling::slide::{self, Axis, StepSize, confined};
use blocks::{Block, BlockKind, Rgb, TOLERANCE, measure};
use flipstack_host::draw::Point;

use super::draft::colors::{color_after, unlike_neighbors};
use super::draft::{Grid, bounds};
use super::state::{EditorState, Proposal, Tool};

/// With more blocks than this, looking for a free place would be slow.
const MOST_AVOIDED: usize = 500;

/// A change to the selected blocks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BlockEdit {
    Nudge(Point),
    /// Moves its right or its top edge.
    Resize(Point),
    Turn,
    Duplicate,
    Paint(Rgb),
    NextColor,
    SetKind(BlockKind),
}

impl BlockEdit {
    pub fn proposal(self, state: &EditorState) -> Option<Proposal> {
        let ((_, block), grid) = (state.selection()?, state.grid());
        let (others, is_single) = (state.others(state.targets()), state.targets().len() == 1);
        match self {
            Self::Nudge(way) if grid == Grid::OFF => state.carried(false, |it| {
                slide::step(it, axis_and_sign(way), StepSize::Coarse, others, None)
            }),
            Self::Nudge(way) => state.carried(false, |block| {
                let (axis, sign) = axis_and_sign(way);
                let [low, _] = axis.edges(&block);
                confined(axis.moved(block, axis.center(&block) + grid.next(low, sign) - low))
            }),
            Self::Resize(way) => is_single.then(|| state.changed(|it| resized(it, way, grid))),
            // The lower left corner stays where it is.
            Self::Turn => state.carried(true, |it| {
                confined(it.with_corner(it.rotated().left(), it.rotated().bottom()))
            }),
            Self::Duplicate => is_single.then(|| Proposal::Add(copy_of(block, state))),
            Self::Paint(color) => Some(state.changed(|it| it.with_color(color))),
            Self::NextColor => {
                Some(state.changed(|it| it.with_color(color_after(block.color(), state.palette))))
            }
            Self::SetKind(kind) => Some(state.changed(|it| it.with_kind(kind))),
        }
    }
}

/// The one block that the selected blocks make, if they form a rectangle.
pub fn merged(state: &EditorState) -> Option<Block> {
    let blocks = state.target_blocks();
    let whole = bounds(&blocks).filter(|_| blocks.len() > 1)?;
    let gaps = whole.area() - blocks.iter().map(Block::area).sum::<f64>();
    let exact = |block: Block, axis: Axis| state.grid().spanning(block, axis, axis.edges(&block));
    let is_rectangle = gaps.abs() <= TOLERANCE && !measure::overlapping(&blocks).contains(&true);
    is_rectangle.then(|| Axis::BOTH.into_iter().fold(whole, exact))
}

/// Selects the nearest block in an arrow's direction, or the first if none is selected.
pub fn select_towards(way: Point, state: &mut EditorState) {
    let Some(from) = state.selected else { return select_next(1, state) };
    let found = nearest(from, way, state.blocks().len(), |index| state.place_of(index));
    select(found.or(Some(from)), state);
}

pub fn select_next(step: isize, state: &mut EditorState) {
    let next = state.selected.map_or(0, |from| from as isize + step);
    let next = next.checked_rem_euclid(state.blocks().len() as isize);
    select(next.map(|index| index as usize), state);
}

/// With the Select tool this only moves on to another block, and the group stays as it is.
fn select(index: Option<usize>, state: &mut EditorState) {
    (state.selected, state.aimed) = (index, None);
    if state.tool() != Tool::Select {
        state.group.members.clear();
    }
}

/// Moves the line along which Enter would cut.
pub fn aim(way: Point, state: &mut EditorState) {
    let cut = state.keyboard_cut().zip(state.selection());
    state.aimed =
        cut.map(|(line, (_, block))| line.stepped(axis_and_sign(way), &block, state.grid()));
}

/// A block of a handy size, at the lowest free place.
pub fn added_block(state: &EditorState) -> Block {
    let grid = state.grid();
    let side = |length: f64| [0.0, grid.nearest(length).max(grid.step())];
    let block = state.new_block(side(0.25), side(0.2));
    let placed = free_place(block, Block::bottom, state.blocks());
    let placed = placed.unwrap_or_else(|| grid.placed(block.centered_at(0.5, 0.5)));
    unlike_neighbors(placed, state.blocks(), state.palette)
}

/// The axis of an arrow key, and its sign with y up.
fn axis_and_sign(way: Point) -> (Axis, f64) {
    if way.x == 0.0 { (Axis::Y, f64::from(-way.y)) } else { (Axis::X, f64::from(way.x)) }
}

/// A block that is against the wall grows the other way.
fn resized(block: Block, way: Point, grid: Grid) -> Block {
    let (axis, sign) = axis_and_sign(way);
    let [low, high] = axis.edges(&block);
    let size = grid.next(high - low, sign).min(1.0);
    if size < TOLERANCE { block } else { confined(grid.spanning(block, axis, [low, low + size])) }
}

/// A copy at the nearest free place, or else a little aside, where it can be seen.
fn copy_of(block: Block, state: &EditorState) -> Block {
    let distance = |place: &Block| (place.x() - block.x()).hypot(place.y() - block.y());
    free_place(block, distance, state.blocks()).unwrap_or_else(|| {
        let aside = |center: f64| center + state.grid().step().max(0.03).copysign(0.5 - center);
        state.grid().placed(block.centered_at(aside(block.x()), aside(block.y())))
    })
}

/// The free place of least cost, among the box's corner and the places right beside `others`.
fn free_place(block: Block, cost: impl Fn(&Block) -> f64, others: &[Block]) -> Option<Block> {
    let around = |other: &Block| {
        let (left, bottom) = (other.left(), other.bottom());
        let (before, under) = (left - block.width(), bottom - block.height());
        [(other.right(), bottom), (left, other.top()), (before, bottom), (left, under)]
    };
    let corners = others.iter().filter(|_| others.len() <= MOST_AVOIDED).flat_map(around);
    ([(0.0, 0.0)].into_iter().chain(corners))
        .map(|(left, bottom)| block.with_corner(left, bottom))
        .filter(|place| !place.sticks_out() && !others.iter().any(|other| other.intersects(place)))
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

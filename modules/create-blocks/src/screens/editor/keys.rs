//! What the keys and the panel's buttons do to blocks.

use block_ui::handling::slide::{self, Axis, StepSize, confined};
use blocks::{Block, Rgb, TOLERANCE};
use flipstack_host::draw::Point;

use super::bench::{Bench, Proposal};
use super::sketch::{Grid, paint};

/// Among more blocks than this a free place is not worth looking for.
const MOST_AVOIDED: usize = 500;

/// Something done to the selected block.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tweak {
    Nudge(Point),
    /// Moves its right or its top edge.
    Stretch(Point),
    Turn,
    Duplicate,
    Paint(Rgb),
    NextColor,
}

impl Tweak {
    pub fn proposal(self, bench: &Bench) -> Option<Proposal> {
        let ((index, block), grid) = (bench.selection()?, bench.grid);
        let changed = match self {
            Self::Nudge(way) if grid == Grid::OFF => {
                slide::step(block, heading(way), StepSize::Coarse, bench.others(Some(index)), None)
            }
            Self::Nudge(way) => {
                let (axis, sign) = heading(way);
                let [low, _] = axis.edges(&block);
                confined(axis.moved(block, axis.center(&block) + grid.next(low, sign) - low))
            }
            Self::Stretch(way) => stretched(block, way, grid),
            Self::Turn => confined(block.rotated().with_corner(block.left(), block.bottom())),
            Self::Duplicate => return Some(Proposal::Add(beside(block, bench))),
            Self::Paint(color) => paint::painted(block, color),
            Self::NextColor => {
                paint::painted(block, paint::color_after(block.color(), bench.palette))
            }
        };
        Some(Proposal::Replace(index, changed))
    }

    /// Whether a run of these is one step to undo.
    pub fn runs_on_from(self, last: Self) -> bool {
        use Tweak::{Nudge, Stretch};
        matches!((last, self), (Nudge(_), Nudge(_)) | (Stretch(_), Stretch(_)))
    }
}

/// An arrow's axis, and its sign with y up.
pub fn heading(way: Point) -> (Axis, f64) {
    if way.x == 0.0 { (Axis::Y, f64::from(-way.y)) } else { (Axis::X, f64::from(way.x)) }
}

/// A block of a handy size, at the lowest free place.
pub fn fresh_block(bench: &Bench) -> Block {
    let side = |wish: f64| [0.0, bench.grid.nearest(wish).max(bench.grid.stride())];
    let block = bench.new_block(side(0.25), side(0.2));
    let placed = free_place(block, Block::bottom, bench);
    let placed = placed.unwrap_or_else(|| bench.grid.placed(block.centered_at(0.5, 0.5)));
    paint::set_apart(placed, bench.blocks, bench.palette)
}

/// Against the wall it grows the other way.
fn stretched(block: Block, way: Point, grid: Grid) -> Block {
    let (axis, sign) = heading(way);
    let [low, high] = axis.edges(&block);
    let size = grid.next(high - low, sign).min(1.0);
    if size < TOLERANCE { block } else { confined(grid.spanning(block, axis, [low, low + size])) }
}

/// At the nearest free place, or else a little aside, where it can be seen.
fn beside(block: Block, bench: &Bench) -> Block {
    let distance = |place: &Block| (place.x() - block.x()).hypot(place.y() - block.y());
    free_place(block, distance, bench).unwrap_or_else(|| {
        let aside = |center: f64| center + bench.grid.stride().max(0.03).copysign(0.5 - center);
        bench.grid.placed(block.centered_at(aside(block.x()), aside(block.y())))
    })
}

/// The cheapest of the places in the box's corner, or right beside a block, that are clear.
fn free_place(block: Block, cost: impl Fn(&Block) -> f64, bench: &Bench) -> Option<Block> {
    let around = |other: &Block| {
        let (left, bottom) = (other.left(), other.bottom());
        let (before, under) = (left - block.width(), bottom - block.height());
        [(other.right(), bottom), (left, other.top()), (before, bottom), (left, under)]
    };
    let corners =
        bench.blocks.iter().filter(|_| bench.blocks.len() <= MOST_AVOIDED).flat_map(around);
    ([(0.0, 0.0)].into_iter().chain(corners))
        .map(|(left, bottom)| block.with_corner(left, bottom))
        .filter(|place| !place.sticks_out() && !bench.blocks.iter().any(|b| b.intersects(place)))
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

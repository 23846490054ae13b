//! What handling needs to know of where the blocks lie.

use blocks::{Block, Blocks};
use flipstack_host::draw::{Point, Rect, World};

/// A box of numbered blocks on the screen, perhaps with a shelf beside it.
pub trait Surface {
    fn world(&self) -> World;

    /// Where in the box a block would be held by a pointer here.
    fn locate(&self, point: Point) -> (f64, f64) {
        self.world().locate(point)
    }

    fn count(&self) -> usize;

    fn block(&self, index: usize) -> Block;

    /// Where a block is drawn when it is at rest.
    fn place_of(&self, index: usize) -> Rect;

    /// The block that a press here would pick up.
    fn block_at(&self, point: Point) -> Option<usize>;

    /// The blocks that are picked up along with this one.
    fn followers(&self, _index: usize) -> Vec<usize> {
        Vec::new()
    }

    /// Whether a block is held where it was pressed, and not by its centre.
    fn keeps_grip(&self) -> bool {
        false
    }

    /// What this block and its followers have to keep clear of.
    fn others(&self, index: usize) -> Blocks;

    fn shelf(&self) -> Option<Rect> {
        None
    }

    fn is_shelved(&self, _index: usize) -> bool {
        false
    }

    /// A place that draws this block more strongly than any edge does.
    fn target(&self, _index: usize) -> Option<Block> {
        None
    }
}

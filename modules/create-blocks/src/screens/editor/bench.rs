//! What the pointer and the keys work on, and the moves that come of it.

use block_ui::art::place;
use block_ui::handling::slide::Axis;
use blocks::generate::Palette;
use blocks::{Block, Rgb, TOLERANCE};
use flipstack_host::draw::{Point, Rect, World};

use super::sketch::{Grid, Knife, Move, Splice, paint};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Tool {
    /// Draws where the box is empty, and moves or resizes what is there.
    Draw,
    Cut,
}

#[derive(Clone, Copy)]
pub struct Bench<'a> {
    pub blocks: &'a [Block],
    pub grid: Grid,
    pub palette: Palette,
    pub world: World,
    pub tool: Tool,
    pub selected: Option<usize>,
}

/// A change that is shown before it is made.
#[derive(Debug, Clone, PartialEq)]
pub enum Proposal {
    Add(Block),
    Replace(usize, Block),
    /// Of these blocks, the last first, so that each cut leaves the others their numbers.
    Cut(Knife, Vec<usize>),
}

impl Bench<'_> {
    pub fn selection(&self) -> Option<(usize, Block)> {
        self.selected.and_then(|index| Some((index, *self.blocks.get(index)?)))
    }

    pub fn place_of(&self, index: usize) -> Rect {
        place(self.world, &self.blocks[index])
    }

    /// The one on top, unless the selected one lies there too: that is drawn above them all.
    pub fn block_at(&self, point: Point) -> Option<usize> {
        let (x, y) = self.world.locate(point);
        let selected = self.selection().filter(|(_, block)| block.contains(x, y));
        let top = || self.blocks.iter().rposition(|block| block.contains(x, y));
        selected.map(|(index, _)| index).or_else(top)
    }

    pub fn others(&self, index: Option<usize>) -> impl Iterator<Item = &Block> + Clone {
        let numbered = self.blocks.iter().enumerate();
        numbered.filter(move |&(other, _)| Some(other) != index).map(|(_, block)| block)
    }

    /// A block of this size, in a colour that sets it apart where it is.
    pub fn new_block(&self, [left, right]: [f64; 2], [bottom, top]: [f64; 2]) -> Block {
        let speck = Block::new(0.0, 0.0, 0.0, 0.0, Rgb::new(0, 0, 0));
        let wide = self.grid.spanning(speck, Axis::X, [left, right]);
        paint::set_apart(
            self.grid.spanning(wide, Axis::Y, [bottom, top]),
            self.blocks,
            self.palette,
        )
    }

    /// The move that makes it so, unless it is so already.
    pub fn making(&self, proposal: Proposal) -> Option<Move> {
        match proposal {
            Proposal::Add(block) => Some(Move::insert(self.blocks.len(), block)),
            Proposal::Replace(index, block) => {
                let old = self.blocks[index];
                let is_moved = (old.x() - block.x()).hypot(old.y() - block.y()) > TOLERANCE;
                (is_moved || old.centered_at(block.x(), block.y()) != block)
                    .then(|| Move::replace(index, block))
            }
            Proposal::Cut(knife, indices) => {
                let (mut painted, mut splices) = (self.blocks.to_vec(), Vec::new());
                for at in indices {
                    let [kept, offcut] = knife.pieces(self.blocks[at], self.grid);
                    painted[at] = kept;
                    let offcut = paint::set_apart(offcut, &painted, self.palette);
                    painted.push(offcut);
                    splices.push(Splice { at, removed: 1, inserted: vec![kept, offcut] });
                }
                (!splices.is_empty()).then_some(Move::Blocks(splices))
            }
        }
    }
}

//! Where the blocks are on the screen, in the box or on the shelf.

use block_ui::art::place;
use block_ui::handling::Surface;
use blocks::{Block, Blocks};
use flipstack_host::draw::{Point, Rect, World};

use super::selection::Selection;
use super::shelf::Shelf;
use crate::adviser::Adviser;
use crate::board::Board;

#[derive(Clone, Copy)]
pub struct Places<'a> {
    pub board: &'a Board,
    pub adviser: &'a Adviser,
    pub shelf: &'a Shelf,
    pub selection: &'a Selection,
    /// The whole box, which is larger than its frame while the view is zoomed.
    pub world: World,
    pub frame: Rect,
    pub keeps_grip: bool,
}

impl Places<'_> {
    pub fn is_zoomed(&self) -> bool {
        self.world.square() != self.frame
    }
}

impl Surface for Places<'_> {
    fn world(&self) -> World {
        self.world
    }

    /// A block is never carried to a part of the box that is out of view.
    fn locate(&self, Point { x, y }: Point) -> (f64, f64) {
        let frame = self.frame;
        self.world.locate(match self.is_zoomed() {
            true => {
                Point::new(x.max(frame.x).min(frame.right()), y.max(frame.y).min(frame.bottom()))
            }
            false => Point::new(x, y),
        })
    }

    fn count(&self) -> usize {
        self.board.spots().len()
    }

    fn block(&self, index: usize) -> Block {
        self.board.spots()[index].block
    }

    fn place_of(&self, index: usize) -> Rect {
        match self.is_shelved(index) {
            true => self.shelf.place_of(index).unwrap_or_default(),
            false => place(self.world, &self.block(index)),
        }
    }

    /// The block that a hint has named is drawn on top, so that it can be picked up.
    fn block_at(&self, point: Point) -> Option<usize> {
        if !self.frame.inset(-1.0).contains(point) {
            return self.shelf.block_at(point).filter(|&index| self.is_shelved(index));
        }
        let (x, y) = self.world.locate(point);
        let is_hit = |&index: &usize| !self.is_shelved(index) && self.block(index).contains(x, y);
        (0..self.count()).chain(self.adviser.block()).rfind(is_hit)
    }

    fn followers(&self, index: usize) -> Vec<usize> {
        self.selection.group_of(index).into_iter().filter(|&other| other != index).collect()
    }

    fn keeps_grip(&self) -> bool {
        self.keeps_grip
    }

    fn others(&self, index: usize) -> Blocks {
        self.board.others(&self.selection.group_of(index))
    }

    fn shelf(&self) -> Option<Rect> {
        Some(self.shelf.tray())
    }

    fn is_shelved(&self, index: usize) -> bool {
        self.board.spots()[index].shelved
    }

    fn target(&self, index: usize) -> Option<Block> {
        self.adviser.placing().filter(|hint| hint.block == index).map(|hint| hint.target)
    }
}

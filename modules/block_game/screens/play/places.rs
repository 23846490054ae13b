//! Where the blocks are on the screen, in the box or on the shelf.

use super::shelf::Shelf;
use crate::draw::{Point, Rect, World};
use crate::modules::block_art::place;
use crate::modules::block_game::board::Board;
use crate::modules::block_game::hints::Hint;
use crate::modules::block_handling::Surface;
use crate::modules::blocks::{Block, Blocks};

#[derive(Clone, Copy)]
pub struct Places<'a> {
    pub board: &'a Board,
    pub shelf: &'a Shelf,
    pub hint: Option<&'a Hint>,
    pub world: World,
}

impl Places<'_> {
    /// The block that a hint is about. It is drawn on top, so that it can be picked up.
    pub fn hinted(&self) -> Option<usize> {
        if let Hint::Place { block, .. } = self.hint? { Some(*block) } else { None }
    }
}

impl Surface for Places<'_> {
    fn world(&self) -> World {
        self.world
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

    fn block_at(&self, point: Point) -> Option<usize> {
        let (x, y) = self.world.locate(point);
        let on_shelf = self.shelf.block_at(point).filter(|&index| self.is_shelved(index));
        let is_hit = |&index: &usize| !self.is_shelved(index) && self.block(index).contains(x, y);
        on_shelf.or_else(|| (0..self.count()).chain(self.hinted()).rfind(is_hit))
    }

    fn others(&self, index: usize) -> Blocks {
        self.board.others(Some(index))
    }

    fn shelf(&self) -> Option<Rect> {
        Some(self.shelf.tray())
    }

    fn is_shelved(&self, index: usize) -> bool {
        self.board.spots()[index].shelved
    }

    fn target(&self, index: usize) -> Option<Block> {
        match *self.hint? {
            Hint::Place { block, target, .. } if block == index => Some(target),
            _ => None,
        }
    }
}

//! All that settles where a block at rest is on the screen, and what comes along when it is lifted.

use flipstack_host::module::Context;
use flipstack_host::module::Setting;

use super::camera::Camera;
use super::layout::Layout;
use super::places::Places;
use super::selection::Selection;
use super::shelf::Shelf;
use crate::adviser::Adviser;
use crate::board::{Board, Spot};
use crate::session::Session;

/// What the parts that handle blocks are lent of the rest of the screen.
#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub session: &'a Session,
    pub adviser: &'a Adviser,
}

#[derive(Default)]
pub struct Scenery {
    pub shelf: Shelf,
    pub camera: Camera,
    pub selection: Selection,
}

impl Scenery {
    pub fn places<'a>(&'a self, game: Game<'a>, context: &Context) -> Places<'a> {
        let (frame, Self { shelf, camera, selection }) = (Layout::new(context.page()).frame, self);
        let (board, adviser, world) = (game.session.board(), game.adviser, camera.world(frame));
        Places {
            board,
            adviser,
            shelf,
            selection,
            world,
            frame,
            keeps_grip: context.is_on(&KEEP_GRIP),
        }
    }

    /// Lays out the shelf again if the window has changed, or `always`.
    pub fn arrange_shelf(&mut self, always: bool, session: &Session, context: &Context) {
        let Layout { shelf, frame, .. } = Layout::new(context.page());
        if always || self.shelf.tray() != shelf {
            self.shelf.arrange(session.board(), session.unit, shelf, frame.width.into());
        }
    }

    pub fn reveal(&mut self, index: usize, board: &Board, context: &Context) {
        match board.spots()[index] {
            Spot { shelved: true, .. } => self.shelf.reveal(index),
            Spot { block, .. } => self.camera.reveal((block.x(), block.y()), context),
        }
    }
}

pub const KEEP_GRIP: Setting = Setting {
    key: "keeps_grip",
    label: "Hold a block where it was pressed",
    help: "A block that you press jumps to be centered on the pointer, unless you choose to hold it where it was pressed.",
};

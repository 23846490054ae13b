//! What can be done with a block, whether by pointer or by keys.

use super::{Action, Device, Flight, Layout, Play, Travel};
use crate::draw::Point;
use crate::module::Context;
use crate::modules::block_game::board::Move;
use crate::modules::block_game::hints::Hint;
use crate::modules::block_game::lesson::Skill;
use crate::modules::block_game::magnet::{Guide, Magnet, guides};
use crate::modules::block_game::session::Session;
use crate::modules::block_game::slide::confined;
use crate::modules::blocks::Block;
use crate::ui::Sound;
use crate::ui::Tween;

const MAGNET_PIXELS: f64 = 8.0;

/// What the screen knows about the block in hand, beyond where it is.
#[derive(Default)]
pub struct Grip {
    pub guides: Vec<Guide>,
    /// Where a drop would land.
    pub ghost: Option<Block>,
    /// The player tried to put it down where it does not fit.
    pub was_refused: bool,
    /// Where the button went down on the shelf, until the pointer has left that spot.
    pub pressed_on_shelf: Option<Point>,
    pub spin: Tween,
}

impl Play {
    pub(super) fn held(&self) -> Option<Block> {
        self.board().hand().map(|hand| hand.block)
    }

    /// Where the hint wants the block in hand.
    pub(super) fn target(&self) -> Option<Block> {
        match *self.session.hint()? {
            Hint::Place { block, target, .. } if block == self.board().hand()?.index => {
                Some(target)
            }
            _ => None,
        }
    }

    fn magnet(&self, layout: &Layout) -> Magnet {
        Magnet { reach: if self.is_shift_down { 0.0 } else { MAGNET_PIXELS / layout.world.unit() } }
    }

    pub(super) fn choose(&mut self, index: usize) {
        self.chosen = Some(index);
        if self.board().pieces()[index].shelved {
            self.shelf.reveal(index);
        }
    }

    pub(super) fn lift(&mut self, index: usize, layout: &Layout, context: &mut Context) {
        let piece = self.board().pieces()[index];
        self.session.lift(index);
        (self.chosen, self.flight) = (Some(index), Flight::default());
        self.fanfare = Tween::default();
        self.controls.focus(Some(Action::Blocks));
        // From the shelf the keyboard brings a block in at the top, above the stack.
        let block =
            if piece.shelved { confined(piece.block.centered_at(0.5, 1.0)) } else { piece.block };
        self.hold(block, layout);
        self.learn(Skill::Lift);
        context.play(Sound::Lift);
    }

    /// Holds the block in hand as `block`: under the pointer, or if keys move it, just so.
    pub(super) fn hold(&mut self, mut block: Block, layout: &Layout) {
        let magnet = self.magnet(layout);
        if let (Device::Pointer, Some(pointer)) = (self.device, self.pointer) {
            let (x, y) = layout.world.locate(pointer);
            let loose = block.centered_at(x, y);
            block = magnet.pull(loose, self.board().others(), self.target().as_ref());
        }
        self.session.carry(block);
        let board = self.session.board();
        let fits = board.hand().is_some_and(|hand| hand.obstacle.is_none());
        self.grip.guides = if fits { guides(&block, board.others()) } else { Vec::new() };
        self.grip.ghost = magnet.landing(block, board.others());
    }

    pub(super) fn turn(&mut self, layout: &Layout, context: &mut Context) {
        let Some(block) = self.held() else { return };
        self.hold(confined(block.rotated()), layout);
        self.grip.spin = Tween::new(context.motion(150));
        self.learn(Skill::Turn);
        context.play(Sound::Turn);
    }

    pub(super) fn put_down(&mut self, context: &mut Context) {
        match self.board().putting() {
            Some(Ok(step)) => {
                self.learn(Skill::Put);
                self.play(step, context);
            }
            Some(Err(_)) => self.refuse(context),
            None => {}
        }
    }

    pub(super) fn drop_down(&mut self, context: &mut Context) {
        let (Some(hand), Some(ghost)) = (self.board().hand(), self.grip.ghost) else {
            return self.refuse(context);
        };
        self.learn(Skill::Drop);
        self.play(self.board().putting_at(hand.index, &ghost), context);
    }

    pub(super) fn shelve(&mut self, index: usize, context: &mut Context) {
        self.play(Move::Shelve(vec![index]), context);
    }

    pub(super) fn let_go(&mut self, context: &Context) {
        if self.held().is_some() {
            self.animate(Session::let_go, Travel::Together, context);
        }
    }

    fn refuse(&mut self, context: &mut Context) {
        self.grip.was_refused = true;
        context.play(Sound::Refuse);
    }
}

//! Handling blocks with the mouse.

use super::{Device, Layout, Play};
use crate::draw::Point;
use crate::input::{Button, Input};
use crate::module::Context;
use crate::ui::Sound;

/// A press and release this close together are a click, and not a drag.
const CLICK_PIXELS: f32 = 6.0;

impl Play {
    /// Returns whether the input must be kept from the buttons.
    pub(super) fn point(&mut self, input: &Input, layout: &Layout, context: &mut Context) -> bool {
        let is_holding = self.held().is_some();
        let is_for_shelf = match *input {
            Input::Wheel(at, _) => !is_holding && layout.shelf.contains(at),
            Input::PointerDown(..) => !is_holding,
            _ => true,
        };
        if is_for_shelf && self.shelf.scroll(input) {
            return true;
        }
        match *input {
            // A hand that brushes the mouse must not snatch a block from the keyboard.
            Input::PointerMoved(_) if is_holding && self.device == Device::Keys => {}
            Input::PointerMoved(at) => self.follow(at, layout, context),
            Input::PointerDown(at, Button::Left) => {
                self.follow(at, layout, context);
                if let (false, Some(index)) = (is_holding, self.piece_at(at, layout)) {
                    self.lift(index, layout, context);
                    self.grip.pressed_on_shelf = layout.shelf.contains(at).then_some(at);
                }
                return is_holding;
            }
            Input::PointerUp(at, Button::Left) => self.release(at, layout, context),
            Input::PointerDown(_, Button::Right) => self.let_go(context),
            Input::Wheel(..) => self.turn(layout, context),
            Input::Shift(is_down) => {
                self.is_shift_down = is_down;
                self.held().into_iter().for_each(|block| self.hold(block, layout));
            }
            Input::FocusLost => {
                self.let_go(context);
                (self.pointer, self.is_shift_down) = (None, false);
            }
            _ => {}
        }
        false
    }

    /// The block that a press here would pick up.
    pub(super) fn piece_at(&self, point: Point, layout: &Layout) -> Option<usize> {
        let (x, y) = layout.world.locate(point);
        let on_shelf =
            self.shelf.piece_at(point).filter(|&index| self.board().pieces()[index].shelved);
        let hinted = self.hinted().filter(|&index| {
            let piece = self.board().pieces()[index];
            !piece.shelved && piece.block.contains(x, y)
        });
        on_shelf.or(hinted).or_else(|| self.board().top_block_at(x, y))
    }

    pub(super) fn is_over_shelf(&self, layout: &Layout) -> bool {
        let is_carried = self.held().is_some() && self.device == Device::Pointer;
        let has_left = self.grip.pressed_on_shelf.is_none();
        is_carried && has_left && self.pointer.is_some_and(|at| layout.shelf.contains(at))
    }

    fn follow(&mut self, at: Point, layout: &Layout, context: &mut Context) {
        (self.pointer, self.device) = (Some(at), Device::Pointer);
        let Some(block) = self.held() else { return };
        self.grip
            .pressed_on_shelf
            .take_if(|from| (from.x - at.x).hypot(from.y - at.y) > CLICK_PIXELS);
        let guides_before = self.grip.guides.len();
        self.hold(block, layout);
        if self.grip.guides.len() > guides_before {
            context.play(Sound::Tick);
        }
    }

    fn release(&mut self, at: Point, layout: &Layout, context: &mut Context) {
        let Some(hand) = self.board().hand() else { return };
        if self.device == Device::Pointer {
            self.follow(at, layout, context);
        }
        if self.is_over_shelf(layout) {
            self.shelve(hand.index, context);
        } else if self.grip.pressed_on_shelf.take().is_none() {
            // A click on the shelf leaves the block in hand, to be carried with the button up.
            self.put_down(context);
        }
    }
}

//! Handling blocks with the keys.

use super::{Action, Device, Layout, Play, Travel};
use crate::draw::Point;
use crate::input::{Key, Keystroke};
use crate::module::Context;
use crate::modules::block_game::board::Board;
use crate::modules::block_game::slide::{self, Axis, Stride};

const OTHER_REDO: Keystroke = Key::Char('z').ctrl().shift();

impl Play {
    /// Returns whether the key was used. The others are for the buttons.
    pub(super) fn key(
        &mut self,
        stroke: Keystroke,
        repeated: bool,
        layout: &Layout,
        context: &mut Context,
    ) -> bool {
        let hand = self.board().hand().map(|hand| hand.index);
        let is_on_blocks = self.controls.focused().is_none_or(|&action| action == Action::Blocks);
        let is_command = !stroke.ctrl && matches!(stroke.key, Key::Char('d' | 's'));
        match (stroke.key, stroke.key.direction(), hand) {
            _ if stroke == OTHER_REDO && self.board().can_redo() => {
                self.change(Board::redo, Travel::Together, context);
            }
            (_, Some(direction), Some(_)) => self.push(direction, stroke, layout),
            (Key::Space | Key::Enter | Key::Escape, _, Some(_)) if repeated => {}
            (Key::Space, _, Some(_)) => self.turn(layout, context),
            (Key::Enter, _, Some(_)) => self.put_down(context),
            (Key::Escape, _, Some(_)) => self.let_go(context),
            (Key::Tab | Key::PageUp | Key::PageDown, _, Some(_)) => {}
            (key, ..) if is_command => {
                if let (false, Some(index)) = (repeated, hand.or(self.pointed_at(layout))) {
                    self.drop_or_shelve(key == Key::Char('d'), index, context);
                }
            }
            _ if !is_on_blocks => return false,
            (_, Some(direction), None) => {
                self.go_to(|play, from| play.nearest(from, direction, layout))
            }
            (Key::PageUp | Key::PageDown, ..) => {
                let count = self.board().pieces().len();
                let step = if stroke.key == Key::PageUp { count - 1 } else { 1 };
                self.go_to(|_, from| Some((from + step) % count));
            }
            (Key::Enter | Key::Space, ..) if repeated => {}
            (Key::Enter, ..) => match self.chosen {
                Some(index) => {
                    self.device = Device::Keys;
                    self.lift(index, layout, context);
                }
                None => self.go_to(|_, from| Some(from)),
            },
            _ => return false,
        }
        true
    }

    /// The block under the pointer, or the keyboard's choice, whichever the player is using.
    pub(super) fn pointed_at(&self, layout: &Layout) -> Option<usize> {
        match self.device {
            Device::Pointer => self.piece_at(self.pointer?, layout),
            Device::Keys => self.chosen,
        }
    }

    fn drop_or_shelve(&mut self, drops: bool, index: usize, context: &mut Context) {
        if !drops {
            return self.shelve(index, context);
        }
        if self.held().is_some() {
            return self.drop_down(context);
        }
        // A block that is only pointed at falls from where it lies.
        let piece = self.board().pieces()[index];
        let others = self.board().boxed().filter(|other| other.0 != index).map(|other| other.1);
        if let (false, Some(landed)) = (piece.shelved, slide::fall(piece.block, others)) {
            self.play(self.board().putting_at(index, &landed), context);
        }
    }

    fn push(&mut self, direction: Point, stroke: Keystroke, layout: &Layout) {
        let Some(block) = self.held() else { return };
        let heading = match direction {
            Point { x: 0.0, y } => (Axis::Y, f64::from(-y)),
            Point { x, .. } => (Axis::X, f64::from(x)),
        };
        let stride = match stroke {
            Keystroke { ctrl: true, .. } => Stride::ToNextEdge,
            Keystroke { shift: true, .. } => Stride::Fine,
            _ => Stride::Coarse,
        };
        let moved =
            slide::step(block, heading, stride, self.board().others(), self.target().as_ref());
        (self.device, self.grip.pressed_on_shelf) = (Device::Keys, None);
        self.hold(moved, layout);
    }

    /// Moves the keyboard's choice. The first key only shows where it is.
    fn go_to(&mut self, next: impl FnOnce(&Self, usize) -> Option<usize>) {
        let index = match (self.chosen, self.device) {
            (Some(from), Device::Keys) => next(self, from).unwrap_or(from),
            (chosen, _) => chosen.unwrap_or(self.board().pieces().len() - 1),
        };
        self.device = Device::Keys;
        self.choose(index);
    }

    /// The nearest block in `direction`, in the box or on the shelf, favouring those in line.
    fn nearest(&self, from: usize, direction: Point, layout: &Layout) -> Option<usize> {
        let origin = self.place_of(from, layout);
        let cost = |index: usize| {
            let place = self.place_of(index, layout);
            let offset = place.center() - origin.center();
            let ahead = offset.x * direction.x + offset.y * direction.y;
            let (aside, breadth) = if direction.y == 0.0 {
                (offset.y.abs(), place.height + origin.height)
            } else {
                (offset.x.abs(), place.width + origin.width)
            };
            let out_of_line = (aside - breadth / 2.0 + 1.0).max(0.0);
            let detour = if out_of_line > 0.0 { 200.0 + 2.0 * out_of_line } else { 0.0 };
            (ahead > 1.0).then_some((index, ahead + 0.3 * aside + detour))
        };
        let costs = (0..self.board().pieces().len()).filter_map(cost);
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

//! Pointer and keys in, outcomes out.

use blocks::Block;
use flipstack_host::draw::{Point, Rect};
use flipstack_host::input::{Button, Input};

use super::commands::Gesture;
use super::followers::Followers;
use super::hand::Hand;
use super::magnet::Magnet;
use super::slide::{self, Axis, StepSize, confined};
use super::surface::Surface;

const MAGNET_PIXELS: f64 = 8.0;
/// A second, with the stick pushed all the way.
const STEERED_PIXELS: f64 = 700.0;
/// A press and release this close together are a click, and not a drag.
const CLICK_PIXELS: f32 = 6.0;

/// What the player last handled the blocks with.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Device {
    #[default]
    Pointer,
    Keys,
}

/// The last four are only asked for: the block stays in hand until [`Handling::let_go`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outcome {
    Chose(usize),
    Lifted(usize),
    Turned,
    LinedUp,
    /// A drop has nowhere to land.
    NoLanding,
    Put(usize, Block),
    Drop(usize, Block),
    Shelve(usize),
    Return,
}

#[derive(Default)]
pub struct Handling {
    hand: Option<Hand>,
    device: Device,
    pointer: Option<Point>,
    is_shift_down: bool,
    /// The block that the keyboard would pick up.
    chosen: Option<usize>,
    /// Where the button went down on the shelf, until the pointer has left that spot.
    pressed_on_shelf: Option<Point>,
}

impl Handling {
    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// Where the pointer is, unless the player is using the keys.
    pub fn pointer(&self) -> Option<Point> {
        self.pointer.filter(|_| self.device == Device::Pointer)
    }

    /// The block under the pointer, or the keyboard's choice, whichever the player is using.
    pub fn pointed_at(&self, surface: &impl Surface) -> Option<usize> {
        match self.device {
            Device::Pointer => surface.block_at(self.pointer?),
            Device::Keys => self.chosen,
        }
    }

    /// Whether a release would leave the block in hand on the shelf.
    pub fn is_over_shelf(&self, surface: &impl Surface) -> bool {
        let is_carried = self.hand.is_some() && self.device == Device::Pointer;
        is_carried && self.pressed_on_shelf.is_none() && self.is_on_shelf(surface)
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = Some(index);
    }

    pub fn let_go(&mut self) {
        (self.hand, self.pressed_on_shelf) = (None, None);
    }

    /// Follows the pointer and Shift.
    pub fn input(&mut self, input: &Input, surface: &impl Surface) -> Option<Outcome> {
        match *input {
            // A hand that brushes the mouse must not snatch a block from the keyboard.
            Input::PointerMoved(_) if self.hand.is_some() && self.device == Device::Keys => None,
            Input::PointerMoved(at) => self.follow(at, surface),
            Input::PointerDown(at, Button::Left) if self.hand.is_some() => self.follow(at, surface),
            Input::PointerDown(at, Button::Left) => {
                self.follow(at, surface);
                let lifted = self.lift(surface.block_at(at)?, surface);
                self.pressed_on_shelf = self.is_on_shelf(surface).then_some(at);
                Some(lifted)
            }
            Input::PointerUp(at, Button::Left) => self.release(at, surface),
            Input::Shift(is_down) => {
                self.is_shift_down = is_down;
                self.hold(surface);
                None
            }
            Input::FocusLost => {
                (self.pointer, self.is_shift_down) = (None, false);
                self.hand.is_some().then_some(Outcome::Return)
            }
            _ => None,
        }
    }

    pub fn act(&mut self, gesture: Gesture, surface: &impl Surface) -> Option<Outcome> {
        let (held, count) =
            (self.hand.as_ref().map(|hand| (hand.index, hand.block())), surface.count());
        match (gesture, held) {
            (Gesture::Focus, _) => None,
            (Gesture::Choose(way), _) => self.move_choice(count, |from| {
                nearest(from, way, count, |index| surface.place_of(index))
            }),
            (Gesture::ChooseEarlier, _) => {
                self.move_choice(count, |from| Some((from + count - 1) % count))
            }
            (Gesture::ChooseLater, _) => self.move_choice(count, |from| Some((from + 1) % count)),
            (Gesture::PickOrPut, Some((index, block))) => Some(Outcome::Put(index, block)),
            (Gesture::PickOrPut, None) => {
                let Some(index) = self.chosen else { return self.move_choice(count, Some) };
                self.device = Device::Keys;
                Some(self.lift(index, surface))
            }
            (Gesture::Push(way, stride), _) => self.push(way, stride, surface),
            (Gesture::Steer(by), _) => self.steer(by, surface),
            (Gesture::Turn, _) => {
                self.hand.as_mut()?.turn();
                self.hold(surface).map(|_| Outcome::Turned)
            }
            (Gesture::Drop, Some((index, _))) => Some(
                self.hand
                    .as_ref()?
                    .ghost()
                    .map_or(Outcome::NoLanding, |at| Outcome::Drop(index, at)),
            ),
            // A block that is only pointed at falls from where it lies.
            (Gesture::Drop, None) => {
                let index = self.pointed_at(surface).filter(|&index| !surface.is_shelved(index))?;
                Some(Outcome::Drop(
                    index,
                    slide::fall(surface.block(index), surface.others(index).iter())?,
                ))
            }
            (Gesture::Shelve, _) => {
                held.map(|held| held.0).or(self.pointed_at(surface)).map(Outcome::Shelve)
            }
            (Gesture::Return, _) => Some(Outcome::Return),
        }
    }

    fn is_on_shelf(&self, surface: &impl Surface) -> bool {
        surface.shelf().zip(self.pointer).is_some_and(|(shelf, at)| shelf.contains(at))
    }

    fn lift(&mut self, index: usize, surface: &impl Surface) -> Outcome {
        let block = surface.block(index);
        // From the shelf the keyboard brings a block in at the top, above the stack.
        let block =
            if surface.is_shelved(index) { confined(block.centered_at(0.5, 1.0)) } else { block };
        let followers = surface.followers(index).into_iter().map(|n| (n, surface.block(n)));
        let mut hand =
            Hand::new(index, block, Followers::of(&block, followers), surface.others(index));
        let keeps_grip = surface.keeps_grip() && !surface.is_shelved(index);
        if let Some(pointer) = self.pointer().filter(|_| keeps_grip) {
            hand.grip_at(surface.locate(pointer));
        }
        (self.hand, self.chosen) = (Some(hand), Some(index));
        self.hold(surface);
        Outcome::Lifted(index)
    }

    /// Holds the block in hand under the pointer, unless keys are moving it. Says whether it has
    /// come into line with a further edge.
    pub fn hold(&mut self, surface: &impl Surface) -> Option<bool> {
        let (pointer, magnet, hand) = (self.pointer(), self.magnet(surface), self.hand.as_mut()?);
        if let Some(pointer) = pointer {
            hand.bring_to(surface.locate(pointer), magnet, surface.target(hand.index).as_ref());
        }
        Some(hand.look_around(magnet))
    }

    fn magnet(&self, surface: &impl Surface) -> Magnet {
        Magnet {
            reach: if self.is_shift_down { 0.0 } else { MAGNET_PIXELS / surface.world().unit() },
        }
    }

    fn steer(&mut self, by: Point, surface: &impl Surface) -> Option<Outcome> {
        let (magnet, hand) = (self.magnet(surface), self.hand.as_mut()?);
        let [across, up] =
            [by.x, -by.y].map(|by| f64::from(by) * STEERED_PIXELS / surface.world().unit());
        hand.steer((across, up), magnet, surface.target(hand.index).as_ref());
        (self.device, self.pressed_on_shelf) = (Device::Keys, None);
        self.hold(surface)?.then_some(Outcome::LinedUp)
    }

    fn follow(&mut self, at: Point, surface: &impl Surface) -> Option<Outcome> {
        (self.pointer, self.device) = (Some(at), Device::Pointer);
        self.pressed_on_shelf.take_if(|from| from.distance(at) > CLICK_PIXELS);
        self.hold(surface)?.then_some(Outcome::LinedUp)
    }

    fn release(&mut self, at: Point, surface: &impl Surface) -> Option<Outcome> {
        if self.device == Device::Pointer {
            self.follow(at, surface);
        }
        let hand = self.hand.as_ref()?;
        if self.is_over_shelf(surface) {
            return Some(Outcome::Shelve(hand.index));
        }
        // A click on the shelf leaves the block in hand, to be carried with the button up.
        self.pressed_on_shelf.take().is_none().then(|| Outcome::Put(hand.index, hand.block()))
    }

    fn push(&mut self, way: Point, stride: StepSize, surface: &impl Surface) -> Option<Outcome> {
        let hand = self.hand.as_mut()?;
        let heading = match way {
            Point { x: 0.0, y } => (Axis::Y, f64::from(-y)),
            Point { x, .. } => (Axis::X, f64::from(x)),
        };
        hand.step(heading, stride, surface.target(hand.index).as_ref());
        (self.device, self.pressed_on_shelf) = (Device::Keys, None);
        self.hold(surface);
        None
    }

    /// The first key only shows where the choice is.
    fn move_choice(
        &mut self,
        count: usize,
        next: impl FnOnce(usize) -> Option<usize>,
    ) -> Option<Outcome> {
        let index = match (self.chosen, self.device) {
            (Some(from), Device::Keys) => next(from).unwrap_or(from),
            (chosen, _) => chosen.or(count.checked_sub(1))?,
        };
        (self.device, self.chosen) = (Device::Keys, Some(index));
        Some(Outcome::Chose(index))
    }
}

/// The nearest of `count` blocks in `direction`, favouring those in line.
pub fn nearest(
    from: usize,
    direction: Point,
    count: usize,
    place_of: impl Fn(usize) -> Rect,
) -> Option<usize> {
    let origin = place_of(from);
    let cost = |index: usize| {
        let place = place_of(index);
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
    (0..count).filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use blocks::testing::{assert_at, block};
    use blocks::{Blocks, Obstacle};
    use flipstack_host::draw::World;

    use super::*;
    use crate::art::place;

    /// No more than an editor would have: some blocks in a box.
    impl Surface for Blocks {
        fn world(&self) -> World {
            World::within(Rect::new(0.0, 0.0, 1000.0, 1000.0))
        }

        fn count(&self) -> usize {
            self.len()
        }

        fn block(&self, index: usize) -> Block {
            self[index]
        }

        fn place_of(&self, index: usize) -> Rect {
            place(self.world(), &self[index])
        }

        fn block_at(&self, point: Point) -> Option<usize> {
            let (x, y) = self.world().locate(point);
            self.iter().rposition(|block| block.contains(x, y))
        }

        fn others(&self, index: usize) -> Blocks {
            [&self[..index], &self[index + 1..]].concat().into()
        }
    }

    fn two_blocks() -> Blocks {
        vec![block(0.0, 0.0, 0.4, 0.2), block(0.6, 0.6, 0.2, 0.2)].into()
    }

    #[test]
    fn a_drag_lifts_a_block_and_asks_to_put_it_flush_with_its_neighbour() {
        let (mut handling, blocks) = (Handling::default(), two_blocks());
        let at = |x, y| blocks.world().point(x, y);
        let press = Input::PointerDown(at(0.65, 0.65), Button::Left);
        assert_eq!(handling.input(&press, &blocks), Some(Outcome::Lifted(1)));
        handling.input(&Input::PointerMoved(at(0.3, 0.15)), &blocks);
        assert_eq!(handling.hand().unwrap().obstacle(), Some(Obstacle::Block));
        let release = Input::PointerUp(at(0.505, 0.104), Button::Left);
        let Some(Outcome::Put(1, place)) = handling.input(&release, &blocks) else { panic!() };
        assert_at(place, 0.4, 0.0);
    }

    #[test]
    fn the_keys_choose_lift_turn_and_drop() {
        let (mut handling, blocks) = (Handling::default(), two_blocks());
        let left = Gesture::Choose(Point::new(-1.0, 0.0));
        let gestures = [left, left, Gesture::PickOrPut, Gesture::Turn, Gesture::Drop];
        let [outcomes @ .., last] = gestures.map(|gesture| handling.act(gesture, &blocks).unwrap());
        assert_eq!(
            outcomes,
            [Outcome::Chose(1), Outcome::Chose(0), Outcome::Lifted(0), Outcome::Turned]
        );
        let Outcome::Drop(0, place) = last else { panic!("{last:?}") };
        assert_at(place, 0.1, 0.0);
    }
}

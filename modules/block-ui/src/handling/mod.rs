//! Picking blocks up, carrying them and putting them down, by pointer, keys or gamepad.
//!
//! A screen says where its blocks are by implementing [`Surface`], and passes input to
//! [`Handling`]. It gets back an [`Outcome`], and applies its own game's rules to that.

mod camera;
mod hand;
mod magnet;
mod selection;
pub mod slide;

use std::iter::successors;

use blocks::{Block, BlockKind, Blocks};
use flipstack_host::draw::{Point, Rect, World};
use flipstack_host::input::{Button, Input, Key, PadButton};
use flipstack_host::text;
use flipstack_host::ui::{Command, Trigger};

pub use camera::Camera;
pub use hand::{Hand, draw_guides};
pub use magnet::{Magnet, guides};
pub use selection::{MAX_SELECTED, Selection};
use slide::{Axis, StepSize};

const MAGNET_PIXELS: f64 = 8.0;
/// With the gamepad's stick pushed all the way.
const STICK_PIXELS_PER_SECOND: f64 = 700.0;
/// A press and release this close together are a click, and not a drag.
const CLICK_PIXELS: f32 = 6.0;

/// A box of numbered blocks on the screen, with a shelf beside it.
pub trait Surface {
    fn world(&self) -> World;

    /// Where in the box a block would be held by a pointer here.
    fn locate(&self, point: Point) -> (f64, f64);

    fn count(&self) -> usize;

    fn block(&self, index: usize) -> Block;

    /// What the block may not do. An editor, in which every block moves and turns, says `Free`.
    fn kind(&self, index: usize) -> BlockKind {
        self.block(index).kind()
    }

    /// Where a block is drawn when it is at rest.
    fn rect_of(&self, index: usize) -> Rect;

    /// The block that a press here would pick up.
    fn block_at(&self, point: Point) -> Option<usize>;

    /// The blocks that are picked up along with this one. None of them is fixed.
    fn followers(&self, index: usize) -> Vec<usize>;

    /// The blocks that this one and its followers must not overlap.
    fn others(&self, index: usize) -> Blocks;

    fn shelf(&self) -> Rect;

    fn is_shelved(&self, index: usize) -> bool;

    /// A place that the magnet prefers to any edge for this block, such as a hint's.
    fn target(&self, index: usize) -> Option<Block>;
}

/// What a key or a gamepad's button asks of the blocks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    /// Does nothing. It is the action of the box's own control, which takes the keyboard's focus.
    Focus,
    Choose(Point),
    /// The next block in the level for 1, and the one before for -1.
    Cycle(isize),
    PickOrPut,
    Step(Point, StepSize),
    /// By a gamepad's stick.
    Steer(Point),
    Turn,
    Drop,
    Shelve,
    Return,
}

/// The keys for every gesture. The screen adds the control for `Gesture::Focus`.
pub fn commands(is_holding: bool) -> Vec<Command<Gesture>> {
    let on_blocks = |gesture, help| Command::new(gesture, help).within(Gesture::Focus);
    let in_hand = |gesture, help| on_blocks(gesture, help).enabled(is_holding);
    let drop = Command::new(Gesture::Drop, text!("drop-help")).key('d');
    let handling = [
        in_hand(Gesture::Turn, text!("turn-help"))
            .key(Key::Space)
            .key(Trigger::Wheel)
            .button(PadButton::X, text!("turn")),
        if is_holding { drop.button(PadButton::Y, text!("drop")) } else { drop },
        Command::new(Gesture::Shelve, text!("shelve-help")).key('s'),
        in_hand(Gesture::Return, text!("return-help"))
            .key(Key::Escape)
            .key(Trigger::RightClick)
            .button(PadButton::B, text!("return")),
        Command::stick(Gesture::Steer).enabled(is_holding),
    ];
    let mut moves = Vec::new();
    for (key, way) in Key::ARROWS.into_iter().filter_map(|key| Some((key, key.direction()?))) {
        let step = |size, help| in_hand(Gesture::Step(way, size), help);
        moves.extend([
            on_blocks(Gesture::Choose(way), text!("arrows-help")).key(key).enabled(!is_holding),
            step(StepSize::Coarse, text!("arrows-help")).key(key),
            step(StepSize::Fine, text!("fine-step-help")).key(key.plain().shift()),
            step(StepSize::ToNextEdge, text!("edge-step-help")).key(key.ctrl()),
        ]);
    }
    let in_turn = |gesture| on_blocks(gesture, text!("cycle-help")).enabled(!is_holding);
    moves.push(in_turn(Gesture::Cycle(-1)).key(Key::PageUp));
    moves.push(in_turn(Gesture::Cycle(1)).key(Key::PageDown));
    let pick = on_blocks(Gesture::PickOrPut, text!("pick-or-put-help"))
        .key(Key::Enter)
        .button(PadButton::A, if is_holding { text!("put-down") } else { text!("pick-up") });
    let keyboard = moves.into_iter().map(Command::repeating).chain([pick]);
    let handling = handling.into_iter().map(|command| command.under(text!("handling-heading")));
    handling.chain(keyboard.map(|command| command.under(keyboard_heading()))).collect()
}

/// The heading in the help for the keys that stand in for a pointer.
pub fn keyboard_heading() -> &'static str {
    text!("keyboard-heading")
}

/// What the player last handled the blocks with.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Device {
    #[default]
    Pointer,
    Keys,
}

/// The result of an input. `Put`, `Drop`, `Shelve` and `Return` are requests: the block stays in
/// hand until the screen calls [`Handling::let_go`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outcome {
    Chose(usize),
    Lifted(usize),
    Turned,
    LinedUp,
    /// A drop has nowhere to land.
    NoLanding,
    /// The block is fixed, so it was not moved.
    IsFixed,
    /// A block in hand cannot be turned, so none was.
    IsUnturnable,
    Put(usize, Block),
    Drop(usize, Block),
    Shelve(usize),
    Return,
}

#[derive(Default)]
pub struct Handling {
    /// Whether a block is held where it was pressed, and not by its centre.
    pub keeps_grip: bool,
    hand: Option<Hand>,
    pub device: Device,
    pointer: Option<Point>,
    is_shift_down: bool,
    /// The block that the keyboard would pick up.
    pub chosen: Option<usize>,
    /// Where the button went down on the shelf, until the pointer has left that spot.
    pressed_on_shelf: Option<Point>,
}

impl Handling {
    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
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
        let is_carried = self.hand.is_some() && self.pressed_on_shelf.is_none();
        is_carried && self.pointer().is_some_and(|at| surface.shelf().contains(at))
    }

    pub fn let_go(&mut self) {
        (self.hand, self.pressed_on_shelf) = (None, None);
    }

    /// Follows the pointer and Shift.
    pub fn input(&mut self, input: &Input, surface: &impl Surface) -> Option<Outcome> {
        match *input {
            // A nudge of the mouse must not move a block that the keys are carrying.
            Input::PointerMoved(_) if self.hand.is_some() && self.device == Device::Keys => None,
            Input::PointerMoved(at) => self.follow(at, surface),
            Input::PointerDown(at, Button::Left) if self.hand.is_some() => self.follow(at, surface),
            Input::PointerDown(at, Button::Left) => {
                self.follow(at, surface);
                let lifted = self.lift(surface.block_at(at)?, surface);
                self.pressed_on_shelf = surface.shelf().contains(at).then_some(at);
                Some(lifted)
            }
            Input::PointerUp(at, Button::Left) => self.release(at, surface),
            Input::Shift(is_down) => {
                self.is_shift_down = is_down;
                self.update_hand(surface);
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
        let (held, count) = (self.hand.as_ref(), surface.count());
        // The keys pass over fixed blocks, with which nothing can be done.
        let can_move = |&index: &usize| surface.kind(index) != BlockKind::Fixed;
        let last = || (0..count).rfind(can_move);
        match (gesture, held) {
            (Gesture::Focus, _) => None,
            (Gesture::Choose(way), _) => {
                let movable = (0..count).filter(can_move);
                self.move_choice(last(), |from| {
                    nearest_of(from, way, movable, |n| surface.rect_of(n))
                })
            }
            (Gesture::Cycle(by), _) => {
                let next = |&n: &usize| Some((n + count).checked_add_signed(by)? % count);
                self.move_choice(last(), |from| {
                    successors(next(&from), next).take(count).find(can_move)
                })
            }
            (Gesture::PickOrPut, Some(hand)) => Some(Outcome::Put(hand.index, hand.block)),
            (Gesture::PickOrPut, None) => {
                let Some(index) = self.chosen else { return self.move_choice(last(), Some) };
                self.device = Device::Keys;
                Some(self.lift(index, surface))
            }
            (Gesture::Step(way, size), _) => self.step(way, size, surface),
            (Gesture::Steer(by), _) => self.steer(by, surface),
            (Gesture::Turn, Some(hand))
                if hand.indices().any(|n| surface.kind(n) != BlockKind::Free) =>
            {
                Some(Outcome::IsUnturnable)
            }
            (Gesture::Drop | Gesture::Shelve, None)
                if self.pointed_at(surface).is_some_and(|index| !can_move(&index)) =>
            {
                Some(Outcome::IsFixed)
            }
            (Gesture::Turn, _) => {
                self.hand.as_mut()?.turn();
                self.update_hand(surface).map(|_| Outcome::Turned)
            }
            (Gesture::Drop, Some(hand)) => {
                Some(hand.landing.map_or(Outcome::NoLanding, |at| Outcome::Drop(hand.index, at)))
            }
            // A block that is only pointed at falls from where it lies.
            (Gesture::Drop, None) => {
                let index = self.pointed_at(surface).filter(|&index| !surface.is_shelved(index))?;
                let landing = slide::fall(surface.block(index), surface.others(index).iter())?;
                Some(Outcome::Drop(index, landing))
            }
            (Gesture::Shelve, Some(hand)) => Some(Outcome::Shelve(hand.index)),
            (Gesture::Shelve, None) => self.pointed_at(surface).map(Outcome::Shelve),
            (Gesture::Return, _) => Some(Outcome::Return),
        }
    }

    fn lift(&mut self, index: usize, surface: &impl Surface) -> Outcome {
        if surface.kind(index) == BlockKind::Fixed {
            return Outcome::IsFixed;
        }
        let (block, is_shelved) = (surface.block(index), surface.is_shelved(index));
        // From the shelf the keyboard brings a block in at the top, above the stack.
        let block = if is_shelved { slide::confined(block.centered_at(0.5, 1.0)) } else { block };
        let followers = surface.followers(index).into_iter().map(|n| (n, surface.block(n)));
        let grip =
            self.pointer().filter(|_| self.keeps_grip && !is_shelved).map(|at| surface.locate(at));
        let hand = Hand::new((index, block), followers, surface.others(index), grip);
        (self.hand, self.chosen) = (Some(hand), Some(index));
        self.update_hand(surface);
        Outcome::Lifted(index)
    }

    /// Moves the block in hand to the pointer, unless keys are moving it. Returns whether it has
    /// lined up with one more edge, or `None` if the hand is empty.
    pub fn update_hand(&mut self, surface: &impl Surface) -> Option<bool> {
        let (pointer, magnet, hand) = (self.pointer(), self.magnet(surface), self.hand.as_mut()?);
        if let Some(pointer) = pointer {
            hand.move_to(surface.locate(pointer), magnet, surface.target(hand.index).as_ref());
        }
        Some(hand.update(magnet))
    }

    fn magnet(&self, surface: &impl Surface) -> Magnet {
        let pixels = if self.is_shift_down { 0.0 } else { MAGNET_PIXELS };
        Magnet { reach: pixels / surface.world().unit() }
    }

    fn steer(&mut self, by: Point, surface: &impl Surface) -> Option<Outcome> {
        let (magnet, hand) = (self.magnet(surface), self.hand.as_mut()?);
        let length = |push| f64::from(push) * STICK_PIXELS_PER_SECOND / surface.world().unit();
        hand.steer([by.x, -by.y].map(length), magnet, surface.target(hand.index).as_ref());
        (self.device, self.pressed_on_shelf) = (Device::Keys, None);
        self.update_hand(surface)?.then_some(Outcome::LinedUp)
    }

    fn follow(&mut self, at: Point, surface: &impl Surface) -> Option<Outcome> {
        (self.pointer, self.device) = (Some(at), Device::Pointer);
        self.pressed_on_shelf.take_if(|from| from.distance(at) > CLICK_PIXELS);
        self.update_hand(surface)?.then_some(Outcome::LinedUp)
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
        self.pressed_on_shelf.take().is_none().then_some(Outcome::Put(hand.index, hand.block))
    }

    fn step(&mut self, way: Point, size: StepSize, surface: &impl Surface) -> Option<Outcome> {
        let hand = self.hand.as_mut()?;
        let direction = match way {
            Point { x: 0.0, y } => (Axis::Y, f64::from(-y)),
            Point { x, .. } => (Axis::X, f64::from(x)),
        };
        hand.step(direction, size, surface.target(hand.index).as_ref());
        (self.device, self.pressed_on_shelf) = (Device::Keys, None);
        self.update_hand(surface);
        None
    }

    /// Chooses the block that `next` gives. The first key press only shows the current choice.
    fn move_choice(
        &mut self,
        first: Option<usize>,
        next: impl FnOnce(usize) -> Option<usize>,
    ) -> Option<Outcome> {
        let index = match (self.chosen, self.device) {
            (Some(from), Device::Keys) => next(from).unwrap_or(from),
            (chosen, _) => chosen.or(first)?,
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
    rect_of: impl Fn(usize) -> Rect,
) -> Option<usize> {
    nearest_of(from, direction, 0..count, rect_of)
}

fn nearest_of(
    from: usize,
    direction: Point,
    candidates: impl Iterator<Item = usize>,
    rect_of: impl Fn(usize) -> Rect,
) -> Option<usize> {
    let origin = rect_of(from);
    let cost = |index: usize| {
        let place = rect_of(index);
        let offset = place.center() - origin.center();
        let ahead = offset.x * direction.x + offset.y * direction.y;
        let (aside, both_sizes) = if direction.y == 0.0 {
            (offset.y.abs(), place.height + origin.height)
        } else {
            (offset.x.abs(), place.width + origin.width)
        };
        let out_of_line = (aside - both_sizes / 2.0 + 1.0).max(0.0);
        let detour = if out_of_line > 0.0 { 200.0 + 2.0 * out_of_line } else { 0.0 };
        (ahead > 1.0).then_some((index, ahead + 0.3 * aside + detour))
    };
    candidates.filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use blocks::Obstacle;
    use blocks::testing::{assert_at, block};

    use super::*;
    use crate::art::place;

    /// The simplest surface: some blocks in a box, with no shelf.
    impl Surface for Blocks {
        fn world(&self) -> World {
            World::within(Rect::new(0.0, 0.0, 1000.0, 1000.0))
        }

        fn locate(&self, point: Point) -> (f64, f64) {
            self.world().locate(point)
        }

        fn followers(&self, _: usize) -> Vec<usize> {
            Vec::new()
        }

        fn shelf(&self) -> Rect {
            Rect::default()
        }

        fn is_shelved(&self, _: usize) -> bool {
            false
        }

        fn target(&self, _: usize) -> Option<Block> {
            None
        }

        fn count(&self) -> usize {
            self.len()
        }

        fn block(&self, index: usize) -> Block {
            self[index]
        }

        fn rect_of(&self, index: usize) -> Rect {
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
        assert_eq!(handling.hand().unwrap().obstacle, Some(Obstacle::Block));
        let release = Input::PointerUp(at(0.505, 0.104), Button::Left);
        let Some(Outcome::Put(1, place)) = handling.input(&release, &blocks) else { panic!() };
        assert_at(place, 0.4, 0.0);
    }

    #[test]
    fn a_fixed_block_stays_and_the_keys_pass_over_it_and_an_unturnable_one_only_moves() {
        let [low, high] = two_blocks()[..] else { panic!() };
        let blocks = Blocks::from(vec![
            low.with_kind(BlockKind::Unturnable),
            high.with_kind(BlockKind::Fixed),
        ]);
        let mut handling = Handling::default();
        let press = Input::PointerDown(blocks.world().point(0.7, 0.7), Button::Left);
        assert_eq!(handling.input(&press, &blocks), Some(Outcome::IsFixed));
        let (fixed, chose) = (Outcome::IsFixed, Outcome::Chose(0));
        for (gesture, outcome) in [
            (Gesture::Drop, fixed),
            (Gesture::Shelve, fixed),
            (Gesture::Cycle(1), chose),
            (Gesture::Cycle(1), chose),
            (Gesture::Choose(Point::new(1.0, 0.0)), chose),
            (Gesture::PickOrPut, Outcome::Lifted(0)),
            (Gesture::Turn, Outcome::IsUnturnable),
            (Gesture::PickOrPut, Outcome::Put(0, blocks[0])),
        ] {
            assert_eq!(handling.act(gesture, &blocks), Some(outcome));
        }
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

//! Turns the pointer and the keys into moves: finding the block at a point, carrying it, selecting
//! several, and using the tools.

use std::mem;
use std::time::Duration;

use block_ui::art::place;
use block_ui::handling::{Device, Handling, Outcome, Surface};
use blocks::{Block, Blocks, Rgb};
use flipstack_host::draw::{Point, Rect, World};
use flipstack_host::input::{Button, Input, Key};
use flipstack_host::module::Context;
use flipstack_host::ui::Sound;

use super::animation::Animation;
use super::controls::Improvement;
use super::prompt::{Rejection, Skill};
use super::{BOX, KEEP_GRIP, Play};
use crate::board::{Board, Move};
use crate::tools::Tool;

/// A selection can also be dragged from this far outside the box, which may have no empty place.
const SELECTION_MARGIN: f32 = 14.0;

impl Surface for Play {
    fn world(&self) -> World {
        self.camera.world(self.frame())
    }

    /// A block is never carried to a part of the box that is out of view.
    fn locate(&self, Point { x, y }: Point) -> (f64, f64) {
        let frame = self.frame();
        let inside =
            Point::new(x.max(frame.x).min(frame.right()), y.max(frame.y).min(frame.bottom()));
        self.world().locate(if self.is_magnified() { inside } else { Point::new(x, y) })
    }

    fn count(&self) -> usize {
        self.board().spots().len()
    }

    fn block(&self, index: usize) -> Block {
        self.board().spots()[index].block
    }

    fn rect_of(&self, index: usize) -> Rect {
        match self.is_shelved(index) {
            true => self.shelf.rect_of(index).unwrap_or_default(),
            false => place(self.world(), &self.block(index)),
        }
    }

    /// The block that a hint has named is drawn on top, so that it can be picked up.
    fn block_at(&self, point: Point) -> Option<usize> {
        if !self.frame().inset(-1.0).contains(point) {
            return self.shelf.block_at(point).filter(|&index| self.is_shelved(index));
        }
        let (x, y) = self.world().locate(point);
        let spots = self.board().spots();
        let is_hit = |&index: &usize| !spots[index].shelved && spots[index].block.contains(x, y);
        (0..spots.len()).chain(self.hints.block()).rfind(is_hit)
    }

    fn followers(&self, index: usize) -> Vec<usize> {
        self.selection.group_of(index).into_iter().filter(|&other| other != index).collect()
    }

    fn others(&self, index: usize) -> Blocks {
        self.board().others(&self.selection.group_of(index))
    }

    fn shelf(&self) -> Rect {
        self.shelf.tray.rect()
    }

    fn is_shelved(&self, index: usize) -> bool {
        self.board().spots()[index].shelved
    }

    fn target(&self, index: usize) -> Option<Block> {
        self.hints.placing().filter(|hint| hint.block == index).map(|hint| hint.target)
    }
}

impl Play {
    /// Whether the box is drawn larger than its frame just now.
    pub(super) fn is_magnified(&self) -> bool {
        self.world().square() != self.frame()
    }

    /// The block that would be picked up.
    pub(super) fn pointed_at(&self) -> Option<usize> {
        let is_free = !self.is_holding() && self.selection.band.is_none();
        is_free.then(|| self.handling.pointed_at(self))?
    }

    /// Returns whether the input is used up, so that the buttons must not see it.
    pub(super) fn take_input(&mut self, input: &Input, context: &mut Context) -> bool {
        let is_holding = self.is_holding();
        let is_on_button = |at| self.whole_box_button().is_some_and(|it| it.contains(at));
        match *input {
            Input::Wheel(..) | Input::WheelContinued(..) | Input::PointerDown(..) if is_holding => {
                self.is_right_clicking = false;
            }
            Input::PointerDown(at, _) if is_on_button(at) => return false,
            _ if self.input_beside_blocks(input, context) => return true,
            Input::PointerDown(at, Button::Left)
                if self.selection.swapping.is_some() && self.block_at(at).is_some() =>
            {
                self.point_at(at);
                self.improve(Improvement::Swap, context);
                return false;
            }
            _ => {}
        }
        self.handle(|handling, play| handling.input(input, play), context);
        // With a block in hand, neither a press nor Tab may reach the buttons.
        let is_tab = input.keystroke().is_some_and(|stroke| stroke.key == Key::Tab);
        is_holding && (is_tab || matches!(input, Input::PointerDown(_, Button::Left)))
    }

    /// Opens a menu, drags out a selection, moves the view or scrolls the shelf. Returns whether
    /// the input is used up.
    fn input_beside_blocks(&mut self, input: &Input, context: &Context) -> bool {
        let (frame, world, was_panning) = (self.frame(), self.world(), self.camera.is_panning());
        if self.camera.input(input, frame, context) {
            return true;
        }
        match *input {
            Input::PointerDown(at, button) => {
                (self.rejection, self.is_right_clicking) = (None, button == Button::Right);
                let is_in_box = frame.inset(-SELECTION_MARGIN).contains(at);
                if button == Button::Left && is_in_box && self.block_at(at).is_none() {
                    self.selection.begin_band(world.locate(at));
                }
            }
            Input::PointerMoved(at) => {
                self.selection.stretch_band(world.locate(at), self.session.board())
            }
            Input::PointerUp(at, Button::Right) if !self.is_holding() => {
                self.selection.band = None;
                let is_click = mem::take(&mut self.is_right_clicking) && !was_panning;
                if is_click && (frame.contains(at) || self.block_at(at).is_some()) {
                    self.point_at(at);
                    self.open_menu(at, self.pointed_at());
                    return true;
                }
            }
            Input::PointerUp(..) | Input::FocusLost => self.selection.band = None,
            _ => {}
        }
        self.shelf.scroll(input)
    }

    /// Lends out the handling together with the rest of the screen, which is its [`Surface`].
    fn with_handling<T>(&mut self, call: impl FnOnce(&mut Handling, &Self) -> T) -> T {
        let mut handling = mem::take(&mut self.handling);
        let result = call(&mut handling, self);
        self.handling = handling;
        result
    }

    fn point_at(&mut self, at: Point) {
        self.with_handling(|handling, play| handling.input(&Input::PointerMoved(at), play));
    }

    /// Passes something to the handling, and carries out the outcome.
    pub(super) fn handle(
        &mut self,
        call: impl FnOnce(&mut Handling, &Self) -> Option<Outcome>,
        context: &mut Context,
    ) {
        self.handling.keeps_grip = context.is_on(&KEEP_GRIP);
        let outcome = self.with_handling(call);
        if let (Some(hand), Device::Keys) = (self.handling.hand(), self.handling.device) {
            self.camera.reveal(&hand.block, context);
        }
        let Some(outcome) = outcome else { return };
        match outcome {
            Outcome::Chose(index) => self.choose(index, context),
            Outcome::Lifted(index) => {
                let (board, group) = (self.board(), self.selection.group_of(index));
                self.stats_while_holding = Some(board.stats().without(board.spots(), &group));
                if !self.selection.has(index) {
                    self.selection = Selection::default();
                }
                self.animation = Animation::default();
                (self.rejection, self.next_focus) = (None, Some(BOX));
                self.learn(Skill::Lift);
                context.play(Sound::Lift);
            }
            Outcome::Turned => {
                self.animation.turn(context);
                self.learn(Skill::Turn);
                context.play(Sound::Turn);
            }
            Outcome::LinedUp => context.play(Sound::Tick),
            Outcome::NoLanding => self.reject(Rejection::DoesNotFit, context),
            Outcome::Put(index, place) => self.put(index, place, Skill::Put, context),
            Outcome::Drop(index, place) => self.put(index, place, Skill::Drop, context),
            Outcome::Shelve(index) => {
                _ = self.play(Move::Shelve(self.selection.group_of(index)), context)
            }
            Outcome::Return => self.return_blocks(context),
        }
    }

    /// Puts a block down. If it is selected, the rest of the selection goes with it.
    fn put(&mut self, index: usize, place: Block, skill: Skill, context: &mut Context) {
        let step = match (self.handling.hand(), self.selection.group_of(index)) {
            (_, group) if group.len() == 1 => self.board().putting(index, &place),
            (Some(hand), _) => self.board().arranging(hand.indexed_group_at(place), None),
            (None, group) => return self.use_tool(Tool::Settle(Some(group)), context),
        };
        if self.play(step, context) {
            self.learn(skill);
        }
    }

    pub(super) fn improve(&mut self, improvement: Improvement, context: &mut Context) {
        let only_member = if let [only] = self.selection.members[..] { Some(only) } else { None };
        match (improvement, self.pointed_at().or(only_member), &self.selection.members[..]) {
            (Improvement::Settle, ..) => self.use_tool(Tool::Settle(None), context),
            (Improvement::Swap, _, &[one, other]) if self.selection.swapping.is_none() => {
                self.use_tool(Tool::Swap(one, other), context)
            }
            (Improvement::SelectAll, ..) => {
                let all = self.board().boxed().map(|(index, _)| index);
                self.selection.members = all.take(MAX_SELECTED).collect();
            }
            (Improvement::Deselect, ..) => self.selection = Selection::default(),
            (_, None, _) => self.reject(Rejection::NoBlock, context),
            (Improvement::Turn, Some(index), _) => self.use_tool(Tool::Turn(index), context),
            (Improvement::Push(wall), Some(index), _) => {
                self.use_tool(Tool::Push(index, wall), context)
            }
            (Improvement::Swap, Some(index), _) => match self.selection.swapping.take() {
                Some(first) if first == index => {}
                Some(first) => self.use_tool(Tool::Swap(first, index), context),
                None => self.selection.swapping = Some(index),
            },
            (Improvement::Select, Some(index), _) => self.selection.toggle(index),
        }
    }

    fn use_tool(&mut self, tool: Tool, context: &mut Context) {
        match tool.apply(self.board()) {
            Ok(step) => _ = self.play(step, context),
            Err(error) => self.reject(Rejection::Tool(error), context),
        }
    }

    /// Makes a block the keyboard's choice, and brings it into view.
    pub(super) fn choose(&mut self, index: usize, context: &Context) {
        self.handling.chosen = Some(index);
        match self.is_shelved(index) {
            true => self.shelf.reveal(index),
            false => self.camera.reveal(&self.block(index), context),
        }
    }

    pub(super) fn choose_shelved_block_near(&mut self, at: Point) {
        let shelved = (0..self.count()).filter(|&index| self.is_shelved(index));
        let distances = shelved.map(|index| (index, self.rect_of(index).center().distance(at)));
        if let Some((nearest, _)) = distances.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.handling.chosen = Some(nearest);
            self.shelf.reveal(nearest);
        }
    }

    /// Zooms about the pointer, or else about the block that the keys have held or chosen.
    pub(super) fn zoom(&mut self, factor: f32, context: &Context) {
        let held = self.handling.hand().map(|hand| place(self.world(), &hand.block));
        let chosen = || self.handling.pointed_at(self).map(|index| self.rect_of(index));
        let pivot = self.handling.pointer().or_else(|| held.or_else(chosen).map(Rect::center));
        // The stack grows from the floor, so that is where there is something to see.
        let frame = self.frame();
        let pivot = pivot.filter(|&at| frame.contains(at)).unwrap_or(frame.at(0.5, 1.0));
        self.camera.zoom(factor, pivot, frame, context);
    }

    pub(super) fn advance_camera(&mut self, elapsed: Duration) {
        let carried =
            self.handling.pointer().filter(|&at| self.is_holding() && !self.shelf().contains(at));
        // The box may move under a pointer that does not.
        if self.camera.advance(elapsed, carried, self.frame()) {
            self.with_handling(|handling, play| handling.update_hand(play));
        }
    }
}

/// A group is checked against every other block at each step of a drag, so its size is limited.
pub const MAX_SELECTED: usize = 250;

/// The blocks that are marked to be moved together, or to be swapped.
#[derive(Default)]
pub struct Selection {
    /// Only blocks in the box, in the level's order.
    pub members: Vec<usize>,
    /// The corners of the rectangle that is being dragged out, in the box's coordinates.
    band: Option<[(f64, f64); 2]>,
    /// The first block of a swap, while the player chooses the second.
    pub swapping: Option<usize>,
}

impl Selection {
    pub fn has(&self, index: usize) -> bool {
        self.members.binary_search(&index).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty() && self.swapping.is_none() && self.band.is_none()
    }

    /// The blocks that go where this one goes, itself included.
    pub fn group_of(&self, index: usize) -> Vec<usize> {
        if self.has(index) { self.members.clone() } else { vec![index] }
    }

    fn toggle(&mut self, index: usize) {
        match self.members.binary_search(&index) {
            Ok(place) => _ = self.members.remove(place),
            Err(place) if self.members.len() < MAX_SELECTED => self.members.insert(place, index),
            Err(_) => {}
        }
    }

    /// Deselects the blocks that have left the box.
    pub fn board_changed(&mut self, board: &Board) {
        self.members.retain(|&index| !board.spots()[index].shelved);
        (self.swapping, self.band) = (None, None);
    }

    fn begin_band(&mut self, at: (f64, f64)) {
        *self = Self { band: Some([at; 2]), ..Self::default() };
    }

    /// Selects every block that the band touches.
    fn stretch_band(&mut self, to: (f64, f64), board: &Board) {
        self.band.iter_mut().for_each(|corners| corners[1] = to);
        if let Some(band) = self.band() {
            let touched = board.boxed().filter(|(_, block)| block.intersects(&band));
            self.members = touched.map(|(index, _)| index).take(MAX_SELECTED).collect();
        }
    }

    pub fn band(&self) -> Option<Block> {
        let [(x, y), (to_x, to_y)] = self.band?;
        let band = Block::new(0.0, 0.0, (to_x - x).abs(), (to_y - y).abs(), Rgb::new(0, 0, 0));
        Some(band.with_corner(x.min(to_x), y.min(to_y)))
    }
}

#[cfg(test)]
mod tests {

    use blocks::testing::block;
    use flipstack_host::history::Rules;

    use super::*;

    #[test]
    fn a_band_takes_what_it_touches_and_the_shelf_takes_blocks_out() {
        let mut board =
            Board::new([0.0, 0.3, 0.6].map(|x| block(x, 0.0, 0.3, 0.3)).into_iter().collect());
        let mut selection = Selection::default();
        selection.begin_band((0.95, 0.9));
        selection.stretch_band((0.5, 0.2), &board);
        assert_eq!((selection.group_of(0), selection.group_of(1)), (vec![0], vec![1, 2]));
        selection.toggle(0);
        board.play(&Move::Shelve(vec![1])).unwrap();
        selection.board_changed(&board);
        assert_eq!((&selection.members[..], selection.band()), (&[0, 2][..], None));
    }
}

//! Turns the pointer and the keys into moves: carrying a block, selecting several, using the tools,
//! and then making the move and animating it.

use std::mem;
use std::time::Duration;

use block_ui::art::place;
use block_ui::handling::{Device, Handling, MAX_SELECTED, Outcome, Surface};
use blocks::Block;
use flipstack_host::draw::{Point, Rect};
use flipstack_host::history::History;
use flipstack_host::input::{Button, Input, Key};
use flipstack_host::module::{Context, Setting};
use flipstack_host::text;
use flipstack_host::ui::Sound;

use super::motion::{Animation, Flight, Travel};
use super::state::{BOX, Improvement, Overlay, Play, Rejection, Selection, Step};
use super::{prompt, speech};
use crate::board::{Board, Move, Refusal};
use crate::tools::{Tool, ToolError};

pub const KEEP_GRIP: Setting = Setting {
    key: "keeps_grip",
    label: || text!("grip-setting"),
    help: || text!("grip-setting-help"),
};

/// A selection can also be dragged from this far outside the box, which may have no empty place.
const SELECTION_MARGIN: f32 = 14.0;

impl Play {
    /// Returns whether the input is used up, so that the buttons must not see it.
    pub fn take_input(&mut self, input: &Input, context: &mut Context) -> bool {
        let is_holding = self.is_holding();
        if let Input::PointerDown(at, Button::Left) = *input {
            let zoom_bar = self.zoom_bar().filter(|_| !is_holding);
            self.is_pressing_control =
                zoom_bar.into_iter().chain([self.hand_buttons.rect()]).any(|it| it.contains(at));
        }
        match *input {
            Input::PointerDown(_, Button::Left) if self.is_pressing_control => return false,
            Input::PointerUp(_, Button::Left) if mem::take(&mut self.is_pressing_control) => {
                return false;
            }
            // The block waits beside these buttons, so that it does not hide them.
            Input::PointerMoved(at) if is_holding && self.hand_buttons.rect().contains(at) => {
                return false;
            }
            Input::Wheel(..) | Input::WheelContinued(..) | Input::PointerDown(..) if is_holding => {
                self.is_right_clicking = false;
            }
            Input::PointerDown(at, Button::Left)
                if self.selection.wants_menu && self.block_at(at).is_some() =>
            {
                self.open_menu(at);
                return true;
            }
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
                    self.open_menu(at);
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
    pub fn handle(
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
            Outcome::Chose(index) => {
                self.choose(index, context);
                context.announce(|| speech::chosen(self, index));
            }
            Outcome::Lifted(index) => {
                let (board, group) = (self.board(), self.selection.group_of(index));
                self.stats_while_holding = Some(board.stats().without(board.spots(), &group));
                if !self.selection.has(index) {
                    self.selection = Selection::default();
                }
                self.animation = Animation::default();
                (self.rejection, self.next_focus) = (None, Some(BOX));
                context.play(Sound::Lift);
                context.announce(|| speech::current(self));
                if !mem::replace(&mut self.has_lifted, true) {
                    let page = context.page();
                    context.announce(|| speech::carrying_keys(self, page));
                }
            }
            Outcome::Turned => {
                self.animation.turn(context);
                self.finish_step(Step::Turn);
                context.play(Sound::Turn);
                context.announce(|| text!("say-turned"));
                context.announce(|| speech::current(self));
            }
            Outcome::LinedUp => {
                context.play(Sound::Tick);
                if self.handling.device == Device::Keys {
                    context.announce(|| speech::current(self));
                }
            }
            Outcome::NoLanding => self.reject(Rejection::DoesNotFit, context),
            Outcome::IsFixed => self.reject(Rejection::Tool(ToolError::Fixed), context),
            Outcome::IsUnturnable => self.reject(Rejection::Tool(ToolError::Unturnable), context),
            Outcome::Put(index, place) | Outcome::Drop(index, place) => {
                self.put(index, place, context)
            }
            Outcome::Shelve(index) => {
                _ = self.play(Move::Shelve(self.selection.group_of(index)), context)
            }
            Outcome::Return => self.put_back(context),
        }
    }

    /// Puts a block down. If it is selected, the rest of the selection goes with it.
    fn put(&mut self, index: usize, place: Block, context: &mut Context) {
        let step = match (self.handling.hand(), self.selection.group_of(index)) {
            (_, group) if group.len() == 1 => self.board().putting(index, &place),
            (Some(hand), _) => self.board().arranging(hand.indexed_group_at(place), None),
            (None, group) => return self.use_tool(Tool::Settle(Some(group)), context),
        };
        if self.play(step, context) {
            self.finish_step(Step::Put);
        }
    }

    pub fn improve(&mut self, improvement: Improvement, context: &mut Context) {
        let only_member = if let [only] = self.selection.members[..] { Some(only) } else { None };
        let last_moved = self.handling.chosen.filter(|_| improvement == Improvement::Turn);
        match (
            improvement,
            self.pointed_at().or(only_member).or(last_moved),
            &self.selection.members[..],
        ) {
            (Improvement::Settle, ..) => self.use_tool(Tool::Settle(None), context),
            (Improvement::Swap, _, &[one, other]) if self.selection.swapping.is_none() => {
                self.use_tool(Tool::Swap(one, other), context)
            }
            (Improvement::SelectAll, ..) => {
                let all = self.board().movable_in_box().map(|(index, _)| index);
                self.selection.members = all.take(MAX_SELECTED).collect();
            }
            (Improvement::Deselect, ..) => self.selection = Selection::default(),
            (_, None, _) => self.reject(Rejection::NoBlock, context),
            (_, Some(index), _) if self.block(index).is_fixed() => {
                self.reject(Rejection::Tool(ToolError::Fixed), context)
            }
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
            Ok(step) => {
                if self.play(step, context) && matches!(tool, Tool::Turn(_)) {
                    self.finish_step(Step::Turn);
                }
            }
            Err(error) => self.reject(Rejection::Tool(error), context),
        }
    }

    /// Makes a block the keyboard's choice, and brings it into view.
    pub fn choose(&mut self, index: usize, context: &Context) {
        self.handling.chosen = Some(index);
        match self.is_shelved(index) {
            true => self.shelf.reveal(index),
            false => self.camera.reveal(&self.block(index), context),
        }
    }

    fn choose_shelved_block_near(&mut self, at: Point) {
        let shelved = (0..self.count()).filter(|&index| self.is_shelved(index));
        let distances = shelved.map(|index| (index, self.rect_of(index).center().distance(at)));
        if let Some((nearest, _)) = distances.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.handling.chosen = Some(nearest);
            self.shelf.reveal(nearest);
        }
    }

    /// A key zooms about the pointer, or else about the block that the keys have held or chosen.
    pub fn zoom(&mut self, factor: f32, context: &Context) {
        let held = self.handling.hand().map(|hand| place(self.world(), &hand.block));
        let chosen = || self.handling.pointed_at(self).map(|index| self.rect_of(index));
        let pivot = self.handling.pointer().or_else(|| held.or_else(chosen).map(Rect::center));
        // The stack grows from the floor, so that is where there is something to see.
        let frame = self.frame();
        let middle = frame.at(0.5, if self.camera.is_zoomed() { 0.5 } else { 1.0 });
        let pivot = pivot.filter(|&at| frame.contains(at) && !self.has_clicked).unwrap_or(middle);
        self.camera.zoom(factor, pivot, frame, context);
    }

    pub fn advance_camera(&mut self, elapsed: Duration) {
        let carried =
            self.handling.pointer().filter(|&at| self.is_holding() && !self.shelf().contains(at));
        // The box may move under a pointer that does not.
        if self.camera.advance(elapsed, carried, self.frame()) {
            self.with_handling(|handling, play| handling.update_hand(play));
        }
    }

    /// Makes a move, and returns whether the rules allowed it. A move that changes nothing only
    /// empties the hand.
    pub fn play(&mut self, step: Move, context: &mut Context) -> bool {
        let travel = if matches!(step, Move::Show(_)) { Travel::InTurn } else { Travel::Together };
        let (is_put, revision) = (matches!(step, Move::Put { .. }), self.session.revision());
        let play = |history: &mut History<Board>| {
            matches!(history.play(step), Ok(()) | Err(Refusal::NoChange))
        };
        if !self.change(play, travel, context) {
            self.reject(Rejection::DoesNotFit, context);
            return false;
        }
        let has_changed = self.session.revision() != revision;
        self.has_new_fit |= is_put && has_changed && self.session.is_perfect_fit();
        if let Travel::Together = travel {
            context.play(Sound::Place);
        }
        true
    }

    /// Changes the history. If `change` returns true, this empties the hand and animates the blocks
    /// that moved.
    pub fn change(
        &mut self,
        change: impl FnOnce(&mut History<Board>) -> bool,
        travel: Travel,
        context: &mut Context,
    ) -> bool {
        let (revision, old_spots) = (self.session.revision(), self.board().spots().to_vec());
        let mut old_rects: Vec<Rect> = (0..self.count()).map(|index| self.rect_of(index)).collect();
        if let Some(hand) = self.handling.hand() {
            for (index, block) in hand.indexed_group_at(hand.block) {
                old_rects[index] = place(self.world(), &block);
            }
        }
        if !self.session.change(change, context) {
            return false;
        }
        if self.session.revision() != revision {
            self.hints.board_changed(&self.session);
        }
        let held = self.handling.hand().map(|hand| hand.index);
        let taken = held.filter(|&index| old_spots[index].shelved && !self.is_shelved(index));
        let emptied_slot = taken.and_then(|index| self.shelf.rect_of(index));
        let was_held = self.stats_while_holding.take().map(|stats| stats.held).unwrap_or_default();
        self.rejection = None;
        self.handling.let_go();
        self.selection.board_changed(self.session.board());
        self.arrange_shelf();
        if let Some(slot) = emptied_slot.filter(|_| self.handling.device == Device::Keys) {
            self.choose_shelved_block_near(slot.center());
        }
        context.announce(|| speech::moved(self, &old_spots, held));
        if let Some(next) = self.handling.chosen.filter(|&next| taken.is_some_and(|it| it != next))
        {
            context.announce(|| text!("say-next", block = speech::block(self, next)));
        }

        let spots = self.session.board().spots();
        let has_moved = |&(index, from): &(usize, Rect)| {
            let may_have = old_spots[index] != spots[index] || was_held.get(index) == Some(&true);
            may_have && from != self.rect_of(index)
        };
        let moved = old_rects.into_iter().enumerate().filter(has_moved).collect();
        self.animation.flight = Flight::new(moved, travel, spots, context);
        true
    }

    /// Puts the blocks in hand back where they were.
    pub fn return_blocks(&mut self, context: &mut Context) {
        self.change(|_| true, Travel::Together, context);
    }

    /// As [`Self::return_blocks`], where that is all that the player asked for.
    pub fn put_back(&mut self, context: &mut Context) {
        context.announce(|| text!("say-put-back"));
        self.return_blocks(context);
    }

    fn reject(&mut self, rejection: Rejection, context: &mut Context) {
        self.rejection = Some(rejection);
        context.play(Sound::Refuse);
        // The same refusal may come twice, and a prompt is announced only when it changes.
        let page = context.page();
        context.announce(|| prompt::rejection(self, page.device()).unwrap_or_default());
    }

    pub fn arrange_shelf(&mut self) {
        self.shelf.arrange(self.session.board(), self.session.unit, self.frame().width.into());
    }

    fn open_menu(&mut self, at: Point) {
        self.point_at(at);
        self.selection.wants_menu = false;
        self.overlay = Some(Overlay::Menu(at, self.pointed_at()));
    }
}

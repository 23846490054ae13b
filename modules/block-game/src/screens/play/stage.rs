//! The blocks as the player handles them: in hand, selected, in flight, and in or out of view. It
//! changes no board, and only says which move the player is after.

use std::mem;
use std::time::Duration;

use block_ui::art::place;
use block_ui::handling::{Device, Handling, Outcome, Surface};
use flipstack_host::draw::{Point, Rect};
use flipstack_host::input::{Button, Input};
use flipstack_host::module::Context;
use flipstack_host::ui::Sound;

use super::commands::Look;
use super::motion::{Flight, Motion, Travel};
use super::places::Places;
use super::scenery::{Game, Scenery};
use super::selection::Selection;
use crate::board::{Board, Spot, Standing};

#[derive(Default)]
pub struct Stage {
    pub handling: Handling,
    pub scenery: Scenery,
    pub motion: Motion,
    /// Of the other blocks, while some are in hand.
    rest: Option<Standing>,
    /// The right button went down with nothing in hand.
    is_asking_for_menu: bool,
}

/// What an input comes to, before the handling sees it.
pub enum Browsing {
    /// It scrolled the shelf or zoomed the view.
    Used,
    Passed,
    /// A right click, on the block that is now pointed at if there is one.
    Menu(Point),
    /// A press on the second block of a swap, which is now pointed at.
    Swap,
}

/// How things stood before a change to the board.
pub struct Departure {
    spots: Vec<Spot>,
    places: Vec<Rect>,
    held: Option<usize>,
}

impl Stage {
    pub fn is_holding(&self) -> bool {
        self.rest.is_some()
    }

    /// Of the blocks that are not in hand.
    pub fn standing<'a>(&'a self, board: &'a Board) -> &'a Standing {
        self.rest.as_ref().unwrap_or_else(|| board.standing())
    }

    /// Scrolls the shelf, moves the view and drags out a selection.
    pub fn browse(&mut self, input: &Input, game: Game, context: &Context) -> Browsing {
        let (places, is_free) = (self.scenery.places(game, context), !self.is_holding());
        let (frame, world) = (places.frame, places.world);
        let mut point_at = |at| _ = self.handling.input(&Input::PointerMoved(at), &places);
        let mut begins_band = false;
        match *input {
            Input::Wheel(..) | Input::WheelContinued(..) | Input::PointerDown(..) if !is_free => {
                self.is_asking_for_menu = false;
                return Browsing::Passed;
            }
            Input::PointerDown(at, Button::Left) => match places.block_at(at) {
                Some(_) if places.selection.swapping.is_some() => {
                    point_at(at);
                    return Browsing::Swap;
                }
                block => begins_band = block.is_none() && Selection::can_begin_band(at, frame),
            },
            Input::PointerDown(_, button) => self.is_asking_for_menu = button == Button::Right,
            Input::PointerUp(at, Button::Right) if is_free => {
                let is_click = !self.scenery.camera.is_panning();
                let is_on_stage = frame.contains(at) || places.block_at(at).is_some();
                if mem::take(&mut self.is_asking_for_menu) && is_click && is_on_stage {
                    point_at(at);
                    self.scenery.camera.input(input, frame, context);
                    return Browsing::Menu(at);
                }
            }
            _ => {}
        }
        let Scenery { shelf, camera, selection } = &mut self.scenery;
        match *input {
            Input::PointerDown(at, _) if begins_band => selection.begin_band(world.locate(at)),
            Input::PointerMoved(at) => {
                selection.stretch_band(world.locate(at), game.session.board())
            }
            Input::PointerUp(..) | Input::FocusLost => selection.end_band(),
            _ => {}
        }
        let is_beside_shelf = |at: Point| !shelf.tray().contains(at);
        let is_for_shelf = !matches!(*input, Input::Wheel(at, _) | Input::WheelContinued(at, _) if is_beside_shelf(at));
        match camera.input(input, frame, context) || is_for_shelf && shelf.scroll(input) {
            true => Browsing::Used,
            false => Browsing::Passed,
        }
    }

    /// Lets the handling see something, and does its own part of what comes of that.
    pub fn handle(
        &mut self,
        see: impl FnOnce(&mut Handling, &Places) -> Option<Outcome>,
        game: Game,
        context: &mut Context,
    ) -> Option<Outcome> {
        let outcome = see(&mut self.handling, &self.scenery.places(game, context));
        let board = game.session.board();
        match outcome {
            Some(Outcome::Chose(index)) => self.scenery.reveal(index, board, context),
            Some(Outcome::Lifted(index)) => {
                let selection = &mut self.scenery.selection;
                self.rest =
                    Some(board.standing().without(board.spots(), &selection.group_of(index)));
                if !selection.has(index) {
                    *selection = Selection::default();
                }
                self.motion = Motion::default();
                context.play(Sound::Lift);
            }
            Some(Outcome::Turned) => {
                self.motion.turn(context);
                context.play(Sound::Turn);
            }
            Some(Outcome::LinedUp) => context.play(Sound::Tick),
            _ => {}
        }
        if let (Some(hand), Device::Keys) = (self.handling.hand(), self.handling.device()) {
            self.scenery.camera.reveal((hand.block().x(), hand.block().y()), context);
        }
        outcome
    }

    pub fn look(&mut self, look: Look, game: Game, context: &Context) {
        match look {
            Look::Closer => self.zoom(2.0, game, context),
            Look::Further => self.zoom(0.5, game, context),
            Look::Whole => self.scenery.camera.show_all(context),
            Look::Towards(way) => self.scenery.camera.step(way, context),
        }
    }

    /// About whatever the player is attending to.
    fn zoom(&mut self, factor: f32, game: Game, context: &Context) {
        let places = self.scenery.places(game, context);
        let (frame, hand) = (places.frame, self.handling.hand());
        let held = hand.map(|hand| place(places.world, &hand.block()));
        let chosen = || self.handling.pointed_at(&places).map(|index| places.place_of(index));
        let pivot = self.handling.pointer().or_else(|| held.or_else(chosen).map(Rect::center));
        // The stack grows from the floor, so that is where there is something to see.
        let pivot = pivot.filter(|&at| frame.contains(at)).unwrap_or(frame.at(0.5, 1.0));
        self.scenery.camera.zoom(factor, pivot, frame, context);
    }

    pub fn advance(&mut self, elapsed: Duration, game: Game, context: &Context) {
        self.scenery.arrange_shelf(false, game.session, context);
        self.motion.advance(elapsed);
        let places = self.scenery.places(game, context);
        let is_carried = self.is_holding() && !self.is_at_shelf(&places);
        let (carried, frame) = (self.handling.pointer().filter(|_| is_carried), places.frame);
        // The box may move under a pointer that does not.
        if self.scenery.camera.advance(elapsed, carried, frame) {
            self.handling.hold(&self.scenery.places(game, context));
        }
    }

    pub fn is_animating(&self) -> bool {
        self.motion.is_running() || self.scenery.camera.is_moving()
    }

    pub fn depart(&self, game: Game, context: &Context) -> Departure {
        let (scenery, hand) = (self.scenery.places(game, context), self.handling.hand());
        let mut places: Vec<Rect> = (0..scenery.count()).map(|n| scenery.place_of(n)).collect();
        for (index, block) in hand.into_iter().flat_map(|hand| hand.load()) {
            places[index] = place(scenery.world, &block);
        }
        Departure {
            spots: scenery.board.spots().to_vec(),
            places,
            held: hand.map(|hand| hand.index),
        }
    }

    /// Empties the hand, and sends off the blocks that are no longer where they were seen.
    pub fn arrive(&mut self, before: Departure, travel: Travel, game: Game, context: &Context) {
        let (board, Departure { spots, places, held }) = (game.session.board(), before);
        let was_held = self.rest.take().map(|rest| rest.held).unwrap_or_default();
        let slot = held.filter(|&index| spots[index].shelved && !board.spots()[index].shelved);
        let slot = slot.and_then(|index| self.scenery.shelf.place_of(index)).map(Rect::center);
        self.handling.let_go();
        self.scenery.selection.board_changed(board);
        self.scenery.arrange_shelf(true, game.session, context);
        self.return_to_shelf(slot, board);

        let (after, now) = (self.scenery.places(game, context), board.spots());
        let has_moved = |&(index, from): &(usize, Rect)| {
            let may_have = spots[index] != now[index] || was_held.get(index) == Some(&true);
            may_have && from != after.place_of(index)
        };
        let legs = places.into_iter().enumerate().filter(has_moved).collect();
        self.motion.flight = Flight::new(legs, travel, now, context);
    }

    /// The keyboard goes on with the block that stood nearest to the one that it took from `slot`.
    fn return_to_shelf(&mut self, slot: Option<Point>, board: &Board) {
        let Some(slot) = slot.filter(|_| self.handling.device() == Device::Keys) else { return };
        let shelf = &mut self.scenery.shelf;
        let waiting = (0..board.spots().len()).filter(|&index| board.spots()[index].shelved);
        let distances =
            waiting.filter_map(|n| Some((n, shelf.place_of(n)?.center().distance(slot))));
        if let Some((next, _)) = distances.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.handling.choose(next);
            shelf.reveal(next);
        }
    }

    fn is_at_shelf(&self, places: &Places) -> bool {
        self.handling.pointer().is_some_and(|at| places.shelf.tray().contains(at))
    }
}

//! The table as a screen keeps it: its dice, the move being entered, and the answer to a gesture.

use flip_core::rules::{Match, Move, Round};
use flipstack_host::draw::Canvas;
use flipstack_host::module::Context;
use flipstack_host::ui::{Layout, Place, Sound, Theme};

use super::cloth::{draw_cloth, draw_players};
use super::colors::ON_CLOTH;
use super::dice::{AnimatedDice, DieId};
use super::input::{Gesture, MoveInput, Outcome};
use super::layout::TableLayout;

pub struct Board {
    pub dice: AnimatedDice,
    pub input: MoveInput,
    /// Why the last thing that the player tried did nothing.
    pub error: Option<String>,
    place: Place,
}

impl Board {
    pub fn new(round: &Round) -> Self {
        let (input, error, place) = Default::default();
        Self { dice: AnimatedDice::new(round), input, error, place }
    }

    pub fn layout(&self) -> TableLayout {
        TableLayout::new(self.place.rect())
    }

    /// Its place in a screen, with whatever lies `on_top` of it. The scene draws the board itself.
    pub fn view<'a, A: 'static>(
        &'a self,
        on_top: impl FnOnce(TableLayout) -> Layout<'a, A> + 'a,
    ) -> Layout<'a, A> {
        Layout::sized(|rect| on_top(TableLayout::new(rect)).themed(ON_CLOTH)).track(&self.place)
    }

    /// Moves the dice to show `round`. Among equal dice, those in `moved` are the ones to go.
    pub fn show(&mut self, round: &Round, moved: &[DieId], context: &Context) {
        self.dice.show(round, moved, context);
        (self.input, self.error) = Default::default();
    }

    /// Returns the move, if the gesture completes one.
    pub fn handle(
        &mut self,
        gesture: Gesture,
        round: &Round,
        context: &mut Context,
    ) -> Option<Move> {
        match self.input.handle(gesture, round, &self.dice) {
            Outcome::Nothing => {}
            Outcome::Picked => context.play(Sound::Tick),
            Outcome::Refused(refusal, die) => self.refuse(refusal, die.as_slice(), context),
            Outcome::Move(choice) => return Some(choice),
        }
        None
    }

    /// Shakes `dice`, and keeps the reason for the prompt.
    pub fn refuse(&mut self, reason: impl ToString, dice: &[DieId], context: &mut Context) {
        dice.iter().for_each(|&id| self.dice.shake(id, context));
        self.error = Some(reason.to_string());
        context.play(Sound::Refuse);
    }

    /// Draws the cloth and the players, without the dice.
    pub fn draw_table(
        &self,
        canvas: &mut Canvas,
        game: &Match,
        status: &str,
        scores: bool,
        theme: &Theme,
    ) {
        draw_cloth(canvas, &self.layout(), theme);
        draw_players(canvas, &self.layout(), game, status, scores);
    }
}

//! The board that a screen keeps, which turns clicks on dice and key presses into moves.

use flip_core::rules::{Dice, Face, Match, Move, Refusal, Round};
use flipstack_host::draw::Canvas;
use flipstack_host::messages::Message;
use flipstack_host::module::Context;
use flipstack_host::ui::{Layout, Place, Sound, Theme};

use super::cloth::{ON_CLOTH, draw_cloth, draw_players};
use super::dice::{AnimatedDice, DieId, Pile};
use super::layout::TableLayout;
use crate::screens::speech::{self, spoken};
use crate::wording;

pub struct Board {
    pub dice: AnimatedDice,
    pub input: MoveInput,
    /// Why the last thing that the player tried did nothing.
    pub error: Option<Message>,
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

    /// Its place in a screen, with whatever lies `on_top` of it. The scene draws the board itself,
    /// and a screen reader reads it as the position in `game`.
    pub fn view<'a, A: 'static>(
        &'a self,
        game: &Match,
        context: &Context,
        on_top: impl FnOnce(TableLayout) -> Layout<'a, A> + 'a,
    ) -> Layout<'a, A> {
        let board = Layout::sized(|rect| on_top(TableLayout::new(rect)).themed(ON_CLOTH));
        board.track(&self.place).read_as(spoken(context, || speech::position(game)))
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
            Outcome::Refused(refusal, die) => self.refuse(
                Message::new(move || wording::refusal(refusal)),
                die.as_slice(),
                context,
            ),
            Outcome::Move(choice) => return Some(choice),
        }
        None
    }

    /// Shakes `dice`, and keeps the reason for the prompt.
    pub fn refuse(&mut self, reason: Message, dice: &[DieId], context: &mut Context) {
        dice.iter().for_each(|&id| self.dice.shake(id, context));
        // The prompt would not be said again for the same refusal.
        context.announce(|| reason.to_string());
        self.error = Some(reason);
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

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    /// Flips, plays or picks a die, by where it lies.
    Touch(DieId),
    /// Plays or picks a die by its number. After `Flip`, it flips the player's own die.
    Number(Face),
    Flip,
    ConfirmChange,
    /// Takes no change, even where that loses the round.
    TakeNothing,
    /// Takes this change at once.
    Take(Dice),
    /// The middle as a whole, which only describes itself.
    Middle,
}

/// The result of a gesture.
#[derive(Debug, PartialEq)]
pub enum Outcome {
    Nothing,
    /// A die was picked as change, or put back.
    Picked,
    Move(Move),
    /// With the die that was touched, if there is one.
    Refused(Refusal, Option<DieId>),
}

/// The move that a person has begun to enter.
#[derive(Default)]
pub struct MoveInput {
    picked: Vec<DieId>,
    is_flipping: bool,
}

impl MoveInput {
    /// The dice chosen so far.
    pub fn picked(&self) -> &[DieId] {
        &self.picked
    }

    /// Whether the next number is a die to flip.
    pub fn is_flipping(&self) -> bool {
        self.is_flipping
    }

    pub fn stop_flipping(&mut self) {
        self.is_flipping = false;
    }

    pub fn handle(&mut self, gesture: Gesture, round: &Round, dice: &AnimatedDice) -> Outcome {
        let was_flipping = std::mem::take(&mut self.is_flipping);
        match gesture {
            Gesture::Touch(id) => self.touch(id, round, dice),
            Gesture::Number(face) => self.touch_face(face, was_flipping, round, dice),
            Gesture::Flip => {
                self.is_flipping = !was_flipping && round.state().change_for.is_none();
                Outcome::Nothing
            }
            Gesture::ConfirmChange => {
                let picked = dice.faces(&self.picked);
                Outcome::Move(Move::Take(self.ready_change(round).unwrap_or(picked)))
            }
            Gesture::TakeNothing => Outcome::Move(Move::Take(Dice::NONE)),
            Gesture::Take(change) => Outcome::Move(Move::Take(change)),
            Gesture::Middle => Outcome::Nothing,
        }
    }

    /// The change that Enter takes while none is picked: all that can be taken, if it all fits, and
    /// for a player with no dice the most dice. It goes by the rules, so it tells nothing that the
    /// solver knows.
    pub fn ready_change(&self, round: &Round) -> Option<Dice> {
        let fullest = round.state().fullest_changes();
        let is_clear = fullest.len() == 1 || round.state().position.mover.is_empty();
        fullest.first().copied().filter(|_| is_clear && self.picked.is_empty())
    }

    /// The move that touching this die makes, or for change, the choice that it leaves.
    pub fn move_with(&self, id: DieId, round: &Round, dice: &AnimatedDice) -> Move {
        let (die, change) = (dice.die(id), dice.faces(&self.picked));
        match die.pile {
            Pile::Hand { seat, .. } if seat == round.chooser() => Move::Flip(die.face),
            Pile::Hand { flipped, .. } => Move::Play { face: die.face, flipped },
            Pile::Middle if self.picked.contains(&id) => Move::Take(change - Dice::one(die.face)),
            Pile::Middle => Move::Take(change + Dice::one(die.face)),
        }
    }

    /// [`Self::move_with`], if the rules allow it.
    pub fn legal_move_with(
        &self,
        id: DieId,
        round: &Round,
        dice: &AnimatedDice,
    ) -> Result<Move, Refusal> {
        let is_unflippable = matches!(dice.die(id).pile, Pile::Hand { flipped: true, .. });
        match self.move_with(id, round, dice) {
            // Another die of its face may be flippable, but this one is not.
            Move::Flip(face) if is_unflippable && round.state().change_for.is_none() => {
                Err(Refusal::Unflippable(face))
            }
            choice => round.state().apply(choice).map(|_| choice),
        }
    }

    fn touch(&mut self, id: DieId, round: &Round, dice: &AnimatedDice) -> Outcome {
        match self.legal_move_with(id, round, dice) {
            Err(refusal) => Outcome::Refused(refusal, Some(id)),
            Ok(Move::Take(_)) => {
                match self.picked.iter().position(|&picked| picked == id) {
                    Some(index) => _ = self.picked.remove(index),
                    None => self.picked.push(id),
                }
                Outcome::Picked
            }
            Ok(choice) => {
                self.picked = vec![id];
                Outcome::Move(choice)
            }
        }
    }

    fn touch_face(
        &mut self,
        face: Face,
        flip: bool,
        round: &Round,
        dice: &AnimatedDice,
    ) -> Outcome {
        let (state, change) = (round.state(), dice.faces(&self.picked));
        let choice = match state.change_for {
            // The refusal should name the missing die, and not the dice picked before it.
            Some(_) if !state.position.middle.has(face) => Move::Take(Dice::one(face)),
            Some(_) => Move::Take(change + Dice::one(face)),
            None if flip => Move::Flip(face),
            None => state.resolve(Move::Play { face, flipped: false }),
        };
        match state.apply(choice) {
            Ok(_) => {
                let mut moved = dice.moved_by(round.chooser(), choice).into_iter();
                let is_new = |id: &DieId| dice.die(*id).face == face && !self.picked.contains(id);
                moved.find(is_new).map_or(Outcome::Nothing, |id| self.touch(id, round, dice))
            }
            // One press more than there is room for puts them all back.
            Err(_) if state.change_for.is_some() && change.has(face) => {
                self.picked.retain(|&id| dice.die(id).face != face);
                Outcome::Picked
            }
            Err(refusal) => Outcome::Refused(refusal, None),
        }
    }
}

#[cfg(test)]
mod tests {
    use flip_core::rules::Seat;
    use flip_core::rules::testing::position;

    use super::*;

    fn typed(moves: &[&str], keys: &str) -> Outcome {
        typed_in("12 56 1123", moves, keys)
    }

    /// The outcome of the last of `keys`, after `moves`. A full stop confirms change.
    fn typed_in(start: &str, moves: &[&str], keys: &str) -> Outcome {
        let mut round = Round::starting_at(position(start), Seat::One);
        moves.iter().for_each(|choice| _ = round.play(choice.parse().unwrap()).unwrap());
        let (mut handling, dice) = (MoveInput::default(), AnimatedDice::new(&round));
        let gestures = keys.chars().map(|key| match key {
            'f' => Gesture::Flip,
            '.' => Gesture::ConfirmChange,
            digit => Gesture::Number(Face::from_digit(digit).unwrap()),
        });
        gestures.fold(Outcome::Nothing, |_, gesture| handling.handle(gesture, &round, &dice))
    }

    fn chosen(text: &str) -> Outcome {
        Outcome::Move(text.parse().unwrap())
    }

    #[test]
    fn a_number_plays_unless_one_f_came_just_before() {
        assert_eq!([typed(&[], "f2"), typed(&[], "ff5")], [chosen("flip 2"), chosen("play 5")]);
        assert!(matches!(typed(&[], "f32"), Outcome::Refused(Refusal::NoDieToPlay(_), None)));
    }

    #[test]
    fn change_is_ready_only_if_it_is_all_that_there_is_and_picking_replaces_it() {
        let start = |middle| format!("12 56 {middle}");
        let typed = |middle, keys| typed_in(&start(middle), &["play 5"], keys);
        assert_eq!([typed("126", "."), typed("126", "2.")], [chosen("take 1 2"), chosen("take 2")]);
        assert_eq!(typed("34", "."), chosen("take"));
    }

    #[test]
    fn numbers_pick_change_and_one_too_many_puts_them_back() {
        assert_eq!(typed(&["play 6"], "113."), chosen("take 1 1 3"));
        assert_eq!(typed(&["play 6"], "1311."), chosen("take 3"));
    }
}

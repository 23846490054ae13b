//! Clicks and keys in, moves out.

use flip_core::rules::{Dice, Face, Move, Refusal, Round};

use super::felt::{DieId, Place, Tableau};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gesture {
    /// Flips, plays or picks a die, by where it lies.
    Touch(DieId),
    /// Touches a die by its number: one to play or to pick as change, or after `Flip` an own one.
    Number(Face),
    Flip,
    ConfirmChange,
    /// Takes no change, even where that loses the round.
    TakeNothing,
}

/// What a gesture came to.
#[derive(Debug, PartialEq)]
pub enum Outcome {
    Nothing,
    /// A die was picked as change, or put back.
    Picked,
    Move(Move),
    /// With the die that was touched, if there is one.
    Refused(Refusal, Option<DieId>),
}

/// The move that a person is making.
#[derive(Default)]
pub struct Handling {
    picked: Vec<DieId>,
    is_flipping: bool,
}

impl Handling {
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

    pub fn handle(&mut self, gesture: Gesture, round: &Round, tableau: &Tableau) -> Outcome {
        let was_flipping = std::mem::take(&mut self.is_flipping);
        match gesture {
            Gesture::Touch(id) => self.touch(id, round, tableau),
            Gesture::Number(face) => self.touch_face(face, was_flipping, round, tableau),
            Gesture::Flip => {
                self.is_flipping = !was_flipping && round.state().change_for.is_none();
                Outcome::Nothing
            }
            Gesture::ConfirmChange => {
                let picked = tableau.faces(&self.picked);
                Outcome::Move(Move::Take(self.rescue(round).unwrap_or(picked)))
            }
            Gesture::TakeNothing => Outcome::Move(Move::Take(Dice::NONE)),
        }
    }

    /// What confirming takes for a player who has no dice and has picked none: the most dice.
    pub fn rescue(&self, round: &Round) -> Option<Dice> {
        round.state().changes_to_stay_in().first().copied().filter(|_| self.picked.is_empty())
    }

    /// The move that touching this die makes, or for change, the choice that it leaves.
    pub fn move_with(&self, id: DieId, round: &Round, tableau: &Tableau) -> Move {
        let (die, change) = (tableau.die(id), tableau.faces(&self.picked));
        match die.place {
            Place::Hand { seat, .. } if seat == round.chooser() => Move::Flip(die.face),
            Place::Hand { flipped, .. } => Move::Play { face: die.face, flipped },
            Place::Middle if self.picked.contains(&id) => Move::Take(change - Dice::one(die.face)),
            Place::Middle => Move::Take(change + Dice::one(die.face)),
        }
    }

    /// [`Self::move_with`], if the rules allow it.
    pub fn legal_move_with(
        &self,
        id: DieId,
        round: &Round,
        tableau: &Tableau,
    ) -> Result<Move, Refusal> {
        let is_locked = matches!(tableau.die(id).place, Place::Hand { flipped: true, .. });
        match self.move_with(id, round, tableau) {
            // Another die of its face may be flippable, but this one is not.
            Move::Flip(face) if is_locked && round.state().change_for.is_none() => {
                Err(Refusal::Unflippable(face))
            }
            choice => round.state().apply(choice).map(|_| choice),
        }
    }

    fn touch(&mut self, id: DieId, round: &Round, tableau: &Tableau) -> Outcome {
        match self.legal_move_with(id, round, tableau) {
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

    fn touch_face(&mut self, face: Face, flip: bool, round: &Round, tableau: &Tableau) -> Outcome {
        let (state, change) = (round.state(), tableau.faces(&self.picked));
        let choice = match state.change_for {
            // The refusal should name the missing die, and not the dice picked before it.
            Some(_) if !state.position.middle.has(face) => Move::Take(Dice::one(face)),
            Some(_) => Move::Take(change + Dice::one(face)),
            None if flip => Move::Flip(face),
            None => state.resolve(Move::Play { face, flipped: false }),
        };
        match state.apply(choice) {
            Ok(_) => {
                let mut dice = tableau.handled_by(round.chooser(), choice).into_iter();
                let is_new =
                    |id: &DieId| tableau.die(*id).face == face && !self.picked.contains(id);
                dice.find(is_new).map_or(Outcome::Nothing, |id| self.touch(id, round, tableau))
            }
            // One press more than there is room for puts them all back.
            Err(_) if state.change_for.is_some() && change.has(face) => {
                self.picked.retain(|&id| tableau.die(id).face != face);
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

    /// What the last of `keys` comes to, after `moves`. A full stop confirms change.
    fn typed(moves: &[&str], keys: &str) -> Outcome {
        let mut round = Round::starting_at(position("12 56 1123"), Seat::One);
        moves.iter().for_each(|choice| _ = round.play(choice.parse().unwrap()).unwrap());
        let (mut handling, tableau) = (Handling::default(), Tableau::new(&round));
        let gestures = keys.chars().map(|key| match key {
            'f' => Gesture::Flip,
            '.' => Gesture::ConfirmChange,
            digit => Gesture::Number(Face::from_digit(digit).unwrap()),
        });
        gestures.fold(Outcome::Nothing, |_, gesture| handling.handle(gesture, &round, &tableau))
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
    fn numbers_pick_change_and_one_too_many_puts_them_back() {
        assert_eq!(typed(&["play 6"], "113."), chosen("take 1 1 3"));
        assert_eq!(typed(&["play 6"], "1311."), chosen("take 3"));
    }
}

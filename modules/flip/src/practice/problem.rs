//! A position to set as an exercise, in a form that can be stored and played on from.

use flip_core::rules::{ComputerLevel, Dice, Hand, Move, Player, Position, Seat, Setup, State};
use flipstack_host::seed::Seed;
use flipstack_host::store::Store;
use serde::{Deserialize, Serialize};

use crate::storage::preferences::Preferences;
use crate::storage::session::{Kind, Session};

/// A position cannot say that change is due, so such a choice starts from the play before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    position: Position,
    /// The opponent's play, when it is they who move in `position`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lead_in: Option<Move>,
}

impl From<State> for Problem {
    fn from(State { position, change_for }: State) -> Self {
        let Some(face) = change_for else { return Self { position, lead_in: None } };
        let (Position { mover, other, middle }, die) = (position, Dice::one(face));
        let robbed = Hand { flippable: mover.flippable + die, ..mover };
        Self {
            position: Position { mover: other, other: robbed, middle: middle - die },
            lead_in: Some(Move::Play { face, flipped: false }),
        }
    }
}

impl Problem {
    /// None for one that could not have come from a round.
    pub fn state(self) -> Option<State> {
        let start = State::from(self.position);
        let Some(play) = self.lead_in else { return Some(start) };
        start.apply(play).ok().filter(|state| state.change_for.is_some())
    }

    /// How many moves of its round come before the player's.
    pub fn moves_before(self) -> usize {
        usize::from(self.lead_in.is_some())
    }

    /// One round against the perfect opponent, with the player to choose.
    pub fn session(self, kind: Kind, seed: Seed, store: &Store) -> Session {
        let setup = Setup {
            players: [
                Preferences::load(store).person(Seat::One),
                Player::computer(ComputerLevel::PERFECT),
            ],
            target: 1,
            position: Some(self.position),
            swapped: self.lead_in.is_some(),
            ..Setup::new(seed, None)
        };
        let mut session = Session::new(setup, kind);
        self.lead_in.into_iter().for_each(|play| _ = session.play(play));
        session
    }
}

#[cfg(test)]
mod tests {
    use flip_core::rules::testing::positions;
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded_cases(200))]

        #[test]
        fn any_choice_can_be_stored_and_set_again(start in positions(12)) {
            let choices = State::from(start).successors().into_iter().map(|(_, next)| next);
            for state in choices.filter(|state| !state.is_over()) {
                let stored = serde_json::to_string(&Problem::from(state)).unwrap();
                prop_assert_eq!(serde_json::from_str::<Problem>(&stored).unwrap().state(), Some(state));
            }
        }
    }
}

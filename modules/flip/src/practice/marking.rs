//! The values of the player's choices in one round, worked out ahead so that a move is marked as it
//! is made.

use flip_core::rules::{Match, Move, Seat, State};
use flip_core::solver::Value;

/// Each legal move with its value, best first.
pub type MoveValues = Vec<(Move, Value)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub made: Move,
    pub value: Value,
    pub best: Value,
}

impl Mark {
    pub fn cost(self) -> u32 {
        self.best.abs_diff(self.value)
    }
}

#[derive(Default)]
pub struct Marking {
    known: Vec<(State, MoveValues)>,
}

impl Marking {
    /// The player's choices, made or due, whose values are not yet known.
    pub fn unknown(&self, game: &Match) -> Vec<State> {
        let made = game.round().steps().iter().filter(|step| step.seat == Seat::One);
        let due = game.person_to_choose().then(|| game.round().state());
        made.map(|step| step.before).chain(due).filter(|&s| self.values(s).is_none()).collect()
    }

    pub fn learn(&mut self, found: Vec<(State, MoveValues)>) {
        self.known.extend(found);
    }

    pub fn values(&self, state: State) -> Option<&MoveValues> {
        self.known.iter().find(|(known, _)| *known == state).map(|(_, values)| values)
    }

    /// One for each of the player's moves, once all are known.
    pub fn marks(&self, game: &Match) -> Option<Vec<Mark>> {
        let made = game.round().steps().iter().filter(|step| step.seat == Seat::One);
        let marks = made.map(|step| {
            let values = self.values(step.before)?;
            let &(made, value) = values.iter().find(|(choice, _)| *choice == step.choice)?;
            Some(Mark { made, value, best: values[0].1 })
        });
        marks.collect()
    }
}

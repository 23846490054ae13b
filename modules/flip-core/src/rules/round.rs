//! A round: its roll, and the moves made since.

use rand::RngCore;

use super::{Hand, Move, Position, Refusal, Roll, Seat, State};

/// A move that was made, by whom, and in what state.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub seat: Seat,
    pub before: State,
    pub choice: Move,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Seat,
    pub points: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    steps: Vec<Step>,
    chooser: Seat,
    state: State,
    ties: u32,
}

impl Round {
    pub fn roll(dice: u32, rng: &mut impl RngCore) -> Self {
        let (roll, ties) = Roll::draw(dice, rng);
        Self { ties, ..Self::opening_with(roll) }
    }

    /// The lower total moves first.
    pub fn opening_with(roll: Roll) -> Self {
        let [one, two] = roll.hands();
        if one.pips() < two.pips() {
            Self::starting_at(Position::opening(one, two), Seat::One)
        } else {
            Self::starting_at(Position::opening(two, one), Seat::Two)
        }
    }

    /// The same round, with each seat holding the other's dice and making the other's moves.
    pub(super) fn swapped(mut self) -> Self {
        self.steps.iter_mut().for_each(|step| step.seat = step.seat.other());
        Self { chooser: self.chooser.other(), ..self }
    }

    pub fn starting_at(position: Position, first: Seat) -> Self {
        Self { steps: Vec::new(), chooser: first, state: position.into(), ties: 0 }
    }

    /// How many rolls came out equal before the one that counted.
    pub fn ties(&self) -> u32 {
        self.ties
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// Who moves or takes change next. Once the round is over, its loser.
    pub fn chooser(&self) -> Seat {
        self.chooser
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        let position = self.state.position;
        if seat == self.chooser { position.mover } else { position.other }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.state.points_conceded().map(|points| Outcome { winner: self.chooser.other(), points })
    }

    /// The step that a move would be, if it were allowed.
    pub fn step(&self, choice: Move) -> Step {
        Step { seat: self.chooser, before: self.state, choice: self.state.resolve(choice) }
    }

    pub fn play(&mut self, choice: Move) -> Result<Step, Refusal> {
        let step = self.step(choice);
        self.state = self.state.apply(choice)?;
        if !matches!(choice, Move::Take(_)) {
            self.chooser = self.chooser.other();
        }
        self.steps.push(step);
        Ok(step)
    }

    pub fn undo(&mut self) -> Option<Step> {
        let step = self.steps.pop()?;
        (self.chooser, self.state) = (step.seat, step.before);
        Some(step)
    }

    /// The round as it stood after its first `moves` moves.
    pub fn rewound_to(&self, moves: usize) -> Self {
        let mut round = self.clone();
        while round.steps.len() > moves {
            round.undo();
        }
        round
    }
}

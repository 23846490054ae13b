//! Where a round was won and lost.

mod analysis;
mod variation;

pub use analysis::Analysis;
pub use variation::{Evaluation, Variation};

use crate::rules::{Move, Round, Seat, Setup, State};
use crate::solver::{Solver, Value};

/// A move that gave points away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub seat: Seat,
    /// What its maker had to choose from.
    pub state: State,
    pub made: Move,
    pub better: Move,
    /// The value for its maker of the better move, and of the move made.
    pub before: Value,
    pub after: Value,
}

impl Mistake {
    pub fn cost(self) -> Value {
        self.before - self.after
    }

    pub fn threw_away_a_win(self) -> bool {
        self.before > 0 && self.after < 0
    }
}

/// The result of a round is the value of its roll, less one player's mistakes, plus the other's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// The value for the first seat at the start, and after each move.
    pub values: Vec<Value>,
    pub mistakes: Vec<Mistake>,
}

impl Review {
    pub fn of(round: &Round, solver: &mut Solver) -> Self {
        let mut later = for_seat(round.chooser(), solver.value(round.state()));
        let mut review = Self { values: vec![later], mistakes: Vec::new() };
        // From the end, so that each search finds the ones after it in the table.
        for (index, step) in round.steps().iter().enumerate().rev() {
            let (before, after) = (solver.value(step.before), for_seat(step.seat, later));
            if after < before
                && let Some(better) = solver.best(step.before).1
            {
                let (seat, state, made) = (step.seat, step.before, step.choice);
                review.mistakes.push(Mistake { index, seat, state, made, better, before, after });
            }
            later = for_seat(step.seat, before);
            review.values.push(later);
        }
        review.values.reverse();
        review.mistakes.reverse();
        review
    }

    /// What the roll was worth to a player.
    pub fn roll(&self, seat: Seat) -> Value {
        for_seat(seat, self.values[0])
    }

    /// The points that a player's mistakes gave away.
    pub fn points_lost(&self, seat: Seat) -> Value {
        self.mistakes.iter().filter(|mistake| mistake.seat == seat).map(|m| m.cost()).sum()
    }

    /// The move that lost the round: the last to throw away a win. None if the roll decided it.
    pub fn turning_point(&self) -> Option<Mistake> {
        self.mistakes.iter().copied().rfind(|mistake| mistake.threw_away_a_win())
    }

    /// What a person should look at first: the move with which they lost the round, or else their
    /// costliest.
    pub fn main_mistake(&self, setup: &Setup) -> Option<Mistake> {
        let is_persons = |mistake: &Mistake| setup.player(mistake.seat).computer.is_none();
        let costliest = self.mistakes.iter().copied().filter(is_persons).min_by_key(|m| -m.cost());
        self.turning_point().filter(is_persons).or(costliest)
    }

    pub fn mistake_at(&self, index: usize) -> Option<Mistake> {
        self.mistakes.iter().copied().find(|mistake| mistake.index == index)
    }
}

/// Turns a value for the first seat into one for `seat`, or the other way round.
pub fn for_seat(seat: Seat, value: Value) -> Value {
    if seat == Seat::One { value } else { -value }
}

#[cfg(test)]
mod tests {
    use flipstack_base::seed::Seed;
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;
    use crate::rules::ComputerLevel;
    use crate::rules::testing::{position, positions};

    #[test]
    fn the_move_that_lost_the_round_is_named() {
        let mut round = Round::starting_at(position("2 1 6"), Seat::Two);
        for choice in ["flip 2", "play 5"] {
            round.play(choice.parse().unwrap()).unwrap();
        }
        let review = Review::of(&round, &mut Solver::default());
        let blunder = review.turning_point().unwrap();
        assert_eq!(review.values, [-2, 1, 1]);
        assert_eq!((blunder.index, blunder.seat, blunder.cost()), (0, Seat::Two, 3));
        assert_eq!(blunder.better.to_string(), "play 1");
    }

    proptest! {
        #![proptest_config(seeded_cases(100))]

        #[test]
        fn the_roll_and_the_mistakes_add_up_to_the_result(start in positions(8), salt: usize) {
            let mut round = Round::starting_at(start, Seat::One);
            while round.outcome().is_none() {
                let options = round.state().successors();
                round.play(options[salt % options.len()].0).unwrap();
            }
            let review = Review::of(&round, &mut Solver::default());
            let (outcome, loser) = (round.outcome().unwrap(), round.chooser());
            let play = review.points_lost(loser) - review.points_lost(outcome.winner);
            prop_assert_eq!(review.roll(outcome.winner) + play, outcome.points as Value);
            prop_assert!(review.turning_point().is_none_or(|mistake| mistake.seat == loser));

            let first = review.main_mistake(&Setup::new(Seed(0), Some(ComputerLevel::EASY)));
            let has_erred = review.points_lost(Seat::One) > 0;
            prop_assert_eq!(first.map(|mistake| mistake.seat), has_erred.then_some(Seat::One));
        }
    }
}

//! Other ways that a round could have gone.

use crate::rules::{Match, Move, Refusal, Round, Step};
use crate::solver::{Solver, Value};

/// A line of moves through a round, which follows the one that was played until it is made to part
/// from it.
pub struct Variation {
    played: Vec<Move>,
    line: Vec<Move>,
    /// The match at some moment of the line.
    shown: Match,
}

impl Variation {
    /// In the round on the table, after so many of its moves.
    pub fn new(game: &Match, moves: usize) -> Self {
        let played: Vec<_> = game.round().steps().iter().map(|step| step.choice).collect();
        Self {
            line: played.clone(),
            played,
            shown: game.rewound_to(game.round_number() - 1, moves),
        }
    }

    pub fn game(&self) -> &Match {
        &self.shown
    }

    /// How many moves are made.
    pub fn cursor(&self) -> usize {
        self.shown.round().steps().len()
    }

    pub fn end(&self) -> usize {
        self.line.len()
    }

    /// How many moves it shares with the round as played, if it has others.
    pub fn branch(&self) -> Option<usize> {
        (0..self.line.len()).find(|&index| self.played.get(index) != Some(&self.line[index]))
    }

    /// The move that was really made from here, if the round came this way.
    pub fn played_next(&self) -> Option<Move> {
        let is_on_course = self.branch().is_none_or(|branch| branch >= self.cursor());
        self.played.get(self.cursor()).copied().filter(|_| is_on_course)
    }

    pub fn play(&mut self, choice: Move) -> Result<(), Refusal> {
        let cursor = self.cursor();
        let choice = self.shown.make(choice)?.choice;
        if self.line.get(cursor) != Some(&choice) {
            self.line.truncate(cursor);
            self.line.push(choice);
        }
        if self.branch().is_none() {
            self.line = self.played.clone();
        }
        Ok(())
    }

    pub fn seek(&mut self, moves: usize) {
        self.shown = self.shown.rewound_to(self.shown.round_number() - 1, moves);
        for &choice in self.line.iter().take(moves).skip(self.cursor()) {
            self.shown.make(choice).expect("the line was legal when it was made");
        }
    }

    /// Returns to where it parted from the round as played.
    pub fn leave(&mut self) {
        if let Some(branch) = self.branch() {
            self.seek(branch);
            self.line = self.played.clone();
        }
    }
}

/// All that the solver can say of one moment.
pub struct Evaluation {
    /// Each move with its value for the player who chooses, best first.
    pub values: Vec<(Move, Value)>,
    /// Perfect play to the end of the round, starting with the first of those.
    pub best_line: Vec<Step>,
}

impl Evaluation {
    pub fn of(round: &Round, solver: &mut Solver) -> Self {
        // Of equal moves a play comes first, as it brings the end nearer.
        let dawdles = |choice: &Move| matches!(choice, Move::Flip(_));
        let mut values = solver.move_values(round.state());
        values.sort_by_key(|(choice, value)| (-value, dawdles(choice)));
        let (mut round, mut best_line) = (round.clone(), Vec::new());
        loop {
            let (state, value) = (round.state(), solver.value(round.state()));
            let best =
                solver.moves_reaching(state, value).map(|(choice, _)| choice).min_by_key(dawdles);
            match best.and_then(|choice| round.play(choice).ok()) {
                Some(step) => best_line.push(step),
                None => return Self { values, best_line },
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use flipstack_base::seed::Seed;
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;
    use crate::review::for_seat;
    use crate::rules::testing::{position, positions};
    use crate::rules::{Seat, Setup};

    #[test]
    fn a_variation_parts_from_the_round_and_is_left_for_it() {
        let setup = Setup { position: Some(position("12 34 -")), ..Setup::new(Seed(1), None) };
        let (mut game, choice) = (Match::new(setup), |text: &str| text.parse::<Move>().unwrap());
        ["flip 1", "flip 3", "flip 2"].iter().for_each(|text| _ = game.make(choice(text)).unwrap());
        let mut variation = Variation::new(&game, 0);
        variation.play(choice("flip 1")).unwrap();
        assert_eq!((variation.branch(), variation.end()), (None, 3));

        variation.play(choice("flip 4")).unwrap();
        assert!(variation.play(choice("flip 5")).is_err());
        assert_eq!(
            (variation.branch(), variation.end(), variation.played_next()),
            (Some(1), 2, None)
        );
        variation.leave();
        assert_eq!(variation.played_next(), Some(choice("flip 3")));
        variation.seek(9);
        assert_eq!(variation.game(), &game);
    }

    proptest! {
        #![proptest_config(seeded_cases(60))]

        #[test]
        fn the_best_line_ends_the_round_at_its_value(start in positions(7)) {
            let mut round = Round::starting_at(start, Seat::One);
            let Evaluation { values, best_line } = Evaluation::of(&round, &mut Solver::default());
            prop_assert_eq!(values[0].0, best_line[0].choice);
            best_line.iter().for_each(|step| _ = round.play(step.choice).unwrap());
            let outcome = round.outcome().unwrap();
            prop_assert_eq!(for_seat(outcome.winner, outcome.points as Value), values[0].1);
        }
    }
}

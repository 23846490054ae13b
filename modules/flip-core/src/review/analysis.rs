//! Where a whole match was won and lost.

use crate::odds::Odds;
use crate::review::{Mistake, Review};
use crate::rules::{Match, Seat};
use crate::solver::{Solver, Value};

/// For either player, the points that they lead by are their luck, less the points that they lost,
/// plus those that the other lost.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    pub game: Match,
    /// One for each round, finished or not.
    pub rounds: Vec<Review>,
    /// The first seat's chance of winning the match if both play perfectly from then on. For each
    /// round: before its roll, after it, and after each move.
    pub chances: Vec<Vec<f64>>,
}

impl Analysis {
    pub fn of(game: &Match, solver: &mut Solver) -> Self {
        let rounds: Vec<_> = game.rounds().map(|round| Review::of(round, solver)).collect();
        let (odds, mut scores) = (Odds::new(game.setup().dice, game.setup().target), [0, 0]);
        let chances = game.rounds().zip(&rounds).map(|(round, review)| {
            let start = scores;
            if let Some(outcome) = round.outcome() {
                scores[outcome.winner.index()] += outcome.points;
            }
            let rolled = review.values.iter().map(|&value| odds.given_value(start, value));
            [odds.before_roll(start)].into_iter().chain(rolled).collect()
        });
        Self { game: game.clone(), chances: chances.collect(), rounds }
    }

    /// The first seat's chance once so many moves of a round are made.
    pub fn chance(&self, round: usize, moves: usize) -> f64 {
        self.chances[round][moves + 1]
    }

    /// The sum of what each roll was worth to a player.
    pub fn luck(&self, seat: Seat) -> Value {
        self.rounds.iter().map(|round| round.roll(seat)).sum()
    }

    /// The sum of what a player's mistakes cost.
    pub fn points_lost(&self, seat: Seat) -> Value {
        self.rounds.iter().map(|round| round.points_lost(seat)).sum()
    }

    /// Each mistake in order, with its round, counted from 0.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, Mistake)> {
        let rounds = self.rounds.iter().enumerate();
        rounds.flat_map(|(round, review)| review.mistakes.iter().map(move |&m| (round, m)))
    }

    /// The three costliest moves. A person's come before the computer's, which teach less.
    pub fn costliest(&self) -> Vec<(usize, Mistake)> {
        let mut mistakes: Vec<_> = self.mistakes().collect();
        let is_computer = |seat| self.game.setup().player(seat).computer.is_some();
        mistakes.sort_by_key(|(_, m)| (is_computer(m.seat), -m.cost(), !m.threw_away_a_win()));
        mistakes.truncate(3);
        mistakes
    }
}

#[cfg(test)]
mod tests {
    use flipstack_base::seed::Seed;

    use super::*;
    use crate::rules::testing::played;
    use crate::rules::{ComputerLevel, Setup};

    #[test]
    fn luck_and_the_points_lost_add_up_to_the_score() {
        for seed in 0..10 {
            let setup = Setup { dice: 3, ..Setup::new(Seed(seed), Some(ComputerLevel::EASY)) };
            let game = played(setup, 9999, seed as usize);
            let analysis = Analysis::of(&game, &mut Solver::default());
            let [own, theirs] = Seat::BOTH.map(|seat| analysis.points_lost(seat));
            let lead = game.score(Seat::One) as Value - game.score(Seat::Two) as Value;
            assert_eq!(analysis.luck(Seat::One) - own + theirs, lead);

            let won = f64::from(game.winner() == Some(Seat::One));
            let chances = analysis.chances.concat();
            assert!((chances[0] - 0.5).abs() < 1e-9 && chances.last() == Some(&won));
            for pair in analysis.chances.windows(2) {
                assert!((pair[0].last().unwrap() - pair[1][0]).abs() < 1e-9);
            }

            let own = analysis.mistakes().filter(|(_, mistake)| mistake.seat == Seat::One);
            let worst = own.map(|(_, mistake)| mistake.cost()).max();
            assert_eq!(Some(analysis.costliest()[0].1.cost()), worst);
        }
    }
}

//! Reviews play with the solver: the mistakes of a round, the luck, chances and accuracy of a
//! match, and the value of each move at one moment.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{iter, thread};

use crate::ideas::{self, Idea, Reason, Turn};
use crate::odds::Odds;
use crate::rules::{Match, Move, Round, Seat, Setup, State, Step};
use crate::solver::{Solver, Value, keeps_turn, thread_count};

/// A move that gave points away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// Who made it.
    pub seat: Seat,
    /// The state in which it was made.
    pub state: State,
    /// The move that was made.
    pub made: Move,
    /// A best move.
    pub better: Move,
    /// The value of the best move, for the player.
    pub before: Value,
    /// The value of the move that was made.
    pub after: Value,
    /// Why the best move is better, if an idea separates the two.
    pub reason: Option<Reason>,
}

impl Mistake {
    /// The opening moves of two lines of perfect play: after the move that was made, and after the
    /// better one. A line that soon ends the round, or that the reason counts through, is whole.
    pub fn lines(self, solver: &mut Solver) -> [Vec<Step>; 2] {
        const USUAL_TURNS: usize = 4;
        const MOST_TURNS: usize = 6;
        let why = ideas::explain(solver, self.state, self.made, self.better);
        let is_counted = why.reason.map(Reason::idea) == Some(Idea::ClosingExchange);
        [why.refutation, why.better_line].map(|turns| {
            let shown =
                if is_counted || turns.len() <= MOST_TURNS { turns.len() } else { USUAL_TURNS };
            let (mut seat, mut before) = (self.seat, self.state);
            let step = |choice| {
                let step = Step { seat, before, choice };
                before = before.apply(choice).ok()?;
                seat = if keeps_turn(choice) { seat } else { seat.other() };
                Some(step)
            };
            turns.into_iter().take(shown).flat_map(Turn::moves).map_while(step).collect()
        })
    }

    /// The points that it gave away.
    pub fn cost(self) -> Value {
        self.before - self.after
    }

    /// Whether it turned a won round into a lost one.
    pub fn threw_away_a_win(self) -> bool {
        self.before > 0 && self.after < 0
    }
}

/// A round's mistakes. Its result is the value of its roll, less one player's mistakes, plus the
/// other's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    /// The value for the first seat at the start, and after each move.
    pub values: Vec<Value>,
    /// In the order in which they were made.
    pub mistakes: Vec<Mistake>,
}

impl Review {
    /// Solves every moment of a round.
    pub fn of(round: &Round, solver: &mut Solver) -> Self {
        let mut later = for_seat(round.chooser(), solver.value(round.state()));
        let mut review = Self { values: vec![later], mistakes: Vec::new() };
        // From the end, so that each search finds the ones after it in the table.
        for (index, step) in round.steps().iter().enumerate().rev() {
            let after = for_seat(step.seat, later);
            let before = solver.value_from(step.before, after);
            if after < before
                && let Some(better) = solver.best(step.before).1
            {
                let (seat, state, made) = (step.seat, step.before, step.choice);
                let reason = ideas::reason(solver, state, made, better);
                review.mistakes.push(Mistake {
                    index,
                    seat,
                    state,
                    made,
                    better,
                    before,
                    after,
                    reason,
                });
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

    /// The mistake that was made after `index` moves, if that move was one.
    pub fn mistake_at(&self, index: usize) -> Option<Mistake> {
        self.mistakes.iter().copied().find(|mistake| mistake.index == index)
    }
}

/// Turns a value for the first seat into one for `seat`, or the other way round.
pub fn for_seat(seat: Seat, value: Value) -> Value {
    if seat == Seat::One { value } else { -value }
}

/// The review of a whole match. A player's lead is their luck, less the points that they lost by
/// mistakes, plus those that the other lost.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    /// The match.
    pub game: Match,
    /// One for each round, finished or not.
    pub rounds: Vec<Review>,
    /// The first seat's chance of winning the match if both play perfectly from then on. For each
    /// round: before its roll, after it, and after each move.
    pub chances: Vec<Vec<f64>>,
}

impl Analysis {
    /// Reviews every round of a match.
    pub fn of(game: &Match, solver: &mut Solver) -> Self {
        let reviews = game.rounds().map(|round| Review::of(round, solver));
        Self::from_reviews(game, reviews, |_| true)
    }

    /// The same, with the rounds shared among all cores.
    pub fn on_all_cores(game: &Match) -> Self {
        Self::round_by_round(game, |_| true)
    }

    /// Works on all cores, and shows `on_round` the analysis so far as each round joins it, in
    /// order. If that returns false, the remaining rounds are left out.
    pub fn round_by_round(game: &Match, on_round: impl FnMut(&Self) -> bool) -> Self {
        let (rounds, taken) = (&Vec::from_iter(game.rounds()), &AtomicUsize::new(0));
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for sender in vec![sender; thread_count().min(rounds.len())] {
                scope.spawn(move || {
                    let mut solver = Solver::default();
                    iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed))
                        .map_while(|index| {
                            Some((index, Review::of(rounds.get(index)?, &mut solver)))
                        })
                        .try_for_each(|reviewed| sender.send(reviewed))
                });
            }
            let mut early = BTreeMap::new();
            let reviews = (0..rounds.len()).map_while(|index| {
                while !early.contains_key(&index) {
                    early.extend([receiver.recv().ok()?]);
                }
                early.remove(&index)
            });
            Self::from_reviews(game, reviews, on_round)
        })
    }

    fn from_reviews(
        game: &Match,
        reviews: impl Iterator<Item = Review>,
        mut on_round: impl FnMut(&Self) -> bool,
    ) -> Self {
        let mut analysis = Self { game: game.clone(), rounds: Vec::new(), chances: Vec::new() };
        let (odds, mut scores) = (Odds::new(game.setup().dice, game.setup().target), [0, 0]);
        for (round, review) in game.rounds().zip(reviews) {
            let rolled = review.values.iter().map(|&value| odds.given_value(scores, value));
            analysis.chances.push([odds.before_roll(scores)].into_iter().chain(rolled).collect());
            analysis.rounds.push(review);
            if let Some(outcome) = round.outcome() {
                scores[outcome.winner.index()] += outcome.points;
            }
            if !on_round(&analysis) {
                break;
            }
        }
        analysis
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

    /// How well a player chose, from 0 to 1: the mean score of their moves. A best move scores 1,
    /// and the score halves with every two points that a move gives away. A move that was the only
    /// one, or the only change that kept them in the round, is left out. None if all were.
    pub fn accuracy(&self, seat: Seat) -> Option<f64> {
        let rounds = self.game.rounds().zip(&self.rounds);
        let moves =
            rounds.flat_map(|(round, review)| round.steps().iter().zip(review.values.windows(2)));
        let is_choice = |step: &Step| {
            step.before.successors().len() > 1 && step.before.forced_change() != Some(step.choice)
        };
        let own = moves.filter(|(step, _)| step.seat == seat && is_choice(step));
        let scores = Vec::from_iter(
            own.map(|(_, pair)| 0.5f64.powf(f64::from(pair[0].abs_diff(pair[1])) / 2.0)),
        );
        (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
    }

    /// Each mistake in order, with its round, counted from 0.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, Mistake)> {
        let rounds = self.rounds.iter().enumerate();
        rounds.flat_map(|(round, review)| review.mistakes.iter().map(move |&m| (round, m)))
    }

    /// The idea whose mistakes cost a player the most points, with those mistakes.
    pub fn costliest_idea(&self, seat: Seat) -> Option<(Idea, Vec<Mistake>)> {
        let mut by_idea = BTreeMap::<_, Vec<_>>::new();
        for (_, mistake) in self.mistakes().filter(|(_, mistake)| mistake.seat == seat) {
            mistake
                .reason
                .inspect(|reason| by_idea.entry(reason.idea()).or_default().push(mistake));
        }
        by_idea.into_iter().min_by_key(|(_, all)| -all.iter().map(|it| it.cost()).sum::<Value>())
    }

    /// The three costliest mistakes. A person's come before the computer's.
    pub fn costliest(&self) -> Vec<(usize, Mistake)> {
        let mut mistakes: Vec<_> = self.mistakes().collect();
        let is_computer = |seat| self.game.setup().player(seat).computer.is_some();
        mistakes.sort_by_key(|(_, m)| (is_computer(m.seat), -m.cost(), !m.threw_away_a_win()));
        mistakes.truncate(3);
        mistakes
    }
}

/// The value of each move at one moment, and the best play from there.
pub struct Evaluation {
    /// Each move with its value for the player who chooses, best first.
    pub values: Vec<(Move, Value)>,
    /// Perfect play to the end of the round, starting with the first of those.
    pub best_line: Vec<Step>,
}

impl Evaluation {
    /// Evaluates the round's current state.
    pub fn of(round: &Round, solver: &mut Solver) -> Self {
        // Of equal moves a play comes first, as it brings the end nearer.
        let is_flip = |choice: &Move| matches!(choice, Move::Flip(_));
        let mut values = solver.move_values(round.state());
        values.sort_by_key(|(choice, value)| (-value, is_flip(choice)));
        let (mut round, mut best_line) = (round.clone(), Vec::new());
        loop {
            let (state, value) = (round.state(), solver.value(round.state()));
            let best =
                solver.moves_reaching(state, value).map(|(choice, _)| choice).min_by_key(is_flip);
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
    use crate::opponent::tournament::{self, Entrant};
    use crate::rules::ComputerLevel;
    use crate::rules::testing::{played, position, positions};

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

            let cost_of = |idea: Idea| -> Value {
                let is_its = |it: &Mistake| {
                    it.seat == Seat::One && it.reason.map(Reason::idea) == Some(idea)
                };
                analysis.mistakes().map(|it| it.1).filter(is_its).map(Mistake::cost).sum()
            };
            let (idea, _) = analysis.costliest_idea(Seat::One).unwrap();
            assert_eq!(Some(cost_of(idea)), Idea::ALL.map(cost_of).into_iter().max());
        }
    }

    #[test]
    fn all_cores_give_the_same_analysis_round_by_round_and_can_stop_early() {
        let game = played(Setup { dice: 3, ..Setup::new(Seed(1), None) }, 9999, 1);
        let (whole, mut shown) = (Analysis::of(&game, &mut Solver::default()), Vec::new());
        assert_eq!(Analysis::on_all_cores(&game), whole);
        let part = Analysis::round_by_round(&game, |so_far| {
            shown.push(so_far.chances.clone());
            shown.len() < 3
        });
        assert_eq!(shown, [1, 2, 3].map(|rounds| whole.chances[..rounds].to_vec()));
        assert_eq!(part.rounds, whole.rounds[..3]);
    }

    #[test]
    fn accuracy_counts_choices_and_halves_with_every_two_points() {
        let setup = Setup { position: Some(position("2 1 6")), ..Setup::new(Seed(1), None) };
        let mut game = Match::new(setup);
        let accuracy =
            |game: &Match| Analysis::of(game, &mut Solver::default()).accuracy(Seat::One);
        assert_eq!(accuracy(&game), None);
        game.make("flip 2".parse().unwrap()).unwrap();
        assert_eq!(accuracy(&game), Some(0.5f64.powf(1.5)));
    }

    #[test]
    fn accuracy_puts_the_named_levels_in_order() {
        let mut solver = Solver::default();
        let accuracies = ComputerLevel::NAMED.map(|level| {
            let entrants = [level, ComputerLevel::MEDIUM].map(Entrant::Computer);
            let accuracy = |seed| {
                let setup = Setup { dice: 4, ..Setup::new(Seed(seed), None) };
                let game = tournament::play(setup, entrants, &mut solver);
                Analysis::of(&game, &mut solver).accuracy(Seat::One).unwrap()
            };
            (0..3).map(accuracy).sum::<f64>() / 3.0
        });
        assert!(accuracies.is_sorted_by(|a, b| a < b) && accuracies[3] == 1.0, "{accuracies:?}");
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

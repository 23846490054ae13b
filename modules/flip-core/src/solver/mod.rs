//! The exact value of any moment in a round, found by searching to the end of it.

mod facts;
mod order;
mod proof;
mod search;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use proof::Value;

use self::proof::BEYOND;
use self::search::Search;
use super::rules::{Move, State};

/// Takes no memory until it first searches, and keeps what it learns for the rest of a round.
#[derive(Default)]
pub struct Solver(Search);

impl Solver {
    /// The value for the player who chooses, when both play perfectly.
    pub fn value(&mut self, state: State) -> Value {
        // Yes-or-no questions prune far more than one open question does. Each answer overshoots
        // to the best bound that it proved, and the next question starts there.
        let (mut low, mut high, mut goal) = (-BEYOND, BEYOND, 1);
        while low < high && !self.0.is_stopped() {
            let bound = self.0.bound(state, goal);
            if bound >= goal {
                (low, goal) = (bound, bound + 1);
            } else {
                (high, goal) = (bound, bound);
            }
        }
        low
    }

    /// Whether the value is at least `goal`, which is quicker to learn than the value.
    pub fn reaches(&mut self, state: State, goal: Value) -> bool {
        self.0.bound(state, goal) >= goal
    }

    /// The value of a move that leads to `next`, for the player who makes it.
    pub fn move_value(&mut self, choice: Move, next: State) -> Value {
        if keeps_turn(choice) { self.value(next) } else { -self.value(next) }
    }

    /// Each legal move with its value, best first.
    pub fn move_values(&mut self, state: State) -> Vec<(Move, Value)> {
        let rate = |(choice, next)| (choice, self.move_value(choice, next));
        let mut rated: Vec<_> = state.successors().into_iter().map(rate).collect();
        rated.sort_by_key(|&(_, value)| -value);
        rated
    }

    /// The legal moves whose value is at least `goal`, each searched only when it is asked for.
    pub fn moves_reaching(
        &mut self,
        state: State,
        goal: Value,
    ) -> impl Iterator<Item = (Move, State)> {
        state.successors().into_iter().filter(move |&(choice, next)| {
            if keeps_turn(choice) {
                self.reaches(next, goal)
            } else {
                !self.reaches(next, 1 - goal)
            }
        })
    }

    /// The value, and a move that gets it unless the round is over.
    pub fn best(&mut self, state: State) -> (Value, Option<Move>) {
        let value = self.value(state);
        (value, self.moves_reaching(state, value).next().map(|(choice, _)| choice))
    }

    /// Does some work that another thread can cut short by setting `stop`. Then it has no result.
    pub fn unless_stopped<T>(
        &mut self,
        stop: Arc<AtomicBool>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Option<T> {
        let usual = std::mem::replace(&mut self.0.stop, stop);
        let result = Some(work(self)).filter(|_| !self.0.is_stopped());
        self.0.stop = usual;
        result
    }

    /// Whether the work under way has been cut short, so that any answer will do.
    pub fn is_stopped(&self) -> bool {
        self.0.is_stopped()
    }

    /// How many positions have been searched so far.
    pub fn searched(&self) -> u64 {
        self.0.searched
    }

    /// The size of the table of what has been proved, in bytes.
    pub fn memory(&self) -> usize {
        self.0.facts.bytes()
    }
}

/// Whether the same player chooses again after this move.
pub fn keeps_turn(choice: Move) -> bool {
    matches!(choice, Move::Take(_))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::sync::atomic::Ordering;

    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{position, positions};
    use crate::rules::{Face, Position};

    /// Tries every legal move, and prunes nothing.
    fn minimax(state: State, known: &mut HashMap<(Position, Option<Face>), Value>) -> Value {
        if let Some(points) = state.points_conceded() {
            return -(points as Value);
        }
        if let Some(&value) = known.get(&(state.position, state.change_for)) {
            return value;
        }
        let values = state.successors().into_iter().map(|(choice, next)| {
            if keeps_turn(choice) { minimax(next, known) } else { -minimax(next, known) }
        });
        let value = values.max().unwrap();
        known.insert((state.position, state.change_for), value);
        value
    }

    #[test]
    fn the_known_values_are_found() {
        let mut solver = Solver::default();
        for line in include_str!("values.tsv").lines() {
            let (text, value) = line.split_once('\t').unwrap();
            assert_eq!(solver.value(position(text).into()).to_string(), value, "{text}");
        }
    }

    #[test]
    fn memory_is_taken_by_the_first_search_and_what_it_learns_is_kept() {
        let (mut solver, state) = (Solver::default(), position("1236 2455 -").into());
        assert_eq!(solver.memory(), 0);
        let (value, searched) = (solver.value(state), solver.searched());
        assert_eq!((solver.value(state), solver.searched()), (value, searched));
    }

    #[test]
    fn a_search_that_is_stopped_gives_no_answer_and_leaves_no_false_fact() {
        let (mut solver, state) = (Solver::default(), position("11335 34456 -").into());
        let stop = Arc::new(AtomicBool::new(true));
        assert_eq!(
            solver.unless_stopped(Arc::clone(&stop), |solver| solver.reaches(state, 1)),
            None
        );
        assert_eq!(solver.searched(), 0);
        // Wherever in the search these happen to fall, the answer afterwards must be right.
        for _ in 0..20 {
            stop.store(false, Ordering::Relaxed);
            std::thread::scope(|scope| {
                scope.spawn(|| stop.store(true, Ordering::Relaxed));
                solver.unless_stopped(Arc::clone(&stop), |solver| solver.value(state));
            });
        }
        assert_eq!(solver.value(state), -4);
    }

    #[test]
    fn a_full_table_costs_time_but_not_truth() {
        let mut cramped =
            Solver(Search { facts: facts::Facts::with_limit(1 << 10), ..Search::default() });
        assert_eq!(cramped.value(position("1333 1246 -").into()), 4);
        assert_eq!(cramped.memory(), 16 << 10);
    }

    proptest! {
        #![proptest_config(seeded_cases(150))]

        /// One solver answers for a whole round, so that a fact used too widely would show.
        #[test]
        fn every_move_agrees_with_unpruned_minimax(start in positions(6), salt: usize) {
            let (mut solver, mut known) = (Solver::default(), HashMap::new());
            let mut state = State::from(start);
            while !state.is_over() {
                let options = state.successors();
                for &(_, next) in &options {
                    prop_assert_eq!(solver.value(next), minimax(next, &mut known), "{:?}", next);
                }
                let (value, best) = solver.best(state);
                prop_assert_eq!(value, minimax(state, &mut known));
                prop_assert_eq!(solver.move_values(state)[0], (best.unwrap(), value));
                state = options[salt % options.len()].1;
            }
        }
    }
}

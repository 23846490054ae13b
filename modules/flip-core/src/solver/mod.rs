//! The solver: finds the exact value of any moment in a round, by searching to the round's end.
//!
//! All pruning rests on one fact. A flippable die allows its owner everything that a flipped die of
//! the same face does, and allows the other player nothing more. So a plan that works with some
//! dice flippable works with more of them flippable, and with fewer of the other player's.

mod order;
mod table;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use table::Value;

use self::order::{Changes, Turns};
use self::table::{Proof, ProofTable};
use crate::rules::{Dice, Move, Position, State};

/// More than any round is worth.
const INFINITY: Value = 73;

/// Finds exact values. It allocates nothing until its first search, and keeps what it has proved
/// for the rest of a round.
#[derive(Default)]
pub struct Solver {
    table: ProofTable,
    searched: u64,
    /// Once this is set, the search returns meaningless answers and stores none of them.
    stop: Arc<AtomicBool>,
}

impl Solver {
    /// The value for the player who chooses, when both play perfectly.
    pub fn value(&mut self, state: State) -> Value {
        // Yes-or-no questions prune far more than one open question does. Each answer gives the
        // best bound that it proved, and the next question starts from that.
        let (mut low, mut high, mut goal) = (-INFINITY, INFINITY, 1);
        while low < high && !self.is_stopped() {
            let bound = self.bound(state, goal);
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
        self.bound(state, goal) >= goal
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
        let usual = std::mem::replace(&mut self.stop, stop);
        let result = Some(work(self)).filter(|_| !self.is_stopped());
        self.stop = usual;
        result
    }

    /// Whether the current work has been stopped, so that its result will not be used.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// How many positions have been searched so far.
    pub fn searched(&self) -> u64 {
        self.searched
    }

    /// The size of the table of what has been proved, in bytes.
    pub fn memory(&self) -> usize {
        self.table.bytes()
    }

    /// A lower bound on the value if that reaches `goal`, and otherwise an upper bound.
    fn bound(&mut self, state: State, goal: Value) -> Value {
        let position = state.position;
        self.table.prepare_for(position);
        let changes = state.change_for.map(|played| Changes::of(position.middle).below(played));
        self.change(position, changes.unwrap_or(Changes::NOTHING), goal).bound
    }

    /// The mover takes one of `changes`, and then has a turn.
    fn change(&mut self, position: Position, changes: Changes, goal: Value) -> Proof {
        let mut best = -INFINITY;
        for change in changes {
            let next = position.after_take(change);
            let proof = if next.mover.is_empty() {
                Proof { bound: -(next.other.pips() as Value), needs: Dice::NONE }
            } else {
                self.turn(next, goal)
            };
            if proof.bound >= goal {
                // Change arrives flippable, whatever the rest of the hand is like.
                return Proof { needs: proof.needs.without(change), ..proof };
            }
            best = best.max(proof.bound);
        }
        // The other player has just played, which made all of their dice flippable.
        Proof { bound: best, needs: Dice::NONE }
    }

    fn turn(&mut self, position: Position, goal: Value) -> Proof {
        let changes = Changes::of(position.middle);
        if let Some(bound) = immediate_win(position, changes).filter(|&points| points >= goal) {
            return Proof { bound, needs: Dice::NONE };
        }
        if let Some(proof) = self.table.find(position, goal) {
            return proof;
        }
        if self.is_stopped() {
            return Proof { bound: goal, needs: Dice::NONE };
        }
        self.searched += 1;
        let mut refutation = Proof { bound: -INFINITY, needs: Dice::NONE };
        for choice in Turns::new(position, changes) {
            let proof = self.attempt(position, choice, changes, goal);
            if self.is_stopped() {
                return proof;
            }
            if proof.bound >= goal {
                self.table.remember(position, goal, proof);
                return proof;
            }
            refutation.bound = refutation.bound.max(proof.bound);
            refutation.needs = refutation.needs.union(proof.needs);
        }
        self.table.remember(position, goal, refutation);
        refutation
    }

    /// Searches one turn, and works out which dice its proof needs flippable before that turn.
    fn attempt(&mut self, position: Position, turn: Move, changes: Changes, goal: Value) -> Proof {
        let (face, reply) = match turn {
            Move::Flip(face) => (face, self.turn(position.after_flip(face), 1 - goal)),
            Move::Play { face, flipped } => {
                let next = position.after_play(face, flipped);
                (face, self.change(next, changes.below(face), 1 - goal))
            }
            Move::Take(_) => unreachable!("taking change is not a turn"),
        };
        let (bound, succeeded) = (-reply.bound, -reply.bound >= goal);
        let needs_this_die = match turn {
            Move::Flip(_) => succeeded,
            // A plan that needs a die of this face needs a spare, since one of them is played.
            _ => !succeeded && reply.needs.has(face),
        };
        let needs = if needs_this_die { reply.needs + Dice::one(face) } else { reply.needs };
        Proof { bound, needs }
    }
}

/// The mover's score for playing the other player's last die, if it gets no change.
fn immediate_win(position: Position, changes: Changes) -> Option<Value> {
    let theirs = position.other.dice();
    let ends =
        theirs.len() == 1 && theirs.faces().all(|die| changes.below(die) == Changes::NOTHING);
    ends.then(|| position.mover.pips() as Value)
}

/// Whether the same player chooses again after this move.
pub fn keeps_turn(choice: Move) -> bool {
    matches!(choice, Move::Take(_))
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;
    use crate::rules::Face;
    use crate::rules::testing::{position, positions};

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
    fn a_full_table_still_gives_the_right_value() {
        let mut small = Solver { table: ProofTable::with_limit(1 << 10), ..Solver::default() };
        assert_eq!(small.value(position("1333 1246 -").into()), 4);
        assert_eq!(small.memory(), 16 << 10);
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

//! The solver: finds the exact value of any moment in a round, by searching to the round's end.
//!
//! All pruning rests on one fact. A flippable die allows its owner everything that a flipped die of
//! the same face does, and allows the other player nothing more. So a plan that works with some
//! dice flippable works with more of them flippable, and with fewer of the other player's.

mod order;
mod table;

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub use table::Value;

use self::order::Order;
use self::table::{INFINITY, Known, Proof, ProofTable};
use crate::rules::{Dice, Move, Position, State};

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
        self.narrow(state, -INFINITY, 1)
    }

    /// The value, which is known to be at least `floor`. That is quicker if it is no more.
    pub(crate) fn value_from(&mut self, state: State, floor: Value) -> Value {
        self.narrow(state, floor, floor + 1)
    }

    /// Finds a value of at least `low`, asking first whether it reaches `goal`.
    fn narrow(&mut self, state: State, mut low: Value, mut goal: Value) -> Value {
        // Yes-or-no questions prune far more than one open question does. Each answer gives the
        // best bound that it proved, and the next question starts from that.
        let mut high = INFINITY;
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
        let changes = state.change_for.map(|played| Order::of(position.middle).changes(played));
        self.change(position, changes.unwrap_or(&[Dice::NONE]), goal).bound
    }

    /// The mover takes one of `changes`, and then has a turn.
    #[inline(always)]
    fn change(&mut self, position: Position, changes: &[Dice], goal: Value) -> Proof {
        let mut best = Proof::unconditional(-INFINITY);
        for &change in changes {
            let next = position.after_take(change);
            let proof = if next.mover.is_empty() {
                Proof::unconditional(-(next.other.pips() as Value))
            } else {
                self.turn(next, goal)
            };
            if proof.bound >= goal {
                // Change arrives flippable, whatever the rest of the hand is like.
                return Proof { flippable: proof.flippable.without(change), ..proof };
            }
            // The other player has just played, which made all of their dice flippable.
            best.bound = best.bound.max(proof.bound);
            best.flipped = best.flipped.union(proof.flipped);
        }
        best
    }

    /// The mover has a turn. About half of these are answered without a search.
    #[inline(always)]
    fn turn(&mut self, position: Position, goal: Value) -> Proof {
        if let Some(points) = immediate_win(position).filter(|&points| points >= goal) {
            return Proof::unconditional(points);
        }
        let index = self.table.index(position);
        match self.table.find(index, position, goal) {
            Known::All(proof) => proof,
            Known::Plays(proof) => self.search(index, position, goal, Some(proof)),
            Known::Nothing => self.search(index, position, goal, None),
        }
    }

    /// Tries each turn, or only the flips if there is a proof against the `plays`.
    fn search(
        &mut self,
        index: usize,
        position: Position,
        goal: Value,
        plays: Option<Proof>,
    ) -> Proof {
        let mut best = plays.unwrap_or(Proof::unconditional(-INFINITY));
        if self.is_stopped() {
            return best;
        }
        self.searched += 1;
        // A proof against the mover says nothing about the faces that they cannot flip now.
        best.flipped = position.mover.flipped.unlike(position.mover.flippable);
        let order = Order::of(position.middle);
        for turn in order.turns(position, plays.is_none()) {
            let proof = self.attempt(position, turn, order, goal);
            if proof.bound >= goal {
                best = proof;
                break;
            }
            best = best.and(proof);
        }
        if !self.is_stopped() {
            self.table.remember(index, goal, best);
        }
        best
    }

    /// Searches one turn, and works out the conditions of its proof before that turn.
    #[inline(always)]
    fn attempt(&mut self, position: Position, turn: Move, order: &Order, goal: Value) -> Proof {
        let mut proof;
        match turn {
            Move::Flip(face) => {
                proof = self.turn(position.after_flip(face), 1 - goal);
                if -proof.bound >= goal {
                    proof.flippable = proof.flippable + Dice::one(face);
                } else if proof.flipped.has(face.opposite()) {
                    // This flip supplies one of the unflippable dice.
                    proof.flipped = proof.flipped - Dice::one(face.opposite());
                }
            }
            Move::Play { face, flipped } => {
                proof =
                    self.change(position.after_play(face, flipped), order.changes(face), 1 - goal);
                // A plan that needs a die of this face needs a spare, since one of them is played.
                if proof.flippable.has(face) {
                    proof.flippable = proof.flippable + Dice::one(face);
                }
            }
            Move::Take(_) => unreachable!("taking change is not a turn"),
        }
        Proof { bound: -proof.bound, ..proof }
    }
}

/// The mover's score for playing the other player's last die, if it gets no change.
fn immediate_win(Position { mover, other, middle }: Position) -> Option<Value> {
    // One die is one bit, and the bits below it count the dice of lower faces.
    let theirs = other.dice();
    let ends = (theirs.len() == 1) & (middle.bits() & theirs.bits().wrapping_sub(1) == 0);
    ends.then(|| mover.pips() as Value)
}

/// How many solvers to run side by side: one for each core, up to eight to bound their memory.
pub(crate) fn thread_count() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).min(8)
}

/// Whether the same player chooses again after this move.
pub fn keeps_turn(choice: Move) -> bool {
    matches!(choice, Move::Take(_))
}

#[cfg(test)]
mod tests {
    use flipstack_base::seed::{RngCore, Seed};
    use flipstack_base::testing::seeded_cases;
    use foldhash::HashMap;
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{position, positions};
    use crate::rules::{Face, Hand};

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
    fn a_table_that_has_replaced_facts_still_gives_the_right_value_and_does_not_grow() {
        let (mut solver, state) = (Solver::default(), position("1333 1246 -").into());
        solver.reaches(state, 1);
        let memory = solver.memory();
        for goal in [9, -9, 5, 2, 4, 7] {
            assert_eq!(solver.reaches(state, goal), goal <= 4);
        }
        assert_eq!((solver.value(state), solver.memory()), (4, memory));
    }

    /// Each way for the dice of a family to lie, with some in both hands.
    fn every_position(family: [usize; 3]) -> Vec<Position> {
        let mut tables = vec![[Dice::NONE; 5]];
        for (face, count) in Face::ALL.into_iter().zip(family) {
            for _ in 0..count {
                let add = |piles: [Dice; 5], pile: usize, face| {
                    std::array::from_fn(|i| {
                        if i == pile { piles[i] + Dice::one(face) } else { piles[i] }
                    })
                };
                let ways = |piles| {
                    (0..5).flat_map(move |pile| {
                        [face, face.opposite()].map(|face| add(piles, pile, face))
                    })
                };
                tables = tables.into_iter().flat_map(ways).collect();
                tables.sort_by_key(|piles| piles.map(Dice::bits));
                tables.dedup();
            }
        }
        let positions = tables.into_iter().map(|piles| {
            let hand = |i: usize| Hand { flippable: piles[i], flipped: piles[i + 1] };
            Position { mover: hand(0), other: hand(2), middle: piles[4] }
        });
        positions
            .filter(|position| !position.mover.is_empty() && !position.other.is_empty())
            .collect()
    }

    /// One solver answers for a whole family, in a shuffled order, so that a fact used too widely
    /// would show.
    #[test]
    fn every_position_of_up_to_five_dice_agrees_with_unpruned_minimax() {
        let families = (0..216).map(|n| [n % 6, n / 6 % 6, n / 36]);
        for family in families.filter(|family| family.iter().sum::<usize>() <= 5) {
            let (mut solver, mut known) = (Solver::default(), HashMap::default());
            let (mut positions, mut rng) = (every_position(family), Seed(1).rng());
            positions.sort_by_cached_key(|_| rng.next_u32());
            for position in positions {
                let state = position.into();
                assert_eq!(solver.value(state), minimax(state, &mut known), "{position}");
            }
        }
    }

    /// Their proofs have conditions or bounds that are too large for the table.
    #[test]
    fn tall_piles_of_one_face_agree_with_unpruned_minimax() {
        for text in ["11111 11116 -", "1/66666 11/6666 -", "66666666666 1 -", "26 6666666666 -"] {
            let state = position(text).into();
            assert_eq!(
                Solver::default().value(state),
                minimax(state, &mut HashMap::default()),
                "{text}"
            );
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(150))]

        /// One solver answers for a whole round, so that a fact used too widely would show.
        #[test]
        fn every_move_agrees_with_unpruned_minimax(start in positions(6), salt: usize) {
            let (mut solver, mut known) = (Solver::default(), HashMap::default());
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

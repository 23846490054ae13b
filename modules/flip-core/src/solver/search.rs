//! Answers one question: can the player who chooses get at least this many points?
//!
//! All pruning rests on one fact. A flippable die allows its owner everything that a flipped die of
//! the same face does, and allows the other player nothing more. So a plan that works with some dice
//! flippable works with more of them flippable, and with fewer of the other player's.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::facts::Facts;
use super::order::{Changes, Turns};
use super::proof::{BEYOND, Proof, Value};
use crate::rules::{Dice, Move, Position, State};

#[derive(Default)]
pub struct Search {
    pub facts: Facts,
    pub searched: u64,
    /// Once this is set, the search unwinds with meaningless answers and remembers none of them.
    pub stop: Arc<AtomicBool>,
}

impl Search {
    /// A lower bound on the value if that reaches `goal`, and otherwise an upper bound.
    pub fn bound(&mut self, state: State, goal: Value) -> Value {
        let position = state.position;
        self.facts.prepare_for(position);
        let changes = state.change_for.map(|played| Changes::of(position.middle).below(played));
        self.change(position, changes.unwrap_or(Changes::NOTHING), goal).bound
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The mover takes one of `changes`, and then has a turn.
    fn change(&mut self, position: Position, changes: Changes, goal: Value) -> Proof {
        let mut best = -BEYOND;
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
        if let Some(bound) = finish(position, changes).filter(|&points| points >= goal) {
            return Proof { bound, needs: Dice::NONE };
        }
        if let Some(proof) = self.facts.find(position, goal) {
            return proof;
        }
        if self.is_stopped() {
            return Proof { bound: goal, needs: Dice::NONE };
        }
        self.searched += 1;
        let mut refutation = Proof { bound: -BEYOND, needs: Dice::NONE };
        for choice in Turns::new(position, changes) {
            let proof = self.attempt(position, choice, changes, goal);
            if self.is_stopped() {
                return proof;
            }
            if proof.bound >= goal {
                self.facts.remember(position, goal, proof);
                return proof;
            }
            refutation.bound = refutation.bound.max(proof.bound);
            refutation.needs = refutation.needs.union(proof.needs);
        }
        self.facts.remember(position, goal, refutation);
        refutation
    }

    /// Tries one turn, and carries what its proof needs back to before that turn.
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
fn finish(position: Position, changes: Changes) -> Option<Value> {
    let theirs = position.other.dice();
    let ends =
        theirs.len() == 1 && theirs.faces().all(|die| changes.below(die) == Changes::NOTHING);
    ends.then(|| position.mover.pips() as Value)
}

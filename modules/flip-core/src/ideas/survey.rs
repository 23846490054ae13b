//! Measures the ideas against the solver, for tests and benchmarks.

use std::collections::BTreeMap;

use super::reason::Effect;
use super::{Idea, is_sensible};
use crate::rules::{Move, State};
use crate::solver::Value;

/// How often an idea picked the better of two moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    /// The pairs in which it picked the better.
    pub right: u32,
    /// The pairs that it told apart.
    pub pairs: u32,
}

impl Score {
    /// Rounded to a whole number.
    pub fn percent(self) -> u32 {
        (100 * self.right + self.pairs / 2) / self.pairs.max(1)
    }

    fn count(&mut self, is_right: bool) {
        (self.right, self.pairs) = (self.right + u32::from(is_right), self.pairs + 1);
    }
}

/// Scores over every pair of moves with different values.
#[derive(Debug, Default)]
pub struct Survey {
    /// For each idea.
    pub all: BTreeMap<Idea, Score>,
    /// The same where both moves are sensible.
    pub sensible: BTreeMap<Idea, Score>,
    /// For the first idea, where both moves are sensible and the second idea picks the other.
    pub against: BTreeMap<(Idea, Idea), Score>,
}

impl Survey {
    /// Counts one choice, given each legal move with its value.
    pub fn add(&mut self, state: State, values: &[(Move, Value)]) {
        let effect = |&(choice, value)| Some((choice, value, Effect::of(state, choice, None)?));
        let moves: Vec<_> = values.iter().filter_map(effect).collect();
        for (better, value, good) in &moves {
            for (worse, _, bad) in moves.iter().filter(|other| other.1 < *value) {
                let verdict = |idea: Idea| {
                    let is_right = idea.reason(good, bad).is_some();
                    (is_right || idea.reason(bad, good).is_some()).then_some((idea, is_right))
                };
                let verdicts: Vec<_> = Idea::ALL.into_iter().filter_map(verdict).collect();
                self.count(&verdicts, is_sensible(*better) && is_sensible(*worse));
            }
        }
    }

    fn count(&mut self, verdicts: &[(Idea, bool)], are_sensible: bool) {
        for &(idea, is_right) in verdicts {
            self.all.entry(idea).or_default().count(is_right);
            if are_sensible {
                self.sensible.entry(idea).or_default().count(is_right);
                for &(rival, _) in verdicts.iter().filter(|other| other.1 != is_right) {
                    self.against.entry((idea, rival)).or_default().count(is_right);
                }
            }
        }
    }
}

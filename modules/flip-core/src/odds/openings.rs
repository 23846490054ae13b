//! Solves every opening roll, to count who wins and by how much.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::rules::{Dice, Face, Position, State};
use crate::solver::{Solver, Value, thread_count};

/// How many of the opening rolls the first player wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WinCount {
    /// The rolls that the player who moves first wins.
    pub won: u64,
    /// All rolls that are not ties.
    pub rolls: u64,
}

/// Every opening with the lower total to move, and the number of rolls that give it.
pub struct Openings {
    /// Grouped by [`Position::family`], so that a solver can reuse its table within a group.
    families: Vec<Vec<(Position, u64)>>,
}

impl Openings {
    /// The openings with this many dice for each player.
    pub fn new(dice: u32) -> Self {
        let hands = hands(dice);
        let mut families = BTreeMap::<_, Vec<_>>::new();
        for &(low, low_ways) in &hands {
            for &(high, high_ways) in hands.iter().filter(|(high, _)| high.pips() > low.pips()) {
                let position = Position::opening(low, high);
                let family = families.entry(position.family()).or_default();
                family.push((position, low_ways * high_ways));
            }
        }
        let mut families: Vec<_> = families.into_values().collect();
        families.sort_by_key(|family| std::cmp::Reverse(family.len()));
        Self { families }
    }

    /// How many different openings there are.
    pub fn count(&self) -> u64 {
        self.families.iter().map(|family| family.len() as u64).sum()
    }

    /// Counts the first player's wins, which is quicker than finding the values. Calls `solved`
    /// after each opening.
    pub fn share(&self, solved: impl Fn() + Sync) -> WinCount {
        let rolls = self.rolls_by(|solver, state| solver.reaches(state, 1), solved);
        WinCount { won: rolls.get(&true).copied().unwrap_or(0), rolls: rolls.values().sum() }
    }

    /// How many rolls have each value for the first player. Calls `solved` after each opening.
    pub fn values(&self, solved: impl Fn() + Sync) -> BTreeMap<Value, u64> {
        self.rolls_by(Solver::value, solved)
    }

    /// Asks about each opening, on all cores, and counts the rolls that give each answer.
    fn rolls_by<T: Ord + Send>(
        &self,
        question: impl Fn(&mut Solver, State) -> T + Sync,
        solved: impl Fn() + Sync,
    ) -> BTreeMap<T, u64> {
        let (queue, counts) = (Mutex::new(self.families.iter()), Mutex::new(BTreeMap::new()));
        let next_family = || queue.lock().ok()?.next();
        let work = || {
            let mut solver = Solver::default();
            for &(position, rolls) in std::iter::from_fn(next_family).flatten() {
                let answer = question(&mut solver, position.into());
                let mut counts = counts.lock().unwrap_or_else(PoisonError::into_inner);
                *counts.entry(answer).or_default() += rolls;
                drop(counts);
                solved();
            }
        };
        thread::scope(|scope| {
            for _ in 0..thread_count() {
                scope.spawn(work);
            }
        });
        counts.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Each hand of so many dice, with the number of ways to roll it.
fn hands(dice: u32) -> Vec<(Dice, u64)> {
    let mut hands = HashMap::from([(Dice::NONE, 1)]);
    for _ in 0..dice {
        for (hand, ways) in std::mem::take(&mut hands) {
            for face in Face::ALL {
                *hands.entry(hand + Dice::one(face)).or_default() += ways;
            }
        }
    }
    let mut hands: Vec<_> = hands.into_iter().collect();
    hands.sort_by_key(|(hand, _)| hand.bits());
    hands
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_known_counts_are_reached() {
        for (dice, won, rolls) in [(2, 338, 575), (3, 12_309, 21_162), (4, 448_211, 771_831)] {
            assert_eq!(Openings::new(dice).share(|| ()), WinCount { won, rolls });
        }
    }
}

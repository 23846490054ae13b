//! The stored queue of the player's mistakes, which come back each day until they are solved.

use flip_core::review::{Analysis, Mistake};
use flip_core::rules::{Move, Seat};
use flipstack_host::store::{Store, Stored};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::problem::Problem;

/// A beginner makes dozens in a match, and would never reach the ones that mattered.
const MOST_FROM_A_MATCH: usize = 5;
/// A move that costs less of the chance to win the match than this shows as no change in a review.
const LEAST_CHANCE_LOST: f64 = 0.005;
/// The launcher reads the queue, so it must stay small however many matches are played.
const LONGEST: usize = 200;

/// Where a mistake was made.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// The round is counted from 1.
    Match {
        rival: String,
        round: usize,
        made: Move,
        cost: u32,
    },
    Puzzle,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Retry {
    pub problem: Problem,
    pub origin: Origin,
    /// The last day on which it was got wrong, or its answer was seen.
    seen: Date,
    /// Whether the best move was found on that day, so that it is not due until the next.
    is_found: bool,
}

impl Retry {
    pub fn new(problem: Problem, origin: Origin, day: Date) -> Self {
        Self { problem, origin, seen: day, is_found: false }
    }

    fn is_due(&self, today: Date) -> bool {
        !self.is_found || self.seen != today
    }
}

/// One seat's worst mistakes, costliest first.
pub fn worst_mistakes(analysis: &Analysis, seat: Seat, day: Date) -> Vec<Retry> {
    let matters = |&(round, mistake): &(usize, Mistake)| {
        let [before, after] = [0, 1].map(|made| analysis.chance(round, mistake.index + made));
        mistake.seat == seat && (before - after).abs() >= LEAST_CHANCE_LOST
    };
    let (setup, mut own) =
        (analysis.game.setup(), Vec::from_iter(analysis.mistakes().filter(matters)));
    let rival =
        if seat == Seat::One { setup.opponent_name() } else { setup.name(Seat::One).into() };
    own.sort_by_key(|(_, mistake)| (-mistake.cost(), !mistake.threw_away_a_win()));
    let retries = own.into_iter().take(MOST_FROM_A_MATCH).map(|(round, mistake)| {
        let (rival, cost) = (rival.clone(), mistake.cost().unsigned_abs());
        let origin = Origin::Match { rival, round: round + 1, made: mistake.made, cost };
        Retry::new(mistake.state.into(), origin, day)
    });
    retries.collect()
}

/// In the order in which they come up.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Queue {
    retries: Vec<Retry>,
}

impl Stored for Queue {
    fn is_valid(&self) -> bool {
        self.retries.iter().all(|retry| retry.problem.state().is_some())
    }
}

crate::storage::kept_in_file!(Queue, "flip/mistakes");

impl Queue {
    pub fn due(&self, today: Date) -> impl Iterator<Item = &Retry> {
        self.retries.iter().filter(move |retry| retry.is_due(today))
    }

    /// How many have been found today, and come back tomorrow.
    pub fn resting(&self, today: Date) -> usize {
        self.retries.len() - self.due(today).count()
    }

    pub(super) fn holds(&self, problem: Problem) -> bool {
        self.retries.iter().any(|retry| retry.problem == problem)
    }

    /// At the front, since the latest are the freshest in the mind.
    pub(super) fn add(&mut self, retries: &[Retry]) {
        for retry in retries.iter().rev() {
            self.take(retry.problem);
            self.retries.insert(0, retry.clone());
        }
        self.retries.truncate(LONGEST);
    }

    /// A wrong move was made, or a hint was taken.
    pub(super) fn miss(&mut self, problem: Problem, today: Date) {
        for retry in self.retries.iter_mut().filter(|retry| retry.problem == problem) {
            (retry.seen, retry.is_found) = (today, false);
        }
    }

    /// The best move was made. That clears it only if it had not been seen that day.
    pub(super) fn find(&mut self, problem: Problem, today: Date) {
        self.retries.retain(|retry| retry.problem != problem || retry.seen == today);
        for retry in self.retries.iter_mut().filter(|retry| retry.problem == problem) {
            retry.is_found = true;
        }
    }

    pub(super) fn put_last(&mut self, problem: Problem) {
        let retry = self.take(problem);
        self.retries.extend(retry);
    }

    fn take(&mut self, problem: Problem) -> Option<Retry> {
        let index = self.retries.iter().position(|retry| retry.problem == problem)?;
        Some(self.retries.remove(index))
    }
}

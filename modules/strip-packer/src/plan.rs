//! What to try next: which search, under which ceiling, and how hard.

use super::attempt::{Attempt, Method};
use super::bin::Bin;
use super::problem::Problem;
use super::record::Record;
use super::tactics::{Aim, Tactic, tactics};
use super::{beam, corners};

/// A stride is the share of the gap to the bound that an attempt tries to close.
const USUAL_STRIDE: f64 = 0.12;
const LEAPS: [f64; 3] = [0.9, 0.75, 0.5];

/// A beam's effort grows by this factor with each failure.
const GROWTH: f64 = 1.3;

/// An endless sequence of attempts, which depends on the seed and not on the budget. It looks
/// ahead on the assumption that each attempt fails, so that several can run at once.
#[derive(Debug, Clone)]
pub struct Plan {
    accounts: Vec<Account>,
    /// The account of the last attempt.
    last: usize,
    attempts: u64,
    seed: u64,
    longest_stride: f64,
}

/// The work that goes to one tactic.
#[derive(Debug, Clone)]
struct Account {
    tactic: Tactic,
    granted: f64,
    /// The turn, the steps and the stride of its next attempt.
    turn: u64,
    effort: f64,
    stride: f64,
}

impl Plan {
    pub fn new(problem: &Problem, seed: u64) -> Self {
        let count = problem.free().count();
        // Among many pieces there is time for few attempts, and the first packing is a poor one.
        let longest_stride = match count {
            4001.. => 0.9,
            count if count > Bin::MANY => 0.75,
            _ => 0.5,
        };
        let account = |tactic: Tactic| {
            let effort = match tactic.method {
                Method::Exact => 500_000.0,
                Method::Corners => corners::least_effort(count),
                Method::Beam(_) | Method::LargeFirst => (8 * count * count.min(20)) as f64,
            };
            Account { tactic, granted: 0.0, turn: 0, effort, stride: longest_stride }
        };
        let accounts = tactics(problem).into_iter().map(account).collect();
        Self { accounts, last: 0, attempts: 0, seed, longest_stride }
    }

    pub fn next(&mut self, record: &Record) -> Attempt {
        self.attempts += 1;
        let due = |account: &Account| (account.granted + account.effort) / account.tactic.share;
        let (index, account) = (self.accounts.iter_mut().enumerate())
            .min_by(|(_, a), (_, b)| due(a).total_cmp(&due(b)))
            .expect("there is always squeezing");
        let Account { tactic: Tactic { method, aim, .. }, turn, effort, stride, .. } = *account;
        self.last = index;
        account.turn += 1;
        account.granted += effort;
        account.effort = match method {
            // It starts afresh each time, so it takes few and long runs.
            Method::Exact => effort * 8.0,
            _ => (effort * GROWTH).min(beam::MOST_EFFORT),
        };
        account.stride *= if stride > USUAL_STRIDE { 0.6 } else { 0.85 };
        let ceiling = match aim {
            Aim::Squeeze if record.has_goal() => record.highest_ceiling(),
            Aim::Squeeze => record.ceiling(stride),
            Aim::Leap => record.ceiling(LEAPS[turn as usize % LEAPS.len()]),
            Aim::Bound => record.best().lower_bound,
            Aim::Proof => record.highest_ceiling(),
        };
        Attempt { method, ceiling, effort, seed: self.seed, number: self.attempts, turn }
    }

    /// Corrects the assumption for the last attempt handed out: it found a lower packing.
    pub fn succeeded(&mut self, attempt: &Attempt) {
        let account = &mut self.accounts[self.last];
        // A tactic that is winning goes on in the same way, without waiting for the others.
        (account.turn, account.effort) = (attempt.turn, attempt.effort);
        account.granted -= attempt.effort;
        account.stride = (account.stride * 1.6).clamp(USUAL_STRIDE, self.longest_stride);
    }
}

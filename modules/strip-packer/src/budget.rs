//! A search's budget of time or work, and the counter that stops the search when it is spent.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// When a search that has no proof yet gives up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Budget {
    /// After this long.
    Time(Duration),
    /// After this many units of work, each about a millisecond of one core. The result then
    /// depends on the problem and the seed alone, not on the machine or the number of threads.
    Work(u64),
}

/// About a millisecond of steps, a step being the work of trying one piece in one place.
const STEPS_PER_UNIT: u64 = 25_000;

/// The clock and the flags are read once in this many steps.
const POLL_INTERVAL: u64 = 2048;

/// A search ran out of time or work, or was cancelled.
#[derive(Debug)]
pub struct Stopped;

/// Counts the steps of a search, and watches its deadline and its stop flags.
#[derive(Debug, Clone)]
pub struct WorkCounter<'a> {
    cancel: &'a AtomicBool,
    /// Set when the result of this one attempt is no longer wanted.
    pub withdrawn: Option<&'a AtomicBool>,
    deadline: Option<Instant>,
    allowance: u64,
    pub spent: u64,
    next_poll: u64,
}

impl<'a> WorkCounter<'a> {
    pub fn new(budget: Budget, cancel: &'a AtomicBool) -> Self {
        let (deadline, allowance) = match budget {
            Budget::Time(time) => (Instant::now().checked_add(time), u64::MAX),
            Budget::Work(units) => (None, units.saturating_mul(STEPS_PER_UNIT)),
        };
        Self { cancel, withdrawn: None, deadline, allowance, spent: 0, next_poll: 0 }
    }

    /// A counter for the steps that are left. What it spends is not yet charged to this one.
    pub fn rest(&self) -> Self {
        Self { allowance: self.steps_left(), spent: 0, next_poll: 0, ..*self }
    }

    pub fn limit_to(&mut self, steps: u64) {
        self.allowance = self.allowance.min(steps);
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Stopped> {
        self.spent += steps as u64;
        if self.spent < self.next_poll {
            return Ok(());
        }
        if self.is_stopped() {
            return Err(Stopped);
        }
        self.next_poll = self.allowance.min(self.spent + POLL_INTERVAL);
        Ok(())
    }

    /// Adds what another counter spent. An overrun is not counted, as it depends on when that
    /// counter was made.
    pub fn charge(&mut self, steps: u64) {
        self.spent = self.allowance.min(self.spent + steps);
    }

    pub fn steps_left(&self) -> u64 {
        self.allowance.saturating_sub(self.spent)
    }

    pub fn is_stopped(&self) -> bool {
        self.steps_left() == 0
            || self.cancel.load(Ordering::Relaxed)
            || self.withdrawn.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

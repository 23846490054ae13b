//! Counts work, and says when to stop.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::options::Budget;

/// About a millisecond of steps, a step being the work of trying one piece in one place.
const STEPS_PER_UNIT: u64 = 25_000;

/// The clock and the flags are read once in this many steps.
const POLL_INTERVAL: u64 = 2048;

/// A search ran out of time or work, or was cancelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stopped;

#[derive(Debug, Clone)]
pub struct Meter<'a> {
    cancel: &'a AtomicBool,
    /// Set when this one job's result is no longer wanted.
    withdrawn: Option<&'a AtomicBool>,
    deadline: Option<Instant>,
    allowance: u64,
    spent: u64,
    next_poll: u64,
}

impl<'a> Meter<'a> {
    pub fn new(budget: Budget, cancel: &'a AtomicBool) -> Self {
        let (deadline, allowance) = match budget {
            Budget::Time(time) => (Instant::now().checked_add(time), u64::MAX),
            Budget::Work(units) => (None, units.saturating_mul(STEPS_PER_UNIT)),
        };
        Self { cancel, withdrawn: None, deadline, allowance, spent: 0, next_poll: 0 }
    }

    /// A meter for all that is left. What it spends is not yet charged to this one.
    pub fn rest(&self) -> Self {
        Self { allowance: self.steps_left(), spent: 0, next_poll: 0, ..*self }
    }

    pub fn at_most(self, steps: u64) -> Self {
        Self { allowance: self.allowance.min(steps), ..self }
    }

    pub fn until(self, withdrawn: &'a AtomicBool) -> Self {
        Self { withdrawn: Some(withdrawn), ..self }
    }

    pub fn spent(&self) -> u64 {
        self.spent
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

    /// Adds what another meter spent. How far the last job overran depends on when it was
    /// started, so that is not counted.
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

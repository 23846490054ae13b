//! How hard to search.

use std::num::NonZeroUsize;
use std::time::Duration;

/// When a search that has no proof yet gives up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Budget {
    Time(Duration),
    /// Units of work, each about a millisecond of one core. The result then depends on the
    /// problem and the seed alone, not on the machine or the number of threads.
    Work(u64),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Options {
    pub budget: Budget,
    pub threads: NonZeroUsize,
    pub seed: u64,
    /// A height that is good enough. The search tries for nothing higher, and ends once it is there
    /// or knows that it cannot get there. If it fails, its packing may be a poor one.
    pub goal: Option<f64>,
}

impl Options {
    /// On every core, with seed 0 and no goal.
    pub fn new(budget: Budget) -> Self {
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { budget, threads, seed: 0, goal: None }
    }
}

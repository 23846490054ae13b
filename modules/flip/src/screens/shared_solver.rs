//! The solver on a worker thread. The window never waits for it.

use std::sync::{Arc, Mutex, PoisonError};

use flip_core::solver::Solver;
use flipstack_host::job::Job;
use flipstack_host::module::Context;

/// Clones share one solver, so the computer, the coach and the review build on each other's work.
#[derive(Clone, Default)]
pub struct SharedSolver(Arc<Mutex<Solver>>);

/// An answer that may not have arrived yet. Dropping it stops the search.
pub struct Answer<T> {
    job: Job<T>,
    value: Option<T>,
}

impl SharedSolver {
    pub fn ask<T: Send + 'static>(
        &self,
        context: &Context,
        question: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Answer<T> {
        let solver = Arc::clone(&self.0);
        let job = context.spawn(move |reporter| {
            let mut solver = solver.lock().unwrap_or_else(PoisonError::into_inner);
            let stop = Arc::clone(reporter.cancel_flag());
            if let Some(value) = solver.unless_stopped(stop, question) {
                reporter.send(value);
            }
        });
        Answer { job, value: None }
    }
}

impl<T> Answer<T> {
    /// Collects the answer, and says whether it has arrived just now.
    pub fn poll(&mut self) -> bool {
        self.job.reports().next().map(|value| self.value = Some(value)).is_some()
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Whether it will never arrive.
    pub fn has_failed(&self) -> bool {
        self.job.has_failed()
    }
}

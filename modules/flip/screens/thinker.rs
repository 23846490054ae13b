//! The solver on a worker thread. The window never waits for it.

use std::sync::{Arc, Mutex, PoisonError};

use crate::job::Job;
use crate::module::Context;
use crate::modules::flip::solver::Solver;

/// Clones share one solver, so the computer, the coach and the review build on each other's work.
#[derive(Clone, Default)]
pub struct Thinker(Arc<Mutex<Solver>>);

/// An answer that may not have arrived yet. Dropping it stops the search.
pub struct Thought<T> {
    job: Job<T>,
    answer: Option<T>,
}

impl Thinker {
    pub fn ask<T: Send + 'static>(
        &self,
        context: &Context,
        question: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Thought<T> {
        let solver = Arc::clone(&self.0);
        let job = context.spawn(move |reporter| {
            let mut solver = solver.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(answer) = solver.unless_stopped(Arc::clone(reporter.cancelled()), question)
            {
                reporter.send(answer);
            }
        });
        Thought { job, answer: None }
    }
}

impl<T> Thought<T> {
    /// Collects the answer, and says whether it has arrived just now.
    pub fn poll(&mut self) -> bool {
        self.job.news().next().map(|answer| self.answer = Some(answer)).is_some()
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }
}

//! Runs the solver on a worker thread, so that the window never waits for it.

use std::sync::{Arc, Mutex, PoisonError};

use flip_core::match_file::MatchFile;
use flip_core::review::Analysis;
use flip_core::solver::Solver;
use flipstack_host::job::Job;
use flipstack_host::module::Context;

use crate::practice::pending;
use crate::storage::archive::MatchId;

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

/// Analyses the finished matches whose players did not wait for the summary.
#[derive(Default)]
pub struct BackgroundAnalysis {
    work: Option<(MatchId, MatchFile, Answer<Analysis>)>,
    /// Whether no match was pending at the last check.
    is_idle: bool,
}

impl BackgroundAnalysis {
    pub fn check_again(&mut self) {
        self.is_idle = false;
    }

    /// Returns whether a match has just been added to the records.
    pub fn advance(&mut self, context: &Context) -> bool {
        let done = self.work.take_if(|(.., analysis)| analysis.poll());
        if let Some((id, file, analysis)) = &done
            && let Some(analysis) = analysis.get()
        {
            pending::record(*id, file, analysis, context.store(), context.today());
        }
        if self.work.is_none() && !self.is_idle {
            self.work = pending::oldest(context.store()).map(|(id, file)| {
                let game = file.game.clone();
                let analyse = move |solver: &mut Solver| Analysis::of(&game, solver);
                (id, file, SharedSolver::default().ask(context, analyse))
            });
            self.is_idle = self.work.is_none();
        }
        done.is_some()
    }
}

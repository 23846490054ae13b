//! Runs the packer in the background to find a level's par: the lowest height that it can reach.

use std::sync::Arc;

use blocks::par::{self, Par};
use blocks::{Block, Level};
use flipstack_host::job::Job;
use flipstack_host::module::Context;

#[derive(Default)]
pub struct ParSearch {
    best: Option<Arc<Par>>,
    /// The level is kept so that an interrupted search can start again.
    job: Option<(Job<Report>, Arc<Level>)>,
}

enum Report {
    Better(Par),
    /// `None` if the packer cannot take these blocks.
    Finished(Option<Par>),
}

impl ParSearch {
    /// A search that has already ended with this result.
    pub fn finished(par: Option<Par>) -> Self {
        Self { best: par.map(Arc::new), job: None }
    }

    pub fn start(blocks: &[Block], context: &Context) -> Self {
        Self::run(Arc::new(Level::new("", blocks)), context)
    }

    /// The par is never above the level's solution. The bound that it claims is not believed.
    pub fn start_level(level: &Level, context: &Context) -> Self {
        Self::run(Arc::new(level.clone()), context)
    }

    fn run(level: Arc<Level>, context: &Context) -> Self {
        let for_restart = Arc::clone(&level);
        let job = context.spawn_while_visible(move |reporter| {
            let on_better = |par| reporter.send(Report::Better(par));
            let (known, cancel) = (level.solution.as_deref(), reporter.cancel_flag());
            let best = Par::search_from(&level.blocks, known, par::WORK, cancel, on_better);
            reporter.send(Report::Finished(best.ok()));
        });
        Self { best: None, job: Some((job, for_restart)) }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn best_so_far(&self) -> Option<&Arc<Par>> {
        self.best.as_ref()
    }

    /// The par, once the search has ended.
    pub fn result(&self) -> Option<&Arc<Par>> {
        self.best_so_far().filter(|_| !self.is_running())
    }

    /// Reads the job's reports. Returns whether anything has changed.
    pub fn poll(&mut self, context: &Context) -> bool {
        let Some((job, level)) = &self.job else { return false };
        match job.reports().last() {
            // The amount of work is fixed, so a second search finds the same par.
            _ if job.was_interrupted() => *self = Self::run(Arc::clone(level), context),
            _ if job.has_failed() => *self = Self::finished(None),
            Some(Report::Better(par)) => self.best = Some(Arc::new(par)),
            Some(Report::Finished(par)) => *self = Self::finished(par),
            None => return false,
        }
        true
    }
}

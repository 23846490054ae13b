//! The search for a par, in the background.

use std::sync::Arc;

use blocks::Block;
use blocks::par::{self, Par};
use flipstack_host::job::Job;
use flipstack_host::module::Context;

#[derive(Default)]
pub struct ParSearch {
    best: Option<Arc<Par>>,
    /// With its blocks, so that it can start again.
    job: Option<(Job<Report>, Arc<[Block]>)>,
}

enum Report {
    Better(Par),
    /// With no par if the packer cannot take these blocks.
    Finished(Option<Par>),
}

impl ParSearch {
    /// With nothing left to search for.
    pub fn finished(par: Option<Par>) -> Self {
        Self { best: par.map(Arc::new), job: None }
    }

    pub fn start(blocks: &[Block], context: &Context) -> Self {
        let blocks: Arc<[Block]> = blocks.into();
        let kept = Arc::clone(&blocks);
        let job = context.spawn_while_visible(move |reporter| {
            let on_better = |par| reporter.send(Report::Better(par));
            let best = Par::search(&blocks, par::WORK, reporter.cancel_flag(), on_better);
            reporter.send(Report::Finished(best.ok()));
        });
        Self { best: None, job: Some((job, kept)) }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn best_so_far(&self) -> Option<&Arc<Par>> {
        self.best.as_ref()
    }

    /// The par, once it can fall no further.
    pub fn result(&self) -> Option<&Arc<Par>> {
        self.best_so_far().filter(|_| !self.is_running())
    }

    /// Takes in what has been found, and says whether anything has changed.
    pub fn poll(&mut self, context: &Context) -> bool {
        let Some((job, blocks)) = &self.job else { return false };
        match job.reports().last() {
            // Its work is fixed, so it comes to the same par.
            _ if job.was_interrupted() => *self = Self::start(blocks, context),
            _ if job.has_failed() => *self = Self::finished(None),
            Some(Report::Better(par)) => self.best = Some(Arc::new(par)),
            Some(Report::Finished(par)) => *self = Self::finished(par),
            None => return false,
        }
        true
    }
}

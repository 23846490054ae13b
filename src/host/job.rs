//! Runs work on another thread, so that the window never waits for it.
//!
//! Each report wakes the main loop, which then calls the scene's `advance`.
//!
//! ```
//! # use flipstack_host as flipstack;
//! # use flipstack::harness::Harness;
//! # let mut harness = Harness::new(&flipstack::Registry::default());
//! # let context = harness.context();
//! let job = context.spawn(|reporter| {
//!     let wanted = (1..=3).take_while(|_| !reporter.is_cancelled());
//!     wanted.for_each(|number| reporter.send(number * number));
//! });
//! # harness.settle();
//! // Later, in `Scene::advance`:
//! assert_eq!(job.reports().last(), Some(9));
//! assert!(!job.has_failed());
//! ```

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;

use crate::messages::Inbox;
use crate::text;

/// Work under way, from `Context::spawn`. Dropping it asks the work to stop.
pub struct Job<T> {
    reports: Receiver<T>,
    cancelled: Arc<AtomicBool>,
    failed: Arc<AtomicBool>,
}

impl<T> Job<T> {
    /// The reports that have arrived since the last call, oldest first.
    pub fn reports(&self) -> impl Iterator<Item = T> {
        self.reports.try_iter()
    }

    /// Whether the work panicked, or could not start. The player has been told, and no further
    /// report will come.
    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }

    /// Whether it was stopped because the window was hidden. Ignore its reports then.
    pub fn was_interrupted(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// What the work uses to report to its [`Job`].
pub struct Reporter<T> {
    reports: Sender<T>,
    cancelled: Arc<AtomicBool>,
    inbox: Inbox,
}

impl<T> Reporter<T> {
    /// Hands a result, or some progress, to the scene.
    pub fn send(&self, report: T) {
        if self.reports.send(report).is_ok() {
            self.inbox.wake();
        }
    }

    /// Whether nobody wants the result any more. Long work should ask often.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// The flag behind [`Self::is_cancelled`], for a search that takes one.
    pub fn cancel_flag(&self) -> &Arc<AtomicBool> {
        &self.cancelled
    }
}

/// Starts jobs.
#[derive(Default)]
pub(crate) struct Workers {
    inbox: Inbox,
    /// Each running job holds a clone.
    running: Arc<()>,
    started: Cell<u64>,
    /// The cancel flags of the jobs that stop while the window is hidden.
    interruptible: RefCell<Vec<Weak<AtomicBool>>>,
    /// Jobs never begin, so that a test can look at a screen that waits for one.
    pub is_paused: bool,
}

impl Workers {
    pub fn new(inbox: Inbox) -> Self {
        Self { inbox, ..Self::default() }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        let (sender, reports) = mpsc::channel();
        let job = Job { reports, cancelled: Arc::default(), failed: Arc::default() };
        if self.is_paused {
            return job;
        }
        let (cancelled, inbox) = (Arc::clone(&job.cancelled), self.inbox.clone());
        let reporter = Reporter { reports: sender, cancelled, inbox };
        let (failed, running) = (Arc::clone(&job.failed), Arc::clone(&self.running));
        self.started.set(self.started.get() + 1);
        log::debug!("starting job {}", self.started());
        let thread = thread::Builder::new().spawn(move || {
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(&reporter))) {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                let reason = text.or(panic.downcast_ref().copied()).unwrap_or("no reason given");
                fail(&failed, &reporter.inbox, reason);
            }
            drop(running);
        });
        if let Err(error) = thread {
            fail(&job.failed, &self.inbox, &error.to_string());
        }
        job
    }

    pub fn spawn_interruptible<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        let (job, mut flags) = (self.spawn(work), self.interruptible.borrow_mut());
        flags.retain(|flag| flag.strong_count() > 0);
        flags.push(Arc::downgrade(&job.cancelled));
        job
    }

    pub fn interrupt(&self) {
        for flag in self.interruptible.take().iter().filter_map(Weak::upgrade) {
            flag.store(true, Ordering::Relaxed);
        }
    }

    pub fn started(&self) -> u64 {
        self.started.get()
    }

    pub fn are_idle(&self) -> bool {
        Arc::strong_count(&self.running) == 1
    }
}

fn fail(failed: &AtomicBool, inbox: &Inbox, reason: &str) {
    failed.store(true, Ordering::Relaxed);
    inbox.notify(text!("job-failed", reason = reason));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Workers, their inbox, and a channel that hears each time that the loop is woken.
    fn workers() -> (Workers, Inbox, Receiver<()>) {
        let (inbox, (alarm, woken)) = (Inbox::default(), mpsc::channel());
        *inbox.waker.lock() = Some(Box::new(move || alarm.send(()).unwrap()));
        (Workers::new(inbox.clone()), inbox, woken)
    }

    #[test]
    fn a_report_wakes_the_loop_and_dropping_the_job_stops_it() {
        let ((workers, _, woken), (stop, stopped)) = (workers(), mpsc::channel());
        let job = workers.spawn(move |reporter| {
            reporter.send(7);
            while !reporter.is_cancelled() {
                thread::yield_now();
            }
            stop.send("stopped").unwrap();
        });
        woken.recv().unwrap();
        assert_eq!(job.reports().collect::<Vec<_>>(), [7]);
        drop(job);
        assert_eq!(stopped.recv(), Ok("stopped"));
    }

    #[test]
    fn a_job_that_dies_wakes_the_loop_and_says_why() {
        let (workers, inbox, woken) = workers();
        let job: Job<()> = workers.spawn(|_| panic!("out of ideas"));
        woken.recv().unwrap();
        assert!(job.has_failed());
        assert_eq!(inbox.take_notices(), ["Some work in the background failed: out of ideas"]);
    }
}

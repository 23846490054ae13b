//! Work on another thread, which the window never waits for.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

/// Work under way. Dropping it asks the work to stop.
pub struct Job<T> {
    reports: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

impl<T> Job<T> {
    /// The reports that have arrived since the last call, oldest first.
    pub fn news(&self) -> impl Iterator<Item = T> {
        self.reports.try_iter()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

/// The working end of a [`Job`].
pub struct Reporter<T> {
    reports: Sender<T>,
    cancelled: Arc<AtomicBool>,
    waker: Waker,
}

impl<T> Reporter<T> {
    pub fn send(&self, report: T) {
        if self.reports.send(report).is_ok() {
            self.waker.wake();
        }
    }

    /// Set once nobody wants the result.
    pub fn cancelled(&self) -> &Arc<AtomicBool> {
        &self.cancelled
    }
}

type Alarm = Box<dyn Fn() + Send>;

/// Wakes the main loop from any thread. It does nothing while there is no loop.
#[derive(Clone, Default)]
pub struct Waker(Arc<Mutex<Option<Alarm>>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(alarm) = &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            alarm();
        }
    }

    pub fn set_alarm(&self, alarm: Option<Alarm>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = alarm;
    }
}

/// Starts jobs.
#[derive(Default)]
pub struct Workers {
    waker: Waker,
    /// Each running job holds a clone.
    running: Arc<()>,
    started: Cell<u64>,
}

impl Workers {
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        let (sender, reports) = mpsc::channel();
        let cancelled = Arc::default();
        let reporter =
            Reporter { reports: sender, cancelled: Arc::clone(&cancelled), waker: self.waker() };
        let running = Arc::clone(&self.running);
        self.started.set(self.started.get() + 1);
        log::debug!("starting job {}", self.started());
        thread::spawn(move || {
            work(&reporter);
            drop(running);
        });
        Job { reports, cancelled }
    }

    pub fn started(&self) -> u64 {
        self.started.get()
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn are_idle(&self) -> bool {
        Arc::strong_count(&self.running) == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_report_wakes_the_loop_and_dropping_the_job_stops_it() {
        let workers = Workers::default();
        let (alarm, woken) = mpsc::channel();
        workers.waker().set_alarm(Some(Box::new(move || alarm.send(()).unwrap())));
        let (stop, stopped) = mpsc::channel();
        let job = workers.spawn(move |reporter| {
            reporter.send(7);
            while !reporter.cancelled().load(Ordering::Relaxed) {
                thread::yield_now();
            }
            stop.send("stopped").unwrap();
        });
        woken.recv().unwrap();
        assert_eq!(job.news().collect::<Vec<_>>(), [7]);
        drop(job);
        assert_eq!(stopped.recv(), Ok("stopped"));
    }
}

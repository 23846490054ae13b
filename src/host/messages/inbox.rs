//! How other threads reach the main loop.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

type Alarm = Box<dyn Fn() + Send>;

/// Notices that wait to be shown, and a way to wake the loop. Clones share both.
#[derive(Clone, Default)]
pub struct Inbox(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    notices: Vec<String>,
    /// None while there is no loop.
    alarm: Option<Alarm>,
}

impl Inbox {
    /// Shows a notice over the screen.
    pub fn notify(&self, notice: String) {
        self.contents().notices.push(notice);
        self.wake();
    }

    pub(crate) fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.contents().notices)
    }

    /// Makes the main loop run, and so call the scene's `advance`.
    pub fn wake(&self) {
        self.contents().alarm.iter().for_each(|alarm| alarm());
    }

    pub(crate) fn set_alarm(&self, alarm: Option<Alarm>) {
        self.contents().alarm = alarm;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! The queue of changes that are not on disk yet, and the thread that writes them.

use std::any::Any;
use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::batch::Batch;
use super::folder::{Folder, StoreError};
use crate::messages::Message;
use crate::shared::Shared;
use crate::text;

/// What has failed is tried again with every change, and this often besides.
const RETRY: Duration = Duration::from_secs(1);
/// A disk that does not answer must not keep the program from ending.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(5);

/// Adds the edit for one change to a batch, given the file's name.
pub type Step = Box<dyn Fn(&mut Batch, &Folder, &str) -> Result<(), StoreError> + Send>;
/// Asks the thread to write the queue. A flush comes with a channel for the answer.
type Request = Option<Sender<()>>;

#[derive(Clone)]
pub struct Change {
    pub name: String,
    /// What a reader should find in the file meanwhile. None if the file is being removed.
    pub value: Option<Arc<dyn Any + Send + Sync>>,
    /// Whether it makes the earlier changes to its file unnecessary.
    pub replaces: bool,
    pub step: Shared<Step>,
}

/// The part that the thread shares.
#[derive(Clone, Default)]
struct Queue {
    /// In the order in which they were made. A change outside any transaction is one of its own.
    transactions: Shared<Vec<Vec<Change>>>,
    /// Why the last attempt left some of them unwritten.
    failure: Shared<Option<Message>>,
}

#[derive(Default)]
pub struct Writer {
    pub folder: Folder,
    queue: Queue,
    /// The changes of the transaction that is open.
    open: RefCell<Option<Vec<Change>>>,
    /// The thread starts with the first change.
    thread: OnceCell<Sender<Request>>,
}

impl Writer {
    pub fn new(folder: Folder) -> Self {
        Self { folder, ..Self::default() }
    }

    /// The changes that are not on disk yet, oldest first.
    pub fn unwritten(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Change> {
        let (queued, open) = (self.queue.transactions.lock(), self.open.borrow());
        let changes = queued.iter().chain(&*open).flatten();
        changes.filter(|change| is_wanted(&change.name)).cloned().collect()
    }

    pub fn add(&self, change: Change) {
        match &mut *self.open.borrow_mut() {
            Some(open) => {
                open.retain(|earlier| !change.replaces || earlier.name != change.name);
                open.push(change);
            }
            None => self.submit(vec![change]),
        }
    }

    /// Holds changes back until [`Self::end_transaction`]. False if one is open already.
    pub fn begin_transaction(&self) -> bool {
        let mut open = self.open.borrow_mut();
        let is_first = open.is_none();
        open.get_or_insert_default();
        is_first
    }

    pub fn end_transaction(&self) {
        // A panic may have cut it short.
        if let Some(changes) = self.open.take().filter(|it| !it.is_empty() && !thread::panicking())
        {
            self.submit(changes);
        }
    }

    pub fn failure(&self) -> Option<Message> {
        self.queue.failure.lock().clone()
    }

    /// Waits until everything has been tried, and says whether it was all written.
    pub fn flush(&self) -> bool {
        if self.thread.get().is_some() {
            let (done, wait) = mpsc::channel();
            self.request(Some(done));
            if wait.recv_timeout(FLUSH_TIMEOUT).is_err() {
                *self.queue.failure.lock() = Some(Message::new(|| text!("reason-no-answer")));
            }
        }
        self.queue.transactions.lock().is_empty() && self.failure().is_none()
    }

    fn submit(&self, changes: Vec<Change>) {
        let mut queued = self.queue.transactions.lock();
        // Drops the changes that this one replaces, but never part of a transaction.
        while let [Change { name, replaces: true, .. }] = &changes[..]
            && let Some(last) = queued.iter().rposition(|all| all.iter().any(|it| it.name == *name))
            && queued[last].len() == 1
        {
            queued.remove(last);
        }
        queued.push(changes);
        self.request(None);
    }

    fn request(&self, request: Request) {
        let thread = self.thread.get_or_init(|| {
            let (sender, requests) = mpsc::channel();
            let (folder, queue) = (self.folder.clone(), self.queue.clone());
            thread::spawn(move || queue.serve(&requests, &folder));
            sender
        });
        if thread.send(request).is_err() {
            log::error!("the thread that saves has stopped");
        }
    }
}

impl Queue {
    fn serve(&self, requests: &Receiver<Request>, folder: &Folder) {
        loop {
            let timeout = if self.failure.lock().is_some() { RETRY } else { Duration::MAX };
            let first = match requests.recv_timeout(timeout) {
                Err(RecvTimeoutError::Disconnected) => return,
                request => request.ok().flatten(),
            };
            let flushes: Vec<_> = first.into_iter().chain(requests.try_iter().flatten()).collect();
            let errors = self.write_all(folder, !flushes.is_empty()).unwrap_or_else(|it| vec![it]);
            errors.iter().for_each(|error| folder.report(error));
            let failure = errors.first().map(StoreError::reason);
            if std::mem::replace(&mut *self.failure.lock(), failure.clone()) != failure {
                if failure.is_none() {
                    // The disk works again, so its next failure gets a notice of its own.
                    folder.reported.lock().remove(&None);
                }
                folder.inbox.wake();
            }
            flushes.iter().for_each(|done| _ = done.send(()));
        }
    }

    /// Returns why some changes were not written, and fails if none could be tried. A flush goes
    /// ahead even without the lock, as the program may be about to end.
    fn write_all(&self, folder: &Folder, is_flush: bool) -> Result<Vec<StoreError>, StoreError> {
        let transactions = self.transactions.lock().clone();
        if transactions.is_empty() && self.failure.lock().is_none() {
            return Ok(Vec::new());
        }
        let _lock = match folder.lock() {
            Err(error) if is_flush && error.kind() == ErrorKind::WouldBlock => None,
            lock => Some(lock?),
        };
        folder.recover_locked()?;
        // Later changes to a file wait behind one that has failed.
        let (mut errors, mut blocked) = (Vec::new(), HashSet::new());
        for changes in &transactions {
            let names = || changes.iter().map(|change| &change.name);
            if names().any(|name| blocked.contains(name)) {
                blocked.extend(names());
            } else if let Err(error) = self.write(changes, folder, &mut errors) {
                errors.push(error);
                blocked.extend(names());
            }
        }
        errors.extend(folder.pending_error());
        Ok(errors)
    }

    /// Writes the changes together and takes them off the queue. A change to a file that is too new
    /// or too large stays queued and adds to `refusals`, and the rest go on without it.
    fn write(
        &self,
        changes: &[Change],
        folder: &Folder,
        refusals: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let (mut batch, mut written) = (Batch::default(), Vec::new());
        for Change { name, step, .. } in changes {
            match step.lock()(&mut batch, folder, name) {
                Ok(()) => written.push(step),
                Err(error @ StoreError::Disk(_)) => return Err(error),
                Err(refusal) => refusals.push(refusal),
            }
        }
        batch.commit(folder)?;
        self.transactions.lock().retain_mut(|changes| {
            changes.retain(|change| !written.iter().any(|step| step.is(&change.step)));
            !changes.is_empty()
        });
        Ok(())
    }
}

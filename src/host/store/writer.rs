//! The changes that are not on disk yet, and the thread that writes them.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::io::ErrorKind;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use once_cell::unsync::OnceCell;

use super::batch::{self, Batch};
use super::folder::{Folder, StoreError};

/// What has failed is tried again with every change, and this often besides.
const RETRY: Duration = Duration::from_secs(1);
/// A disk that does not answer must not keep the program from ending.
const FLUSH_PATIENCE: Duration = Duration::from_secs(5);
pub const NO_ANSWER: &str = "the disk does not answer";

/// What a reader should find in the file meanwhile.
type Value = Arc<dyn Any + Send + Sync>;
/// Adds the edit for one change to a batch, given the file's name.
type Step = Box<dyn Fn(&mut Batch, &str) -> Result<(), StoreError> + Send>;
/// Asks for the backlog to be written. A flush comes with a way to answer it.
type Order = Option<Sender<()>>;

#[derive(Clone)]
struct Change {
    name: String,
    value: Value,
    step: Arc<Mutex<Step>>,
    /// Whether it makes the earlier changes to its file pointless.
    replaces: bool,
    /// Shared by the changes that must be written together.
    transaction: Option<u64>,
}

#[derive(Default)]
struct Backlog {
    /// In the order in which they were made.
    changes: Mutex<Vec<Change>>,
    /// Why the last attempt left some of them unwritten.
    failure: Mutex<Option<String>>,
}

pub struct Writer {
    pub folder: Arc<Folder>,
    backlog: Arc<Backlog>,
    /// The changes of the transaction that is open.
    held: RefCell<Option<Vec<Change>>>,
    transactions: Cell<u64>,
    /// The thread starts with the first change.
    orders: OnceCell<Sender<Order>>,
}

impl Writer {
    pub fn new(folder: Folder) -> Self {
        let (backlog, held, transactions, orders) = Default::default();
        Self { folder: Arc::new(folder), backlog, held, transactions, orders }
    }

    /// What the file will hold once its changes are written, if it has any.
    pub fn unwritten<T: Clone + 'static>(&self, name: &str) -> Option<T> {
        let (queued, held) = (self.backlog.changes(), self.held.borrow());
        let last = queued.iter().chain(held.iter().flatten()).rfind(|change| change.name == name);
        last?.value.downcast_ref().cloned()
    }

    /// Queues a step that makes those before it pointless.
    pub fn replace(&self, name: &str, value: Value, step: Step) {
        self.queue(name, value, step, true);
    }

    /// Queues a step that builds on those before it.
    pub fn append(&self, name: &str, value: Value, step: Step) {
        self.queue(name, value, step, false);
    }

    /// Holds changes back until [`Self::end_transaction`]. False if one is open already.
    pub fn begin_transaction(&self) -> bool {
        let mut held = self.held.borrow_mut();
        let is_first = held.is_none();
        held.get_or_insert_default();
        is_first
    }

    pub fn end_transaction(&self) {
        // A panic may have cut it short.
        let changes = self.held.take().filter(|_| !thread::panicking());
        self.submit(changes.unwrap_or_default());
    }

    pub fn failure(&self) -> Option<String> {
        self.backlog.failure().clone()
    }

    /// Waits until everything has been tried, and says whether it was all written.
    pub fn flush(&self) -> bool {
        if self.orders.get().is_some() {
            let (done, wait) = mpsc::channel();
            self.order(Some(done));
            if wait.recv_timeout(FLUSH_PATIENCE).is_err() {
                *self.backlog.failure() = Some(NO_ANSWER.into());
            }
        }
        self.backlog.changes().is_empty() && self.failure().is_none()
    }

    fn queue(&self, name: &str, value: Value, step: Step, replaces: bool) {
        let step = Arc::new(Mutex::new(step));
        let change = Change { name: name.into(), value, step, replaces, transaction: None };
        if let Some(held) = &mut *self.held.borrow_mut() {
            return push(held, change);
        }
        self.submit(vec![change]);
    }

    fn submit(&self, changes: Vec<Change>) {
        if changes.is_empty() {
            return;
        }
        self.transactions.update(|count| count + 1);
        let transaction = (changes.len() > 1).then_some(self.transactions.get());
        let mut queued = self.backlog.changes();
        changes.into_iter().for_each(|change| push(&mut queued, Change { transaction, ..change }));
        self.order(None);
    }

    fn order(&self, order: Order) {
        let orders = self.orders.get_or_init(|| {
            let (sender, orders) = mpsc::channel();
            let (folder, backlog) = (Arc::clone(&self.folder), Arc::clone(&self.backlog));
            thread::spawn(move || backlog.serve(&orders, &folder));
            sender
        });
        if orders.send(order).is_err() {
            log::error!("the thread that saves has stopped");
        }
    }
}

/// Adds a change, and drops those that it makes pointless. A transaction is always kept whole.
fn push(changes: &mut Vec<Change>, new: Change) {
    while new.replaces
        && new.transaction.is_none()
        && let Some(last) = changes.iter().rposition(|change| change.name == new.name)
        && changes[last].transaction.is_none()
    {
        changes.remove(last);
    }
    changes.push(new);
}

impl Backlog {
    fn changes(&self) -> MutexGuard<'_, Vec<Change>> {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn failure(&self) -> MutexGuard<'_, Option<String>> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn serve(&self, orders: &Receiver<Order>, folder: &Folder) {
        loop {
            let patience = if self.failure().is_some() { RETRY } else { Duration::MAX };
            let first = match orders.recv_timeout(patience) {
                Err(RecvTimeoutError::Disconnected) => return,
                order => order.ok().flatten(),
            };
            let flushes: Vec<_> = first.into_iter().chain(orders.try_iter().flatten()).collect();
            let errors = self.write_all(folder, !flushes.is_empty());
            errors.iter().for_each(|error| folder.report(error));
            let failure = errors.first().map(StoreError::reason);
            if std::mem::replace(&mut *self.failure(), failure.clone()) != failure {
                if failure.is_none() {
                    folder.forget_disk_failure();
                }
                folder.inbox.wake();
            }
            flushes.iter().for_each(|done| _ = done.send(()));
        }
    }

    /// An urgent write goes ahead even if the lock cannot be had, as the program may be about to
    /// end.
    fn write_all(&self, folder: &Folder, is_urgent: bool) -> Vec<StoreError> {
        let changes = self.changes().clone();
        if changes.is_empty() && self.failure().is_none() {
            return Vec::new();
        }
        let _lock = match folder.lock() {
            Err(error) if !is_urgent || error.kind() != ErrorKind::WouldBlock => {
                return vec![error.into()];
            }
            lock => lock,
        };
        if let Err(error) = batch::resume(folder) {
            return vec![error];
        }
        // Later changes to a file wait behind one that has failed.
        let (mut errors, mut waiting) = (Vec::new(), HashSet::new());
        for group in
            changes.chunk_by(|a, b| a.transaction.is_some() && a.transaction == b.transaction)
        {
            let names = || group.iter().map(|change| &change.name);
            if names().any(|name| waiting.contains(name)) {
                waiting.extend(names());
                continue;
            }
            match self.write(group, folder) {
                Ok(refusals) => errors.extend(refusals),
                Err(error) => {
                    errors.push(error);
                    waiting.extend(names());
                }
            }
        }
        errors.extend(folder.pending_error());
        errors
    }

    /// Writes the changes together and takes them off the queue. Those to a file that is too new or
    /// too large stay queued, and the rest go on without them. Returns why they were refused.
    fn write(&self, group: &[Change], folder: &Folder) -> Result<Vec<StoreError>, StoreError> {
        let (mut batch, mut written, mut refusals) = (Batch::new(folder), Vec::new(), Vec::new());
        for Change { name, step, .. } in group {
            match step.lock().unwrap_or_else(PoisonError::into_inner)(&mut batch, name) {
                Ok(()) => written.push(step),
                Err(error @ StoreError::Disk(_)) => return Err(error),
                Err(refusal) => refusals.push(refusal),
            }
        }
        batch.commit()?;
        self.changes().retain(|change| !written.iter().any(|step| Arc::ptr_eq(step, &change.step)));
        Ok(refusals)
    }
}

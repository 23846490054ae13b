//! The changes that are not on disk yet, and the thread that writes them.

use std::any::Any;
use std::collections::VecDeque;
use std::io::ErrorKind;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use once_cell::unsync::OnceCell;

use super::folder::{Folder, StoreError};

/// What has failed is tried again with every change, and this often besides.
const RETRY: Duration = Duration::from_secs(1);
/// A disk that does not answer must not keep the program from ending.
const FLUSH_PATIENCE: Duration = Duration::from_secs(5);

/// What a reader should find in the file meanwhile.
type Value = Arc<dyn Any + Send + Sync>;
/// Carries out one change to the file of the given name.
type Step = Box<dyn Fn(&Folder, &str) -> Result<(), StoreError> + Send>;
/// Asks for the backlog to be written. A flush comes with a way to answer it.
type Order = Option<Sender<()>>;

struct Unwritten {
    name: String,
    value: Value,
    steps: VecDeque<Step>,
}

#[derive(Default)]
struct Backlog {
    /// In the order of their first changes.
    files: Mutex<Vec<Unwritten>>,
    /// Why the last attempt left some of them unwritten.
    failure: Mutex<Option<String>>,
}

pub struct Writer {
    pub folder: Arc<Folder>,
    backlog: Arc<Backlog>,
    /// The thread starts with the first change.
    orders: OnceCell<Sender<Order>>,
}

impl Writer {
    pub fn new(folder: Folder) -> Self {
        Self { folder: Arc::new(folder), backlog: Arc::default(), orders: OnceCell::new() }
    }

    /// What the file will hold once its changes are written, if it has any.
    pub fn unwritten<T: Clone + 'static>(&self, name: &str) -> Option<T> {
        self.backlog.files().iter().find(|file| file.name == name)?.value.downcast_ref().cloned()
    }

    /// Queues a step that makes those before it pointless.
    pub fn replace(&self, name: &str, value: Value, step: Step) {
        self.queue(name, value, |steps| *steps = [step].into());
    }

    /// Queues a step that builds on those before it.
    pub fn append(&self, name: &str, value: Value, step: Step) {
        self.queue(name, value, |steps| steps.push_back(step));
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
                *self.backlog.failure() = Some("the disk does not answer".into());
            }
        }
        self.backlog.files().is_empty()
    }

    fn queue(&self, name: &str, value: Value, add: impl FnOnce(&mut VecDeque<Step>)) {
        let mut files = self.backlog.files();
        let index = files.iter().position(|file| file.name == name).unwrap_or(files.len());
        match files.get_mut(index) {
            Some(file) => file.value = value,
            None => files.push(Unwritten { name: name.into(), value, steps: VecDeque::new() }),
        }
        add(&mut files[index].steps);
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

impl Backlog {
    fn files(&self) -> MutexGuard<'_, Vec<Unwritten>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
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
        let names: Vec<String> = self.files().iter().map(|file| file.name.clone()).collect();
        let _lock = match (!names.is_empty()).then(|| folder.lock()) {
            Some(Err(error)) if !is_urgent || error.kind() != ErrorKind::WouldBlock => {
                return vec![error.into()];
            }
            lock => lock,
        };
        names.iter().filter_map(|name| self.write(name, folder).err()).collect()
    }

    /// A step that fails stays queued.
    fn write(&self, name: &str, folder: &Folder) -> Result<(), StoreError> {
        while let Some(step) = self.next_step(name) {
            if let Err(error) = step(folder, name) {
                if let Some(file) = self.files().iter_mut().find(|file| file.name == name) {
                    file.steps.push_front(step);
                }
                return Err(error);
            }
        }
        Ok(())
    }

    /// With no step left the disk is up to date, and the file is forgotten.
    fn next_step(&self, name: &str) -> Option<Step> {
        let mut files = self.files();
        let index = files.iter().position(|file| file.name == name)?;
        let step = files[index].steps.pop_front();
        if step.is_none() {
            files.remove(index);
        }
        step
    }
}

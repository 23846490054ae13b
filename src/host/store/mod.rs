//! Keeps settings and records in the data folder. Games in progress are kept by [`history`](crate::history).
//!
//! A change is visible at once and written by another thread, so no frame waits for the disk.
//! A failure becomes a notice and never an error: play goes on from memory.
//!
//! ```
//! # use flipstack_host as flipstack;
//! # use flipstack::harness::Harness;
//! use flipstack::store::Stored;
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(Clone, Default, Serialize, Deserialize)]
//! struct Wins(u32);
//!
//! impl Stored for Wins {}
//!
//! # let mut harness = Harness::new(&flipstack::Registry::default());
//! # let context = harness.context();
//! context.store().update("my-game/wins", |wins: &mut Wins| wins.0 += 1);
//! assert_eq!(context.store().load("my-game/wins").map(|Wins(count)| count), Some(1));
//! ```

mod batch;
mod edit;
mod folder;
mod journal;
mod migrations;
mod settings;
mod stored;
mod streak;
#[cfg(test)]
mod tests;
mod writer;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::{fs, io};

use crate::disk;
use crate::messages::Inbox;
use crate::shared::Shared;
use crate::text;
use edit::Edit;
pub use edit::{Fault, FaultKind};
use folder::Folder;
pub(crate) use journal::{Journal, Revision};
pub(crate) use settings::{Appearance, InterfaceSize, Settings};
pub(crate) use stored::{Envelope, Unusable, is_older};
pub use stored::{Older, Stored};
pub use streak::Streak;
use writer::{Change, Step, Writer};

/// The data folder. A file is named by its path there, without an extension, and a module's names
/// start with its own: `flip/records`.
pub struct Store {
    writer: Rc<Writer>,
    journals: RefCell<HashMap<String, Journal>>,
    has_recovered: Cell<bool>,
}

/// Groups the changes that are made until it is dropped. See [`Store::transaction`].
#[must_use = "a transaction ends when it is dropped"]
pub struct Transaction(Option<Rc<Writer>>);

impl Drop for Transaction {
    fn drop(&mut self) {
        self.0.iter().for_each(|writer| writer.end_transaction());
    }
}

/// `FLIPSTACK_HOME`, or the platform's usual folder.
pub(crate) fn data_folder() -> Option<PathBuf> {
    if let Some(home) = std::env::var_os("FLIPSTACK_HOME").filter(|home| !home.is_empty()) {
        // It may be shared on purpose, or hold other things, so it keeps its permissions.
        return std::path::absolute(home).ok();
    }
    let usual = directories::ProjectDirs::from("", "", "flipstack")?.data_dir().to_owned();
    // Earlier releases left it open to other users.
    disk::make_private(&usual);
    Some(usual)
}

impl Drop for Store {
    fn drop(&mut self) {
        if self.failure().as_deref() != Some(text!("reason-no-answer")) {
            self.flush();
        }
    }
}

impl Store {
    pub(crate) fn new(root: Option<PathBuf>, inbox: Inbox) -> Self {
        Self::of(Folder { root, inbox, ..Folder::default() })
    }

    fn of(folder: Folder) -> Self {
        let writer = Rc::new(Writer::new(folder));
        Self { writer, journals: RefCell::default(), has_recovered: Cell::new(false) }
    }

    /// The data folder, which may not exist yet.
    ///
    /// # Errors
    ///
    /// If the user has no home, and has named no other folder.
    pub fn folder(&self) -> io::Result<&Path> {
        self.recovered().root()
    }

    /// Creates a folder in the data folder, for files that a module writes itself.
    ///
    /// # Errors
    ///
    /// If it is not there and cannot be made.
    pub fn create_folder(&self, name: &str) -> io::Result<PathBuf> {
        let folder = self.recovered().create()?.join(name);
        fs::create_dir_all(&folder).map(|()| folder)
    }

    /// Until the result is dropped, all changes to files and saved games are one: after a kill or
    /// a failed write, the next run finds all of them or none. A transaction that begins inside
    /// another is part of it.
    ///
    /// ```
    /// # use flipstack_host as flipstack;
    /// # use flipstack::{harness::Harness, store::Stored};
    /// # #[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
    /// # struct Coins(i32);
    /// # impl Stored for Coins {}
    /// # let mut harness = Harness::new(&flipstack::Registry::default());
    /// # let store = harness.context().store();
    /// let _transaction = store.transaction();
    /// store.update("my-game/purse", |coins: &mut Coins| coins.0 -= 5);
    /// store.update("my-game/bank", |coins: &mut Coins| coins.0 += 5);
    /// ```
    pub fn transaction(&self) -> Transaction {
        Transaction(self.writer.begin_transaction().then(|| Rc::clone(&self.writer)))
    }

    /// Reads the disk, so call it when a scene is entered and not for each frame.
    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        let folder = self.recovered();
        match self.writer.unwritten(|other| other == name).pop().map(|change| change.value) {
            Some(None) => None,
            Some(Some(value)) if value.is::<T>() => value.downcast_ref().cloned(),
            _ => folder.load(&folder.or_report(folder.path(name))?, T::MAX_BYTES, stored::parse),
        }
    }

    /// The names of the files, saved games and folders in `folder`, as they will be once every
    /// change is written. They have no extension, are in no order, and may come more than once.
    pub fn names_in(&self, folder: &str) -> impl Iterator<Item = String> + use<> {
        let data = self.recovered();
        // A change moves from the queue to the pending list to the disk, so they are read in turn.
        let queued = self.writer.unwritten(|name| name.starts_with(folder)).into_iter();
        let queued = queued.filter_map(|it| Some((data.path(&it.name).ok()?, it.value.is_some())));
        let is_kept =
            |(path, edit): (&PathBuf, &Edit)| (path.clone(), !matches!(edit, Edit::Remove));
        let changed: HashMap<_, _> =
            data.pending.lock().edits.iter().map(is_kept).chain(queued).collect();
        let added: Vec<_> = changed.iter().filter(|it| *it.1).map(|it| it.0.clone()).collect();

        let folder = data.root().map(|root| root.join(folder)).unwrap_or_default();
        let on_disk = fs::read_dir(&folder).into_iter().flatten().flatten().map(|it| it.path());
        let paths =
            added.into_iter().chain(on_disk.filter(move |path| !changed.contains_key(path)));
        paths.filter_map(move |path| {
            let file = path.strip_prefix(&folder).ok()?.iter().next()?.to_str()?;
            let (name, extension) = file.split_once('.').unwrap_or((file, ""));
            (!name.is_empty() && !extension.contains("damaged")).then(|| name.into())
        })
    }

    /// Replaces the file. This suits a value of which only the latest state matters.
    pub fn save<T: Stored>(&self, name: &str, value: T) {
        self.replace(name, Some(value));
    }

    /// Removes the file, if it holds a `T`.
    pub fn remove<T: Stored>(&self, name: &str) {
        self.replace::<T>(name, None);
    }

    /// Changes the file and returns its new value. This suits records: `change` runs again on
    /// what is on disk when it is written, so two running copies both keep their results.
    pub fn update<T: Stored + Default>(
        &self,
        name: &str,
        change: impl Fn(&mut T) + Send + 'static,
    ) -> T {
        let changed = move |old: Option<T>| {
            let mut value = old.unwrap_or_default();
            change(&mut value);
            value
        };
        let value = changed(self.load(name));
        self.writer.add(Change {
            name: name.into(),
            value: Some(Arc::new(value.clone())),
            replaces: false,
            step: Shared::new(Box::new(move |batch, folder, name| {
                batch.change(folder, name, |old| Some(changed(old)))
            })),
        });
        value
    }

    /// Renames a file that a module wrote itself, as part of a transaction.
    pub fn rename_file(&self, path: &Path, title: String) {
        let (name, path) = (path.to_string_lossy().into(), path.to_owned());
        let step: Step = Box::new(move |batch, _, _| {
            batch.edits.insert(path.clone(), Edit::Rename(title.clone()));
            Ok(())
        });
        self.writer.add(Change { name, value: None, replaces: false, step: Shared::new(step) });
    }

    /// Waits a few seconds at most for the disk, and says whether every change is on it.
    pub fn flush(&self) -> bool {
        self.writer.flush()
    }

    /// Why some change is not on disk, while it is still being tried.
    pub fn failure(&self) -> Option<String> {
        self.writer.failure().map(|reason| reason.to_string())
    }

    /// Opens the same folder on another thread, as a second copy of the program would.
    pub fn for_another_thread(&self) -> impl FnOnce() -> Self + Send + use<> {
        let Folder { root, inbox, fault, .. } = self.recovered().clone();
        let folder = Folder { root, inbox, fault, ..Folder::default() };
        || Self::of(folder)
    }

    /// Makes writes fail, for a test. `None` ends that.
    pub fn set_fault(&self, fault: Option<Fault>) {
        *self.writer.folder.fault.lock() = fault;
    }

    /// Whether the fault that was set has made a write fail.
    pub fn has_fault_happened(&self) -> bool {
        self.writer.folder.fault.lock().as_ref().is_some_and(|fault| fault.first_failed.is_some())
    }

    pub(crate) fn journal(&self, name: &str) -> Journal {
        let folder = self.recovered();
        let new = || {
            folder.or_report(migrations::rename_to_journal(folder, name));
            Journal::new(name, Rc::clone(&self.writer))
        };
        self.journals.borrow_mut().entry(name.into()).or_insert_with(new).clone()
    }

    /// The folder, once any transaction that an earlier run left half written is finished.
    fn recovered(&self) -> &Folder {
        let folder = &self.writer.folder;
        if !self.has_recovered.replace(true) {
            folder.or_report(folder.recover());
        }
        folder
    }

    fn replace<T: Stored>(&self, name: &str, value: Option<T>) {
        let value = value.map(Arc::new);
        self.writer.add(Change {
            name: name.into(),
            value: value.clone().map(|value| value as _),
            replaces: true,
            step: Shared::new(Box::new(move |batch, folder, name| {
                batch.change(folder, name, |_| value.as_deref().cloned())
            })),
        });
    }
}

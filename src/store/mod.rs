//! Settings and records on disk. Games in progress are kept by [`history`](crate::history).
//!
//! A change is visible at once and written by another thread, so no frame waits for the disk.
//! A failure becomes a notice and never an error: play goes on from memory.
//!
//! ```
//! # use flipstack::harness::Harness;
//! use flipstack::store::Stored;
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(Clone, Default, Serialize, Deserialize)]
//! struct Wins(u32);
//!
//! impl Stored for Wins {}
//!
//! # let mut harness = Harness::new(flipstack::registry());
//! # let context = harness.context();
//! context.store().update("my-game/wins", |wins: &mut Wins| wins.0 += 1);
//! assert_eq!(context.store().load("my-game/wins").map(|Wins(count)| count), Some(1));
//! ```

mod folder;
mod journal;
mod settings;
mod stored;
mod streak;
#[cfg(test)]
mod tests;
mod versions;
mod writer;

use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use crate::messages::Inbox;
use folder::Folder;
pub(crate) use journal::{Journal, Revision};
pub(crate) use settings::{Appearance, InterfaceSize, Settings};
pub(crate) use stored::{Envelope, Unusable, is_older};
pub use stored::{Older, Stored};
pub(crate) use streak::Streak;
use writer::Writer;

/// The data folder. A file is named by its path there, without an extension, and a module's names
/// start with its own: `flip/records`.
pub struct Store {
    writer: Rc<Writer>,
    journals: RefCell<HashMap<String, Journal>>,
}

/// `FLIPSTACK_HOME`, or the platform's usual folder.
pub(crate) fn data_folder() -> Option<PathBuf> {
    match std::env::var_os("FLIPSTACK_HOME") {
        Some(home) if !home.is_empty() => std::path::absolute(home).ok(),
        _ => directories::ProjectDirs::from("", "", "flipstack").map(|dirs| dirs.data_dir().into()),
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if self.failure().is_none() {
            self.flush();
        }
    }
}

impl Store {
    pub(crate) fn new(root: Option<PathBuf>, inbox: Inbox) -> Self {
        let writer = Rc::new(Writer::new(Folder::new(root, inbox)));
        Self { writer, journals: RefCell::default() }
    }

    /// The data folder, which may not exist yet.
    ///
    /// # Errors
    ///
    /// If the user has no home, and has named no other folder.
    pub fn folder(&self) -> io::Result<&Path> {
        self.writer.folder.root()
    }

    /// Reads the disk, so call it when a scene is entered and not for each frame.
    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        let folder = &self.writer.folder;
        let from_disk = || folder.load(&folder.or_report(folder.path(name))?, stored::parse);
        self.writer.unwritten(name).unwrap_or_else(from_disk)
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
        let mut value = self.load(name).unwrap_or_default();
        change(&mut value);
        self.writer.append(
            name,
            Arc::new(Some(value.clone())),
            Box::new(move |folder, name| folder.update(name, &change)),
        );
        value
    }

    /// Waits a few seconds at most for the disk, and says whether every change is on it.
    pub fn flush(&self) -> bool {
        self.writer.flush()
    }

    /// Why some change is not on disk, while it is still being tried.
    pub(crate) fn failure(&self) -> Option<String> {
        self.writer.failure()
    }

    /// Opens the same folder on another thread, as a second copy of the program would.
    pub(crate) fn for_another_thread(&self) -> impl FnOnce() -> Self + Send + use<> {
        let (root, inbox) =
            (self.folder().ok().map(PathBuf::from), self.writer.folder.inbox.clone());
        || Self::new(root, inbox)
    }

    pub(crate) fn journal(&self, name: &str) -> Journal {
        let new = || Journal::new(name, Rc::clone(&self.writer));
        self.journals.borrow_mut().entry(name.into()).or_insert_with(new).clone()
    }

    fn replace<T: Stored>(&self, name: &str, value: Option<T>) {
        let value = Arc::new(value);
        let saved = Arc::clone(&value);
        let step = move |folder: &Folder, name: &str| folder.replace(name, (*saved).as_ref());
        self.writer.replace(name, value, Box::new(step));
    }
}

//! Settings, saves and records on disk.
//!
//! A change is visible at once and written by another thread, so no frame waits for the disk.
//! Trouble becomes a notice and never an error: play goes on from memory.

mod folder;
mod settings;
mod streak;
#[cfg(test)]
mod tests;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::job::Waker;
use folder::Folder;
pub use settings::{Appearance, InterfaceSize, Settings};
pub use streak::Streak;
use writer::Writer;

/// A kind of file in the data folder.
pub trait Stored: Serialize + DeserializeOwned + Clone + Send + Sync + 'static {
    /// Raised when an older release could no longer read and rewrite the file without loss.
    const VERSION: u32 = 1;

    /// Checks what parsing cannot. A file that fails is damaged.
    fn is_valid(&self) -> bool {
        true
    }
}

/// Files are named by a path in the data folder without its `.json`, such as `flip/match`.
pub struct Store {
    folder: Arc<Folder>,
    writer: Writer,
}

/// `FLIPSTACK_HOME`, or the platform's usual folder.
pub fn data_folder() -> Option<PathBuf> {
    match std::env::var_os("FLIPSTACK_HOME") {
        Some(home) if !home.is_empty() => std::path::absolute(home).ok(),
        _ => directories::ProjectDirs::from("", "", "flipstack").map(|dirs| dirs.data_dir().into()),
    }
}

impl Store {
    pub fn new(root: Option<PathBuf>, waker: Waker) -> Self {
        let folder = Arc::new(Folder::new(root, waker));
        Self { writer: Writer::new(Arc::clone(&folder)), folder }
    }

    /// The data folder, which may not exist yet. A user with no home has none.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.root()
    }

    /// Reads the disk, so call it when a scene is entered and not for each frame.
    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        self.writer.unwritten(name).unwrap_or_else(|| self.folder.load(name))
    }

    /// Replaces the file. This suits a game in progress, of which only the latest state matters.
    pub fn save<T: Stored>(&self, name: &str, value: T) {
        let value = Arc::new(Some(value));
        let saved = Arc::clone(&value);
        self.writer.replace(
            name,
            value,
            Box::new(move |folder, name| folder.replace(name, saved.as_ref().as_ref())),
        );
    }

    pub fn remove<T: Stored>(&self, name: &str) {
        self.writer.replace(
            name,
            Arc::new(None::<T>),
            Box::new(|folder, name| folder.replace::<T>(name, None)),
        );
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

    /// Waits until everything has been written, or has failed again.
    pub fn flush(&self) {
        self.writer.flush();
    }

    pub fn take_notices(&self) -> Vec<String> {
        self.folder.take_notices()
    }
}

//! Writes several files as one change, by way of `pending.json`.
//!
//! The edits are first written to that list. From then on the change counts as made: the edits are
//! applied, and the list is removed. A run that finds a list applies it again. An edit that fails
//! stays on the list, and readers see it there.

use std::ffi::OsString;
use std::io;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

use super::edit::{Edit, Edits};
use super::folder::{Folder, Pending, StoreError};
use super::stored::{self, Envelope, Stored};
use crate::disk;
use crate::messages::Message;

const LIST: &str = "pending";

/// Paths are relative to the data folder. The name of a level's file need not be Unicode.
#[derive(Clone, Serialize, Deserialize)]
struct List(Vec<(OsString, Edit)>);

impl Stored for List {
    const MAX_BYTES: u64 = 4 << 30;

    fn is_valid(&self) -> bool {
        let mut parts = self.0.iter().flat_map(|(path, _)| Path::new(path).components());
        parts.all(|part| matches!(part, Component::Normal(_)))
    }
}

/// The edits of one transaction, gathered while the folder is locked.
#[derive(Default)]
pub struct Batch {
    pub edits: Edits,
    /// Drops the whole transaction, because another running copy has already made the change.
    pub is_cancelled: bool,
    /// Each is told whether the batch was committed.
    pub listeners: Vec<Box<dyn FnOnce(bool)>>,
}

impl Batch {
    /// Gives the file what `change` makes of its value. With no value there is no file.
    pub fn change<T: Stored>(
        &mut self,
        folder: &Folder,
        name: &str,
        change: impl FnOnce(Option<T>) -> Option<T>,
    ) -> Result<(), StoreError> {
        let path = folder.path(name)?;
        let old = match self.edits.get(&path) {
            Some(Edit::Write(text)) => stored::parse(text.as_bytes()).ok(),
            Some(_) => None,
            None => folder.read_or_set_aside(&path, T::MAX_BYTES, stored::parse)?,
        };
        let removal = old.is_some().then_some(Edit::Remove);
        let text = change(old).map(|value| encode(&path, &value)).transpose()?;
        self.edits.extend(text.map(Edit::Write).or(removal).map(|edit| (path, edit)));
        Ok(())
    }

    /// After an error the change has not been made, and can be tried again.
    pub fn commit(self, folder: &Folder) -> Result<(), StoreError> {
        if self.is_cancelled {
            return Ok(());
        }
        let result = folder.write(self.edits);
        self.listeners.into_iter().for_each(|listener| listener(result.is_ok()));
        result
    }
}

impl Folder {
    /// Finishes the list that an earlier run left, if there is one.
    pub fn recover(&self) -> Result<(), StoreError> {
        if self.path(LIST).is_ok_and(|list| list.exists()) {
            match self.lock() {
                Ok(_lock) => self.recover_locked()?,
                Err(_) => self.pending.lock().edits = self.read_list()?,
            }
        }
        self.pending_error().map_or(Ok(()), Err)
    }

    /// The same, for a caller that holds the lock. No file may be changed before this.
    pub fn recover_locked(&self) -> Result<(), StoreError> {
        self.read_list().map(|edits| self.apply_list(edits))
    }

    fn write(&self, edits: Edits) -> Result<(), StoreError> {
        // One file needs no list, as it is replaced in one step.
        if edits.len() <= 1 && !edits.keys().any(|path| self.is_pending(path)) {
            return Ok(edits.iter().try_for_each(|(path, edit)| self.apply(edit, path))?);
        }
        let mut all = self.pending.lock().edits.clone();
        all.extend(edits);
        self.write_list(&all).map(|()| self.apply_list(all))
    }

    /// Leaves on the list only the edits that fail.
    fn apply_list(&self, edits: Edits) {
        let mut left = Pending::default();
        for (path, edit) in &edits {
            if let Err(error) = self.apply(edit, path) {
                left.edits.insert(path.clone(), edit.clone());
                let (path, reason) = (path.clone(), Message::of_system(&error));
                left.failure = Some(Message::new(move || format!("{}: {reason}", path.display())));
            }
        }
        if left.edits.len() < edits.len()
            && let Err(error) = self.write_list(&left.edits)
        {
            left = Pending { edits, failure: Some(error.reason()) };
        }
        *self.pending.lock() = left;
    }

    fn apply(&self, edit: &Edit, path: &Path) -> io::Result<()> {
        self.check_fault(path).and_then(|()| edit.apply(path))
    }

    fn read_list(&self) -> Result<Edits, StoreError> {
        let (root, path) = (self.root()?, self.path(LIST)?);
        let list = self.read_or_set_aside(&path, List::MAX_BYTES, stored::parse)?;
        let edits = list.into_iter().flat_map(|List(edits)| edits);
        Ok(edits.map(|(path, edit)| (root.join(path), edit)).collect())
    }

    fn write_list(&self, edits: &Edits) -> Result<(), StoreError> {
        let (root, path) = (self.root()?, self.path(LIST)?);
        if edits.is_empty() {
            return Ok(self.apply(&Edit::Remove, &path)?);
        }
        let relative = |path: &Path| path.strip_prefix(root).unwrap_or(path).into();
        let list = List(edits.iter().map(|(path, edit)| (relative(path), edit.clone())).collect());
        self.check_fault(&path)?;
        // It may hold the secret of a linked match.
        Ok(disk::replace_privately(&path, encode(&path, &list)?.as_bytes())?)
    }
}

fn encode<T: Stored>(path: &Path, value: &T) -> Result<String, StoreError> {
    let envelope = Envelope { version: T::VERSION, data: value };
    let text = serde_json::to_string_pretty(&envelope).map_err(io::Error::from)? + "\n";
    if text.len() as u64 > T::MAX_BYTES {
        return Err(StoreError::TooLarge(path.into(), T::MAX_BYTES));
    }
    Ok(text)
}

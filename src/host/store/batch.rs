//! Writes several files as one change.
//!
//! The edits are first written to `pending.json`. From then on the change counts as made: the edits
//! are carried out, and the list is removed. Each edit can safely be repeated, so whoever finds a
//! list carries it out again. An edit that fails stays on the list, and readers see it there.

use std::ffi::OsString;
use std::io;
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::edit::{Edit, Edits, Pending};
use super::folder::{Folder, StoreError};
use super::stored::{self, Envelope, Stored};
use crate::disk;

const LIST: &str = "pending";

/// Paths are relative to the data folder, and the name of a level's file need not be Unicode.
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
pub struct Batch<'a> {
    pub folder: &'a Folder,
    edits: Edits,
    is_cancelled: bool,
    listeners: Vec<Listener>,
}

/// Is told whether the batch was committed.
type Listener = Box<dyn FnOnce(&Folder, bool)>;

impl<'a> Batch<'a> {
    pub fn new(folder: &'a Folder) -> Self {
        Self { folder, edits: Edits::new(), is_cancelled: false, listeners: Vec::new() }
    }

    /// Gives the file what `change` makes of its value. With no value there is no file.
    pub fn change<T: Stored>(
        &mut self,
        name: &str,
        change: impl FnOnce(Option<T>) -> Option<T>,
    ) -> Result<(), StoreError> {
        let path = self.folder.path(name)?;
        let old = match self.edits.get(&path) {
            Some(Edit::Write(text)) => stored::parse(text.as_bytes()).ok(),
            Some(_) => None,
            None => self.folder.read_or_set_aside(&path, T::MAX_BYTES, stored::parse)?,
        };
        let existed = old.is_some();
        match change(old) {
            Some(value) => {
                let text = encode(&path, &value)?;
                self.add(path, Edit::Write(text));
            }
            None if existed => self.add(path, Edit::Remove),
            None => {}
        }
        Ok(())
    }

    pub fn add(&mut self, path: PathBuf, edit: Edit) {
        self.edits.insert(path, edit);
    }

    /// Drops the whole transaction, because another copy has got there first.
    pub fn cancel(&mut self) {
        self.is_cancelled = true;
    }

    pub fn after_commit(&mut self, listener: impl FnOnce(&Folder, bool) + 'static) {
        self.listeners.push(Box::new(listener));
    }

    /// After an error the change has not been made, and can be tried again.
    pub fn commit(self) -> Result<(), StoreError> {
        if self.is_cancelled {
            return Ok(());
        }
        let result = write(self.folder, self.edits);
        self.listeners.into_iter().for_each(|listener| listener(self.folder, result.is_ok()));
        result
    }
}

fn write(folder: &Folder, edits: Edits) -> Result<(), StoreError> {
    if edits.len() <= 1 && !edits.keys().any(|path| folder.is_pending(path)) {
        return Ok(edits.iter().try_for_each(|(path, edit)| apply(edit, path, folder))?);
    }
    let mut all = folder.pending().edits.clone();
    all.extend(edits);
    write_list(folder, &all)?;
    carry_out(folder, all);
    Ok(())
}

/// Finishes the list that an earlier run left, if there is one.
pub fn recover(folder: &Folder) -> Result<(), StoreError> {
    if folder.path(LIST).is_ok_and(|list| list.exists()) {
        match folder.lock() {
            Ok(_lock) => resume(folder)?,
            Err(_) => folder.pending().edits = read_list(folder)?,
        }
    }
    folder.pending_error().map_or(Ok(()), Err)
}

/// Likewise, for one who holds the lock. No file may be changed before this.
pub fn resume(folder: &Folder) -> Result<(), StoreError> {
    match read_list(folder)? {
        edits if edits.is_empty() => *folder.pending() = Pending::default(),
        edits => carry_out(folder, edits),
    }
    Ok(())
}

fn carry_out(folder: &Folder, edits: Edits) {
    let mut left = Pending::default();
    for (path, edit) in &edits {
        if let Err(error) = apply(edit, path, folder) {
            left.edits.insert(path.clone(), edit.clone());
            left.failure = Some(format!("{}: {error}", path.display()));
        }
    }
    if left.edits.len() < edits.len()
        && let Err(error) = write_list(folder, &left.edits)
    {
        left = Pending { edits, failure: Some(error.reason()) };
    }
    *folder.pending() = left;
}

fn read_list(folder: &Folder) -> Result<Edits, StoreError> {
    let (root, path) = (folder.root()?, folder.path(LIST)?);
    let list = folder.read_or_set_aside(&path, List::MAX_BYTES, stored::parse)?;
    let edits = list.into_iter().flat_map(|List(edits)| edits);
    Ok(edits.map(|(path, edit)| (root.join(path), edit)).collect())
}

fn write_list(folder: &Folder, edits: &Edits) -> Result<(), StoreError> {
    let (root, path) = (folder.root()?, folder.path(LIST)?);
    folder.check_fault(&path)?;
    if edits.is_empty() {
        return Ok(disk::remove(&path)?);
    }
    let relative = |path: &Path| path.strip_prefix(root).unwrap_or(path).into();
    let list = List(edits.iter().map(|(path, edit)| (relative(path), edit.clone())).collect());
    // It may hold the secret of a linked match.
    Ok(disk::replace_privately(&path, encode(&path, &list)?.as_bytes())?)
}

fn encode<T: Stored>(path: &Path, value: &T) -> Result<String, StoreError> {
    let envelope = Envelope { version: T::VERSION, data: value };
    let text = serde_json::to_string_pretty(&envelope).map_err(io::Error::from)? + "\n";
    if text.len() as u64 > T::MAX_BYTES {
        return Err(StoreError::TooLarge(path.into(), T::MAX_BYTES));
    }
    Ok(text)
}

fn apply(edit: &Edit, path: &Path, folder: &Folder) -> io::Result<()> {
    folder.check_fault(path)?;
    edit.apply(path)
}

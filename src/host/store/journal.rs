//! A file that grows by a line at a time, so that a change costs the same however long it is.
//!
//! A running copy writes only to a file that is as it last saw it. If another copy has changed the
//! file since, the whole text goes to a new file. The journal then has several versions.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::SystemTime;

use super::batch::Batch;
use super::edit::Edit;
use super::folder::Folder;
use super::stored::Unusable;
use super::writer::{Change, Writer};
use crate::shared::Shared;
use crate::text;

/// Counts a journal's changes, so that a holder can tell whether the last one was its own.
#[derive(Debug, Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Revision(u64);

/// Clones share one text.
#[derive(Clone)]
pub struct Journal {
    name: String,
    writer: Rc<Writer>,
    state: Shared<State>,
}

/// A text only grows. Replacing it starts a new one, so a queued change still has the old.
type Text = Shared<Vec<u8>>;

#[derive(Default)]
struct State {
    /// Empty once the journal is removed.
    text: Text,
    revision: Revision,
    /// The version that this copy last read or wrote.
    file: Option<FileState>,
    /// The text that `file` holds, and how much of it.
    written: (Text, usize),
    /// The last revision that reached the disk.
    saved: Revision,
    /// Where the writer is putting the text, so that a reader can tell that the file is ours.
    target: Option<PathBuf>,
}

/// The journal as one change left it.
#[derive(Clone)]
struct Snapshot {
    state: Shared<State>,
    text: Text,
    length: usize,
    revision: Revision,
}

impl Journal {
    pub(super) fn new(name: &str, writer: Rc<Writer>) -> Self {
        Self { name: name.into(), writer, state: Shared::default() }
    }

    /// Reads the version that this copy used last, or else the first that `parse` accepts. The
    /// revision is for [`Self::append`], if the text can be added to.
    pub fn read<T>(
        &self,
        max_bytes: u64,
        parse: impl Fn(&[u8]) -> Result<T, Unusable>,
    ) -> Option<(T, Option<Revision>)> {
        let (mut state, folder) = (self.state.lock(), &self.writer.folder);
        let is_saved = state.saved == state.revision;
        if !is_saved && !state.text.lock().is_empty() {
            return Some((parse(&state.text.lock()).ok()?, Some(state.revision)));
        }
        let own = [state.file.as_ref().map(|file| &file.path), state.target.as_ref()];
        let is_own = |path: &PathBuf| own.contains(&Some(path));
        let mut paths = self.versions();
        paths.retain(|path| is_saved || !is_own(path));
        paths.sort_by_key(|path| !is_own(path));
        let (file, value, text) = paths.iter().find_map(|path| {
            let on_disk = folder.or_report(FileState::at(path))?;
            let with_text = |text: &[u8]| Ok((parse(text)?, text.to_vec()));
            let (value, text) = folder.load(path, max_bytes, with_text)?;
            let pending = || FileState::written(folder, path.clone(), text.len());
            Some((if folder.is_pending(path) { pending() } else { on_disk? }, value, text))
        })?;
        if !is_saved {
            // Our own version has yet to be removed, and the writer must still find it.
            return Some((value, None));
        }
        // The lengths differ if reading dropped a byte order mark.
        let can_append = text.ends_with(b"\n") && file.length == text.len() as u64;
        let revision = Revision(state.revision.0 + 1);
        let (length, text) = (text.len(), Shared::new(text));
        let written = (text.clone(), length);
        *state = State { text, revision, file: Some(file), written, saved: revision, target: None };
        Some((value, can_append.then_some(revision)))
    }

    /// Adds a line, unless the text has changed since `seen`.
    pub fn append(&self, seen: Revision, line: &[u8]) -> Option<Revision> {
        let is_current = self.state.lock().revision == seen;
        is_current.then(|| self.change(|text| text.lock().extend_from_slice(line)))
    }

    /// Replaces the text of the version that was read last. An empty text removes the file.
    pub fn replace(&self, new: Vec<u8>) -> Revision {
        self.change(|text| *text = Shared::new(new))
    }

    pub fn versions(&self) -> Vec<PathBuf> {
        let folder = &self.writer.folder;
        folder.or_report(versions(folder, &self.name)).unwrap_or_default()
    }

    /// Makes the next version the one to read, once this one is safely on disk.
    pub fn choose_next_version(&self) {
        if self.writer.flush() {
            let (paths, mut state) = (self.versions(), self.state.lock());
            let own = state.file.as_ref().map(|file| &file.path);
            let next = paths.iter().skip_while(|&path| Some(path) != own).nth(1).or(paths.first());
            state.file = next.and_then(|path| FileState::at(path).ok()?);
        }
    }

    fn change(&self, change: impl FnOnce(&mut Text)) -> Revision {
        let mut state = self.state.lock();
        state.revision.0 += 1;
        change(&mut state.text);
        let length = state.text.lock().len();
        let (text, revision) = (state.text.clone(), state.revision);
        let snapshot = Snapshot { state: self.state.clone(), text, length, revision };
        self.writer.add(Change {
            name: self.name.clone(),
            value: (length > 0).then(|| Arc::new(()) as _),
            replaces: true,
            step: Shared::new(Box::new(move |batch, folder, name| {
                Ok(snapshot.write(batch, folder, name)?)
            })),
        });
        revision
    }
}

impl Snapshot {
    /// Runs on the writer's thread, which never holds the state while it waits for the disk.
    fn write(&self, batch: &mut Batch, folder: &Folder, name: &str) -> io::Result<()> {
        check_none_pending(folder, name)?;
        let last_seen = self.state.lock().file.clone();
        let own = match last_seen {
            Some(file) => file.is_current()?.then_some(file.path),
            None => None,
        };
        if self.length == 0 {
            self.remove(own, batch);
            return Ok(());
        }
        let (written, length) = self.state.lock().written.clone();
        let at = if own.is_some() && written.is(&self.text) { length } else { 0 };
        let text = self.text.lock()[at..self.length].to_vec();
        let text = String::from_utf8(text).map_err(io::Error::other)?;
        let (path, is_fork) =
            own.map_or_else(|| free_path(folder, name), |own| Ok((own, false)))?;
        let edit = if at > 0 { Edit::Append { at: at as u64, text } } else { Edit::Write(text) };
        batch.edits.insert(path.clone(), edit);
        self.state.lock().target = Some(path.clone());

        let (snapshot, folder) = (self.clone(), folder.clone());
        batch.listeners.push(Box::new(move |is_committed| {
            if is_committed {
                snapshot.mark_saved(Some(FileState::written(&folder, path, snapshot.length)));
                if is_fork {
                    folder.inbox.notify(text!("store-forked"));
                }
            } else if at > 0
                && let Ok(file) = FileState::at(&path)
            {
                // Even half a line changes the file, and must not look like another copy's work.
                snapshot.state.lock().file = file;
            }
        }));
        Ok(())
    }

    fn remove(&self, own: Option<PathBuf>, batch: &mut Batch) {
        if own.is_none() && self.state.lock().saved.0 + 1 >= self.revision.0 {
            // All of it was on disk, and another copy has since ended it or gone on with it.
            batch.is_cancelled = true;
            return self.mark_saved(None);
        }
        batch.edits.extend(own.map(|path| (path, Edit::Remove)));
        let snapshot = self.clone();
        batch.listeners.push(Box::new(move |is_committed| {
            if is_committed {
                snapshot.mark_saved(None);
            }
        }));
    }

    fn mark_saved(&self, file: Option<FileState>) {
        let mut state = self.state.lock();
        (state.file, state.written) = (file, (self.text.clone(), self.length));
        (state.saved, state.target) = (self.revision, None);
    }
}

/// The length and time of a file, which show whether another copy has changed it.
#[derive(Clone)]
struct FileState {
    path: PathBuf,
    length: u64,
    /// None if it is not known.
    modified: Option<SystemTime>,
}

impl FileState {
    fn at(path: &Path) -> io::Result<Option<Self>> {
        match fs::metadata(path) {
            Ok(file) => {
                let (length, modified) = (file.len(), file.modified().ok());
                Ok(Some(Self { path: path.into(), length, modified }))
            }
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The file that has just been given `length` bytes, even if that edit is still pending.
    fn written(folder: &Folder, path: PathBuf, length: usize) -> Self {
        let now = Self::at(&path).ok().flatten().filter(|_| !folder.is_pending(&path));
        Self { path, length: length as u64, modified: now.and_then(|now| now.modified) }
    }

    fn is_current(&self) -> io::Result<bool> {
        let is_same = |now: Self| {
            now.length == self.length && (self.modified.is_none() || now.modified == self.modified)
        };
        Ok(Self::at(&self.path)?.is_some_and(is_same))
    }
}

/// `NAME.jsonl`, `NAME.2.jsonl` and so on: those that exist or are pending.
fn versions(folder: &Folder, name: &str) -> io::Result<Vec<PathBuf>> {
    let stem = folder.root()?.join(name);
    let mut paths: Vec<PathBuf> = match fs::read_dir(stem.parent().unwrap_or(&stem)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        entries => entries?.flatten().map(|entry| entry.path()).collect(),
    };
    paths.extend(folder.pending.lock().edits.keys().cloned());
    let numbered = paths.into_iter().filter_map(|path| Some((number(&path, &stem)?, path)));
    Ok(numbered.collect::<BTreeSet<_>>().into_iter().map(|(_, path)| path).collect())
}

/// Which version `path` is, if it is one of the journal whose files start with `stem`.
fn number(path: &Path, stem: &Path) -> Option<u32> {
    let number = match path.file_name()?.to_str()?.strip_prefix(stem.file_name()?.to_str()?)? {
        // A file that the migration could not rename is read where it is.
        ".json" => 0,
        ".jsonl" => 1,
        rest => rest.strip_prefix('.')?.strip_suffix(".jsonl")?.parse().ok()?,
    };
    (path.parent() == stem.parent()).then_some(number)
}

/// A change to a journal must wait while one of its files has an edit pending.
fn check_none_pending(folder: &Folder, name: &str) -> io::Result<()> {
    let (stem, pending) = (folder.root()?.join(name), folder.pending.lock());
    let is_waiting = pending.edits.keys().any(|path| number(path, &stem).is_some());
    let reason = pending.failure.clone().filter(|_| is_waiting);
    reason.map_or(Ok(()), |reason| Err(io::Error::other(reason)))
}

/// The path for a new version, and whether there are others.
pub(super) fn free_path(folder: &Folder, name: &str) -> io::Result<(PathBuf, bool)> {
    let taken = versions(folder, name)?;
    let single = folder.path(name)?;
    let (mut path, mut number) = (single.with_extension("jsonl"), 1);
    while taken.contains(&path) {
        number += 1;
        path = single.with_extension(format!("{number}.jsonl"));
    }
    Ok((path, !taken.is_empty()))
}

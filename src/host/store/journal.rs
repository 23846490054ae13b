//! A file that grows by a line at a time, so that a change costs the same however long it is.
//!
//! A copy writes only to a file that is as it last saw it. If another copy has been there since,
//! the whole text goes to a file of its own, and neither is lost.

use std::io;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::batch::Batch;
use super::edit::Edit;
use super::stored::Unusable;
use super::versions::{self, Version};
use super::writer::Writer;

const PARTED: &str = "Another copy of Flipstack has saved this game too. Both versions are kept.";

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

#[derive(Default)]
struct Shared<T>(Arc<Mutex<T>>);

/// A text only grows. To replace it is to begin another, so a queued change keeps its own.
type Text = Shared<Vec<u8>>;

#[derive(Default)]
struct State {
    /// Empty once the journal is removed.
    text: Text,
    revision: Revision,
    file: Option<Version>,
    /// The text that `file` holds, and how much of it.
    written: (Text, usize),
    saved: Revision,
    /// Where the writer is putting the text, so that a reader knows that file for our own.
    target: Option<PathBuf>,
}

/// The journal as one change left it.
#[derive(Clone)]
struct Snapshot {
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
            let on_disk = folder.or_report(Version::at(path))?;
            let with_text = |text: &[u8]| Ok((parse(text)?, text.to_vec()));
            let (value, text) = folder.load(path, max_bytes, with_text)?;
            let pending = || Version::written(folder, path.clone(), text.len());
            Some((if folder.is_pending(path) { pending() } else { on_disk? }, value, text))
        })?;
        if !is_saved {
            // Our own version has yet to be removed, and the writer must still find it.
            return Some((value, None));
        }
        let can_append = text.ends_with(b"\n") && file.holds(&text);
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

    /// Takes the place of the version that was read last. An empty text removes it.
    pub fn replace(&self, new: Vec<u8>) -> Revision {
        self.change(|text| *text = Shared::new(new))
    }

    pub fn versions(&self) -> Vec<PathBuf> {
        let folder = &self.writer.folder;
        folder.or_report(versions::list(folder, &self.name)).unwrap_or_default()
    }

    /// Makes the next version the one to read, once this one is safely on disk.
    pub fn choose_next_version(&self) {
        if self.writer.flush() {
            let (paths, mut state) = (self.versions(), self.state.lock());
            let own = state.file.as_ref().map(|file| &file.path);
            let next = paths.iter().skip_while(|&path| Some(path) != own).nth(1).or(paths.first());
            state.file = next.and_then(|path| Version::at(path).ok()?);
        }
    }

    fn change(&self, change: impl FnOnce(&mut Text)) -> Revision {
        let (shared, mut state) = (self.state.clone(), self.state.lock());
        state.revision.0 += 1;
        change(&mut state.text);
        let length = state.text.lock().len();
        let snapshot = Snapshot { text: state.text.clone(), length, revision: state.revision };
        let step = move |batch: &mut Batch, name: &str| Ok(snapshot.write(&shared, batch, name)?);
        self.writer.replace(&self.name, Arc::new(()), Box::new(step));
        state.revision
    }
}

impl Snapshot {
    /// Runs on the writer's thread, which never holds the state while it waits for the disk.
    fn write(&self, state: &Shared<State>, batch: &mut Batch, name: &str) -> io::Result<()> {
        versions::check_none_pending(batch.folder, name)?;
        let last_seen = state.lock().file.clone();
        let own = match last_seen {
            Some(file) => file.is_current()?.then_some(file),
            None => None,
        };
        if self.length == 0 {
            self.remove(own, state, batch);
            return Ok(());
        }
        let (written, length) = state.lock().written.clone();
        let at = if own.is_some() && Arc::ptr_eq(&written.0, &self.text.0) { length } else { 0 };
        let text = self.text.lock()[at..self.length].to_vec();
        let text = String::from_utf8(text).map_err(io::Error::other)?;
        let (path, has_parted) = match own {
            Some(own) => (own.path, false),
            None => {
                let taken = versions::list(batch.folder, name)?;
                (versions::free_path(batch.folder, name, &taken)?, !taken.is_empty())
            }
        };
        let edit = if at > 0 { Edit::Append { at: at as u64, text } } else { Edit::Write(text) };
        batch.add(path.clone(), edit);
        state.lock().target = Some(path.clone());

        let (Self { text, length, revision }, state) = (self.clone(), state.clone());
        batch.after_commit(move |folder, is_committed| {
            if is_committed {
                let file = Some(Version::written(folder, path, length));
                let mut state = state.lock();
                (state.file, state.written) = (file, (text, length));
                (state.saved, state.target) = (revision, None);
                if has_parted {
                    folder.inbox.notify(PARTED.into());
                }
            } else if at > 0
                && let Ok(file) = Version::at(&path)
            {
                // Even half a line changes the file, which must not pass for another copy's work.
                state.lock().file = file;
            }
        });
        Ok(())
    }

    fn remove(&self, own: Option<Version>, state: &Shared<State>, batch: &mut Batch) {
        let (revision, state) = (self.revision, state.clone());
        let was_saved = state.lock().saved.0 + 1 >= revision.0;
        let forget = move || {
            let mut state = state.lock();
            (state.file, state.written) = Default::default();
            (state.saved, state.target) = (revision, None);
        };
        match own {
            Some(own) => batch.add(own.path, Edit::Remove),
            // All of it was on disk, and another copy has ended it or gone on with it.
            None if was_saved => {
                batch.cancel();
                return forget();
            }
            None => {}
        }
        batch.after_commit(move |_, is_committed| {
            if is_committed {
                forget();
            }
        });
    }
}

impl<T> Shared<T> {
    fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

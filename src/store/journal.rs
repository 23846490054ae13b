//! A file that grows by a line at a time, so that a change costs the same however long it is.
//!
//! A copy writes only to a file that is as it last saw it. If another copy has been there since,
//! the whole text goes to a file of its own, and neither is lost.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::folder::{self, Folder};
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
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared(Mutex<State>);

#[derive(Default)]
struct State {
    /// Empty once the journal is removed.
    text: Vec<u8>,
    /// How much of the text is in `file`.
    written: usize,
    file: Option<Version>,
    revision: Revision,
    /// The last revision that replaced the text, and the last that is on disk.
    replaced: Revision,
    saved: Revision,
}

impl Journal {
    pub(super) fn new(name: &str, writer: Rc<Writer>) -> Self {
        Self { name: name.into(), writer, shared: Arc::default() }
    }

    /// Reads the version that this copy used last, or else the first that `parse` accepts. The
    /// revision is for [`Self::append`], if the text can be added to.
    pub fn read<T>(
        &self,
        parse: impl Fn(&[u8]) -> Result<T, Unusable>,
    ) -> Option<(T, Option<Revision>)> {
        let (mut state, folder) = (self.shared.state(), &self.writer.folder);
        let is_saved = state.saved == state.revision;
        if !is_saved && !state.text.is_empty() {
            return Some((parse(&state.text).ok()?, Some(state.revision)));
        }
        let is_own = |path: &PathBuf| state.file.as_ref().is_some_and(|own| own.path == *path);
        let mut paths = self.versions();
        paths.retain(|path| is_saved || !is_own(path));
        paths.sort_by_key(|path| !is_own(path));
        let (file, value, text) = paths.iter().find_map(|path| {
            let file = folder.or_report(Version::at(path))??;
            let (value, text) = folder.load(path, |text| Ok((parse(text)?, text.to_vec())))?;
            Some((file, value, text))
        })?;
        if !is_saved {
            // Our own version has yet to be removed, and the writer must still find it.
            return Some((value, None));
        }
        let can_append = file.takes_lines() && text.ends_with(b"\n") && file.holds(&text);
        let revision = Revision(state.revision.0 + 1);
        let (written, file, replaced, saved) = (text.len(), Some(file), revision, revision);
        *state = State { text, written, file, revision, replaced, saved };
        Some((value, can_append.then_some(revision)))
    }

    /// Adds a line, unless the text has changed since `seen`.
    pub fn append(&self, seen: Revision, line: &[u8]) -> Option<Revision> {
        let is_current = self.shared.state().revision == seen;
        is_current.then(|| self.change(|state| state.text.extend_from_slice(line)))
    }

    /// Takes the place of the version that was read last. An empty text removes it.
    pub fn replace(&self, text: Vec<u8>) -> Revision {
        self.change(|state| (state.text, state.written, state.replaced) = (text, 0, state.revision))
    }

    pub fn versions(&self) -> Vec<PathBuf> {
        let folder = &self.writer.folder;
        folder.or_report(versions::list(folder, &self.name)).unwrap_or_default()
    }

    /// Makes the next version the one to read, once this one is safely on disk.
    pub fn choose_next_version(&self) {
        if self.writer.flush() {
            let (paths, mut state) = (self.versions(), self.shared.state());
            let own = state.file.as_ref().map(|file| &file.path);
            let next = paths.iter().skip_while(|&path| Some(path) != own).nth(1).or(paths.first());
            state.file = next.and_then(|path| Version::at(path).ok()?);
        }
    }

    fn change(&self, change: impl FnOnce(&mut State)) -> Revision {
        let (shared, mut state) = (Arc::clone(&self.shared), self.shared.state());
        state.revision.0 += 1;
        change(&mut state);
        let step = move |folder: &Folder, name: &str| Ok(shared.write(folder, name)?);
        self.writer.replace(&self.name, Arc::new(()), Box::new(step));
        state.revision
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs on the writer's thread, which never holds the state while it waits for the disk.
    fn write(&self, folder: &Folder, name: &str) -> io::Result<()> {
        let last_seen = self.state().file.clone();
        let own = match last_seen {
            Some(file) => file.is_current()?.then_some(file),
            None => None,
        };
        let (revision, offset, new) = {
            let state = self.state();
            if state.saved == state.revision {
                return Ok(());
            }
            let offset = if own.is_some() { state.written } else { 0 };
            (state.revision, offset, state.text[offset..].to_vec())
        };
        let path = match own {
            Some(own) if offset > 0 => {
                let appended = append(&own.path, offset, &new);
                // Even half a line changes the file, which must not pass for another copy's work.
                self.state().file = Version::at(&own.path)?;
                appended.map(|()| Some(own.path))?
            }
            own => replace(folder, name, own, &new)?,
        };
        let file = path.map(|path| Version::at(&path)).transpose()?.flatten();
        let mut state = self.state();
        (state.file, state.saved) = (file, revision);
        if state.replaced <= revision {
            state.written = offset + new.len();
        }
        Ok(())
    }
}

fn append(path: &Path, offset: usize, lines: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.set_len(offset as u64)?;
    file.seek(SeekFrom::End(0))?;
    file.write_all(lines)?;
    file.sync_data()
}

/// Puts `text` in the place of our `own` file, or beside the others. Returns where it is.
fn replace(
    folder: &Folder,
    name: &str,
    own: Option<Version>,
    text: &[u8],
) -> io::Result<Option<PathBuf>> {
    let mut path = None;
    if !text.is_empty() {
        let taken = versions::list(folder, name)?;
        let place = match own.as_ref().filter(|own| own.takes_lines()) {
            Some(own) => own.path.clone(),
            None => versions::free_path(folder, name, &taken)?,
        };
        folder::write(path.insert(place), text)?;
        if own.is_none() && !taken.is_empty() {
            folder.inbox.notify(PARTED.into());
        }
    }
    if let Some(own) = own.filter(|own| Some(&own.path) != path.as_ref()) {
        fs::remove_file(own.path)?;
    }
    Ok(path)
}

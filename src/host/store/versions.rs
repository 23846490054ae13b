//! The files of a journal. There are several once two running copies have gone separate ways.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::folder::Folder;

/// A file as it was at one moment.
#[derive(Clone)]
pub struct Version {
    pub path: PathBuf,
    length: u64,
    /// None if it is not known.
    modified: Option<SystemTime>,
}

impl Version {
    pub fn at(path: &Path) -> io::Result<Option<Self>> {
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
    pub fn written(folder: &Folder, path: PathBuf, length: usize) -> Self {
        let now = Self::at(&path).ok().flatten().filter(|_| !folder.is_pending(&path));
        Self { path, length: length as u64, modified: now.and_then(|now| now.modified) }
    }

    pub fn is_current(&self) -> io::Result<bool> {
        let is_same = |now: Self| {
            now.length == self.length && (self.modified.is_none() || now.modified == self.modified)
        };
        Ok(Self::at(&self.path)?.is_some_and(is_same))
    }

    /// False if reading it left something out, such as a byte order mark.
    pub fn holds(&self, text: &[u8]) -> bool {
        self.length == text.len() as u64
    }
}

/// `NAME.jsonl`, `NAME.2.jsonl` and so on: those that exist or are pending.
pub fn list(folder: &Folder, name: &str) -> io::Result<Vec<PathBuf>> {
    let stem = folder.root()?.join(name);
    let mut paths: Vec<PathBuf> = match fs::read_dir(stem.parent().unwrap_or(&stem)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        entries => entries?.flatten().map(|entry| entry.path()).collect(),
    };
    paths.extend(folder.pending().edits.keys().cloned());
    let numbered = paths.into_iter().filter_map(|path| Some((number(&path, &stem)?, path)));
    Ok(numbered.collect::<BTreeSet<_>>().into_iter().map(|(_, path)| path).collect())
}

/// Which version `path` is, if it is one of the journal whose files start with `stem`.
fn number(path: &Path, stem: &Path) -> Option<u32> {
    let number = match path.file_name()?.to_str()?.strip_prefix(stem.file_name()?.to_str()?)? {
        ".jsonl" => 1,
        rest => rest.strip_prefix('.')?.strip_suffix(".jsonl")?.parse().ok()?,
    };
    (path.parent() == stem.parent()).then_some(number)
}

/// A change to a journal must wait while one of its files has an edit pending.
pub fn check_none_pending(folder: &Folder, name: &str) -> io::Result<()> {
    let (stem, pending) = (folder.root()?.join(name), folder.pending());
    let is_waiting = pending.edits.keys().any(|path| number(path, &stem).is_some());
    let reason = pending.failure.as_deref().filter(|_| is_waiting);
    reason.map_or(Ok(()), |reason| Err(io::Error::other(reason)))
}

/// The first name that is not among those `taken`.
pub fn free_path(folder: &Folder, name: &str, taken: &[PathBuf]) -> io::Result<PathBuf> {
    let single = folder.path(name)?;
    let (mut path, mut number) = (single.with_extension("jsonl"), 1);
    while taken.contains(&path) {
        number += 1;
        path = single.with_extension(format!("{number}.jsonl"));
    }
    Ok(path)
}

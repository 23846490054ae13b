//! The files of a journal. There are several once two running copies have gone separate ways.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::folder::Folder;

/// A file as it was at one moment.
#[derive(Clone, PartialEq)]
pub struct Version {
    pub path: PathBuf,
    length: u64,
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

    pub fn is_current(&self) -> io::Result<bool> {
        Ok(Self::at(&self.path)?.as_ref() == Some(self))
    }

    /// False if reading it left something out, such as a byte order mark.
    pub fn holds(&self, text: &[u8]) -> bool {
        self.length == text.len() as u64
    }

    /// False for the single JSON value that format version 1 kept for a game.
    pub fn takes_lines(&self) -> bool {
        self.path.extension().is_some_and(|extension| extension == "jsonl")
    }
}

/// `NAME.jsonl`, `NAME.2.jsonl` and so on, and then `NAME.json`: those that exist.
pub fn list(folder: &Folder, name: &str) -> io::Result<Vec<PathBuf>> {
    let single = folder.path(name)?;
    let stem = single.file_stem().unwrap_or_default().to_string_lossy();
    let entries = match fs::read_dir(single.parent().unwrap_or(&single)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let number = |entry: fs::DirEntry| {
        let number = match entry.file_name().to_str()?.strip_prefix(&*stem)? {
            ".jsonl" => 1,
            ".json" => u32::MAX,
            rest => rest.strip_prefix('.')?.strip_suffix(".jsonl")?.parse().ok()?,
        };
        Some((number, entry.path()))
    };
    let mut files: Vec<_> = entries.flatten().filter_map(number).collect();
    files.sort();
    Ok(files.into_iter().map(|(_, path)| path).collect())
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

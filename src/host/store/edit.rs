//! One write to one file, and a way for tests to make writes fail.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::disk;

/// Applying one twice is the same as applying it once.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Write(String),
    Append {
        at: u64,
        text: String,
    },
    Remove,
    /// To this title, in the same folder.
    Rename(String),
}

pub type Edits = BTreeMap<PathBuf, Edit>;

impl Edit {
    pub fn apply(&self, path: &Path) -> io::Result<()> {
        let parent = path.parent().unwrap_or(path);
        match self {
            Self::Write(text) => {
                fs::create_dir_all(parent)?;
                disk::replace(path, text.as_bytes())
            }
            Self::Append { at, text } => unless_gone(append(path, *at, text)),
            Self::Remove => disk::remove(path),
            Self::Rename(title) => unless_gone(disk::move_as_new(path, parent, title).map(drop)),
        }
    }
}

/// A file that has been moved or deleted must not keep its edit pending for ever.
fn unless_gone(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn append(path: &Path, at: u64, text: &str) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    file.set_len(at)?;
    file.seek(SeekFrom::End(0))?;
    file.write_all(text.as_bytes())?;
    file.sync_data()
}

/// Which writes fail.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FaultKind {
    /// Nothing more is written, as after a kill.
    AllFiles,
    /// The first file that fails goes on failing, and all others can be written.
    OneFile,
}

/// A failure of the disk that a test has asked for.
pub struct Fault {
    kind: FaultKind,
    writes_left: usize,
    pub(super) first_failed: Option<PathBuf>,
}

impl Fault {
    /// It begins once this many writes have succeeded.
    pub fn after(writes: usize, kind: FaultKind) -> Self {
        Self { kind, writes_left: writes, first_failed: None }
    }

    /// Called before each write.
    pub(super) fn check(&mut self, path: &Path) -> io::Result<()> {
        if self.writes_left > 0 {
            self.writes_left -= 1;
            return Ok(());
        }
        let is_first = self.first_failed.get_or_insert_with(|| path.into()) == path;
        if is_first || self.kind == FaultKind::AllFiles {
            return Err(io::Error::other("the test has made this write fail"));
        }
        Ok(())
    }
}

//! What can be done to one file. Doing it twice is the same as doing it once.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::disk;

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

/// The edits that are in `pending.json`, and why they still are.
#[derive(Default)]
pub struct Pending {
    pub edits: Edits,
    pub failure: Option<String>,
}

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

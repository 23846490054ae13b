//! Sets of levels, and their `.levels` files. `docs/formats.md` describes the format.
//!
//! ```
//! use blocks::set::LevelSet;
//!
//! let text = "set: Shelves\nlevel: Ledge\ngrid: 4\n2 x 1 fixed at 0 1\n3 x 1\n2 x 1 unturnable\n";
//! let set = LevelSet::parse(text.as_bytes())?;
//! assert_eq!(set.levels[0].blocks[1].area(), 3.0 / 16.0);
//! assert_eq!(LevelSet::parse(set.text().as_bytes())?, set);
//! # Ok::<(), blocks::set::SetError>(())
//! ```

mod contents;
mod error;
mod read;
#[cfg(test)]
mod tests;
mod write;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use contents::{LevelSet, MAX_BLOCKS, MAX_BYTES, MAX_LEVELS, MAX_NOTE, MAX_TITLE};
pub use error::{SetError, SetFault};

use crate::files;

/// What a set's file name ends in.
pub const EXTENSION: &str = "levels";

impl LevelSet {
    /// A set with no levels yet.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// Reads a `.levels` file, which must have a level.
    pub fn read(path: &Path) -> Result<Self, SetError> {
        Self::parse(&read_bytes(path)?)
    }

    /// As [`Self::read`], but the set may be empty, as it is when its author begins it.
    pub fn read_unfinished(path: &Path) -> Result<Self, SetError> {
        read::parse(&read_bytes(path)?)
    }

    /// Reads the contents of a `.levels` file, which must have a level.
    pub fn parse(bytes: &[u8]) -> Result<Self, SetError> {
        let set = read::parse(bytes)?;
        if set.levels.is_empty() { Err(SetFault::NoLevels.into()) } else { Ok(set) }
    }

    /// The contents of its file. Every level keeps its id. A title or note that is too long is cut.
    pub fn text(&self) -> String {
        write::set_text(self)
    }

    /// The set as it would be read from its file, or why that file would be refused.
    pub fn checked(&self) -> Result<Self, SetError> {
        read::parse(self.text().as_bytes())
    }

    /// Whether the two are copies of one set: they have the same id, or if either has none, the
    /// same title and author.
    pub fn is_same_set(&self, other: &Self) -> bool {
        let names =
            |set: &Self| (set.title.to_lowercase(), set.author.as_deref().map(str::to_lowercase));
        match (&self.id, &other.id) {
            (Some(id), Some(other)) => id == other,
            _ => names(self) == names(other),
        }
    }
}

/// Whether a file is meant as a set, valid or not: by its extension, or else by its contents.
pub fn is_set_file(path: &Path) -> bool {
    // A pipe can be read only once.
    let has_set = || path.is_file() && read_bytes(path).is_ok_and(|bytes| is_set_text(&bytes));
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION)) || has_set()
}

/// Whether a text, such as a pasted one, is meant as a set, valid or not.
pub fn is_set_text(bytes: &[u8]) -> bool {
    // A level file may have any titles above its blocks.
    read::has_set_and_level(bytes) && files::parse_level(bytes).is_err()
}

/// An endless stream is cut off just past the size limit.
fn read_bytes(path: &Path) -> Result<Vec<u8>, SetError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| SetFault::Unreadable(error.kind()))?;
    Ok(bytes)
}

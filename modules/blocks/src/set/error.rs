//! Why a set could not be read.

use std::io::ErrorKind;
use std::path::Path;

use super::contents::{MAX_BLOCKS, MAX_BYTES, MAX_LEVELS};
use crate::files::LoadError;
use crate::length::Unit;

/// What is wrong with a set, and on which line.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", line.map_or(String::new(), |line| format!("line {line}: ")))]
pub struct SetError {
    /// Counted from 1. `None` if the fault is in the file as a whole.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: SetFault,
}

impl SetError {
    /// The error with the name of its file, worded as for any other file.
    pub fn in_file(self, path: &Path) -> LoadError {
        let path = path.to_owned();
        match self.fault {
            SetFault::Unreadable(kind) => LoadError::Unreadable { path, source: kind.into() },
            fault => {
                let (reason, cause) = (fault.to_string(), Box::new(fault));
                LoadError::Malformed { path, line: self.line, reason, cause }
            }
        }
    }
}

/// What can be wrong with a set. A `String` quotes the file.
#[expect(missing_docs, reason = "the messages say it")]
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetFault {
    #[error("{0}")]
    Unreadable(ErrorKind),
    #[error("the file is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("this is not a text file; save it as UTF-8")]
    NotText,
    #[error("a set must begin with its title, as in \"set: Towers\"")]
    NoTitle,
    #[error("the set has no levels")]
    NoLevels,
    #[error("the set has more than {MAX_LEVELS} levels")]
    TooManyLevels,
    #[error("the set has more than {MAX_BLOCKS} blocks")]
    TooManyBlocks,
    #[error("\"{0}:\" is not known here; a set has author, note, id and revision")]
    UnknownSetField(String),
    #[error("\"{0}:\" is not known here; a level has note, grid and bound")]
    UnknownLevelField(String),
    #[error("\"{0}\" is given twice")]
    Repeated(String),
    #[error("the text is longer than {0} characters")]
    TooLong(usize),
    #[error("the revision \"{0}\" is not a whole number")]
    BadRevision(String),
    #[error("the grid \"{0}\" is not a whole number from 1 to {max}", max = Unit::MAX_ACROSS)]
    BadGrid(String),
    #[error("the bound \"{0}\" is not a number from 0 to the height of the solution")]
    BadBound(String),
    #[error("a block must be below a level's title, as in \"level: First steps\"")]
    BlockBeforeLevel,
    #[error("the level has no block that can be moved")]
    NoBlocks,
    #[error("expected a width and a height above zero, as in \"3 x 2\", but found \"{0}\"")]
    BadSize(String),
    #[error(
        "the block is larger than the box; to give sizes in cells, add a line such as \"grid: 10\""
    )]
    NoGrid,
    #[error("\"{0}\" is not a colour such as #ff7f50, nor one of fixed, unturnable, at and start")]
    UnknownWord(String),
    #[error("\"{word}\" must be followed by {count} numbers")]
    MissingNumbers { word: String, count: usize },
    #[error("the start does not agree with the rest of the line; delete \"start\" and its numbers")]
    WrongStart,
    #[error(
        "the block has no place, as in \"at 0 2\"; a fixed block needs one, and a solution needs one for every block"
    )]
    NoPlace,
    #[error("at this place the block sticks out of the box")]
    Outside,
    #[error("at this place the block overlaps the one on line {0}")]
    Overlap(usize),
}

impl SetFault {
    pub(super) fn at(self, line: usize) -> SetError {
        SetError { line: Some(line), fault: self }
    }
}

impl From<SetFault> for SetError {
    fn from(fault: SetFault) -> Self {
        Self { line: None, fault }
    }
}

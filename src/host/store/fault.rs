//! Makes writes fail on purpose, for [`Harness`](crate::harness::Harness).

use std::io;
use std::path::{Path, PathBuf};

/// Which writes fail.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FaultKind {
    /// Nothing more is written, as after a kill.
    AllFiles,
    /// The file that was next cannot be written, but all others can.
    OneFile,
}

/// A failure of the disk that a test has asked for.
pub struct Fault {
    kind: FaultKind,
    writes_left: usize,
    first_failed: Option<PathBuf>,
}

impl Fault {
    /// It begins once this many writes have succeeded.
    pub fn after(writes: usize, kind: FaultKind) -> Self {
        Self { kind, writes_left: writes, first_failed: None }
    }

    pub(super) fn has_happened(&self) -> bool {
        self.first_failed.is_some()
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

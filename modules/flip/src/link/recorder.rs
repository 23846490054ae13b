//! Keeps a match file up to date with a linked match.

use std::path::PathBuf;

use crate::storage::match_files;
use flipstack_host::messages::Failure;

use super::saved::LinkedMatch;

pub struct Recorder {
    path: Option<PathBuf>,
    has_ended: bool,
}

impl Recorder {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, has_ended: false }
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.path.clone()
    }

    /// A rematch does not take the place of the match in the file.
    pub fn write(&mut self, linked: &LinkedMatch) -> Result<(), Failure> {
        let is_over = linked.series().is_over();
        if std::mem::replace(&mut self.has_ended, is_over) && !is_over {
            self.path = None;
        }
        let path = self.path.as_ref().filter(|_| linked.series().game().is_some());
        path.map_or(Ok(()), |path| match_files::save(&linked.match_file(), path))
    }
}

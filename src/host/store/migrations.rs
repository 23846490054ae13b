//! Renames the saved games of format version 1. Each module has migrations of its own too.

use std::{fs, io};

use super::folder::Folder;
use super::journal;

/// Format version 1 kept a game in `NAME.json`. Only the file's name changes here: its contents
/// are migrated as they are read, and rewritten at the next move.
pub fn rename_to_journal(folder: &Folder, name: &str) -> io::Result<()> {
    let is_there = |old: &std::path::PathBuf| old.is_file() && !folder.is_pending(old);
    let Some(old) = folder.path(name).ok().filter(is_there) else { return Ok(()) };
    let _lock = folder.lock();
    // Another copy of the program may have renamed it already.
    if old.is_file() {
        folder.check_fault(&old)?;
        fs::rename(old, journal::free_path(folder, name)?.0)?;
    }
    Ok(())
}

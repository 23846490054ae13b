//! Brings the store's own files up to date. Each module has migrations of its own.

use std::{fs, io};

use super::folder::Folder;
use super::versions;

/// Format version 1 kept a game in `NAME.json`. The file only changes its name here: its contents
/// are migrated as they are read, and rewritten at the next move.
pub fn adopt_as_journal(folder: &Folder, name: &str) -> io::Result<()> {
    let Some(old) = folder.path(name).ok().filter(|old| old.is_file()) else { return Ok(()) };
    let _lock = folder.lock();
    // Another copy may have been quicker.
    if old.is_file() {
        folder.check_fault(&old)?;
        fs::rename(old, versions::free_path(folder, name, &versions::list(folder, name)?)?)?;
    }
    Ok(())
}

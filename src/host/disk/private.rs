//! Keeps other users out of a folder or a file, on Unix. Windows does so for a whole profile.

use std::fs::{self, Permissions};
use std::io;
use std::path::Path;

use super::paths::folder_of;
use super::whole::replace_with;

/// A folder that exists already keeps its permissions.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder_of(path))?;
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Closes a folder that is open to others. One that a link leads to is the user's own affair.
pub fn make_private(folder: &Path) {
    if let Ok(found) = folder.symlink_metadata()
        && let Some(private) = owner_only(&found.permissions())
        && found.is_dir()
        && private != found.permissions()
    {
        // Some file systems have no permissions to set.
        fs::set_permissions(folder, private).ok();
    }
}

/// As [`replace`](super::replace), for a file that only its owner may read.
pub fn replace_privately(path: &Path, contents: &[u8]) -> io::Result<()> {
    #[cfg(unix)]
    let permissions = Some(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    #[cfg(not(unix))]
    let permissions = None;
    replace_with(path, contents, permissions)
}

#[cfg(unix)]
fn owner_only(permissions: &Permissions) -> Option<Permissions> {
    use std::os::unix::fs::PermissionsExt;
    Some(Permissions::from_mode(permissions.mode() & !0o077))
}

#[cfg(not(unix))]
fn owner_only(_: &Permissions) -> Option<Permissions> {
    None
}

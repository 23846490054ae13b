//! Questions about paths: whether two are one file, where a link leads, and what is hidden.

use std::fs::{self, DirEntry};
use std::path::{self, Component, Path, PathBuf, Prefix};

/// Whether two paths lead to one regular file, or would once it is written.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // This opens both, so it is never asked about a pipe.
    let are_one = |a: &Path, b: &Path| same_file::is_same_file(a, b).unwrap_or(false);
    if a.exists() || b.exists() {
        return a.is_file() && b.is_file() && are_one(a, b);
    }
    let (a, b) = (follow_links(a), follow_links(b));
    let folders = [folder_of(&a), folder_of(&b)];
    let name = |path: &Path| {
        let name = path.file_name().unwrap_or_default();
        if cfg!(windows) { name.to_ascii_lowercase() } else { name.into() }
    };
    name(&a) == name(&b)
        && folders.iter().all(|folder| folder.is_dir())
        && are_one(folders[0], folders[1])
}

/// Whether a file manager would leave this out, as it does `.DS_Store` and `desktop.ini`.
pub fn is_hidden(entry: &DirEntry) -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::fs::MetadataExt;
        const HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|file| file.file_attributes() & HIDDEN != 0) {
            return true;
        }
    }
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// `NUL`, `CON` or a named pipe, which can be opened but have no metadata.
pub(super) fn is_windows_device(path: &Path) -> bool {
    let Ok(path) = path::absolute(path) else { return false };
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    // `\\.\C:\` leads to ordinary files.
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}

/// Where a chain of symbolic links ends, whether or not anything is there yet.
pub(super) fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    path
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn every_way_to_a_file_is_known_before_and_after_it_is_written() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::create_dir(path("x")).unwrap();
        symlink("a", path("link")).unwrap();
        symlink(".", path("here")).unwrap();
        let names = ["./a", "x/../a", "link", "here/a", "b", "x/a"];
        let answers = || names.map(|name| is_same_file(&path("a"), &path(name)));
        assert_eq!(answers(), [true, true, true, true, false, false]);
        fs::write(path("a"), "").unwrap();
        assert_eq!(answers(), [true, true, true, true, false, false]);
    }
}

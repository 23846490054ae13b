//! Where a path leads.

use std::fs;
use std::path::{Path, PathBuf};

/// Whether two paths lead to one regular file, or would once it is written.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // This opens both, so it is never asked about a pipe.
    let are_one = |a: &Path, b: &Path| same_file::is_same_file(a, b).unwrap_or(false);
    if a.exists() || b.exists() {
        return a.is_file() && b.is_file() && are_one(a, b);
    }
    let (a, b) = (follow_links(a), follow_links(b));
    let folders = [folder_of(&a), folder_of(&b)];
    a.file_name() == b.file_name()
        && folders.iter().all(|folder| folder.is_dir())
        && are_one(folders[0], folders[1])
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

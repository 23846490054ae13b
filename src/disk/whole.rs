//! Puts a whole file in place, over an old one or beside it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::draft;
use super::paths::folder_of;

/// Makes `contents` the file at `path`, whose folder must exist. An old file's permissions are kept.
///
/// After a failure, a kill or a power cut the file is the old one or the new one, never a mixture.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    draft::write(folder_of(path), contents, permissions)?.persist(path)?;
    sync_folder(folder_of(path));
    Ok(())
}

/// Saves `contents` in `folder` without touching any file that is there, and returns the path.
///
/// The name is `title`, less what some file system would refuse, and with a number if a file of
/// other contents has it.
pub fn save_as_new(
    folder: &Path,
    title: &str,
    extension: &str,
    contents: &[u8],
) -> io::Result<PathBuf> {
    let title = title.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
    let title =
        Some(title.trim_matches([' ', '.'])).filter(|t| !t.is_empty()).unwrap_or("Untitled");
    fs::create_dir_all(folder)?;
    let mut draft = draft::write(folder, contents, None)?;
    let (mut path, mut copies) = (folder.join(format!("{title}.{extension}")), 1);
    // The rename itself finds out whether a name is free, so nobody can take it in between.
    while let Err(refusal) = draft.persist_noclobber(&path) {
        if refusal.error.kind() != ErrorKind::AlreadyExists {
            return Err(refusal.error);
        }
        if path.is_file() && fs::read(&path).is_ok_and(|existing| existing == contents) {
            return Ok(path);
        }
        copies += 1;
        (draft, path) = (refusal.file, folder.join(format!("{title} ({copies}).{extension}")));
    }
    sync_folder(folder);
    Ok(path)
}

/// Makes a rename last. Not every platform can sync a folder.
fn sync_folder(folder: &Path) {
    if let Err(error) = File::open(folder).and_then(|folder| folder.sync_all()) {
        log::debug!("could not sync {folder:?}: {error}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_file_stays_in_its_folder_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let save = |title, contents| save_as_new(folder.path(), title, "txt", contents).unwrap();
        let saved = [
            save("a", b"1"),
            save("a", b"2"),
            save("a", b"1"),
            save("../b", b"3"),
            save(" ", b"4"),
        ];
        let expected = ["a.txt", "a (2).txt", "a.txt", "-b.txt", "Untitled.txt"];
        assert_eq!(saved, expected.map(|name| folder.path().join(name)));
        assert_eq!(fs::read(&saved[0]).unwrap(), b"1");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
    }

    #[test]
    fn saves_of_one_title_at_one_time_are_all_kept() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let paths = std::thread::scope(|scope| {
            let save = |n: u8| scope.spawn(move || save_as_new(folder, "a", "txt", &[n]).unwrap());
            [0, 1, 2, 3, 4, 5].map(save).map(|thread| thread.join().unwrap())
        });
        assert_eq!(paths.map(|path| fs::read(path).unwrap()).concat(), [0, 1, 2, 3, 4, 5]);
    }
}

//! Replaces, creates, moves and copies files in one step, so that none is ever half written.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::paths::{folder_of, is_same_file};
use super::temporary;

/// Makes `contents` the file at `path`, whose folder must exist. An old file's permissions are kept.
///
/// After a failure, a kill or a power cut the file is the old one or the new one, never a mixture.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace_with(path, contents, fs::metadata(path).ok().map(|old| old.permissions()))
}

fn replace_with(path: &Path, contents: &[u8], permissions: Option<Permissions>) -> io::Result<()> {
    let mut file = temporary::write(folder_of(path), contents, permissions)?;
    // Unlike `persist`, this can replace a file on Windows while another copy is reading it.
    fs::rename(&file, path)?;
    file.disable_cleanup(true);
    sync_folder(folder_of(path));
    Ok(())
}

/// Removes a file, if it is there, so that a power cut does not bring it back.
pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed.map(|()| sync_folder(folder_of(path))),
    }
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
    fs::create_dir_all(folder)?;
    let is_same = |path: &Path| path.is_file() && fs::read(path).is_ok_and(|old| old == contents);
    take_name(temporary::write(folder, contents, None)?, folder, title, extension, is_same)
}

/// Moves a file into `folder`, named as [`save_as_new`] would name it, and returns its new path.
pub fn move_as_new(from: &Path, folder: &Path, title: &str) -> io::Result<PathBuf> {
    let wanted = numbered(folder, title, &extension_of(from), 1);
    if is_own_name(from, &wanted) {
        return fs::rename(from, &wanted).map(|()| wanted);
    }
    let mut file = TempPath::try_from_path(from)?;
    file.disable_cleanup(true);
    fs::create_dir_all(folder)?;
    take_name(file, folder, title, &extension_of(from), |_| false)
}

/// Where [`move_as_new`] would now put a file that stays in its folder.
pub fn path_after_rename(from: &Path, title: &str) -> PathBuf {
    let path = |copy| numbered(folder_of(from), title, &extension_of(from), copy);
    let is_taken = |path: PathBuf| path.symlink_metadata().is_ok() && !is_own_name(from, &path);
    path(1 + (1..).take_while(|&copy| is_taken(path(copy))).count())
}

/// Copies a file within its folder, named as [`save_as_new`] would name it.
pub fn copy_as_new(from: &Path, title: &str) -> io::Result<PathBuf> {
    let file = temporary::write(folder_of(from), &fs::read(from)?, None)?;
    take_name(file, folder_of(from), title, &extension_of(from), |_| false)
}

/// On a file system that ignores letter case, a new name can be the file's own.
fn is_own_name(from: &Path, to: &Path) -> bool {
    let lower_case = |path: &Path| path.to_string_lossy().to_lowercase();
    lower_case(from) == lower_case(to) && is_same_file(from, to)
}

/// Gives `file` the first free name in one step, so that nobody can take the name in between.
/// If `is_same` accepts a file that is in the way, that file is the result instead.
fn take_name(
    mut file: TempPath,
    folder: &Path,
    title: &str,
    extension: &str,
    is_same: impl Fn(&Path) -> bool,
) -> io::Result<PathBuf> {
    let (mut path, mut copies) = (numbered(folder, title, extension, 1), 1);
    while let Err(refusal) = file.persist_noclobber(&path) {
        // On Windows a folder that has the name gives another error.
        if refusal.error.kind() != ErrorKind::AlreadyExists && !path.is_dir() {
            return Err(refusal.error);
        }
        if is_same(&path) {
            return Ok(path);
        }
        copies += 1;
        (file, path) = (refusal.path, numbered(folder, title, extension, copies));
    }
    sync_folder(folder);
    Ok(path)
}

/// A file with no extension gets one, so that a dot in its new title stays part of the title.
fn extension_of(path: &Path) -> String {
    path.extension().map_or("txt".into(), |extension| extension.to_string_lossy().into())
}

fn numbered(folder: &Path, title: &str, extension: &str, copy: usize) -> PathBuf {
    let title = title.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
    let title =
        Some(title.trim_matches([' ', '.'])).filter(|t| !t.is_empty()).unwrap_or("Untitled");
    let (stem, rest) = title.split_at(title.find('.').unwrap_or(title.len()));
    let title = if names_a_device(stem) { format!("{stem}_{rest}") } else { title.into() };
    folder.join(match copy {
        1 => format!("{title}.{extension}"),
        _ => format!("{title} ({copy}).{extension}"),
    })
}

/// Windows reserves these names in every folder, whatever extension follows.
fn names_a_device(stem: &str) -> bool {
    let name = stem.trim_end().to_ascii_uppercase();
    let port = name.strip_prefix("COM").or(name.strip_prefix("LPT"));
    matches!(&*name, "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$")
        || port.is_some_and(|port| port.parse().is_ok_and(|n: char| "0123456789¹²³".contains(n)))
}

/// Makes a rename survive a power cut. Not every platform can sync a folder.
fn sync_folder(folder: &Path) {
    if let Err(error) = File::open(folder).and_then(|folder| folder.sync_all()) {
        log::debug!("could not sync {folder:?}: {error}");
    }
}

/// Creates a folder that other users cannot open. One that exists keeps its permissions.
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

/// Closes a folder to other users on Unix, unless it is a symbolic link. Windows does so for a
/// whole profile.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn make_private(folder: &Path) {
    #[cfg(unix)]
    if let Ok(found) = folder.symlink_metadata() {
        use std::os::unix::fs::PermissionsExt;
        let mode = found.permissions().mode();
        if found.is_dir() && mode & 0o077 != 0 {
            // Some file systems have no permissions to set.
            fs::set_permissions(folder, Permissions::from_mode(mode & !0o077)).ok();
        }
    }
}

/// As [`replace`], for a file that only its owner may read.
pub fn replace_privately(path: &Path, contents: &[u8]) -> io::Result<()> {
    #[cfg(unix)]
    let permissions = Some(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    #[cfg(not(unix))]
    let permissions = None;
    replace_with(path, contents, permissions)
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
    fn no_title_names_a_device_of_windows() {
        let name = |title| numbered(Path::new(""), title, "txt", 1);
        let titles = ["con", "NUL.old", "Com1", "lpt²", "Conway", "com10", "com"];
        let names = ["con_", "NUL_.old", "Com1_", "lpt²_", "Conway", "com10", "com"];
        assert_eq!(titles.map(name), names.map(|name| PathBuf::from(format!("{name}.txt"))));
    }

    #[test]
    fn a_folder_that_has_the_name_is_passed_over() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::create_dir(path("a.txt")).unwrap();
        let saved = save_as_new(folder.path(), "a", "txt", b"1").unwrap();
        assert_eq!(saved, path("a (2).txt"));
        assert_eq!(copy_as_new(&saved, "a").unwrap(), path("a (3).txt"));
    }

    #[test]
    fn a_move_or_a_copy_replaces_nothing_and_a_failed_one_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        ["a.csv", "b.csv"].into_iter().for_each(|name| fs::write(path(name), name).unwrap());
        let rename = |name, title| move_as_new(&path(name), folder.path(), title).ok();
        assert_eq!(rename("a.csv", "a"), Some(path("a.csv")));
        assert_eq!(rename("a.csv", "b"), Some(path("b (2).csv")));
        assert_eq!(rename("a.csv", "c"), None);
        assert_eq!(copy_as_new(&path("b.csv"), "b").unwrap(), path("b (3).csv"));
        let contents =
            ["b.csv", "b (2).csv", "b (3).csv"].map(|name| fs::read(path(name)).unwrap());
        assert_eq!(contents, [b"b.csv", b"a.csv", b"b.csv"]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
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

//! A command's output file, which is checked early and then written whole or left as it was.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::paths::{folder_of, follow_links, is_windows_device};
use super::{replace, temporary};

/// A place that can be written. Nothing on disk changes until [`OutputFile::write`].
#[derive(Debug)]
pub struct OutputFile(Destination);

#[derive(Debug)]
enum Destination {
    /// A file, old or new, that a finished copy is renamed to.
    Replace(PathBuf),
    /// A file in a folder that takes no new ones, which leaves no choice but to write over it.
    Overwrite(File),
    /// A device, a pipe, or a descriptor that the shell opened.
    Stream(File),
}

impl OutputFile {
    /// Checks that `path` can be written, so that a long job fails before it starts.
    pub fn open(path: &Path) -> io::Result<Self> {
        if is_windows_device(path) {
            return Ok(Self(Destination::Stream(OpenOptions::new().write(true).open(path)?)));
        }
        let existing = match fs::metadata(path) {
            Ok(metadata) => metadata,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let target = follow_links(path);
                if !names_a_file(&target) {
                    return Err(error);
                }
                temporary::check_folder(folder_of(&target))?;
                return Ok(Self(Destination::Replace(target)));
            }
            Err(error) => return Err(error),
        };
        if let Some(stream) = standard_stream(&existing) {
            return Ok(Self(Destination::Stream(stream)));
        }
        if !existing.is_file() || path.starts_with("/dev/fd") {
            return Ok(Self(Destination::Stream(OpenOptions::new().append(true).open(path)?)));
        }
        // A rename would go through even if the file is write-protected.
        let file = OpenOptions::new().write(true).open(path)?;
        let target = follow_links(path);
        match temporary::check_folder(folder_of(&target)) {
            Ok(()) => Ok(Self(Destination::Replace(target))),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                Ok(Self(Destination::Overwrite(file)))
            }
            Err(error) => Err(error),
        }
    }

    /// Refuses a file that has contents, unless `is_expected` accepts them. `expected` says what
    /// it accepts, as in `a level`.
    pub fn check_old_contents(
        &self,
        expected: &str,
        is_expected: impl FnOnce() -> bool,
    ) -> io::Result<()> {
        let old = match &self.0 {
            Destination::Replace(target) => fs::metadata(target),
            Destination::Overwrite(file) => file.metadata(),
            Destination::Stream(_) => return Ok(()),
        };
        if old.is_ok_and(|old| old.len() > 0) && !is_expected() {
            let reason = format!("It does not look like {expected}, so replacing it takes --force");
            return Err(io::Error::new(ErrorKind::AlreadyExists, reason));
        }
        Ok(())
    }

    /// Writes the whole of `contents`. A regular file is replaced in one step.
    pub fn write(self, contents: &[u8]) -> io::Result<()> {
        match self.0 {
            Destination::Replace(target) => replace(&target, contents),
            Destination::Overwrite(mut file) => {
                file.write_all(contents)?;
                file.set_len(contents.len() as u64)?;
                file.sync_all()
            }
            Destination::Stream(mut stream) => stream.write_all(contents),
        }
    }
}

/// False for ``, `new/` and `new/.`, whose last part `Path` overlooks.
fn names_a_file(path: &Path) -> bool {
    let whole = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| whole.ends_with(name.as_encoded_bytes()))
}

/// Whether `path` leads to where standard output goes.
pub fn is_standard_output(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| duplicate_if_same(io::stdout(), &file).is_some())
}

/// Our own standard output or error, if that is the file. Reopening it would lose its position.
fn standard_stream(file: &Metadata) -> Option<File> {
    duplicate_if_same(io::stdout(), file).or_else(|| duplicate_if_same(io::stderr(), file))
}

#[cfg(unix)]
fn duplicate_if_same(stream: impl std::os::fd::AsFd, file: &Metadata) -> Option<File> {
    use std::os::unix::fs::MetadataExt;
    let stream = File::from(stream.as_fd().try_clone_to_owned().ok()?);
    let own = stream.metadata().ok()?;
    ((own.dev(), own.ino()) == (file.dev(), file.ino())).then_some(stream)
}

#[cfg(not(unix))]
fn duplicate_if_same<S>(_: S, _: &Metadata) -> Option<File> {
    None
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn names(folder: &TempDir) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    #[test]
    fn opening_changes_nothing() {
        let folder = TempDir::new().unwrap();
        let old = folder.path().join("old");
        fs::write(&old, "before").unwrap();
        let _open = [OutputFile::open(&old), OutputFile::open(&folder.path().join("new"))]
            .map(Result::unwrap);
        assert_eq!(names(&folder), ["old"]);
        assert_eq!(fs::read(&old).unwrap(), b"before");
    }

    #[test]
    fn what_cannot_be_a_file_is_refused_early() {
        let folder = TempDir::new().unwrap();
        for name in [".", "missing/level", "new/", "new/."] {
            assert!(OutputFile::open(&folder.path().join(name)).is_err(), "{name}");
        }
        // Only Unix is sure to tell a name that is too long from one that is free.
        #[cfg(unix)]
        assert!(OutputFile::open(&folder.path().join("long".repeat(100))).is_err());
        assert!(OutputFile::open(Path::new("")).is_err());
        assert!(names(&folder).is_empty());
    }

    #[test]
    fn the_null_device_takes_anything() {
        let null = Path::new(if cfg!(windows) { "NUL" } else { "/dev/null" });
        let output = OutputFile::open(null).unwrap();
        assert!(matches!(output.0, Destination::Stream(_)));
        output.write(b"gone").unwrap();
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = TempDir::new().unwrap();
        let [link, target] = ["link", "target"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        OutputFile::open(&link).unwrap().write(b"a first, longer text").unwrap();
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        OutputFile::open(&link).unwrap().write(b"second").unwrap();

        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"second");
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(names(&folder).len(), 2);
    }
}

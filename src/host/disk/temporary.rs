//! Writes the hidden temporary file that is then renamed to its real name.

use std::fs::{self, DirEntry, File, Permissions};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use tempfile::{Builder, NamedTempFile, TempPath};

const PREFIX: &str = ".flipstack-";
const SUFFIX: &str = ".tmp";

/// No write takes this long, so an older temporary file was left by a kill.
const LIFETIME: Duration = Duration::from_secs(300);

/// A synced file of `contents` in `folder`, which is deleted unless it is persisted.
pub fn write(
    folder: &Path,
    contents: &[u8],
    permissions: Option<Permissions>,
) -> io::Result<TempPath> {
    remove_abandoned(folder);
    let fill = |mut file: &File| {
        if let Some(permissions) = &permissions {
            // Some file systems have no permissions to keep.
            file.set_permissions(permissions.clone()).ok();
        }
        file.write_all(contents)?;
        file.sync_all()
    };
    // A file with no name vanishes with the process, however that ends.
    #[cfg(target_os = "linux")]
    if let Ok(file) = nameless::create(folder) {
        fill(&file)?;
        if let Ok(link) = builder().make_in(folder, |path| nameless::link(&file, path)) {
            return Ok(link.into_temp_path());
        }
    }
    let file = named(folder)?;
    fill(file.as_file())?;
    Ok(file.into_temp_path())
}

/// Fails if `folder` takes no new files.
pub fn check_folder(folder: &Path) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    if nameless::create(folder).is_ok() {
        return Ok(());
    }
    named(folder).map(drop)
}

fn named(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened by hand, for a new file's usual permissions and an error without the random name.
    builder().make_in(folder, |path| File::create_new(path))
}

fn builder() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX).suffix(SUFFIX);
    builder
}

/// Tidying is no reason to fail a write, so errors are dropped.
fn remove_abandoned(folder: &Path) {
    let is_abandoned = |entry: &DirEntry| {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        let is_ours = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
        entry.file_name().to_str().is_some_and(is_ours) && age() > Some(LIFETIME)
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned) {
        fs::remove_file(entry.path()).ok();
    }
}

/// `O_TMPFILE`, as open(2) describes it. Not every file system has it.
#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::Path;

    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};

    pub fn create(folder: &Path) -> io::Result<File> {
        Ok(open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, 0o666.into())?.into())
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        let descriptor = format!("/proc/self/fd/{}", file.as_raw_fd());
        Ok(linkat(CWD, descriptor, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    #[test]
    fn a_write_removes_the_temporary_files_that_a_kill_left_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let [abandoned, in_use] = [(); 2].map(|()| named(folder.path()).unwrap());
        let foreign = folder.path().join(".flipstack-backup");
        for file in [abandoned.as_file(), &File::create(&foreign).unwrap()] {
            file.set_modified(SystemTime::now() - 2 * LIFETIME).unwrap();
        }
        // A kill closes the file, and Windows may keep one that is open.
        let abandoned = abandoned.into_temp_path();
        write(folder.path(), b"new", None).unwrap();
        let left = [&abandoned, in_use.path(), &foreign].map(Path::exists);
        assert_eq!(left, [false, true, true]);
    }
}

//! The player's level files: listing, adding, renaming and deleting those in My levels, and
//! checking a file before a command writes over it. Nothing here overwrites or erases a file.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use blocks::catalog::OWN_LEVELS;
use blocks::files::{level_file_text, level_text, read_level, read_level_file};
use blocks::{Block, Level, LoadError};
use flipstack_host::disk::{
    OutputFile, copy_as_new, is_hidden, move_as_new, path_after_rename, save_as_new,
};
use flipstack_host::store::Store;

/// A title of this many characters fits in a file name on any file system.
pub const LONGEST_TITLE: usize = 60;
/// The folder that deleted levels move to, so that the player can always get one back.
pub(crate) const DELETED: &str = "Deleted";
/// The comment that gives a level's grid.
const LONGEST_COMMENT: usize = "# grid: 1000\n".len();

#[derive(Debug, Clone, PartialEq)]
pub struct OwnLevel(PathBuf);

/// A deleted level, with what is needed to restore it.
pub struct Deleted {
    original: OwnLevel,
    now_at: PathBuf,
}

/// Newest first.
pub fn list(store: &Store) -> Vec<OwnLevel> {
    files_in(OWN_LEVELS, store).into_iter().map(OwnLevel).collect()
}

/// The files in one folder of the data folder, newest first.
pub(crate) fn files_in(folder: &str, store: &Store) -> Vec<PathBuf> {
    let folder = store.folder().map(|home| home.join(folder));
    let entries = folder.and_then(fs::read_dir).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| !is_hidden(entry))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect();
    let changed = |path: &PathBuf| path.metadata().and_then(|file| file.modified()).ok();
    paths.sort_by_cached_key(|path| (Reverse(changed(path)), path.clone()));
    paths
}

/// Whether these blocks have been saved, under any title.
pub fn contains(blocks: &[Block], store: &Store) -> bool {
    let text = level_text(blocks);
    list(store).iter().any(|OwnLevel(path)| {
        let sizes = text.len() as u64..=(text.len() + LONGEST_COMMENT) as u64;
        let is_comment = |start: &[u8]| start.is_empty() || start.starts_with(b"#");
        path.metadata().is_ok_and(|file| sizes.contains(&file.len()))
            && fs::read(path).is_ok_and(|bytes| bytes.strip_suffix(&*text).is_some_and(is_comment))
    })
}

/// A level that is already there under this title is not added twice.
pub fn add(title: &str, blocks: &[Block], store: &Store) -> io::Result<OwnLevel> {
    add_level(&Level::new(title, blocks), store)
}

/// As [`add`], for a level that keeps its grid.
pub fn add_level(level: &Level, store: &Store) -> io::Result<OwnLevel> {
    save_in(&store.create_folder(OWN_LEVELS)?, level).map(OwnLevel)
}

/// Keeps a level that is about to be lost among the deleted ones.
pub(crate) fn add_deleted(level: &Level, store: &Store) -> io::Result<()> {
    save_in(&store.create_folder(OWN_LEVELS)?.join(DELETED), level).map(drop)
}

fn save_in(folder: &Path, level: &Level) -> io::Result<PathBuf> {
    save_as_new(folder, &file_title(&level.title), "txt", &level_file_text(level))
}

/// As much of a title as a file's name can hold.
pub(crate) fn file_title(title: &str) -> String {
    title.chars().take(LONGEST_TITLE).collect()
}

impl OwnLevel {
    /// The level with its grid, titled with the file's name.
    pub fn read(&self) -> Result<Level, LoadError> {
        read_level_file(&self.0)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn title(&self) -> String {
        self.0.file_stem().unwrap_or_default().to_string_lossy().into()
    }

    /// A title that is taken gets a number. The file moves when the store next writes.
    pub fn rename(&self, title: &str, store: &Store) -> io::Result<Self> {
        self.0.symlink_metadata()?;
        let renamed = Self(path_after_rename(&self.0, title));
        store.rename_file(&self.0, renamed.title());
        Ok(renamed)
    }

    pub fn duplicate(&self) -> io::Result<Self> {
        copy_as_new(&self.0, &self.title()).map(Self)
    }

    pub fn delete(&self) -> io::Result<Deleted> {
        let now_at = move_as_new(&self.0, &self.0.with_file_name(DELETED), &self.title())?;
        Ok(Deleted { original: self.clone(), now_at })
    }
}

impl Deleted {
    pub fn restore(&self) -> io::Result<OwnLevel> {
        let folder = self.original.0.with_file_name("");
        move_as_new(&self.now_at, &folder, &self.original.title()).map(OwnLevel)
    }
}

/// Refuses an `output`, opened at `path`, that holds anything but a level.
pub fn check_holds_level(output: &OutputFile, path: &Path) -> io::Result<()> {
    output.check_old_contents("a level", || is_level(path))
}

/// A palette with seven columns parses as a level, but its blocks stick out of the box. So do those
/// of a packing in other units, so a file that is exactly as we would write it also counts.
fn is_level(path: &Path) -> bool {
    let Ok(blocks) = read_level(path) else { return false };
    !blocks.iter().any(Block::sticks_out)
        || fs::read(path).is_ok_and(|it| it == level_text(&blocks))
}

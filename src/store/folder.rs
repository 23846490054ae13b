//! Reads and writes the data folder's files, so that none is ever lost or half written.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::job::Waker;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Trouble {
    #[error(
        "{0} is from a newer Flipstack. It is left untouched, and changes to it will not be kept."
    )]
    Newer(PathBuf),
    #[error("{0} was damaged. It has been set aside as {1}.")]
    SetAside(PathBuf, String),
    #[error("Progress cannot be saved: {0}. You can play on.")]
    Disk(#[from] io::Error),
}

enum Contents<T> {
    Missing,
    Damaged,
    Sound(T),
}

#[derive(Default)]
struct Notices {
    waiting: Vec<String>,
    /// What has been said already: a message about a file, or `None` for the disk as a whole.
    given: HashSet<Option<String>>,
}

pub(super) struct Folder {
    root: Option<PathBuf>,
    notices: Mutex<Notices>,
    waker: Waker,
}

impl Folder {
    pub fn new(root: Option<PathBuf>, waker: Waker) -> Self {
        Self { root, notices: Mutex::default(), waker }
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub fn load<T: Stored>(&self, name: &str) -> Option<T> {
        let load = || {
            let path = self.path(name)?;
            match read(&path)? {
                Contents::Missing => Ok(None),
                Contents::Sound(value) => Ok(Some(value)),
                // Another copy may have mended it since, so it is read again under the lock.
                Contents::Damaged => self.lock().and_then(|_lock| self.read_or_set_aside(&path)),
            }
        };
        load().unwrap_or_else(|trouble| {
            self.report(&trouble);
            None
        })
    }

    /// Writes the file, or removes it when there is no value.
    pub fn replace<T: Stored>(&self, name: &str, value: Option<&T>) -> Result<(), Trouble> {
        let (path, _lock) = (self.path(name)?, self.lock()?);
        match (self.read_or_set_aside::<T>(&path)?, value) {
            (_, Some(value)) => write(&path, value)?,
            (Some(_), None) => fs::remove_file(&path)?,
            (None, None) => {}
        }
        Ok(())
    }

    pub fn update<T: Stored + Default>(
        &self,
        name: &str,
        change: impl Fn(&mut T),
    ) -> Result<(), Trouble> {
        let (path, _lock) = (self.path(name)?, self.lock()?);
        let mut value = self.read_or_set_aside(&path)?.unwrap_or_default();
        change(&mut value);
        Ok(write(&path, &value)?)
    }

    /// Tells the player, once.
    pub fn report(&self, trouble: &Trouble) {
        let message = trouble.to_string();
        log::info!("{message}");
        let topic = (!matches!(trouble, Trouble::Disk(_))).then(|| message.clone());
        let mut notices = self.notices.lock().unwrap_or_else(PoisonError::into_inner);
        if notices.given.insert(topic) {
            notices.waiting.push(message);
            self.waker.wake();
        }
    }

    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices.lock().unwrap_or_else(PoisonError::into_inner).waiting)
    }

    fn required_root(&self) -> io::Result<&Path> {
        self.root()
            .ok_or_else(|| io::Error::other("there is no home folder, so set FLIPSTACK_HOME"))
    }

    fn path(&self, name: &str) -> Result<PathBuf, Trouble> {
        Ok(self.required_root()?.join(format!("{name}.json")))
    }

    /// Keeps other running copies out until the returned file is dropped, or this one dies.
    fn lock(&self) -> Result<File, Trouble> {
        let root = self.required_root()?;
        fs::create_dir_all(root)?;
        let file = File::options().create(true).append(true).open(root.join(".lock"))?;
        match file.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error.into()),
            _ => Ok(file),
        }
    }

    fn read_or_set_aside<T: Stored>(&self, path: &Path) -> Result<Option<T>, Trouble> {
        match read(path)? {
            Contents::Missing => Ok(None),
            Contents::Sound(value) => Ok(Some(value)),
            Contents::Damaged => {
                let numbered = |number: u32| path.with_extension(format!("damaged-{number}.json"));
                let taken = (1..).take_while(|&number| numbered(number).exists()).last();
                let aside = numbered(taken.unwrap_or(0) + 1);
                fs::rename(path, &aside)?;
                let name = aside.file_name().unwrap_or_default().to_string_lossy();
                self.report(&Trouble::SetAside(path.into(), name.into()));
                Ok(None)
            }
        }
    }
}

fn read<T: Stored>(path: &Path) -> Result<Contents<T>, Trouble> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Contents::Missing),
        Err(error) if error.kind() == ErrorKind::IsADirectory => return Ok(Contents::Damaged),
        other => other?,
    };
    // Some editors add a byte order mark to whatever they save.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    if serde_json::from_slice(json).is_ok_and(|file: Versioned| file.version > T::VERSION.into()) {
        return Err(Trouble::Newer(path.into()));
    }
    Ok(match serde_json::from_slice::<Envelope<T>>(json) {
        Ok(file) if file.version == T::VERSION && file.data.is_valid() => {
            Contents::Sound(file.data)
        }
        _ => Contents::Damaged,
    })
}

/// The caller holds the lock, so one temporary name serves, and a kill leaves no pile of them.
fn write<T: Stored>(path: &Path, value: &T) -> io::Result<()> {
    let mut json = serde_json::to_vec_pretty(&Envelope { version: T::VERSION, data: value })?;
    json.push(b'\n');
    let parent = path.parent().unwrap_or(path);
    fs::create_dir_all(parent)?;
    let temporary = path.with_extension("tmp");
    let mut file = File::create(&temporary)?;
    file.write_all(&json)?;
    file.sync_all()?;
    fs::rename(&temporary, path)?;
    // This makes the rename itself last. Not every platform can sync a folder.
    if let Err(error) = File::open(parent).and_then(|folder| folder.sync_all()) {
        log::debug!("could not sync {}: {error}", parent.display());
    }
    Ok(())
}

//! Locks the data folder, reads its files and tells the player what is wrong with them.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::edit::{Edit, Edits, Fault};
use super::stored::Unusable;
use crate::catalogue::Language;
use crate::disk;
use crate::messages::{Inbox, Message, printable};
use crate::shared::Shared;
use crate::text;

/// A copy that holds the lock for longer than this has probably been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
#[error("{}", self.notice())]
pub enum StoreError {
    Newer(PathBuf),
    TooLarge(PathBuf, u64),
    SetAside(PathBuf, String),
    Disk(#[from] io::Error),
}

impl StoreError {
    /// Why a change was not written, as the end of a sentence.
    pub fn reason(&self) -> Message {
        let path = self.path();
        match self {
            Self::Disk(error) => Message::of_system(error),
            Self::Newer(_) => Message::new(move || text!("reason-newer", path = path)),
            Self::TooLarge(..) => Message::new(move || text!("reason-too-large", path = path)),
            Self::SetAside(..) => self.notice(),
        }
    }

    fn notice(&self) -> Message {
        let path = self.path();
        match self {
            Self::Newer(_) => Message::new(move || text!("store-newer", path = path)),
            &Self::TooLarge(_, bytes) => Message::new(move || {
                text!("store-too-large", path = path, limit = (bytes >> 20).to_string())
            }),
            Self::SetAside(_, name) => {
                let name = name.clone();
                Message::new(move || text!("store-set-aside", path = path, name = name))
            }
            Self::Disk(_) => {
                let reason = self.reason();
                Message::new(move || text!("store-disk", reason = reason))
            }
        }
    }

    fn path(&self) -> String {
        match self {
            Self::Newer(path) | Self::TooLarge(path, _) | Self::SetAside(path, _) => {
                printable(path.display())
            }
            Self::Disk(_) => String::new(),
        }
    }
}

pub struct Lock(File);

impl Drop for Lock {
    fn drop(&mut self) {
        // Windows can be slow to free the lock of a file that is merely closed.
        self.0.unlock().ok();
    }
}

/// The edits that are in `pending.json`, and why they could not be applied.
#[derive(Default)]
pub struct Pending {
    pub edits: Edits,
    pub failure: Option<Message>,
}

/// Clones share their state.
#[derive(Clone, Default)]
pub struct Folder {
    pub root: Option<PathBuf>,
    pub inbox: Inbox,
    /// What the player has been told: a message about a file, or `None` for the disk as a whole.
    pub reported: Shared<HashSet<Option<String>>>,
    pub pending: Shared<Pending>,
    pub fault: Shared<Option<Fault>>,
}

impl Folder {
    /// It may not exist yet.
    pub fn root(&self) -> io::Result<&Path> {
        let no_home = || io::Error::other(Message::new(|| text!("reason-no-home")));
        self.root.as_deref().ok_or_else(no_home)
    }

    pub fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.root()?.join(format!("{name}.json")))
    }

    /// Creates it if need be, closed to other users.
    pub fn create(&self) -> io::Result<&Path> {
        let root = self.root()?;
        disk::create_private_folder(root).map(|()| root)
    }

    /// The file as `parse` reads it. The player is told if it cannot be read.
    pub fn load<T>(
        &self,
        path: &Path,
        max_bytes: u64,
        parse: impl Fn(&[u8]) -> Result<T, Unusable>,
    ) -> Option<T> {
        if let Ok(value) = self.or_report(self.read(path, max_bytes, &parse))?? {
            return Some(value);
        }
        // Another copy may have repaired it since, so it is read again under the lock.
        let _lock = self.lock();
        self.or_report(self.read_or_set_aside(path, max_bytes, parse)).flatten()
    }

    pub fn is_pending(&self, path: &Path) -> bool {
        self.pending.lock().edits.contains_key(path)
    }

    pub fn pending_error(&self) -> Option<StoreError> {
        self.pending.lock().failure.clone().map(|reason| io::Error::other(reason).into())
    }

    /// Called before each write.
    pub fn check_fault(&self, path: &Path) -> io::Result<()> {
        self.fault.lock().as_mut().map_or(Ok(()), |fault| fault.check(path))
    }

    /// Keeps other running copies out until the lock is dropped, or this one dies.
    pub fn lock(&self) -> io::Result<Lock> {
        let (root, start) = (self.create()?, Instant::now());
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().create(true).read(true).append(true).open(root.join(".lock"))?;
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_TIMEOUT => {
                    thread::sleep(Duration::from_millis(1));
                }
                Err(TryLockError::WouldBlock) => {
                    let reason = Message::new(|| text!("reason-locked"));
                    return Err(io::Error::new(ErrorKind::WouldBlock, reason));
                }
                Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                    return Err(error);
                }
                _ => return Ok(Lock(file)),
            }
        }
    }

    pub fn or_report<T>(&self, result: Result<T, impl Into<StoreError>>) -> Option<T> {
        result.map_err(|error| self.report(&error.into())).ok()
    }

    /// Tells the player, once.
    pub fn report(&self, error: &StoreError) {
        let english = Language::ENGLISH.apply_to(|| error.to_string());
        log::info!("{english}");
        let topic = (!matches!(error, StoreError::Disk(_))).then_some(english);
        if self.reported.lock().insert(topic) {
            self.inbox.notify(error.notice());
        }
    }

    /// Renames a damaged file, so that it is kept and is out of the way.
    pub fn read_or_set_aside<T>(
        &self,
        path: &Path,
        max_bytes: u64,
        parse: impl Fn(&[u8]) -> Result<T, Unusable>,
    ) -> Result<Option<T>, StoreError> {
        match self.read(path, max_bytes, parse)?.transpose() {
            Ok(value) => Ok(value),
            Err(Unusable::Newer) => Err(StoreError::Newer(path.into())),
            Err(Unusable::Damaged) => {
                let extension = path.extension().unwrap_or_default().display();
                let numbered = |n: u32| path.with_extension(format!("damaged-{n}.{extension}"));
                let taken = (1..).take_while(|&number| numbered(number).exists()).last();
                let aside = numbered(taken.unwrap_or(0) + 1);
                fs::rename(path, &aside)?;
                let name = aside.file_name().unwrap_or_default().to_string_lossy();
                self.report(&StoreError::SetAside(path.into(), name.into()));
                Ok(None)
            }
        }
    }

    /// The file as it will be after its pending edit. None if there is no such file.
    fn read<T>(
        &self,
        path: &Path,
        max_bytes: u64,
        parse: impl Fn(&[u8]) -> Result<T, Unusable>,
    ) -> Result<Option<Result<T, Unusable>>, StoreError> {
        let edit = self.pending.lock().edits.get(path).cloned();
        let bytes = match edit {
            Some(Edit::Write(text)) => Some(text.into_bytes()),
            Some(Edit::Remove) => None,
            Some(Edit::Append { at, text }) => read_bytes(path, max_bytes)?.map(|mut bytes| {
                bytes.truncate(at as usize);
                [bytes, text.into_bytes()].concat()
            }),
            _ if path.is_dir() => return Ok(Some(Err(Unusable::Damaged))),
            Some(Edit::Rename(_)) | None => read_bytes(path, max_bytes)?,
        };
        // Some editors add a byte order mark to whatever they save.
        Ok(bytes.map(|bytes| parse(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))))
    }
}

fn read_bytes(path: &Path, max_bytes: u64) -> Result<Option<Vec<u8>>, StoreError> {
    let file = match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        file => file?,
    };
    let length = file.metadata()?.len();
    if length > max_bytes {
        return Err(StoreError::TooLarge(path.into(), max_bytes));
    }
    let mut bytes = Vec::with_capacity(length as usize);
    // A device has no length, and may have no end.
    file.take(max_bytes).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

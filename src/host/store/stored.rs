//! The trait for values that are stored, and the version number that every file carries.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A kind of file in the data folder.
///
/// When a type changes its shape, raise its version and read the old shape in `migrate`:
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::store::{Older, Stored};
/// use serde::{Deserialize, Serialize};
///
/// /// Version 1 kept only the best score.
/// #[derive(Clone, Serialize, Deserialize)]
/// struct Scores(Vec<u32>);
///
/// impl Stored for Scores {
///     const VERSION: u32 = 2;
///
///     fn migrate(older: &Older) -> Option<Self> {
///         Some(Self(vec![older.read()?]))
///     }
/// }
/// ```
pub trait Stored: Serialize + DeserializeOwned + Clone + Send + Sync + 'static {
    /// Raised when an older release could no longer read and rewrite the file without loss.
    const VERSION: u32 = 1;

    /// A larger file is not read, and is left untouched with a notice.
    const MAX_BYTES: u64 = 256 << 20;

    /// Reads a file of a lower version. With `None` it counts as damaged, and is set aside.
    fn migrate(_older: &Older) -> Option<Self> {
        None
    }

    /// Checks what parsing cannot. A file that fails is damaged.
    fn is_valid(&self) -> bool {
        true
    }
}

/// The contents of a file that an earlier version wrote.
pub struct Older(pub(crate) Envelope<serde_json::Value>);

impl Older {
    /// The version that wrote it.
    pub fn version(&self) -> u32 {
        self.0.version
    }

    /// The contents as a `T`, if they have its shape.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.0.data).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Envelope<T> {
    pub version: u32,
    pub data: T,
}

/// Why a file's contents cannot be used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unusable {
    Damaged,
    Newer,
}

impl From<serde_json::Error> for Unusable {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

/// Whether an envelope's version is below `current`. One above it is refused.
pub(crate) fn is_older(json: &[u8], current: u32) -> Result<bool, Unusable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let Versioned { version } = serde_json::from_slice(json)?;
    if version > current.into() { Err(Unusable::Newer) } else { Ok(version < current.into()) }
}

pub(super) fn parse<T: Stored>(json: &[u8]) -> Result<T, Unusable> {
    let value = if is_older(json, T::VERSION)? {
        T::migrate(&Older(serde_json::from_slice(json)?))
    } else {
        Some(serde_json::from_slice::<Envelope<T>>(json)?.data)
    };
    value.filter(T::is_valid).ok_or(Unusable::Damaged)
}

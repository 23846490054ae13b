//! Messages for the player: failures, warnings in the terminal, and notices from other threads.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::sync::Arc;

pub use flipstack_base::text::{counted, printable, printable_json, printable_lines};

use crate::catalogue::{Argument, Language, Value};
use crate::shared::Shared;
use crate::text;

/// Text that is worded each time it is shown, and so follows the language.
///
/// Keep one in place of a `String` wherever the language may change before the text is shown. That
/// includes a notice from [`Module::start`](crate::module::Module::start), which runs in English.
/// Any string converts to one.
#[derive(Clone)]
pub struct Message(Arc<dyn Fn() -> String + Send + Sync>);

impl Message {
    /// `word` is usually a call of [`text!`](crate::text).
    pub fn new<T: Into<String>>(word: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self(Arc::new(move || word().into()))
    }

    /// Why the system refused, as the end of a sentence. In English these are the system's own words.
    pub fn of_system(error: &io::Error) -> Self {
        if let Some(message) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return message.clone();
        }
        let (kind, words) = (error.kind(), error.to_string());
        Self::new(move || match system_reason(kind) {
            Some(reason) if Language::current() != Language::ENGLISH => reason.into(),
            _ => words.clone(),
        })
    }
}

fn system_reason(kind: ErrorKind) -> Option<&'static str> {
    use ErrorKind::*;
    Some(match kind {
        NotFound => text!("system-not-found"),
        PermissionDenied | ReadOnlyFilesystem => text!("system-not-allowed"),
        AlreadyExists => text!("system-exists"),
        IsADirectory => text!("system-is-folder"),
        NotADirectory => text!("system-not-folder"),
        StorageFull | QuotaExceeded => text!("system-disk-full"),
        InvalidFilename => text!("system-bad-name"),
        AddrInUse => text!("system-port-in-use"),
        ConnectionRefused => text!("system-refused"),
        ConnectionReset | ConnectionAborted | BrokenPipe => text!("system-disconnected"),
        HostUnreachable | NetworkUnreachable | NetworkDown => text!("system-unreachable"),
        TimedOut => text!("system-timed-out"),
        _ => return None,
    })
}

impl<T: Into<String>> From<T> for Message {
    fn from(text: T) -> Self {
        let text = text.into();
        Self::new(move || text.clone())
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0())
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0())
    }
}

/// Two are equal if they read the same.
impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.0() == other.0()
    }
}

impl std::error::Error for Message {}

impl Argument for Message {
    fn value(&self) -> Value<'_> {
        Value::Text(self.0().into())
    }
}

/// A message for standard error, and the exit status that goes with it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The arguments are wrong.
    #[error("{0}")]
    Usage(String),
    /// The arguments are fine, and the job could not be done.
    #[error("{0}")]
    Runtime(String),
    /// The terminal could not be read or written. Files get a `Runtime` message that names them.
    #[error("Could not use the terminal: {0}")]
    Terminal(#[from] io::Error),
}

impl Failure {
    pub(crate) fn exit_status(&self) -> u8 {
        match self {
            Self::Usage(_) => 2,
            Self::Runtime(_) | Self::Terminal(_) => 1,
        }
    }

    /// Whether the program that read our output has closed it, as `head` does. That needs no message.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Terminal(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

/// Writes a message of any number of lines to standard error, with its control codes escaped.
pub fn complain(message: &str) {
    writeln!(io::stderr(), "{}", printable_lines(message)).ok();
}

/// Writes a line to standard error, after "Warning:".
pub fn warn(warning: impl Display) {
    complain(&format!("Warning: {}", printable(warning)));
}

/// `message` for a player, without the operating system's numbers such as "(os error 28)".
pub fn without_error_codes(message: impl Display) -> String {
    let message = message.to_string();
    let mut parts = message.split(" (os error ");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |all, part| all + part.split_once(')').map_or(part, |(_, rest)| rest))
}

type Waker = Box<dyn Fn() + Send>;

/// Lets other threads wake the main loop and show notices. Clones share one inbox.
#[derive(Clone, Default)]
pub struct Inbox {
    notices: Shared<Vec<Message>>,
    /// None while there is no loop.
    pub(crate) waker: Shared<Option<Waker>>,
}

impl Inbox {
    /// Shows a notice over the screen.
    pub fn notify(&self, notice: impl Into<Message>) {
        self.notices.lock().push(notice.into());
        self.wake();
    }

    pub(crate) fn take_notices(&self) -> Vec<String> {
        let notices = std::mem::take(&mut *self.notices.lock());
        notices.iter().map(Message::to_string).collect()
    }

    /// Makes the main loop run, and so call the scene's `advance`.
    pub fn wake(&self) {
        self.waker.lock().iter().for_each(|wake| wake());
    }
}

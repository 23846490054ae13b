//! Messages for the player: failures, warnings in the terminal, and notices from other threads.

use std::fmt::Display;
use std::io::{self, Write};

pub use flipstack_base::text::{counted, printable, printable_json, printable_lines};

use crate::shared::Shared;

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
    notices: Shared<Vec<String>>,
    /// None while there is no loop.
    pub(crate) waker: Shared<Option<Waker>>,
}

impl Inbox {
    /// Shows a notice over the screen.
    pub fn notify(&self, notice: String) {
        self.notices.lock().push(notice);
        self.wake();
    }

    pub(crate) fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.notices.lock())
    }

    /// Makes the main loop run, and so call the scene's `advance`.
    pub fn wake(&self) {
        self.waker.lock().iter().for_each(|wake| wake());
    }
}

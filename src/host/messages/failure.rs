//! How a run ends badly.

use std::io;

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

    /// Whether the reader of our output left, as `head` does. That needs no message.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Terminal(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

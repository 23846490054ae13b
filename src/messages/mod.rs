//! Wording that the modules share.

mod failure;

pub use failure::Failure;

use std::fmt::Display;
use std::io::{self, Write};

/// `1 point`, `3 points`.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// Writes to standard error. A warning that cannot be shown is no reason to stop.
pub fn warn(warning: impl Display) {
    writeln!(io::stderr(), "Warning: {warning}").ok();
}

//! Wording that the modules share.

mod failure;
mod inbox;
mod terminal;

pub use failure::Failure;
pub use inbox::Inbox;
pub use terminal::{complain, printable, printable_json, printable_lines, warn};

use std::fmt::Display;

/// `1 point`, `3 points`.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

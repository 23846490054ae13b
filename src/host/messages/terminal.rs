//! Writes to standard error, where nothing from a file or an argument may act as a control code.

use std::fmt::Display;
use std::io::{self, Write};

use flipstack_base::text::{printable, printable_lines};

/// Shows a message of any number of lines. With standard error closed there is nobody to tell.
pub fn complain(message: &str) {
    writeln!(io::stderr(), "{}", printable_lines(message)).ok();
}

/// Writes a line to standard error, after "Warning:".
pub fn warn(warning: impl Display) {
    complain(&format!("Warning: {}", printable(warning)));
}

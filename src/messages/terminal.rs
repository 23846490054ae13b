//! Writes to standard error, where nothing from a file or an argument may act as a control code.

use std::fmt::Display;
use std::io::{self, Write};

/// `text` for one line of a message, with its control characters spelled out, as in `\u{1b}`.
pub fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for c in text.to_string().chars() {
        // These reverse the text that follows them.
        let is_override = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match c.is_control() || is_override {
            true => shown.extend(c.escape_default()),
            false => shown.push(c),
        }
    }
    shown
}

/// Shows a message of any number of lines. With standard error closed there is nobody to tell.
pub fn complain(message: &str) {
    let lines: Vec<String> = message.split('\n').map(printable).collect();
    writeln!(io::stderr(), "{}", lines.join("\n")).ok();
}

pub fn warn(warning: impl Display) {
    complain(&format!("Warning: {}", printable(warning)));
}

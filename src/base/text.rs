//! Makes text safe to print in a terminal, and puts a noun in the plural.

use std::fmt::Display;

/// `text` for one line of a message, with its control characters spelled out, as in `\u{1b}`.
pub fn printable(text: impl Display) -> String {
    let mut shown = String::new();
    for c in text.to_string().chars() {
        match is_control_code(c) {
            true => shown.extend(c.escape_default()),
            false => shown.push(c),
        }
    }
    shown
}

/// A control character, or one that overrides the direction of the text after it.
fn is_control_code(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As [`printable`], but the line ends stay.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// One line of JSON with the same value, and its control codes written as JSON's escapes.
pub fn printable_json(json: &str) -> String {
    let mut shown = String::new();
    for c in json.chars() {
        match is_control_code(c) {
            true => shown.push_str(&format!("\\u{:04x}", u32::from(c))),
            false => shown.push(c),
        }
    }
    shown
}

/// `1 point`, `3 points`.
pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

//! Text cut at the line ends of any system.

use crate::modules::blocks::files::{Fault, Malformed};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FileLine<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl FileLine<'_> {
    pub fn fault(&self, fault: Fault) -> Malformed {
        Malformed { line: Some(self.number), fault }
    }

    pub fn not_data(&self, expected: &'static str) -> Malformed {
        self.fault(Fault::NotData { expected, found: excerpt(self.text) })
    }

    /// Files that were joined repeat their titles and their header.
    pub fn repeats(&self, other: &Self) -> bool {
        self.text.trim_matches(is_blank) == other.text.trim_matches(is_blank)
    }

    pub fn excerpt(&self) -> String {
        excerpt(self.text)
    }
}

#[derive(Clone)]
pub struct Lines<'a> {
    /// From the start of the next line to the end of the file.
    pub rest: &'a str,
    passed: usize,
}

impl<'a> Lines<'a> {
    pub fn of(text: &'a str) -> Self {
        Self { rest: text, passed: 0 }
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = FileLine<'a>;

    fn next(&mut self) -> Option<FileLine<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let (text, after) = self.rest.split_at(end);
        let ends = ["\n", "\r\n", "\r\r\n", "\r"];
        self.rest = ends.iter().find_map(|end| after.strip_prefix(end)).unwrap_or(after);
        self.passed += 1;
        Some(FileLine { number: self.passed, text })
    }
}

/// White space, a zero-width space, the mark of a second file joined on, or DOS's closing Ctrl-Z.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// The start of `text`, as it can be quoted in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 48;
    let printable = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    printable.take(LENGTH).chain(text.trim().chars().nth(LENGTH).map(|_| '…')).collect()
}

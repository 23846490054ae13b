//! From a path to text of a bounded size.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::lines::Lines;
use super::row::Row;
use super::words::{self, Commas, Hash};
use crate::modules::blocks::files::limits::{MAX_BLOCKS, MAX_BYTES, MAX_LINE_BYTES, MAX_LINES};
use crate::modules::blocks::files::{Fault, LoadError, Malformed};

/// How much of a pipe or a device has been read at each look, in case there is no need to go on.
const EARLY_LOOKS: [u64; 5] = [1 << 20, 2 << 20, 4 << 20, 8 << 20, 16 << 20];

/// Reads a file of a reasonable size and hands it to `parse`.
pub fn load<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T, Malformed>) -> Result<T, LoadError> {
    let unreadable = |source| LoadError::Unreadable { path: path.to_owned(), source };
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    parse_stream(file, size, parse).map_err(unreadable)?.map_err(|fault| fault.in_file(path))
}

/// `size` is what the source claims. A pipe claims none, and may have no end.
pub fn parse_stream<T>(
    mut source: impl Read,
    size: u64,
    parse: impl Fn(&[u8]) -> Result<T, Malformed>,
) -> io::Result<Result<T, Malformed>> {
    use Fault::{Binary, LongLine, TooMany, TooManyLines, ZeroBytes};
    let mut bytes = Vec::new();
    let limits = EARLY_LOOKS.into_iter().filter(|_| size == 0).chain([MAX_BYTES]);
    for limit in limits.filter(|&limit| size <= limit) {
        let wanted = limit + 1 - bytes.len() as u64;
        bytes.reserve(size as usize);
        let has_ended = (source.by_ref().take(wanted).read_to_end(&mut bytes)? as u64) < wanted;
        if has_ended {
            return Ok(parse(&bytes));
        }
        // Nothing that follows could mend these, and a slow stream takes long to reach the limit.
        if limit < MAX_BYTES
            && let Err(malformed) = parse(&bytes)
            && matches!(malformed.fault, TooMany(_) | TooManyLines | LongLine | Binary | ZeroBytes)
        {
            return Ok(Err(malformed));
        }
    }
    Ok(Err(Fault::TooLarge.into()))
}

/// A decoded file, and what its commas mean.
pub struct Text<'a> {
    content: Cow<'a, str>,
    commas: Commas,
}

impl<'a> Text<'a> {
    /// UTF-8, or what a byte order mark says. Other encodings lose letters, and keep their numbers.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, Malformed> {
        let (content, ..) = encoding_rs::UTF_8.decode(bytes);
        // Of the control characters, text has only white space and DOS's closing Ctrl-Z.
        match content.bytes().find(|&byte| byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1a)) {
            Some(0) => return Err(Fault::ZeroBytes.into()),
            Some(_) => return Err(Fault::Binary.into()),
            None => {}
        }
        let mut text = Self { content, commas: Commas::default() };
        for line in text.lines() {
            if line.number > MAX_LINES {
                return Err(Fault::TooManyLines.into());
            } else if line.text.len() > MAX_LINE_BYTES {
                return Err(line.fault(Fault::LongLine));
            }
        }
        if text.content.contains(',') {
            text.commas = Commas::shown_by(text.rows(Hash::Comment).take(MAX_BLOCKS));
        }
        Ok(text)
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines::of(&self.content)
    }

    /// The lines that have any words.
    pub fn rows(&self, hash: Hash) -> impl Iterator<Item = Row<'_>> {
        self.lines().filter_map(move |line| words::split(line, self.commas, hash))
    }

    pub(super) fn commas(&self) -> Commas {
        self.commas
    }
}

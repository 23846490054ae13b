//! Decodes a file and cuts it into rows of cells, one row at a time.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use csv_core::ReadFieldResult::Field;

use super::error::{Expected, Fault, Items, LoadError, Result};
use super::row::{MAX_BLOCKS, Row, has_digit, is_blank, is_number, starts_with_digit, trim, words};

/// A file with more lines of prose than this above its data is some other kind of file.
pub const MAX_TITLES: usize = 20;

const MAX_BYTES: usize = 64 << 20;
const MAX_LINES: usize = 1_000_000;
const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_CELLS: usize = 2_000_000;

/// What a spreadsheet saves for a formula that failed. These are damaged cells, not comments.
const FAILED_CELLS: [&str; 8] =
    ["#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Passes a file's bytes to `parse`. An endless stream is cut off just past the size limit.
pub fn load<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T>) -> Result<T, LoadError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|source| LoadError::Unreadable { path: path.to_owned(), source })?;
    parse(&bytes).map_err(|malformed| malformed.in_file(path))
}

/// Decodes UTF-8, or the encoding that a byte order mark names, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let room = MAX_BYTES.checked_sub(bytes.len()).ok_or(Fault::TooLarge)?;
    // A byte that is not ASCII may grow by two when it is decoded.
    let mut growing = bytes.iter().filter(|byte| !byte.is_ascii());
    if 2 * bytes.len() > room && !bytes.is_ascii() && growing.nth(room / 2).is_some() {
        return Err(Fault::TooLarge.into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // A binary file shows itself early, by a control character other than white space and Ctrl-Z.
    match text.bytes().take(1 << 16).find(|&c| c < b' ' && !matches!(c, b'\t'..=b'\r' | 0x1a)) {
        Some(0) => Err(Fault::ZeroBytes.into()),
        Some(_) => Err(Fault::Binary.into()),
        None if text.contains('\r') => Ok(text.replace("\r\n", "\n").replace('\r', "\n").into()),
        None => Ok(text),
    }
}

/// Rows that are cut as they are asked for, so that a reader can stop at the first bad one.
pub trait Rows<'a>: Iterator<Item = Result<Row<'a>>> {}

impl<'a, T: Iterator<Item = Result<Row<'a>>>> Rows<'a> for T {}

/// Some whole lines of a decoded file.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    content: &'a str,
    first_line: usize,
    pub items: Items,
}

impl<'a> Text<'a> {
    pub fn new(content: &'a str, items: Items) -> Self {
        Self { content, first_line: 1, items }
    }

    /// Each line, with its number in the file.
    pub fn lines(self) -> impl Iterator<Item = (&'a str, usize)> {
        self.content.lines().zip(self.first_line..)
    }

    /// The lines before the one with this number, and the rest.
    pub fn split_at(self, line: usize) -> (Self, Self) {
        let before = self.content.split_inclusive('\n').take(line - self.first_line);
        let (before, rest) = self.content.split_at(before.map(str::len).sum());
        (Self { content: before, ..self }, Self { content: rest, first_line: line, ..self })
    }

    /// The delimiter that the most lines of numbers have, or `None` for spaces.
    pub fn delimiter(self) -> Option<u8> {
        let sample = self.content.lines().take(1000);
        let lines = sample.map(|line| line.get(..1000).unwrap_or(line)).map(without_comment);
        let lines: Vec<&str> = lines.filter(|line| has_digit(line)).collect();
        // Where something else separates the numbers, the comma of `0,5` is a decimal mark.
        let with_commas = || lines.iter().flat_map(|line| words(line)).filter(|w| w.contains(','));
        let has_decimal_commas = with_commas().next().is_some()
            && with_commas().all(is_number)
            && lines.iter().any(|line| words(line).all(is_number) && words(line).count() > 1);
        let count = |mark: &u8| lines.iter().filter(|line| line.contains(*mark as char)).count();
        let marks = b",\t;".iter().copied().filter(|&mark| mark != b',' || !has_decimal_commas);
        marks.max_by_key(count).filter(|mark| count(mark) > 0)
    }

    /// The rows that are not empty, without their comments.
    pub fn rows(self) -> impl Rows<'a> {
        self.cut(self.delimiter(), without_comment)
    }

    /// Cuts the part of each line that `keep` returns: as CSV, or with no delimiter at spaces.
    pub fn cut(self, delimiter: Option<u8>, keep: impl Fn(&'a str) -> &'a str) -> impl Rows<'a> {
        let mut lines = self.lines().map(move |(text, line)| match text.len() {
            _ if line > MAX_LINES => Err(Fault::TooManyLines.into()),
            ..=MAX_LINE_BYTES => Ok((keep(text), line)),
            _ => Err(Fault::LongLine.at(line)),
        });
        let mut csv = delimiter.map(CsvCutter::new);
        let (mut row_count, mut cell_count, mut cells) = (0, 0, Vec::new());
        let mut next_row = move || {
            while let Some((text, line)) = lines.next().transpose()? {
                cells.clear();
                // The largest files are written by programs, and have nothing to trim.
                let is_plain = |all, byte| all & matches!(byte, b' ' | b'-'..=b'9' | b'e');
                match &mut csv {
                    _ if text.chars().all(is_blank) => {}
                    Some(csv) => csv.cut((text, line), &mut lines, &mut cells)?,
                    None if text.bytes().fold(true, is_plain) => {
                        cells.extend(text.split_ascii_whitespace());
                    }
                    None => cells.extend(words(text)),
                }
                if cells.iter().any(|cell| !cell.is_empty()) {
                    (row_count, cell_count) = (row_count + 1, cell_count + cells.len());
                    if row_count > MAX_BLOCKS + 2 * MAX_TITLES {
                        return Err(Fault::TooMany(self.items).at(line));
                    } else if cell_count > MAX_CELLS {
                        return Err(Fault::TooManyCells.into());
                    }
                    return Ok(Some(Row { line, text, delimiter, cells: cells.clone() }));
                }
            }
            Ok(None)
        };
        std::iter::from_fn(move || next_row().transpose())
    }

    /// The titles at the top, and the other rows, of which there is at least one. `is_data` says
    /// whether a row is data, valid or damaged, and so cannot be a title.
    pub fn split_titles(
        self,
        expected: Expected,
        is_data: impl Fn(&Row) -> bool,
    ) -> Result<(Vec<Row<'a>>, impl Rows<'a>)> {
        let (mut rows, mut titles, mut data) = (self.rows(), Vec::new(), Vec::new());
        for row in rows.by_ref().take(MAX_TITLES + 3) {
            let row = row?;
            // Between a count and the data there can only be the columns' names.
            let is_names = !has_digit(row.text) && row.words().cells.len() > 1;
            if row.is_lone_number() && data.len() < 2 {
                data.push(row);
            } else if is_data(&row) || !data.is_empty() && !is_names {
                data.push(row);
                break;
            } else {
                titles.push(row);
            }
        }
        if data.is_empty() || titles.len() > MAX_TITLES {
            let empty = Fault::Empty(self.items).into();
            return Err(titles.first().map_or(empty, |title| title.not_data(expected)));
        }
        Ok((titles.clone(), data.into_iter().map(Ok).chain(without_repeats(rows, titles))))
    }
}

/// The rows, less those that repeat a title.
pub fn without_repeats<'a>(rows: impl Rows<'a>, titles: Vec<Row<'a>>) -> impl Rows<'a> {
    rows.filter(move |row| !row.as_ref().is_ok_and(|row| titles.iter().any(|t| row.repeats(t))))
}

/// Has `csv-core` find where cells end. The cells are slices of the file, so nothing is copied.
struct CsvCutter {
    reader: csv_core::Reader,
    delimiter: char,
    unused_output: Vec<u8>,
}

impl CsvCutter {
    fn new(delimiter: u8) -> Self {
        let reader = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
        Self { reader, delimiter: delimiter.into(), unused_output: Vec::new() }
    }

    /// Cuts the record that begins with `rest`. A quoted cell may go on over `more` lines.
    fn cut<'a>(
        &mut self,
        (mut rest, line): (&'a str, usize),
        more: &mut impl Iterator<Item = Result<(&'a str, usize)>>,
        cells: &mut Vec<&'a str>,
    ) -> Result<()> {
        let (output, mut earlier) = (&mut self.unused_output, Vec::new());
        loop {
            output.resize(output.len().max(rest.len() + 1), 0);
            let (cell, is_last) = if !rest.is_empty()
                && let (Field { .. }, length, _) = self.reader.read_field(rest.as_bytes(), output)
            {
                let cell = &rest[..length - 1];
                rest = &rest[length..];
                (cell, false)
            } else if let (Field { .. }, ..) = self.reader.read_field(b"\n", output) {
                (rest, true)
            } else {
                earlier.push(rest);
                rest = more.next().ok_or(Fault::OpenQuote.at(line))??.0;
                continue;
            };
            cells.push(match earlier.is_empty() {
                true => trim(cell),
                false => multiline_cell(std::mem::take(&mut earlier), cell, self.delimiter)
                    .ok_or(Fault::OpenQuote.at(line))?,
            });
            if is_last {
                return Ok(());
            }
        }
    }
}

/// The text that stands for a quoted cell of several lines: its one line that is not blank, or else
/// a remark that is no value. `None` if the lines look like rows, which a stray quote has hidden.
fn multiline_cell<'a>(mut lines: Vec<&'a str>, last: &'a str, delimiter: char) -> Option<&'a str> {
    lines.push(last);
    let parts = lines.iter().flat_map(|line| line.split(delimiter).skip(1));
    let is_note = parts.filter(|part| starts_with_digit(part.trim())).count() < 2;
    lines.iter_mut().for_each(|line| *line = line.trim_matches(|c| is_blank(c) || c == '"'));
    lines.retain(|line| !line.is_empty());
    is_note.then(|| if lines.len() > 1 { "(several lines)" } else { lines.pop().unwrap_or("") })
}

/// A line up to its comment. The `#` in `Grey #2` or in `1,#ff7f50,` does not start a comment.
pub fn without_comment(line: &str) -> &str {
    if line.trim_start_matches(is_blank).starts_with('!') {
        return "";
    } else if !line.contains('#') {
        return line;
    }
    let (mut is_quoted, mut start) = (false, 0);
    for (at, mark) in line.match_indices(['"', '#']) {
        is_quoted ^= mark == "\"";
        let (before, after) = (&line[start..at], &line[at + 1..]);
        start = at;
        if mark == "\"" || is_quoted || is_failed_cell(&line[at..]) {
            continue;
        }
        let mut earlier = before.rsplit(|c| is_blank(c) || matches!(c, ',' | ';'));
        let is_cell = before.ends_with([',', ';']) && !after.starts_with(is_blank);
        let is_comment = match earlier.find(|word| !word.is_empty()) {
            None => true,
            Some(_) if before.ends_with(is_blank) && after.starts_with(is_blank) => true,
            Some(word) => (is_number(word) || word == "\"") && !is_cell,
        };
        if is_comment {
            return &line[..at];
        }
    }
    line
}

pub fn is_failed_cell(text: &str) -> bool {
    text.starts_with('#') && FAILED_CELLS.iter().any(|failure| text.starts_with(failure))
}

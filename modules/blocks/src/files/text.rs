//! From a file as somebody saved it to rows of cells.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::{Fault, LoadError, Malformed, Result, Warning, excerpt};

/// The most blocks, rectangles or colours in a file.
pub const MAX_BLOCKS: usize = 100_000;

/// A file with more lines of prose than this above its data is some other kind of file.
pub const MAX_TITLES: usize = 20;

const MAX_BYTES: usize = 64 << 20;
const MAX_LINES: usize = 1_000_000;
const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_CELLS: usize = 2_000_000;

/// What a spreadsheet saves for a formula that failed. These are damaged cells, not comments.
const FAILED_CELLS: [&str; 8] =
    ["#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Hands a file's bytes to `parse`. An endless stream is cut off just past the size limit.
pub fn load<T>(path: &Path, parse: impl Fn(&[u8]) -> Result<T>) -> Result<T, LoadError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|source| LoadError::Unreadable { path: path.to_owned(), source })?;
    parse(&bytes).map_err(|malformed| malformed.in_file(path))
}

/// Decodes UTF-8, or what a byte order mark names, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    // A byte that is not ASCII may take three once decoded.
    let growth = || 2 * bytes.iter().filter(|byte| !byte.is_ascii()).count();
    if bytes.len() > MAX_BYTES || 3 * bytes.len() > MAX_BYTES && bytes.len() + growth() > MAX_BYTES
    {
        return Err(Fault::TooLarge.into());
    }
    let (mut text, ..) = encoding_rs::UTF_8.decode(bytes);
    // Of the control characters, text has only white space and DOS's closing Ctrl-Z.
    match text.bytes().find(|&byte| byte < b' ' && !matches!(byte, b'\t'..=b'\r' | 0x1a)) {
        Some(0) => return Err(Fault::ZeroBytes.into()),
        Some(_) => return Err(Fault::Binary.into()),
        None => {}
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").into();
        text = text.replace('\r', "\n").into();
    }
    for (line, number) in text.lines().zip(1..) {
        if number > MAX_LINES {
            return Err(Fault::TooManyLines.into());
        } else if line.len() > MAX_LINE_BYTES {
            return Err(Fault::LongLine.at(number));
        }
    }
    Ok(text)
}

/// Some whole lines of a decoded file.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    content: &'a str,
    first_line: usize,
    /// What a message calls the rows, such as "blocks".
    pub items: &'static str,
}

impl<'a> Text<'a> {
    pub fn new(content: &'a str, items: &'static str) -> Self {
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
        // Where something else parts the numbers, the comma of `0,5` is a decimal mark.
        let with_commas = || lines.iter().flat_map(|line| words(line)).filter(|w| w.contains(','));
        let has_decimal_commas = with_commas().next().is_some()
            && with_commas().all(is_number)
            && lines.iter().any(|line| words(line).all(is_number) && words(line).count() > 1);
        let count = |mark: &u8| lines.iter().filter(|line| line.contains(*mark as char)).count();
        let marks = b",\t;".iter().copied().filter(|&mark| mark != b',' || !has_decimal_commas);
        marks.max_by_key(count).filter(|mark| count(mark) > 0)
    }

    /// The rows that are not empty, without their comments.
    pub fn rows(self) -> Result<Vec<Row<'a>>> {
        self.cut(self.delimiter(), without_comment)
    }

    /// Cuts what `keep` leaves of each line: as CSV, or at spaces if there is no delimiter.
    pub fn cut(
        self,
        delimiter: Option<u8>,
        keep: impl Fn(&'a str) -> &'a str,
    ) -> Result<Vec<Row<'a>>> {
        let lines: Vec<&str> = self.content.lines().map(keep).collect();
        let (mut rows, mut cell_count) = (Vec::<Row>::new(), 0);
        let mut add = |index: usize, cells: Vec<Cow<'a, str>>| {
            if cells.iter().any(|cell| !cell.is_empty()) {
                cell_count += cells.len();
                let (line, text) = (self.first_line + index, lines[index]);
                rows.push(Row { line, text, delimiter, cells });
            }
            if rows.len() > MAX_BLOCKS + 2 * MAX_TITLES {
                return Err(Fault::TooMany(self.items).at(rows[MAX_BLOCKS].line));
            }
            if cell_count > MAX_CELLS { Err(Fault::TooManyCells.into()) } else { Ok(()) }
        };
        let Some(delimiter) = delimiter else {
            for (index, line) in lines.iter().enumerate() {
                let mut cells = Vec::with_capacity(7);
                // The largest files are written by programs, and have nothing to trim.
                if line
                    .bytes()
                    .fold(true, |all, byte| all & matches!(byte, b' ' | b'-'..=b'9' | b'e'))
                {
                    cells.extend(line.split_ascii_whitespace().map(Cow::Borrowed));
                } else {
                    cells.extend(words(line).map(Cow::Borrowed));
                }
                add(index, cells)?;
            }
            return Ok(rows);
        };

        let joined = lines.join("\n");
        let mut csv = csv::ReaderBuilder::new();
        csv.delimiter(delimiter).has_headers(false).flexible(true);
        for record in csv.from_reader(joined.as_bytes()).into_records() {
            let record = record.expect("text in memory with rows of any length has no CSV errors");
            // The position is where the search for the record began, above any empty lines.
            let above = record.position().map_or(0, |position| position.line() as usize - 1);
            let index = above + lines[above..].iter().take_while(|line| line.is_empty()).count();
            // A quoted note may have several lines, but a stray quote must not swallow rows.
            let holds_rows = |cell: &str| {
                let is_number = |part: &&str| part.trim().starts_with(|c: char| c.is_ascii_digit());
                cell.contains('\n')
                    && cell.split(char::from(delimiter)).skip(1).filter(is_number).count() > 1
            };
            if record.iter().any(holds_rows) {
                return Err(Fault::OpenQuote.at(self.first_line + index));
            }
            add(index, record.iter().map(|cell| trim(cell).to_owned().into()).collect())?;
        }
        Ok(rows)
    }
}

/// A line up to its comment. Within a line, the `#` of `Grey #2` or `1,#ff7f50,` starts none.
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
    FAILED_CELLS.iter().any(|failure| text.starts_with(failure))
}

/// White space, a zero-width space, the mark of a second file joined on, or DOS's closing Ctrl-Z.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_blank(c) || c == ';').map(trim).filter(|word| !word.is_empty())
}

/// Without the spaces, commas and pair of quotes around it.
fn trim(cell: &str) -> &str {
    let cell = cell.trim_matches(|c| is_blank(c) || c == ',');
    let unquoted =
        cell.strip_prefix(['"', '\'', '“']).and_then(|c| c.strip_suffix(['"', '\'', '”']));
    unquoted.map_or(cell, str::trim)
}

/// A cell's value, which may be NaN or infinite. A comma is taken for a decimal mark.
pub fn number(cell: &str) -> Option<f64> {
    cell.parse().ok().or_else(|| {
        let cell = Some(cell).filter(|cell| cell.contains([',', '\u{2212}']))?;
        cell.replace(',', ".").replace('\u{2212}', "-").parse().ok()
    })
}

pub fn is_number(cell: &str) -> bool {
    number(cell).is_some()
}

pub fn has_digit(cell: &str) -> bool {
    cell.bytes().any(|byte| byte.is_ascii_digit())
}

/// A line that has at least one cell that is not empty.
#[derive(Debug, Clone)]
pub struct Row<'a> {
    /// Counted from 1.
    pub line: usize,
    pub text: &'a str,
    /// What the line was cut at. `None` is spaces.
    pub delimiter: Option<u8>,
    pub cells: Vec<Cow<'a, str>>,
}

impl<'a> Row<'a> {
    /// The row without the empty cells at its ends.
    pub fn trimmed(mut self) -> Self {
        self.cells.truncate(self.cells.iter().rposition(|c| !c.is_empty()).map_or(0, |at| at + 1));
        self.cells.drain(..self.cells.iter().take_while(|cell| cell.is_empty()).count());
        self
    }

    /// The row cut at spaces as well. Runs of tabs only line columns up, and leave no empty cell.
    pub fn into_words(self) -> Self {
        if self.delimiter.is_none() {
            return self;
        }
        let mut cells = Vec::new();
        for cell in &self.cells {
            cells.extend(words(cell).map(|word| Cow::Owned(word.to_owned())));
            if cell.is_empty() && self.delimiter != Some(b'\t') {
                cells.push(Cow::Borrowed(""));
            }
        }
        Self { cells, ..self }.trimmed()
    }

    pub fn words(&self) -> Self {
        self.clone().into_words()
    }

    /// The row with exactly `count` cells. Empty ones are spacers if it is complete without them.
    pub fn with_cells(mut self, count: usize, expected: &'static str) -> Result<Self> {
        if self.cells.len() > count {
            self.cells.retain(|cell| !cell.is_empty());
        }
        match self.cells.len() {
            found if found == count => Ok(self),
            _ if self.numbers() == 0 => Err(self.not_data(expected)),
            found => Err(self.fault(Fault::WrongColumns { expected, found })),
        }
    }

    /// How many of the cells are numbers.
    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| is_number(cell)).count()
    }

    pub fn is_all_numbers(&self) -> bool {
        self.cells.iter().all(|cell| is_number(cell))
    }

    pub fn is_lone_number(&self) -> bool {
        let mut words = self.cells.iter().flat_map(|cell| words(cell));
        words.next().is_some_and(is_number) && words.next().is_none()
    }

    /// Whether it is data in any format: mostly numbers, or numbers joined by something strange.
    pub fn resembles_numbers(&self) -> bool {
        let words: Vec<&str> = self.cells.iter().flat_map(|cell| words(cell)).collect();
        let digit_runs = self.text.split(|c: char| !c.is_ascii_digit());
        let digit_runs = digit_runs.filter(|run| !run.is_empty()).count();
        let letters = self.text.chars().filter(|c| c.is_alphabetic()).count();
        // A date and a time have six runs of digits.
        let is_all_figures = digit_runs > 6 && letters < 4;
        let is_mistyped_number = digit_runs <= 2
            && matches!(words[..], [word] if word.starts_with(|c: char| c.is_ascii_digit()));
        let numbers = words.iter().filter(|word| is_number(word)).count();
        2 * numbers > words.len() || is_all_figures || is_mistyped_number
    }

    /// Files that were joined repeat their titles and their header.
    pub fn repeats(&self, other: &Self) -> bool {
        self.text.trim_matches(is_blank) == other.text.trim_matches(is_blank)
    }

    pub fn fault(&self, fault: Fault) -> Malformed {
        fault.at(self.line)
    }

    pub fn not_data(&self, expected: &'static str) -> Malformed {
        self.fault(Fault::NotData { expected, found: excerpt(self.text) })
    }

    pub fn taken_as_title(&self) -> Warning {
        Warning::TakenAsTitle { line: self.line, text: excerpt(self.text) }
    }
}

/// Parts the titles at the top of a file from its other rows, of which there is at least one.
/// `is_data` says that a row is data, valid or damaged, and so no title.
pub fn split_titles<'a>(
    mut rows: Vec<Row<'a>>,
    items: &'static str,
    expected: &'static str,
    is_data: impl Fn(&Row) -> bool,
) -> Result<(Vec<Row<'a>>, Vec<Row<'a>>)> {
    let (mut titles, mut counts) = (Vec::<Row>::new(), 0);
    for row in rows.iter().take(MAX_TITLES + 3) {
        // Between a count and the data there can only be the columns' names.
        let is_names = !has_digit(row.text) && row.words().cells.len() > 1;
        if row.is_lone_number() && counts < 2 {
            counts += 1;
        } else if is_data(row) || counts > 0 && !is_names {
            break;
        } else {
            titles.push(row.clone());
        }
    }
    rows.retain(|row| !titles.iter().any(|title| row.repeats(title)));
    if rows.is_empty() || titles.len() > MAX_TITLES {
        return Err(titles.first().map_or(Fault::Empty(items).into(), |t| t.not_data(expected)));
    }
    Ok((titles, rows))
}

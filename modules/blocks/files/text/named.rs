//! Finds a file's header, and cuts the rows below it as the header is cut.

use super::fields::Fields;
use super::format::Format;
use super::header::{Header, is_unit};
use super::lines::{FileLine, Lines, excerpt, is_blank};
use super::row::{Cell, Row};
use super::source::Text;
use super::words::{self, Commas, Hash, starts_comment};
use crate::modules::blocks::files::limits::MAX_TITLES;
use crate::modules::blocks::files::{Fault, Malformed};

const DELIMITERS: [u8; 4] = *b"\t;,|";

/// A header is no longer than this, nor farther down than this many lines.
const MAX_HEADER_BYTES: usize = 20_000;
const MAX_HEADER_LINE: usize = 200;

const TOTALS: [&str; 6] = ["total", "totals", "subtotal", "grand total", "sum", "total:"];

/// A file whose columns have names.
pub struct NamedRows<'a> {
    /// Titles and counts, cut into words.
    pub above: Vec<Row<'a>>,
    /// At least one. Each has the format's columns in the format's order, and no others.
    pub rows: Vec<Row<'a>>,
    /// The name of one of those others, if it holds numbers.
    pub unread_numbers: Option<String>,
}

impl<'a> NamedRows<'a> {
    /// `None` if no line at the top of the file names the columns of `format`.
    pub fn find(text: &'a Text, format: &Format) -> Result<Option<Self>, Malformed> {
        let (mut lines, mut above) = (text.lines(), Vec::new());
        while let Some(line) = lines.next().filter(|line| line.number <= MAX_HEADER_LINE) {
            let row = words::split(line, text.commas(), Hash::Comment);
            if above.len() > MAX_TITLES || line.text.len() > MAX_HEADER_BYTES {
                break;
            }
            if row.as_ref().is_none_or(|row| !row.resembles_numbers())
                && let Some(body) = Body::below(line, &lines, text.commas(), format)
            {
                body.header.check(format).map_err(|fault| line.fault(fault))?;
                return body.read(above, format).map(Some);
            }
            above.extend(row);
        }
        // Read by position, the columns under half a header would be reassigned in silence.
        for (title, row) in above.iter().zip(above.iter().skip(1)) {
            if [title.cells.len(), row.cells.len(), row.numbers()] == [format.required_columns; 3]
                && let Some(column) = Header::misleads(&title.cells, format)
            {
                return Err(title.line.fault(Fault::MissingColumn(column)));
            }
        }
        Ok(None)
    }
}

/// The part of a file below a header.
struct Body<'a> {
    header: Header,
    header_line: FileLine<'a>,
    /// `None` where the rows are cut into words.
    fields: Option<Fields>,
    lines: Lines<'a>,
    commas: Commas,
    unread_numbers: Option<String>,
}

impl<'a> Body<'a> {
    /// `None` unless `line` is a header: a title or a comment may mention the same names.
    fn below(
        line: FileLine<'a>,
        lines: &Lines<'a>,
        commas: Commas,
        format: &Format,
    ) -> Option<Self> {
        let (header, fields) = delimited_header(line, format)
            .or_else(|| Some((header_of_words(line, format)?, None)))?;
        // NumPy writes its header as a comment. In `#,Width,Height` the `#` is a column.
        let is_comment = line.text.trim_start().starts_with(['#', '!']) && !header.has("#");
        if is_comment && header.is_in_usual_order(format) {
            return None;
        }
        let is_cut_alike = fields.as_ref().is_some_and(|fields| {
            let mut below = lines.clone().take(MAX_TITLES);
            lines.rest.is_empty() || below.any(|line| line.text.contains(fields.delimiter))
        });
        let is_sure = !is_comment && (is_cut_alike || !header.is_in_usual_order(format));
        let mut body = Self {
            header,
            header_line: line,
            fields,
            lines: lines.clone(),
            commas,
            unread_numbers: None,
        };

        body.counts(format);
        let first = body.next_row(&[]).and_then(Result::ok);
        let fits = first.is_some_and(|row| {
            let has_digits = row.cells.iter().any(Cell::has_digit) || body.header.has("hex");
            row.is_all_numbers() || has_digits && body.header.has_only_known_names()
        });
        (is_sure || fits).then(|| Self { lines: lines.clone(), ..body })
    }

    fn read(
        mut self,
        mut above: Vec<Row<'a>>,
        format: &Format,
    ) -> Result<NamedRows<'a>, Malformed> {
        let titles = above.iter().filter(|row| !(format.is_data)(row)).map(|row| row.line);
        let repeatable: Vec<FileLine> = titles.chain([self.header_line]).collect();
        above.extend(self.counts(format));
        let mut fault = None;
        let rows = std::iter::from_fn(|| {
            self.next_row(&repeatable)?.map_err(|malformed| fault = Some(malformed)).ok()
        });
        let mut rows = format.gather(rows)?;
        fault.map_or(Ok(()), Err)?;
        if rows.is_empty() {
            return Err(Fault::Empty(format.items).into());
        }
        let has_decimal_commas =
            rows.iter().flat_map(|row| &row.cells).any(Cell::has_decimal_comma);
        for row in above.iter_mut().chain(&mut rows) {
            row.has_decimal_commas |= has_decimal_commas;
        }
        Ok(NamedRows { above, rows, unread_numbers: self.unread_numbers })
    }

    /// Passes over what may come before the first row, and returns the lone numbers in it.
    fn counts(&mut self, format: &Format) -> Vec<Row<'a>> {
        let mut counts = Vec::new();
        for line in self.lines.clone().take(MAX_TITLES) {
            match words::split(line, self.commas, Hash::Comment) {
                // Under `hex`, `333` is a colour.
                Some(row) if row.is_lone_number() => match format.required_columns {
                    1 if row.cells[0].text.len() > 2 => break,
                    _ => counts.push(row),
                },
                Some(row) if !row.cells.iter().all(is_unit) => break,
                None if !self.is_comment(line) && line.text.contains('#') => break,
                _ => {}
            }
            self.lines.next();
        }
        counts
    }

    /// Passes over comments, empty rows and the lines in `repeatable`.
    fn next_row(&mut self, repeatable: &[FileLine]) -> Option<Result<Row<'a>, Malformed>> {
        loop {
            let rest = self.lines.rest;
            let line = self.lines.next()?;
            if !repeatable.iter().any(|title| line.repeats(title))
                && let Some(cells) = self.cut(line, rest).transpose()
            {
                let row = cells.map(|cells| Row { line, cells, has_decimal_commas: false });
                return Some(row.map_err(|fault| line.fault(fault)));
            }
        }
    }

    /// `rest` begins with `line`, and goes on because a quoted field may too.
    fn cut(&mut self, line: FileLine<'a>, rest: &'a str) -> Result<Option<Vec<Cell<'a>>>, Fault> {
        if self.is_comment(line) {
            return Ok(None);
        }
        let is_record = |fields: &Fields| {
            line.text.contains(fields.delimiter) || line.text.matches('"').count() == 1
        };
        let fields = self.fields.as_mut().filter(|fields| is_record(fields));
        let (mut cells, delimiter) = match fields {
            Some(fields) => {
                let (cells, after) = fields.row(rest, self.header.last_place())?;
                while self.lines.rest.len() > after.len() {
                    self.lines.next();
                }
                (cells, Some(fields.delimiter))
            }
            None => {
                (words::split(line, self.commas, self.hash()).map_or(Vec::new(), |r| r.cells), None)
            }
        };
        if cells.iter().all(|cell| cell.text.is_empty()) {
            return Ok(None);
        } else if cells.iter().any(is_total) {
            return Err(Fault::TotalRow);
        } else if cells.len() == 1 && !cells[0].has_digit() && !self.header.has("hex") {
            return Err(line.not_data("a row of the table").fault);
        } else if delimiter == Some('\t') {
            self.header.realign(&mut cells);
        }
        if self.unread_numbers.is_none() {
            self.unread_numbers = self.header.unread_number(&cells).map(excerpt);
        }
        match delimiter {
            Some(_) => self.header.pick_fields(cells).map(Some),
            None => self.header.pick_words(cells).map(Some),
        }
    }

    /// A first column that is not read may hold `#12`, and one of hex colours `#ff7f50`.
    fn is_comment(&self, line: FileLine) -> bool {
        let start = line.text.trim_start_matches(is_blank);
        let is_name = self.fields.is_some() && !self.header.reads(0);
        start.starts_with('!') || starts_comment(start, is_name, self.hash())
    }

    fn hash(&self) -> Hash {
        if self.header.has("hex") { Hash::Color } else { Hash::Comment }
    }
}

fn delimited_header(line: FileLine, format: &Format) -> Option<(Header, Option<Fields>)> {
    DELIMITERS.into_iter().filter(|&mark| line.text.contains(char::from(mark))).find_map(|mark| {
        let mut fields = Fields::new(mark);
        let mut names = fields.record(line.text).0;
        names.truncate(names.iter().rposition(|name| !name.text.is_empty())? + 1);
        let header = Header::of(&names, format)?;
        // Rows of nothing but numbers need no delimiter to be told apart, and often mix several.
        let is_needed = names.len() > format.required_columns || mark == b'|';
        Some((header, is_needed.then_some(fields)))
    })
}

fn header_of_words(line: FileLine, format: &Format) -> Option<Header> {
    let text = line.text.trim_start_matches(|c| is_blank(c) || c == '#');
    let words = words::split(FileLine { text, ..line }, Commas::default(), Hash::Comment)?.cells;
    let is =
        |word: &Cell, list: &[&str]| list.iter().any(|one| word.text.eq_ignore_ascii_case(one));
    // These words are no columns: `width (mm) x height`, `color name`.
    let is_filler = |&(place, word): &(usize, &Cell)| {
        is_unit(word)
            || is(word, &["by", "and", "x"])
                && !format.columns.iter().any(|column| is(word, column))
            || is(word, &["color", "colour", "part"])
                && words.get(place + 1).is_some_and(|next| is(next, &["name"]))
    };
    let names = words.iter().enumerate().filter(|word| !is_filler(word)).map(|(_, word)| *word);
    Header::of(&Vec::from_iter(names), format)
}

fn is_total(cell: &Cell) -> bool {
    TOTALS.iter().any(|total| total.eq_ignore_ascii_case(cell.text))
}

//! One row of a table, and how the numbers in its cells are read and checked.

use super::error::{Expected, Fault, Items, Malformed, Result, ValueFlaw, Warning, excerpt};
use crate::block::Rgb;

/// The most blocks, rectangles or colours in a file.
pub const MAX_BLOCKS: usize = 100_000;

/// The longest side. It keeps every sum and product of the numbers in a file finite.
pub const MAX_LENGTH: f64 = 1e30;

/// Above the tallest possible stack, so that every packing that is written can be read back.
const MAX_COORDINATE: f64 = 2.0 * MAX_LENGTH * MAX_BLOCKS as f64;

/// A line of a file, cut into cells. At least one of them is not empty.
#[derive(Debug, Clone)]
pub struct Row<'a> {
    /// Counted from 1.
    pub line: usize,
    pub text: &'a str,
    /// What the line was cut at. `None` means spaces.
    pub delimiter: Option<u8>,
    pub cells: Vec<&'a str>,
}

impl<'a> Row<'a> {
    /// The row without the empty cells at its ends.
    pub fn trimmed(mut self) -> Self {
        self.cells.truncate(self.cells.iter().rposition(|c| !c.is_empty()).map_or(0, |at| at + 1));
        self.cells.drain(..self.cells.iter().take_while(|cell| cell.is_empty()).count());
        self
    }

    /// The row cut at spaces as well. Runs of tabs only line columns up, and leave no empty cell.
    pub fn into_words(mut self) -> Self {
        if self.delimiter.is_some() {
            let is_gap = |cell: &&str| cell.is_empty() && self.delimiter != Some(b'\t');
            let cut = |&cell: &&'a str| words(cell).chain(Some(cell).filter(is_gap));
            self.cells = self.cells.iter().flat_map(cut).collect();
        }
        self.trimmed()
    }

    pub fn words(&self) -> Self {
        self.clone().into_words()
    }

    /// Drops the empty cells of a row that has more than `count` cells: they only space it out.
    pub fn drop_spacers(&mut self, count: usize) {
        if self.cells.len() > count {
            self.cells.retain(|cell| !cell.is_empty());
        }
    }

    pub fn expect_cells(&self, count: usize, expected: Expected) -> Result<()> {
        match self.cells.len() {
            found if found == count => Ok(()),
            _ if self.numbers() == 0 => Err(self.not_data(expected)),
            found => Err(Fault::WrongColumns { expected, found }.at(self.line)),
        }
    }

    /// Reads a cell that may not be empty. An error names the line, the column and the cell's text.
    pub fn read<T>(
        &self,
        place: usize,
        column: &'static str,
        read: impl FnOnce(&'a str) -> Result<T, ValueFlaw>,
    ) -> Result<T> {
        let cell = self.cells.get(place).filter(|cell| !cell.is_empty());
        let cell = cell.ok_or_else(|| Fault::EmptyCell(column).at(self.line))?;
        read(cell).map_err(|flaw| Fault::bad_value(column, cell, flaw).at(self.line))
    }

    /// Compares the count in a cell with the number of items found. Too few items are an error,
    /// since the file may have been cut short. Too many are a warning.
    pub fn check_count(&self, at: usize, found: usize, what: Items) -> Result<Vec<Warning>> {
        let mut read = NumberReader::default();
        let promised = read.count(self, at, "count")?;
        read.finish()?;
        if promised > found {
            return Err(Fault::WrongCount { promised, found, what }.at(self.line));
        }
        let warning = Warning::MoreThanCount { promised, found, what };
        Ok(Vec::from_iter((promised < found).then_some(warning)))
    }

    pub fn number(&self, place: usize) -> Option<f64> {
        self.cells.get(place).and_then(|cell| number(cell))
    }

    /// How many of the cells are numbers.
    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| is_number(cell)).count()
    }

    pub fn is_all_numbers(&self) -> bool {
        self.cells.iter().all(|cell| is_number(cell))
    }

    pub fn is_lone_number(&self) -> bool {
        matches!(self.words().cells[..], [word] if is_number(word))
    }

    /// Whether it looks like data: mostly numbers, or numbers joined by an unknown delimiter.
    pub fn resembles_numbers(&self) -> bool {
        let words: Vec<&str> = self.cells.iter().flat_map(|cell| words(cell)).collect();
        let digit_runs = self.text.split(|c: char| !c.is_ascii_digit());
        let digit_runs = digit_runs.filter(|run| !run.is_empty()).count();
        let letters = self.text.chars().filter(|c| c.is_alphabetic()).count();
        // A date and a time have six runs of digits.
        let is_all_figures = digit_runs > 6 && letters < 4;
        let is_mistyped = digit_runs <= 2 && matches!(words[..], [word] if starts_with_digit(word));
        let numbers = words.iter().filter(|word| is_number(word)).count();
        2 * numbers > words.len() || is_all_figures || is_mistyped
    }

    /// Whether the lines are the same. Files that were joined repeat their titles and header.
    pub fn repeats(&self, other: &Self) -> bool {
        self.text.trim_matches(is_blank) == other.text.trim_matches(is_blank)
    }

    pub fn not_data(&self, expected: Expected) -> Malformed {
        Fault::not_data(expected, self.text).at(self.line)
    }

    pub fn taken_as_title(&self) -> Warning {
        Warning::TakenAsTitle { line: self.line, text: excerpt(self.text) }
    }
}

/// Whether a column numbers the rows, from 0 or from 1.
pub fn counts_up(rows: &[Row], place: usize) -> bool {
    let counts_from =
        |start| rows.iter().zip(start..).all(|(r, n)| r.number(place) == Some(n as f64));
    counts_from(0) || counts_from(1)
}

/// Reads the numbers of one file. `1,250` and `1.250` could each mean 1250, and only the file's
/// other numbers can tell. They are read as decimals, and [`Self::finish`] refuses any in doubt.
#[derive(Default)]
pub struct NumberReader {
    comma: MarkUse,
    point: MarkUse,
    has_semicolons: bool,
}

/// How the numbers so far have used a comma, or a point.
#[derive(Default)]
struct MarkUse {
    is_decimal: bool,
    first_doubt: Option<Malformed>,
}

impl NumberReader {
    pub fn coordinate(&mut self, row: &Row, place: usize, name: &'static str) -> Result<f64> {
        self.value(row, place, name, Ok)
    }

    pub fn size(&mut self, row: &Row, place: usize, name: &'static str) -> Result<f64> {
        self.value(row, place, name, |size| match size {
            ..=0.0 => Err(ValueFlaw::NotPositive),
            ..=MAX_LENGTH => Ok(size),
            _ => Err(ValueFlaw::TooLarge),
        })
    }

    pub fn count(&mut self, row: &Row, place: usize, name: &'static str) -> Result<usize> {
        self.value(row, place, name, |count| match count >= 0.0 && count.fract() == 0.0 {
            true => Ok(count as usize),
            false if is_thousands(row.cells[place]) => Err(ValueFlaw::Grouped),
            false => Err(ValueFlaw::NotACount),
        })
    }

    /// The colour whose red, green and blue are at `places`: whole numbers, or fractions of 1.
    pub fn color(&mut self, row: &Row, places: [usize; 3], is_fraction: bool) -> Result<Rgb> {
        let mut component = |index: usize, name| {
            self.value(row, places[index], name, |value| {
                let value = if is_fraction { (value * 255.0).round() } else { value };
                let byte = value as u8;
                (f64::from(byte) == value).then_some(byte).ok_or(ValueFlaw::NotAComponent)
            })
        };
        let (red, green) = (component(0, "red value")?, component(1, "green value")?);
        Ok(Rgb::new(red, green, component(2, "blue value")?))
    }

    /// Call this after the last number.
    pub fn finish(self) -> Result<()> {
        let Self { comma, point, has_semicolons } = self;
        // Spreadsheets write semicolons in the countries where a point marks thousands.
        let doubts_points = comma.is_decimal || has_semicolons && !point.is_decimal;
        let doubt = point.first_doubt.filter(|_| doubts_points);
        doubt.or(comma.first_doubt.filter(|_| !comma.is_decimal)).map_or(Ok(()), Err)
    }

    fn value<T>(
        &mut self,
        row: &Row,
        place: usize,
        name: &'static str,
        narrow: impl FnOnce(f64) -> Result<T, ValueFlaw>,
    ) -> Result<T> {
        let value = row.read(place, name, |cell| match number(cell) {
            None if has_digit_groups(cell) => Err(ValueFlaw::Grouped),
            None => Err(ValueFlaw::NotANumber),
            Some(value) if !value.is_finite() => Err(ValueFlaw::NotFinite),
            Some(value) if value.abs() > MAX_COORDINATE => Err(ValueFlaw::TooLarge),
            Some(value) => narrow(value),
        })?;
        let cell = row.cells[place];
        self.has_semicolons |= row.delimiter == Some(b';');
        let (mark, flaw) = match cell.bytes().find(|byte| matches!(byte, b',' | b'.')) {
            Some(b',') => (&mut self.comma, ValueFlaw::UnclearComma),
            Some(_) => (&mut self.point, ValueFlaw::UnclearPoint),
            None => return Ok(value),
        };
        if is_thousands(cell) {
            mark.first_doubt.get_or_insert_with(|| Fault::bad_value(name, cell, flaw).at(row.line));
        } else {
            mark.is_decimal = true;
        }
        Ok(value)
    }
}

/// Whether this could be a number from 1,000 to 999,999 with a comma or a point after the thousands.
fn is_thousands(cell: &str) -> bool {
    cell.len() <= "+999,999".len()
        && cell.split_once([',', '.']).is_some_and(|(thousands, units)| {
            matches!(thousands.parse(), Ok(1..=999)) && units.len() == 3 && is_digits(units)
        })
}

/// As in `1,200.5` and `1 200`.
fn has_digit_groups(cell: &str) -> bool {
    let groups = || cell.split(|c: char| c.is_whitespace() || matches!(c, ',' | '.'));
    groups().nth(1).is_some_and(|group| group.len() == 3) && groups().all(is_digits)
}

/// A cell's value, which may be NaN or infinite. A comma is read as a decimal mark.
pub fn number(cell: &str) -> Option<f64> {
    cell.parse().ok().or_else(|| {
        let cell = Some(cell).filter(|cell| cell.contains([',', '\u{2212}']))?;
        cell.replace(',', ".").replace('\u{2212}', "-").parse().ok()
    })
}

pub fn is_number(cell: &str) -> bool {
    number(cell).is_some()
}

pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

pub fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// White space, a zero-width space, the byte order mark of a joined file, or DOS's closing Ctrl-Z.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_blank(c) || c == ';').map(trim).filter(|word| !word.is_empty())
}

/// A cell without the spaces, commas and pair of quotes around it.
pub fn trim(cell: &str) -> &str {
    let cell = cell.trim_matches(|c| is_blank(c) || c == ',');
    let unquoted =
        cell.strip_prefix(['"', '\'', '“']).and_then(|c| c.strip_suffix(['"', '\'', '”']));
    unquoted.map_or(cell, |cell| cell.trim_matches(is_blank))
}

//! The numbers in a table's cells, each checked for what its column may hold.

use super::error::{Fault, Result, ValueFlaw, Warning, excerpt};
use super::text::{MAX_BLOCKS, Row, is_number, number};
use crate::Rgb;

/// The longest side. It keeps every sum and product of the numbers in a file finite.
pub const MAX_LENGTH: f64 = 1e30;

/// Beyond the top of the tallest stack, so that every packing that is written can be read.
const MAX_COORDINATE: f64 = 2.0 * MAX_LENGTH * MAX_BLOCKS as f64;

/// Reads the numbers of one file. `1,250` and `1.250` could each mean 1250, so it knows which
/// marks the file's other numbers show to be decimal.
#[derive(Clone, Copy)]
pub struct NumberReader {
    has_decimal_comma: bool,
    has_decimal_point: bool,
}

impl NumberReader {
    /// `is_read` chooses the columns that count as evidence.
    pub fn new(rows: &[Row], is_read: impl Fn(usize) -> bool) -> Self {
        let is_decimal = |mark: char| {
            let mut cells = rows.iter().flat_map(|row| row.cells.iter().enumerate());
            cells.any(|(place, cell)| {
                cell.contains(mark)
                    && is_read(place)
                    && is_number(cell)
                    && !is_thousands(cell, mark)
            })
        };
        Self { has_decimal_comma: is_decimal(','), has_decimal_point: is_decimal('.') }
    }

    pub fn coordinate(self, row: &Row, place: usize, name: &'static str) -> Result<f64> {
        self.value(row, place, name, Ok)
    }

    pub fn size(self, row: &Row, place: usize, name: &'static str) -> Result<f64> {
        self.value(row, place, name, |size| match size {
            ..=0.0 => Err(ValueFlaw::NotPositive),
            ..=MAX_LENGTH => Ok(size),
            _ => Err(ValueFlaw::TooLarge),
        })
    }

    pub fn count(self, row: &Row, place: usize, name: &'static str) -> Result<usize> {
        self.value(row, place, name, |count| {
            let is_whole = count >= 0.0 && count.fract() == 0.0;
            is_whole.then_some(count as usize).ok_or(ValueFlaw::NotACount)
        })
    }

    /// The colour whose red, green and blue are at `places`: whole numbers, or fractions of 1.
    pub fn color(self, row: &Row, places: [usize; 3], is_fraction: bool) -> Result<Rgb> {
        let component = |index: usize, name| {
            self.value(row, places[index], name, |value| {
                let value = if is_fraction { (value * 255.0).round() } else { value };
                let byte = value as u8;
                (f64::from(byte) == value).then_some(byte).ok_or(ValueFlaw::NotAComponent)
            })
        };
        let (red, green) = (component(0, "red value")?, component(1, "green value")?);
        Ok(Rgb::new(red, green, component(2, "blue value")?))
    }

    fn value<T>(
        self,
        row: &Row,
        place: usize,
        name: &'static str,
        narrow: impl FnOnce(f64) -> Result<T, ValueFlaw>,
    ) -> Result<T> {
        // Spreadsheets write semicolons in the countries where a point marks thousands.
        let doubts_points =
            self.has_decimal_comma || row.delimiter == Some(b';') && !self.has_decimal_point;
        read_cell(row, place, name, |cell| match number(cell) {
            None if has_digit_groups(cell) => Err(ValueFlaw::Grouped),
            None => Err(ValueFlaw::NotANumber),
            Some(value) if !value.is_finite() => Err(ValueFlaw::NotFinite),
            Some(value) if value.abs() > MAX_COORDINATE => Err(ValueFlaw::TooLarge),
            _ if doubts_points && is_thousands(cell, '.') => Err(ValueFlaw::UnclearPoint),
            _ if !self.has_decimal_comma && is_thousands(cell, ',') => Err(ValueFlaw::UnclearComma),
            Some(value) => narrow(value),
        })
    }
}

/// Holds the count in a cell against the items found. Too few of them mean a file cut short.
pub fn check_count(
    row: &Row,
    place: usize,
    found: usize,
    what: &'static str,
) -> Result<Option<Warning>> {
    let promised = NumberReader::new(&[], |_| false).count(row, place, "count")?;
    if promised > found {
        return Err(row.fault(Fault::WrongCount { promised, found, what }));
    }
    Ok((promised < found).then_some(Warning::MoreThanCount { promised, found, what }))
}

/// Reads a cell that may not be empty. A fault names the line, the column and the cell's text.
pub fn read_cell<T>(
    row: &Row,
    place: usize,
    column: &'static str,
    read: impl FnOnce(&str) -> Result<T, ValueFlaw>,
) -> Result<T> {
    let cell = row.cells.get(place).filter(|cell| !cell.is_empty());
    let cell = cell.ok_or_else(|| row.fault(Fault::EmptyCell(column)))?;
    read(cell).map_err(|flaw| row.fault(Fault::BadValue { column, text: excerpt(cell), flaw }))
}

/// Whether this could be a number from 1,000 to 999,999 with `mark` after its thousands.
fn is_thousands(cell: &str, mark: char) -> bool {
    cell.len() <= "+999,999".len()
        && cell.split_once(mark).is_some_and(|(thousands, units)| {
            matches!(thousands.parse(), Ok(1..=999)) && units.len() == 3 && is_digits(units)
        })
}

/// As in `1,200.5` and `1 200`.
fn has_digit_groups(cell: &str) -> bool {
    let groups = || cell.split(|c: char| c.is_whitespace() || matches!(c, ',' | '.'));
    groups().nth(1).is_some_and(|group| group.len() == 3) && groups().all(is_digits)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a column numbers the rows, from 0 or from 1.
pub fn counts_up(rows: &[Row], place: usize) -> bool {
    let value = |row: &Row| row.cells.get(place).and_then(|cell| number(cell));
    [0, 1].iter().any(|&start| rows.iter().zip(start..).all(|(r, n)| value(r) == Some(n.into())))
}

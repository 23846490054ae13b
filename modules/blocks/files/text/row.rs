//! A row of cells, and the numbers in them.

use std::borrow::Cow;

use super::lines::{FileLine, excerpt};
use crate::modules::blocks::Rgb;
use crate::modules::blocks::files::error::{Fault, Malformed, ValueFlaw, Warning};
use crate::modules::blocks::files::limits::{MAX_COORDINATE, MAX_LENGTH};

#[derive(Debug, Clone, Copy)]
pub struct Cell<'a> {
    pub text: &'a str,
    /// Nothing but a space parts it from the cell before, so the two may be words of one name.
    pub after_space: bool,
}

impl<'a> Cell<'a> {
    pub(super) fn apart(text: &'a str) -> Self {
        Self { text, after_space: false }
    }

    /// The value, which may be NaN or infinite.
    pub fn number(&self) -> Option<f64> {
        let respelled = || {
            let text = Some(self.text).filter(|text| text.contains([',', '\u{2212}']))?;
            text.replace(',', ".").replace('\u{2212}', "-").parse().ok()
        };
        self.text.parse().ok().or_else(respelled)
    }

    pub fn is_number(&self) -> bool {
        self.number().is_some()
    }

    pub fn has_digit(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// Whether it is a number whose comma cannot be marking thousands, such as `0,5`.
    pub(super) fn has_decimal_comma(&self) -> bool {
        self.text.contains(',') && self.is_number() && !self.may_be_grouped_by(',')
    }

    /// As in `1,200.5` and `1 200`.
    fn is_grouped(&self) -> bool {
        let groups = || self.text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '.'));
        groups().nth(1).is_some_and(|group| group.len() == 3)
            && groups().all(|group| group.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Whether this is how a number from 1,000 to 999,999 is written with its thousands marked.
    fn may_be_grouped_by(&self, mark: char) -> bool {
        self.text.len() <= "+999,999".len()
            && self.text.split_once(mark).is_some_and(|(thousands, units)| {
                matches!(thousands.parse(), Ok(1..=999))
                    && units.len() == 3
                    && units.bytes().all(|byte| byte.is_ascii_digit())
            })
    }
}

/// A line that has at least one cell.
#[derive(Debug, Clone)]
pub struct Row<'a> {
    pub line: FileLine<'a>,
    pub cells: Vec<Cell<'a>>,
    /// Some number in the file has one, so the comma in `1,250` is one too.
    pub(super) has_decimal_commas: bool,
}

impl Row<'_> {
    /// How many of the cells are numbers.
    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_number()).count()
    }

    pub fn is_all_numbers(&self) -> bool {
        self.cells.iter().all(Cell::is_number)
    }

    pub fn is_lone_number(&self) -> bool {
        self.cells.len() == 1 && self.is_all_numbers()
    }

    /// Whether it is data in any format: mostly numbers, or numbers joined by something strange.
    pub fn resembles_numbers(&self) -> bool {
        let texts = || self.cells.iter().map(|cell| cell.text);
        let digit_runs = (texts().flat_map(|text| text.split(|c: char| !c.is_ascii_digit())))
            .filter(|run| !run.is_empty())
            .count();
        let letters = texts().flat_map(str::chars).filter(|c| c.is_alphabetic()).count();
        // A date and a time have six runs of digits.
        let is_all_figures = digit_runs > 6 && letters < 4;
        let is_mistyped_number = self.cells.len() == 1
            && digit_runs <= 2
            && self.cells[0].text.starts_with(|c: char| c.is_ascii_digit());
        let filled = texts().filter(|text| !text.is_empty()).count();
        2 * self.numbers() > filled || is_all_figures || is_mistyped_number
    }

    /// The row with `count` cells. Empty ones are spacers only where it is complete without them.
    pub fn with_cells(
        &self,
        count: usize,
        expected: &'static str,
    ) -> Result<Cow<'_, Self>, Malformed> {
        let mut row = Cow::Borrowed(self);
        if row.cells.len() > count {
            row.to_mut().cells.retain(|cell| !cell.text.is_empty());
        }
        match row.cells.len() {
            found if found == count => Ok(row),
            _ if self.numbers() == 0 => Err(self.line.not_data(expected)),
            found => Err(self.line.fault(Fault::WrongColumns { expected, found })),
        }
    }

    pub fn taken_as_title(&self) -> Warning {
        Warning::TakenAsTitle { line: self.line.number, text: self.line.excerpt() }
    }

    pub fn coordinate(&self, index: usize, column: &'static str) -> Result<f64, Malformed> {
        self.value(index, column, Ok)
    }

    pub fn size(&self, index: usize, column: &'static str) -> Result<f64, Malformed> {
        self.value(index, column, |size| match size {
            ..=0.0 => Err(ValueFlaw::NotPositive),
            ..=MAX_LENGTH => Ok(size),
            _ => Err(ValueFlaw::TooLarge),
        })
    }

    pub fn count(&self, index: usize, column: &'static str) -> Result<usize, Malformed> {
        self.value(index, column, |count| {
            let is_whole = count >= 0.0 && count.fract() == 0.0;
            is_whole.then_some(count as usize).ok_or(ValueFlaw::NotACount)
        })
    }

    /// The colour in the three cells from `first` on.
    pub fn color(&self, first: usize) -> Result<Rgb, Malformed> {
        let component = |offset, column| {
            self.value(first + offset, column, |value| {
                let byte = value as u8;
                (f64::from(byte) == value).then_some(byte).ok_or(ValueFlaw::NotAComponent)
            })
        };
        Ok(Rgb::new(
            component(0, "red value")?,
            component(1, "green value")?,
            component(2, "blue value")?,
        ))
    }

    fn value<T>(
        &self,
        index: usize,
        column: &'static str,
        narrow: impl FnOnce(f64) -> Result<T, ValueFlaw>,
    ) -> Result<T, Malformed> {
        let Some(cell) = self.cells.get(index).filter(|cell| !cell.text.is_empty()) else {
            return Err(self.line.fault(Fault::EmptyCell(column)));
        };
        let (thousands, unclear) = match self.has_decimal_commas {
            true => ('.', ValueFlaw::UnclearPoint),
            false => (',', ValueFlaw::UnclearComma),
        };
        let value = match cell.number() {
            None if cell.is_grouped() => Err(ValueFlaw::Grouped),
            None => Err(ValueFlaw::NotANumber),
            Some(value) if !value.is_finite() => Err(ValueFlaw::NotFinite),
            Some(value) if value.abs() > MAX_COORDINATE => Err(ValueFlaw::TooLarge),
            Some(_) if cell.may_be_grouped_by(thousands) => Err(unclear),
            Some(value) => narrow(value),
        };
        value.map_err(|flaw| {
            self.line.fault(Fault::BadValue { column, text: excerpt(cell.text), flaw })
        })
    }
}

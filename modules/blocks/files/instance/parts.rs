//! The rows of an instance that hold its rectangles.

use crate::modules::blocks::files::text::Row;
use crate::modules::blocks::files::{Fault, Malformed};

/// One row's rectangle, of which there may be any number.
#[derive(Debug, Clone, Copy)]
pub struct PartRow {
    pub width: f64,
    pub height: f64,
    pub copies: usize,
    pub line: usize,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PartColumns {
    Sizes,
    /// Only a header can say so, since the three numbers could be `Numbered`.
    WithQuantity,
    Numbered,
    /// As in 2DPackLib.
    Demands,
}

impl PartColumns {
    /// What most rows have, so that a damaged one is reported in the terms of the others.
    pub fn of_most(rows: &[Row]) -> Self {
        let votes = |columns: &Self| rows.iter().filter(|row| columns.fit(row)).count();
        let most = [Self::Sizes, Self::Demands, Self::Numbered].into_iter().max_by_key(votes);
        most.filter(|columns| votes(columns) > 0).unwrap_or(Self::Sizes)
    }

    pub fn fit(self, row: &Row) -> bool {
        row.cells.len() == self.shape().0
    }

    pub fn read(self, row: &Row) -> Result<PartRow, Malformed> {
        let (cells, expected) = self.shape();
        let row = row.with_cells(cells, expected)?;
        let first = usize::from(matches!(self, Self::Numbered | Self::Demands));
        let (width, height) = (row.size(first, "width")?, row.size(first + 1, "height")?);
        let copies = match self {
            Self::Sizes | Self::Numbered => 1,
            Self::WithQuantity => row.count(2, "quantity")?,
            Self::Demands => row.count(3, "demand")?,
        };
        Ok(PartRow { width, height, copies, line: row.line.number })
    }

    /// The numbering is all that tells a first column that may be dropped from a size.
    pub fn check_numbering(self, rows: &[Row]) -> Result<(), Malformed> {
        if matches!(self, Self::Sizes | Self::WithQuantity) {
            return Ok(());
        }
        let number = |row: &Row| row.cells[0].number();
        let start = u32::from(rows.first().and_then(number) != Some(0.0));
        match rows.iter().zip(start..).find(|&(row, due)| number(row) != Some(due.into())) {
            Some((row, _)) => Err(row.line.fault(Fault::NotNumbered)),
            None => Ok(()),
        }
    }

    const fn shape(self) -> (usize, &'static str) {
        match self {
            Self::Sizes => (2, "2 numbers (width, height)"),
            Self::WithQuantity => (3, "3 numbers (width, height, quantity)"),
            Self::Numbered => (3, "3 numbers (number, width, height)"),
            Self::Demands => (6, "6 numbers (number, width, height, demand, most, profit)"),
        }
    }
}

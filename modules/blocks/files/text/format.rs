//! What sets one kind of file apart, and where its data begins.

use super::row::Row;
use super::source::Text;
use super::words::Hash;
use crate::modules::blocks::files::limits::{MAX_BLOCKS, MAX_CELLS, MAX_TITLES};
use crate::modules::blocks::files::{Fault, Malformed};

pub struct Format {
    /// What the rows are, in the plural.
    pub items: &'static str,
    /// A row, as it is described in a message.
    pub expected: &'static str,
    /// In the order that they have with no header. Any that may be left out come last.
    pub columns: &'static [Column],
    pub required_columns: usize,
    /// Whether a row at the top of the file is data, valid or damaged, and so no title.
    pub is_data: fn(&Row) -> bool,
}

/// What a header may call a column, in lower case and the surest name first.
pub type Column = &'static [&'static str];

impl Format {
    /// The titles at the top of a file, and its other rows, of which there is at least one.
    pub fn titles_and_rows<'a>(
        &self,
        text: &'a Text,
        hash: Hash,
    ) -> Result<(Vec<Row<'a>>, impl Iterator<Item = Row<'a>>), Malformed> {
        let mut rows = text.rows(hash).peekable();
        let (mut titles, mut counts) = (Vec::<Row>::new(), Vec::new());
        // Between a count and the data there can only be the columns' names.
        let is_names = |row: &Row| {
            row.cells.len() > 1 && row.cells.iter().all(|c| !c.has_digit() && !c.is_number())
        };
        while let Some(row) = rows.peek().filter(|_| counts.len() <= 2) {
            if row.is_lone_number() {
                counts.extend(rows.next());
            } else if (self.is_data)(row) || !counts.is_empty() && !is_names(row) {
                break;
            } else if titles.len() < MAX_TITLES && row.cells.len() < MAX_CELLS / 100 {
                titles.extend(rows.next());
            } else {
                return Err(titles.first().unwrap_or(row).line.not_data(self.expected));
            }
        }
        if counts.is_empty() && rows.peek().is_none() {
            let prose = titles.first().map(|title| title.line.not_data(self.expected));
            return Err(prose.unwrap_or(Fault::Empty(self.items).into()));
        }
        let lines: Vec<_> = titles.iter().map(|title| title.line).collect();
        let rows = rows.filter(move |row| !lines.iter().any(|title| row.line.repeats(title)));
        Ok((titles, counts.into_iter().chain(rows)))
    }

    /// Holds the rows in memory, unless there are far too many.
    pub fn gather<'a>(
        &self,
        rows: impl Iterator<Item = Row<'a>>,
    ) -> Result<Vec<Row<'a>>, Malformed> {
        let (mut all, mut cells) = (Vec::<Row>::new(), 0);
        for mut row in rows {
            cells += row.cells.len();
            if all.len() > MAX_BLOCKS + MAX_TITLES {
                return Err(all[MAX_BLOCKS].line.fault(Fault::TooMany(self.items)));
            } else if cells > MAX_CELLS {
                return Err(Fault::TooManyCells.into());
            }
            row.cells.shrink_to_fit();
            all.push(row);
        }
        Ok(all)
    }
}

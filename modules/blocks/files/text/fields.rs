//! Cuts records at one delimiter, as a spreadsheet writes them.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::is_blank;
use super::row::Cell;
use crate::modules::blocks::files::Fault;
use crate::modules::blocks::files::limits::MAX_LINE_BYTES;

pub struct Fields {
    pub delimiter: char,
    reader: Reader,
}

impl Fields {
    pub fn new(delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { delimiter: delimiter.into(), reader }
    }

    /// The first record in `text`, and its length. Names are not kept, so nothing is unescaped.
    pub fn record<'a>(&mut self, text: &'a str) -> (Vec<Cell<'a>>, usize) {
        self.reader.reset();
        let (mut cells, mut start, mut end, mut unescaped) = (Vec::new(), 0, 0, [0; 256]);
        loop {
            let (result, read, _) = self.reader.read_field(&text.as_bytes()[end..], &mut unescaped);
            end += read;
            if let ReadFieldResult::Field { record_end } = result {
                let field = &text[start..if record_end { end } else { end - 1 }];
                cells.push(trimmed(field));
                start = end;
            }
            if matches!(result, ReadFieldResult::Field { record_end: true } | ReadFieldResult::End)
            {
                return (cells, end);
            }
        }
    }

    /// The first record in `text` without its comment, and what follows it. The fields up to
    /// `last` will be read.
    pub fn row<'a>(
        &mut self,
        text: &'a str,
        last: usize,
    ) -> Result<(Vec<Cell<'a>>, &'a str), Fault> {
        let limit = (0..=text.len().min(MAX_LINE_BYTES + 4)).rfind(|&at| text.is_char_boundary(at));
        let (mut cells, length) = self.record(&text[..limit.unwrap_or(0)]);
        // A note may have several lines, but a stray quote must not swallow the rows below it.
        let holds_a_row = |cell: &Cell| {
            cell.text.contains(['\n', '\r']) && cell.text.matches(self.delimiter).count() >= last
        };
        if length > MAX_LINE_BYTES || cells.iter().any(holds_a_row) {
            return Err(Fault::OpenQuote);
        }
        // A comment may follow the last of them, and hold delimiters.
        let before_comment = |(place, cell): (usize, &Cell<'a>)| {
            let starts = cell.text.match_indices('#').map(|(at, _)| at);
            let start = starts.filter(|&at| at > 0 || cell.text.starts_with("# ")).min()?;
            Some((place, trimmed(&cell.text[..start])))
        };
        if let Some((place, cell)) = cells.iter().enumerate().skip(last).find_map(before_comment) {
            cells.splice(place.., [cell]);
        }
        Ok((cells, &text[length..]))
    }
}

fn trimmed(field: &str) -> Cell<'_> {
    Cell::apart(field.trim_matches(|c| is_blank(c) || matches!(c, '"' | '\'' | '“' | '”')))
}

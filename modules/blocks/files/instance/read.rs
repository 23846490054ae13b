//! From a file to the rectangles that are to be packed.

use std::path::Path;

use super::layout::{InstanceLayout, Numbers, Reading};
use crate::modules::blocks::Block;
use crate::modules::blocks::files::text::{self, Format, Hash, NamedRows, Row, Text};
use crate::modules::blocks::files::{Fault, LoadError, MAX_BLOCKS, Malformed, Warning, level};

const FORMAT: Format = Format {
    items: "rectangles",
    expected: "2 numbers (width, height)",
    // Cutting lists have a length, beside either a width or a height.
    columns: &[
        &["width", "w", "length", "l"],
        &["height", "h", "length", "l"],
        &["quantity", "qty", "demand", "copies", "count", "pieces", "pcs", "amount", "q", "n"],
    ],
    required_columns: 2,
    is_data: |row| row.resembles_numbers(),
};

/// Rectangles to pack into a strip. There is at least one, and every size is positive.
#[derive(Debug, Clone, PartialEq)]
pub struct Instance {
    /// 1 for a level, unless another was given.
    pub strip_width: f64,
    /// In the file's order, with the copies of one row side by side.
    pub rectangles: Vec<Rectangle>,
    /// Each reads on from the file's name and a colon.
    pub warnings: Vec<Warning>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rectangle {
    pub width: f64,
    pub height: f64,
    /// Its line in the file, counted from 1.
    pub line: usize,
    /// The whole block, if the file is a level.
    pub block: Option<Block>,
}

/// What the user says about a file. It overrules what the file shows.
#[derive(Debug, Clone, Copy, Default)]
pub struct InstanceHints {
    pub strip_width: Option<f64>,
    pub layout: Option<InstanceLayout>,
}

/// Reads a file that is either a level or an instance.
pub fn read_instance(path: &Path, hints: InstanceHints) -> Result<Instance, LoadError> {
    text::load(path, |bytes| parse_instance(bytes, hints))
}

pub fn parse_instance(bytes: &[u8], hints: InstanceHints) -> Result<Instance, Malformed> {
    let text = Text::decode(bytes)?;
    let of_block = |block: Block, line| Rectangle {
        width: block.width(),
        height: block.height(),
        line,
        block: Some(block),
    };
    let of_level = |rectangles| Instance {
        strip_width: hints.strip_width.unwrap_or(1.0),
        rectangles,
        warnings: Vec::new(),
    };
    if let Some(rectangles) = level::by_name(&text, of_block)? {
        return Ok(of_level(rectangles));
    }
    let mut warnings = Vec::new();
    let numbers = match NamedRows::find(&text, &FORMAT)? {
        Some(NamedRows { above, rows, unread_numbers }) => {
            let (counts, titles): (Vec<_>, Vec<_>) =
                above.into_iter().partition(Row::is_all_numbers);
            warnings.extend(
                titles.iter().filter(|row| row.resembles_numbers()).map(Row::taken_as_title),
            );
            // It may be the quantity, under a name that is not known.
            let lacks_quantity = rows[0].cells.len() == FORMAT.required_columns;
            warnings.extend(unread_numbers.filter(|_| lacks_quantity).map(Warning::NoQuantity));
            Numbers::named(counts, rows)
        }
        None if is_level(&text) => return level::by_position(&text, of_block).map(of_level),
        None => {
            let (titles, rows) = FORMAT.titles_and_rows(&text, Hash::Comment)?;
            let rows = FORMAT.gather(rows)?;
            // With no count between them, `Sheet 2` cannot be told from a damaged rectangle.
            let is_doubtful = |title: &&Row| title.numbers() > 0 && rows[0].cells.len() > 1;
            warnings.extend(titles.iter().filter(is_doubtful).map(Row::taken_as_title));
            Numbers::unnamed(rows)
        }
    };
    let mut reading = match hints.layout {
        Some(layout) => numbers.read_as(layout)?,
        None => numbers.read_as_shown(hints.strip_width)?,
    };
    reading.warnings.extend(warnings);
    of_reading(reading, hints.strip_width)
}

/// Several rows have a say, so that a damaged one is reported in the terms of its own format.
fn is_level(text: &Text) -> bool {
    let top = text.rows(Hash::Comment).take(40).map(|row| (row.numbers(), row.cells.len()));
    let (mut wide, mut narrow, mut has_count) = (0, 0, false);
    for (numbers, cells) in top.filter(|&(numbers, _)| numbers > 0) {
        // 2DPackLib's rows have six numbers, below a count.
        has_count |= cells == 1 && wide == 0;
        match numbers {
            5 | 6 if has_count => narrow += 1,
            5.. => wide += 1,
            _ => narrow += 1,
        }
    }
    wide > 0 && 2 * wide >= narrow
}

fn of_reading(reading: Reading, given_width: Option<f64>) -> Result<Instance, Malformed> {
    let mut rectangles = Vec::new();
    for part in &reading.parts {
        let (width, height, line) = (part.width, part.height, part.line);
        if part.copies > MAX_BLOCKS - rectangles.len() {
            return Err(Malformed { line: Some(line), fault: Fault::TooMany(FORMAT.items) });
        }
        let rectangle = Rectangle { width, height, line, block: None };
        rectangles.extend(std::iter::repeat_n(rectangle, part.copies));
    }
    let line = Some(rectangles.first().ok_or(Fault::Empty(FORMAT.items))?.line);
    let strip_width = given_width.or(reading.strip_width);
    let strip_width = strip_width.ok_or(Malformed { line, fault: Fault::NoStripWidth })?;
    Ok(Instance { strip_width, rectangles, warnings: reading.warnings })
}

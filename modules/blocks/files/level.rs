//! Level files: a block a line, in seven columns.

use std::io::Write;
use std::path::Path;

use super::text::{self, Format, Hash, NamedRows, Row, Text};
use super::{Fault, LoadError, MAX_BLOCKS, Malformed};
use crate::modules::blocks::{Block, Rgb};

const FORMAT: Format = Format {
    items: "blocks",
    expected: "7 numbers (x, y, width, height, red, green, blue)",
    columns: &[
        &["x", "cx", "centerx", "centrex"],
        &["y", "cy", "centery", "centrey"],
        &["width", "w"],
        &["height", "h"],
        &["red", "r"],
        &["green", "g"],
        &["blue", "b"],
    ],
    required_columns: 7,
    is_data,
};

/// The blocks of a level file. There is at least one.
pub fn read_level(path: &Path) -> Result<Vec<Block>, LoadError> {
    text::load(path, parse_level)
}

pub fn parse_level(bytes: &[u8]) -> Result<Vec<Block>, Malformed> {
    let (text, item) = (Text::decode(bytes)?, |block, _| block);
    by_name(&text, item)?.map_or_else(|| by_position(&text, item), Ok)
}

/// Makes an item of each block and its line number, if the file has a level's header.
pub(super) fn by_name<T>(
    text: &Text,
    item: impl Fn(Block, usize) -> T,
) -> Result<Option<Vec<T>>, Malformed> {
    let Some(NamedRows { above, rows, .. }) = NamedRows::find(text, &FORMAT)? else {
        return Ok(None);
    };
    match above.iter().find(|row| is_data(row)) {
        Some(stray) => Err(stray.line.not_data("the header above all numbers")),
        None => items(rows.into_iter(), item).map(Some),
    }
}

pub(super) fn by_position<T>(
    text: &Text,
    item: impl Fn(Block, usize) -> T,
) -> Result<Vec<T>, Malformed> {
    items(FORMAT.titles_and_rows(text, Hash::Comment)?.1, item)
}

fn items<'a, T>(
    rows: impl Iterator<Item = Row<'a>>,
    item: impl Fn(Block, usize) -> T,
) -> Result<Vec<T>, Malformed> {
    let read = |(index, row): (usize, Row)| {
        let row = row.with_cells(7, FORMAT.expected)?;
        if index == MAX_BLOCKS {
            return Err(row.line.fault(Fault::TooMany(FORMAT.items)));
        }
        let (x, y) = (row.coordinate(0, "x")?, row.coordinate(1, "y")?);
        let (width, height) = (row.size(2, "width")?, row.size(3, "height")?);
        Ok(item(Block::new(x, y, width, height, row.color(4)?), row.line.number))
    };
    rows.enumerate().map(read).collect()
}

/// Titles have few numbers, and do not begin with a fraction.
fn is_data(row: &Row) -> bool {
    row.resembles_numbers()
        || row.cells.len() == 7 && row.numbers() >= 3
        || row.cells[0].number().is_some_and(|first| first.fract() != 0.0)
}

/// A level file's contents, with the shortest numbers that read back exactly.
pub fn level_text(blocks: &[Block]) -> Vec<u8> {
    let mut text = Vec::with_capacity(blocks.len() * 96);
    let mut digits = zmij::Buffer::new();
    for block in blocks {
        for number in [block.x(), block.y(), block.width(), block.height()] {
            text.extend_from_slice(digits.format(number).as_bytes());
            text.push(b' ');
        }
        let Rgb { red, green, blue } = block.color();
        writeln!(text, "{red} {green} {blue}").expect("a vector takes whatever is written");
    }
    text
}

//! Reads and writes level files, which have one block a line in seven columns.

use std::io::Write;
use std::path::Path;

use super::error::{Fault, LoadError, Result};
use super::header::{Format, Header, Name, Names};
use super::row::{MAX_BLOCKS, NumberReader, Row};
use super::text::{self, Text};
use crate::block::{Block, Rgb};

pub const FORMAT: Format = Format {
    required: &[
        &["x", "cx", "centerx", "centrex", "xcenter", "xcentre"],
        &["y", "cy", "centery", "centrey", "ycenter", "ycentre"],
        &["width", "w"],
        &["height", "h"],
        &["red", "r"],
        &["green", "g"],
        &["blue", "b"],
    ],
    optional: &[],
};

const EXPECTED: &str = "7 numbers (x, y, width, height, red, green, blue)";

/// A block is placed by its centre, so columns of its edges must not be mistaken for x and y.
const EDGES: Names = &["left", "right", "top", "bottom", "x1", "x2", "xmin", "xmax"];

/// The blocks of a level file. There is at least one.
pub fn read_level(path: &Path) -> Result<Vec<Block>, LoadError> {
    text::load(path, parse_level)
}

/// The blocks in a level file's contents. There is at least one.
pub fn parse_level(bytes: &[u8]) -> Result<Vec<Block>> {
    parse_rows(Text::new(&text::decode(bytes)?, "blocks"), |block, _| block)
}

/// Reads a level row by row. `item` makes a result from each block and its line number.
pub fn parse_rows<T>(text: Text, item: impl Fn(Block, usize) -> T) -> Result<Vec<T>> {
    let (mut items, mut read) = (Vec::new(), NumberReader::default());
    let mut add = |row: Row, places: &[usize]| {
        if items.len() == MAX_BLOCKS {
            return Err(Fault::TooMany("blocks").at(row.line));
        }
        let x = read.coordinate(&row, places[0], "x")?;
        let y = read.coordinate(&row, places[1], "y")?;
        let width = read.size(&row, places[2], "width")?;
        let height = read.size(&row, places[3], "height")?;
        let color = read.color(&row, [places[4], places[5], places[6]], false)?;
        items.push(item(Block::new(x, y, width, height, color), row.line));
        Ok(())
    };
    if let Some(mut header) = Header::find(text, &FORMAT) {
        let places = header.places(FORMAT.required)?;
        let (above, mut rows) = header.rows(&places)?;
        header.unit(&places[..4])?;
        if let Some(stray) = above.iter().find(|row| is_data(row)) {
            return Err(stray.not_data("the header above all numbers"));
        }
        rows.try_for_each(|row| add(row?, &places))?;
    } else {
        let (titles, rows) = text.split_titles(EXPECTED, is_data)?;
        titles.last().map_or(Ok(()), refuse_other_order)?;
        for row in rows {
            let mut row = row?.into_words();
            row.drop_spacers(7);
            row.expect_cells(7, EXPECTED)?;
            add(row, &[0, 1, 2, 3, 4, 5, 6])?;
        }
    }
    read.finish().map(|()| items)
}

/// Refuses a header that lacks some column, if its other names show another order.
fn refuse_other_order(title: &Row) -> Result<()> {
    let cells = if title.cells.len() < 7 { title.words().cells } else { title.cells.clone() };
    let names: Vec<Name> = cells.iter().map(|cell| Name::new(cell)).collect();
    let column_of = |name: &Name| FORMAT.required.iter().position(|column| name.mentions(column));
    let known = names.iter().filter(|name| column_of(name).is_some()).count();
    let misleads = |(place, name): (usize, &Name)| {
        name.mentions(EDGES) || column_of(name).is_some_and(|column| column != place)
    };
    let missing = FORMAT.required.iter().find(|column| !names.iter().any(|name| name.is(column)));
    match missing {
        Some(column) if names.len() == 7 && known > 1 && names.iter().enumerate().any(misleads) => {
            Err(Fault::MissingColumn(column[0]).at(title.line))
        }
        _ => Ok(()),
    }
}

/// Titles have few numbers, and do not begin with a fraction.
fn is_data(row: &Row) -> bool {
    let row = row.words();
    row.resembles_numbers()
        || row.cells.len() == 7 && row.numbers() >= 3
        || row.number(0).is_some_and(|first| first.fract() != 0.0)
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

//! Level files: a block a line, in seven columns.

use std::io::Write;
use std::path::Path;

use super::error::{Fault, LoadError, Result};
use super::header::{Format, Header, Name, Names};
use super::numbers::NumberReader;
use super::text::{self, MAX_BLOCKS, Row, Text, number};
use crate::{Block, Rgb};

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

/// A block is placed by its centre, so columns of its edges must not pass for those.
const EDGES: Names = &["left", "right", "top", "bottom", "x1", "x2", "xmin", "xmax"];

/// The blocks of a level file. There is at least one.
pub fn read_level(path: &Path) -> Result<Vec<Block>, LoadError> {
    text::load(path, parse_level)
}

pub fn parse_level(bytes: &[u8]) -> Result<Vec<Block>> {
    let content = text::decode(bytes)?;
    let text = Text::new(&content, "blocks");
    let blocks = match Header::find(text, &FORMAT) {
        Some(header) => by_name(header)?,
        None => by_position(text.rows()?)?,
    };
    Ok(blocks.into_iter().map(|(block, _)| block).collect())
}

/// Each block below a level's header, with its line.
pub fn by_name(mut header: Header) -> Result<Vec<(Block, usize)>> {
    let places = header.places(FORMAT.required)?;
    let (above, rows) = header.rows(&places)?;
    header.unit(&places[..4])?;
    if let Some(stray) = above.iter().find(|row| is_data(row)) {
        return Err(stray.not_data("the header above all numbers"));
    }
    blocks(&rows, &places)
}

/// Each block of a level with no header, with its line.
pub fn by_position(rows: Vec<Row>) -> Result<Vec<(Block, usize)>> {
    let (titles, rows) = text::split_titles(rows, "blocks", EXPECTED, is_data)?;
    titles.last().map_or(Ok(()), refuse_other_order)?;
    let rows = rows.into_iter().map(|row| row.into_words().with_cells(7, EXPECTED));
    blocks(&rows.collect::<Result<Vec<_>, _>>()?, &[0, 1, 2, 3, 4, 5, 6])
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
            Err(title.fault(Fault::MissingColumn(column[0])))
        }
        _ => Ok(()),
    }
}

fn blocks(rows: &[Row], places: &[usize]) -> Result<Vec<(Block, usize)>> {
    if let Some(row) = rows.get(MAX_BLOCKS) {
        return Err(row.fault(Fault::TooMany("blocks")));
    }
    let read = NumberReader::new(rows, |place| places.contains(&place));
    let block = |row: &Row| {
        let (x, y) = (read.coordinate(row, places[0], "x")?, read.coordinate(row, places[1], "y")?);
        let width = read.size(row, places[2], "width")?;
        let height = read.size(row, places[3], "height")?;
        let color = read.color(row, [places[4], places[5], places[6]], false)?;
        Ok((Block::new(x, y, width, height, color), row.line))
    };
    rows.iter().map(block).collect()
}

/// Titles have few numbers, and do not begin with a fraction.
fn is_data(row: &Row) -> bool {
    let row = row.words();
    let first = row.cells.first().and_then(|cell| number(cell));
    row.resembles_numbers()
        || row.cells.len() == 7 && row.numbers() >= 3
        || first.is_some_and(|first| first.fract() != 0.0)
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

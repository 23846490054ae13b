//! Reads and writes level files, which have one block a line in seven columns. An eighth marks a
//! block that is not free, and a comment may give the grid.

use std::io::Write;
use std::path::Path;

use super::error::{Expected, Fault, Items, LoadError, Result, ValueFlaw};
use super::header::{Format, Header, Name, Names};
use super::row::{MAX_BLOCKS, NumberReader, Row};
use super::text::{self, Text};
use crate::block::{Block, BlockKind, Rgb};
use crate::length::Unit;
use crate::level::Level;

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

const KIND: Names = &["kind"];

/// Starts the comment that gives the grid, which readers that know of no grids skip.
const GRID_COMMENT: &str = "# grid:";

/// A block is placed by its centre, so columns of its edges must not be mistaken for x and y.
const EDGES: Names = &["left", "right", "top", "bottom", "x1", "x2", "xmin", "xmax"];

/// The blocks of a level file. There is at least one.
pub fn read_level(path: &Path) -> Result<Vec<Block>, LoadError> {
    text::load(path, parse_level)
}

/// A level file with its grid, titled with the file's name.
pub fn read_level_file(path: &Path) -> Result<Level, LoadError> {
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    text::load(path, |bytes| {
        let content = text::decode(bytes)?;
        let blocks = parse_rows(Text::new(&content, Items::Blocks), |block, _| block)?;
        let mut top = content.lines().take(text::MAX_TITLES);
        let grid = top.find_map(|line| line.trim().strip_prefix(GRID_COMMENT)?.trim().parse().ok());
        Ok(Level::new(&*title, blocks).with_grid(grid.and_then(Unit::dividing)))
    })
}

/// The blocks in a level file's contents. There is at least one.
pub fn parse_level(bytes: &[u8]) -> Result<Vec<Block>> {
    parse_rows(Text::new(&text::decode(bytes)?, Items::Blocks), |block, _| block)
}

/// Reads a level row by row. `item` makes a result from each block and its line number.
pub fn parse_rows<T>(text: Text, item: impl Fn(Block, usize) -> T) -> Result<Vec<T>> {
    let (mut items, mut read) = (Vec::new(), NumberReader::default());
    let mut add = |row: Row, places: &[usize], kind: Option<BlockKind>| {
        if items.len() == MAX_BLOCKS {
            return Err(Fault::TooMany(Items::Blocks).at(row.line));
        }
        let x = read.coordinate(&row, places[0], "x")?;
        let y = read.coordinate(&row, places[1], "y")?;
        let width = read.size(&row, places[2], "width")?;
        let height = read.size(&row, places[3], "height")?;
        let color = read.color(&row, [places[4], places[5], places[6]], false)?;
        let block = Block::new(x, y, width, height, color).with_kind(kind.unwrap_or_default());
        items.push(item(block, row.line));
        Ok(())
    };
    if let Some(mut header) = Header::find(text, &FORMAT) {
        let places = header.places(FORMAT.required)?;
        let (above, mut rows) = header.rows(&places)?;
        header.unit(&places[..4])?;
        if let Some(stray) = above.iter().find(|row| is_data(row)) {
            return Err(stray.not_data(Expected::HeaderAbove("numbers")));
        }
        let kinds = header.names.iter().position(|name| name.is(KIND));
        let (mut has_kinds, mut unknown) = (false, None);
        rows.try_for_each(|row| {
            let row = row?;
            let cell = kinds.and_then(|at| row.cells.get(at)).filter(|cell| !cell.is_empty());
            let kind = cell.and_then(|cell| BlockKind::from_word(cell));
            has_kinds |= kind.is_some();
            if let (Some(cell), None, None) = (cell, kind, &unknown) {
                unknown = Some(Fault::bad_value("kind", cell, ValueFlaw::NotAKind).at(row.line));
            }
            add(row, &places, kind)
        })?;
        // A column of that name with none of our words in it is about something else.
        unknown.filter(|_| has_kinds).map_or(Ok(()), Err)?;
    } else {
        let (titles, rows) = text.split_titles(Expected::Block, is_data)?;
        titles.last().map_or(Ok(()), refuse_other_order)?;
        for row in rows {
            let mut row = row?.into_words();
            let kind = row.cells.last().and_then(|word| BlockKind::from_word(word));
            row.cells.truncate(row.cells.len() - usize::from(kind.is_some()));
            row.drop_spacers(7);
            row.expect_cells(7, Expected::Block)?;
            add(row, &[0, 1, 2, 3, 4, 5, 6], kind)?;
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

/// As [`level_text`], with a comment for the grid if the blocks alone would give a coarser one.
pub fn level_file_text(level: &Level) -> Vec<u8> {
    let grid = level.grid.and_then(|grid| grid.if_needed_for(&level.blocks));
    let comment = grid.map(|grid| format!("{GRID_COMMENT} {}\n", grid.across()));
    [comment.unwrap_or_default().into_bytes(), level_text(&level.blocks)].concat()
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
        write!(text, "{red} {green} {blue}").expect("a vector takes whatever is written");
        if let Some(word) = block.kind().word() {
            text.push(b' ');
            text.extend_from_slice(word.as_bytes());
        }
        text.push(b'\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn kinds_and_the_grid_are_written_only_where_they_are_needed() {
        let plain = "0.5 0.3 1.0 0.6 1 2 3\n";
        let marked = "# grid: 10\n0.1 0.1 0.2 0.2 1 2 3 fixed\n0.5 0.3 1.0 0.6 1 2 3 unturnable\n";
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Slab.txt");
        for (text, across) in [(plain, 5), (&format!("# grid: 10\n{plain}"), 10), (marked, 10)] {
            std::fs::write(&path, text).unwrap();
            let level = read_level_file(&path).unwrap();
            assert_eq!((&*level.title, level.unit()), ("Slab", Unit::dividing(across)));
            assert_eq!(level_file_text(&level.with_grid(Unit::dividing(across))), text.as_bytes());
        }
        let table = "kind,x,y,w,h,r,g,b\nFixed,.1,.1,.2,.2,1,2,3\nunturnable,.5,.3,1,.6,1,2,3\n";
        assert_eq!(parse_level(table.as_bytes()), parse_level(marked.as_bytes()));
        assert_eq!(
            parse_level(table.replace("Fixed", "fixd").as_bytes()).unwrap_err().line,
            Some(2)
        );
        let bricks = parse_level(b"x,y,w,h,r,g,b,kind\n.5,.3,1,.6,1,2,3,brick\n");
        assert_eq!(bricks, parse_level(plain.as_bytes()));
        assert!(parse_level(b"0.5 0.3 1.0 0.6 1 2 3 fixd\n").is_err());
    }
}

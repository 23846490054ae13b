//! Reads the input of `pack`, and works out its layout: a level, a table of parts, or an instance.

use std::path::Path;

use super::error::{Expected, Fault, Items, LoadError, Malformed, Result, Warning};
use super::header::{Header, Name};
use super::layout::InstanceLayout::{self, *};
use super::level;
use super::parts::{self, Column, Columns, Part, PartList, is_size};
use super::row::{MAX_BLOCKS, NumberReader, Row, is_number};
use super::text::{self, Text};
use crate::block::{Block, BlockKind};

const ITEMS: Items = Items::Rectangles;
const EXPECTED: Expected = Expected::InInstance("2 numbers (width, height)");

/// Rectangles to pack into a strip. There is at least one, and every size is positive.
#[derive(Debug, Clone, PartialEq)]
pub struct Instance {
    /// 1 for a level, unless another was given.
    pub strip_width: f64,
    /// In the file's order, with the copies of one row side by side.
    pub rectangles: Vec<Rectangle>,
    /// Which columns were read, as in `width from "W", height from "H"`. `None` for a level.
    pub source: Option<String>,
    /// How many rows are not enabled, or have a quantity of 0.
    pub rows_left_out: usize,
    /// Messages to show after the file's name and a colon.
    pub warnings: Vec<Warning>,
}

/// One piece of an instance.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rectangle {
    /// Its size across the strip, unless it is turned.
    pub width: f64,
    /// Its size along the strip, unless it is turned.
    pub height: f64,
    /// Whether the file says that it may not be turned.
    pub is_locked: bool,
    /// Its line in the file, counted from 1.
    pub line: usize,
    /// The whole block, if the file is a level.
    pub block: Option<Block>,
}

/// What the user says about a file. It overrules what the file shows.
#[derive(Debug, Clone, Default)]
pub struct InstanceHints {
    /// The value of `--width`.
    pub strip_width: Option<f64>,
    /// The value of `--layout`.
    pub layout: Option<InstanceLayout>,
    /// The value of `--columns`.
    pub columns: Option<Columns>,
}

/// A row and a cell in it.
type CellAt = (usize, usize);

/// A layout, how many cells its preamble rows have, and where its count and its width are.
type Preamble = (InstanceLayout, &'static [usize], Option<CellAt>, Option<CellAt>);

/// If none of these explains a file, the error is that of the first whose preamble rows match.
const OPENINGS: [Preamble; 9] = [
    (CountWidth, &[1, 1], Some((0, 0)), Some((1, 0))),
    (WidthCount, &[1, 1], Some((1, 0)), Some((0, 0))),
    (SheetCount, &[2, 1], Some((1, 0)), Some((0, 0))),
    (Width, &[1], None, Some((0, 0))),
    (Count, &[1], Some((0, 0)), None),
    (Bare, &[], None, None),
    (CountSheet, &[1, 2], Some((0, 0)), Some((1, 0))),
    (CountWidth, &[2], Some((0, 0)), Some((0, 1))),
    (WidthCount, &[2], Some((0, 1)), Some((0, 0))),
];

impl Instance {
    /// The instance of a level's blocks, each given with its line number.
    pub fn of_level(
        blocks: impl IntoIterator<Item = (Block, usize)>,
        hints: &InstanceHints,
    ) -> Self {
        let rectangle = |(block, line): (Block, usize)| {
            let (width, height) = (block.width(), block.height());
            let is_locked = block.kind() == BlockKind::Unturnable;
            Rectangle { width, height, is_locked, line, block: Some(block) }
        };
        Self {
            strip_width: hints.strip_width.unwrap_or(1.0),
            rectangles: blocks.into_iter().map(rectangle).collect(),
            source: None,
            rows_left_out: 0,
            warnings: Vec::new(),
        }
    }
}

/// Reads a level or a list of parts.
pub fn read_instance(path: &Path, hints: &InstanceHints) -> Result<Instance, LoadError> {
    text::load(path, |bytes| parse_instance(bytes, hints))
}

pub fn parse_instance(bytes: &[u8], hints: &InstanceHints) -> Result<Instance> {
    let content = text::decode(bytes)?;
    let text = Text::new(&content, ITEMS);
    let columns = hints.columns.as_ref();
    let as_level = || Ok(Instance::of_level(level::parse_rows(text, |b, line| (b, line))?, hints));
    let (list, mut titles) = match (Header::find(text, &parts::FORMAT), columns) {
        (_, None) if Header::find(text, &level::FORMAT).is_some() => return as_level(),
        (Some(header), _) => PartList::with_header(header, columns)?,
        (None, Some(given)) => PartList::with_header(header_for(text, given)?, columns)?,
        (None, None) if is_level(text) => return as_level(),
        (None, None) => without_header(text)?,
    };
    // With no count or header below it, `Sheet 2` cannot be told from a damaged rectangle.
    let is_bare = list.above_header.is_none() && !list.rows[0].is_lone_number();
    titles.retain(|title| title.resembles_numbers() || is_bare && title.words().numbers() > 0);
    let reading = match hints.layout {
        Some(layout) => read_as(&list, layout)?,
        None => read_detecting_layout(&list, hints.strip_width)?,
    };

    let mut rectangles = Vec::new();
    for &Part { width, height, copies, is_locked, line } in &reading.parts {
        if copies > MAX_BLOCKS - rectangles.len() {
            return Err(Fault::TooMany(ITEMS).at(line));
        }
        let rectangle = Rectangle { width, height, is_locked, line, block: None };
        rectangles.extend(std::iter::repeat_n(rectangle, copies));
    }
    let first_line = rectangles.first().ok_or(Fault::Empty(ITEMS))?.line;
    let strip_width = hints.strip_width.or(reading.strip_width);
    let titles = titles.iter().map(Row::taken_as_title);
    Ok(Instance {
        strip_width: strip_width.ok_or(Fault::NoStripWidth.at(first_line))?,
        rectangles,
        source: Some(list.describe()),
        rows_left_out: reading.parts.iter().filter(|part| part.copies == 0).count(),
        warnings: reading.warnings.into_iter().chain(titles).collect(),
    })
}

/// Goes by the first 40 rows, so that one damaged row does not change the file's format.
fn is_level(text: Text) -> bool {
    let rows = text.rows().map_while(Result::ok).take(40).map(Row::into_words);
    let rows = rows.filter(|row| row.numbers() > 1);
    let (wide, narrow): (Vec<_>, Vec<_>) =
        rows.partition(|row| row.cells.len() > 6 && row.numbers() > 4);
    !wide.is_empty() && 2 * wide.len() >= narrow.len()
}

/// A list that has no header, and the titles above it.
fn without_header(text: Text) -> Result<(PartList, Vec<Row>)> {
    if text.lines().take(200).any(|(line, _)| line.contains("HBIN"))
        && let Some(list) = labelled(&text.rows().collect::<Result<Vec<_>>>()?)?
    {
        return Ok((list, Vec::new()));
    }
    let (titles, rows) = text.split_titles(EXPECTED, is_data)?;
    Ok((PartList::without_header(titles.last(), rows.collect::<Result<_>>()?)?, titles))
}

/// Berkey and Wang's layout: a class, the count, the instance's numbers, the bin's height and
/// width, and then `height width` a line. Labels follow the first numbers of each kind.
fn labelled<'a>(rows: &[Row<'a>]) -> Result<Option<PartList<'a>>> {
    let mut bins = (2..rows.len()).filter(|&at| rows[at].text.contains("HBIN"));
    let Some(bin) = bins.next() else { return Ok(None) };
    if let Some(next) = bins.next() {
        return Err(Fault::SecondInstance.at(rows[next.saturating_sub(3)].line));
    }
    let mut rows = Vec::from_iter([&rows[bin - 2]].into_iter().chain(&rows[bin..]).map(Row::words));
    for row in rows.iter_mut().take(3) {
        row.cells.truncate(row.cells.iter().take_while(|cell| is_number(cell)).count());
    }
    rows[1].cells.reverse();
    let columns = Columns(vec![Column::Height, Column::Width]);
    Ok(Some(PartList { rows, above_header: Some(2), columns, names: Vec::new() }))
}

fn is_data(row: &Row) -> bool {
    row.resembles_numbers() || row.cells.windows(2).any(|pair| pair.iter().all(|c| is_size(c)))
}

/// The header of a table whose columns the user has named. The table begins below the titles, and
/// below any preamble rows, which have fewer cells than a part.
fn header_for<'a>(text: Text<'a>, columns: &Columns) -> Result<Header<'a>> {
    let has_side = |row: &Row| {
        let is_side = |&place: &usize| row.cells.get(place).is_some_and(|cell| is_size(cell));
        row.cells.len() == columns.0.len() && columns.places()[..2].iter().any(is_side)
    };
    let is_data = |row: &Row| is_data(row) || has_side(row);
    let (titles, rows) = text.split_titles(EXPECTED, is_data)?;
    let rows = rows.take(40).collect::<Result<Vec<_>>>()?;
    let is_opening = |row: &Row| {
        let words = row.words();
        row.is_lone_number()
            || words.is_all_numbers() && words.cells.len() == 2 && row.cells.len() < columns.0.len()
    };
    let preamble = rows.iter().take(2).rfind(|row| is_opening(row)).map_or(0, |row| row.line);
    let title = titles.last().filter(|title| title.line > preamble);
    let names = title.iter().filter(|title| title.cells.len() == columns.0.len());
    let names = names.flat_map(|title| &title.cells).map(|cell| Name::new(cell)).collect();
    let delimiter = rows.last().filter(|row| row.cells.len() > 1).and_then(|row| row.delimiter);
    Ok(Header { line: title.map_or(preamble, |title| title.line), names, delimiter, text })
}

/// A file as one layout explains it.
struct Reading {
    layout: InstanceLayout,
    strip_width: Option<f64>,
    parts: Vec<Part>,
    warnings: Vec<Warning>,
}

/// Reads in the layout that the user named. Rows beyond the count are then read too.
fn read_as(list: &PartList, layout: InstanceLayout) -> Result<Reading> {
    match openings(list).find(|preamble| preamble.0 == layout) {
        Some(preamble) => read(list, preamble, true),
        None => Err(Fault::UnlikeLayout(layout.to_string()).at(list.rows[0].line)),
    }
}

/// Reads in the one layout that explains every row and the count.
fn read_detecting_layout(list: &PartList, given_width: Option<f64>) -> Result<Reading> {
    let (mut readings, mut first_fault) = (Vec::new(), None);
    for preamble in openings(list) {
        match read(list, preamble, false) {
            Ok(reading) => readings.push(reading),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let first = &list.rows[0];
    let has = |layout| readings.iter().find(|reading| reading.layout == layout);
    if let (Some(reading), None) = (has(Count), given_width) {
        return Err(Fault::CountOrWidth(reading.parts.len()).at(first.line));
    }
    // The sheet could be one more rectangle, but not if all the others fit into it.
    if has(CountSheet).is_some_and(|reading| sheet_holds(&list.rows[1], &reading.parts)) {
        readings.retain(|reading| reading.layout != Width);
    }
    // Nor is a number the strip's width if the rectangles are too wide for it.
    let is_possible = |reading: &Reading| {
        let fits = |strip| reading.parts.iter().all(|part| part.width.min(part.height) <= strip);
        reading.layout == CountSheet || reading.strip_width.is_none_or(fits)
    };
    if readings.iter().any(is_possible) {
        readings.retain(is_possible);
    }

    let Some(mut reading) = readings.pop() else {
        return Err(first_fault.unwrap_or_else(|| first_error(list)));
    };
    let result = |reading: &Reading| (given_width.or(reading.strip_width), reading.parts.len());
    if let Some(rival) = readings.iter().find(|rival| result(rival) != result(&reading)) {
        return Err(Fault::two_layouts(rival.layout, reading.layout).at(first.line));
    }
    // In a file that was cut short, the count no longer matches and looks like a width.
    let is_overruled = given_width.is_some_and(|given| Some(given) != reading.strip_width);
    if reading.layout == Width
        && (is_overruled
            || reading.parts.len() > 3 && sheet_holds(&list.rows[1], &reading.parts[1..]))
    {
        reading.warnings.push(Warning::TakenAsWidth { line: first.line });
    }
    Ok(reading)
}

/// The openings that match the list's first rows.
fn openings(list: &PartList) -> impl Iterator<Item = Preamble> {
    OPENINGS.into_iter().filter(|&(_, shape, ..)| {
        let lengths = list.rows.iter().map(|row| row.words().cells.len());
        // A header's first row is a rectangle, unless a count above it calls for a sheet.
        let suits_header = |above| shape.len() == above || shape == [1, 2] && above == 1;
        lengths.take(shape.len()).eq(shape.iter().copied())
            && list.above_header.is_none_or(suits_header)
            && list.rows.get(shape.len()).is_some_and(|row| row.cells.len() == list.columns.0.len())
    })
}

fn read(list: &PartList, preamble: Preamble, allows_more: bool) -> Result<Reading> {
    let (layout, shape, count, width) = preamble;
    let top: Vec<Row> = list.rows[..shape.len()].iter().map(Row::words).collect();
    // `,12` is a sheet size with no width, unless the whole table has an empty first column.
    let is_indented = |row: &Row| row.text.starts_with([',', ';']);
    if let Some(row) =
        top.iter().find(|row| is_indented(row) && !is_indented(&list.rows[shape.len()]))
    {
        return Err(Fault::EmptyCell("first cell").at(row.line));
    }
    let mut numbers = NumberReader::default();
    let strip_width = width.map(|(row, cell)| numbers.size(&top[row], cell, "strip's width"));
    let (strip_width, parts) = (strip_width.transpose()?, list.parts(shape.len(), numbers)?);

    let mut warnings = Vec::new();
    if let Some((row, cell)) = count {
        // A table with quantities may count its rows or its rectangles.
        let copies = parts.iter().fold(0, |sum, part| part.copies.saturating_add(sum));
        let counts_copies = top[row].number(cell) == Some(copies as f64);
        let found = if counts_copies && list.above_header.is_some() { copies } else { parts.len() };
        warnings = top[row].check_count(cell, found, ITEMS)?;
        if let ([Warning::MoreThanCount { promised, .. }], false) = (&warnings[..], allows_more) {
            return Err(Fault::UnprovenCount { promised: *promised, found }.at(top[row].line));
        }
    } else if list.above_header.is_some() {
        list.check_for_total(&parts)?;
    }
    Ok(Reading { layout, strip_width, parts, warnings })
}

/// Whether a row, as a sheet, has room for `parts`. 2DPackLib's strips are -1 high.
fn sheet_holds(sheet: &Row, parts: &[Part]) -> bool {
    let side = |place: usize| sheet.words().number(place).unwrap_or(0.0);
    let area: f64 = parts.iter().map(|part| part.width * part.height).sum();
    side(1) <= 0.0 || area <= side(0) * side(1) * (1.0 + 1e-9)
}

/// The error for a file whose first rows match no layout.
fn first_error(list: &PartList) -> Malformed {
    let is_opening =
        |row: &&Row| row.is_lone_number() || row.cells.len() == 2 && list.columns.0.len() > 2;
    let preamble = list.rows.iter().take(2).take_while(is_opening).count();
    match list.parts(preamble, NumberReader::default()) {
        Err(damage) => damage,
        Ok(parts) if parts.is_empty() => Fault::Empty(ITEMS).into(),
        Ok(_) => list.rows[0].not_data(Expected::InInstance("a count or the strip's width")),
    }
}

//! Works out what each column of a list of parts means, and reads the parts in its rows.

use std::str::FromStr;

use super::error::{Expected, Fault, Result, ValueFlaw, excerpt};
use super::header::{Format, Header, Name, Names, length_unit};
use super::row::{NumberReader, Row, counts_up, is_number, number, words};
use Column::*;

const QUANTITY: Names =
    &["quantity", "qty", "demand", "copies", "count", "pieces", "pcs", "amount", "q", "n"];

pub const FORMAT: Format = Format {
    required: &[&["width", "w", "length", "l"], &["height", "h", "length", "l"]],
    optional: &[QUANTITY, &["enabled", "oriented"]],
};

/// Names that may mean the row's number or its quantity.
const NUMBERS: Names = &["n", "no", "nr", "n°", "#", "number"];

/// Names and units of columns whose numbers are not a quantity.
const MEASURES: Names = &["thickness", "price", "cost", "value", "profit", "weight", "area"];
const MEASURE_UNITS: Names = &["mm", "cm", "m", "in", "ft", "kg", "lb", "$", "€", "£", "%"];

/// A column with one of these words in its name may change the answer, so it is not just ignored.
const SIDE_WORDS: Names = &["length", "l", "depth"];
const FLAG_WORDS: Names = &["active", "include", "disabled", "grain", "rotate", "rotation"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Width,
    Height,
    /// Whichever of the width and the height no other column is.
    Length,
    Quantity,
    Enabled,
    Oriented,
    Skip,
}

impl Column {
    /// What a header or `--columns` may call it. Messages use the first.
    fn names(self) -> Names {
        match self {
            Width => &["width", "w"],
            Height => &["height", "h"],
            Length => &["length", "l"],
            Quantity => QUANTITY,
            Enabled => &["enabled"],
            Oriented => &["oriented"],
            Skip => &["skip"],
        }
    }

    /// A quantity has no unit, so `Amount ($)` is not one.
    fn named(name: &Name) -> Option<Self> {
        let all = [Width, Height, Length, Quantity, Enabled, Oriented, Skip];
        let column = all.into_iter().find(|column| name.is(column.names()))?;
        (column != Quantity || matches!(name.unit.as_deref(), None | Some("pcs"))).then_some(column)
    }
}

/// What each column of a table is, in order. It is parsed from a list such as `skip,width,height`.
#[derive(Debug, Clone, PartialEq)]
pub struct Columns(pub(super) Vec<Column>);

impl FromStr for Columns {
    type Err = &'static str;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        let columns = list.split(',').map(|name| Column::named(&Name::new(name)));
        let columns = Self::new(columns.collect::<Option<_>>().ok_or(
            "each column must be width, height, length, quantity, enabled, oriented or skip",
        )?);
        let sides = [Width, Height, Length].map(|side| columns.0.contains(&side));
        let is_valid = sides == [true, true, false] && columns.repeated().is_none();
        is_valid.then_some(columns).ok_or("it must name two sides, and only skip may be repeated")
    }
}

impl Columns {
    fn new(mut columns: Vec<Column>) -> Self {
        let missing = [Width, Height].into_iter().find(|side| !columns.contains(side));
        if let (Some(side), Some(length)) = (missing, columns.iter_mut().find(|c| **c == Length)) {
            *length = side;
        }
        Self(columns)
    }

    fn place(&self, column: Column) -> Option<usize> {
        self.0.iter().position(|&other| other == column)
    }

    /// The places of the columns that are read, the two sides first.
    pub fn places(&self) -> Vec<usize> {
        [Width, Height, Quantity, Enabled, Oriented].iter().filter_map(|&c| self.place(c)).collect()
    }

    /// The place of a column that is the same as an earlier one.
    fn repeated(&self) -> Option<usize> {
        (0..self.0.len()).find(|&at| self.0[at] != Skip && self.0[..at].contains(&self.0[at]))
    }

    /// An error that asks for `--columns`, with these columns as the example.
    fn ask(&self, doubt: String) -> Fault {
        let names: Vec<&str> = self.0.iter().map(|column| column.names()[0]).collect();
        Fault::UnclearColumns { doubt, example: names.join(",") }
    }

    /// Refuses a header that leaves some column in doubt.
    fn check(mut self, names: &[Name], rows: &[Row]) -> Result<(), Fault> {
        let list = |places: &[usize]| the_columns(places.iter().map(|&at| &*names[at].text));
        let is_unread = |place: &usize| matches!(self.0[*place], Skip | Length);
        let unread = || (0..names.len()).filter(is_unread);
        let may_be_quantity = |&place: &usize| {
            let name = &names[place];
            let is_whole =
                |word: &str| number(word.trim_matches('x')).is_some_and(|n| n % 1.0 == 0.0);
            let cells = || rows.iter().filter_map(|row| words(row.cells[place]).next());
            !(name.is_label() || name.mentions(MEASURES))
                && name.unit.as_deref().is_none_or(|unit| !MEASURE_UNITS.contains(&unit))
                && cells().next().is_some()
                && cells().all(is_whole)
        };
        let is_serial = |&place: &usize| names[place].is(NUMBERS) && counts_up(rows, place);
        let quantity = match self.place(Quantity) {
            Some(place) => Some(place).filter(is_serial),
            None => unread().filter(|place| !is_serial(place)).find(may_be_quantity),
        };
        let (doubt, place, example) = if let Some(place) = self.repeated() {
            let (column, first) = (self.0[place].names()[0], self.place(self.0[place]));
            (
                format!("{} could each be the {column}", list(&[first.unwrap_or(0), place])),
                place,
                Skip,
            )
        } else if let Some(third) = unread().find(|&place| names[place].mentions(SIDE_WORDS)) {
            // Beside a length and a width, a height is most often the thickness.
            let sides = [third, self.places()[0], self.places()[1]];
            let dropped = if self.0[third] == Length { sides[2] } else { third };
            (list(&sides) + " are more than two sides", dropped, Skip)
        } else if let Some(place) = unread().find(|&place| names[place].mentions(FLAG_WORDS)) {
            let doubt = " may say which parts are packed, or which may be turned";
            (list(&[place]) + doubt, place, Skip)
        } else if let Some(place) = quantity {
            (list(&[place]) + " may or may not be the quantity", place, Quantity)
        } else {
            return Ok(());
        };
        self.0[place] = example;
        Err(self.ask(doubt))
    }
}

/// One row: a rectangle and its number of copies.
#[derive(Debug, Clone, Copy, Default)]
pub struct Part {
    pub width: f64,
    pub height: f64,
    pub copies: usize,
    pub is_locked: bool,
    pub line: usize,
}

/// The rows of a list and their columns. The first rows may be a count or the strip's width.
pub struct PartList<'a> {
    pub rows: Vec<Row<'a>>,
    /// How many of the rows are above a header, if there is one.
    pub above_header: Option<usize>,
    pub columns: Columns,
    /// Empty where there is no header.
    pub names: Vec<Name>,
}

impl<'a> PartList<'a> {
    /// Reads the rows below a header, by its names or by the `given` columns. Also returns the
    /// titles above it.
    pub fn with_header(
        mut header: Header<'a>,
        given: Option<&Columns>,
    ) -> Result<(Self, Vec<Row<'a>>)> {
        let named = header.names.iter().map(|name| Column::named(name).unwrap_or(Skip));
        let columns = given.cloned().unwrap_or_else(|| Columns::new(named.collect()));
        if header.names.len() > columns.0.len() {
            return Err(Fault::TooFewColumns(header.names.len()).at(header.line));
        }
        header.names.resize(columns.0.len(), Name::new(""));
        let places = columns.places();
        let (above, rows) = header.rows(&places)?;
        let mut rows = rows.collect::<Result<Vec<_>>>()?;
        if given.is_none() {
            columns.clone().check(&header.names, &rows).map_err(|fault| fault.at(header.line))?;
        }
        remove_units(&mut rows, &places[..2], header.unit(&places[..2])?)?;
        let (counts, titles): (Vec<_>, Vec<_>) = above.into_iter().partition(Row::is_all_numbers);
        let above_header = Some(counts.len());
        rows.splice(..0, counts);
        Ok((Self { rows, above_header, columns, names: header.names }, titles))
    }

    /// Rows of `width height`, of `number width height`, or of 2DPackLib's six numbers.
    pub fn without_header(title: Option<&Row>, mut rows: Vec<Row<'a>>) -> Result<Self> {
        let last = rows[rows.len() - 1].clone();
        rows = rows.into_iter().map(Row::into_words).collect();
        // Go by most rows, so that a damaged row is reported against the others.
        let shape = |row: &Row| if row.is_all_numbers() { row.cells.len() } else { 0 };
        let shapes: Vec<usize> = rows.iter().map(shape).collect();
        let votes = |&cells: &usize| shapes.iter().filter(|&&shape| shape == cells).count();
        let columns = match [2, 6, 3].into_iter().max_by_key(votes).filter(|n| votes(n) > 0) {
            Some(3) => vec![Skip, Width, Height],
            Some(6) => vec![Skip, Width, Height, Quantity, Skip, Skip],
            _ => vec![Width, Height],
        };
        let is_other = |&at: &usize| rows[at].cells.len() > 2 && shapes[at] != columns.len();
        let is_header = |title: &&Row| {
            let below = rows.iter().find(|row| row.line > title.line);
            title.cells.iter().filter(|cell| !cell.is_empty() && !is_number(cell)).count()
                == last.clone().trimmed().cells.len()
                && below.is_some_and(|row| row.cells.len() > 1)
        };
        if let Some(header) = title.filter(is_header) {
            let doubt = the_columns(header.cells.clone()) + " do not name a width and a height";
            return Err(example_for(&last).ask(doubt).at(header.line));
        } else if (0..rows.len()).filter(is_other).count() > votes(&columns.len()) {
            let doubt = format!("no header says what the columns of {} are", quote(last.text));
            return Err(example_for(&last).ask(doubt).at(last.line));
        }
        rows.iter_mut().for_each(|row| row.drop_spacers(columns.len()));
        Ok(Self { rows, above_header: None, columns: Columns(columns), names: Vec::new() })
    }

    /// Where each column was read from, as in `width from "W", height from column 2`.
    pub fn describe(&self) -> String {
        let source = |place: usize| match self.names.get(place).filter(|n| !n.text.is_empty()) {
            Some(name) => quote(&name.text),
            None => format!("column {}", place + 1),
        };
        let describe = |at: usize| format!("{} from {}", self.columns.0[at].names()[0], source(at));
        self.columns.places().into_iter().map(describe).collect::<Vec<_>>().join(", ")
    }

    /// Reads a part from each row from `first` on. A part that is not enabled has no copies.
    pub fn parts(&self, first: usize, mut read: NumberReader) -> Result<Vec<Part>> {
        let rows = &self.rows[first..];
        let parts = rows.iter().map(|row| self.part(row, &mut read)).collect::<Result<_>>()?;
        // With no header, the first column is the row's number only if it counts up.
        if self.above_header.is_none() && self.columns.0[0] == Skip && !counts_up(rows, 0) {
            let row = quote(rows[0].text);
            let doubt = format!("the third number of {row} could be a quantity, a side or neither");
            return Err(example_for(&rows[0]).ask(doubt).at(rows[0].line));
        }
        read.finish().map(|()| parts)
    }

    fn part(&self, row: &Row, read: &mut NumberReader) -> Result<Part> {
        let expected = match self.columns.0.len() {
            2 => "2 numbers (width, height)",
            3 => "3 numbers (number, width, height)",
            _ => "6 numbers (number, width, height, demand, most, profit)",
        };
        row.expect_cells(self.columns.0.len(), Expected::InInstance(expected))?;
        let mut part = Part { copies: 1, line: row.line, ..Part::default() };
        if let Some(place) = self.columns.place(Enabled)
            && !row.read(place, "enabled cell", parse_flag)?
        {
            return Ok(Part { copies: 0, ..part });
        }
        for (place, column) in self.columns.0.iter().enumerate() {
            match column {
                Width => part.width = read.size(row, place, "width")?,
                Height => part.height = read.size(row, place, "height")?,
                Quantity => part.copies = read.count(row, place, "quantity")?,
                Oriented => part.is_locked = row.read(place, "oriented cell", parse_flag)?,
                Length | Enabled | Skip => {}
            }
        }
        Ok(part)
    }

    /// Refuses a table whose last row is the sum of the others, whatever it is called.
    pub fn check_for_total(&self, parts: &[Part]) -> Result<()> {
        let [others @ .., last] = parts else { return Ok(()) };
        let is_sum = |value: fn(&Part) -> f64| {
            (others.iter().map(value).sum::<f64>() - value(last)).abs() <= 1e-9 * value(last)
        };
        let is_total = others.iter().filter(|part| part.width > 0.0).count() > 1
            && is_sum(|part| part.width)
            && is_sum(|part| part.height)
            && (self.columns.place(Quantity).is_none() || is_sum(|part| part.copies as f64));
        let row = &self.rows[self.rows.len() - 1];
        if is_total { Err(Fault::SumRow(excerpt(row.text)).at(row.line)) } else { Ok(()) }
    }
}

/// A cell's number, and its unit if it has one, as `100 mm` does.
fn split_unit(cell: &str) -> (&str, Option<&'static str>) {
    let size = cell.trim_end_matches(|c: char| !c.is_ascii_digit());
    length_unit(cell[size.len()..].trim()).map_or((cell, None), |unit| (size, Some(unit)))
}

pub fn is_size(cell: &str) -> bool {
    is_number(split_unit(cell).0)
}

/// Takes the units out of the sides' cells, which must all have the same one.
fn remove_units(rows: &mut [Row], sides: &[usize], of_header: Option<&str>) -> Result<()> {
    let mut usual = of_header.map(Some);
    for row in rows {
        for &place in sides {
            if is_size(row.cells[place]) {
                row.cells[place] = row.read(place, "size", |cell| {
                    let (size, unit) = split_unit(cell);
                    let is_usual = *usual.get_or_insert(unit) == unit.or(of_header);
                    is_usual.then_some(size).ok_or(ValueFlaw::OtherUnit)
                })?;
            }
        }
    }
    Ok(())
}

fn parse_flag(cell: &str) -> Result<bool, ValueFlaw> {
    match cell.to_lowercase().as_str() {
        "1" | "true" | "yes" | "y" => Ok(true),
        "0" | "false" | "no" | "n" => Ok(false),
        _ => Err(ValueFlaw::NotAFlag),
    }
}

/// A guess at this row's columns, for a message: its first numbers as the sides and the quantity.
fn example_for(row: &Row) -> Columns {
    let mut unused = [Width, Height, Quantity].into_iter();
    let columns = row.cells.iter().map(|cell| if is_size(cell) { unused.next() } else { None });
    Columns(columns.map(|column| column.unwrap_or(Skip)).collect())
}

fn quote(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// As in `the columns "W", "H"`.
fn the_columns<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let names: Vec<String> = names.into_iter().map(quote).collect();
    format!("the column{} {}", if names.len() == 1 { "" } else { "s" }, names.join(", "))
}

//! The numbers above an instance's rectangles, and which layout explains them.

use clap::ValueEnum;

use super::parts::{PartColumns, PartRow};
use crate::modules::blocks::files::error::layout_name;
use crate::modules::blocks::files::text::Row;
use crate::modules::blocks::files::{Fault, Malformed, Warning};

/// What comes before the rectangles. A sheet is the strip's width and a height, which is not used.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum InstanceLayout {
    /// The count, then the strip's width
    CountWidth,
    /// The strip's width, then the count
    WidthCount,
    /// The count, then a sheet's width and height
    CountSheet,
    /// A sheet's width and height, then the count
    SheetCount,
    /// Only the strip's width
    Width,
    /// Only the count
    Count,
    /// Nothing but rectangles
    Bare,
}

/// A row and a cell in it.
type CellAt = (usize, usize);

/// A layout, how many cells its opening rows have, and where its count and its width are.
type Opening = (InstanceLayout, &'static [usize], Option<CellAt>, Option<CellAt>);

/// Where none explains a file, the fault is told in the terms of the first that begins alike.
const OPENINGS: [Opening; 9] = {
    use InstanceLayout::*;
    [
        (CountWidth, &[1, 1], Some((0, 0)), Some((1, 0))),
        (WidthCount, &[1, 1], Some((1, 0)), Some((0, 0))),
        (SheetCount, &[2, 1], Some((1, 0)), Some((0, 0))),
        (Width, &[1], None, Some((0, 0))),
        (Count, &[1], Some((0, 0)), None),
        (Bare, &[], None, None),
        (CountSheet, &[1, 2], Some((0, 0)), Some((1, 0))),
        (CountWidth, &[2], Some((0, 0)), Some((0, 1))),
        (WidthCount, &[2], Some((0, 1)), Some((0, 0))),
    ]
};

/// An instance's rows of numbers, before it is known where its rectangles begin.
pub struct Numbers<'a> {
    rows: Vec<Row<'a>>,
    columns: PartColumns,
    /// How many of the rows are above a header, if there is one.
    above_header: Option<usize>,
}

/// A file as one layout explains it.
pub struct Reading {
    pub layout: InstanceLayout,
    pub strip_width: Option<f64>,
    pub parts: Vec<PartRow>,
    pub warnings: Vec<Warning>,
}

impl<'a> Numbers<'a> {
    pub fn unnamed(rows: Vec<Row<'a>>) -> Self {
        Self { columns: PartColumns::of_most(&rows), rows, above_header: None }
    }

    pub fn named(above: Vec<Row<'a>>, below: Vec<Row<'a>>) -> Self {
        let has_quantity = PartColumns::WithQuantity.fit(&below[0]);
        let columns = if has_quantity { PartColumns::WithQuantity } else { PartColumns::Sizes };
        let above_header = Some(above.len());
        Self { rows: above.into_iter().chain(below).collect(), columns, above_header }
    }

    /// As `layout` has it. With the user's word for that, more rows than the count are all read.
    pub fn read_as(&self, layout: InstanceLayout) -> Result<Reading, Malformed> {
        match self.openings().find(|opening| opening.0 == layout) {
            Some(opening) => self.read(opening, true),
            None => Err(self.rows[0].line.fault(Fault::UnlikeLayout(layout_name(layout)))),
        }
    }

    /// As the one layout that explains every row and the count has it.
    pub fn read_as_shown(&self, given_width: Option<f64>) -> Result<Reading, Malformed> {
        use InstanceLayout::{Count, CountSheet, Width};
        let (mut readings, mut faults) = (Vec::new(), Vec::new());
        for opening in self.openings() {
            match self.read(opening, false) {
                Ok(reading) => readings.push(reading),
                Err(fault) => faults.push(fault),
            }
        }
        let has = |layout| readings.iter().find(|reading| reading.layout == layout);
        if let (Some(_), None) = (has(Count), given_width) {
            return Err(self.rows[0]
                .line
                .fault(Fault::CountOrWidth(self.rows[0].count(0, "count")?)));
        }
        // The sheet could be one more rectangle, but not if all the others fit into it.
        if has(CountSheet).is_some_and(|reading| self.sheet_holds(&reading.parts)) {
            readings.retain(|reading| reading.layout != Width);
        }
        // Nor is a number the strip's width if the rectangles are too wide for it.
        let is_possible = |reading: &Reading| reading.layout == CountSheet || reading.fits_strip();
        if readings.iter().any(is_possible) {
            readings.retain(is_possible);
        }

        let result = |reading: &Reading| (given_width.or(reading.strip_width), reading.parts.len());
        let Some(mut reading) = readings.pop() else {
            return Err(faults.into_iter().next().unwrap_or_else(|| self.first_damage()));
        };
        if let Some(rival) = readings.iter().find(|rival| result(rival) != result(&reading)) {
            return Err(self.rows[0].line.fault(Fault::two_layouts(rival.layout, reading.layout)));
        }
        // A file that was cut short has lost the proof that it begins with a count.
        let is_overruled = given_width.is_some_and(|given| Some(given) != reading.strip_width);
        if reading.layout == Width
            && (is_overruled || reading.parts.len() > 3 && self.sheet_holds(&reading.parts[1..]))
        {
            reading.warnings.push(Warning::TakenAsWidth { line: self.rows[0].line.number });
        }
        Ok(reading)
    }

    /// Those that the first rows have the shape of.
    fn openings(&self) -> impl Iterator<Item = Opening> {
        OPENINGS.into_iter().filter(|&(_, shape, ..)| {
            let lengths = self.rows.iter().map(|row| row.cells.len());
            // A header's first row is a rectangle, unless a count above it calls for a sheet.
            let suits_header = |above| shape.len() == above || shape == [1, 2] && above == 1;
            lengths.take(shape.len()).eq(shape.iter().copied())
                && self.above_header.is_none_or(suits_header)
                && self.rows.get(shape.len()).is_some_and(|row| self.columns.fit(row))
        })
    }

    fn read(&self, opening: Opening, allows_more: bool) -> Result<Reading, Malformed> {
        let (layout, shape, count, width) = opening;
        let (top, rows) = self.rows.split_at(shape.len());
        // `,12` is a sheet that has lost its width, unless the whole table is set in.
        let is_set_in = |row: &Row| row.line.text.starts_with([',', ';']);
        if let Some(row) = top.iter().find(|row| is_set_in(row) && !is_set_in(&rows[0])) {
            return Err(row.line.fault(Fault::EmptyCell("first cell")));
        }
        let strip_width =
            width.map(|(row, cell)| top[row].size(cell, "strip's width")).transpose()?;
        let parts: Vec<PartRow> =
            rows.iter().map(|row| self.columns.read(row)).collect::<Result<_, _>>()?;
        self.columns.check_numbering(rows)?;

        let mut warnings = Vec::new();
        if let Some((row, cell)) = count {
            let (promised, found, what) =
                (top[row].count(cell, "count")?, rows.len(), "rectangles");
            let copies = parts.iter().fold(0, |sum, part| part.copies.saturating_add(sum));
            match promised {
                // A list with quantities may count its rows or its rectangles.
                _ if promised == found => {}
                _ if promised == copies && self.columns == PartColumns::WithQuantity => {}
                _ if promised > found => {
                    return Err(top[row].line.fault(Fault::WrongCount { promised, found, what }));
                }
                _ if allows_more => warnings.push(Warning::MoreThanCount { promised, found, what }),
                _ => return Err(top[row].line.fault(Fault::UnprovenCount { promised, found })),
            }
        }
        Ok(Reading { layout, strip_width, parts, warnings })
    }

    /// Whether the second row, as a sheet, has room for `parts`. 2DPackLib's strips are -1 high.
    fn sheet_holds(&self, parts: &[PartRow]) -> bool {
        let side = |index: usize| self.rows[1].cells[index].number().unwrap_or(0.0);
        let area: f64 = parts.iter().map(|part| part.width * part.height).sum();
        side(1) <= 0.0 || area <= side(0) * side(1) * (1.0 + 1e-9)
    }

    /// What is wrong with a file that begins like no layout.
    fn first_damage(&self) -> Malformed {
        let is_sheet = |row: &Row| row.cells.len() == 2 && self.columns == PartColumns::Demands;
        let opens = |row: &&Row| row.is_lone_number() || is_sheet(row);
        let opening = self.rows.iter().take(2).take_while(opens).count();
        let mut damage = self.rows[opening..].iter().filter_map(|row| self.columns.read(row).err());
        damage.next().unwrap_or_else(|| match opening == self.rows.len() {
            true => Fault::Empty("rectangles").into(),
            false => self.rows[0].line.not_data("a count or the strip's width"),
        })
    }
}

impl Reading {
    fn fits_strip(&self) -> bool {
        let fits = |strip| self.parts.iter().all(|part| part.width.min(part.height) <= strip);
        self.strip_width.is_none_or(fits)
    }
}

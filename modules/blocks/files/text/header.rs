//! A line of column names, and the rows below it put in a format's own order.

use super::format::{Column, Format};
use super::row::Cell;
use crate::modules::blocks::files::Fault;

/// Columns of free text, whose cells may be several words.
const TEXT_COLUMNS: Column =
    &["name", "names", "part", "item", "label", "title", "note", "notes", "comment", "description"];

/// Columns that no format reads, but that show a line to be a header and not a sentence.
const OTHER_COLUMNS: Column = &["a", "alpha", "id", "no", "number", "index", "hex"];

/// A block is placed by its centre, so columns of its edges must not pass for those.
const EDGES: Column = &["left", "right", "top", "bottom", "x1", "x2", "xmin", "xmax"];

const UNITS: Column = &["mm", "cm", "m", "in", "inch", "inches", "ft", "px", "%"];

pub struct Header {
    /// In lower case.
    names: Vec<String>,
    /// Where each of the format's columns is, as far as the header has them.
    places: Vec<usize>,
    /// A column that two names match equally well.
    repeated: Option<&'static str>,
    text_column: Option<usize>,
}

impl Header {
    /// The header in `cells`, if they name all that `format` requires.
    pub fn of(cells: &[Cell], format: &Format) -> Option<Self> {
        let names: Vec<String> = cells.iter().map(|cell| cell.text.to_lowercase()).collect();
        let (mut places, mut repeated) = (Vec::<usize>::new(), None);
        for column in format.columns {
            let mut matches: Vec<_> = (0..names.len())
                .filter(|place| !places.contains(place))
                .filter_map(|place| {
                    let distance = distance(&names[place], column)?;
                    // In `r g b h s b` the blue is the one that follows the green.
                    let follows = !distance.0 && places.last().is_some_and(|p| p + 1 == place);
                    Some(((distance, !(follows && names[place].len() == 1)), place))
                })
                .collect();
            matches.sort_unstable();
            let Some(&(best, place)) = matches.first() else { break };
            if matches.get(1).is_some_and(|&(next, _)| next == best) {
                repeated = Some(column[0]);
            }
            places.push(place);
        }
        let text_column = names.iter().position(|name| TEXT_COLUMNS.contains(&name.as_str()));
        (places.len() >= format.required_columns).then_some(Self {
            names,
            places,
            repeated,
            text_column,
        })
    }

    /// The first column that `cells` lack, if they name another where it would not be read.
    pub fn misleads(cells: &[Cell], format: &Format) -> Option<&'static str> {
        let names: Vec<String> = cells.iter().map(|cell| cell.text.to_lowercase()).collect();
        let place = |column: &Column| names.iter().position(|name| column.contains(&name.as_str()));
        let places: Vec<_> = format.columns.iter().map(place).collect();
        let is_misplaced = (places.iter().zip(0..)).any(|(place, i)| place.is_some_and(|p| p != i));
        let edges = names.iter().filter(|name| EDGES.contains(&name.as_str())).count();
        let missing =
            places.iter().position(Option::is_none).filter(|_| is_misplaced || edges > 0)?;
        (2 * (places.iter().flatten().count() + edges) > format.required_columns)
            .then_some(format.columns[missing][0])
    }

    pub fn check(&self, format: &Format) -> Result<(), Fault> {
        let unit = |&place: &usize| words(&self.names[place]).find(|word| UNITS.contains(word));
        let units: Vec<&str> =
            self.places[..format.required_columns].iter().filter_map(unit).collect();
        match (self.repeated, units.iter().find(|&&unit| unit != units[0])) {
            (Some(column), _) => Err(Fault::RepeatedColumn(column)),
            (_, Some(&other)) => Err(Fault::MixedUnits(units[0].into(), other.into())),
            _ if units.contains(&"%") => Err(Fault::Percentages),
            _ => Ok(()),
        }
    }

    pub fn has_only_known_names(&self) -> bool {
        self.names.iter().enumerate().all(|(place, name)| {
            self.places.contains(&place)
                || [TEXT_COLUMNS, OTHER_COLUMNS].iter().any(|known| known.contains(&name.as_str()))
        })
    }

    /// Whether it says nothing that a file with no header would not.
    pub fn is_in_usual_order(&self, format: &Format) -> bool {
        self.places.is_sorted() && self.places.len() == format.required_columns
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name || words(own).any(|word| word == name))
    }

    /// A column that holds a number in `cells`, is not read, and does not name or number the row.
    pub fn unread_number(&self, cells: &[Cell]) -> Option<&str> {
        let is_label = |name: &str| {
            ["", "#", "id", "no", "no.", "index"].contains(&name) || TEXT_COLUMNS.contains(&name)
        };
        (self.names.iter().zip(cells).enumerate())
            .find(|(place, (name, cell))| {
                !self.reads(*place) && !is_label(name) && cell.is_number()
            })
            .map(|(_, (name, _))| name.as_str())
    }

    pub fn reads(&self, place: usize) -> bool {
        self.places.contains(&place)
    }

    pub fn last_place(&self) -> usize {
        self.places.iter().copied().max().unwrap_or(0)
    }

    /// Puts back in their columns the cells of a full row that was lined up with runs of tabs.
    pub fn realign(&self, cells: &mut Vec<Cell>) {
        let mut filled = cells.iter().copied().filter(|cell| !cell.text.is_empty());
        let named = self.names.iter().filter(|name| !name.is_empty()).count();
        if cells.len() != self.names.len() && filled.clone().count() == named {
            let next = |name: &String| if name.is_empty() { None } else { filled.next() };
            *cells = self.names.iter().map(next).map(|c| c.unwrap_or(Cell::apart(""))).collect();
        }
    }

    /// The format's columns, from a row that was cut at a delimiter.
    pub fn pick_fields<'a>(&self, mut cells: Vec<Cell<'a>>) -> Result<Vec<Cell<'a>>, Fault> {
        while cells.len() > self.names.len() && cells.last().is_some_and(|c| c.text.is_empty()) {
            cells.pop();
        }
        // A name may hold the delimiter unquoted. A number may not: `2,5` would shift the rest.
        let spare = cells.len().saturating_sub(self.names.len());
        let is_text = |start: usize| !cells[start..=start + spare].iter().any(Cell::is_number);
        if spare > 0 && !self.text_column.is_some_and(is_text) {
            return Err(self.unlike(&cells));
        }
        Ok(self.pick(&cells, spare))
    }

    /// The same from a row of words, where nothing shows which cell was left out.
    pub fn pick_words<'a>(&self, mut cells: Vec<Cell<'a>>) -> Result<Vec<Cell<'a>>, Fault> {
        if cells.len() > self.names.len() && self.names.len() == self.places.len() {
            cells.retain(|cell| !cell.text.is_empty());
        }
        match (cells.len().checked_sub(self.names.len()), self.text_column) {
            (Some(spare @ 0), _) | (Some(spare), Some(_)) => Ok(self.pick(&cells, spare)),
            // Only a closing note or name is missing.
            (None, Some(text)) if text == cells.len() && text + 1 == self.names.len() => {
                Ok(self.pick(&cells, 0))
            }
            _ => Err(self.unlike(&cells)),
        }
    }

    /// The `spare` cells belong to the text column.
    fn pick<'a>(&self, cells: &[Cell<'a>], spare: usize) -> Vec<Cell<'a>> {
        let cell = |&place: &usize| {
            let shift = if self.text_column.is_some_and(|text| text < place) { spare } else { 0 };
            cells.get(place + shift).copied().unwrap_or(Cell::apart(""))
        };
        self.places.iter().map(cell).collect()
    }

    fn unlike(&self, cells: &[Cell]) -> Fault {
        Fault::UnlikeHeader { columns: self.names.len(), found: cells.len() }
    }
}

/// Whether a cell could be in a row of units, or in a line that is drawn under the header.
pub fn is_unit(cell: &Cell) -> bool {
    cell.text.starts_with(['(', '['])
        || words(cell.text).all(|word| UNITS.contains(&word) || word == "pcs") && !cell.has_digit()
}

/// How well `name` matches: whether only in part, as `center x` does, and by which of the names.
fn distance(name: &str, column: Column) -> Option<(bool, usize)> {
    let own = || words(name).filter(|word| !UNITS.contains(word));
    let rank = column.iter().position(|known| own().any(|word| word == *known))?;
    Some((own().count() > 1, rank))
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphabetic() && c != '%').filter(|word| !word.is_empty())
}

//! Colour files: a table of red, green and blue, or else the colour literals in any text.

use std::cmp::Reverse;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::color_literals::{self, Literal};
use super::error::{Fault, LoadError, Result, Warning};
use super::header::{Format, Header, Name, Names};
use super::level;
use super::numbers::{NumberReader, check_count, counts_up};
use super::text::{self, MAX_BLOCKS, Row, Text, has_digit, is_number, number};
use crate::Rgb;

const ITEMS: &str = "colors";
const EXPECTED: &str = "a name and 3 numbers (red, green, blue)";

const RGB_FORMAT: Format = Format {
    required: &[&["red", "r"], &["green", "g"], &["blue", "b"]],
    optional: &[&["a", "alpha", "hex"]],
};
const HEX_FORMAT: Format =
    Format { required: &[&["hex", "hexcode", "hexvalue", "hexcolor", "hexcolour"]], optional: &[] };

/// Other colour models, and what a header calls their components.
const OTHER_MODELS: [(&str, Names); 8] = [
    ("CMYK", &["c", "m", "y", "k"]),
    ("CMYK", &["cyan", "magenta", "yellow"]),
    ("CMYK", &["cmyk"]),
    ("HSL", &["h", "s", "l"]),
    ("HSV", &["h", "s", "v"]),
    ("HSB", &["h", "s", "b"]),
    ("HSL or HSV", &["hue", "saturation"]),
    ("Lab", &["l", "a", "b"]),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PaletteLayout {
    /// Any name, then red, green and blue
    NameRgb,
    /// Red, green and blue, then anything
    RgbName,
    /// A name, red, green and blue, then anything, such as alpha
    NameRgba,
    /// The row's number, red, green and blue, then anything
    NumberRgb,
    /// Hex colors, with any alpha last
    Hex,
    /// Hex colors, with any alpha first, as in Paint.NET
    Argb,
    /// Every color literal, as in CSS, SCSS or Less
    Css,
}

impl PaletteLayout {
    /// Each layout in order, with its name and a line of help.
    pub const ALL: [(Self, &str, &str); 7] = [
        (Self::NameRgb, "name-rgb", "Any name, then red, green and blue"),
        (Self::RgbName, "rgb-name", "Red, green and blue, then anything"),
        (Self::NameRgba, "name-rgba", "A name, red, green and blue, then anything, such as alpha"),
        (Self::NumberRgb, "number-rgb", "The row's number, red, green and blue, then anything"),
        (Self::Hex, "hex", "Hex colors, with any alpha last"),
        (Self::Argb, "argb", "Hex colors, with any alpha first, as in Paint.NET"),
        (Self::Css, "css", "Every color literal, as in CSS, SCSS or Less"),
    ];
}

impl fmt::Display for PaletteLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::ALL[*self as usize].1)
    }
}

impl FromStr for PaletteLayout {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(text));
        found.map(|&(layout, ..)| layout).ok_or("no layout has that name")
    }
}

use PaletteLayout::*;

/// The colours of a file, in its order. There is at least one.
#[derive(Debug, Clone, PartialEq)]
pub struct ColorFile {
    pub colors: Vec<Rgb>,
    /// Each reads on from the file's name and a colon.
    pub warnings: Vec<Warning>,
}

pub fn read_colors(path: &Path) -> Result<ColorFile, LoadError> {
    read_colors_as(path, None)
}

/// A `layout` overrules what the file shows.
pub fn read_colors_as(path: &Path, layout: Option<PaletteLayout>) -> Result<ColorFile, LoadError> {
    text::load(path, |bytes| parse_colors_as(bytes, layout))
}

pub fn parse_colors(bytes: &[u8]) -> Result<ColorFile> {
    parse_colors_as(bytes, None)
}

pub fn parse_colors_as(bytes: &[u8], layout: Option<PaletteLayout>) -> Result<ColorFile> {
    let content = text::decode(bytes)?;
    let text = Text::new(&content, ITEMS);
    let header = |format| Header::find(text, format).filter(|header| header.names.len() > 1);
    match layout {
        Some(NameRgb | RgbName | NameRgba | NumberRgb) => return by_position(text.rows()?, layout),
        None if header(&level::FORMAT).is_some() => return Err(Fault::LevelForColors.into()),
        _ => {}
    }
    if let Some(header) = header(&RGB_FORMAT).filter(|_| layout.is_none()) {
        return by_name(header, &RGB_FORMAT, layout);
    } else if let Some(header) = header(&HEX_FORMAT) {
        return by_name(header, &HEX_FORMAT, layout);
    }
    without_header(text, layout)
}

/// A table by position, or the literals. A file may have both, as in `Brick,#c83c28,200,60,40`, and
/// is a table if that gives a colour for each line that has a literal.
fn without_header(text: Text, layout: Option<PaletteLayout>) -> Result<ColorFile> {
    // The limits hold for any file, but only a table must close its quotes.
    let rows = match text.rows() {
        Err(limit) if limit.fault != Fault::OpenQuote => return Err(limit),
        rows => rows,
    };
    // `008080` and `000` are colours, and no count.
    let is_count = |row: &&Row| {
        let line = text.lines().nth(row.line - 1).map_or("", |(line, _)| line);
        let number =
            line.split("# ").next().unwrap_or(line).trim_matches([' ', '\t', ',', ';', '"']);
        number.len() < 6 && !number.starts_with('0') && number.parse::<u32>().is_ok()
    };
    let count = rows.iter().flatten().find(|row| has_digit(row.text)).filter(is_count).cloned();
    let literals =
        color_literals::scan(count.as_ref().map_or(text, |row| text.split_at(row.line + 1).1));
    if layout.is_none() {
        let found = literals.as_deref().unwrap_or_default();
        // Several literals on one line are a list, and no row of a table.
        let lines = found.chunk_by(|a, b| a.line == b.line).count().max(found.len().min(2));
        let with_numbers = rows.iter().flatten().filter(|row| has_components(row)).count();
        let is_table = rows.as_ref().is_ok_and(|rows| 2 * with_numbers > rows.len());
        match rows.and_then(|rows| by_position(rows, None)) {
            Ok(file) if file.colors.len() >= lines => return Ok(file),
            Err(fault) if literals.is_ok() && lines == 0 || is_table && with_numbers > lines => {
                return Err(fault);
            }
            _ => {}
        }
    }
    // Paint.NET has comments after `;`.
    let is_comment = |line: &str| line.starts_with(';') && line.contains(char::is_alphabetic);
    let layout = layout.or(text.lines().any(|(line, _)| is_comment(line)).then_some(Argb));
    counted(without_alpha(&literals?, layout)?, count.as_ref())
}

fn by_name(
    mut header: Header,
    format: &Format,
    layout: Option<PaletteLayout>,
) -> Result<ColorFile> {
    let places = header.places(format.required)?;
    let (above, rows) = header.rows(&places)?;
    let (counts, titles): (Vec<_>, Vec<_>) = above.into_iter().partition(Row::is_lone_number);
    if let Some(stray) = titles.iter().find(|row| is_data(row)).or(counts.get(1)) {
        return Err(stray.not_data("the header above all colors"));
    }
    let colors = if let [red, green, blue] = places[..] {
        components(&rows, |_| Some([red, green, blue])).into_iter().collect::<Result<_, _>>()?
    } else {
        let literal = |row: &Row| {
            Literal::parse(&row.cells[places[0]], row.line).ok_or_else(|| row.not_data("a color"))
        };
        without_alpha(&rows.iter().map(literal).collect::<Result<Vec<_>, _>>()?, layout)?
    };
    counted(colors, counts.first())
}

/// Rows of red, green and blue with no header, in the one layout that explains them all.
fn by_position(rows: Vec<Row>, mut layout: Option<PaletteLayout>) -> Result<ColorFile> {
    let (titles, mut rows) = text::split_titles(rows, ITEMS, EXPECTED, is_data)?;
    let program = titles.first().map(|title| title.words().cells.join(" "));
    if matches!(program.as_deref(), Some("GIMP Palette" | "JASC-PAL")) {
        layout = layout.or(Some(RgbName));
    }
    if program.as_deref() == Some("JASC-PAL") {
        // Its version.
        rows.remove(0);
    }
    let count = rows.first().is_some_and(Row::is_lone_number).then(|| rows.remove(0));
    // Where delimiters part the numbers, a name that ends in a number is still one cell.
    let is_delimited =
        2 * rows.iter().filter(|row| row.delimiter.is_some() && row.numbers() > 2).count()
            > rows.len();
    let rows: Vec<Row> =
        rows.into_iter().map(if is_delimited { Row::trimmed } else { Row::into_words }).collect();
    let layouts = match layout {
        Some(layout) => vec![layout],
        None => {
            titles.iter().try_for_each(|title| refuse_other_columns(title, &rows))?;
            layouts_of(&rows, is_delimited, count.is_some())?
        }
    };

    let trials =
        layouts.into_iter().map(|layout| (layout, components(&rows, |row| places(row, layout))));
    let mut trials: Vec<_> = trials.collect();
    // A fault is told in the terms of the first layout that explains the most rows.
    trials.sort_by_cached_key(|(_, colors)| Reverse(colors.iter().flatten().count()));
    let mut trials =
        trials.into_iter().map(|(layout, colors)| (layout, Result::<Vec<_>, _>::from_iter(colors)));
    let (layout, colors) = trials.next().expect("there is always a layout to try");
    let colors = colors?;
    if let Some((rival, _)) = trials.find(|(_, other)| other.as_ref().is_ok_and(|o| *o != colors)) {
        return Err(Fault::two_layouts(layout, rival).into());
    }
    let mut file = counted(colors, count.as_ref())?;
    // With no count to go by, `Palette 2` cannot be told from a colour that was cut short.
    let is_doubtful =
        |title: &&Row| count.is_none() && title.words().numbers() > 0 && !title.text.contains(':');
    file.warnings.extend(titles.iter().filter(is_doubtful).map(Row::taken_as_title));
    Ok(file)
}

/// Where a row has its red, green and blue.
fn places(row: &Row, layout: PaletteLayout) -> Option<[usize; 3]> {
    let has_number = |at: usize| row.cells.get(at).is_some_and(|cell| is_number(cell));
    let red = match layout {
        RgbName => 0,
        NumberRgb => 1,
        NameRgba => (1..row.cells.len()).find(|&at| (at..at + 3).all(has_number))?,
        _ => row.cells.len().checked_sub(3)?,
    };
    (red + 3 <= row.cells.len() && row.numbers() > 1).then_some([red, red + 1, red + 2])
}

/// Each row's colour. The values are fractions if none is above 1 and some has a decimal mark.
fn components(rows: &[Row], places: impl Fn(&Row) -> Option<[usize; 3]>) -> Vec<Result<Rgb>> {
    let cells =
        || rows.iter().flat_map(|row| places(row).into_iter().flatten().map(|p| &row.cells[p]));
    let are_fractions = cells().filter_map(|cell| number(cell)).all(|value| value <= 1.0)
        && cells().any(|cell| cell.contains(['.', ',']));
    let read = NumberReader::new(rows, |_| true);
    let color =
        |row| read.color(row, places(row).ok_or_else(|| row.not_data(EXPECTED))?, are_fractions);
    rows.iter().map(color).collect()
}

/// The layouts that the rows may have. A fourth number can mean `Grey 50 127 127 127` or
/// `Brick 200 60 40 255`, and only the file as a whole can tell.
fn layouts_of(rows: &[Row], is_delimited: bool, has_count: bool) -> Result<Vec<PaletteLayout>> {
    let first = rows.first().ok_or(Fault::Empty(ITEMS))?;
    let closing = |row: &Row| row.cells.iter().rev().take_while(|cell| is_number(cell)).count();
    let all_have_four = rows.iter().all(|row| closing(row) > 3);
    let is_counted = |place: usize| rows.len() > 1 && counts_up(rows, place);
    // A count shows the project's own format, in which nothing follows the blue.
    let is_own_format = has_count && !is_delimited && !first.text.contains('"');
    let is_opaque = rows.iter().all(|row| row.cells.last().is_some_and(|last| last == "255"));
    if all_have_four && !is_opaque && (is_own_format || is_counted(first.cells.len() - 4)) {
        return Ok(vec![NameRgb]);
    }
    let is_numbered = is_counted(0);
    let is_percentage = |cell: &str| number(cell.trim_end_matches('%')).is_some_and(|n| n <= 100.0);
    let is_cmyk = |row: &Row| {
        row.numbers() <= 5 && row.cells.windows(4).any(|four| four.iter().all(|c| is_percentage(c)))
    };
    if !is_numbered && rows.iter().all(is_cmyk) {
        return Err(first.fault(Fault::ColorModel("CMYK")));
    } else if all_have_four && rows.iter().all(Row::is_all_numbers) {
        return Err(first.fault(Fault::two_layouts(NameRgb, RgbName)));
    }
    let has_more =
        |row: &Row| places(row, NameRgba).is_some_and(|[.., blue]| blue + 1 < row.cells.len());
    let may_have_more = is_delimited || rows.iter().all(has_more);
    let others = [(NumberRgb, is_numbered), (NameRgba, may_have_more)];
    let others = others.into_iter().filter_map(|(layout, may_be)| may_be.then_some(layout));
    Ok([NameRgb, RgbName].into_iter().chain(others).collect())
}

/// Refuses a title that names another colour model, or red, green and blue in another order.
fn refuse_other_columns(title: &Row, rows: &[Row]) -> Result<()> {
    let names: Vec<Name> = title.words().cells.iter().map(|cell| Name::new(cell)).collect();
    let place = |column: Names| names.iter().position(|name| name.mentions(column));
    let has_all = |model: Names| model.chunks(1).all(|name| place(name).is_some());
    let has_four = rows.first().is_some_and(|row| row.numbers() > 3);
    if let Some((model, parts)) = OTHER_MODELS.iter().find(|(_, parts)| has_all(parts))
        && (parts.len() > 1 && names.len() <= 5 || has_four)
    {
        return Err(title.fault(Fault::ColorModel(model)));
    }
    match RGB_FORMAT.required.iter().map(|column| place(column)).collect::<Option<Vec<_>>>() {
        Some(places) if !places.is_sorted() => Err(title.not_data("the names red, green and blue")),
        _ => Ok(()),
    }
}

/// Whether two of the three words at either end could be components.
fn has_components(row: &Row) -> bool {
    let words: Vec<&str> = row.cells.iter().flat_map(|cell| text::words(cell)).collect();
    let is_component =
        |word: &&&str| number(word.trim_end_matches('%')).is_some_and(|n| n.abs() < 1000.0);
    words.iter().take(3).filter(is_component).count() > 1
        || words.iter().rev().take(3).filter(is_component).count() > 1
}

/// A GIMP palette's `Name:` may be anything.
fn is_data(row: &Row) -> bool {
    !row.text.starts_with("Name:") && (row.resembles_numbers() || has_components(row))
}

/// A palette is opaque, so the alpha of eight digits is at the end that is `ff` throughout.
fn without_alpha(literals: &[Literal], layout: Option<PaletteLayout>) -> Result<Vec<Rgb>, Fault> {
    let colors =
        |is_first| literals.iter().map(|literal| literal.color(is_first)).collect::<Vec<_>>();
    let is_opaque =
        |end: usize| literals.iter().all(|one| !one.may_be_argb || one.bytes[end] == 255);
    match (layout, is_opaque(0), is_opaque(3)) {
        (Some(Argb), ..) | (None, true, false) => Ok(colors(true)),
        (Some(_), ..) | (None, false, true) => Ok(colors(false)),
        _ if colors(true) == colors(false) => Ok(colors(false)),
        _ => Err(Fault::two_layouts(Hex, Argb)),
    }
}

/// Holds the file's count, if it has one, against its colours.
fn counted(colors: Vec<Rgb>, count: Option<&Row>) -> Result<ColorFile> {
    let warning = match (colors.len(), count.map(Row::words)) {
        (0, _) => return Err(Fault::Empty(ITEMS).into()),
        (found, _) if found > MAX_BLOCKS => return Err(Fault::TooMany(ITEMS).into()),
        (found, Some(row)) => check_count(&row, 0, found, ITEMS)?,
        (_, None) => None,
    };
    Ok(ColorFile { colors, warnings: Vec::from_iter(warning) })
}

//! Reads colour files: a table of red, green and blue, or else the colour literals in any text.

use std::cmp::Reverse;
use std::path::Path;

use super::color_literals::{self, Literal};
use super::error::{Expected, Fault, Items, LoadError, Result, Warning};
use super::header::{Format, Header, Name, Names};
use super::layout::PaletteLayout::{self, *};
use super::level;
use super::row::{MAX_BLOCKS, NumberReader, Row, counts_up, has_digit, is_number, number, words};
use super::text::{self, Text};
use crate::block::Rgb;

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

/// What a colour file holds.
#[derive(Debug, Clone, PartialEq)]
pub struct ColorFile {
    /// In the file's order. There is at least one.
    pub colors: Vec<Rgb>,
    /// Messages to show after the file's name and a colon.
    pub warnings: Vec<Warning>,
}

/// Reads a colour file in the layout that its contents show.
pub fn read_colors(path: &Path) -> Result<ColorFile, LoadError> {
    read_colors_as(path, None)
}

/// Reads a colour file in `layout`, if one is given.
pub fn read_colors_as(path: &Path, layout: Option<PaletteLayout>) -> Result<ColorFile, LoadError> {
    text::load(path, |bytes| parse_colors_as(bytes, layout))
}

/// The colours in a colour file's contents.
pub fn parse_colors(bytes: &[u8]) -> Result<ColorFile> {
    parse_colors_as(bytes, None)
}

pub fn parse_colors_as(bytes: &[u8], layout: Option<PaletteLayout>) -> Result<ColorFile> {
    let content = text::decode(bytes)?;
    let text = Text::new(&content, Items::Colors);
    let header = |format| Header::find(text, format).filter(|header| header.names.len() > 1);
    if let Some(NameRgb | RgbName | NameRgba | NumberRgb) = layout {
        by_position(text, layout)
    } else if layout.is_none() && header(&level::FORMAT).is_some() {
        Err(Fault::LevelForColors.into())
    } else if let Some(header) = header(&RGB_FORMAT).filter(|_| layout.is_none()) {
        by_name(header, &RGB_FORMAT, layout)
    } else if let Some(header) = header(&HEX_FORMAT) {
        by_name(header, &HEX_FORMAT, layout)
    } else {
        without_header(text, layout)
    }
}

/// Reads a table by position, or else the literals. A file may have both, as in
/// `Brick,#c83c28,200,60,40`. It is a table if that gives a colour for each line with a literal.
fn without_header(text: Text, layout: Option<PaletteLayout>) -> Result<ColorFile> {
    // The limits hold for any file, but only a table must close its quotes.
    let error = text.rows().find_map(Result::err);
    error.clone().filter(|error| error.fault != Fault::OpenQuote).map_or(Ok(()), Err)?;
    let rows = || text.rows().map_while(Result::ok);
    // `008080` and `000` are colours, not counts.
    let count = rows().find(|row| has_digit(row.text)).filter(|row| {
        let line = text.lines().nth(row.line - 1).map_or("", |(line, _)| line);
        let number =
            line.split("# ").next().unwrap_or(line).trim_matches([' ', '\t', ',', ';', '"']);
        number.len() < 6 && !number.starts_with('0') && number.parse::<u32>().is_ok()
    });
    let literals =
        color_literals::scan(count.as_ref().map_or(text, |row| text.split_at(row.line + 1).1));
    if layout.is_none() {
        let found = literals.as_deref().unwrap_or_default();
        // Several literals on one line are a list, not a row of a table.
        let lines = found.chunk_by(|a, b| a.line == b.line).count().max(found.len().min(2));
        let is_table = || {
            error.is_none() && rows().filter(has_components).count() > lines.max(rows().count() / 2)
        };
        match by_position(text, None) {
            Ok(file) if file.colors.len() >= lines => return Ok(file),
            Err(fault) if literals.is_ok() && lines == 0 || is_table() => return Err(fault),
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
        return Err(stray.not_data(Expected::HeaderAbove("colors")));
    }
    let colors = if let [red, green, blue] = places[..] {
        components(&rows.collect::<Result<Vec<_>>>()?, |_| Some([red, green, blue]))?
    } else {
        let literal = |row: Row| {
            Literal::parse(row.cells[places[0]], row.line)
                .ok_or_else(|| row.not_data(Expected::Color))
        };
        without_alpha(&rows.map(|row| literal(row?)).collect::<Result<Vec<_>>>()?, layout)?
    };
    counted(colors, counts.first())
}

/// Rows of red, green and blue with no header, in the one layout that explains them all.
fn by_position(text: Text, mut layout: Option<PaletteLayout>) -> Result<ColorFile> {
    let (titles, rows) = text.split_titles(Expected::NamedColor, is_data)?;
    let mut rows = rows.collect::<Result<Vec<_>>>()?;
    let program = titles.first().map(|title| title.words().cells.join(" "));
    if matches!(program.as_deref(), Some("GIMP Palette" | "JASC-PAL")) {
        layout = layout.or(Some(RgbName));
    }
    if program.as_deref() == Some("JASC-PAL") {
        // The line with the format's version.
        rows.remove(0);
    }
    let count = rows.first().is_some_and(Row::is_lone_number).then(|| rows.remove(0));
    // Where delimiters separate the numbers, a name that ends in a number is still one cell.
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

    let read = |layout| components(&rows, |row| places(row, layout));
    let mut readings = layouts.iter().filter_map(|&layout| Some((layout, read(layout).ok()?)));
    let Some((layout, colors)) = readings.next() else {
        // Report the error of the first layout that explains the most rows.
        let is_explained = |row: &Row, layout| {
            let color = |places| NumberReader::default().color(row, places, false);
            places(row, layout).is_some_and(|places| color(places).is_ok())
        };
        let explained = |layout| rows.iter().filter(|row| is_explained(row, layout)).count();
        let best = layouts.iter().copied().min_by_key(|&layout| Reverse(explained(layout)));
        return counted(read(best.unwrap_or(NameRgb))?, None);
    };
    if let Some((rival, _)) = readings.find(|(_, other)| *other != colors) {
        return Err(Fault::two_layouts(layout, rival).into());
    }
    let mut file = counted(colors, count.as_ref())?;
    // Without a count, `Palette 2` cannot be told from a colour that was cut short.
    let is_doubtful =
        |title: &&Row| count.is_none() && title.words().numbers() > 0 && !title.text.contains(':');
    file.warnings.extend(titles.iter().filter(is_doubtful).map(Row::taken_as_title));
    Ok(file)
}

/// Where a row has its red, green and blue.
fn places(row: &Row, layout: PaletteLayout) -> Option<[usize; 3]> {
    let red = match layout {
        RgbName => 0,
        NumberRgb => 1,
        NameRgba => {
            (1..row.cells.len()).find(|&at| (at..at + 3).all(|at| row.number(at).is_some()))?
        }
        _ => row.cells.len().checked_sub(3)?,
    };
    let has_two_numbers = row.cells.iter().rev().filter(|cell| is_number(cell)).nth(1).is_some();
    (red + 3 <= row.cells.len() && has_two_numbers).then_some([red, red + 1, red + 2])
}

/// Each row's colour. The values are fractions if none is above 1 and some has a decimal mark.
fn components(rows: &[Row], places: impl Fn(&Row) -> Option<[usize; 3]>) -> Result<Vec<Rgb>> {
    let cells =
        || rows.iter().flat_map(|row| places(row).into_iter().flatten().map(|p| &row.cells[p]));
    let are_fractions = cells().filter_map(|cell| number(cell)).all(|value| value <= 1.0)
        && cells().any(|cell| cell.contains(['.', ',']));
    let mut read = NumberReader::default();
    let color = |row| {
        read.color(
            row,
            places(row).ok_or_else(|| row.not_data(Expected::NamedColor))?,
            are_fractions,
        )
    };
    let colors = rows.iter().map(color).collect::<Result<_>>()?;
    read.finish().map(|()| colors)
}

/// The layouts that the rows may have. A fourth number can mean `Grey 50 127 127 127` or
/// `Brick 200 60 40 255`, and only the file as a whole can tell.
fn layouts_of(rows: &[Row], is_delimited: bool, has_count: bool) -> Result<Vec<PaletteLayout>> {
    let first = rows.first().ok_or(Fault::Empty(Items::Colors))?;
    let closing = |row: &Row| row.cells.iter().rev().take_while(|cell| is_number(cell)).count();
    let all_have_four = rows.iter().all(|row| closing(row) > 3);
    let is_counted = |place: usize| rows.len() > 1 && counts_up(rows, place);
    // A count shows the project's own format, in which nothing follows the blue.
    let is_own_format = has_count && !is_delimited && !first.text.contains('"');
    let is_opaque = rows.iter().all(|row| row.cells.last() == Some(&"255"));
    if all_have_four && !is_opaque && (is_own_format || is_counted(first.cells.len() - 4)) {
        return Ok(vec![NameRgb]);
    }
    let is_numbered = is_counted(0);
    let is_percentage = |cell: &str| number(cell.trim_end_matches('%')).is_some_and(|n| n <= 100.0);
    let is_cmyk = |row: &Row| {
        row.numbers() <= 5 && row.cells.windows(4).any(|four| four.iter().all(|c| is_percentage(c)))
    };
    if !is_numbered && rows.iter().all(is_cmyk) {
        return Err(Fault::ColorModel("CMYK").at(first.line));
    } else if all_have_four && rows.iter().all(Row::is_all_numbers) {
        return Err(Fault::two_layouts(NameRgb, RgbName).at(first.line));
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
        return Err(Fault::ColorModel(model).at(title.line));
    }
    match RGB_FORMAT.required.iter().map(|column| place(column)).collect::<Option<Vec<_>>>() {
        Some(places) if !places.is_sorted() => Err(title.not_data(Expected::ColorNames)),
        _ => Ok(()),
    }
}

/// Whether two of the three words at either end could be components.
fn has_components(row: &Row) -> bool {
    let words: Vec<&str> = row.cells.iter().flat_map(|cell| words(cell)).collect();
    let is_component =
        |word: &&&str| number(word.trim_end_matches('%')).is_some_and(|n| n.abs() < 1000.0);
    words.iter().take(3).filter(is_component).count() > 1
        || words.iter().rev().take(3).filter(is_component).count() > 1
}

/// A GIMP palette's `Name:` may be anything.
fn is_data(row: &Row) -> bool {
    !row.text.starts_with("Name:") && (row.resembles_numbers() || has_components(row))
}

/// Drops the alpha of eight-digit literals. Palettes are opaque, so without a layout it is at
/// whichever end is `ff` in every colour.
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

/// Checks the number of colours against the limit, and against the file's count if it has one.
fn counted(colors: Vec<Rgb>, count: Option<&Row>) -> Result<ColorFile> {
    let warnings = match (colors.len(), count.map(Row::words)) {
        (0, _) => return Err(Fault::Empty(Items::Colors).into()),
        (found, _) if found > MAX_BLOCKS => return Err(Fault::TooMany(Items::Colors).into()),
        (found, Some(row)) => row.check_count(0, found, Items::Colors)?,
        (_, None) => Vec::new(),
    };
    Ok(ColorFile { colors, warnings })
}

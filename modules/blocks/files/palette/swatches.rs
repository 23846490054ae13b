//! A palette's rows, read in one layout at a time.

use super::hex::{self, Alpha};
use super::layout::{ColorFile, PaletteLayout};
use super::signature::Signature;
use super::{components, css};
use crate::modules::blocks::Rgb;
use crate::modules::blocks::files::text::{self, Format, Hash, NamedRows, Row, Text};
use crate::modules::blocks::files::{Fault, MAX_BLOCKS, Malformed, Warning};

const COMPONENTS: Format = Format {
    items: "colors",
    expected: components::EXPECTED,
    columns: &[&["red", "r"], &["green", "g"], &["blue", "b"]],
    required_columns: 3,
    // A GIMP palette's `Name:` may be anything.
    is_data: |row| {
        row.cells[0].text != "Name:" && (row.resembles_numbers() || components::resemble(row))
    },
};

const HEX: Format = Format {
    columns: &[&["hex"]],
    required_columns: 1,
    is_data: |row| (COMPONENTS.is_data)(row) || hex::resembles(row),
    ..COMPONENTS
};

/// Other colour models, and what a header calls their components.
const OTHER_MODELS: [(&str, &[&str]); 8] = [
    ("CMYK", &["c", "m", "y", "k"]),
    ("CMYK", &["cyan", "magenta", "yellow"]),
    ("CMYK", &["cmyk"]),
    ("HSL", &["h", "s", "l"]),
    ("HSV", &["h", "s", "v"]),
    ("HSB", &["h", "s", "b"]),
    ("HSL or HSV", &["hue", "saturation"]),
    ("Lab", &["l", "a", "b"]),
];

pub struct LayoutTrial {
    pub layout: PaletteLayout,
    pub valid_rows: usize,
    pub result: Result<ColorFile, Malformed>,
}

/// A palette's rows, and what stands above them.
pub struct Swatches<'a> {
    titles: Vec<Row<'a>>,
    count: Option<Row<'a>>,
    /// At least one.
    rows: Vec<Row<'a>>,
    is_named: bool,
    is_hex: bool,
}

impl<'a> Swatches<'a> {
    /// `None` if no header names red, green and blue.
    pub fn named_components(text: &'a Text) -> Result<Option<Self>, Malformed> {
        NamedRows::find(text, &COMPONENTS)?.map(|rows| Self::named(rows, false)).transpose()
    }

    /// `None` if no header has a column of hex colours.
    pub fn named_hex(text: &'a Text) -> Result<Option<Self>, Malformed> {
        NamedRows::find(text, &HEX)?.map(|rows| Self::named(rows, true)).transpose()
    }

    fn named(
        NamedRows { mut above, rows, .. }: NamedRows<'a>,
        is_hex: bool,
    ) -> Result<Self, Malformed> {
        let format = if is_hex { HEX } else { COMPONENTS };
        let count = above.iter().position(Row::is_lone_number).map(|at| above.remove(at));
        match above.iter().find(|row| (format.is_data)(row)) {
            Some(stray) => Err(stray.line.not_data("the header above all colors")),
            None => Ok(Self { titles: Vec::new(), count, rows, is_named: true, is_hex }),
        }
    }

    pub fn unnamed(
        text: &'a Text,
        is_hex: bool,
        signature: Option<Signature>,
    ) -> Result<Self, Malformed> {
        let (format, hash) = if is_hex { (HEX, Hash::Color) } else { (COMPONENTS, Hash::Comment) };
        let (titles, mut rows) = if signature == Some(Signature::PaintNet) {
            let is_color = |row: &Row| !row.line.text.trim_start().starts_with(';');
            (Vec::new(), format.gather(text.rows(hash).filter(is_color))?)
        } else {
            let (titles, rows) = format.titles_and_rows(text, hash)?;
            (titles, format.gather(rows.skip(usize::from(signature == Some(Signature::Jasc))))?)
        };
        // `008080` and `000` are colours.
        let is_count = |row: &Row| {
            let digits = row.cells[0].text;
            let may_be_hex = digits.len() >= 6 || digits.len() == 3 && digits.starts_with('0');
            row.is_lone_number() && !(is_hex && may_be_hex)
        };
        let count = rows.first().is_some_and(is_count).then(|| rows.remove(0));
        if rows.is_empty() {
            return Err(Fault::Empty(format.items).into());
        }
        Ok(Self { titles, count, rows, is_named: false, is_hex })
    }

    /// Those that the rows may have.
    pub fn layouts(&self) -> Result<Vec<PaletteLayout>, Malformed> {
        if self.is_hex {
            return Ok(self.hex_layouts());
        }
        for title in &self.titles {
            let is_word = |cell: &text::Cell, name: &str| {
                cell.text.trim_end_matches('*').eq_ignore_ascii_case(name)
            };
            let has = |name: &&str| title.cells.iter().any(|cell| is_word(cell, name));
            let model = OTHER_MODELS.iter().find(|(_, names)| names.iter().all(has));
            if let Some((model, names)) = model
                && (names.len() > 1 && title.cells.len() <= 5 || self.rows[0].numbers() > 3)
            {
                return Err(title.line.fault(Fault::ColorModel(model)));
            }
        }
        components::layouts(&self.rows, self.count.is_some())
    }

    /// A palette is opaque, so the alpha is at the end that is `ff` throughout, if only one is.
    fn hex_layouts(&self) -> Vec<PaletteLayout> {
        match [Alpha::First, Alpha::Last].map(|alpha| hex::is_opaque(&self.rows, alpha)) {
            [true, false] => vec![PaletteLayout::Argb],
            [false, true] => vec![PaletteLayout::Hex],
            _ => vec![PaletteLayout::Hex, PaletteLayout::Argb],
        }
    }

    pub fn begins_like_hex(&self) -> bool {
        hex::resembles(&self.rows[0]) && !components::resemble(&self.rows[0])
    }

    /// Among rows of components, a line such as `#ff7f50` passes for a comment.
    pub fn first_lone_hex(&self) -> Option<Warning> {
        let is_lone_hex = |row: &&Row| matches!(row.cells[..], [cell] if cell.text.len() == 7 && css::color(cell.text).is_some());
        let line = self.rows.iter().find(is_lone_hex)?.line;
        Some(Warning::TakenAsComment { line: line.number, text: line.excerpt() })
    }

    pub fn read(&self, layout: PaletteLayout) -> LayoutTrial {
        use PaletteLayout::*;
        let alpha = if layout == Argb { Alpha::First } else { Alpha::Last };
        let is_bare_list = self.is_hex && hex::is_bare_list(&self.rows);
        let names_are_delimited = components::names_are_delimited(&self.rows);
        let (mut colors, mut valid_rows, mut fault) = (Vec::new(), 0, None);
        for row in &self.rows {
            let read = match layout {
                NameRgb => components::last_three(row, names_are_delimited).map(|c| colors.push(c)),
                RgbName => components::three_after(row, 0).map(|c| colors.push(c)),
                NumberRgb => components::three_after(row, 1).map(|c| colors.push(c)),
                NameRgba => components::three_after_name(row).map(|c| colors.push(c)),
                _ if self.is_named => hex::named_color(row, alpha).map(|c| colors.push(c)),
                Hex | Argb | Css => hex::colors(row, alpha, is_bare_list).map(|c| colors.extend(c)),
            };
            match read {
                Ok(()) if colors.len() > MAX_BLOCKS => {
                    fault = fault.or(Some(row.line.fault(Fault::TooMany("colors"))));
                    break;
                }
                Ok(()) => valid_rows += 1,
                Err(malformed) => fault = fault.or(Some(malformed)),
            }
        }
        LayoutTrial { layout, valid_rows, result: fault.map_or_else(|| self.checked(colors), Err) }
    }

    /// Holds the count against `colors`: too few mean a file cut short.
    fn checked(&self, colors: Vec<Rgb>) -> Result<ColorFile, Malformed> {
        if components::are_fractions(&colors, &self.rows) {
            return Err(Fault::Fractions.into());
        }
        let Some(count) = &self.count else {
            // With no count to go by, `Palette 2` cannot be told from a colour that was cut short.
            let is_doubtful = |row: &&Row| row.numbers() > 0 && !row.cells[0].text.ends_with(':');
            let warnings =
                self.titles.iter().filter(is_doubtful).map(Row::taken_as_title).collect();
            return Ok(ColorFile { colors, warnings });
        };
        let (promised, found, what) = (count.count(0, "count")?, colors.len(), "colors");
        if found < promised {
            return Err(count.line.fault(Fault::WrongCount { promised, found, what }));
        }
        let more = (found > promised).then_some(Warning::MoreThanCount { promised, found, what });
        Ok(ColorFile { colors, warnings: Vec::from_iter(more) })
    }
}

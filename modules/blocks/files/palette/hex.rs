//! Rows of hex colours, with or without names.

use super::css;
use crate::modules::blocks::Rgb;
use crate::modules::blocks::files::Malformed;
use crate::modules::blocks::files::text::{Cell, FileLine, Row};

const EXPECTED: &str = "a color of 6 hex digits";

/// Where a colour of eight digits has its alpha, which is dropped.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Alpha {
    First,
    Last,
}

/// Whether the rows are nothing but hex digits, so that even `fff` is a colour and no name.
pub fn is_bare_list(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    cells().all(|cell| matches!(digits(cell).len(), 0 | 3 | 6 | 8))
        && cells().all(|cell| is_hex(digits(cell)) && !cell.is_hex_word())
        && cells().any(|cell| cell.text.len() > 3 || !cell.is_number())
}

/// Whether all colours of eight digits are opaque, if that is where their alpha is.
pub fn is_opaque(rows: &[Row], alpha: Alpha) -> bool {
    let long = rows.iter().flat_map(|row| &row.cells).map(digits);
    long.filter(|digits| digits.len() == 8 && is_hex(digits)).all(|digits| {
        (if alpha == Alpha::First { &digits[..2] } else { &digits[6..] }).eq_ignore_ascii_case("ff")
    })
}

/// Every colour in a row. There is at least one.
pub fn colors(row: &Row, alpha: Alpha, is_bare_list: bool) -> Result<Vec<Rgb>, Malformed> {
    let marked: Vec<&str> = row.cells.iter().filter(|cell| is_marked(cell)).map(digits).collect();
    let is_color = |cell: &&Cell| match cell.text.len() {
        _ if is_marked(cell) || is_bare_list => true,
        // Beside `#ff7f50`, `100234` is an article's number, and `ff7f50` is the colour's name.
        6 | 8 if !marked.is_empty() => {
            cell.has_digit() && !cell.is_number() && !marked[0].eq_ignore_ascii_case(cell.text)
        }
        6 | 8 => !cell.is_hex_word() || row.cells.len() == 1,
        _ => false,
    };
    let (mut colors, mut damaged) = (Vec::new(), Vec::new());
    for cell in &row.cells {
        match Some(cell).filter(is_color).and_then(|cell| color(digits(cell), alpha)) {
            Some(color) => colors.push(color),
            None if is_near_miss(cell) => damaged.push(cell),
            None => {}
        }
    }
    // One colour may have any name, but in a list a near miss is a colour that would be lost.
    match damaged.into_iter().find(|cell| colors.len() > 1 || is_marked(cell)) {
        _ if colors.is_empty() => Err(row.line.not_data(EXPECTED)),
        Some(cell) => Err(FileLine { text: cell.text, ..row.line }.not_data(EXPECTED)),
        _ => Ok(colors),
    }
}

/// The colour in a column that a header calls hex, where CSS's other forms are welcome too.
pub fn named_color(row: &Row, alpha: Alpha) -> Result<Rgb, Malformed> {
    let cell = &row.cells[0];
    let color =
        color(digits(cell), alpha).or_else(|| css::color(cell.text).filter(|_| !is_marked(cell)));
    color.ok_or_else(|| row.line.not_data(EXPECTED))
}

/// Whether some cell is a hex colour, give or take a character.
pub fn resembles(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_marked(cell) || is_nearly_hex(cell))
        || row.cells.iter().all(|cell| cell.text.len() == 3 && is_hex(cell.text))
}

fn color(digits: &str, alpha: Alpha) -> Option<Rgb> {
    let digits = match Some(digits).filter(|digits| is_hex(digits))?.len() {
        8 if alpha == Alpha::First => &digits[2..],
        3 | 6 | 8 => digits,
        _ => return None,
    };
    css::color(&format!("#{digits}"))
}

fn digits<'a>(cell: &Cell<'a>) -> &'a str {
    ["#", "0x", "0X"].iter().find_map(|mark| cell.text.strip_prefix(mark)).unwrap_or(cell.text)
}

fn is_marked(cell: &Cell) -> bool {
    digits(cell).len() < cell.text.len() && digits(cell).len() > 2
}

fn is_hex(digits: &str) -> bool {
    digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn is_near_miss(cell: &Cell) -> bool {
    let is_short = matches!(cell.text.len(), 3 | 4) && is_hex(cell.text) && !cell.is_hex_word();
    is_short || cell.has_digit() && is_nearly_hex(cell) || is_marked(cell) && cell.text.len() > 3
}

fn is_nearly_hex(cell: &Cell) -> bool {
    let count = digits(cell).bytes().filter(u8::is_ascii_hexdigit).count();
    (5..=8).contains(&count) && digits(cell).len() <= count + 1
}

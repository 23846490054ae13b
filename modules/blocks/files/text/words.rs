//! Cuts a line that has no header above it, at whatever people put between numbers.

use super::lines::{FileLine, is_blank};
use super::row::{Cell, Row};

/// What a spreadsheet saves for a formula that failed. These are damaged cells, not comments.
const SPREADSHEET_ERRORS: [&str; 8] =
    ["#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// Words that are spelled with hex digits.
const HEX_WORDS: [&str; 18] = [
    "ace", "add", "bad", "bed", "bee", "cab", "dad", "fab", "fad", "fed", "fee", "accede",
    "beaded", "decade", "deface", "efface", "facade", "faded",
];

/// What a word such as `#ff7f50` is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Hash {
    Comment,
    Color,
}

/// What only the file as a whole can say about a comma between digits.
#[derive(Debug, Clone, Copy, Default)]
pub struct Commas {
    /// Other rows part their numbers by more than a comma, so a lone `2,5` is one number.
    part_no_cells: bool,
    are_decimal: bool,
}

impl Commas {
    pub fn shown_by<'a>(rows: impl Iterator<Item = Row<'a>>) -> Self {
        let mut commas = Self::default();
        for row in rows.filter(|row| row.cells.len() > 1 && row.is_all_numbers()) {
            let has_tight_comma =
                row.line.text.split(',').skip(1).any(|rest| !rest.starts_with(' '));
            commas.part_no_cells |=
                !has_tight_comma || row.cells.iter().any(|c| c.text.contains(','));
            if row.cells.iter().any(Cell::has_decimal_comma) {
                return Self { are_decimal: true, ..commas };
            }
        }
        commas
    }
}

impl Cell<'_> {
    pub fn is_hex_word(&self) -> bool {
        HEX_WORDS.iter().any(|word| word.eq_ignore_ascii_case(self.text))
    }
}

/// The cells before any comment. Two commas or semicolons in a row have an empty cell between them.
pub fn split(line: FileLine<'_>, commas: Commas, hash: Hash) -> Option<Row<'_>> {
    let mut cells = words(line.text, hash);
    // Windows-1252's no-break space is no UTF-8, and arrives as the replacement character.
    if let [only] = cells[..]
        && only.text.contains('\u{fffd}')
        && only.text.split('\u{fffd}').all(|part| !part.is_empty())
    {
        cells = only.text.split('\u{fffd}').map(Cell::apart).collect();
    }
    if line.text.contains(',') {
        let are_decimal = (cells.len() > 1 || commas.part_no_cells)
            && cells.iter().all(|cell| !cell.text.contains(',') || cell.is_number());
        if !are_decimal {
            cells = cells.into_iter().flat_map(split_at_commas).collect();
        }
    }
    (!cells.is_empty()).then_some(Row { line, cells, has_decimal_commas: commas.are_decimal })
}

/// Cuts at every separator but the commas inside words.
fn words(line: &str, hash: Hash) -> Vec<Cell<'_>> {
    let mut words = Vec::with_capacity(8);
    // The largest files are written by programs, and need none of the care below.
    let is_parted_by = |mark: u8| {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'.' | b'-');
        line.bytes().fold(true, |all, byte| all & (is_plain(byte) | (byte == mark)))
    };
    if is_parted_by(b' ') || is_parted_by(b',') {
        let plain = line.trim_matches(',').split_ascii_whitespace();
        words.extend(plain.map(|text| Cell { text, after_space: true }));
        return words;
    }
    let (mut rest, mut is_quoted, mut has_digits) = (line, false, false);
    loop {
        let start = rest.trim_start_matches(|c| is_separator(c) || matches!(c, ',' | '\''));
        let is_in_name = !words.is_empty() && !has_digits;
        if start.is_empty()
            || words.is_empty() && start.starts_with('!')
            || starts_comment(start, is_in_name, hash)
        {
            return words;
        }
        let gap = &rest[..rest.len() - start.len()];
        let count = |marks: &[u8]| gap.bytes().filter(|byte| marks.contains(byte)).count();
        if !words.is_empty() && count(b",;") > 1 {
            words.push(Cell::apart(""));
        }
        let after_space = count(b" ") == gap.len() || is_quoted && count(b"\"") == 0;
        is_quoted ^= count(b"\"") % 2 == 1;

        let word = &start[..start.find(is_separator).unwrap_or(start.len())];
        // A `#` ends a word that is a number, as in `255#red`, but not `C#`.
        let ends_number =
            |at: &usize| word[..*at].ends_with(|c: char| c.is_ascii_digit() || c == ',');
        let end = word.match_indices('#').map(|(at, _)| at).find(ends_number);
        let text = word[..end.unwrap_or(word.len())].trim_end_matches([',', '\'']);
        let cell = Cell { text, after_space };
        has_digits = has_digits || cell.has_digit();
        words.push(cell);
        rest = &start[text.len()..];
    }
}

/// Quotes only ever surround cells, and names are not kept, so they separate like the rest.
fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, ';' | '"' | '\u{201c}' | '\u{201d}')
}

/// `is_in_name` says that `#2` would be part of a name here, as in `Grey #2 90 90 90`.
pub fn starts_comment(rest: &str, is_in_name: bool, hash: Hash) -> bool {
    let Some(after_hash) = rest.strip_prefix('#') else { return false };
    let word = after_hash.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
    let (word, after_word) = (Cell::apart(word), &after_hash[word.len()..]);
    // A damaged hex colour must be refused, and not pass for a comment.
    let resembles_color = match word.text.len() {
        3..=9 if word.has_digit() => true,
        3 if word.is_hex_word() && after_word.starts_with(' ') => {
            !after_word.trim_start().starts_with(char::is_alphabetic)
        }
        3 | 5..=8 => word.text.bytes().all(|byte| byte.is_ascii_hexdigit()),
        _ => false,
    };
    let is_cell = hash == Hash::Color && resembles_color
        || is_in_name && word.has_digit()
        || SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error));
    !is_cell
}

fn split_at_commas(word: Cell<'_>) -> impl Iterator<Item = Cell<'_>> {
    (word.text.split(',').enumerate()).map(move |(index, text)| Cell {
        text: text.trim_matches('\''),
        after_space: index == 0 && word.after_space,
    })
}

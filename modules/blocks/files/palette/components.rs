//! Rows of red, green and blue from 0 to 255, with a name on one side or none.

use std::collections::HashSet;

use super::layout::PaletteLayout;
use crate::modules::blocks::Rgb;
use crate::modules::blocks::files::text::{Cell, Row};
use crate::modules::blocks::files::{Fault, Malformed};

pub const EXPECTED: &str = "a name and 3 numbers (red, green, blue)";

/// The layouts that these rows may have. A name may end in a number, so a fourth number can mean
/// `Grey 50 127 127 127` or `Brick 200 60 40 255`, and only the file as a whole can tell.
pub fn layouts(rows: &[Row], has_count: bool) -> Result<Vec<PaletteLayout>, Malformed> {
    use PaletteLayout::{NameRgb, NameRgba, NumberRgb, RgbName};
    let all_have_spares = rows.iter().all(|row| closing_numbers(row).len() > 3);
    if all_have_spares && names_end_in_numbers(rows, has_count) {
        return Ok(vec![NameRgb]);
    }
    if rows.iter().all(|row| longest_run(row, is_percentage) == 4 && row.numbers() <= 4)
        && !counts_up(rows.iter().map(|row| &row.cells[0]))
    {
        return Err(rows[0].line.fault(Fault::ColorModel("CMYK")));
    }
    if all_have_spares && rows.iter().all(Row::is_all_numbers) {
        return Err(rows[0].line.fault(Fault::two_layouts(NameRgb, RgbName)));
    }
    let mut layouts = vec![NameRgb, RgbName];
    if all_have_spares || rows.iter().any(has_spare_column) {
        layouts.push(NameRgba);
    }
    if counts_up(rows.iter().map(|row| &row.cells[0])) {
        layouts.push(NumberRgb);
    }
    Ok(layouts)
}

/// Whether most rows have more than a space before their red.
pub fn names_are_delimited(rows: &[Row]) -> bool {
    let is_delimited =
        |row: &&Row| row.cells.last_chunk().is_some_and(|[red, _, _]| !red.after_space);
    2 * rows.iter().filter(is_delimited).count() > rows.len()
}

pub fn last_three(row: &Row, names_are_delimited: bool) -> Result<Rgb, Malformed> {
    let Some((name, [red, green, _])) = row.cells.split_last_chunk() else {
        return Err(row.line.not_data(EXPECTED));
    };
    // `Grey 50,127,127` has lost a component, though it ends in three numbers.
    let red_is_in_name = match name {
        [] => !red.is_number(),
        _ => names_are_delimited && red.after_space && !green.after_space,
    };
    if red_is_in_name || row.numbers() < 2 {
        return Err(row.line.not_data(EXPECTED));
    }
    row.color(name.len())
}

pub fn three_after(row: &Row, skipped: usize) -> Result<Rgb, Malformed> {
    if row.cells.len() < skipped + 3 {
        return Err(row.line.not_data(EXPECTED));
    }
    row.color(skipped)
}

pub fn three_after_name(row: &Row) -> Result<Rgb, Malformed> {
    three_after(row, row.cells.len() - closing_numbers(row).len())
}

/// Whether two of the three cells at either end could be components.
pub fn resemble(row: &Row) -> bool {
    let is_component = |cell: &&Cell| {
        is_percentage(cell) || cell.number().is_some_and(|value| value.abs() < 1000.0)
    };
    row.cells.iter().take(3).filter(is_component).count() >= 2
        || row.cells.iter().rev().take(3).filter(is_component).count() >= 2
}

/// Whether `1.0` is the brightest that these colours get, which no palette out of 255 would be.
pub fn are_fractions(colors: &[Rgb], rows: &[Row]) -> bool {
    let is_one = |cell: &Cell| cell.number() == Some(1.0) && cell.text.contains(['.', ',']);
    colors.iter().all(|color| color.red.max(color.green).max(color.blue) <= 1)
        && rows.iter().any(|row| row.cells.iter().any(is_one))
}

/// For rows that all end in more than three numbers.
fn names_end_in_numbers<'a>(rows: &'a [Row], has_count: bool) -> bool {
    let name = |row: &Row| row.cells.len() - 3;
    let is_set_apart = |row: &Row| !row.is_all_numbers() && !row.cells[name(row)].after_space;
    let has_alpha =
        rows.len() > 1 && rows.iter().all(|row| row.cells[name(row) + 2].number() == Some(255.0));
    let is_numbered = rows.iter().all(|row| closing_numbers(row).len() == 4)
        && counts_up(rows.iter().map(|row| &row.cells[name(row) - 1]));
    // As in `Blue 100` and `Blue 250`: a stem comes again, each time with another round number.
    let distinct = |spare: usize| {
        let words = |row: &'a Row| row.cells[..name(row) - spare].iter().map(|cell| cell.text);
        rows.iter().map(|row| words(row).collect()).collect::<HashSet<Vec<&str>>>().len()
    };
    let is_round = |row: &Row| row.cells[name(row) - 1].number().is_some_and(|n| n % 5.0 == 0.0);
    let has_shades =
        distinct(1) < distinct(0) && rows.iter().all(is_round) && !rows[0].is_all_numbers();
    let has_columns = rows.iter().any(has_spare_column);
    !has_columns && rows.iter().all(is_set_apart)
        || !has_alpha && (is_numbered || !has_columns && (has_count || has_shades))
}

/// Whether more than a space parts a fourth number from the name before it.
fn has_spare_column(row: &Row) -> bool {
    let numbers = closing_numbers(row);
    let spares = &numbers[..numbers.len().saturating_sub(3)];
    spares.iter().any(|spare| !spare.after_space) && !row.is_all_numbers()
}

fn closing_numbers<'a>(row: &'a Row) -> &'a [Cell<'a>] {
    let count = row.cells.iter().rev().take_while(|cell| cell.is_number()).count();
    &row.cells[row.cells.len() - count..]
}

/// How many cells side by side pass `test`.
fn longest_run(row: &Row, test: fn(&Cell) -> bool) -> usize {
    row.cells.split(|cell| !test(cell)).map(<[_]>::len).max().unwrap_or(0)
}

fn is_percentage(cell: &Cell) -> bool {
    cell.text.trim_end_matches('%').parse().is_ok_and(|value: f64| (0.0..=100.0).contains(&value))
}

fn counts_up<'a>(cells: impl Iterator<Item = &'a Cell<'a>>) -> bool {
    let numbers: Vec<_> = cells.map(Cell::number).collect();
    numbers.len() > 1
        && numbers.windows(2).all(|pair| pair[0].is_some() && pair[0].map(|n| n + 1.0) == pair[1])
}

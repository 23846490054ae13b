//! Writes the text of a `.levels` file, as briefly as keeps every level's id.

use super::contents::{LevelSet, MAX_NOTE, MAX_TITLE};
use super::read::{across, parse_one_level};
use crate::block::Block;
use crate::files::is_blank;
use crate::length::Unit;
use crate::level::Level;
use crate::scrambling;

pub fn set_text(set: &LevelSet) -> String {
    let revision = Some(set.revision.to_string()).filter(|_| set.revision > 0);
    let heading = [
        field("set", Some(&set.title), MAX_TITLE),
        field("author", set.author.as_deref(), MAX_TITLE),
        field("note", set.note.as_deref(), MAX_NOTE),
        field("id", set.id.as_deref(), MAX_TITLE),
        field("revision", revision.as_deref(), MAX_TITLE),
    ];
    let parts = [heading.concat()].into_iter().chain(set.levels.iter().map(level_text));
    parts.collect::<Vec<_>>().join("\n")
}

/// A line such as `author: Ada`, or nothing if there is no value.
fn field(name: &str, value: Option<&str>, most: usize) -> String {
    let Some(value) = value else { return String::new() };
    let value: String = value.replace(char::is_control, " ").chars().take(most).collect();
    format!("{name}: {}\n", value.trim_matches(is_blank))
}

fn level_text(level: &Level) -> String {
    let grid = level.unit();
    let solution = level.checked_solution().map(Vec::from);
    let solution = solution.or_else(|| scrambling::unscramble(&level.blocks));
    let bound = level.lower_bound.map(|bound| figure(bound, grid));
    let heading = [
        field("level", Some(&level.title), MAX_TITLE),
        field("note", level.note.as_deref(), MAX_NOTE),
        field("grid", grid.map(|grid| grid.across().to_string()).as_deref(), MAX_TITLE),
        field("bound", bound.as_deref(), MAX_TITLE),
    ];
    let text = |has_starts: bool| {
        let row = |(index, start): (usize, &Block)| {
            let placed = solution.as_ref().map(|solution| &solution[index]);
            let placed = placed.or(Some(start).filter(|start| start.is_fixed()));
            cells(start, placed, grid, has_starts)
        };
        heading.concat() + &table(&level.blocks.iter().enumerate().map(row).collect::<Vec<_>>())
    };
    let brief = text(false);
    let is_enough = parse_one_level(&brief).is_ok_and(|read| read.id() == level.id());
    if is_enough { brief } else { text(true) }
}

/// A block's size, colour, kind, place and start. All but the first two may be empty.
fn cells(
    start: &Block,
    placed: Option<&Block>,
    grid: Option<Unit>,
    has_start: bool,
) -> [String; 5] {
    let shown = placed.unwrap_or(start);
    let side = |side: f64| if grid.is_some() { figure(side, grid) } else { exact(side) };
    let place =
        |it: &Block| format!("at {} {}", figure(it.left(), grid), figure(it.bottom(), grid));
    let numbers = [start.x(), start.y(), start.width(), start.height()];
    [
        format!("{} x {}", side(shown.width()), side(shown.height())),
        start.color().to_string(),
        start.kind().word().unwrap_or_default().into(),
        placed.map(place).unwrap_or_default(),
        if has_start { format!("start {}", numbers.map(exact).join(" ")) } else { String::new() },
    ]
}

/// The shortest number that reads back exactly.
fn exact(number: f64) -> String {
    zmij::Buffer::new().format(number).into()
}

/// A length in cells, or in fractions of the box, without the noise in its last digits.
fn figure(length: f64, grid: Option<Unit>) -> String {
    let count = length * across(grid);
    let short = (count * 1e6).round() / 1e6;
    // Adding zero turns -0 into 0.
    (if (count - short).abs() < 1e-12 { short } else { count } + 0.0).to_string()
}

/// The rows with their columns lined up. A column that is empty throughout takes no room.
fn table(rows: &[[String; 5]]) -> String {
    let widths: [usize; 5] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let line = |row: &[String; 5]| {
        let cells = row.iter().zip(widths).filter(|&(_, width)| width > 0);
        let line: String = cells.map(|(cell, width)| format!("{cell:width$}  ")).collect();
        format!("{}\n", line.trim_end())
    };
    rows.iter().map(line).collect()
}

//! Reads the text of a `.levels` file, and checks every level in it.

use flipstack_base::seed::Seed;

use super::contents::{LevelSet, MAX_BLOCKS, MAX_BYTES, MAX_LEVELS, MAX_NOTE, MAX_TITLE};
use super::error::{SetError, SetFault};
use crate::block::{Block, BlockKind, Rgb, TOLERANCE};
use crate::files::{MAX_LENGTH, decode, excerpt, is_blank};
use crate::generate::Palette;
use crate::length::Unit;
use crate::level::Level;
use crate::random::RandomStream;
use crate::{measure, scrambling};

/// The colour of a fixed block that names none.
const STONE: Rgb = Rgb::from_hex(0x7d8590);

/// A line that is neither empty nor a comment.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    /// What stands before the colon. A block's line has none.
    field: Option<&'a str>,
    value: &'a str,
}

impl Line<'_> {
    fn is(&self, name: &str) -> bool {
        self.field.is_some_and(|field| field.eq_ignore_ascii_case(name))
    }

    fn text(&self, most: usize) -> Result<Option<String>, SetError> {
        if self.value.chars().count() > most {
            return Err(SetFault::TooLong(most).at(self.number));
        }
        Ok(Some(self.value.replace(char::is_control, " ")).filter(|text| !text.is_empty()))
    }

    fn refused(&self, fault: fn(String) -> SetFault) -> SetError {
        fault(excerpt(self.value)).at(self.number)
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.lines().map(|line| line.trim_matches(is_blank)).zip(1..);
    lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).map(|(line, number)| {
        match line.split_once(':').filter(|_| line.starts_with(char::is_alphabetic)) {
            Some((field, value)) => Line {
                number,
                field: Some(field.trim_matches(is_blank)),
                value: value.trim_matches(is_blank),
            },
            None => Line { number, field: None, value: line },
        }
    })
}

pub fn has_set_and_level(bytes: &[u8]) -> bool {
    let has = |text: &str, field| lines(text).any(|line| line.is(field));
    decode(bytes).is_ok_and(|text| has(&text, "set") && has(&text, "level"))
}

/// The set may have no levels.
pub fn parse(bytes: &[u8]) -> Result<LevelSet, SetError> {
    if bytes.len() > MAX_BYTES {
        return Err(SetFault::TooLarge.into());
    }
    let text = decode(bytes).map_err(|_| SetFault::NotText)?;
    let lines: Vec<Line> = lines(&text).collect();
    let mut parts = lines.chunk_by(|_, next| !next.is("level"));
    let mut set = parse_heading(parts.next().ok_or(SetFault::NoTitle)?)?;
    if let Some(extra) = lines.iter().filter(|line| line.field.is_none()).nth(MAX_BLOCKS) {
        return Err(SetFault::TooManyBlocks.at(extra.number));
    }
    for (part, number) in parts.zip(1..) {
        if number > MAX_LEVELS {
            return Err(SetFault::TooManyLevels.at(part[0].number));
        }
        set.levels.push(parse_level(part, number)?);
    }
    Ok(set)
}

/// The line of each of these fields. Any other field is refused, and so is a repeated one.
fn fields<'a, const N: usize>(
    lines: &[Line<'a>],
    names: [&str; N],
    unknown: fn(String) -> SetFault,
) -> Result<[Option<Line<'a>>; N], SetError> {
    let mut found = [None; N];
    for line in lines {
        let Some(field) = line.field else { continue };
        let index = names.iter().position(|name| line.is(name));
        let index = index.ok_or_else(|| unknown(excerpt(field)).at(line.number))?;
        if found[index].replace(*line).is_some() {
            return Err(SetFault::Repeated(excerpt(field)).at(line.number));
        }
    }
    Ok(found)
}

fn text_of(line: Option<Line>, most: usize) -> Result<Option<String>, SetError> {
    line.map_or(Ok(None), |line| line.text(most))
}

fn parse_heading(lines: &[Line]) -> Result<LevelSet, SetError> {
    let title = text_of(Some(lines[0]).filter(|line| line.is("set")), MAX_TITLE)?;
    let title = title.ok_or(SetFault::NoTitle.at(lines[0].number))?;
    if let Some(block) = lines.iter().find(|line| line.field.is_none()) {
        return Err(SetFault::BlockBeforeLevel.at(block.number));
    }
    let names = ["set", "author", "note", "id", "revision"];
    let [_, author, note, id, revision] = fields(lines, names, SetFault::UnknownSetField)?;
    let number = |line: Line| line.value.parse().map_err(|_| line.refused(SetFault::BadRevision));
    Ok(LevelSet {
        title,
        author: text_of(author, MAX_TITLE)?,
        note: text_of(note, MAX_NOTE)?,
        id: text_of(id, MAX_TITLE)?,
        revision: revision.map_or(Ok(0), number)?,
        levels: Vec::new(),
    })
}

/// Reads the text of one level, from its `level:` line on.
pub fn parse_one_level(text: &str) -> Result<Level, SetError> {
    parse_level(&lines(text).collect::<Vec<_>>(), 1)
}

/// A level with no title is called by its `number` in the set.
fn parse_level(lines: &[Line], number: usize) -> Result<Level, SetError> {
    let names = ["level", "note", "grid", "bound"];
    let [title, note, grid, bound] = fields(lines, names, SetFault::UnknownLevelField)?;
    let unit = |line: Line| {
        let unit = line.value.parse().ok().and_then(Unit::dividing);
        unit.ok_or_else(|| line.refused(SetFault::BadGrid))
    };
    let grid = grid.map(unit).transpose()?;

    let colors = Palette::Carnival.colors().iter().cycle();
    let block_lines = lines.iter().filter(|line| line.field.is_none()).zip(colors);
    let entry = |(line, &color): (&Line, _)| {
        Entry::parse(line, grid, color).map_err(|fault| fault.at(line.number))
    };
    let entries: Vec<Entry> = block_lines.map(entry).collect::<Result<_, _>>()?;
    if entries.iter().all(|entry| entry.block.is_fixed()) {
        return Err(SetFault::NoBlocks.at(lines[0].number));
    }
    let (blocks, solution) = arrange(&entries, solution_of(&entries)?);

    let highest = solution.as_deref().map_or(f64::MAX, measure::height) + TOLERANCE;
    let height = |line: Line| {
        let height = line.value.parse().ok().map(|count: f64| count / across(grid));
        let height = height.filter(|height| (0.0..=highest).contains(height));
        height.ok_or_else(|| line.refused(SetFault::BadBound))
    };
    Ok(Level {
        title: text_of(title, MAX_TITLE)?.unwrap_or_else(|| number.to_string()),
        note: text_of(note, MAX_NOTE)?,
        lower_bound: bound.map(height).transpose()?,
        blocks,
        grid,
        solution,
    })
}

/// What a file's numbers are divided by. With no grid they are fractions of the box.
pub fn across(grid: Option<Unit>) -> f64 {
    grid.map_or(1.0, |grid| grid.across().into())
}

/// What a block's line says.
struct Entry {
    line: usize,
    /// At its place, if it has one.
    block: Block,
    has_place: bool,
    start: Option<Block>,
}

impl Entry {
    fn parse(line: &Line, grid: Option<Unit>, spare_color: Rgb) -> Result<Self, SetFault> {
        let mut words = words(line.value);
        let is_side = |side: &f64| *side / across(grid) > 0.0 && *side <= MAX_LENGTH;
        let size = numbers::<2>(&mut words).filter(|size| size.iter().all(is_side));
        let [width, height] = size.ok_or_else(|| SetFault::BadSize(excerpt(line.value)))?;

        let (mut color, mut kind, mut place, mut start) = (None, None, None, None);
        while let Some(word) = words.next() {
            let missing = |count| SetFault::MissingNumbers { word: excerpt(word), count };
            let is_repeated = if word.eq_ignore_ascii_case("at") {
                place.replace(numbers::<2>(&mut words).ok_or_else(|| missing(2))?).is_some()
            } else if word.eq_ignore_ascii_case("start") {
                start.replace(numbers::<4>(&mut words).ok_or_else(|| missing(4))?).is_some()
            } else if let Some(named) = BlockKind::from_word(word) {
                kind.replace(named).is_some()
            } else {
                let named = hex_color(word).ok_or_else(|| SetFault::UnknownWord(excerpt(word)))?;
                color.replace(named).is_some()
            };
            if is_repeated {
                return Err(SetFault::Repeated(excerpt(word)));
            }
        }
        if grid.is_none() && start.is_none() && width.max(height) > 1.0 + TOLERANCE {
            return Err(SetFault::NoGrid);
        }

        let (kind, across) = (kind.unwrap_or_default(), across(grid));
        let color = color.unwrap_or(if kind == BlockKind::Fixed { STONE } else { spare_color });
        let [left, bottom] = place.unwrap_or_default();
        let (x, y) = ((left + width / 2.0) / across, (bottom + height / 2.0) / across);
        let block = Block::new(x, y, width / across, height / across, color).with_kind(kind);
        let start = start.map(|[x, y, w, h]| Block::new(x, y, w, h, color).with_kind(kind));
        if block.is_fixed() && place.is_none() {
            return Err(SetFault::NoPlace);
        } else if start.is_some_and(|start| start.area() <= 0.0 || !start.can_become(&block)) {
            return Err(SetFault::WrongStart);
        }
        // The start's numbers are exact, and the others may be rounded.
        let block = start.map_or(block, |start| start.placed_as(&block));
        Ok(Self { line: line.number, block, has_place: place.is_some(), start })
    }
}

/// The words of a block's line up to its comment, without the `x` of `3x2` or `3 x 2`.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c| is_blank(c) || matches!(c, ',' | ';' | '×'));
    let words = words.take_while(|&word| word != "#").flat_map(|word| {
        let is_size = word.chars().all(|c| c.is_ascii_digit() || ".xX".contains(c));
        word.split(move |c| is_size && matches!(c, 'x' | 'X'))
    });
    words.filter(|word| !word.is_empty())
}

fn numbers<'a, const N: usize>(words: &mut impl Iterator<Item = &'a str>) -> Option<[f64; N]> {
    let number = |word: &str| word.parse().ok().filter(|number: &f64| number.abs() <= MAX_LENGTH);
    words.take(N).map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn hex_color(word: &str) -> Option<Rgb> {
    let color = csscolorparser::parse(word).ok().filter(|_| word.starts_with('#'))?;
    let [red, green, blue, _] = color.to_rgba8();
    Some(Rgb::new(red, green, blue))
}

/// Checks every place that is given. There is a solution if the blocks that move have places too.
fn solution_of(entries: &[Entry]) -> Result<Option<Vec<Block>>, SetError> {
    let is_solved = entries.iter().any(|entry| entry.has_place && !entry.block.is_fixed());
    let (placed, unplaced): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.has_place);
    if let Some(entry) = unplaced.first().filter(|_| is_solved) {
        return Err(SetFault::NoPlace.at(entry.line));
    } else if let Some(entry) = placed.iter().find(|entry| entry.block.sticks_out()) {
        return Err(SetFault::Outside.at(entry.line));
    }
    let blocks: Vec<Block> = placed.iter().map(|entry| entry.block).collect();
    if let Some(first) = measure::overlapping(&blocks).iter().position(|&overlaps| overlaps) {
        let other = placed[first + 1..].iter().find(|it| it.block.intersects(&blocks[first]));
        let line = other.unwrap_or(&placed[first]).line;
        return Err(SetFault::Overlap(placed[first].line).at(line));
    }
    Ok(is_solved.then_some(blocks))
}

/// The blocks as they start, and the solution in the same order. The starts that a file leaves out
/// decide the level's id, so they must be the same in every release.
fn arrange(entries: &[Entry], solution: Option<Vec<Block>>) -> (Vec<Block>, Option<Vec<Block>>) {
    match solution {
        Some(solution) if entries.iter().all(|entry| entry.start.is_none()) => {
            let solution = scrambling::in_level_order(&solution);
            (scrambling::scramble_in_order(&solution), Some(solution))
        }
        solution => {
            let mut random = RandomStream::new(Seed(0), 0);
            let start = |entry: &Entry| {
                entry.start.unwrap_or_else(|| match entry.block.is_fixed() {
                    true => entry.block,
                    false => random.place(entry.block),
                })
            };
            (entries.iter().map(start).collect(), solution)
        }
    }
}

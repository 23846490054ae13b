//! Writes and reads the bits of a code that holds a whole set.

use flipstack_base::base32::{BitReader, BitWriter};

use super::contents::{CodedLevel, SET, put_form};
use super::frame::{self, CodeError};
use super::listing::{put_packing, put_text, take_packing, take_text};
use crate::level::Level;
use crate::set::{LevelSet, MAX_LEVELS, MAX_NOTE};
use crate::{measure, scrambling};

/// The most characters in a set's code. Chat programs cut a longer message.
pub const MAX_SET_CODE: usize = 2000;
const MAX_TEXT_BYTES: usize = 4 * MAX_NOTE;

impl LevelSet {
    /// Its code, or `None` if it has no levels or the code would be too long for a message.
    pub fn code(&self) -> Option<String> {
        let bits = &mut BitWriter::default();
        put_form(SET, bits);
        for text in [Some(&self.title), self.author.as_ref(), self.note.as_ref(), self.id.as_ref()]
        {
            put_optional(text, bits);
        }
        bits.put_small(self.revision);
        bits.put_small(self.levels.len().checked_sub(1)? as u32);
        for level in &self.levels {
            put_level(level, bits)?;
            if bits.bit_count() > 5 * MAX_SET_CODE {
                return None;
            }
        }
        Some(frame::wrap(&bits.digits())).filter(|code| code.len() <= MAX_SET_CODE)
    }
}

/// Reads what follows the form.
pub fn take_set(bits: &mut BitReader) -> Result<LevelSet, CodeError> {
    let mut take = || {
        let (title, author) = (take_optional(bits)??, take_optional(bits)?);
        let (note, id, revision) = (take_optional(bits)?, take_optional(bits)?, bits.take_small()?);
        let last = bits.take_small().filter(|&last| (last as usize) < MAX_LEVELS)?;
        let levels = (0..=last).map(|_| take_level(bits)).collect::<Option<_>>()?;
        Some(LevelSet { title, author, note, id, revision, levels }).filter(|_| bits.is_at_end())
    };
    let set = take().ok_or(CodeError::Unknown)?;
    if set.levels.iter().any(|it| it.solution.is_some() && it.checked_solution().is_none()) {
        return Err(CodeError::FalsePacking);
    }
    // A code may not hold what a file could not.
    set.checked().map_err(|_| CodeError::Unknown)
}

fn put_level(level: &Level, bits: &mut BitWriter) -> Option<()> {
    let coded = Some(CodedLevel::from(level)).filter(CodedLevel::is_small)?;
    coded.put(bits);
    if !matches!(coded, CodedLevel::Listed { .. }) {
        put_optional(Some(&level.title), bits);
    }
    put_optional(level.note.as_ref(), bits);
    // A scrambled level holds its solution already.
    let held = scrambling::unscramble(&level.blocks).map_or(f64::MAX, |it| measure::height(&it));
    let solution = level.checked_solution().filter(|it| measure::height(it) < held - 1e-9);
    bits.put_flag(solution.is_some());
    if let Some(solution) = solution {
        put_packing(&level.blocks, solution, bits);
    }
    Some(())
}

fn take_level(bits: &mut BitReader) -> Option<Level> {
    let coded = CodedLevel::take(bits).filter(CodedLevel::is_small)?;
    let Level { title, blocks, grid, .. } = coded.level();
    let is_listed = matches!(coded, CodedLevel::Listed { .. });
    let title = if is_listed { title } else { take_optional(bits)?.unwrap_or_default() };
    let note = take_optional(bits)?;
    let solution = if bits.take_flag() { Some(take_packing(&blocks, bits)?) } else { None };
    Some(Level { title, note, blocks, grid, solution, lower_bound: None })
}

fn put_optional(text: Option<&String>, bits: &mut BitWriter) {
    put_text(text.map_or("", String::as_str), MAX_TEXT_BYTES, bits);
}

/// The outer `None` is for bits that are no text, and the inner for an empty text.
fn take_optional(bits: &mut BitReader) -> Option<Option<String>> {
    take_text(MAX_TEXT_BYTES, bits).map(|text| Some(text).filter(|text| !text.is_empty()))
}

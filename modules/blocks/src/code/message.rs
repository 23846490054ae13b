//! Finds the codes in a pasted message or a command-line argument.

use std::path::Path;

use flipstack_base::base32::BitReader;

use super::contents::{CodeContents, CodedLevel, SET, take_form};
use super::frame::{self, CodeError};
use super::set::take_set;
use crate::generate::Recipe;
use crate::set::LevelSet;

/// Only this many words of a message are tried as codes.
const MAX_CODES: usize = 500;

/// What any code holds.
#[derive(Debug, Clone)]
pub enum Shared {
    /// One level, and perhaps a packing of it.
    Level(CodeContents),
    /// A set of levels.
    Set(LevelSet),
}

/// Every code in a text, in order and without repeats, with an error for each damaged one. It is
/// never empty: a text with no code gives one error.
pub fn find_all(text: &str) -> Vec<Result<Shared, CodeError>> {
    find_numbered(text).into_iter().map(|(_, found)| found).collect()
}

/// As [`find_all`], with each code's place in the text. That counts from 1, and counts repeats.
pub fn find_numbered(text: &str) -> Vec<(usize, Result<Shared, CodeError>)> {
    // Ordinary words would sometimes pass a recipe's short checksum.
    let words = words(text).filter(|&(at, word)| frame::begins(&text[at..]) || is_grouped(word));
    let (mut found, mut bodies, mut end, mut first_doubt) = (Vec::new(), Vec::new(), 0, None);
    let mut repeats = 0;
    for (at, word) in words.take(MAX_CODES) {
        let rest = &text[at..];
        let reading = match frame::begins(rest) {
            // This word is a line of a long code that was wrapped.
            _ if at < end => continue,
            true => frame::unwrap(rest).map(|(body, length)| {
                end = at + length;
                (Shared::from_body(&body), body)
            }),
            false => Recipe::from_code(word).map(|recipe| (Ok(recipe.into()), recipe.body())),
        };
        let number = found.len() + repeats + 1;
        match reading {
            Ok((_, body)) if bodies.contains(&body) => repeats += 1,
            Ok((shared, body)) => {
                bodies.push(body);
                found.push((number, shared));
            }
            Err(error) if is_surely_a_code(word) => found.push((number, Err(error))),
            Err(error) => first_doubt = first_doubt.or(Some(error)),
        }
    }
    if !found.iter().any(|(_, it)| it.is_ok()) {
        match Recipe::from_code(text) {
            Ok(recipe) => return vec![(1, Ok(recipe.into()))],
            Err(error) if found.is_empty() => found.push((1, Err(first_doubt.unwrap_or(error)))),
            Err(_) => {}
        }
    }
    found
}

impl Shared {
    /// Reads a command-line argument as a code. `None` if it names a file or looks like no code.
    pub fn from_argument(file: &Path) -> Option<Result<Self, CodeError>> {
        let text = file.to_str().filter(|text| !text.contains(['.', '/', '\\']))?;
        if file.symlink_metadata().is_ok() {
            return None;
        }
        let reading = match frame::begins(text).then(|| frame::unwrap(text)) {
            Some(Ok((_, length))) if frame::has_digits(&text[length..]) => Err(CodeError::Mistyped),
            Some(framed) => framed.and_then(|(body, _)| Self::from_body(&body)),
            None => Recipe::from_code(text).map(Self::from),
        };
        let is_long_code = frame::begins(text) && text.len() > frame::MAX_GROUPED;
        (reading.is_ok() || is_long_code || is_grouped(text)).then_some(reading)
    }

    fn from_body(body: &[u8]) -> Result<Self, CodeError> {
        let mut bits = BitReader::new(body);
        match take_form(&mut bits) {
            SET => take_set(&mut bits).map(Self::Set),
            _ => CodeContents::from_body(body).map(Self::Level),
        }
    }

    fn into_level(self) -> Result<CodeContents, CodeError> {
        match self {
            Self::Level(contents) => Ok(contents),
            Self::Set(_) => Err(CodeError::WholeSet),
        }
    }
}

impl From<Recipe> for Shared {
    fn from(recipe: Recipe) -> Self {
        Self::Level(CodedLevel::Recipe(recipe).into())
    }
}

impl CodeContents {
    /// Reads a level's code, or the first one in a message.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let readings = find_all(text).into_iter().map(|shared| shared?.into_level());
        let first_good =
            |first: Result<_, _>, next: Result<_, _>| first.or_else(|e| next.or(Err(e)));
        readings.reduce(first_good).unwrap_or(Err(CodeError::TooShort))
    }

    /// As [`Shared::from_argument`], where only one level will do.
    pub fn from_argument(file: &Path) -> Option<Result<Self, CodeError>> {
        Shared::from_argument(file).map(|shared| shared?.into_level())
    }
}

/// Each run of letters, digits and dashes, and where it starts.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    words.filter(|word| !word.is_empty()).map(move |word| (start(word), word))
}

/// Like `506R-ZKCD-E7`.
fn is_grouped(word: &str) -> bool {
    let Some((groups, last)) = word.rsplit_once('-') else { return false };
    groups.split('-').all(|group| group.len() == 4)
        && (1..=4).contains(&last.len())
        && word.contains(|c: char| c.is_ascii_digit())
}

/// A name such as `Bgorn`, or `2026-27`, is not worth an error beside codes that were read.
fn is_surely_a_code(word: &str) -> bool {
    word.len() > frame::MAX_GROUPED || is_grouped(word) && word.matches('-').count() > 1
}

//! All that a code holds, to text and back.

use std::path::Path;

use flipstack_base::base32::{BitReader, BitWriter};

use super::CodeError;
use super::{CodedLevel, frame, packing};
use crate::generate::Recipe;
use crate::{Block, Measurements};

/// Of a message, in which a code is looked for.
const MOST_WORDS: usize = 200;

#[derive(Debug, Clone)]
pub struct CodeContents {
    pub level: CodedLevel,
    /// The level's blocks in their order, inside the box and clear of each other.
    pub packing: Option<Vec<Block>>,
}

impl From<CodedLevel> for CodeContents {
    fn from(level: CodedLevel) -> Self {
        Self { level, packing: None }
    }
}

impl CodeContents {
    /// `None` if there are too many blocks to list.
    pub fn code(&self) -> Option<String> {
        if let Self { level: CodedLevel::Recipe(recipe), packing: None } = self {
            return Some(recipe.code());
        }
        self.level.is_small().then(|| {
            let mut bits = BitWriter::default();
            self.level.put(&mut bits);
            bits.put_flag(self.packing.is_some());
            if let Some(packed) = &self.packing {
                packing::put(&self.level.blocks(), packed, &mut bits);
            }
            frame::wrap(&bits.digits())
        })
    }

    /// Reads a code, or the first code in a message.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let starts = words(text).map(|(start, _)| start).filter(|&at| frame::begins(&text[at..]));
        let long = starts.map(|start| Self::from_body(&frame::unwrap(&text[start..])?.0));
        // Ordinary words would pass a recipe's short checksum now and then.
        let recipes = words(text).map(|(_, word)| word).filter(|word| is_grouped(word));
        let recipes = recipes.map(Self::from_recipe_code);
        let whole = Self::from_recipe_code(text);
        let readings: Vec<_> = long.chain(recipes).chain([whole]).collect();
        readings.iter().find(|reading| reading.is_ok()).unwrap_or(&readings[0]).clone()
    }

    /// What an argument holds if it names no file and has the look of a code.
    pub fn from_argument(file: &Path) -> Option<Result<Self, CodeError>> {
        let text = file.to_str().filter(|text| !text.contains(['.', '/', '\\']))?;
        if file.symlink_metadata().is_ok() {
            return None;
        }
        let reading = match frame::begins(text).then(|| frame::unwrap(text)) {
            Some(Ok((_, true))) => Err(CodeError::Mistyped),
            Some(framed) => framed.and_then(|(body, _)| Self::from_body(&body)),
            None => Self::from_recipe_code(text),
        };
        let is_long_code = frame::begins(text) && text.len() > frame::MOST_READ_OUT;
        (reading.is_ok() || is_long_code || is_grouped(text)).then_some(reading)
    }

    fn from_recipe_code(text: &str) -> Result<Self, CodeError> {
        Recipe::from_code(text).map(|recipe| CodedLevel::Recipe(recipe).into())
    }

    fn from_body(body: &[u8]) -> Result<Self, CodeError> {
        let bits = &mut BitReader::new(body);
        let level =
            CodedLevel::take(bits).filter(CodedLevel::is_small).ok_or(CodeError::Unknown)?;
        let packing = match bits.take_flag() {
            true => Some(packing::take(&level.blocks(), bits).ok_or(CodeError::Unknown)?),
            false => None,
        };
        match &packing {
            _ if !bits.is_at_end() => Err(CodeError::Unknown),
            Some(packing) if !Measurements::of(packing).is_valid() => Err(CodeError::FalsePacking),
            _ => Ok(Self { level, packing }),
        }
    }
}

/// Each run of letters, digits and dashes, and where it starts.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    words.filter(|word| !word.is_empty()).take(MOST_WORDS).map(move |word| (start(word), word))
}

/// Like `506R-ZKCD-E7`.
fn is_grouped(word: &str) -> bool {
    let Some((groups, last)) = word.rsplit_once('-') else { return false };
    groups.split('-').all(|group| group.len() == 4)
        && (1..=4).contains(&last.len())
        && word.contains(|c: char| c.is_ascii_digit())
}

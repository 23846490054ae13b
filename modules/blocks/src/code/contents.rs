//! Turns a level, with or without a packing, into a code, and finds and reads a code in a text.

use std::path::Path;

use flipstack_base::base32::{BitReader, BitWriter};

use super::frame::{self, CodeError};
use super::listing::{self, MAX_CODED_BLOCKS};
use crate::block::Block;
use crate::catalog::{self, BuiltInLevel};
use crate::generate::Recipe;
use crate::level_id::LevelId;
use crate::measure;

/// A code is looked for in only this many words of a message.
const MAX_WORDS: usize = 200;

/// A long code begins with the form of its level. The fourth form is not used yet.
const FORM_BITS: u32 = 2;
const RECIPE: u64 = 0;
const BUILT_IN: u64 = 1;
const LISTED: u64 = 2;
/// A built-in level is named by the top bits of its id, so that levels can be added and reordered.
const ID_BITS: u32 = 22;

/// A level in one of the forms that a code can hold.
#[derive(Debug, Clone)]
pub enum CodedLevel {
    /// A generated level.
    Recipe(Recipe),
    /// A level that ships with the game.
    BuiltIn(&'static BuiltInLevel),
    /// Any other level, block by block.
    Listed {
        /// Its name.
        title: String,
        /// As they lie at the start.
        blocks: Vec<Block>,
    },
}

impl CodedLevel {
    /// The shortest form that gives exactly these blocks: a built-in level, the recipe whose code
    /// is a word of the title, or the blocks themselves.
    pub fn of(title: &str, blocks: &[Block]) -> Self {
        let gives_them = |recipe: &Recipe| {
            recipe.count.get() == blocks.len() && recipe.generate().blocks == blocks
        };
        let mut recipes = title.split(' ').filter_map(|word| Recipe::from_code(word).ok());
        (catalog::find(LevelId::of(blocks)).map(Self::BuiltIn))
            .or_else(|| recipes.find(gives_them).map(Self::Recipe))
            .unwrap_or_else(|| Self::Listed { title: title.into(), blocks: blocks.into() })
    }

    /// The level's blocks as they lie at the start.
    pub fn blocks(&self) -> Vec<Block> {
        match self {
            Self::Recipe(recipe) => recipe.generate().blocks,
            Self::BuiltIn(level) => level.blocks.clone(),
            Self::Listed { blocks, .. } => blocks.clone(),
        }
    }

    /// Whether it has few enough blocks for a long code. A recipe's own code has no such limit.
    fn is_small(&self) -> bool {
        let count = match self {
            Self::Recipe(recipe) => recipe.count.get(),
            Self::BuiltIn(level) => level.blocks.len(),
            Self::Listed { blocks, .. } => blocks.len(),
        };
        (1..=MAX_CODED_BLOCKS).contains(&count)
    }

    fn put(&self, bits: &mut BitWriter) {
        match self {
            Self::Recipe(recipe) => {
                let digits = recipe.body();
                bits.put(RECIPE, FORM_BITS);
                bits.put(digits.len() as u64, 6);
                digits.into_iter().for_each(|digit| bits.put(digit.into(), 5));
            }
            Self::BuiltIn(level) => {
                bits.put(BUILT_IN, FORM_BITS);
                bits.put(level.id.top_bits(ID_BITS), ID_BITS);
            }
            Self::Listed { title, blocks } => {
                bits.put(LISTED, FORM_BITS);
                listing::put_level(title, blocks, bits);
            }
        }
    }

    fn take(bits: &mut BitReader) -> Option<Self> {
        match bits.take(FORM_BITS) {
            RECIPE => {
                let digits: Vec<u8> = (0..bits.take(6)).map(|_| bits.take(5) as u8).collect();
                Recipe::from_body(&digits).map(Self::Recipe)
            }
            BUILT_IN => {
                let id = bits.take(ID_BITS);
                catalog::levels().find(|level| level.id.top_bits(ID_BITS) == id).map(Self::BuiltIn)
            }
            LISTED => {
                listing::take_level(bits).map(|(title, blocks)| Self::Listed { title, blocks })
            }
            _ => None,
        }
    }
}

/// What a code holds.
#[derive(Debug, Clone)]
pub struct CodeContents {
    /// The level.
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
    /// The code, or `None` if there are too many blocks to list.
    pub fn code(&self) -> Option<String> {
        if let Self { level: CodedLevel::Recipe(recipe), packing: None } = self {
            return Some(recipe.code());
        }
        self.level.is_small().then(|| {
            let mut bits = BitWriter::default();
            self.level.put(&mut bits);
            bits.put_flag(self.packing.is_some());
            if let Some(packed) = &self.packing {
                listing::put_packing(&self.level.blocks(), packed, &mut bits);
            }
            frame::wrap(&bits.digits())
        })
    }

    /// Reads a code, or the first code in a message.
    pub fn read(text: &str) -> Result<Self, CodeError> {
        let starts = words(text).map(|(start, _)| start).filter(|&at| frame::begins(&text[at..]));
        let long = starts.map(|start| Self::from_body(&frame::unwrap(&text[start..])?.0));
        // Ordinary words would sometimes pass a recipe's short checksum.
        let recipes = words(text).map(|(_, word)| word).filter(|word| is_grouped(word));
        let recipes = recipes.map(Self::from_recipe_code);
        let whole = Self::from_recipe_code(text);
        let readings: Vec<_> = long.chain(recipes).chain([whole]).collect();
        readings.iter().find(|reading| reading.is_ok()).unwrap_or(&readings[0]).clone()
    }

    /// Reads a command-line argument as a code. `None` if it names a file or looks like no code.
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
        let is_long_code = frame::begins(text) && text.len() > frame::MAX_GROUPED;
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
            true => Some(listing::take_packing(&level.blocks(), bits).ok_or(CodeError::Unknown)?),
            false => None,
        };
        match &packing {
            _ if !bits.is_at_end() => Err(CodeError::Unknown),
            Some(packing) if !measure::is_packing(packing) => Err(CodeError::FalsePacking),
            _ => Ok(Self { level, packing }),
        }
    }
}

/// Each run of letters, digits and dashes, and where it starts.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    words.filter(|word| !word.is_empty()).take(MAX_WORDS).map(move |word| (start(word), word))
}

/// Like `506R-ZKCD-E7`.
fn is_grouped(word: &str) -> bool {
    let Some((groups, last)) = word.rsplit_once('-') else { return false };
    groups.split('-').all(|group| group.len() == 4)
        && (1..=4).contains(&last.len())
        && word.contains(|c: char| c.is_ascii_digit())
}

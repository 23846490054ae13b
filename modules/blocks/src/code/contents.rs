//! Turns a level, with or without a packing, into a code, and back.

use flipstack_base::base32::{BitReader, BitWriter};

use super::frame::{self, CodeError};
use super::listing::{self, MAX_CODED_BLOCKS};
use crate::block::Block;
use crate::catalog::{self, BuiltInLevel};
use crate::generate::{Generated, Recipe};
use crate::length::Unit;
use crate::level::Level;
use crate::level_id::LevelId;
use crate::measure;

/// A long code begins with the form of what it holds.
const FORM_BITS: u32 = 2;
const RECIPE: u64 = 0;
const BUILT_IN: u64 = 1;
const LISTED: u64 = 2;
const MORE_FORMS: u64 = 3;
/// As `LISTED`, followed by the grid and the kind of each block.
const LISTED_WITH_KINDS: u64 = 3;
pub(super) const SET: u64 = 4;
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
        /// Its grid, if that is finer than the blocks alone would give.
        grid: Option<Unit>,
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
            .unwrap_or_else(|| Self::Listed {
                title: title.into(),
                blocks: blocks.into(),
                grid: None,
            })
    }

    /// The level's blocks as they lie at the start.
    pub fn blocks(&self) -> Vec<Block> {
        match self {
            Self::Recipe(recipe) => recipe.generate().blocks,
            Self::BuiltIn(level) => level.blocks.clone(),
            Self::Listed { blocks, .. } => blocks.clone(),
        }
    }

    /// The level with its title and grid. A recipe's title is its kind and its code.
    pub fn level(&self) -> Level {
        match self {
            Self::Recipe(recipe) => {
                let Generated { blocks, solution } = recipe.generate();
                let title = format!("{} {}", recipe.kind.title(), recipe.code());
                Level { solution, ..Level::new(title, blocks) }
            }
            Self::BuiltIn(level) => level.level(),
            Self::Listed { title, blocks, grid } => Level::new(title, &**blocks).with_grid(*grid),
        }
    }

    /// Whether it has few enough blocks for a long code. A recipe's own code has no such limit.
    pub(super) fn is_small(&self) -> bool {
        let count = match self {
            Self::Recipe(recipe) => recipe.count.get(),
            Self::BuiltIn(level) => level.blocks.len(),
            Self::Listed { blocks, .. } => blocks.len(),
        };
        (1..=MAX_CODED_BLOCKS).contains(&count)
    }

    pub(super) fn put(&self, bits: &mut BitWriter) {
        match self {
            Self::Recipe(recipe) => {
                let digits = recipe.body();
                put_form(RECIPE, bits);
                bits.put(digits.len() as u64, 6);
                digits.into_iter().for_each(|digit| bits.put(digit.into(), 5));
            }
            Self::BuiltIn(level) => {
                put_form(BUILT_IN, bits);
                bits.put(level.id.top_bits(ID_BITS), ID_BITS);
            }
            Self::Listed { title, blocks, grid } => {
                let is_plain = grid.is_none() && blocks.iter().all(Block::can_turn);
                put_form(if is_plain { LISTED } else { LISTED_WITH_KINDS }, bits);
                listing::put_level(title, blocks, bits);
                if !is_plain {
                    bits.put_small(grid.map_or(0, Unit::across));
                    listing::put_kinds(blocks, bits);
                }
            }
        }
    }

    pub(super) fn take(bits: &mut BitReader) -> Option<Self> {
        match take_form(bits) {
            RECIPE => {
                let digits: Vec<u8> = (0..bits.take(6)).map(|_| bits.take(5) as u8).collect();
                Recipe::from_body(&digits).map(Self::Recipe)
            }
            BUILT_IN => {
                let id = bits.take(ID_BITS);
                catalog::levels().find(|level| level.id.top_bits(ID_BITS) == id).map(Self::BuiltIn)
            }
            form @ (LISTED | LISTED_WITH_KINDS) => {
                let ((title, mut blocks), mut grid) = (listing::take_level(bits)?, None);
                if form == LISTED_WITH_KINDS {
                    grid = Unit::dividing(bits.take_small()?);
                    listing::take_kinds(&mut blocks, bits);
                }
                Some(Self::Listed { title, blocks, grid })
            }
            _ => None,
        }
    }
}

impl From<&Level> for CodedLevel {
    /// As [`Self::of`], and the level keeps its grid.
    fn from(Level { title, blocks, grid, .. }: &Level) -> Self {
        let grid = grid.and_then(|grid| grid.if_needed_for(blocks));
        match Self::of(title, blocks) {
            Self::BuiltIn(level) if grid.is_none() || grid == level.grid => Self::BuiltIn(level),
            Self::Recipe(recipe) if grid.is_none() => Self::Recipe(recipe),
            _ => Self::Listed { title: title.clone(), blocks: blocks.clone(), grid },
        }
    }
}

/// What the code of one level holds.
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

    pub(super) fn from_body(body: &[u8]) -> Result<Self, CodeError> {
        let bits = &mut BitReader::new(body);
        let level =
            CodedLevel::take(bits).filter(CodedLevel::is_small).ok_or(CodeError::Unknown)?;
        let packing = match bits.take_flag() {
            true => Some(listing::take_packing(&level.blocks(), bits).ok_or(CodeError::Unknown)?),
            false => None,
        };
        match &packing {
            _ if !bits.is_at_end() => Err(CodeError::Unknown),
            Some(packing) if !measure::is_solution(&level.blocks(), packing) => {
                Err(CodeError::FalsePacking)
            }
            _ => Ok(Self { level, packing }),
        }
    }
}

/// The forms from `MORE_FORMS` on take a second field.
pub(super) fn put_form(form: u64, bits: &mut BitWriter) {
    bits.put(form.min(MORE_FORMS), FORM_BITS);
    if form >= MORE_FORMS {
        bits.put(form - MORE_FORMS, FORM_BITS);
    }
}

pub(super) fn take_form(bits: &mut BitReader) -> u64 {
    let form = bits.take(FORM_BITS);
    if form == MORE_FORMS { form + bits.take(FORM_BITS) } else { form }
}

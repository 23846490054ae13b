//! A level as a code holds it.

use flipstack_base::base32::{BitReader, BitWriter};

use super::drawn::{self, MAX_CODED_BLOCKS};
use crate::catalog::{self, BuiltInLevel};
use crate::generate::Recipe;
use crate::{Block, LevelId};

/// The fourth form is kept for a later release.
const FORM_BITS: u32 = 2;
const RECIPE: u64 = 0;
const BUILT_IN: u64 = 1;
const DRAWN: u64 = 2;
/// A built-in level goes by the top of its id, so that levels can be added and reordered.
const ID_BITS: u32 = 22;

#[derive(Debug, Clone)]
pub enum CodedLevel {
    Recipe(Recipe),
    BuiltIn(&'static BuiltInLevel),
    Listed { title: String, blocks: Vec<Block> },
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

    pub fn blocks(&self) -> Vec<Block> {
        match self {
            Self::Recipe(recipe) => recipe.generate().blocks,
            Self::BuiltIn(level) => level.blocks.clone(),
            Self::Listed { blocks, .. } => blocks.clone(),
        }
    }

    /// Whether its blocks are few enough to be listed, as they are in all but a recipe's code.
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
                bits.put(RECIPE, FORM_BITS);
                bits.put(digits.len() as u64, 6);
                digits.into_iter().for_each(|digit| bits.put(digit.into(), 5));
            }
            Self::BuiltIn(level) => {
                bits.put(BUILT_IN, FORM_BITS);
                bits.put(level.id.top_bits(ID_BITS), ID_BITS);
            }
            Self::Listed { title, blocks } => {
                bits.put(DRAWN, FORM_BITS);
                drawn::put(title, blocks, bits);
            }
        }
    }

    pub(super) fn take(bits: &mut BitReader) -> Option<Self> {
        match bits.take(FORM_BITS) {
            RECIPE => {
                let digits: Vec<u8> = (0..bits.take(6)).map(|_| bits.take(5) as u8).collect();
                Recipe::from_body(&digits).map(Self::Recipe)
            }
            BUILT_IN => {
                let id = bits.take(ID_BITS);
                catalog::levels().find(|level| level.id.top_bits(ID_BITS) == id).map(Self::BuiltIn)
            }
            DRAWN => drawn::take(bits).map(|(title, blocks)| Self::Listed { title, blocks }),
            _ => None,
        }
    }
}

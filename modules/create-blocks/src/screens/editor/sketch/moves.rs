//! What can be done to a sketch.

use blocks::Block;
use serde::{Deserialize, Serialize};

use super::contents::{Contents, as_level_text};
use super::grid::Grid;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Made in turn.
    Blocks(Vec<Splice>),
    Rename(String),
    Grid(Grid),
    /// Starts again from other contents.
    Open(Contents),
}

/// Takes out a run of blocks, and puts others in their place.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Splice {
    pub at: usize,
    pub removed: usize,
    #[serde(with = "as_level_text")]
    pub inserted: Vec<Block>,
}

impl Move {
    pub fn insert(at: usize, block: Block) -> Self {
        Self::Blocks(vec![Splice { at, removed: 0, inserted: vec![block] }])
    }

    pub fn replace(at: usize, block: Block) -> Self {
        Self::Blocks(vec![Splice { at, removed: 1, inserted: vec![block] }])
    }

    pub fn remove(at: usize) -> Self {
        Self::Blocks(vec![Splice { at, removed: 1, inserted: Vec::new() }])
    }

    /// Another block for each.
    pub fn replace_all(blocks: Vec<Block>) -> Self {
        Self::Blocks(vec![Splice { at: 0, removed: blocks.len(), inserted: blocks }])
    }

    /// The block that it is about, unless it is about none or all.
    pub fn subject(&self) -> Option<usize> {
        let Self::Blocks(splices) = self else { return None };
        splices.last().filter(|splice| splice.removed <= 1).map(|splice| splice.at)
    }

    /// How many lines of a level it takes to store it.
    pub(super) fn weight(&self) -> usize {
        1 + match self {
            Self::Blocks(splices) => splices.iter().map(|splice| splice.inserted.len()).sum(),
            Self::Open(contents) => contents.blocks.len(),
            Self::Rename(_) | Self::Grid(_) => 0,
        }
    }
}

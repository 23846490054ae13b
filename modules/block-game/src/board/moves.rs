//! What a player can do to a level.

use std::collections::BTreeMap;

use blocks::{Block, Obstacle};
use serde::{Deserialize, Serialize};

/// Blocks are named by their line in the level, counted from 0.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Put {
        block: usize,
        #[serde(flatten)]
        pose: Pose,
    },
    /// Several blocks at once, each to a pose or else to the shelf.
    Arrange(BTreeMap<usize, Option<Pose>>),
    Shelve(Vec<usize>),
    /// Shelves every block.
    Clear,
    Restart,
    /// The packer's or a friend's packing, with a pose for each block.
    Show(Vec<Pose>),
    /// The player's own best packing, likewise.
    Restore(Vec<Pose>),
}

/// Why a move is against the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Blocked(#[from] Obstacle),
    #[error("The level has no block {0}")]
    NoSuchBlock(usize),
    #[error("A packing needs a place for every block, and no more")]
    NotEveryBlock,
    #[error("It changes nothing")]
    NoChange,
}

/// A block's centre, and whether it is turned from how the level gives it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    x: f64,
    y: f64,
    turned: bool,
}

impl Pose {
    pub fn of(block: &Block, original: &Block) -> Self {
        Self { x: block.x(), y: block.y(), turned: block.width() != original.width() }
    }

    pub fn of_each(blocks: &[Block], originals: &[Block]) -> Vec<Self> {
        blocks.iter().zip(originals).map(|(block, original)| Self::of(block, original)).collect()
    }

    pub fn applied_to(self, original: Block) -> Block {
        (if self.turned { original.rotated() } else { original }).centered_at(self.x, self.y)
    }
}

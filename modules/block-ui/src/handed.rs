//! Levels on their way from one module to another, with `Next::hand_over`.

use std::path::PathBuf;

use blocks::Blocks;

/// Asks BlockGame to play a level.
pub enum PlayLevel {
    /// A level file, whose name is the title.
    File(PathBuf),
    /// A title and its blocks. The game and its result are saved.
    Titled(String, Blocks),
    /// The same for a draft that is only being tried. Nothing is saved.
    Trial(String, Blocks),
}

/// Asks CreateBlocks to open a level in its editor.
pub struct EditLevel {
    /// The name that the editor offers to save it under.
    pub title: String,
    /// The level's blocks.
    pub blocks: Blocks,
}

impl EditLevel {
    /// A level with this title.
    pub fn new(title: impl Into<String>, blocks: impl Into<Blocks>) -> Self {
        Self { title: title.into(), blocks: blocks.into() }
    }
}

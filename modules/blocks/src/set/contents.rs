//! What a set holds, and how much of it.

use crate::level::Level;

/// The size of the largest file.
pub const MAX_BYTES: usize = 4 << 20;
/// The most levels in a set.
pub const MAX_LEVELS: usize = 200;
/// The most blocks in all the levels of a set together.
pub const MAX_BLOCKS: usize = 10_000;
/// The most characters in a title, an author's name or a set's id.
pub const MAX_TITLE: usize = 100;
/// The most characters in a note.
pub const MAX_NOTE: usize = 500;

/// Levels in the order in which they are played.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct LevelSet {
    /// Its name.
    pub title: String,
    /// Who made it.
    pub author: Option<String>,
    /// A few words to the player.
    pub note: Option<String>,
    /// A word that every copy of the set has, whatever its title becomes.
    pub id: Option<String>,
    /// Of two copies, the one with the higher number is the newer.
    pub revision: u32,
    /// In playing order.
    pub levels: Vec<Level>,
}

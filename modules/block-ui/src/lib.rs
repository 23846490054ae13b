//! What BlockGame and CreateBlocks share: drawing blocks, moving them by pointer or keys, the
//! player's level files, and the values with which one module opens a level in another.

pub mod art;
pub mod handling;
pub mod heap;
pub mod own_levels;
mod par_search;
pub mod thumbnail;

use std::path::PathBuf;

use blocks::Blocks;
use blocks::code::CodeError;
use flipstack_host::catalogue::Catalogue;
use flipstack_host::text;

pub use own_levels::check_holds_level;
pub use par_search::ParSearch;

pub static TEXT: Catalogue = Catalogue::new(include_str!("../text/en.ftl"));

/// Asks BlockGame to play a level.
///
/// Return `Next::hand_over(PlayLevel::File(path))` from a scene. The level opens on top of that
/// scene, and Back returns to it. A file that cannot be read, or a level with no blocks, gives a
/// notice instead. BlockGame knows a level by its blocks, so one that was played before reopens as
/// it was left, under any title.
pub enum PlayLevel {
    /// A level file. Its name, without the extension, is the title.
    File(PathBuf),
    /// A title and the level's blocks. The game and its result are saved.
    Titled(String, Blocks),
    /// A title and blocks to try out, such as an editor's draft. It always starts on the shelf,
    /// and no game or result is saved.
    Trial(String, Blocks),
}

/// Asks CreateBlocks to open a level in its editor.
///
/// Return `Next::hand_over(EditLevel::new("Towers", blocks))` from a scene. The editor opens on top
/// of that scene, and Back returns to it. The editor works on a copy, and overwrites no level file.
pub struct EditLevel {
    /// The name that the editor offers to save it under.
    pub title: String,
    /// The level's blocks, in the unit box. Later ones lie on top.
    pub blocks: Blocks,
}

impl EditLevel {
    /// `blocks` can be a `Blocks` or a `Vec<Block>`.
    pub fn new(title: impl Into<String>, blocks: impl Into<Blocks>) -> Self {
        Self { title: title.into(), blocks: blocks.into() }
    }
}

/// Tells the player why a code cannot be read.
pub fn code_error_text(error: CodeError) -> String {
    match error {
        CodeError::Character(it) => text!("code-character", character = format!("{it:?}")),
        CodeError::TooShort => text!("code-too-short").into(),
        CodeError::Incomplete { found, expected } => {
            text!("code-incomplete", found = found, expected = expected)
        }
        CodeError::Mistyped => text!("code-mistyped").into(),
        CodeError::Unknown => text!("code-unknown").into(),
        CodeError::FalsePacking => text!("code-false-packing").into(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_catalogue_matches_the_code() {
        flipstack_testing::assert_catalogue_matches_code(env!("CARGO_MANIFEST_DIR"));
    }
}

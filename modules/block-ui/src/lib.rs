//! What BlockGame and CreateBlocks share: drawing blocks, moving them by pointer or keys, the
//! player's levels and sets, and the values with which one module opens a level in another.

pub mod art;
mod built_in;
mod errors;
pub mod handling;
pub mod heap;
mod lengths;
pub mod own_levels;
mod par_search;
mod saved_level;
pub mod solution_looks;
pub mod stored_sets;
pub mod thumbnail;

use std::path::PathBuf;

use blocks::{Blocks, Level, Unit};
use flipstack_host::catalogue::Catalogue;

pub use built_in::built_in_text;
pub use errors::{code_error_text, load_error_text, set_error_text, warning_text};
pub use lengths::{length_figure, length_text, size_words};
pub use own_levels::check_holds_level;
pub use par_search::ParSearch;
pub use saved_level::{Replaced, SavedLevel};

pub static TEXT: Catalogue = flipstack_host::catalogue!();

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
    /// As `Titled`, for a level that keeps its grid.
    Level(Level),
    /// As `Trial`, for a level that keeps its grid.
    TrialLevel(Level),
}

/// Asks CreateBlocks to open a level in its editor.
///
/// Return `Next::hand_over(EditLevel::new("Towers", blocks))` from a scene. The editor opens on top
/// of that scene, and Back returns to it. The editor works on a copy. It replaces a level only if
/// `saved` names one and the player asks for that.
pub struct EditLevel {
    /// The name that the editor offers to save it under.
    pub title: String,
    /// The level's blocks, in the unit box. Later ones lie on top.
    pub blocks: Blocks,
    /// The grid that it was drawn on. With `None`, the editor chooses one that suits the blocks.
    pub grid: Option<Unit>,
    /// Where the player keeps this level, if the editor may offer to replace it there.
    pub saved: Option<SavedLevel>,
}

impl EditLevel {
    /// `blocks` can be a `Blocks` or a `Vec<Block>`.
    pub fn new(title: impl Into<String>, blocks: impl Into<Blocks>) -> Self {
        Self { title: title.into(), blocks: blocks.into(), grid: None, saved: None }
    }

    /// Lets the editor offer to replace `saved`.
    #[must_use]
    pub fn replacing(self, saved: SavedLevel) -> Self {
        Self { saved: Some(saved), ..self }
    }
}

impl From<Level> for EditLevel {
    fn from(level: Level) -> Self {
        Self { grid: level.grid, ..Self::new(level.title, level.blocks) }
    }
}

#[cfg(test)]
mod testing {
    use flipstack_host::harness::Harness;
    use flipstack_host::module::Registry;
    use flipstack_host::store::Store;

    /// An empty data folder, which lasts as long as the harness.
    pub fn store() -> (Harness, Store) {
        let mut harness = Harness::new(&Registry::default());
        let store = harness.context().store().for_another_thread()();
        (harness, store)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_catalogue_matches_the_code() {
        flipstack_testing::assert_catalogue_matches_code(env!("CARGO_MANIFEST_DIR"));
    }
}

//! What the block modules share on screen: how blocks look, how a player moves them, the player's
//! own level files, and the values that one module hands to another.

pub mod art;
mod handed;
pub mod handling;
mod level_output;
pub mod own_levels;
mod par_search;

pub use handed::{EditLevel, PlayLevel};
pub use level_output::check_holds_level;
pub use par_search::ParSearch;

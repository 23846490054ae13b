//! What the block modules share, with no screen.

mod block;
pub mod catalog;
pub mod code;
mod code_error;
mod collection;
mod color;
pub mod files;
pub mod generate;
mod level_id;
mod level_output;
pub mod own_levels;
pub mod packer;
pub mod par;
mod par_search;
mod rounded;
pub mod strewing;
pub mod survey;
#[cfg(test)]
pub mod testing;
mod tiling;
mod unit;

pub use block::{Block, TOLERANCE};
pub use collection::{Blocks, Obstacle, TitledLevel};
pub use color::Rgb;
pub use files::LoadError;
pub use level_id::LevelId;
pub use level_output::check_holds_level;
pub use par_search::ParSearch;
pub use rounded::Rounded;
pub use survey::Survey;
pub use unit::Unit;

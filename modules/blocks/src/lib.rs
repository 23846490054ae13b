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
pub mod par;
mod rounded;
pub mod strewing;
pub mod survey;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
mod tiling;
mod unit;

pub use block::{Block, TOLERANCE};
pub use collection::{Blocks, Obstacle};
pub use color::Rgb;
pub use files::LoadError;
pub use level_id::LevelId;
pub use rounded::Rounded;
pub use survey::Survey;
pub use unit::Unit;

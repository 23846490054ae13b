//! What the block modules share, with no screen.

mod block;
pub mod catalog;
pub mod code;
mod collection;
pub mod files;
pub mod generate;
mod level_id;
pub mod measure;
pub mod par;
mod random;
mod rounded;
pub mod scrambling;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
mod tiling;
mod unit;

pub use block::{Block, Rgb, TOLERANCE};
pub use collection::{Blocks, Obstacle};
pub use files::LoadError;
pub use level_id::LevelId;
pub use measure::Measurements;
pub use random::RandomStream;
pub use rounded::Rounded;
pub use unit::Unit;

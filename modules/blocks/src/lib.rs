//! Coloured rectangles in a unit box: their geometry, files, share codes, generator and best
//! packings. Nothing here needs a window. Start at [`Block`], [`Blocks`] and [`generate::Recipe`].

#![warn(missing_docs)]

pub mod analysis;
mod block;
pub mod catalog;
pub mod code;
mod collection;
pub mod files;
pub mod generate;
mod grid;
mod length;
mod level;
mod level_id;
pub mod measure;
pub mod par;
mod random;
pub mod scrambling;
pub mod set;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
mod tiling;

pub use block::{Block, BlockKind, Rgb, TOLERANCE};
pub use collection::{Blocks, Obstacle};
pub use files::LoadError;
pub use length::{Rounded, Unit};
pub use level::Level;
pub use level_id::LevelId;
pub use measure::Measurements;
pub use random::RandomStream;

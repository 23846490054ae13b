//! Flipstack: a dice game and two block games, as modules of one SDL2 host.
//!
//! [`Block`] and [`Blocks`] are the block games' geometry and level files. [`run`] is the whole
//! program, given the [`registry`] of modules.

mod cli;
mod disk;
mod draw;
#[cfg(any(test, feature = "internals"))]
mod harness;
mod input;
mod job;
mod messages;
mod module;
#[path = "../modules/mod.rs"]
mod modules;
mod platform;
mod seed;
mod shell;
mod store;
mod ui;

pub use cli::run;
pub use module::Registry;
pub use modules::blocks::{Block, Blocks, LoadError, Rgb};
pub use modules::registry;

/// Strip packing: rectangles into a strip of fixed width, as low as possible. Start at
/// [`pack_strip`](packer::pack_strip).
pub mod packer {
    pub use crate::modules::blocks::packer::{
        PackOptions, Packing, Placement, ProblemError, Size, pack_strip,
    };
}

/// The crate's insides, for its own benchmarks. Anything here may change.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::draw::Point;
    pub use crate::harness::Harness;
    pub use crate::input::Key;
    pub use crate::module::Request;
    pub use crate::modules::{blocks, flip};
    pub use crate::seed::Seed;
}

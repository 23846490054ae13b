//! Flipstack: a dice game and two block games, as modules of one SDL2 host.
//!
//! [`run`] is the whole program, given the [`registry`] of modules. [`Block`] and [`Blocks`] are
//! the block games' geometry and level files.
//!
//! # Writing a module
//!
//! | To | See |
//! | --- | --- |
//! | Have a command, a card and screens | [`module`] |
//! | Say what can be done on a screen | [`ui::Command`] |
//! | Draw, in pixels or in a unit square | [`draw`] |
//! | Follow the pointer | [`input`] |
//! | Get undo, redo and saving | [`history`] |
//! | Keep records and settings | [`store`] |
//! | Search without holding up the window | [`job`] |
//! | Test with no window | [`harness`] |
//!
//! `examples/clicker.rs` is a whole game to start from.

#![warn(missing_docs)]

mod base32;
mod cli;
mod disk;
pub mod draw;
pub mod harness;
pub mod history;
pub mod input;
pub mod job;
mod messages;
pub mod module;
#[path = "../modules/mod.rs"]
#[cfg_attr(feature = "internals", allow(missing_docs))]
mod modules;
mod network;
mod platform;
mod seed;
mod shell;
mod signals;
pub mod store;
pub mod ui;

/// The parser in which a module describes its command line.
pub use clap;
pub use cli::run;
/// A day of the calendar.
pub use jiff::civil::Date;
pub use module::Registry;
pub use modules::blocks::{Block, Blocks, LoadError, Rgb};
pub use modules::registry;
pub use seed::Seed;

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
    pub use crate::modules::{blocks, flip};
}

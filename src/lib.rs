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
//! | Say what a screen holds | [`ui::Layout`] |
//! | Draw, in pixels or in a unit square | [`draw`] |
//! | Show a PNG picture | [`draw::Image`] |
//! | Play a sound, built in or its own | [`ui::Sound`] |
//! | Follow the pointer, or a key that is held | [`input`] |
//! | Get undo, redo and saving | [`history`] |
//! | Keep records and settings | [`store`] |
//! | Search without holding up the window | [`job`] |
//! | Draw random numbers from a seed | [`draws`] |
//! | Write the player's files safely | [`disk`] |
//! | Reach another machine | [`network`] |
//! | Test with no window | [`harness`] |
//!
//! `examples/clicker.rs` is a whole game to start from.

#![warn(missing_docs)]

pub use block_ui::{EditLevel, PlayLevel, SavedLevel};
pub use blocks::{Block, BlockKind, Blocks, Level, LoadError, Rgb, Unit};
pub use flipstack_host::*;
use once_cell::sync::Lazy;

/// Strip packing: rectangles into a strip of fixed width, as low as possible. Start at
/// [`pack_strip`](packer::pack_strip).
pub mod packer {
    pub use strip_packer::{Flaw, PackOptions, Packing, Placement, ProblemError, Size, pack_strip};
}

/// The modules that ship with Flipstack. [`Registry::with`] adds another.
pub fn registry() -> &'static Registry {
    static REGISTRY: Lazy<Registry> = Lazy::new(|| built_in().expect("their names differ"));
    &REGISTRY
}

fn built_in() -> Result<Registry, module::NameTaken> {
    Registry::default()
        .with(flip::Flip)?
        .with(create_blocks::CreateBlocks)?
        .with(block_game::BlockGame)?
        .with(pack::Pack)
}

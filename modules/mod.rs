//! The registry: a line for each module.

mod block_art;
mod block_game;
mod block_handling;
pub mod blocks;
mod create_blocks;
pub mod flip;
mod pack;
#[cfg(test)]
pub mod tests;

use once_cell::sync::Lazy;

use crate::module::{NameTaken, Registry};

fn built_in() -> Result<Registry, NameTaken> {
    Registry::default()
        .with_named("flip", flip::Flip)?
        .with_named("create-blocks", create_blocks::CreateBlocks)?
        .with_named("block-game", block_game::BlockGame)?
        .with_named("pack", pack::Pack)
}

/// The modules that ship with Flipstack. [`Registry::with`] adds another.
pub fn registry() -> &'static Registry {
    static REGISTRY: Lazy<Registry> = Lazy::new(|| built_in().expect("their names differ"));
    &REGISTRY
}

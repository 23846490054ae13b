//! The registry: a line for each module.

mod block_art;
mod block_game;
pub mod blocks;
mod create_blocks;
#[cfg(test)]
mod example;
pub mod flip;
mod pack;
#[cfg(test)]
mod tests;

use once_cell::sync::Lazy;

use crate::module::Registry;

static REGISTRY: Lazy<Registry> = Lazy::new(|| {
    Registry::new(vec![
        Box::new(flip::Flip),
        Box::new(create_blocks::CreateBlocks),
        Box::new(block_game::BlockGame),
        Box::new(pack::Pack),
    ])
});

/// The modules that ship with Flipstack.
pub fn registry() -> &'static Registry {
    &REGISTRY
}

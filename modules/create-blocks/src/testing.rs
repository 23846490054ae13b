//! What this crate's tests start from.

use std::sync::LazyLock;

use flipstack_host::Registry;
use flipstack_host::harness::Harness;

pub fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
        Registry::default().with(crate::CreateBlocks).unwrap().with(block_game::BlockGame).unwrap()
    });
    &REGISTRY
}

pub fn first_run() -> Harness {
    Harness::new(registry())
}

pub fn returning_player(version: u32) -> Harness {
    flipstack_testing::returning_player(registry(), version)
}

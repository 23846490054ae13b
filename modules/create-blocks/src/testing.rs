//! What this crate's tests start from.

use std::sync::LazyLock;

use blocks::generate::{Count, Extras, Kind, Palette, Recipe, Sizes};
use flipstack_host::Registry;
use flipstack_host::harness::Harness;
use flipstack_host::seed::Seed;

pub fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
        Registry::default().with(crate::CreateBlocks).unwrap().with(block_game::BlockGame).unwrap()
    });
    &REGISTRY
}

pub fn recipe(kind: Kind, count: usize) -> Recipe {
    let count = Count::new(count).unwrap();
    Recipe {
        kind,
        extras: Extras::None,
        count,
        sizes: Sizes::suited_to(count),
        palette: Palette::Jewel,
        seed: Seed(7),
    }
}

pub fn first_run() -> Harness {
    Harness::new(registry())
}

pub fn returning_player(version: u32) -> Harness {
    flipstack_testing::returning_player(registry(), version)
}

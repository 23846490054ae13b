//! What this crate's tests start from.

use std::sync::LazyLock;

use flipstack_host::Registry;
use flipstack_host::harness::Harness;

pub fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> =
        LazyLock::new(|| Registry::default().with(crate::BlockGame).unwrap());
    &REGISTRY
}

pub fn first_run() -> Harness {
    Harness::new(registry())
}

pub fn returning_player(version: u32) -> Harness {
    flipstack_testing::returning_player(registry(), version)
}

/// Opens a level in BlockGame, and waits for its par.
pub fn play_level(harness: &mut Harness, title: &str, text: &str) {
    let blocks = blocks::files::parse_level(text.as_bytes()).unwrap();
    harness.hand_over(block_ui::PlayLevel::Titled(title.into(), blocks.into()));
    harness.settle();
}

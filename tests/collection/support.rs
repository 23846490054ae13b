//! What these tests start from.

use flipstack::harness::Harness;
use flipstack::registry;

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

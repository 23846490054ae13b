//! What this crate's tests start from.

use std::sync::LazyLock;

use flipstack_host::Registry;
use flipstack_host::harness::Harness;

pub fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> =
        LazyLock::new(|| Registry::default().with(crate::Flip).unwrap());
    &REGISTRY
}

pub fn first_run() -> Harness {
    Harness::new(registry())
}

pub fn returning_player(version: u32) -> Harness {
    flipstack_testing::returning_player(registry(), version)
}

/// The launcher of a player who has a rating, and five mistakes from an earlier day to retry.
pub fn practised_player() -> Harness {
    let harness = first_run();
    std::fs::create_dir_all(harness.home().join("flip")).unwrap();
    for file in ["flip/progress.json", "flip/mistakes.json", "flip/puzzle-rating.json"] {
        std::fs::copy(flipstack_testing::fixture(2).join(file), harness.home().join(file)).unwrap();
    }
    harness.restart()
}

//! The collection as a whole, played from the launcher.

mod gamepad;
mod interruptions;
mod navigation;
mod released;
mod saving;
mod sets;
mod support;
mod tour;

#[test]
fn the_hosts_catalogue_matches_its_code() {
    flipstack_testing::assert_catalogue_matches_code(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/src/host"
    ));
}

//! Visits every screen, and checks that its text can be read.

mod levels;
mod play;

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    flipstack_testing::Tour::run("src", &[levels::visit, play::visit]);
}

//! Visits every screen, and checks that its text can be read.

mod linked;
mod matches;
mod practice;

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    flipstack_testing::Tour::run("src", &[linked::visit, matches::visit, practice::visit]);
}

//! Visits every screen, and checks that its text can be read.

use blocks::generate::Kind;
use flipstack_host::input::{Input, Key};
use flipstack_testing::Tour;

use crate::testing::{first_run, recipe};

fn visit(tour: &mut Tour) {
    let mut workshop = first_run();
    workshop.click_on("CreateBlocks");
    // The par of a few blocks is found at once.
    workshop.send(&Input::Pasted(recipe(Kind::Scatter, 5).code()));
    tour.stop_at(&mut workshop, "Workshop");
    let mut making = tour.follow(workshop, &["Watch"], "Your level is ready");
    making.key(Key::Left);
    tour.stop_at(&mut making, "Paused");

    let editor = tour.follow(first_run(), &["Open the editor"], "Drag here");
    let mut editor = tour.follow(editor, &["Cut up a rectangle"], "Drag across");
    (0..5).for_each(|_| editor.key(Key::Enter));
    tour.stop_at(&mut editor, "Perfect fit");
    let opener = tour.follow(editor, &["Open"], "One rectangle");
    let mut editor = tour.follow(opener, &["Classics"], "Start from");
    editor.click_on("Scatter");
    editor.click_on("First Steps");
    // A click puts the notice away.
    editor.click_on("Undo brings back");
    tour.stop_at(&mut editor, "As it lies");
}

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    Tour::run("src", &[visit]);
}

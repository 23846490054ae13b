//! Visits every screen, and checks that its text can be read.

use blocks::generate::Kind;
use flipstack_host::input::{Input, Key};
use flipstack_host::text;
use flipstack_testing::Tour;

use crate::testing::{first_run, recipe};

fn visit(tour: &mut Tour) {
    let mut workshop = first_run();
    workshop.click_on("CreateBlocks");
    // The par of a few blocks is found at once.
    workshop.send(&Input::Pasted(recipe(Kind::Scatter, 5).code()));
    tour.stop_at(&mut workshop, "Workshop");
    let workshop = tour.follow(workshop, &[text!("options")], text!("seed"));
    let mut workshop = tour.follow(workshop, &[text!("options"), "Palette: "], "Harbor");
    workshop.click_on("Harbor");
    let mut making = tour.follow(workshop, &["More", text!("watch")], text!("making-done"));
    making.key(Key::Left);
    tour.stop_at(&mut making, "Paused");

    let editor = tour.follow(first_run(), &["Open the editor"], "Drag here");
    let mut editor = tour.follow(editor, &["Start from one rectangle"], "Drag across");
    (0..5).for_each(|_| editor.key(Key::Enter));
    tour.stop_at(&mut editor, text!("par-line-perfect"));
    let labels = ["More", text!("open-level"), text!("my-levels")];
    let opener = tour.follow(editor, &labels, text!("opener-none"));
    let opener = tour.follow(opener, &["Classics"], text!("opener-copy"));
    tour.follow(opener, &["Scatter", "First Steps"], text!("grid-off"));
}

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    Tour::run("src", &[visit]);
}

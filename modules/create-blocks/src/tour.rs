//! Visits every screen, and checks that its text can be read.

use blocks::generate::Kind;
use flipstack_host::input::{Input, Key};
use flipstack_host::text;
use flipstack_testing::Tour;

use crate::testing::{first_run, recipe};
use crate::widgets::UNTITLED;

fn visit_workshop(tour: &mut Tour) {
    let mut workshop = first_run();
    workshop.click_on("CreateBlocks");
    // The par of a few blocks is found at once.
    workshop.send(&Input::Pasted(recipe(Kind::Scatter, 5).code()));
    tour.stop_at(&mut workshop, "Workshop");
    let workshop = tour.follow(workshop, &[text!("options")], text!("seed"));
    let mut workshop = tour.follow(workshop, &[text!("options"), "Palette: "], "Harbor");
    workshop.click_on("Harbor");
    workshop.send(&Input::Pasted(recipe(Kind::PerfectFit, 5).code()));
    workshop.key('e');
    // The title field holds what will be stored.
    tour.allow(Kind::PerfectFit.title());
    tour.stop_at(&mut workshop, text!("keep-mixed"));
    [text!("keep-mixed"), "Workshop"].into_iter().for_each(|label| workshop.click_on(label));
    let mut making = tour.follow(workshop, &["More", text!("watch")], text!("making-done"));
    making.key(Key::Left);
    tour.stop_at(&mut making, "Paused");
}

fn visit_editor(tour: &mut Tour) {
    let editor = tour.follow(first_run(), &["Open the editor"], "Drag here");
    let mut editor = tour.follow(editor, &["Start from one rectangle"], "Drag across");
    (0..5).for_each(|_| editor.key(Key::Enter));
    tour.stop_at(&mut editor, text!("par-line-perfect"));
    editor.key(Key::Char('a').ctrl());
    editor.key('z');
    tour.stop_at(&mut editor, text!("merge"));
    "ss".chars().for_each(|key| editor.key(key));
    // It is now the name of a file.
    tour.allow(UNTITLED);
    tour.stop_at(&mut editor, text!("save-copy"));
    editor.click_on("Cancel");
    let file = block_ui::own_levels::list(editor.context().store()).remove(0);
    file.delete().unwrap();
    let labels = ["More", text!("open-level"), text!("my-levels")];
    let opener = tour.follow(editor, &labels, text!("opener-none"));
    let opener = tour.follow(opener, &["Classics"], text!("opener-copy"));
    tour.allow("First Steps");
    tour.follow(opener, &["Scatter", "First Steps"], text!("grid-off"));
}

fn visit_faults(tour: &mut Tour) {
    let mut harness = first_run();
    harness.click_on("CreateBlocks");
    harness.send(&Input::Pasted(recipe(Kind::Scatter, 5).code()));
    harness.send(&Input::Pasted("12".into()));
    tour.stop_at(&mut harness, "too short");
    harness.click_on("Editor");
    harness.key('a');
    harness.settle();
    tour.look(&mut harness, text!("editor-selected"));
    "bu".chars().for_each(|key| harness.key(key));
    harness.key(Key::Down);
    harness.key(Key::Left);
    harness.settle();
    tour.look(&mut harness, text!("fixed-overlap"));
    harness.click_on("More");
    tour.look(&mut harness, text!("grid-fit"));
}

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    Tour::run("src", &[visit_workshop, visit_editor, visit_faults]);
}

//! Visits every screen, and checks that its text can be read.

use flipstack_host::input::{Input, Key};
use flipstack_testing::{Tour, keys};

use crate::testing::{first_run, play_level, returning_player};

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    flipstack_testing::Tour::run("src", &[visit_chooser, visit_play]);
}

fn visit_chooser(tour: &mut Tour) {
    tour.follow(first_run(), &["BlockGame"], "5 for past days");

    let mut today = first_run();
    today.click_on("Today's level");
    today.key(Key::Char('c').ctrl());
    tour.stop_at(&mut today, "The day's result");

    let mut chooser = tour.follow(returning_player(2), &["Choose a level"], "Level of the day");
    let tabs = [("2", "Pinwheel"), ("3", "Moroń"), ("5", "Earlier"), ("6", "Lower"), ("4", "H069")];
    for (tab, text) in tabs {
        keys(&mut chooser, tab);
        tour.stop_at(&mut chooser, text);
    }
    let mut own = tour.follow(chooser, &["•••"], "Duplicate");
    own.key('s');
    tour.stop_at(&mut own, "A challenge");
    own.key(Key::Escape);
    own.key(Key::Delete);
    tour.stop_at(&mut own, "Undo");

    own.send(&Input::Pasted("BGW226MN".into()));
    tour.stop_at(&mut own, "incomplete");
}

fn visit_play(tour: &mut Tour) {
    let mut play = tour.follow(first_run(), &["BlockGame", "First Steps"], "Step 1 of 6");
    keys(&mut play, "ch");
    tour.stop_at(&mut play, "ringed block");
    keys(&mut play, "h");
    tour.stop_at(&mut play, "dashed place");
    play.key(Key::Function(10));
    tour.look(&mut play, "Let everything settle");
    play.key(Key::Escape);
    tour.follow(play, &["Save"], "Save as a level");

    // It has the most blocks of the classics, the smallest, and every line at the top.
    let mut classic = tour.follow(first_run(), &["BlockGame", "Classics"], "Moroń");
    classic.click_on("Duijvestijn");
    tour.stop_at(&mut classic, "Classics, 12 of 12");
    for (key, text) in [("c", "on the shelf"), ("m", "earns no stars"), ("z", "Whole box")] {
        keys(&mut classic, key);
        tour.stop_at(&mut classic, text);
    }

    let mut packed = first_run();
    play_level(&mut packed, "Bar", "0.5 0.5 1 0.2 0 0 200\n");
    keys(&mut packed, "\n\nd");
    tour.stop_at(&mut packed, "A perfect fit!");
}

use flipstack_host::input::Key;
use flipstack_testing::{Tour, keys};

use crate::testing::{first_run, play_level};

pub fn visit(tour: &mut Tour) {
    let mut play = tour.follow(first_run(), &["BlockGame", "First Steps"], "Step 1 of 6");
    keys(&mut play, "ch");
    tour.stop_at(&mut play, "ringed block");
    keys(&mut play, "h");
    tour.stop_at(&mut play, "dashed place");
    play.key(Key::Function(10));
    tour.look(&mut play, "Let everything settle");
    play.key(Key::Escape);
    tour.follow(play, &["Save"], "Save as a level");

    // It has the most blocks of the classics, the smallest, and every line at the lid.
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

//! Visits every screen, and checks that its text can be read.

use flipstack::Registry;
use flipstack::harness::Harness;
use flipstack::input::Key;
use flipstack_testing::{FailingDisk, Tour};

use crate::support::{first_run, returning_player};

fn visit(tour: &mut Tour) {
    // The titles of the fixture's own levels.
    tour.allow("Quilt, two");
    for player in [first_run, || returning_player(2)] {
        tour.follow(player(), &[], "Choose a game");
    }
    tour.follow(returning_player(2), &["Records"], "Flip");
    tour.follow(Harness::new(&Registry::default()), &["Records"], "Nothing is here yet");
    let mut harness = tour.follow(first_run(), &["Settings"], "Interface size");
    let _disk = FailingDisk::under(&mut harness);
    harness.click_on("Reduced motion");
    harness.context().store().flush();
    harness.advance(Default::default());
    harness.advance(std::time::Duration::from_secs(60));
    tour.look(&mut harness, "Not saved");
    harness.key(Key::Char('q').ctrl());
    tour.look(&mut harness, "Quitting without it");
}

#[test]
fn no_text_overlaps_another_or_leaves_its_control_or_the_window() {
    Tour::run("src/host/shell", &[visit]);
}

use flipstack_host::input::{Input, Key};
use flipstack_testing::{Tour, keys};

use crate::testing::{first_run, returning_player};

pub fn visit(tour: &mut Tour) {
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

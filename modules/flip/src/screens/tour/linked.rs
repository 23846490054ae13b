use flipstack_host::input::{Input, Key};
use flipstack_testing::{Tour, keys};

use crate::screens::linked::tests::{
    by_turn, copy_invitation, flip, join, play_until, two_machines, wait_for,
};

pub fn visit(tour: &mut Tour) {
    let [mut host, mut guest] = two_machines(["Annabel", "Robert"], 50);
    tour.allow("Annabel Robert a-rather-long-name.dynamic.example.org");
    tour.stop_at(&mut host, "At this machine");
    host.click_on("Options");
    tour.look(&mut host, "Seed");
    keys(&mut host, "i");
    let stale = copy_invitation(&mut host);
    tour.stop_at(&mut host, "Send this invitation");
    host.click_on("Change the address");
    host.click_on("Your router's address");
    host.send(&Input::Pasted("a-rather-long-name.dynamic.example.org:4000".into()));
    host.key(Key::Enter);
    tour.look(&mut host, "must lead to");

    keys(&mut guest, "j");
    tour.stop_at(&mut guest, "Your friend's match");
    guest.click_on("Paste it");
    join(&mut guest, &stale);
    wait_for(&mut guest, "refused the connection");
    tour.look(&mut guest, "refused the connection");
    guest.key(Key::Char('a').ctrl());
    join(&mut guest, &copy_invitation(&mut host));

    let mut pair = [host, guest];
    pair.iter_mut().for_each(|app| wait_for(app, " is here"));
    let [mover, other] = by_turn(&mut pair);
    tour.stop_at(mover, "Aids such as");
    flip(mover);
    mover.click_on("Take back");
    wait_for(other, "Accept or decline.");
    for app in [mover, &mut *other] {
        app.settle();
        tour.look(app, "asks to take back");
    }
    keys(other, "n");
    play_until(&mut pair, "wins the round");

    let [mut host, mut guest] = pair;
    guest.key(Key::Escape);
    wait_for(&mut host, "has left");
    host.settle();
    tour.look(&mut host, "Invitation");
    keys(&mut host, "gg");
    tour.stop_at(&mut host, "has resigned");
    keys(&mut guest, "m");
    tour.look(&mut guest, "On two machines");
}

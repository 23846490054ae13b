//! Two players' screens, on a network in memory. The waits fail a hung test, and time nothing.

use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use flip_core::match_file::MatchFile;
use flip_core::rules::Seat;
use flipstack_base::testing::seeded_cases;
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Effect, Request};
use flipstack_host::network::Memory;
use flipstack_host::text;
use flipstack_testing::{any_input, files_below, keys};
use proptest::prelude::*;

use crate::link::{LinkedMatch, words};
use crate::storage::archive;
use crate::storage::preferences::Preferences;
use crate::storage::records::{Records, Tally};
use crate::testing::{registry, returning_player};

#[track_caller]
fn wait_until(app: &mut Harness, what: &str, mut holds: impl FnMut(&mut Harness) -> bool) {
    let start = Instant::now();
    while !holds(app) {
        assert!(start.elapsed().as_secs() < 60, "waited in vain for {what:?} in {:?}", app.text());
        thread::sleep(Duration::from_millis(2));
        app.advance(Duration::from_millis(100));
    }
}

#[track_caller]
pub fn wait_for(app: &mut Harness, text: &str) {
    wait_until(app, text, |app| app.text().contains(text));
}

/// Each on the screen for playing a friend.
pub fn two_machines(names: [&'static str; 2], target: u32) -> [Harness; 2] {
    let network = Arc::new(Memory::default());
    names.map(|name| {
        let mut app = Harness::on_network(registry(), network.clone());
        Preferences::update(app.context().store(), move |choices| {
            (choices.names[0], choices.dice, choices.target) = (name.into(), 2, target);
        });
        app.open("flip", Request::Start);
        app.click_on("Play a friend");
        app
    })
}

pub fn copy_invitation(host: &mut Harness) -> String {
    host.click_on("Cop");
    let copied = |effect| if let Effect::Copy(text) = effect { Some(text) } else { None };
    host.effects().into_iter().find_map(copied).unwrap()
}

pub fn join(guest: &mut Harness, code: &str) {
    guest.send(&Input::Pasted(code.into()));
    guest.key(Key::Enter);
}

pub fn at_the_table(target: u32) -> [Harness; 2] {
    let [mut host, mut guest] = two_machines(["Ann", "Bob"], target);
    host.click_on("Invite");
    guest.click_on("Join");
    join(&mut guest, &copy_invitation(&mut host));
    wait_for(&mut host, "Bob is here");
    wait_for(&mut guest, "Ann is here");
    [host, guest]
}

/// The one whose turn it is, and the other.
pub fn by_turn([host, guest]: &mut [Harness; 2]) -> [&mut Harness; 2] {
    if host.text().contains("Your turn") { [host, guest] } else { [guest, host] }
}

/// Flips a die. Once one has turned, the other keys do nothing.
pub fn flip(mover: &mut Harness) {
    for face in 1..=6 {
        if mover.text().contains("Your turn") && !mover.text().contains("Wait for") {
            keys(mover, &format!("f{face}"));
        }
    }
}

/// Plays and takes no change, until both see `text`.
pub fn play_until([host, guest]: &mut [Harness; 2], text: &str) {
    wait_until(host, text, |host| {
        guest.advance(Duration::from_millis(100));
        let mut waiting = [host, &mut *guest]
            .into_iter()
            .filter(|app| !app.text().contains(text))
            .collect::<Vec<_>>();
        for app in &mut waiting {
            let screen = app.text();
            let is_ready = screen.contains("wins the round") && !text.contains("wins the round");
            keys(
                app,
                if is_ready {
                    "\n"
                } else if screen.contains("Takes change") {
                    "0"
                } else {
                    "654321"
                },
            );
        }
        waiting.is_empty()
    });
}

fn finished(app: &mut Harness) -> Vec<MatchFile> {
    let store = app.context().store();
    archive::finished(store)
        .into_iter()
        .filter_map(|id| archive::load_finished(id, store))
        .collect()
}

fn wait_until_filed(app: &mut Harness) -> MatchFile {
    wait_until(app, "the record", |app| {
        archive::linked(app.context().store()).is_empty() && !finished(app).is_empty()
    });
    finished(app).remove(0)
}

#[test]
fn both_end_with_one_record_and_each_sits_at_the_near_side_of_it() {
    let mut pair = at_the_table(9);
    for app in &mut pair {
        let before = app.text();
        keys(app, "hvwr");
        assert!(app.text() == before && !before.contains("Hint"));
    }
    play_until(&mut pair, "wins the match");
    let [hosts, guests] = pair.each_mut().map(wait_until_filed);
    assert_eq!(hosts.to_string(), guests.to_string());
    assert_eq!([&hosts, &guests].map(|file| file.game.setup().name(Seat::One)), ["Ann", "Bob"]);
    assert_eq!(hosts.to_string().parse::<MatchFile>().unwrap(), hosts);

    let won = u32::from(hosts.game.winner() == Some(Seat::One));
    for (app, name) in pair.iter_mut().zip(["Ann", "Bob"]) {
        wait_until(app, "the result", |app| {
            !Records::load(app.context().store()).unaided.is_empty()
        });
        assert_eq!(
            Records::load(app.context().store()).unaided.between_people["Ann"]["Bob"],
            Tally { won, lost: 1 - won }
        );
        app.key(Key::Enter);
        app.settle();
        app.assert_shows(&format!("{name}'s chance of winning"));
    }
}

#[test]
fn help_on_top_stalls_neither_a_roll_nor_an_offer() {
    let mut pair = at_the_table(50);
    play_until(&mut pair, "wins the round");
    let [host, guest] = &mut pair;
    // The extra presses must not leave the table.
    keys(host, "\n\n\n");
    host.key(Key::Function(1));
    wait_for(guest, "Ann is ready");
    guest.key(Key::Enter);
    wait_for(guest, "Round 2");

    keys(guest, "gg");
    wait_until_filed(guest);
    guest.advance(Duration::ZERO);
    keys(guest, "p");
    wait_for(host, "Bob offers a rematch.");
    host.key(Key::Function(1));
    host.assert_shows("Accept or decline.");
    keys(host, "y");
    pair.iter_mut().for_each(|app| wait_for(app, "Round 1"));
}

#[test]
fn a_take_back_is_declined_or_accepted_and_then_marks_both_records() {
    let mut pair = at_the_table(50);
    let [mover, other] = by_turn(&mut pair);
    flip(mover);
    for (answer, outcome) in [("n", "declines the take-back"), ("y", "move is taken back")] {
        mover.click_on("Take back");
        wait_for(other, "asks to take back a move. Accept or decline.");
        keys(other, answer);
        wait_for(mover, outcome);
    }
    mover.assert_shows("No moves yet.");
    keys(other, "gg");
    assert!(pair.each_mut().map(wait_until_filed).iter().all(|file| file.aided));
}

#[test]
fn a_move_and_a_resignation_made_alone_are_passed_on_later() {
    let [host, guest] = at_the_table(50);
    let (mover, mut other) =
        if host.text().contains("Your turn") { (host, guest) } else { (guest, host) };
    let mut mover = mover.restart();
    wait_for(&mut other, "has left");
    keys(&mut other, "gg");
    let mut other = other.restart();
    other.assert_shows("has yet to confirm");

    mover.click_on("Continue");
    flip(&mut mover);
    other.click_on("Continue");
    let sheets = [&mut mover, &mut other].map(wait_until_filed);
    assert_eq!(sheets[0].to_string(), sheets[1].to_string());
    assert_eq!(
        (sheets[0].game.round().steps().len(), sheets[0].game.winner()),
        (1, Some(Seat::One))
    );
    assert_eq!(finished(&mut other).len(), 1);
}

#[test]
fn when_resignations_cross_both_tables_and_both_tallies_come_to_the_hosts() {
    let [host, mut guest] = at_the_table(50);
    let mut host = host.restart();
    keys(&mut guest, "gg");
    wait_until(&mut guest, "the first result", |app| !finished(app).is_empty());
    let mut guest = guest.restart();
    host.click_on("Continue");
    keys(&mut host, "gg");
    guest.click_on("Continue");
    for app in [&mut host, &mut guest] {
        wait_for(app, "Ann has resigned.");
        wait_until_filed(app);
        let tally = Records::load(app.context().store()).unaided.between_people["Ann"]["Bob"];
        assert_eq!((tally, finished(app).len()), (Tally { won: 0, lost: 1 }, 1));
    }
}

#[test]
fn a_result_is_filed_once_whether_or_not_a_kill_came_before_the_filing() {
    for was_filed in [true, false] {
        let [mut host, guest] = at_the_table(50);
        drop(guest);
        keys(&mut host, "gg");
        let mut host = host.restart();
        let id = archive::finished(host.context().store())[0];
        if !was_filed {
            archive::delete_finished(id, host.context().store());
            Records::update(host.context().store(), |records| *records = Records::default());
            host = host.restart();
        }
        host.click_on("Continue");
        let mut host = host.restart();
        let store = host.context().store();
        assert_eq!(archive::finished(store), [id]);
        assert_eq!(
            Records::load(store).unaided.between_people["Ann"]["Bob"],
            Tally { won: 0, lost: 1 }
        );
    }
}

#[test]
fn a_result_is_filed_with_its_record_whichever_write_is_the_last() {
    let prepare = || {
        let [host, _guest] = at_the_table(50);
        host
    };
    let state = |host: &mut Harness| {
        let tallies = Records::load(host.context().store()).unaided.between_people;
        (finished(host).len(), tallies.get("Ann").map(|rivals| rivals["Bob"]))
    };
    let resign = |host: &mut Harness| {
        keys(host, "gg");
        wait_until(host, "the disk", |host| {
            let is_filed = !finished(host).is_empty() && !host.home().join("pending.json").exists();
            is_filed || host.context().store().has_fault_happened()
        });
    };
    let states = Harness::assert_all_or_nothing(prepare, resign, state);
    assert_eq!(states, [(0, None), (1, Some(Tally { won: 0, lost: 1 }))]);
}

#[test]
fn an_offer_of_a_rematch_ends_when_the_friend_leaves_and_leaves_no_save() {
    let [mut host, mut guest] = at_the_table(50);
    keys(&mut host, "gg");
    wait_until_filed(&mut host);
    host.advance(Duration::ZERO);
    keys(&mut host, "p");
    wait_for(&mut guest, "offers a rematch");
    host.key(Key::Escape);
    wait_for(&mut guest, "Ann has left");
    guest.assert_shows("The offer has ended, because Ann has left.");
    keys(&mut guest, "yp");
    guest.settle();
    assert!(guest.text().contains("wins the match") && !guest.text().contains("Accept"));
    assert!(archive::linked(guest.restart().context().store()).is_empty());
}

#[test]
fn a_take_back_ends_whichever_of_the_two_leaves() {
    for asker_leaves in [true, false] {
        let mut pair = at_the_table(50);
        let [asker, other] = by_turn(&mut pair);
        flip(asker);
        asker.click_on("Take back");
        wait_for(other, "asks to take back");
        let [leaver, stayer] = if asker_leaves { [asker, other] } else { [other, asker] };
        leaver.key(Key::Escape);
        wait_for(stayer, "has left");
        assert!(!stayer.text().contains("asks to take back"), "{}", stayer.text());

        leaver.click_on("Continue");
        wait_for(leaver, " is here");
        wait_until(leaver, "the end of the offer", |app| !app.text().contains("asks to take back"));
        leaver.assert_shows("Match resumed.");
    }
}

#[test]
fn a_forced_move_makes_itself() {
    let [mut host, mut guest] = at_the_table(9999);
    // Each plays the lowest die and gives up all change, until one has waited and found it taken.
    wait_until(&mut host, "a forced move", |host| {
        [host, &mut guest].into_iter().any(|app| {
            app.settle();
            match app.text() {
                screen if screen.contains("The move was forced.") => return true,
                screen if screen.contains("wins the round") => keys(app, "\n"),
                screen if screen.contains("Takes change") => keys(app, "0"),
                _ => {
                    let die = app.controls().into_iter().find(|it| it.label.contains(". Play"));
                    die.into_iter().for_each(|die| app.click(die.place.center()));
                }
            }
            false
        })
    });
}

#[test]
fn a_guest_who_waits_for_a_host_with_a_new_invitation_is_told() {
    let [mut host, mut guest] = at_the_table(50);
    host.key(Key::Escape);
    wait_for(&mut guest, "Ann has left");
    keys(&mut host, "fi");
    wait_for(&mut guest, "does not know this");
}

#[test]
fn a_host_who_has_moved_invites_to_the_same_match_again() {
    let mut pair = at_the_table(50);
    flip(by_turn(&mut pair)[0]);
    let [mut host, mut guest] = pair;
    guest.key(Key::Escape);
    wait_for(&mut host, "Bob has left");
    host.click_on("Invitation");
    host.click_on("Your router's address");
    host.send(&Input::Pasted("home.example.org:0".into()));
    host.key(Key::Enter);
    host.assert_shows("home.example.org:49152 must lead to TCP port 49152 at 192.168.1.20.");

    keys(&mut guest, "fj");
    join(&mut guest, &copy_invitation(&mut host));
    for app in [&mut host, &mut guest] {
        wait_for(app, " is here");
        wait_for(app, " flips a ");
    }
    assert_eq!(archive::linked(guest.context().store()).len(), 1);
}

#[test]
fn a_failure_to_join_is_explained_and_leaves_nothing_behind() {
    let [mut host, mut guest] = two_machines(["Ann", "Bob"], 50);
    let is_listening =
        |app: &mut Harness| app.context().network().connect("", 23547).recv().unwrap().is_ok();
    assert!(!is_listening(&mut host));
    host.click_on("Invite");
    let old = copy_invitation(&mut host);
    host.key(Key::Escape);
    assert!(!is_listening(&mut host));

    guest.click_on("Join");
    join(&mut guest, &old[1..]);
    guest.assert_shows("That is not an invitation.");
    guest.key(Key::Char('a').ctrl());
    join(&mut guest, &old);
    wait_for(&mut guest, "192.168.1.20:23547 refused the connection");
    keys(&mut host, "fi");
    guest.key(Key::Enter);
    wait_for(&mut guest, "does not know this invitation");
    wait_for(&mut host, "another invitation was turned away. Still waiting.");
    for app in [host, guest] {
        assert!(archive::linked(app.restart().context().store()).is_empty());
    }
}

#[test]
fn the_archive_resumes_or_deletes_a_linked_match_and_does_not_review_it() {
    let mut pair = at_the_table(50);
    play_until(&mut pair, "wins the round");
    let [mut host, _guest] = pair;
    host.key(Key::Escape);
    host.assert_shows("against Bob, on two machines");
    keys(&mut host, "mr");
    host.assert_shows(text!("archive-prompt-linked"));
    host.click_on(text!("archive-continue"));
    wait_for(&mut host, "Bob is here");
    host.key(Key::Escape);
    keys(&mut host, "m");
    (0..2).for_each(|_| host.key(Key::Delete));
    host.assert_shows(text!("archive-empty"));
}

#[test]
fn the_saves_of_format_version_2_open() {
    let mut app = returning_player(2);
    let store = app.context().store();
    let saved = LinkedMatch::load(archive::linked(store)[0], store).unwrap();
    assert_eq!(words::summary(saved.series()), "Round 2, 3 to 0 against Ann, on two machines");
    let guests = finished(&mut app).into_iter().find(|file| file.guest_is_first).unwrap();
    assert_eq!(guests.game.setup().name(Seat::One), "Bob");
    assert!(guests.to_string().contains("Player 1: Ann"));
}

#[test]
fn the_saves_of_format_version_3_open_with_their_keys() {
    let mut app = returning_player(3);
    let store = app.context().store();
    let saved = LinkedMatch::load(archive::linked(store)[0], store).unwrap();
    assert_eq!(words::summary(saved.series()), "Round 1, 0 to 0 against Bob, on two machines");
    assert_eq!(saved.restriction(), "127.0.0.1:0".parse().unwrap());
}

/// Leaves the match, and rewrites its save as version 1 had it, listening at `ip` if it is a host.
fn with_save_of_version_1(app: Harness, ip: &str) -> Harness {
    let app = app.restart();
    let path = files_below(&app.home().join("flip/linked")).remove(0);
    let text = fs::read_to_string(&path).unwrap().replace("192.168.1.20", ip);
    let (head, entries) = text.split_once('\n').unwrap();
    let mut head: serde_json::Value = serde_json::from_str(head).unwrap();
    head["version"] = 1.into();
    head["data"]["start"].as_object_mut().unwrap().remove("asked");
    let entries: String = entries.split_inclusive('\n').filter(|it| !it.contains("_key")).collect();
    fs::write(path, format!("{head}\n{entries}")).unwrap();
    app.restart()
}

#[test]
fn a_stored_match_gets_keys_at_its_next_meeting() {
    let [mut host, mut guest] = at_the_table(50).map(|app| with_save_of_version_1(app, "10.8.0.2"));
    guest.click_on("Continue");
    host.click_on("Continue");
    wait_for(&mut guest, "Ann is here");
    wait_for(&mut host, "Bob is here");
    for app in [host, guest].map(Harness::restart) {
        let text = fs::read_to_string(&files_below(&app.home().join("flip/linked"))[0]).unwrap();
        assert!(text.starts_with(r#"{"version":2,"#), "{text}");
        assert_eq!(["own_key", "friends_key"].map(|key| text.matches(key).count()), [1, 1]);
    }
}

#[test]
fn a_stored_match_listens_at_a_public_address_only_once_that_is_chosen() {
    let [mut host, mut guest] =
        at_the_table(50).map(|app| with_save_of_version_1(app, "198.51.100.1"));
    host.click_on("Continue");
    wait_for(&mut host, "hosted at a public address");
    assert!(host.context().network().connect("", 23547).recv().unwrap().is_err());
    keys(&mut host, "i");
    host.click_on("198.51.100.1 (public)");
    let mut host = host.restart();
    [&mut host, &mut guest].into_iter().for_each(|app| app.click_on("Continue"));
    wait_for(&mut host, "Bob is here");
}

#[test]
fn typing_a_routers_address_keeps_the_address_that_the_host_chose() {
    let [mut host, _] = two_machines(["Ann", "Bob"], 50);
    host.click_on("Invite");
    host.click_on("Change the address");
    host.click_on("10.8.0.2");
    host.click_on("Your router's address");
    host.send(&Input::Pasted("203.0.113.9".into()));
    host.key(Key::Enter);
    host.assert_shows("203.0.113.9:23547 must lead to TCP port 23547 at 10.8.0.2.");
}

proptest! {
    #![proptest_config(seeded_cases(16))]

    #[test]
    fn no_input_on_either_side_panics_or_spoils_a_save(
        has_joined: bool,
        gestures in prop::collection::vec((0..2usize, any_input(), 0..12u8), 0..200),
    ) {
        let mut pair = if has_joined { at_the_table(5) } else { two_machines(["", ""], 5) };
        if !has_joined {
            pair.iter_mut().zip(["i", "j"]).for_each(|(app, key)| keys(app, key));
        }
        for (side, inputs, then) in gestures {
            let app = &mut pair[side];
            // Left to chance, these would soon lead away.
            if !inputs[0].keystroke().is_some_and(|stroke| stroke.key == Key::Escape && then > 0 || stroke == Key::Char('q').ctrl()) {
                inputs.iter().for_each(|input| app.send(input));
            }
            match then {
                1..4 => keys(app, "123456\n"),
                4 => app.key(Key::Char('z').ctrl()),
                5 => keys(app, "y"),
                _ => app.advance(Duration::from_millis(100)),
            }
            prop_assert!(!app.text().contains("The link has stopped"), "{}", app.text());
        }
        for app in pair {
            let mut app = app.restart();
            app.open("flip", Request::Continue);
            prop_assert!(!app.text().contains("damaged"));
        }
    }
}

#[test]
fn an_invitation_is_typed_and_an_offer_is_made_and_answered_with_a_gamepad() {
    use flipstack_host::input::PadButton::*;
    use flipstack_testing::gamepad::{choose, press};

    let [mut host, mut guest] = two_machines(["Ann", "Bob"], 50);
    choose(&mut host, "Invite");
    choose(&mut guest, "Join");
    choose(&mut guest, "Type it");
    let (rows, mut at) = (["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm"], [1, 0]);
    for letter in copy_invitation(&mut host).to_lowercase().replace('-', "").chars() {
        let to = (0..4).find_map(|row| Some([row, rows[row].find(letter)?])).unwrap();
        for (axis, [back, on]) in [[Up, Down], [Left, Right]].into_iter().enumerate() {
            let way = if to[axis] < at[axis] { back } else { on };
            press(&mut guest, &vec![way; to[axis].abs_diff(at[axis])]);
        }
        press(&mut guest, &[A]);
        at = to;
    }
    press(&mut guest, &[B, X]);
    let mut pair = [host, guest];
    pair.iter_mut().for_each(|app| wait_for(app, " is here"));

    let [mover, other] = by_turn(&mut pair);
    press(mover, &[A, Select]);
    wait_for(other, "asks to take back");
    choose(other, "Accept");
    wait_for(mover, "is taken back");
}

//! The archive, through its list, the launcher and dropped files.

use std::fs;

use crate::storage::match_files;
use flip_core::match_file::MatchFile;
use flip_core::rules::testing::{played, position};
use flip_core::rules::{ComputerLevel, Player, Setup};
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::Request;
use flipstack_host::seed::Seed;
use flipstack_host::text;
use flipstack_testing::{files_below, keys};

use super::Home;
use crate::practice::{Progress, Queue};
use crate::screens::Destination;
use crate::screens::tests::{at_home, from, saved};
use crate::storage::archive::{self, Bookmarks};
use crate::storage::preferences::Preferences;
use crate::storage::records::Records;
use crate::storage::session::{Kind, Session};
use crate::testing::returning_player;

/// Leaves a match against this friend after one move, which ends it if the target is 1.
fn leave_match(app: &mut Harness, friend: &str, target: u32) {
    let players = [Player::person("Ann"), Player::person(friend)];
    let setup =
        Setup { players, target, position: Some(position("2 1 6")), ..Setup::new(Seed(1), None) };
    app.show(Home::leading_to(Some(Session::new(setup, Kind::Match).into())));
    keys(app, "1");
    (0..2).for_each(|_| app.key(Key::Escape));
}

fn list(app: Harness) -> Harness {
    let mut app = app.restart();
    app.open("flip", Request::Start);
    app.click_on("Your matches");
    app
}

#[test]
fn every_match_is_kept_and_any_unfinished_one_can_be_resumed() {
    let mut app = at_home();
    for (friend, target) in [("Bob", 50), ("Cy", 1), ("Di", 50)] {
        leave_match(&mut app, friend, target);
    }
    let mut app = list(app);
    app.assert_shows("All (3) Unfinished (2) Finished (1)");
    app.click_on("Ann against Bob");
    app.click_on(text!("archive-continue"));
    app.settle();
    app.assert_shows("Ann wins the round");
    app.restart().assert_shows("Round 1, 2 to 0 against Bob");
}

#[test]
fn an_empty_list_starts_a_match() {
    let mut app = list(at_home());
    app.assert_shows(text!("archive-empty"));
    app.click_on(text!("archive-play"));
    app.assert_shows("Computer · Easy");
}

#[test]
fn deleting_asks_twice_and_continue_moves_on_to_the_next_match() {
    let mut app = at_home();
    for (friend, target) in [("Bob", 50), ("Cy", 1), ("Di", 50)] {
        leave_match(&mut app, friend, target);
    }
    let mut app = list(app);
    for key in [Key::Delete, Key::Escape, Key::End, Key::Delete] {
        app.key(key);
    }
    app.assert_shows(text!("archive-delete-question"));
    app.assert_shows("All (3)");
    for key in [Key::Delete, Key::Home, Key::Delete, Key::Delete] {
        app.key(key);
    }
    let listed = ["Bob", "Cy", "Di"].map(|name| app.text().contains(&format!("against {name}")));
    assert_eq!(listed, [true, false, false]);
    app.restart().assert_shows("against Bob");
}

#[test]
fn an_exported_match_opens_when_it_is_dropped_and_a_bad_one_names_its_line() {
    let mut app = at_home();
    leave_match(&mut app, "Bob", 1);
    let mut app = list(app);
    app.click_on("Export");
    let [path] = &files_below(&app.home().join("matches"))[..] else { panic!("one file") };

    let (mut app, text) = (app.restart(), fs::read_to_string(path).unwrap());
    let renamed = path.with_extension("txt");
    fs::write(&renamed, text.replace("play 1", "play 4")).unwrap();
    app.send(&Input::FileDropped(renamed));
    app.assert_shows("cannot be opened. Line 10: Ann cannot play a 4.");
    app.send(&Input::FileDropped(path.clone()));
    app.assert_shows("Ann wins the match, 2 to 0");
}

/// A finished match of one round that this player loses.
fn lost_by(name: &str, headings: &str) -> String {
    format!(
        "Flip match\nPlayer 1: {name}\n{headings}\nTarget: 1\nRound 1: from 2 1 6\nflip 2 play 5\n"
    )
}

#[test]
fn a_match_is_imported_once_by_drop_paste_or_path_and_counts_for_nothing() {
    let mut app = list(at_home());
    let (path, text) = (app.home().join("cy.flip"), lost_by("Cy", "Computer: hard"));
    fs::create_dir_all(app.home()).unwrap();
    fs::write(&path, &text).unwrap();
    app.send(&Input::FileDropped(path.clone()));
    app.settle();
    app.assert_shows("The match is imported.");
    app.assert_shows("Cy against Hard");
    app.assert_shows("Imported, not rated");

    app.send(&Input::Pasted(text.to_uppercase().replace("CY", "Cy").replace('\n', "\r")));
    app.settle();
    app.click_on("Import");
    app.click_on(text!("import-path"));
    app.send(&Input::Pasted(format!("\"{}\"", path.display())));
    app.key(Key::Enter);
    app.settle();
    assert!(!app.text().contains(text!("import-heading")));
    assert_eq!(archive::imported(app.context().store()).len(), 1);

    keys(&mut app, "r");
    app.settle();
    app.assert_shows("Cy against Hard  ·  Imported, not rated");
    let mut app = list(app);
    app.settle();
    let (fresh, store) = (Progress::default().suggested_level(), app.context().store());
    assert!(Records::load(store).is_newcomer() && Bookmarks::load(store).unanalysed.is_empty());
    assert_eq!(Progress::load(store).suggested_level(), fresh);
    assert_eq!(Queue::load(store).due(Harness::TODAY).count(), 0);
    [Key::Delete, Key::Delete].into_iter().for_each(|key| app.key(key));
    app.assert_shows(text!("archive-empty"));
}

#[test]
fn a_bad_match_is_not_imported_and_nor_is_one_of_the_players_own() {
    let mut app = at_home();
    leave_match(&mut app, "Bob", 1);
    let mut app = list(app);
    app.click_on("Import");
    app.send(&Input::Pasted(lost_by("Cy", "").replace("play 5", "play 4")));
    app.assert_shows("Line 6: Player 2 cannot play a 4.");

    let store = app.context().store();
    let own = archive::load_finished(archive::finished(store)[0], store).unwrap();
    app.send(&Input::Pasted(own.to_string()));
    app.settle();
    app.assert_shows("among your matches already");
    assert_eq!(archive::imported(app.context().store()), []);
}

#[test]
fn a_file_that_is_being_reviewed_can_be_imported() {
    let mut app = at_home();
    app.show(Home::leading_to(Some(Destination::File(Box::new(
        lost_by("Cy", "").parse().unwrap(),
    )))));
    ["More", text!("summary-import")].iter().for_each(|label| app.click_on(label));
    list(app).assert_shows("Cy against Player 2");
}

#[test]
fn a_search_finds_matches_by_name_level_date_and_result() {
    let mut app = at_home();
    leave_match(&mut app, "Bob", 50);
    for (name, headings) in [("Cy", "Computer: 12\nDate: 2025-03-01"), ("Di", "Computer: easy")] {
        let file = MatchFile { is_copy: true, ..lost_by(name, headings).parse().unwrap() };
        archive::save_finished(archive::MatchId::fresh(), file, app.context().store());
    }
    let mut app = list(app);
    for (query, found) in [
        ("bob", [true, false, false]),
        ("unfinished", [true, false, false]),
        ("LOST", [false, true, true]),
        ("level 1", [false, false, true]),
        ("lost 2025-03", [false, true, false]),
        ("won", [false; 3]),
    ] {
        app.key(Key::Char('f').ctrl());
        app.key(Key::Char('a').ctrl());
        app.send(&Input::Typed(query.into()));
        app.settle();
        let listed =
            ["Ann", "Cy", "Di"].map(|name| app.text().contains(&format!("{name} against")));
        assert_eq!(listed, found, "{query}");
    }
    app.assert_shows(text!("archive-none-found"));
}

#[test]
fn a_long_list_reads_only_what_it_shows() {
    let mut app = at_home();
    let ids: Vec<_> = (1..=60)
        .map(|target| {
            let game = played(Setup { dice: 2, target, ..Setup::new(Seed(1), None) }, 9999, 0);
            let id = archive::MatchId::fresh();
            archive::save_finished(
                id,
                MatchFile { game, date: None, aided: false, is_copy: true, guest_is_first: false },
                app.context().store(),
            );
            id
        })
        .collect();
    app.context().store().flush();
    let oldest = app.home().join(format!("flip/finished/{}.json", ids[0].0));
    fs::write(&oldest, "{").unwrap();
    let mut app = list(app);
    app.assert_shows("2 dice each, first to 60 points");
    assert!(oldest.exists());
    app.key(Key::End);
    app.assert_shows("2 dice each, first to 2 points");
    app.assert_shows("This match cannot be read.");
    assert!(!oldest.exists());
}

#[test]
fn a_released_save_stays_beside_a_new_match() {
    let mut app = returning_player(1);
    leave_match(&mut app, "Bob", 50);
    let mut app = list(app);
    app.click_on("Zoë against Medium");
    app.key(Key::Enter);
    app.assert_shows("2 Computer plays your 1");
}

#[test]
fn version_2_keeps_its_archive() {
    let mut app = list(returning_player(2));
    app.click_on("Zoë against Bob");
    app.assert_shows("Unfinished (3) Finished (2)");
    keys(&mut app, "\n");
    app.assert_shows("Zoë flips a 1 to a 6");
    assert!(Session::saved_match(app.context().store()).unwrap().is_aided());

    let mut app = list(app);
    app.click_on("Zoë against Easy");
    keys(&mut app, "r");
    app.assert_shows("wins the match");
}

#[test]
fn a_match_is_analysed_even_if_the_player_quits_before_its_summary() {
    let waiting = |app: &mut Harness| Bookmarks::load(app.context().store()).unanalysed.len();
    let mut app = from("2 1 6", Some(ComputerLevel::EASY));
    keys(&mut app, "gg");
    let mut app = app.restart();
    assert_eq!(waiting(&mut app), 1);
    app.open("flip", Request::Start);
    app.settle();
    assert_eq!(waiting(&mut app), 0);
}

#[test]
fn a_recorded_match_is_written_move_by_move() {
    let mut app = at_home();
    let (path, session) =
        (app.home().join("match.txt"), Session::new(Setup::new(Seed(1), None), Kind::Match));
    fs::create_dir_all(app.home()).unwrap();
    app.show(Home::leading_to(Some(session.into())).recording(Some(path.clone())));
    keys(&mut app, "f1");
    assert_eq!(match_files::load(&path).unwrap().game, saved(&mut app));
}

#[test]
fn each_version_keeps_the_choice_of_move_values() {
    for mut app in [1, 2].map(returning_player) {
        assert!(Preferences::load(app.context().store()).coaching.values);
    }
}

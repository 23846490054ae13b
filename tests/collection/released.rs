//! What earlier releases stored opens whole.

use std::fs;

use flip::archive::{self, MatchId};
use flip::session::{Kind, Session};
use flip_core::rules::Setup;
use flipstack::Seed;
use flipstack::catalogue::Language;
use flipstack::harness::Harness;
use flipstack::input::Key;
use flipstack::module::Request;
use flipstack::store::{Fault, FaultKind};
use flipstack::ui::Theme;
use flipstack_base::testing::seeded_cases;
use flipstack_testing::{any_input, files_below, fixture, keys, with_fixture};
use proptest::prelude::*;

use super::support::returning_player;

const VERSIONS: [u32; 2] = [1, 2];

#[test]
fn each_version_keeps_its_settings_and_records() {
    for mut harness in VERSIONS.map(returning_player) {
        assert_eq!(harness.context().theme(), &Theme::DARK);

        harness.resize(1100, 1200);
        harness.click_on("Records");
        for record in [
            "You against Easy 0 1",
            "Player 1's results against Player 2 1 0",
            "Solved Medium 2",
            "the daily puzzle on 2 days in a row",
        ] {
            harness.assert_shows(record);
        }
        harness.key(Key::End);
        harness.assert_shows("a streak of 3 days");
        harness.assert_shows("two 0.200 ★★★");
    }
}

#[test]
fn a_chosen_language_comes_before_the_desktops() {
    let mut harness = returning_player(3);
    harness.set_language(Language::named("de").unwrap());
    harness.assert_shows("Settings");
}

#[test]
fn each_version_keeps_its_match() {
    for mut harness in VERSIONS.map(returning_player) {
        harness.key('1');
        // The match is rated, so it opens with move values off and asks before it shows them.
        keys(&mut harness, "v\n");
        harness.settle();
        ["More", "Show the seed"].iter().for_each(|label| harness.click_on(label));
        for text in [
            "Zoë (you)",
            "Computer · Medium",
            "Seed 7",
            "/ 50",
            flip::TEXT.get("table-aided"),
            "Moves 1 Zoë plays their 1 2 Computer plays your 1",
            "Zoë: click",
        ] {
            harness.assert_shows(text);
        }
        harness.assert_shows("−2 −5 −6 −6 +2 +2 +2 +2");
        harness.key(Key::Char('z').ctrl());
        harness.assert_shows("No moves yet");

        let mut harness = harness.restart();
        harness.key('1');
        harness.click_on("Redo");
        harness.assert_shows("Zoë plays their 1 2 Computer plays your 1");
    }
}

#[test]
fn each_version_keeps_its_level_with_par_and_history() {
    for mut harness in VERSIONS.map(returning_player) {
        harness.key('3');
        harness.key('i');
        harness.assert_shows("Par 0.647");
        harness.assert_shows("1 on the shelf");
        (0..3).for_each(|_| harness.key(Key::Char('z').ctrl()));
        harness.assert_shows("12 on the shelf");

        harness.key(Key::Escape);
        harness.click_on("Choose a level");
        harness.click_on("My levels");
        harness.assert_shows("H069");
    }
}

#[test]
fn each_version_keeps_the_last_choices_in_the_set_up_and_the_workshop() {
    for mut harness in VERSIONS.map(returning_player) {
        harness.click_on("Matches and puzzles");
        harness.assert_shows("three turns ahead");
        harness.click_on("Options");
        harness.assert_shows("Zoë");
        harness.key(Key::Escape);
        harness.click_on("Create");
        harness.click_on("Sizes, seed and more");
        harness.assert_shows("N069-DKT0-H110");
    }
}

#[test]
fn each_version_keeps_its_rating() {
    for (version, rating) in
        [(2, "Your rating is now 1038, up 78"), (3, "Your rating is now 1359, up 652")]
    {
        let mut harness = returning_player(version);
        harness.open("flip", Request::Start);
        harness.assert_shows(rating);
    }
}

#[test]
fn forced_moves_make_themselves_unless_version_3_says_not() {
    for (version, is_on) in [(1, true), (2, true), (3, false)] {
        let mut harness = returning_player(version);
        let store = harness.context().store();
        let position = "55 4 3".parse().ok();
        let mut session =
            Session::new(Setup { position, ..Setup::new(Seed(1), None) }, Kind::Match);
        session.play("play 4".parse().unwrap()).unwrap();
        session.update_store(store, Harness::TODAY);
        harness.open("flip", Request::Continue);
        harness.settle();
        assert_eq!(harness.text().contains("The move was forced."), is_on, "version {version}");
    }
}

#[test]
fn version_2_keeps_its_puzzle_and_both_versions_of_a_game() {
    let mut harness = returning_player(2);
    keys(&mut harness, "3o");
    harness.assert_shows("12 on the shelf");

    let mut harness = harness.restart();
    harness.click_on("Matches and puzzles");
    keys(&mut harness, "p1");
    ["More", "Show the seed"].iter().for_each(|label| harness.click_on(label));
    harness.assert_shows("Seed 1 1 Zoë plays their 4");
}

#[test]
fn version_3_keeps_its_imported_match() {
    let mut harness = with_fixture(flipstack::registry(), 3);
    let store = harness.context().store();
    let file = archive::load_imported(archive::imported(store)[0], store).unwrap();
    assert!(file.to_string().contains("Cy scores 2 points"));
}

#[test]
fn version_3_keeps_what_was_solved_in_the_lessons() {
    let mut harness = returning_player(3);
    harness.open("flip", Request::Start);
    harness.click_on("Learn");
    harness.click_on("Count the closing exchange (2/5)");
    harness.assert_shows("Exercise 2 ✓");
    harness.assert_shows("More puzzles · 3 ✓");
}

#[test]
fn each_version_of_the_old_match_becomes_a_match_of_its_own() {
    let harness = with_fixture(flipstack::registry(), 2);
    fs::copy("tests/fixtures/version-1/flip/match.json", harness.home().join("flip/match.json"))
        .unwrap();
    let mut harness = harness.restart();
    let ids = archive::unfinished(harness.context().store());
    assert_eq!(ids, [1_773_400_000_000_000, 1, 0].map(MatchId));
}

/// Permissions would not stop root, so the store is told to fail every write.
#[test]
fn each_version_opens_from_a_folder_that_cannot_be_written() {
    for version in VERSIONS {
        let mut harness = with_fixture(flipstack::registry(), version);
        let store = harness.context().store();
        store.set_fault(Some(Fault::after(0, FaultKind::AllFiles)));
        flipstack::registry().iter().for_each(|(_, module)| module.migrate(store));
        harness.open("flip", Request::Continue);
        harness.settle();
        harness.assert_shows("Zoë plays their 1");
        harness.open("block-game", Request::Continue);
        harness.assert_shows("1 on the shelf");

        let (home, original) = (harness.home(), fixture(version));
        for file in files_below(&original) {
            let copy = home.join(file.strip_prefix(&original).unwrap());
            assert_eq!(fs::read(copy).ok(), fs::read(&file).ok(), "{file:?}");
        }
    }
}

#[test]
fn version_3_continues_a_level_in_its_set_and_explains_no_known_kind() {
    let mut harness = with_fixture(flipstack::registry(), 3);
    harness.open("block-game", Request::Continue);
    harness.assert_shows("Shelves, level 1 of");
    assert!(!harness.text().contains("screws"));

    fs::remove_dir_all(harness.home().join("sets")).unwrap();
    let mut harness = harness.restart();
    harness.open("block-game", Request::Continue);
    harness.assert_shows("The box is 10 cells wide");
}

#[test]
fn version_3_keeps_its_sets_and_a_levels_kinds_and_grid() {
    let mut harness = with_fixture(flipstack::registry(), 3);
    let store = harness.context().store();
    let sets = block_ui::stored_sets::list(store);
    let found =
        sets.iter().map(|it| (it.is_own(), it.set().revision, it.set().levels[0].id().to_string()));
    let expected = [(true, 3, "7698117b01ef3781".into()), (false, 0, "dfa35961d819eaee".into())];
    assert_eq!(found.collect::<Vec<_>>(), expected);

    let post = block_ui::own_levels::list(store).into_iter().find(|it| it.title() == "Post");
    let post = post.unwrap().read().unwrap();
    assert_eq!(post.unit(), flipstack::Unit::dividing(10));
    assert!(post.blocks[0].is_fixed() && !post.blocks[1].can_turn());
}

#[test]
fn version_3_keeps_the_editors_drafts_and_the_levels_that_were_seen_solved() {
    let mut harness = with_fixture(flipstack::registry(), 3);
    harness.open("create-blocks", Request::Continue);
    harness.assert_shows("Blocks 3");
    harness.key('s');
    harness.assert_shows("Replace “Post”?");
    harness.key(Key::Escape);
    let mut open = |labels: [&str; 2], shown| {
        harness.key('o');
        labels.into_iter().for_each(|label| harness.click_on(label));
        harness.assert_shows(shown);
        assert!(!harness.text().contains("Show this level solved?"));
    };
    open(["Drafts", "Untitled"], "Blocks 2");
    open(["Shelves", "Ledge"], "Par: a perfect fit");
}

#[test]
fn version_3_keeps_the_day_of_a_look_at_a_solution() {
    let mut harness = with_fixture(flipstack::registry(), 3);
    let store = harness.context().store();
    let ledge = block_ui::stored_sets::list(store)[0].set().levels[0].id();
    assert_eq!(block_ui::solution_looks::last(ledge, store).unwrap().to_string(), "2026-03-13");
}

#[test]
fn a_damaged_save_gives_a_notice_on_the_launcher() {
    let harness = with_fixture(flipstack::registry(), 1);
    fs::write(harness.home().join("flip/match.json"), "{\"version\": 1, \"da").unwrap();
    let harness = harness.restart();
    harness.assert_shows("match.damaged-1.json");
    harness.assert_shows("Choose a game");
}

proptest! {
    #![proptest_config(seeded_cases(12))]

    #[test]
    fn no_input_anywhere_panics_or_spoils_what_is_stored(
        card in "[123]",
        gestures in prop::collection::vec(any_input(), 120),
    ) {
        let mut harness = returning_player(1);
        keys(&mut harness, &card);
        for input in gestures.iter().flatten() {
            harness.send(input);
            harness.advance(std::time::Duration::from_millis(60));
            harness.text();
        }

        // Every kind of file is read by one of these, and one that is refused is set aside.
        let mut harness = harness.restart();
        for game in ["flip", "block-game", "create-blocks"] {
            harness.open(game, Request::Continue);
            harness.open(game, Request::Start);
        }
        for path in files_below(harness.home()) {
            let name = path.file_name().unwrap().to_string_lossy();
            prop_assert!(!name.contains("damaged") && !name.ends_with(".2.jsonl"), "{name}");
        }

        // Records only ever get better.
        let mut harness = harness.restart();
        harness.resize(1100, 4000);
        keys(&mut harness, "r");
        harness.assert_shows("two 0.200 ★★★");
        harness.assert_shows("You against Easy 0 1");
    }
}

//! A change that spans files is saved whole or not at all, whichever write is the last.

use std::collections::BTreeMap;
use std::fs;

use flipstack::harness::Harness;
use flipstack::input::{Input, Key};
use flipstack::module::Request;
use flipstack::registry;
use flipstack::store::{Fault, FaultKind};
use flipstack_testing::{files_below, keys, with_fixture};
use serde_json::Value;

use super::support::{first_run, play_level, returning_player};

const BARS: &str = "0.5 0.5 1 0.2 0 0 200\n0.5 0.6 1 0.2 200 0 0\n";

/// Every file by its name. JSON is compared as values, and drafts and the lock are left out.
fn files(harness: &mut Harness) -> BTreeMap<String, String> {
    assert!(harness.context().store().flush());
    let mut files = BTreeMap::new();
    for path in files_below(harness.home()) {
        let name = path.strip_prefix(harness.home()).unwrap().to_string_lossy().replace('\\', "/");
        let text = fs::read_to_string(&path).unwrap();
        if !path.file_name().unwrap().to_string_lossy().starts_with('.') {
            let value = serde_json::from_str::<Value>(&text);
            files.insert(name, value.map_or(text, |value| value.to_string()));
        }
    }
    files
}

/// The files that a change has added, altered or removed, less any level's ID.
fn changed([before, after]: &[BTreeMap<String, String>; 2]) -> Vec<&str> {
    let names = before.keys().chain(after.keys());
    let mut names: Vec<&str> = (names.filter(|&name| before.get(name) != after.get(name)))
        .map(|name| name.rsplit_once('.').unwrap().0)
        .map(|name| {
            name.trim_end_matches(|c: char| c.is_ascii_hexdigit()).strip_suffix('/').unwrap_or(name)
        })
        .collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn playing_bars(presses: &str) -> Harness {
    let mut game = first_run();
    play_level(&mut game, "Bars", BARS);
    keys(&mut game, presses);
    game
}

#[test]
fn a_first_move_comes_with_its_place_under_continue_and_the_levels_copy() {
    let states = Harness::assert_all_or_nothing(|| playing_bars(""), |game| keys(game, "c"), files);
    assert_eq!(changed(&states), ["block-game/games", "block-game/latest", "block-game/levels"]);
}

#[test]
fn a_last_move_comes_with_its_record_and_its_packing() {
    let prepare = || playing_bars("c\n\nd\n");
    let states = Harness::assert_all_or_nothing(prepare, |game| keys(game, "d"), files);
    let expected = ["best", "games", "latest", "levels", "records"];
    assert_eq!(changed(&states), expected.map(|name| format!("block-game/{name}")));
}

#[test]
fn a_move_that_changes_nothing_else_is_one_write() {
    let mut game = playing_bars("c");
    let before = files(&mut game);
    game.context().store().set_fault(Some(Fault::after(1, FaultKind::AllFiles)));
    keys(&mut game, "\n");
    keys(&mut game, "r");
    assert_eq!(changed(&[before, files(&mut game)]), ["block-game/games"]);
}

/// The one level there is also under Continue.
fn in_my_levels() -> Harness {
    let mut game = returning_player(2);
    game.click_on("Choose a level");
    game.click_on("My levels");
    game.settle();
    game
}

#[test]
fn a_level_is_renamed_everywhere_or_nowhere() {
    let rename = |game: &mut Harness| {
        game.click_on("•••");
        game.send(&Input::Typed("Mine".into()));
        game.key(Key::Enter);
    };
    let states = Harness::assert_all_or_nothing(in_my_levels, rename, files);
    let expected = ["block-game/latest", "levels/Mine", "levels/Scatter H069-934X-S1RZ"];
    assert_eq!(changed(&states), expected);
}

#[test]
fn a_draft_comes_with_its_unsaved_marker() {
    let prepare = || {
        let mut editor = first_run();
        editor.click_on("Open the editor");
        editor
    };
    let states = Harness::assert_all_or_nothing(prepare, |editor| keys(editor, "a"), files);
    assert_eq!(changed(&states), ["create-blocks/sketch", "create-blocks/unsaved"]);
}

#[test]
fn a_change_to_a_saved_level_comes_with_its_place_in_the_list_of_drafts() {
    let prepare = || {
        let mut editor = first_run();
        editor.click_on("Open the editor");
        keys(&mut editor, "as");
        editor
    };
    let states = Harness::assert_all_or_nothing(prepare, |editor| keys(editor, "a"), files);
    let [list, draft] = changed(&states)[..] else { panic!("{:?}", changed(&states)) };
    assert!(
        list == "create-blocks/level-drafts" && draft.starts_with("create-blocks/level-drafts/")
    );
}

#[test]
fn a_migration_that_is_interrupted_is_finished_by_the_next_run() {
    let migrate = |harness: &mut Harness| {
        registry().iter().for_each(|(_, module)| module.migrate(harness.context().store()));
        harness.open("block-game", Request::Continue);
    };
    let state = |harness: &mut Harness| {
        harness.open("block-game", Request::Continue);
        files(harness)
    };
    for version in [1, 2] {
        let [before, after] = Harness::assert_all_or_nothing(
            || with_fixture(flipstack::registry(), version),
            migrate,
            state,
        );
        assert_eq!(before, after);
        for (old, new) in [
            ("flip/match.json", "flip/unfinished/0/0.jsonl"),
            ("flip/match.jsonl", "flip/unfinished/0/0.jsonl"),
            ("block-game/latest-level.json", "block-game/levels/ac69d73bc4ab31f3.json"),
            ("block-game/games/ac69d73bc4ab31f3.json", "block-game/games/ac69d73bc4ab31f3.jsonl"),
        ] {
            assert!(
                !after.contains_key(old) && after.contains_key(new),
                "{old} in version {version}"
            );
        }
    }
}

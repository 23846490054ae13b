//! Making, sending and receiving sets.

use std::fs;

use block_ui::{own_levels, stored_sets};
use blocks::set::LevelSet;
use blocks::testing::{SET, block};
use flipstack_host::catalogue::Language;
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Effect, Request};
use flipstack_testing::keys;

use super::tests::{chooser, copied, pack};
use crate::level::Level;

fn bar(title: &str, tenths: u8) -> blocks::Level {
    let height = f64::from(tenths) / 10.0;
    blocks::Level::new(title, [block(0.0, 0.1, 0.6, height), block(0.1, 0.1, 0.4, height)])
}

fn titles(game: &mut Harness) -> Vec<String> {
    let sets = stored_sets::list(game.context().store());
    sets.iter().flat_map(|it| &it.set().levels).map(|level| level.title.clone()).collect()
}

fn paste(game: &mut Harness, text: &str) {
    game.send(&Input::Pasted(text.into()));
    game.settle();
}

/// The set editor, with a set called Bars of the levels One, Two and Three.
fn making_a_set() -> Harness {
    let mut game = chooser();
    for (title, tenths) in [("Two", 2), ("Three", 3), ("One", 1)] {
        own_levels::add_level(&bar(title, tenths), game.context().store()).unwrap();
    }
    game.click_on("My levels");
    game.click_on("New set");
    game.send(&Input::Typed("Bars".into()));
    for label in ["Add levels", "One", "Two", "Three", "Add 3 levels"] {
        game.click_on(label);
        game.settle();
    }
    game
}

#[test]
fn a_set_is_ordered_by_dragging_and_by_keys_and_each_change_can_be_undone() {
    let mut game = making_a_set();
    assert_eq!(titles(&mut game), ["One", "Two", "Three"]);
    game.press(game.find("One"));
    game.release(game.find("Three"));
    assert_eq!(titles(&mut game), ["Two", "Three", "One"]);
    game.key(Key::Up.ctrl());
    assert_eq!(titles(&mut game), ["Two", "One", "Three"]);
    [Key::Up, Key::Up, Key::Delete].into_iter().for_each(|key| game.key(key));
    assert_eq!(titles(&mut game), ["One", "Three"]);
    (0..2).for_each(|_| game.key(Key::Char('z').ctrl()));
    assert_eq!(titles(&mut game), ["Two", "Three", "One"]);

    game.click_on("Your name");
    game.send(&Input::Typed("Zoë".into()));
    game.click_on("Done");
    game.assert_shows("Bars, by Zoë");
}

#[test]
fn a_levels_note_is_typed_for_the_chosen_level_and_can_be_undone() {
    let mut game = making_a_set();
    let notes = |game: &mut Harness| {
        let sets = stored_sets::list(game.context().store());
        Vec::from_iter(sets[0].set().levels.iter().map(|it| it.note.clone().unwrap_or_default()))
    };
    for (title, note) in [("Two", "Look left."), ("One", "Easy.")] {
        game.click_on(title);
        game.key('n');
        game.send(&Input::Typed(note.into()));
    }
    game.click_on("Three");
    assert_eq!(notes(&mut game), ["Easy.", "Look left.", ""]);
    game.key(Key::Char('z').ctrl());
    assert_eq!(notes(&mut game), ["", "Look left.", ""]);
}

#[test]
fn a_set_is_ordered_and_shared_by_ear() {
    let mut game = making_a_set();
    game.set_screen_reader(true);
    assert!(game.read_focus().unwrap().starts_with("Level 1: One, on"));
    game.key(Key::Down.ctrl());
    assert!(game.read_focus().unwrap().starts_with("Level 2: One, on"));
    game.take_announcements();
    game.key('s');
    assert!(game.take_announcements().concat().starts_with("Copied. Paste it"));
    game.key(Key::Escape);
    game.press_named("Done");
    game.settle();
    assert!(game.take_announcements().last().unwrap().starts_with("Bars."));
    assert_eq!(game.read_focus().unwrap(), "Two has 2 blocks., No stars");
}

#[test]
fn a_set_that_is_not_named_is_stored_in_english_and_shown_in_the_windows_language() {
    let mut game = chooser();
    game.set_language(Language::named("de").unwrap());
    keys(&mut game, "4n");
    game.key(Key::Tab);
    game.send(&Input::Typed("Zoë".into()));
    game.key(Key::Escape);
    game.assert_shows("Unbenannt");
    keys(&mut game, "e");
    game.key(Key::Escape);
    assert_eq!(stored_sets::list(game.context().store())[0].set().title, "My set");
}

#[test]
fn a_new_set_that_is_left_untouched_is_not_kept() {
    let mut game = chooser();
    keys(&mut game, "4n");
    game.key(Key::Escape);
    game.assert_shows("New set");
    assert!(stored_sets::list(game.context().store()).is_empty());
}

#[test]
fn one_step_copies_a_set_and_its_file_can_be_shown() {
    let mut game = making_a_set();
    game.click_on("Share the set");
    let mut friend = chooser();
    paste(&mut friend, &copied(&mut game));
    friend.assert_shows("Bars is now among your sets. It has 3 levels.");
    game.key('f');
    let folder = game.home().join("sets");
    assert!(game.effects().contains(&Effect::ShowFolder(folder.clone())));
    friend.send(&Input::FileDropped(folder.join("Bars.levels")));
    friend.assert_shows("You already have this copy of Bars.");
}

#[test]
fn a_received_set_is_played_in_order_continued_updated_and_removed() {
    let (mut game, mut set) = (chooser(), LevelSet::parse(SET.as_bytes()).unwrap());
    pack(&mut game, &set.levels[0].clone().into());
    paste(&mut game, SET);
    game.assert_shows("Shelves, by Zoë 0 of 6 stars");
    game.assert_shows("Mind the gap.");
    game.click_on("Ledge");
    game.settle();
    game.click_on("Next level");
    game.assert_shows("One of them stands.");
    keys(&mut game, "\n\nd");
    let mut game = game.restart();
    game.open("block-game", Request::Continue);
    game.assert_shows("Shelves, level 2 of 2");

    set.levels[1] = bar("Planks", 2);
    set.levels.push(bar("Beams", 3));
    game.open("block-game", Request::Start);
    paste(&mut game, &set.text());
    game.assert_shows(
        "The set is updated. 1 level is new. “Planks” has changed, so its stars start again.",
    );
    game.assert_shows("3 of 9 stars");
    game.click_on("Undo");
    game.assert_shows("You have the earlier copy of Shelves again.");
    game.assert_shows("4 of 6 stars");

    game.click_on("More");
    game.click_on("Remove this set");
    assert!(titles(&mut game).is_empty());
    game.click_on("Undo");
    game.assert_shows("Shelves, by Zoë");
}

#[test]
fn several_codes_arrive_in_order_and_the_damaged_ones_are_named() {
    let codes = [("One", 1), ("Two", 2), ("Three", 3)]
        .map(|(title, tenths)| Level::from(bar(title, tenths)).code(None).unwrap());
    let mut game = chooser();
    paste(&mut game, &format!("Try these:\n{}\nand 506R-ZKCD-E7ZZ", codes.join("\n\n")));
    game.assert_shows("One and 2 more is now among your sets. It has 3 levels.");
    game.assert_shows("Code number 4 in that message could not be read.");
    paste(
        &mut game,
        &format!("{0} {0} 506R-ZKCD-E7ZZ {1} {2} 506R-ZKCD-E7ZY", codes[0], codes[1], codes[2]),
    );
    game.assert_shows("Codes 3 and 6 in that message could not be read.");
    paste(&mut game, &codes.join(", "));
    assert_eq!(titles(&mut game), ["One", "Two", "Three"]);
}

fn bars(revision: u32, tenths: [u8; 4]) -> LevelSet {
    let levels = ["A", "B", "C", "D"].into_iter().zip(tenths).map(|(title, it)| bar(title, it));
    LevelSet { revision, levels: levels.collect(), ..LevelSet::new("Bars") }
}

#[test]
fn an_update_names_the_first_levels_that_changed_even_in_a_small_window() {
    for (tenths, names) in [
        ([5, 2, 3, 8], "“A” and “D”"),
        ([5, 6, 7, 4], "“A”, “B” and “C”"),
        ([5, 6, 7, 8], "“A”, “B” and 2 others"),
    ] {
        let mut game = chooser();
        game.resize(640, 480);
        paste(&mut game, &bars(1, [1, 2, 3, 4]).text());
        game.send(&Input::Pasted(bars(2, tenths).text()));
        game.assert_shows(&format!("{names} have changed, so their stars start again."));
    }
}

#[test]
fn undo_takes_back_the_latest_change_to_the_open_tab_and_no_other() {
    let mut game = chooser();
    let undo = |game: &mut Harness| game.key(Key::Char('z').ctrl());
    let revisions = |game: &mut Harness| {
        let sets = stored_sets::list(game.context().store());
        Vec::from_iter(sets.iter().map(|it| it.set().revision))
    };
    paste(&mut game, &bars(1, [1, 2, 3, 4]).text());
    paste(&mut game, &bars(2, [1, 2, 3, 5]).text());
    let codes = [("One", 6), ("Two", 7)].map(|(it, n)| Level::from(bar(it, n)).code(None).unwrap());
    paste(&mut game, &codes.join(" "));
    let before = revisions(&mut game);
    game.click_on("My levels");
    assert!(!game.text().contains("Undo"));
    undo(&mut game);
    assert_eq!(revisions(&mut game), before);

    game.click_on("One and 1 more");
    undo(&mut game);
    game.assert_shows("One and 1 more is no longer among your sets.");
    assert_eq!(revisions(&mut game), [2]);
    game.click_on("Bars");
    undo(&mut game);
    assert_eq!(revisions(&mut game), [1]);

    // What was done to the original is not undone from the tab of its copy.
    ["More", "Make a copy that I can edit", "Edit the set", "Remove", "Done"]
        .into_iter()
        .for_each(|label| game.click_on(label));
    undo(&mut game);
    assert_eq!(revisions(&mut game), [2, 1]);
}

#[test]
fn a_look_at_the_solution_in_the_editor_forfeits_the_unaided_medal_for_that_day() {
    let level = Level::from(bar("One", 1));
    let is_unaided = |game: &mut Harness| {
        crate::session::Session::open(level.clone(), game.context()).would_forfeit_medal()
    };
    let looked = || {
        let mut game = chooser();
        block_ui::solution_looks::note(level.id, game.context());
        game
    };
    assert!(is_unaided(&mut chooser()));
    let mut game = looked();
    pack(&mut game, &level);
    let session = crate::session::Session::open(level.clone(), game.context());
    assert_eq!(session.rating().unwrap().medal, Some(crate::score::Medal::Par));
    assert!(!is_unaided(&mut looked()));

    let mut game = looked();
    game.set_date(Harness::TODAY.tomorrow().unwrap());
    assert!(is_unaided(&mut game));
    block_ui::solution_looks::note(level.id, game.context());
    assert!(!is_unaided(&mut game));
}

#[test]
fn a_bad_set_gets_its_line_whether_pasted_dropped_or_stored() {
    let (mut game, bad) = (chooser(), SET.replace("1 x 3", "1 x wide"));
    paste(&mut game, &bad);
    game.assert_shows("ine 16");
    let path = game.context().store().create_folder("sets").unwrap().join("Torn.levels");
    fs::write(&path, bad).unwrap();
    let mut game = game.restart();
    game.send(&Input::FileDropped(path));
    game.assert_shows("Torn.levels could not be read.");
    let mut game = game.restart();
    game.open("block-game", Request::Start);
    game.assert_shows("Torn.levels could not be read.");
}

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
    game.assert_shows("The set is updated. 1 level is new. 1 level has changed.");
    game.assert_shows("3 of 9 stars");
    game.click_on("Undo");
    game.assert_shows("4 of 6 stars");

    game.click_on("More");
    game.click_on("Remove this set");
    assert!(titles(&mut game).is_empty());
    game.click_on("Undo");
    game.assert_shows("Shelves, by Zoë");
}

#[test]
fn several_codes_arrive_in_order_and_a_damaged_one_is_counted() {
    let codes = [("One", 1), ("Two", 2), ("Three", 3)]
        .map(|(title, tenths)| Level::from(bar(title, tenths)).code(None).unwrap());
    let mut game = chooser();
    paste(&mut game, &format!("Try these:\n{}\nand 506R-ZKCD-E7ZZ", codes.join("\n\n")));
    game.assert_shows("One and 2 more is now among your sets. It has 3 levels.");
    game.assert_shows("1 code could not be read.");
    paste(&mut game, &codes.join(", "));
    assert_eq!(titles(&mut game), ["One", "Two", "Three"]);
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

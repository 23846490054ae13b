//! The rules of the game, saving, and the tutorial.

use std::fs;

use blocks::par::Par;
use blocks::testing::block;
use blocks::{Blocks, catalog};
use flipstack_host::harness::Harness;
use flipstack_host::input::{Button, Input, Key};
use flipstack_host::module::Request;
use flipstack_host::text;
use flipstack_testing::keys;

use super::support::*;
use super::watched::laid_out;
use crate::board::{Board, Move};
use crate::level::Level;
use crate::saves;
use crate::testing::registry;

#[test]
fn the_top_block_jumps_to_the_pointer_and_is_filled_only_where_it_fits() {
    let mut game = playing(BARS);
    game.assert_shows("Height: 0.700 2 overlapping");
    game.press(at(0.4, 0.55));
    game.assert_shows("Height: 0.650");
    assert_ne!(color_at(&mut game, at(0.4, 0.55)), RED);
    game.point_at(at(0.5, 0.75));
    assert_eq!(color_at(&mut game, at(0.5, 0.75)), RED);

    game.key(Key::Space);
    game.assert_shows("Height: 0.950");
    assert_ne!(color_at(&mut game, at(0.5, 0.75)), RED);
    game.send(&Input::Wheel(at(0.5, 0.75), -1));
    assert_eq!(color_at(&mut game, at(0.5, 0.75)), RED);
}

#[test]
fn a_block_released_where_it_does_not_fit_stays_in_hand_until_a_click_where_it_does() {
    let mut game = playing(BARS);
    drag(&mut game, at(0.5, 0.6), at(0.5, 0.45));
    game.assert_shows("It overlaps another block, so it stays in hand");
    game.click_on("Hint");
    game.assert_shows("It sticks out of the box, so it stays in hand");
    game.click(at(0.5, 0.2));
    game.assert_shows("Height: 0.600 ✓ No overlaps");
}

#[test]
fn escape_the_right_button_undo_and_losing_focus_each_return_the_block() {
    let right = Input::PointerDown(at(0.5, 0.2), Button::Right);
    let keys = [Key::Escape.plain(), Key::Char('z').ctrl()].map(Input::Key);
    for input in keys.into_iter().chain([right, Input::FocusLost]) {
        let mut game = playing(BARS);
        game.press(at(0.5, 0.6));
        game.point_at(at(0.5, 0.2));
        game.key(Key::Space);
        game.send(&input);
        game.release(at(0.5, 0.2));
        game.assert_shows("Height: 0.700 2 overlapping");
    }
}

#[test]
fn shift_turns_the_magnet_off() {
    let mut game = playing("0.5 0.5 0.2 0.2 200 0 0\n");
    game.press(at(0.5, 0.5));
    game.point_at(at(0.5, 0.11));
    game.assert_shows("Height: 0.200");
    game.send(&Input::Shift(true));
    game.assert_shows("Height: 0.210");
}

#[test]
fn a_block_goes_to_the_shelf_and_a_click_there_takes_it_in_hand() {
    let mut game = playing("0.5 0.5 0.5 0.5 200 0 0\n");
    drag(&mut game, at(0.5, 0.5), shelf().center());
    game.assert_shows("Height: 0.000 1 on the shelf");
    game.click(shelf().at(0.5, 0.15));
    game.point_at(at(0.5, 0.7));
    game.key('d');
    game.assert_shows("Height: 0.500 ✓ No overlaps");
}

#[test]
fn packing_earns_stars_that_outlast_the_run() {
    let mut game = playing(BARS);
    pack_bars(&mut game);
    game.assert_shows("A perfect fit!");
    let record = record(game).unwrap();
    assert_eq!((record.height, record.rating.stars), (Some(0.2), 3));
}

#[test]
fn going_below_a_kept_par_earns_the_crown() {
    let mut game = Harness::new(registry());
    let level = bars();
    let solution =
        vec![level.blocks[0].with_corner(0.0, 0.0), level.blocks[1].with_corner(0.0, 0.2)];
    saves::save_par(
        &level,
        &Par { height: 0.4, lower_bound: 0.2, solution },
        game.context().store(),
    );
    open(&mut game, BARS);
    drag(&mut game, at(0.5, 0.6), at(0.795, 0.15));
    drag(&mut game, at(0.5, 0.5), at(0.305, 0.095));
    game.assert_shows(text!("result-beat-par"));
    assert!(record(game).unwrap().rating.beats_par);
}

#[test]
fn show_me_earns_nothing_even_after_a_restart_and_a_nudge_and_can_still_be_undone() {
    let mut game = playing(BARS);
    keys(&mut game, "m\n");
    game.assert_shows("Height: 0.200");
    let mut game = game.restart();
    game.click_on("Continue");
    drag(&mut game, at(0.1, 0.1), at(0.5, 0.5));
    game.key(Key::Char('z').ctrl());
    game.assert_shows("earns no stars");
    game.key(Key::Char('z').ctrl());
    game.assert_shows("Height: 0.700");
    game.key(Key::Char('z').ctrl().shift());
    game.assert_shows("Height: 0.200");
    assert_eq!(record(game), None);
}

#[test]
fn a_level_reopens_as_it_was_left_whatever_its_file_is_called() {
    let mut game = playing(BARS);
    drag(&mut game, at(0.5, 0.6), at(0.5, 0.2));
    let mut game = game.restart();
    let path = game.home().join("renamed.csv");
    fs::write(&path, BARS.replace(' ', ",")).unwrap();
    game.send(&Input::FileDropped(path));
    game.assert_shows("Height: 0.600 ✓");
    game.key('r');
    game.assert_shows("Height: 0.700");
    game.key(Key::Char('z').ctrl());
    game.assert_shows("Height: 0.600 ✓");
}

#[test]
fn a_save_that_names_a_block_the_level_lacks_is_set_aside() {
    let mut game = playing(BARS);
    drag(&mut game, at(0.5, 0.6), at(0.5, 0.2));
    let mut game = game.restart();
    let mut saves = fs::read_dir(game.home().join("block-game/games")).unwrap();
    let path = saves.next().unwrap().unwrap().path();
    let damaged = fs::read_to_string(&path).unwrap().replace(r#""block":1"#, r#""block":2"#);
    fs::write(path, damaged).unwrap();
    open(&mut game, BARS);
    game.assert_shows("set aside");
    game.assert_shows("Height: 0.700");
}

#[test]
fn par_is_searched_for_once() {
    let mut game = playing(BARS).restart();
    open(&mut game, BARS);
    game.key('i');
    game.assert_shows("Par 0.200");
    assert_eq!(game.jobs_started(), 0);
}

#[test]
fn saving_never_touches_the_file_that_was_opened() {
    let mut game = Harness::new(registry());
    let path = game.home().join("levels/mine.txt");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, BARS).unwrap();
    game.open("block-game", Request::File(path.clone()));
    drag(&mut game, at(0.5, 0.6), shelf().center());
    game.key(Key::Char('s').ctrl());
    game.send(&Input::Typed("mine".into()));
    game.key(Key::Enter);
    game.click_on("Save as a picture");

    assert_eq!(fs::read_to_string(&path).unwrap(), BARS);
    let copy = Board::new(Blocks::load(path.with_file_name("mine (2).txt")).unwrap());
    assert!(copy.spots().iter().map(|spot| spot.shelved).eq([false, true]));
    assert!(fs::read(game.home().join("pictures/mine.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_level_that_cannot_fit_says_so() {
    for contents in ["0.5 0.5 0.8 0.8 1 1 1\n".repeat(2), "0.5 0.5 1e9 2 1 1 1\n".into()] {
        let mut game = playing(&contents);
        game.assert_shows("This level cannot fit in the box");
        for key in ["m\n", "h", "c"] {
            keys(&mut game, key);
            game.settle();
            game.frame();
        }
    }
}

#[test]
fn each_step_of_the_tutorial_waits_for_its_own_action() {
    let mut game = playing(&text_of(&catalog::sets()[0].levels[0].blocks));
    let undo = |game: &mut Harness| game.key(Key::Char('z').ctrl());
    keys(&mut game, "\n\nt");
    game.assert_shows("Step 1 of 4");
    keys(&mut game, "d\nd");
    undo(&mut game);
    game.assert_shows("Step 2 of 4");
    keys(&mut game, "\ntd");
    game.assert_shows("Step 3 of 4");
    undo(&mut game);
    game.assert_shows("Step 4 of 4");
}

#[test]
fn a_level_from_a_set_starts_on_the_shelf_and_counts_in_cells_but_its_file_does_not() {
    let (mut game, level) = (Harness::new(registry()), &catalog::sets()[2].levels[5]);
    let path = game.home().join("plain.txt");
    fs::write(&path, text_of(&level.blocks)).unwrap();
    game.open("block-game", Request::File(path));
    game.assert_shows(&format!("Height: {:.3}", blocks::measure::height(&level.blocks)));
    assert!(!game.text().contains("cells"));

    open(&mut game, &text_of(&level.blocks));
    game.key(Key::Char('z').ctrl());
    for text in ["Height: 0 cells 9 on the shelf", "33 cells wide", level.credit.as_ref().unwrap()]
    {
        game.assert_shows(text);
    }
    keys(&mut game, "\n\ndr");
    game.assert_shows("9 on the shelf");
}

#[test]
fn a_game_that_began_as_a_heap_reopens_as_it_was_left() {
    let (mut game, level) = (Harness::new(registry()), &catalog::sets()[2].levels[5]);
    saves::open_game(&level.into(), game.context().store()).play(Move::Shelve(vec![0])).unwrap();
    open(&mut game, &text_of(&level.blocks));
    game.assert_shows("overlapping 1 on the shelf");
}

#[test]
fn one_pointer_button_plays_a_level_with_a_turn_a_menu_and_a_zoom() {
    let mut game = playing("2 0.5 0.2 1 200 0 0\n0.5 0.6 1 0.1 0 0 200\n");
    // A finger does not hover: it only goes down and comes up.
    let touch = |game: &mut Harness, from, to| {
        game.send(&Input::PointerDown(from, Button::Left));
        game.release(to);
        game.settle();
    };
    let tap = |game: &mut Harness, at| touch(game, at, at);
    let choose = |game: &mut Harness, label| tap(game, game.find(label));
    choose(&mut game, text!("block-menu"));
    tap(&mut game, at(0.2, 0.6));
    choose(&mut game, text!("drop"));
    game.assert_shows("Height: 0.100");

    tap(&mut game, shelf().at(0.5, 0.2));
    choose(&mut game, "Put back");
    game.assert_shows("1 on the shelf");
    tap(&mut game, shelf().at(0.5, 0.2));
    choose(&mut game, "Turn");
    tap(&mut game, at(0.5, 0.2));
    game.assert_shows("A perfect fit!");

    ["More", "Zoom in", "Move view"].into_iter().for_each(|label| choose(&mut game, label));
    assert_eq!(color_at(&mut game, at(0.5, 0.5)), RED);
    touch(&mut game, at(0.5, 0.5), at(0.5, 0.1));
    assert_ne!(color_at(&mut game, at(0.5, 0.5)), RED);
    choose(&mut game, "Whole box");
    assert_eq!(color_at(&mut game, at(0.5, 0.25)), RED);
}

#[test]
fn two_quick_clicks_on_undo_count_twice() {
    let mut game = playing(BARS);
    pack_bars(&mut game);
    game.double_click(game.find("Undo"));
    game.assert_shows("Height: 0.700 2 overlapping");
}

#[test]
fn a_swipe_on_a_trackpad_is_one_turn() {
    let mut game = playing(BARS);
    game.press(at(0.5, 0.6));
    game.send_quickly(&[0, 1, 0, 1, 2, 1].map(|notches| Input::Wheel(at(0.5, 0.6), notches)));
    game.assert_shows("Height: 0.800");
}

#[test]
fn a_double_click_on_the_shelf_leaves_the_block_in_hand() {
    let mut game = playing("2 0.5 0.5 0.5 200 0 0\n");
    game.double_click(shelf().at(0.5, 0.15));
    game.point_at(at(0.5, 0.5));
    game.assert_shows("Height: 0.750");
}

#[test]
fn the_shelf_follows_the_window_with_no_further_input() {
    let mut resized = playing(BARS);
    resized.key('c');
    resized.settle();
    resized.resize(1600, 700);
    let mut opened = resized.second_copy();
    opened.resize(1600, 700);
    open(&mut opened, BARS);
    assert!(resized.frame() == opened.frame());
}

#[test]
fn every_block_on_the_shelf_can_be_reached_however_many_there_are() {
    for count in [1, 36, 150, 2000] {
        let side = |index: usize| 0.01 + 0.24 * (index * 7 % 11) as f64 / 10.0;
        let blocks = (0..count).map(|index| block(2.0, 0.0, side(index), side(index + 3)));
        let level = Level::new("Many", blocks.collect());
        for size in [(640, 480), (1100, 760)] {
            let shelf = &mut laid_out(level.clone(), size).shelf;
            for index in 0..count {
                shelf.reveal(index);
                assert_eq!(shelf.block_at(shelf.rect_of(index).unwrap().center()), Some(index));
            }
        }
    }
}

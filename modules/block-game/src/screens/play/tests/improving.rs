//! Each way to improve a packing, by mouse and by keyboard.

use flipstack_host::harness::Harness;
use flipstack_host::input::{Button, Input, Key, Keystroke};
use flipstack_host::text;

use super::support::*;

/// From the left: a post, a slab, a gap, and a tile in mid-air.
const LOOSE: &str = "0.05 0.2 0.1 0.4 200 0 0\n0.3 0.1 0.4 0.2 0 0 200\n0.8 0.55 0.2 0.1 0 99 0\n";

fn right_click(game: &mut Harness, x: f64, y: f64) {
    game.send(&Input::PointerDown(at(x, y), Button::Right));
    game.send(&Input::PointerUp(at(x, y), Button::Right));
}

fn press_all(game: &mut Harness, keys: &[Keystroke]) {
    keys.iter().for_each(|&key| game.key(key));
}

/// Both ways must leave the red post over this point, and one undo must put everything back.
#[track_caller]
fn assert_one_move(by_mouse: impl Fn(&mut Harness), keys: &[Keystroke], (x, y): (f64, f64)) {
    // The first key shows the choice, on the last block, and the second goes round to the post.
    let choose_the_post = [Key::PageDown.plain(); 2];
    let by_keys = |game: &mut Harness| press_all(game, &[&choose_the_post[..], keys].concat());
    for way in [&by_mouse as &dyn Fn(&mut Harness), &by_keys] {
        let mut game = playing(LOOSE);
        way(&mut game);
        game.settle();
        assert_eq!(color_at(&mut game, at(x, y)), RED);
        let mut game = game.restart();
        open(&mut game, LOOSE);
        assert_eq!(color_at(&mut game, at(x, y)), RED);
        game.key(Key::Char('z').ctrl());
        game.settle();
        assert_ne!(color_at(&mut game, at(x, y)), RED);
        game.assert_shows("Height: 0.600");
    }
}

fn from_the_menu(label: &'static str) -> impl Fn(&mut Harness) {
    move |game| {
        right_click(game, 0.05, 0.1);
        game.click_on(label);
    }
}

#[test]
fn a_block_turns_in_place() {
    assert_one_move(from_the_menu("Turn in place"), &['t'.into()], (0.35, 0.03));
}

#[test]
fn a_row_is_pushed_aside() {
    assert_one_move(from_the_menu(text!("push-right")), &[Key::Right.ctrl()], (0.55, 0.15));
}

#[test]
fn two_blocks_swap() {
    let by_mouse = |game: &mut Harness| {
        from_the_menu("Swap with")(game);
        game.assert_shows("Click another");
        game.click(at(0.8, 0.55));
    };
    assert_one_move(by_mouse, &['w'.into(), Key::PageUp.plain(), Key::Enter.plain()], (0.75, 0.53));
}

#[test]
fn a_refused_swap_says_why_after_the_button_is_released() {
    let mut game = playing("0.5 0.45 1 0.9 200 0 0\n0.5 0.95 1 0.1 0 0 200\n2 0.5 1 0.5 0 99 0\n");
    game.key(Key::PageDown);
    game.key('w');
    game.click(at(0.5, 0.95));
    game.assert_shows(text!("refused-no-room"));
}

#[test]
fn several_blocks_move_together() {
    let by_mouse = |game: &mut Harness| {
        game.press(at(0.3, 0.45));
        game.point_at(at(0.05, 0.1));
        game.release(at(0.05, 0.1));
        game.assert_shows("2 blocks are selected");
        drag(game, at(0.3, 0.1), at(0.795, 0.105));
    };
    let [select, next, enter] = ['x'.into(), Key::PageDown.plain(), Key::Enter.plain()];
    let keys = [&[select, next, select, enter][..], &[Key::Right.ctrl(); 9], &[enter]].concat();
    assert_one_move(by_mouse, &keys, (0.55, 0.15));
}

#[test]
fn everything_settles_and_the_best_packing_comes_back_after_a_restart() {
    let mut game = playing(LOOSE);
    game.click_on("More");
    game.click_on(text!("settle"));
    game.assert_shows("Height: 0.400");
    game.key('g');
    game.assert_shows("Nothing can fall any further");
    game.key('c');
    let mut game = game.restart();
    open(&mut game, LOOSE);
    game.key('b');
    game.assert_shows("Height: 0.400 ✓");
    game.key(Key::Char('z').ctrl());
    game.assert_shows("3 on the shelf");
}

#[test]
fn a_menu_takes_the_keys_and_a_press_beside_it_only_closes_it() {
    let mut game = playing(LOOSE);
    game.key(Key::Function(10));
    game.click(at(0.8, 0.55));
    assert!(!game.text().contains("Show me") && !game.text().contains("D drops"));
    press_all(&mut game, &[Key::Function(10), Key::Down, Key::Enter].map(Key::plain));
    game.assert_shows("Height: 0.400");
    press_all(&mut game, &[Key::Function(10), Key::Escape].map(Key::plain));
    game.assert_shows("Height: 0.400");
}

#[test]
fn the_right_button_that_returns_a_block_opens_no_menu() {
    let mut game = playing(LOOSE);
    game.press(at(0.05, 0.1));
    right_click(&mut game, 0.05, 0.1);
    assert!(!game.text().contains("Turn in place"));
}

#[test]
fn a_setting_keeps_the_grip_where_the_block_was_pressed() {
    let mut game = playing(LOOSE);
    game.key(Key::Function(2));
    game.click_on(text!("grip-setting"));
    game.key(Key::Function(2));
    game.press(at(0.72, 0.59));
    game.point_at(at(0.72, 0.79));
    game.assert_shows("Height: 0.800");
}

#[test]
fn the_keyboard_goes_back_to_the_shelf_after_a_drop() {
    let mut game = playing(LOOSE);
    press_all(&mut game, &['c'.into(), Key::Enter.plain()]);
    for left in ["2 on the shelf", "1 on the shelf", "✓ No overlaps"] {
        press_all(&mut game, &[Key::Enter.plain(), 'd'.into()]);
        game.assert_shows(left);
    }
}

#[test]
fn waste_and_overlaps_count_the_block_in_hand() {
    let mut game = playing(BARS);
    pack_bars(&mut game);
    game.key('i');
    game.press(at(0.8, 0.1));
    game.point_at(at(0.5, 0.7));
    game.assert_shows("Waste 75.0%");
    game.point_at(at(0.3, 0.15));
    game.assert_shows("Overlaps here");
    game.assert_shows("Waste –");
}

//! Both games, and the screens around them, with nothing but a gamepad.

use std::time::Duration;

use flipstack::harness::Harness;
use flipstack::input::PadButton::*;
use flipstack::input::{PadAxis, PadEvent};
use flipstack_testing::gamepad::{choose, press};

use super::support::{first_run, play_level};

fn lean(game: &mut Harness, axis: PadAxis, at: f32, frames: usize) {
    game.pad(PadEvent::Moved(axis, at));
    (0..frames).for_each(|_| game.advance(Duration::from_millis(20)));
    game.pad(PadEvent::Moved(axis, 0.0));
}

#[test]
fn the_stick_carries_blocks_to_a_perfect_fit() {
    let mut game = first_run();
    play_level(&mut game, "Bars", "0.5 0.5 0.6 0.2 0 0 200\n0.5 0.6 0.4 0.2 200 0 0\n");
    choose(&mut game, "Clear");
    press(&mut game, &[A]);
    game.assert_shows("D-pad");
    for side in [-1.0, 1.0] {
        press(&mut game, &[A]);
        lean(&mut game, PadAxis::Across, side, 50);
        press(&mut game, &[Y]);
    }
    game.assert_shows("A perfect fit!");
    press(&mut game, &[Select]);
    game.assert_shows("1 on the shelf");
}

#[test]
fn start_lists_the_commands_that_have_only_a_key() {
    let mut game = first_run();
    game.resize(640, 480);
    play_level(&mut game, "Tile", "0.5 0.8 0.2 0.1 200 0 0\n");
    press(&mut game, &[Start]);
    for label in ["Let every block fall", "Zoom in", "Show me the solution", "Settings", "Quit"] {
        game.assert_shows(label);
    }
    while game.focused_label().unwrap() != "Let every block fall" {
        let before = game.focused_label();
        press(&mut game, &[Down]);
        assert_ne!(game.focused_label(), before);
    }
    press(&mut game, &[A]);
    game.assert_shows("Height: 0.100");
}

#[test]
fn start_leaves_out_the_keys_that_name_a_die() {
    let mut game = first_run();
    press(&mut game, &[A]);
    choose(&mut game, "Play against");
    press(&mut game, &[Start]);
    game.assert_shows("Quit");
    assert!(!game.text().contains("that number"), "{}", game.text());
}

#[test]
fn start_leads_a_newcomer_to_the_ladder() {
    let mut game = first_run();
    press(&mut game, &[Right, Right, A, Start]);
    for _ in 0..5 {
        press(&mut game, &[Down]);
    }
    assert_eq!(game.focused_label().unwrap(), "Ladder");
}

#[test]
fn the_editor_adds_resizes_and_cuts_a_block_wherever_the_focus_was() {
    let mut game = first_run();
    press(&mut game, &[Right, A]);
    choose(&mut game, "Editor");
    game.assert_shows("Press Y to add a block");
    press(&mut game, &[RightBumper, RightBumper, Y]);
    game.assert_shows("A Next block B Back X Turn Y Add");
    game.assert_shows("4 × 3");
    game.pad(PadEvent::Moved(PadAxis::LeftTrigger, 1.0));
    press(&mut game, &[Right]);
    game.pad(PadEvent::Moved(PadAxis::LeftTrigger, 0.0));
    press(&mut game, &[X]);
    game.assert_shows("3 × 5");
    choose(&mut game, "Cut");
    press(&mut game, &[A]);
    game.assert_shows("Blocks 2");
}

#[test]
fn a_name_is_typed_and_a_match_of_flip_is_played_to_its_end() {
    let mut game = first_run();
    press(&mut game, &[A]);
    choose(&mut game, "Options");
    choose(&mut game, "Player 1");
    press(&mut game, &[Y, A, Y, Right, A, A, X, B]);
    choose(&mut game, "Play against");
    game.assert_shows("Qw");
    // The first hint asks whether to go on unrated.
    press(&mut game, &[Y, X, Y]);
    for _ in 0..500 {
        if game.text().contains("wins the match") {
            return;
        }
        // A hint brings the focus to its die. X confirms change, and goes on to the next round.
        press(&mut game, &[Y, A]);
        if game.text().contains(" X Take") || game.text().contains(" X Next") {
            press(&mut game, &[X]);
        }
    }
    panic!("{}", game.text());
}

#[test]
fn controls_show_the_pads_buttons_until_a_key_is_pressed() {
    let mut game = first_run();
    play_level(&mut game, "Tile", "0.5 0.8 0.2 0.1 200 0 0\n");
    press(&mut game, &[Left]);
    game.assert_shows("Hint Y Share");
    assert!(game.text().contains("Clear") && !game.text().contains("Clear the box C"));
    game.assert_shows("← Back B");
    game.key('0');
    game.assert_shows("Clear the box C");
    game.assert_shows("Hint H");
    assert!(!game.text().contains("Commands"));
}

#[test]
fn the_stick_steers_a_block_that_was_picked_up_and_turned() {
    let mut game = first_run();
    play_level(&mut game, "Tile", "0.5 0.8 0.2 0.1 200 0 0\n");
    press(&mut game, &[A, A, X]);
    game.assert_shows("A Put down B Put back X Turn Y Drop");
    lean(&mut game, PadAxis::Down, 1.0, 75);
    press(&mut game, &[A]);
    game.assert_shows("Height: 0.200 ✓");
}

use flipstack::input::Key;
use flipstack_testing::keys;

use super::support::first_run;

#[test]
fn help_and_settings_never_pile_up() {
    // A last F1 asks for the settings' help, and a last F2 closes them.
    for (last, escapes) in [(1, 2), (2, 0)] {
        let mut harness = first_run();
        keys(&mut harness, "3");
        [1, 2].repeat(20).into_iter().chain([last]).for_each(|n| harness.key(Key::Function(n)));
        (0..escapes).for_each(|_| harness.key(Key::Escape));
        harness.assert_shows("Level of the day");
    }
}

#[test]
fn a_double_click_on_a_card_does_not_reach_the_screen_that_it_opens() {
    let mut harness = first_run();
    harness.double_click(harness.find("BlockGame"));
    harness.assert_shows("Level of the day");
}

#[test]
fn enter_twice_opens_a_level_from_the_chooser() {
    let mut harness = first_run();
    keys(&mut harness, "3\n\n");
    harness.assert_shows("Height: ");
}

#[test]
fn the_help_lists_the_keys_of_commands_that_are_disabled_or_have_no_button() {
    let mut harness = first_run();
    keys(&mut harness, "3\n\n");
    harness.resize(1100, 2400);
    harness.key(Key::Function(1));
    for line in [
        "Space Wheel Turn the block in hand",
        "Shift+Arrow Move it by a very small step",
        "Ctrl+Y Ctrl+Shift+Z Redo",
        "On every screen Esc Go back",
        "F11 Full screen",
    ] {
        harness.assert_shows(line);
    }
}

#[test]
fn each_module_is_registered_under_the_name_of_its_command() {
    for (name, module) in flipstack::registry().iter() {
        assert_eq!(module.command_line().get_name(), name);
    }
}

use std::fs;

use crate::support::Desktop;

/// The colour of the pips on the dice of the near player, and of nothing else before the first move.
const NEAR_PIPS: [u8; 3] = [0x24, 0x56, 0xad];

#[test]
fn a_match_is_played_by_mouse_and_keys_and_outlasts_a_kill() {
    let desktop = Desktop::new();
    let window = desktop.start(&["flip", "--position", "1 5 3", "--target", "5"]);
    window.wait_for("Player 1: click your own die");
    // The change below is forced, and would otherwise be taken before the kill.
    window.keys("t");
    window.wait_until("a die", |window| window.bounds_of(NEAR_PIPS).is_some());
    let (pip, _) = window.bounds_of(NEAR_PIPS).unwrap();
    window.click(pip);
    window.wait_for("Player 1 flips a 1 to a 6.");
    window.keys("Up Up Down Down space");
    window.wait_for("0 of 5 pips");
    window.wait_until("the save", |_| {
        let entries =
            |folder| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut saves = entries(desktop.path("home/flip/unfinished")).flat_map(entries);
        saves.any(|path| fs::read_to_string(path).is_ok_and(|save| save.contains("play 6")))
    });
    drop(window);

    let window = desktop.start(&[]);
    window.click_on("Continue");
    window.wait_for("0 of 5 pips");
    window.keys("3");
    window.click_on("Take a 3");
    window.wait_for("Player 1 takes a 3.");
    window.keys("f 3 4");
    window.wait_for("Player 2 wins the match");
    window.wait_for("Luck favoured");
    window.click_on("Review");
    window.wait_for("decided the round");
}

#[test]
fn the_computer_answers_with_no_further_input() {
    let desktop = Desktop::new();
    let window = desktop.start(&["flip", "--position", "2 1 6", "--computer", "perfect"]);
    window.keys("f 2");
    window.wait_for("Computer wins the round");
}

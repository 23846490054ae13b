//! Flip's screens, played with keys by someone who knows only what a screen reader says.

use flip_core::rules::ComputerLevel;
use flipstack_host::catalogue::Language;
use flipstack_host::harness::Harness;
use flipstack_host::input::Key;
use flipstack_testing::keys;

use super::linked::tests::{at_the_table, by_turn, flip, wait_for};
use super::tests::{at_home, from, saved};
use crate::testing::returning_player;

/// All that is announced until the screen comes to rest.
fn listen(app: &mut Harness) -> String {
    app.settle();
    let heard = app.take_announcements();
    heard.iter().for_each(|it| println!("  {it}"));
    heard.join(" ")
}

fn press(app: &mut Harness, typed: &str) -> String {
    println!("{typed:?}");
    keys(app, typed);
    listen(app)
}

fn arrow(app: &mut Harness, key: Key) -> String {
    println!("{key:?}");
    app.key(key);
    listen(app)
}

fn listening(mut app: Harness) -> Harness {
    app.set_screen_reader(true);
    listen(&mut app);
    app
}

/// Fails unless each text is heard once, and in this order.
#[track_caller]
fn assert_heard(heard: &str, texts: &[&str]) {
    assert!(texts.iter().all(|text| heard.matches(text).count() == 1), "{texts:?} in {heard:?}");
    assert!(texts.is_sorted_by_key(|text| heard.find(text)), "{texts:?} in {heard:?}");
}

/// The digits between the last `start` and the end of its sentence.
fn digits_after(start: &str, heard: &str) -> String {
    let rest = heard.rsplit_once(start).unwrap_or_else(|| panic!("no {start:?} in {heard:?}")).1;
    rest.chars().take_while(|&it| it != '.').filter(char::is_ascii_digit).collect()
}

#[test]
fn a_newcomer_goes_from_the_first_lesson_to_the_review() {
    let mut app = listening(at_home());
    app.press_named("Learn");
    assert_heard(&listen(&mut app), &["Start with the rules"]);
    app.press_named("Take the lesson");
    let mut heard = listen(&mut app);
    assert_heard(&heard, &["Player 1's dice: 1, 5.", "Computer's dice: 2, 4.", "holds 3, 4."]);
    for step in 1..=4 {
        assert_heard(&heard, &[&format!("Step {step} of 4")]);
        let flip = if heard.contains("Press F") { "f" } else { "" };
        let enter = if heard.ends_with("and then Enter.") { "\n" } else { "" };
        heard = press(&mut app, &format!("{flip}{}{enter}", digits_after("Press ", &heard)));
    }
    assert_heard(
        &heard,
        &["plays Computer's 3", "That is all of Flip", "Scoring", "Enter goes on"],
    );

    // Playing their highest die every time is sure to make mistakes.
    heard = press(&mut app, "\n");
    assert_heard(&heard, &["Round 1", "moves first", "Player 1's dice", "D says the dice"]);
    while !heard.contains("R reviews the match") {
        let typed = if heard.ends_with("Your turn.") {
            let theirs = digits_after("Computer's dice", &press(&mut app, "d"));
            theirs.chars().max().unwrap().to_string()
        } else if heard.ends_with("and press Enter.") {
            digits_after("The middle holds", &heard)[..1].to_owned() + "\n"
        } else {
            assert!(heard.contains("Enter"), "nothing to do after {heard:?}");
            "\n".into()
        };
        heard = press(&mut app, &typed);
    }
    assert_heard(
        &heard,
        &["wins the match, ", "Player 1's accuracy", "Luck favoured", "Your rating"],
    );
    assert!(app.read_screen().iter().any(|it| it.contains("after each round's roll")));

    heard = press(&mut app, "r");
    assert_heard(&heard, &["Left and Right", "Round ", "The best move is to"]);
    assert_heard(&press(&mut app, "w"), &["Mistake: ", "Better: "]);
    assert_heard(&press(&mut app, "d"), &["Player 1's dice", "Computer's dice"]);
    assert_heard(&arrow(&mut app, Key::Home), &["moves first", "would win by"]);
    assert_heard(&arrow(&mut app, Key::Right), &["Move 1: "]);
    assert_heard(&arrow(&mut app, Key::Down), &["The best move is to"]);
    assert_heard(&arrow(&mut app, Key::End), &["wins the round and scores"]);
}

#[test]
fn change_a_forced_move_and_undo_are_told() {
    let mut app = listening(from("12 56 1123", None));
    assert_heard(
        &press(&mut app, "6"),
        &["plays Player 2's 6", "holds 1, 1, 2, 3, 6", "less than 6"],
    );
    assert_eq!(press(&mut app, "3"), "Picked a 3: 3 of 5 pips.");
    let screen = app.read_screen();
    for die in ["3 in the middle, on", "1 in the middle, die 2 of 2, off"] {
        assert!(screen.iter().any(|it| it == die), "{die} in {screen:#?}");
    }
    assert_eq!(press(&mut app, "\n"), "Player 2 takes a 3. Player 2 to move.");
    for _ in 0..2 {
        assert_eq!(press(&mut app, "6"), "Your opponent has no 6 to play.");
    }
    let all = [
        "Player 2's dice: 3, 5.",
        "Player 2 to move",
        "Player 1 has 0 points",
        "Last turn: Player 2 takes",
    ];
    assert_heard(&press(&mut app, "d"), &all);
    app.key(Key::Char('z').ctrl());
    assert_heard(&listen(&mut app), &["Taken back.", "Player 2's dice: 5."]);

    let mut app = listening(from("1 5 3", None));
    let forced =
        "Player 1 plays Player 2's 5. Player 2 takes a 3. The move was forced. Player 2 to move.";
    assert_eq!(press(&mut app, "5"), forced);
}

#[test]
fn hints_warnings_and_values_are_told_with_their_reasons() {
    let mut app = listening(from("46 16 13", None));
    assert_heard(&press(&mut app, "h"), &["Hint: play their 1", "Give little change"]);
    press(&mut app, "hvw");
    let screen = app.read_screen();
    assert!(screen.iter().any(|it| it.contains("Wins by") && it.ends_with("a best move")));
    assert_heard(&press(&mut app, "6"), &["Careful", "lets them take 1 + 3", "A does it anyway"]);
}

#[test]
fn a_puzzle_tells_its_question_its_hints_and_its_verdict() {
    let mut app = listening(at_home());
    press(&mut app, "l1");
    assert_heard(&press(&mut app, "1"), &["Player 1's dice: 1, 4.", "Now you try", "Your turn"]);
    assert_heard(&press(&mut app, "5"), &["plays Computer's 5", "Not that one"]);
    assert_heard(
        &press(&mut app, "w"),
        &["Next, move 1: ", "The best move is to flip a 1", "If they play your 1"],
    );
    assert_heard(&arrow(&mut app, Key::Right), &["Move 1: "]);
    arrow(&mut app, Key::Escape);
    press(&mut app, "s");
    assert_heard(&press(&mut app, "h"), &["Hint 1 of"]);
    assert_heard(&press(&mut app, "f1"), &["flips a 1 to a 6", "That is the move"]);
}

#[test]
fn a_friends_move_and_offer_are_told_once() {
    let mut pair = at_the_table(50).map(listening);
    let [mover, other] = by_turn(&mut pair);
    flip(mover);
    wait_for(other, "Your turn");
    assert_heard(&listen(other), &[" flips a ", "Your turn."]);
    mover.press_named("Take back");
    wait_for(other, "Accept or decline");
    assert_heard(&listen(other), &["asks to take back", "Y accepts"]);
}

#[test]
fn the_ladder_and_the_list_of_matches_are_read() {
    let mut app = listening(returning_player(2));
    app.click_on("Matches and puzzles");
    assert!(app.read_screen().iter().any(|it| it.starts_with("Next on the ladder")));
    assert_heard(&press(&mut app, "m"), &["1 of ", " against "]);
    assert_heard(&arrow(&mut app, Key::Down), &["2 of ", " against "]);
}

#[test]
fn default_names_are_translated_where_they_are_shown_and_not_where_they_are_stored() {
    let mut app = from("12 34 -", Some(ComputerLevel::EASY));
    keys(&mut app, "6");
    app.set_language(Language::named("ru").unwrap());
    assert!(!app.text().contains("opponent"), "{}", app.text());
    app.set_screen_reader(true);
    assert_heard(&listen(&mut app), &["Игрок 1, кубики: 1, 2.", "Компьютер, кубики: 3, 4."]);
    keys(&mut app, "f1");
    assert_eq!(saved(&mut app).setup().players.clone().map(|it| it.name), ["Player 1", "Computer"]);
}

//! No move is lost in silence: not to a failing disk, and not to a second copy.

use std::fs::File;
use std::time::Duration;

use flipstack::harness::Harness;
use flipstack::input::Key;
use flipstack_testing::{FailingDisk, keys};

use super::support::{first_run, play_level};

/// Two overlapping bars, each as wide as the box. Dropping both packs them perfectly.
const BARS: &str = "0.5 0.5 1 0.2 0 0 200\n0.5 0.6 1 0.2 200 0 0\n";
const SQUARES: &str = "0.5 0.5 0.3 0.3 0 0 200\n0.6 0.6 0.3 0.3 200 0 0\n";

fn playing(title: &str, level: &str) -> Harness {
    let mut game = first_run();
    play_level(&mut game, title, level);
    game
}

fn pack_bars(game: &mut Harness) {
    keys(game, "c\n\nd\nd");
    game.settle();
    game.assert_shows("A perfect fit!");
}

/// The screen once the writer has tried, and a notice of it has had time to show.
fn after_writing(game: &mut Harness) -> String {
    game.context().store().flush();
    game.advance(Duration::ZERO);
    game.text()
}

#[test]
fn each_failure_of_the_disk_gets_a_notice_and_a_mark_that_stays_until_it_is_over() {
    let mut game = playing("Squares", SQUARES);
    for _ in 0..2 {
        let disk = FailingDisk::under(&mut game);
        keys(&mut game, "c");
        assert!(after_writing(&mut game).contains("Progress cannot be saved"));
        game.advance(Duration::from_secs(60));
        assert!(!game.text().contains("cannot be saved"));
        game.click_on("Not saved");
        game.assert_shows("tries again every second");
        game.advance(Duration::from_secs(60));

        drop(disk);
        keys(&mut game, "r");
        assert!(!after_writing(&mut game).contains("Not saved"));
    }
    let mut game = game.restart();
    game.click_on("Continue");
    (0..3).for_each(|_| game.key(Key::Char('z').ctrl()));
    game.assert_shows("2 on the shelf");
}

#[test]
fn quitting_with_moves_unsaved_says_so_and_still_ends() {
    let mut game = playing("Squares", SQUARES);
    let _disk = FailingDisk::under(&mut game);
    keys(&mut game, "c");
    game.key(Key::Char('q').ctrl());
    game.assert_shows("Your latest progress is not saved");
    game.click_on("Stay");
    game.assert_shows("2 on the shelf");
    game.key(Key::Char('q').ctrl());
    game.settle();
    assert!(game.has_ended());
}

#[test]
fn the_whole_backlog_is_written_once_the_disk_works_with_no_further_move() {
    let mut game = playing("Bars", BARS);
    let disk = FailingDisk::under(&mut game);
    pack_bars(&mut game);
    assert!(after_writing(&mut game).contains("Not saved"));
    drop(disk);
    // Nothing flushes from here on, just as if the program were about to be killed.
    let is_saved = |_| {
        std::thread::sleep(Duration::from_millis(20));
        !game.text().contains("Not saved")
    };
    assert!((0..3000).any(is_saved));
    let records = std::fs::read_to_string(game.home().join("block-game/records.json")).unwrap();
    assert!(records.contains(r#""stars": 3"#));
}

#[test]
fn a_stale_copy_keeps_its_move_beside_the_others_seven() {
    let mut busy = playing("Squares", SQUARES);
    let mut stale = busy.second_copy();
    play_level(&mut stale, "Squares", SQUARES);
    keys(&mut busy, "crcrcrc");
    after_writing(&mut busy);
    keys(&mut stale, "\ns");
    assert!(after_writing(&mut stale).contains("Both versions are kept"));

    let mut game = stale.restart();
    game.click_on("Continue");
    game.assert_shows("2 on the shelf");
    game.click_on("Other game");
    game.assert_shows("1 on the shelf");
}

#[test]
fn two_copies_each_keep_their_match() {
    let mut first = first_run();
    let mut second = first.second_copy();
    keys(&mut first, "1");
    first.click_on("Play a friend");
    first.click_on("Start the match");
    keys(&mut second, "1");
    second.click_on("Play against Easy");
    for game in [&mut first, &mut second] {
        game.settle();
        keys(game, "123456");
        after_writing(game);
    }
    let mut game = second.restart();
    game.click_on("Matches and puzzles");
    game.click_on("Your matches");
    game.assert_shows("against Player 2");
    game.click_on("against Easy");
    game.click_on("Continue");
    game.assert_shows("Computer · Easy");
}

#[test]
fn two_copies_that_go_on_from_one_match_each_keep_their_version() {
    let mut first = first_run();
    keys(&mut first, "1");
    first.click_on("Play a friend");
    first.click_on("Start the match");
    keys(&mut first, "123456");
    after_writing(&mut first);
    let mut second = first.second_copy();
    second.click_on("Continue");
    for (game, presses) in [(&mut first, "\n123456"), (&mut second, "\nf1f2f3f4f5f6")] {
        keys(game, presses);
        after_writing(game);
    }
    let mut game = second.restart();
    game.click_on("Matches and puzzles");
    keys(&mut game, "c");
    assert!(!game.text().contains("flips"));
    game.key(Key::Escape);
    keys(&mut game, "oc");
    game.assert_shows("flips");
}

#[test]
fn finishing_a_level_in_one_copy_leaves_the_others_to_continue() {
    let mut first = playing("Squares", SQUARES);
    keys(&mut first, "c");
    let mut second = first.second_copy();
    play_level(&mut second, "Bars", BARS);
    pack_bars(&mut second);

    let mut game = second.restart();
    game.assert_shows("Squares, as you left it");
    game.click_on("Continue");
    game.assert_shows("2 on the shelf");
}

#[test]
fn a_lock_that_is_never_released_stops_neither_quitting_nor_saving() {
    let mut game = playing("Squares", SQUARES);
    game.context().store().flush();
    let lock = File::open(game.home().join(".lock")).unwrap();
    lock.lock().unwrap();
    keys(&mut game, "c");
    game.key(Key::Char('q').ctrl());
    assert!(game.has_ended());

    let mut game = game.restart();
    game.click_on("Continue");
    game.assert_shows("2 on the shelf");
}

//! The summary, the review and the analysis board.

use flip_core::review::{Analysis, Mistake};
use flip_core::rules::testing::{played, position};
use flip_core::rules::{ComputerLevel, Seat, Setup};
use flip_core::solver::Solver;
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::Effect;
use flipstack_host::seed::Seed;
use flipstack_host::text;
use flipstack_testing::keys;

use super::ReviewScene;
use crate::screens::tests::{at_table, from, saved};
use crate::screens::{Destination, Home};
use crate::storage::archive;
use crate::testing::first_run;

/// The summary of a match of one round, lost with its only move.
fn lost_match() -> Harness {
    let setup = Setup::new(Seed(1), Some(ComputerLevel::PERFECT));
    let mut app = at_table(Setup { position: Some(position("2 1 6")), target: 1, ..setup });
    keys(&mut app, "f2");
    app.settle();
    app
}

fn board(start: &str) -> Harness {
    let mut app = first_run();
    app.show(Home::leading_to(Some(Destination::Board(Some(position(start))))));
    app.settle();
    app
}

#[test]
fn a_match_ends_on_its_summary_with_the_costliest_move_a_click_away() {
    let mut app = lost_match();
    app.assert_shows("Computer wins the match, 1 to 0");
    app.assert_shows("favoured Player 1 by 2 points. Player 1 lost 3 points by mistakes.");
    app.assert_shows("Computer made no mistakes.");
    app.assert_shows("Computer's lead in points: −2 (luck) + 3 − 0 (mistakes) = 1.");
    assert!(!app.text().contains("Congratulations"));
    app.point_at(app.find("Round 1, move 1, cost 3 points"));
    app.assert_shows("from 100% to 0%");
    app.click_on("Round 1, move 1");
    app.settle();
    app.assert_shows("Move 1: Player 1 flips a 2 to a 5.");
    app.key(Key::Escape);
    app.assert_shows("Match summary");
}

#[test]
fn playing_on_from_a_finished_match_leaves_its_result_alone() {
    let mut app = lost_match();
    keys(&mut app, "rp1");
    app.settle();
    app.assert_shows("Player 1 wins the match, 2 to 0");
    let store = app.context().store();
    store.flush();
    let sheets =
        archive::finished(store).into_iter().map(|id| archive::load_finished(id, store).unwrap());
    let results: Vec<_> = sheets.map(|file| (file.game.winner(), file.is_copy)).collect();
    assert_eq!(results, [(Some(Seat::One), true), (Some(Seat::Two), false)]);
}

#[test]
fn resigning_asks_twice_and_a_rematch_swaps_the_dice() {
    let setup = Setup { dice: 3, ..Setup::new(Seed(1), None) };
    let (first, mut app) = (setup.round(0), at_table(setup));
    ["More", "Resign"].iter().for_each(|label| app.click_on(label));
    app.assert_shows("Resigning loses the match");
    app.click_on("Yes, resign");
    app.settle();
    app.assert_shows("resigns");
    ["More", text!("summary-swap")].iter().for_each(|label| app.click_on(label));
    keys(&mut app, "123456");
    assert_eq!(saved(&mut app).round().rewound_to(0).hand(Seat::One), first.hand(Seat::Two));
}

#[test]
fn a_variation_is_tried_from_the_review_and_left() {
    let mut app = from("2 1 6", Some(ComputerLevel::PERFECT));
    keys(&mut app, "f2");
    app.settle();
    let real = saved(&mut app);
    keys(&mut app, "r");
    app.settle();
    ["More", text!("review-analyse")].iter().for_each(|label| app.click_on(label));
    app.settle();
    app.assert_shows("play a 1 +2 flip a 2 as played −1");
    app.assert_shows("from here, Player 1 wins by 2 points");
    app.assert_shows("Player 1: play a 1");
    keys(&mut app, "b");
    app.settle();
    app.assert_shows("Player 1 wins the round");
    app.assert_shows(&text!("analysis-prompt-variation", number = 1));
    app.click_on(text!("analysis-leave"));
    app.click_on("Later");
    app.settle();
    app.assert_shows("play an unflippable 5 −1");
    assert_eq!(saved(&mut app), real);
}

#[test]
fn a_position_is_pasted_or_refused_with_its_reason_and_copied() {
    let mut app = board("2 1 6");
    app.send(&Input::Pasted("12 37 -".into()));
    app.assert_shows("'7' is not a die");
    app.send(&Input::Pasted("135 246 13\t3\tflip 1\r\n".into()));
    app.settle();
    app.assert_shows("flip a 1 +3");
    app.key(Key::Char('c').ctrl());
    assert!(app.effects().contains(&Effect::Copy("135 246 13".into())));
}

#[test]
fn while_change_is_due_the_text_is_the_position_before_the_play() {
    let mut app = board("556 455/5 446");
    keys(&mut app, "b");
    app.settle();
    ["More", text!("analysis-show-text")].iter().for_each(|label| app.click_on(label));
    app.assert_shows("556 455/5 446, then play a 5");
    keys(&mut app, "s");
    app.assert_shows("556 455/5 446");
}

#[test]
fn a_position_is_set_up_by_hand_and_played_on_from() {
    let mut app = board("2 1 6");
    keys(&mut app, "sc");
    app.assert_shows(text!("analysis-error-empty"));
    for (caption, across) in [
        ("Add a die for Computer", 0.0),
        ("Add a die for Player 1", 1.0),
        ("Add a die for Player 1", 5.0),
    ] {
        let (left, row) = (app.find("1").x, app.find(caption).y + 32.0);
        let step = app.find("2").x - left;
        app.click(flipstack_host::draw::Point::new(left + across * step, row));
    }
    app.assert_shows("26 1 -");
    app.click_on("Analyse");
    app.settle();
    app.assert_shows("play a 1 +8");
    keys(&mut app, "p1");
    assert_eq!(saved(&mut app).score(Seat::One), 8);
}

#[test]
fn a_long_list_of_mistakes_fills_its_panel_and_scrolls() {
    let game = played(Setup { dice: 4, ..Setup::new(Seed(1), None) }, 9999, 0);
    let analysis = Analysis::of(&game, &mut Solver::default());
    let rounds = analysis.rounds.iter().enumerate();
    let (round, review) = rounds.max_by_key(|(_, review)| review.mistakes.len()).unwrap();
    let mut app = first_run();
    app.resize(640, 480);
    let scene = ReviewScene::new(&game, round, Some(0), &Default::default(), app.context());
    app.show(scene);
    app.settle();
    let note = |mistake: &Mistake| format!("Move {}, cost", mistake.index + 1);
    let notes = Vec::from_iter(review.mistakes.iter().map(note));
    let shown = notes.iter().filter(|note| app.text().contains(*note)).count();
    assert!(shown < notes.len());
    let lowest = app.find(&notes[shown - 1]);
    assert!(app.find(text!("analysis-earlier")).y - lowest.y < 48.0);
    app.send(&Input::Wheel(lowest, -50));
    app.assert_shows(notes.last().unwrap());
}

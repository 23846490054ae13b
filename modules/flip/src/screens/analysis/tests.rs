//! The summary, the review and the analysis board.

use std::time::Duration;

use flip_core::ideas::Idea;
use flip_core::match_file::MatchFile;
use flip_core::review::Analysis;
use flip_core::rules::testing::{played, position};
use flip_core::rules::{ComputerLevel, Match, Seat, Setup};
use flip_core::solver::Solver;
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::Effect;
use flipstack_host::seed::Seed;
use flipstack_host::text;
use flipstack_testing::keys;

use super::AnalysisBoard;
use super::playback::TIME_PER_LETTER;
use crate::reasons::{self, Voice};
use crate::screens::tests::{at_table, from, match_at_stake, saved};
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
    app.assert_shows("Player 1's accuracy 35% Weak Mistakes cost 3 points");
    app.assert_shows("Computer's accuracy 100% Flawless No mistakes");
    app.assert_shows("Luck favoured Player 1 by 2 points, but Computer won by better play.");
    assert_eq!(app.text().to_lowercase().matches("luck").count(), 1);
    assert!(!app.text().contains("Congratulations"));
    app.point_at(app.find("Round 1, move 1, cost 3 points"));
    app.assert_shows("from 100% to 0%");
    app.click_on("Round 1, move 1");
    app.settle();
    app.assert_shows("move 1: Player 1 flips a 2 to a 5.");
    app.key(Key::Escape);
    app.assert_shows("Match summary");
}

#[test]
fn playing_on_from_a_finished_match_leaves_its_result_alone() {
    let mut app = lost_match();
    keys(&mut app, "r");
    app.settle();
    keys(&mut app, "p1");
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
    app.click_on(text!("review-analyse"));
    app.settle();
    app.assert_shows("play 1 +2 flip 2 (as played) −1");
    app.assert_shows("from here, Player 1 wins by 2 points");
    app.assert_shows("1. Player 1: play 1");
    keys(&mut app, "b");
    app.settle();
    app.assert_shows("Player 1 wins the round");
    app.assert_shows(&text!("analysis-prompt-variation", number = 1));
    ["More", text!("analysis-leave")].iter().for_each(|label| app.click_on(label));
    app.click_on("Later");
    app.settle();
    app.assert_shows("Move 1: Player 1 flips a 2 to a 5.");
    keys(&mut app, "a");
    app.assert_shows("play 5 (as played) −1");
    assert_eq!(saved(&mut app), real);
}

#[test]
fn a_position_is_pasted_or_refused_with_its_reason_and_copied() {
    let mut app = board("2 1 6");
    app.send(&Input::Pasted("12 37 -".into()));
    app.assert_shows("'7' is not a die");
    app.send(&Input::Pasted("135 246 13\t3\tflip 1\r\n".into()));
    app.settle();
    app.assert_shows("flip 1 +3");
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
    app.assert_shows("play 1 +8");
    keys(&mut app, "p1");
    assert_eq!(saved(&mut app).score(Seat::One), 8);
}

fn labels(app: &Harness) -> Vec<String> {
    app.controls().into_iter().map(|control| control.label).collect()
}

#[test]
fn a_long_list_of_moves_fills_its_panel_and_scrolls() {
    let game = played(Setup { dice: 4, ..Setup::new(Seed(1), None) }, 9999, 0);
    let analysis = Analysis::of(&game, &mut Solver::default());
    let rounds = analysis.rounds.iter().enumerate();
    let (round, review) = rounds.max_by_key(|(_, review)| review.values.len()).unwrap();
    let mut app = first_run();
    app.resize(640, 480);
    let scene = AnalysisBoard::reviewing(&game, round, Some(0), &Default::default(), app.context());
    app.show(scene);
    app.settle();
    let last = format!("Move {},", review.values.len() - 1);
    let has_last = |app: &Harness| labels(app).iter().any(|label| label.starts_with(&last));
    assert!(!has_last(&app));
    let lowest = app.controls().into_iter().rfind(|it| it.label.starts_with("Move ")).unwrap();
    assert!(app.find(text!("analysis-earlier")).y - lowest.place.bottom() < 48.0);
    app.send(&Input::Wheel(lowest.place.center(), -50));
    assert!(has_last(&app));
}

#[test]
fn variations_nest_and_outlast_other_rounds_and_the_summary_until_they_are_deleted() {
    let text =
        "Flip match\nTarget: 3\nRound 1: from 2 1 6\nplay 1\nRound 2: 12 34\nflip 1 flip 3 flip 2";
    let mut app = first_run();
    app.show(Home::leading_to(Some(Destination::Summary(None, Box::new(text.parse().unwrap())))));
    app.settle();
    app.click_on(text!("summary-review"));
    [Key::PageDown, Key::Home].into_iter().for_each(|key| app.key(key));
    keys(&mut app, "f2f3");
    app.key(Key::Left);
    keys(&mut app, "f4");
    let tried = |app: &Harness| {
        let starts = ["Move 1, Player 1: flip a 2", "Move 2, Player 2: flip a 4"];
        starts.map(|start| labels(app).iter().any(|label| label.starts_with(start)))
    };
    [Key::End, Key::PageUp, Key::PageDown, Key::Escape].into_iter().for_each(|key| app.key(key));
    app.click_on(text!("summary-review"));
    app.key(Key::PageDown);
    app.settle();
    assert_eq!(tried(&app), [true, true]);
    assert!(app.find("2. flip 4").x > app.find("1. flip 2").x);

    app.key(Key::Home);
    keys(&mut app, "v");
    app.key(Key::Right);
    keys(&mut app, "v");
    app.assert_shows("Move 2: Player 2 flips a 4 to a 3.");
    app.key(Key::Delete);
    assert_eq!(tried(&app), [true, false]);
    let bin = app.controls().into_iter().find(|it| it.label == text!("analysis-delete")).unwrap();
    app.click(bin.place.center());
    assert_eq!(tried(&app), [false, false]);
    app.key(Key::End);
    app.assert_shows("Move 3: Player 1 flips a 2 to a 5.");
}

/// The analysis board on a flip that loses, where a play wins.
fn failed_move(is_still: bool) -> Harness {
    let game = Match::new(Setup { position: Some(position("2 1 6")), ..Setup::new(Seed(1), None) });
    let (mut app, failed) = (first_run(), "flip 2".parse().unwrap());
    app.set_reduced_motion(is_still);
    let scene = AnalysisBoard::explaining(&game, failed, &Default::default(), app.context());
    app.show(scene);
    app.wait_for_jobs();
    app.advance(Duration::ZERO);
    app
}

fn wait(app: &mut Harness, tenths: u32) {
    (0..2 * tenths).for_each(|_| app.advance(Duration::from_millis(50)));
}

const BOTH_LINES: [&str; 5] = [
    "Move 1: Player 1 flips a 2 to a 5.",
    "Player 2 wins the round and scores 1 point.",
    "Instead: Player 1 plays Player 2's 1.",
    "Player 1 wins the round and scores 2 points.",
    "Next, move 1: Player 1 flips a 2 to a 5.",
];

#[test]
fn a_failed_move_is_refuted_on_the_board_and_then_the_better_one_is_played() {
    let mut app = failed_move(false);
    let sentence =
        "Flipping the 2 leaves Player 1 an unflippable 5, and the middle has no change for it.";
    app.assert_shows(sentence);
    sentence.chars().for_each(|_| app.advance(TIME_PER_LETTER));
    app.assert_shows(BOTH_LINES[4]);
    for (caption, tenths) in BOTH_LINES.into_iter().zip([18, 12, 18, 18, 18]) {
        wait(&mut app, tenths);
        app.assert_shows(caption);
    }
    wait(&mut app, 18);
    app.assert_shows(BOTH_LINES[4]);

    // Watched again, it stops at the first key and goes on by hand.
    keys(&mut app, "w");
    wait(&mut app, 18);
    for caption in &BOTH_LINES[1..] {
        app.key(Key::Right);
        wait(&mut app, 18);
        app.assert_shows(caption);
    }
}

#[test]
fn with_reduced_motion_the_lines_wait_and_a_move_can_be_made_from_them() {
    let mut app = failed_move(true);
    wait(&mut app, 18);
    app.assert_shows(BOTH_LINES[4]);
    app.click_on("1. Player 1: flip 2");
    keys(&mut app, "f1");
    app.assert_shows("Move 2: Player 2 flips a 1 to a 6.");
}

#[test]
fn values_follow_the_first_player_whoever_is_to_move() {
    let mut app = board("2 1 6");
    keys(&mut app, "f2");
    app.settle();
    app.assert_shows("Points that Player 1 wins (+) or loses (−)");
    app.assert_shows("Computer's moves, best first Points are Player 1's, so the lowest is best");
    app.assert_shows("play 5 −1");
    app.click_on("Explain move 1");
    app.assert_shows("Mistake −1");
    app.assert_shows("Better +2");
}

#[test]
fn a_mistake_has_its_idea_and_sentence_and_the_summary_leads_to_practising_it() {
    let text = "Flip match\nComputer: hard\nRound 1: from 46 16 13\nplay 6";
    let file: MatchFile = text.parse().unwrap();
    let reason =
        Analysis::of(&file.game, &mut Solver::default()).rounds[0].mistakes[0].reason.unwrap();
    let mut app = first_run();
    app.show(Home::leading_to(Some(Destination::File(Box::new(file)))));
    app.settle();
    app.assert_shows(&format!(
        "{} Missing this idea cost Player 1 most",
        reasons::title(reason.idea())
    ));
    keys(&mut app, "r");
    app.settle();
    app.assert_shows(reasons::title(reason.idea()));
    app.assert_shows(&reasons::sentence(reason, Voice::You));

    app.key(Key::Escape);
    app.click_on(text!("summary-practise"));
    app.settle();
    assert!(!app.text().contains("Match summary"));
    app.assert_shows(reasons::title(reason.idea()));
}

#[test]
fn a_mistake_that_no_idea_explains_has_only_its_two_lines() {
    let game = played(Setup { dice: 4, ..Setup::new(Seed(1), None) }, 9999, 0);
    let analysis = Analysis::of(&game, &mut Solver::default());
    let (round, mistake) = analysis.mistakes().find(|it| it.1.reason.is_none()).unwrap();
    let (mut app, moves) = (first_run(), Some(mistake.index));
    let scene = AnalysisBoard::reviewing(&game, round, moves, &Default::default(), app.context());
    app.show(scene);
    app.settle();
    app.assert_shows("Watch W All moves A Mistake");
    assert!(!Idea::ALL.iter().any(|&idea| app.text().contains(reasons::title(idea))));
}

#[test]
fn a_move_that_loses_the_match_in_a_lost_round_is_warned_of_and_named_in_the_review() {
    let mut app = match_at_stake();
    app.assert_shows("That gives the match away");
    app.assert_shows("loses the round by 12, and the match with it");
    app.assert_shows("they take 1 + 4");
    keys(&mut app, "a");
    app.settle();
    let game = saved(&mut app);
    let scene = AnalysisBoard::reviewing(&game, 0, None, &Default::default(), app.context());
    app.show(scene);
    app.settle();
    app.assert_shows("The roll decided the round. Move 1 gave the match away.");
    app.assert_shows("This mistake gave the match away.");
}

//! Flip's screens, played through events with no window.

use std::time::Duration;

use flip_core::puzzle::{Grade, Puzzle, PuzzleId};
use flip_core::rules::testing::{position, positions};
use flip_core::rules::{ComputerLevel, Match, Move, Round, Seat, Setup, State};
use flip_core::solver::Solver;
use flipstack_base::testing::seeded_cases;
use flipstack_host::draw::Point;
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Effect, Request};
use flipstack_host::seed::Seed;
use flipstack_host::text;
use flipstack_host::ui::{Role, Sound};
use flipstack_testing::{any_input, keys};
use proptest::prelude::*;

use super::board::{AnimatedDice, Pile, TableLayout};
use super::{Destination, Home};
use crate::practice::{Progress, Source};
use crate::storage::archive;
use crate::storage::preferences::{Coaching, Preferences};
use crate::storage::records::{Records, Tally};
use crate::storage::session::{Kind, Session};
use crate::testing::registry;

pub(super) fn at_table(setup: Setup) -> Harness {
    let mut app = Harness::new(registry());
    app.show(Home::leading_to(Some(Session::new(setup, Kind::Match).into())));
    app
}

pub(super) fn from(start: &str, computer: Option<ComputerLevel>) -> Harness {
    at_table(Setup { position: Some(position(start)), ..Setup::new(Seed(1), computer) })
}

/// The warning about a move that loses a lost round by enough to end the match.
pub(super) fn match_at_stake() -> Harness {
    let start = position("22 233/6 1345");
    let mut app =
        at_table(Setup { position: Some(start), target: 12, ..Setup::new(Seed(1), None) });
    keys(&mut app, "w6");
    app.settle();
    app
}

pub(super) fn at_home() -> Harness {
    let mut app = Harness::new(registry());
    app.open("flip", Request::Start);
    app
}

pub(super) fn saved(app: &mut Harness) -> Match {
    Session::saved_match(app.context().store()).unwrap().game().clone()
}

fn records(app: &mut Harness) -> Records {
    Records::load(app.context().store())
}

/// Where the dice of a move lie.
pub(super) fn places(app: &mut Harness, round: &Round, choice: Move) -> Vec<Point> {
    let dice = AnimatedDice::new(round);
    // The controls for the dice are in the same order as the dice.
    let pieces = app.controls().into_iter().filter(|control| control.role == Role::Piece);
    let places: Vec<_> = dice.all().into_iter().zip(pieces).collect();
    let place = |id| places.iter().find(|(die, _)| die.id == id).unwrap().1.place.center();
    dice.moved_by(round.chooser(), choice).into_iter().map(place).collect()
}

fn click_move(app: &mut Harness, round: &Round, choice: Move) {
    places(app, round, choice).into_iter().for_each(|at| app.click(at));
    if let Move::Take(change) = choice {
        app.click_on(&if change.is_empty() {
            "Take nothing".into()
        } else {
            format!("Take {}", crate::wording::dice(change))
        });
    }
}

fn type_move(app: &mut Harness, _: &Round, choice: Move) {
    match choice {
        Move::Flip(face) => keys(app, &format!("f{face}")),
        Move::Play { face, .. } => keys(app, &face.to_string()),
        Move::Take(change) if change.is_empty() => keys(app, "0"),
        Move::Take(change) => keys(app, &format!("{change}\n")),
    }
}

/// Plays a match on the screen and on a copy, and holds the two to each other after every move.
fn play_out(make: fn(&mut Harness, &Round, Move), next_round: fn(&mut Harness)) {
    let mut copy = Match::new(Setup::new(Seed(7), None));
    let mut app = at_table(copy.setup().clone());
    for turn in 0.. {
        if copy.next_round() {
            app.settle();
            app.assert_shows("wins the round");
            next_round(&mut app);
        }
        let options = copy.round().state().successors();
        // A number alone means the flippable die of two.
        let choice = match options[turn * 7 % 11 % options.len()].0 {
            Move::Play { face, .. } => {
                copy.round().state().resolve(Move::Play { face, flipped: false })
            }
            choice => choice,
        };
        make(&mut app, copy.round(), choice);
        copy.make(choice).unwrap();
        if copy.winner().is_some() {
            break;
        }
        assert_eq!(saved(&mut app), copy);
    }
    app.settle();
    app.assert_shows(&format!("{} wins the match", copy.setup().name(copy.winner().unwrap())));
    assert!(Session::saved_match(app.context().store()).is_none());
    let won = u32::from(copy.winner() == Some(Seat::One));
    assert_eq!(
        records(&mut app).unaided.between_people["Player 1"]["Player 2"],
        Tally { won, lost: 1 - won }
    );
}

#[test]
fn a_match_to_fifty_by_mouse_alone() {
    play_out(click_move, |app| app.click_on("Next round"));
}

#[test]
fn a_match_to_fifty_by_keyboard_alone() {
    play_out(type_move, |app| app.key(Key::Enter));
}

#[test]
fn the_arrows_reach_every_die_and_stay_on_the_cloth() {
    let mut app = from("12 6/6 3", None);
    for key in [Key::Left, Key::Left, Key::Left, Key::Up, Key::Up, Key::Up, Key::Right, Key::Right]
    {
        app.key(key);
    }
    app.key(Key::Space);
    // The focus has gone to the only die that can be taken.
    app.key(Key::Space);
    app.key(Key::Enter);
    assert_eq!(saved(&mut app).round().state().position, position("36 12 6"));
}

#[test]
fn change_is_toggled_under_a_running_total_and_too_much_is_refused() {
    let mut app = from("1 56 123", None);
    keys(&mut app, "5");
    app.assert_shows("0 of 4 pips");
    app.assert_shows("Player 2: click dice in the middle");
    keys(&mut app, "32");
    app.assert_shows("3 of 4 pips");
    app.assert_shows("Too much change");
    keys(&mut app, "4");
    app.assert_shows("The middle does not hold a 4.");
    keys(&mut app, "132");
    app.assert_shows("Take 1 + 2");
    keys(&mut app, "\n");
    assert_eq!(saved(&mut app).round().state().position, position("126 1 35"));
}

#[test]
fn an_unflippable_die_says_why_even_beside_a_flippable_twin() {
    let mut app = from("6/6 12 -", None);
    let as_the_other_sees_it = Round::starting_at(position("12 6/6 -"), Seat::Two);
    click_move(&mut app, &as_the_other_sees_it, "play 6 flipped".parse().unwrap());
    app.assert_shows("Your 6 is unflippable");
    app.assert_shows("No moves yet");
    assert!(app.effects().contains(&Effect::Play(Sound::Refuse)));
}

#[test]
fn the_computer_takes_its_time_and_ignores_clicks_meanwhile() {
    let mut app = from("12 34 -", Some(ComputerLevel::PERFECT));
    keys(&mut app, "f1");
    app.advance(Duration::from_millis(300));
    keys(&mut app, "2f3");
    app.assert_shows("Wait for Computer");
    assert_eq!(saved(&mut app).round().steps().len(), 1);
    app.settle();
    assert_eq!(saved(&mut app).round().steps().len(), 2);
    app.key(Key::Char('z').ctrl());
    app.assert_shows("No moves yet");
    app.key(Key::Char('z').ctrl().shift());
    assert_eq!(saved(&mut app).round().steps().len(), 2);
}

#[test]
fn the_coach_is_silent_until_asked_and_then_exact() {
    let mut app = from("135 246 13", None);
    app.settle();
    assert!(!app.text().contains("+3") && !app.text().contains("Hint:"));
    keys(&mut app, "hv");
    app.settle();
    app.assert_shows("Hint: flip your 1. With perfect play you win the round by 3.");
    app.assert_shows("−4 −6 −6 +3 −8 −5");
    keys(&mut app, "63");
    app.settle();
    app.assert_shows("3 of 5 pips +6");
}

#[test]
fn a_move_that_is_warned_against_has_no_green_tick() {
    let mut app = from("135 246 13", None);
    keys(&mut app, "w6");
    app.settle();
    // The die that would be played has its tag below it.
    let (tag, frame) = (app.find("Play"), app.frame());
    let (x, y) = (tag.x as u32, tag.y as u32);
    let has = |color| (x - 70..x).any(|x| (y - 50..y).any(|y| frame.color_at(x, y) == color));
    assert!(has(super::board::ON_CLOTH.warning) && !has(super::board::ON_CLOTH.accent));
}

#[test]
fn a_warning_holds_a_losing_move_until_it_is_taken_back_or_insisted_on() {
    let mut app = from("135 246 13", None);
    keys(&mut app, "w6");
    app.settle();
    app.assert_shows("turns a win by 3 into a loss by 6");
    app.click_on("Take it back");
    keys(&mut app, "2");
    app.assert_shows("No moves yet");
    app.click_on("Do it anyway");
    app.assert_shows("plays their 2");
    keys(&mut app, "1\n");
    app.settle();
    assert_eq!(saved(&mut app).round().steps().len(), 2, "a good move goes straight through");
}

#[test]
fn the_review_names_the_losing_move_and_play_goes_on_from_it_in_a_copy() {
    let mut app = from("2 1 6", Some(ComputerLevel::PERFECT));
    keys(&mut app, "f2");
    app.settle();
    let real = saved(&mut app);
    app.click_on("Review");
    app.settle();
    app.assert_shows("lost the round. The best move is to play a 1, which wins by 2 points.");
    ["More", text!("review-account")].iter().for_each(|label| app.click_on(label));
    app.assert_shows("Luck favoured Player 1 by 2 points. Player 1 lost 3 points by mistakes.");
    app.assert_shows("Computer made no mistakes.");
    app.key(Key::Right);
    app.assert_shows("Move 1: Player 1 flips a 2 to a 5.");
    app.key(Key::Right);
    app.assert_shows("2 Computer plays your 5");
    app.key(Key::Up);
    ["More", text!("analysis-play-on")].iter().for_each(|label| app.click_on(label));
    keys(&mut app, "1");
    assert_eq!(Seat::BOTH.map(|seat| saved(&mut app).score(seat)), [2, 0]);
    app.assert_shows(text!("table-copy"));
    let store = app.context().store();
    store.flush();
    let [_copy, original] = archive::unfinished(store)[..] else { panic!("two matches") };
    assert_eq!(Session::unfinished(original, store).unwrap().game(), &real);
}

#[test]
fn the_lesson_allows_only_its_own_moves_and_leads_to_a_match() {
    let mut app = at_home();
    [text!("home-learn"), text!("learn-lesson")].iter().for_each(|label| app.click_on(label));
    let steps = [("2", "f1"), ("f5", "2"), ("3\n", "23\n"), ("f5", "3")];
    for (step, (other_move, presses)) in steps.into_iter().enumerate() {
        keys(&mut app, other_move);
        app.advance(Duration::from_secs(60));
        app.settle();
        app.assert_shows(text!("lesson-wrong-move"));
        app.assert_shows(&format!("Step {} of 4", step + 1));
        keys(&mut app, presses);
        app.settle();
    }
    app.assert_shows("score the 10 pips");
    assert!(records(&mut app).lesson_finished);
    app.key(Key::Enter);
    app.assert_shows("Computer · Easy");
}

#[test]
fn the_puzzle_of_the_day_is_played_out_and_starts_a_streak() {
    let (mut app, mut solver) = (at_home(), Solver::default());
    let PuzzleId { seed, grade, .. } = PuzzleId::of_the_day(Harness::TODAY);
    let start = Puzzle::generate(seed, grade, &mut solver).unwrap().position;
    let mut copy = Match::new(Setup { position: Some(start), ..Setup::new(seed, None) });
    app.show(Home::leading_to(Some(Source::Daily.into())));
    app.settle();
    click_move(&mut app, copy.round(), solver.move_values(State::from(start))[1].0);
    app.assert_shows("Not that one");
    app.click_on("Start again");
    while let Some(best) = solver.best(copy.round().state()).1 {
        if copy.round().chooser() == Seat::One {
            app.settle();
            click_move(&mut app, copy.round(), best);
            copy.make(best).unwrap();
        } else {
            let reply = flip_core::opponent::reply(&copy, ComputerLevel::PERFECT, &mut solver);
            copy.make(reply.unwrap()).unwrap();
        }
    }
    app.settle();
    app.assert_shows(&text!("puzzle-solved-days", days = 1));
    assert_eq!(records(&mut app).daily_puzzles.current(Harness::TODAY), 1);
    assert!(
        Session::saved_match(app.context().store()).is_none(),
        "a puzzle is not the saved match"
    );
}

#[test]
fn the_first_screen_sets_up_the_match_and_remembers() {
    let mut app = at_home();
    let slider = app.controls().into_iter().find(|control| control.role == Role::Slider).unwrap();
    app.click(slider.place.at(0.995, 0.75));
    app.click_on("Options");
    app.click_on("Player 1");
    app.send(&Input::Typed("Zoë".into()));
    app.click_on("−");
    app.click_on("Random");
    app.send(&Input::Pasted("seed 42".into()));
    app.click_on("Play against Perfect");
    assert!(!app.text().contains("Seed"));
    ["More", text!("table-show-seed")].iter().for_each(|label| app.click_on(label));
    for text in ["Zoë (you)", "Computer · Perfect", "/ 45", "Seed 42"] {
        app.assert_shows(text);
    }
    let mut app = app.restart();
    app.open("flip", Request::Start);
    app.click_on("45 points to win");
    app.assert_shows("Zoë");
    app.assert_shows("makes no mistakes");
}

#[test]
fn the_launcher_continues_a_match_that_a_new_table_leaves_alone() {
    let mut app = from("12 56 3", None);
    keys(&mut app, "5");
    let mut app = app.restart();
    app.show(Home::leading_to(Some(Destination::Match(Setup::new(
        Seed(2),
        Some(ComputerLevel::EASY),
    )))));
    app.settle();
    app.assert_shows("Continue last match");
    let mut app = app.restart();
    app.assert_shows("Round 1, 0 to 0 against Player 2");
    app.click_on("Continue");
    app.assert_shows("0 of 4 pips");
}

#[test]
fn a_match_counts_once_however_often_its_end_is_replayed() {
    let setup = Setup { dice: 2, target: 1, ..Setup::new(Seed(1), Some(ComputerLevel::EASY)) };
    let mut app = at_table(setup);
    for _ in 0..2 {
        while !app.text().contains("wins the match") {
            keys(&mut app, "\n123456");
            app.settle();
        }
        app.key(Key::Char('z').ctrl());
    }
    let tally = records(&mut app).unaided.against_computer[&ComputerLevel::EASY];
    assert_eq!(tally.won + tally.lost, 1);
}

#[test]
fn a_double_click_on_a_die_does_not_make_the_friends_move_too() {
    let mut app = from("1 56 -", None);
    let round = Round::starting_at(position("1 56 -"), Seat::One);
    let die = places(&mut app, &round, "flip 1".parse().unwrap())[0];
    app.double_click(die);
    assert_eq!(saved(&mut app).round().steps().len(), 1);
    app.click(die);
    assert_eq!(saved(&mut app).round().steps().len(), 2);
}

#[test]
fn a_double_click_undoes_twice_and_the_continued_match_can_be_redone() {
    let mut app = from("12 34 -", None);
    keys(&mut app, "f1f3");
    app.double_click(app.find("Undo"));
    app.assert_shows(text!("log-empty"));
    let mut app = app.restart();
    app.click_on("Continue");
    (0..2).for_each(|_| app.click_on("Redo"));
    app.assert_shows("Player 2 flips a 3 to a 4.");
}

#[test]
fn a_puzzle_is_found_as_it_was_left_from_the_launcher_and_from_its_button() {
    let mut app = at_home();
    keys(&mut app, "p1");
    app.settle();
    keys(&mut app, "f2");
    for route in [&["Continue"][..], &["Matches and puzzles", "Puzzles", "Easy"]] {
        app = app.restart();
        app.assert_shows("Easy puzzle, as you left it");
        route.iter().for_each(|label| app.click_on(label));
        app.assert_shows("Player 1 flips a 2 to a 5");
    }
    (0..2).for_each(|_| app.key(Key::Escape));
    app.assert_shows(text!("home-computer"));
}

#[test]
fn dice_move_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut app = from("12 34 -", None);
        app.set_reduced_motion(reduced);
        keys(&mut app, "f1");
        app.advance(Duration::from_millis(100));
        let under_way = app.frame().clone();
        app.settle();
        assert_eq!(*app.frame() == under_way, reduced);
    }
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn the_dice_on_the_cloth_follow_any_jump(start in positions(12), jumps: [usize; 8]) {
        let (mut app, mut round) = (Harness::new(registry()), Round::starting_at(start, Seat::Two));
        while let options @ [_, ..] = &round.state().successors()[..] {
            round.play(options[jumps[0] % options.len()].0).unwrap();
        }
        let (mut dice, layout) = (AnimatedDice::new(&round), TableLayout::new(app.context().page().body));
        for jump in jumps {
            let moment = round.rewound_to(jump % (round.steps().len() + 1));
            dice.show(&moment, &[], app.context());
            let lying = |dice: &AnimatedDice| -> Vec<(Pile, _, _)> {
                dice.all().iter().map(|die| (die.pile, die.face, die.home(&layout))).collect()
            };
            prop_assert_eq!(lying(&dice), lying(&AnimatedDice::new(&moment)));
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(48))]

    #[test]
    fn no_input_panics_or_spoils_the_save(
        screen in 0..7,
        small: bool,
        gestures in prop::collection::vec((any_input(), 0..8u8), 0..250),
    ) {
        let mut app = Harness::new(registry());
        app.show(Home::leading_to(match screen {
            0 => None,
            1 => Some(Destination::Lesson),
            2 => Some(Destination::Exercise(Grade::Easy.into(), Some(Seed(1)))),
            6 => Some(Destination::Board("12 35/6 14".parse().ok())),
            _ => {
                let setup = Setup::new(Seed(1), (screen == 3).then_some(ComputerLevel::PERFECT));
                Some(Destination::Match(Setup { dice: 2, target: 9, ..setup }))
            }
        }));
        if small {
            app.resize(640, 480);
        }
        for (inputs, then) in gestures {
            // Left to chance, these would soon lead away from Flip.
            if inputs[0].keystroke().is_some_and(|stroke| stroke.key == Key::Escape && then > 0 || stroke == Key::Char('q').ctrl()) {
                continue;
            }
            inputs.iter().for_each(|input| app.send(input));
            match then {
                1 => app.advance(Duration::from_millis(700)),
                2 => keys(&mut app, "123456r\n"),
                3 => app.key('r'),
                4 => app.key('a'),
                _ => _ = app.text(),
            }
            if !app.text().contains("Flip ·") && screen > 0 {
                break;
            }
        }
        let mut app = app.restart();
        app.open("flip", Request::Start);
        prop_assert!(!app.text().contains("damaged"));
    }
}

#[test]
fn enter_saves_a_player_with_no_dice_and_losing_takes_a_click() {
    for (press, left) in [("Enter", "12 5 6"), ("Take nothing and lose", "- 5 126")] {
        let mut app = from("5 6 12", None);
        keys(&mut app, "6");
        app.click_on(press);
        assert_eq!(saved(&mut app).round().state().position.to_string(), left);
    }
}

#[test]
fn forced_change_takes_itself_and_undo_and_redo_go_across_it() {
    let mut app = from("55 4 3", None);
    keys(&mut app, "4");
    app.settle();
    app.assert_shows("Player 2 takes a 3. The move was forced.");
    app.click_on("Undo");
    app.settle();
    app.assert_shows(text!("log-empty"));
    app.click_on("Redo");
    assert_eq!(saved(&mut app).round().steps().len(), 2);
}

#[test]
fn forced_change_waits_if_that_is_switched_off_and_can_be_undone_alone() {
    let mut app = from("55 4 3", None);
    keys(&mut app, "t4");
    app.settle();
    keys(&mut app, "\n");
    app.assert_shows("Player 2 takes a 3.");
    app.click_on("Undo");
    app.settle();
    app.assert_shows("0 of 3 pips");
}

#[test]
fn an_only_move_makes_itself_unless_it_is_the_first() {
    let mut app = from("/11 /22 -", None);
    app.settle();
    app.assert_shows(text!("log-empty"));
    keys(&mut app, "2");
    app.settle();
    assert_eq!(saved(&mut app).round().state().position, position("1 2 12"));
}

#[test]
fn each_full_choice_of_change_is_one_click_and_only_a_sole_one_is_ready() {
    for (middle, press, left) in [
        ("12", "Enter", "126 1 5"),
        ("34", "Take a 3", "36 1 45"),
        ("34", "Enter", "6 1 345"),
        ("12", "Take nothing", "6 1 125"),
    ] {
        let mut app = from(&format!("1 56 {middle}"), None);
        keys(&mut app, "5");
        app.settle();
        app.click_on(press);
        assert_eq!(saved(&mut app).round().state().position, position(left));
    }
}

#[test]
fn the_dice_the_middle_and_the_scores_say_what_they_are() {
    let app = from("1/6 5 23", None);
    let labels: Vec<_> = app.controls().into_iter().map(|control| control.label).collect();
    for label in [
        "Player 1's 1. Flip to 6",
        "Player 1's 6, unflippable",
        "Player 2's 5. Play: up to 3 in change",
        "2 in the middle",
        "The middle holds 2, 3",
        "Player 1 has 7 pips, and 0 of 50 points",
    ] {
        assert!(labels.iter().any(|it| it == label), "{label} in {labels:?}");
    }
}

#[test]
fn a_resumed_match_says_so_until_the_next_move() {
    let mut app = from("12 34 -", None);
    keys(&mut app, "f1");
    assert!(!app.text().contains("resumed"));
    let mut app = app.restart();
    app.click_on("Continue");
    app.assert_shows("Match resumed. Player 1 flips a 1 to a 6.");
    keys(&mut app, "f3");
    assert!(!app.text().contains("resumed"));
}

/// Plays a rated match of one round against Easy, with the best moves, up to its result.
pub(super) fn beat_easy(app: &mut Harness) {
    let setup = Setup { dice: 3, target: 1, ..Setup::new(Seed(1), Some(ComputerLevel::EASY)) };
    let (mut copy, mut solver) = (Match::new(setup.clone()), Solver::default());
    app.show(Home::leading_to(Some(Session::new(setup, Kind::Match).into())));
    while let Some(best) = solver.best(copy.round().state()).1 {
        if copy.person_to_choose() && copy.round().state().forced_move().is_none() {
            app.settle();
            click_move(app, copy.round(), best);
        }
        let reply = copy
            .computer_to_choose()
            .and_then(|level| flip_core::opponent::reply(&copy, level, &mut solver));
        copy.make(reply.or(copy.round().state().forced_move()).unwrap_or(best)).unwrap();
    }
    app.settle();
}

#[test]
fn a_first_win_gets_a_card_and_a_star_and_moves_the_ladder_on() {
    let mut app = at_home();
    Preferences::update(app.context().store(), |saved| saved.computer = Some(ComputerLevel::EASY));
    beat_easy(&mut app);
    app.assert_shows("Your first win against Easy!");
    app.key(Key::Enter);
    app.settle();
    app.assert_shows("(provisional)");
    app.key(Key::Escape);
    ["1 of 35 levels beaten", "(provisional)", "Play against Level"]
        .iter()
        .for_each(|text| app.assert_shows(text));

    beat_easy(&mut app);
    app.assert_shows("Player 1 wins the match");
    assert!(!app.text().contains("first win"));
}

#[test]
fn a_faster_pace_is_faster() {
    for (presses, moves) in [("f2", 1), ("qf2", 2)] {
        let mut app = from("2 1 6", Some(ComputerLevel::PERFECT));
        keys(&mut app, presses);
        // A frame at a time, once the computer has had all the time it needs to think.
        app.wait_for_jobs();
        (0..4).for_each(|_| app.advance(Duration::from_millis(100)));
        assert_eq!(saved(&mut app).round().steps().len(), moves);
    }
}

#[test]
fn pips_are_totalled_and_pointing_at_a_die_shows_the_change_it_gives() {
    let mut app = from("12 25 23", None);
    app.assert_shows("Player 1 Your turn 3 pips");
    app.assert_shows("Player 2 7 pips");
    let round = Round::starting_at(position("12 25 23"), Seat::One);
    for (choice, preview) in [("play 5", "Play: up to 3 in change"), ("play 2", "Play: no change")]
    {
        let die = places(&mut app, &round, choice.parse().unwrap())[0];
        app.point_at(die);
        app.assert_shows(preview);
    }
}

#[test]
fn the_list_of_moves_is_numbered_and_scrolls() {
    let mut app = from("111111 222222 -", None);
    app.resize(640, 480);
    // The note on move values leaves less room for the list.
    keys(&mut app, "v");
    keys(&mut app, &"f1f2".repeat(6));
    app.assert_shows("12 Player 2 flips");
    assert!(!app.text().contains(" 1 Player 1 flips"));
    app.send(&Input::Wheel(Point::new(550.0, 200.0), 9));
    app.assert_shows(" 1 Player 1 flips");
    keys(&mut app, "5");
    app.assert_shows("13 Player 1 plays");
}

#[test]
fn any_help_marks_the_match_as_aided_for_good() {
    for (presses, undoes, aided) in [
        ("f1", false, false),
        ("hf1", false, true),
        ("vvf1", false, true),
        ("wf1", false, true),
        ("f1", true, true),
    ] {
        let mut app = from("135 246 13", None);
        keys(&mut app, presses);
        app.settle();
        if undoes {
            app.click_on("Undo");
        }
        let mut app = app.restart();
        assert_eq!(
            Session::saved_match(app.context().store()).unwrap().is_aided(),
            aided,
            "{presses}"
        );
    }
}

#[test]
fn a_newcomer_plays_the_easy_computer_to_fifty_and_may_keep_it_short() {
    for (steps, target) in [(0, "/ 50"), (6, "/ 20")] {
        let mut app = at_home();
        assert!(!app.text().contains("Seed"));
        app.click_on("Options");
        (0..steps).for_each(|_| app.click_on("−"));
        app.click_on("Play against");
        app.assert_shows("Computer · Easy");
        app.assert_shows(target);
    }
}

#[test]
fn the_next_opponent_follows_the_rating_and_the_wins_unless_another_is_chosen() {
    let mut app = crate::testing::practised_player();
    let level = Progress::load(app.context().store()).suggested_level();
    app.open("flip", Request::Start);
    app.assert_shows(&format!("Play against {level}"));
    Records::update(app.context().store(), move |records| {
        records.add_match(&Setup::new(Seed(1), Some(level)), Seat::One, false);
    });
    app.open("flip", Request::Start);
    let next = level.number() + 1;
    app.assert_shows(&format!("Play against Level {next}"));
    let slider = app.controls().into_iter().find(|control| control.role == Role::Slider).unwrap();
    app.click(slider.place.at(0.995, 0.75));
    ["Play against Perfect", text!("ladder-next")].iter().for_each(|text| app.assert_shows(text));
    (next..35).for_each(|_| app.key(Key::Left));
    assert_eq!(Preferences::load(app.context().store()).computer, None);
    app.key(Key::Left);
    app.assert_shows(&format!("{level} of 35, beaten"));
}

#[test]
fn a_round_is_played_from_the_launcher_with_one_pointer_button() {
    let mut app = Harness::new(registry());
    ["Flip", "Play against"].iter().for_each(|label| app.click_on(label));
    app.settle();
    while !app.text().contains("wins the round") {
        let take = app.controls().into_iter().rfind(|control| control.label.starts_with("Take "));
        let die = app.controls().into_iter().find(|it| it.label.starts_with("Computer's"));
        app.click(take.or(die).unwrap().place.center());
        app.settle();
    }
    app.click_on(text!("result-next"));
    app.assert_shows("Round 2");
}

#[test]
fn a_rated_match_starts_with_aids_off_and_asks_once_before_any() {
    for aid in ['h'.into(), 'v'.into(), 'w'.into(), Key::Char('z').ctrl()] {
        let mut app = at_home();
        let all = Coaching { values: true, warnings: true };
        Preferences::update(app.context().store(), move |saved| saved.coaching = all);
        let setup = Setup::new(Seed(7), Some(ComputerLevel::EASY));
        app.show(Home::leading_to(Some(Destination::Match(setup))));
        app.settle();
        keys(&mut app, "f1");
        app.settle();
        let before = app.text();
        for answer in [Key::Escape, Key::Enter] {
            assert!(app.text() == before && before.contains(text!("table-rated")));
            app.key(aid);
            app.assert_shows(text!("unrate-heading"));
            app.key(answer);
        }
        app.assert_shows(text!("table-aided"));
        keys(&mut app, "h");
        app.settle();
        assert!(!app.text().contains(text!("unrate-heading")));
        assert!(Session::saved_match(app.restart().context().store()).unwrap().is_aided());
    }
}

#[test]
fn escape_closes_the_menu_or_the_question_before_it_leaves_the_table() {
    let mut app = from("12 34 -", None);
    for labels in [&["More"][..], &["More", "Resign"]] {
        labels.iter().for_each(|label| app.click_on(label));
        app.key(Key::Escape);
        assert!(app.text().contains("Round 1") && !app.text().contains("Resign"));
    }
    app.key(Key::Escape);
    app.assert_shows(text!("home-computer"));
}

#[test]
fn the_catalogue_matches_the_code() {
    flipstack_testing::assert_catalogue_matches_code(env!("CARGO_MANIFEST_DIR"));
}

#[test]
fn other_change_is_offered_only_if_there_is_some() {
    for (start, prompt) in [
        ("55 46 225", "take a 2, the only change there is."),
        ("55 46 125", "take 1 + 2, or pick other change"),
    ] {
        let mut app = from(start, None);
        keys(&mut app, "4");
        app.settle();
        app.assert_shows(prompt);
    }
}

#[test]
fn a_match_that_follows_a_recorded_one_says_that_it_is_not_recorded() {
    let mut app = Harness::new(registry());
    let setup = Setup { position: Some(position("2 1 6")), target: 1, ..Setup::new(Seed(1), None) };
    let home = Home::leading_to(Some(Session::new(setup, Kind::Match).into()));
    app.show(home.recording(Some(app.home().join("m.flip"))));
    keys(&mut app, "1");
    app.settle();
    assert!(!app.text().contains("Recording has ended"));
    keys(&mut app, "p");
    app.assert_shows("Recording has ended");
}

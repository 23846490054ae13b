//! Practice, played through events with no window.

use flip_core::ideas::Idea;
use flip_core::puzzle::Grade;
use flip_core::rules::testing::position;
use flip_core::rules::{Move, State};
use flip_core::solver::Solver;
use flipstack_host::harness::Harness;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Game, Payload, Request};
use flipstack_host::seed::Seed;
use flipstack_host::text;
use flipstack_host::ui::Sheet;
use flipstack_testing::keys;

use crate::practice::strategy::{EXERCISES, STRATEGIES};
use crate::practice::{PuzzleRating, Queue, Source};
use crate::screens::{Destination, FlipCard};
use crate::storage::records::Records;
use crate::storage::session::Session;
use crate::testing::{first_run, practised_player, returning_player};

fn go(app: &mut Harness, destination: Destination) {
    app.open("flip", Request::Value(Payload::new(destination)));
    app.settle();
}

fn make(app: &mut Harness, choice: Move) {
    match choice {
        Move::Flip(face) => keys(app, &format!("f{face}")),
        Move::Play { face, .. } => keys(app, &face.to_string()),
        Move::Take(change) => keys(app, &format!("{change}\n")),
    }
    app.settle();
}

fn best(state: State) -> Move {
    Solver::default().best(state).1.unwrap()
}

/// `16 5/4 2455`.
fn at_a_puzzle() -> Harness {
    let mut app = first_run();
    go(&mut app, Destination::Exercise(Source::Medium, Some(Seed(1))));
    app
}

fn puzzle_state(app: &mut Harness) -> State {
    let saved = Session::saved_puzzle(Some(Grade::Medium), app.context().store());
    saved.unwrap().game().round().state()
}

#[test]
fn a_puzzles_text_follows_every_move() {
    let mut app = at_a_puzzle();
    app.assert_shows("Find the win");
    make(&mut app, best(position("16 5/4 2455").into()));
    app.assert_shows("That is the move");
    let worst = Solver::default().move_values(puzzle_state(&mut app)).pop().unwrap();
    assert!(worst.1 < 0);
    make(&mut app, worst.0);
    app.assert_shows("The win is gone");
    assert!(!app.text().contains("That is the move"));
    app.key(Key::Char('z').ctrl());
    while !app.text().contains("Solved") {
        assert!(!app.text().contains("The win is gone"));
        let state = puzzle_state(&mut app);
        make(&mut app, best(state));
    }
    app.assert_shows("You kept the win to the end.");
}

#[test]
fn a_puzzle_is_counted_and_rated_once_whichever_write_is_the_last() {
    let next_move = |app: &mut Harness| {
        let state = puzzle_state(app);
        make(app, best(state));
    };
    let mut trial = at_a_puzzle();
    make(&mut trial, best(position("16 5/4 2455").into()));
    let mut moves = 0;
    while !trial.text().contains("Solved") {
        next_move(&mut trial);
        moves += 1;
    }
    let prepare = || {
        let mut app = at_a_puzzle();
        make(&mut app, best(position("16 5/4 2455").into()));
        (1..moves).for_each(|_| next_move(&mut app));
        app
    };
    let state = |app: &mut Harness| {
        app.open("flip", Request::Continue);
        app.settle();
        let store = app.context().store();
        let is_unfinished = Session::any_saved_puzzle(store).is_some();
        let solved = Records::load(store).puzzles(Grade::Medium);
        (is_unfinished, solved, PuzzleRating::load(store).points() > 600)
    };
    let states = Harness::assert_all_or_nothing(prepare, next_move, state);
    assert_eq!(states, [(true, 0, false), (false, 1, true)]);
}

#[test]
fn hints_come_in_steps_and_the_puzzle_then_comes_back() {
    let mut app = at_a_puzzle();
    keys(&mut app, "h\n");
    app.assert_shows("Hint 1 of 2: Flip one of your dice.");
    app.key('h');
    app.assert_shows("Hint 2 of 2: The move is to flip a 1");
    let mut app = app.restart();
    go(&mut app, Destination::Practice);
    app.click_on(text!("practice-mistakes-start"));
    app.assert_shows(text!("puzzle-missed-text"));
}

#[test]
fn a_hint_that_costs_the_rating_asks_first_until_it_is_accepted_once() {
    let mut app = at_a_puzzle();
    app.key('h');
    app.assert_shows(text!("puzzle-hint-question"));
    app.key(Key::Escape);
    assert!(!app.text().contains("Hint 1"));
    assert_eq!(Queue::load(app.context().store()).due(Harness::TODAY).count(), 0);
    app.key('h');
    app.click_on(text!("puzzle-hint-accept"));
    app.assert_shows("Hint 1");

    let mut app = app.restart();
    go(&mut app, Source::Daily.into());
    app.key('h');
    app.assert_shows("Hint 1");
}

#[test]
fn a_seed_is_typed_and_shown_only_on_request() {
    let mut app = first_run();
    go(&mut app, Destination::Practice);
    assert!(!app.text().contains("Seed"));
    ["More", text!("practice-by-seed")].iter().for_each(|label| app.click_on(label));
    app.send(&Input::Pasted("1234".into()));
    app.click_on(text!("practice-medium"));
    app.settle();
    assert!(!app.text().contains("Seed"));
    ["More", text!("puzzle-show-seed")].iter().for_each(|label| app.click_on(label));
    app.assert_shows("Seed 1234");
}

#[test]
fn records_has_nothing_of_flip_until_there_is_a_result() {
    let mut app = first_run();
    assert!(FlipCard.records(Sheet::new(), app.context()).is_empty());
}

#[test]
fn a_new_puzzle_is_another_and_a_rated_one_first_returns_to_the_unfinished() {
    let mut app = at_a_puzzle();
    keys(&mut app, "f6");
    app.settle();
    let mut app = app.restart();
    go(&mut app, Source::Rated.into());
    app.assert_shows("You lost the win when you chose to flip a 6.");
    app.click_on("New puzzle");
    app.settle();
    app.assert_shows("Find the win");
}

#[test]
fn the_launcher_leads_to_todays_puzzle_even_after_midnight() {
    let (mut app, tomorrow) = (first_run(), Harness::TODAY.tomorrow().unwrap());
    app.set_date(tomorrow);
    app.click_on("Today's puzzle");
    app.settle();
    app.assert_shows("Daily puzzle, Mar 15, 2026");
}

#[test]
fn yesterdays_mistakes_are_cleared_and_lead_back_to_the_puzzles() {
    let mut app = practised_player();
    go(&mut app, Destination::Practice);
    app.click_on(text!("practice-mistakes-start"));
    for left in (1..=5).rev() {
        app.settle();
        app.assert_shows(&format!("{left} to go"));
        let queue = Queue::load(app.context().store());
        let state = queue.due(Harness::TODAY).next().unwrap().problem.state().unwrap();
        make(&mut app, best(state));
        app.assert_shows("cleared for good");
        app.click_on(if left > 1 { "Next mistake" } else { text!("puzzle-all") });
    }
    app.assert_shows(text!("practice-mistakes-none"));
    app.key('p');
    app.assert_shows("Computer · Level");
}

#[test]
fn each_strategy_lesson_is_followed_and_tried_and_leads_to_the_next() {
    let mut app = first_run();
    app.open("flip", Request::Start);
    app.click_on(text!("home-learn"));
    app.click_on(STRATEGIES[0].name());
    for idea in STRATEGIES.iter() {
        app.click_on(text!("strategy-example"));
        app.settle();
        let script = (idea.example().moves_before()..).map_while(|moves| idea.scripted(moves));
        for (choice, remark) in script.filter(|(_, remark)| !remark.is_empty()) {
            app.assert_shows(remark);
            assert_eq!(app.layout_faults(), [""; 0]);
            make(&mut app, choice);
        }
        app.click_on("Try one yourself");
        for index in 0..EXERCISES {
            app.assert_shows((idea.reminder)());
            make(&mut app, best(idea.exercise(index).state().unwrap()));
            app.assert_shows("That is the move");
            app.key('n');
        }
        app.assert_shows(text!("strategy-prompt-puzzles"));
        app.key('n');
    }
    let mut app = app.restart();
    app.open("flip", Request::Start);
    app.click_on(text!("home-learn"));
    assert_eq!(app.text().matches('✓').count(), STRATEGIES.len());
}

#[test]
fn an_ideas_puzzles_follow_one_another_and_their_hints_give_the_reason() {
    let (mut app, idea) = (first_run(), Idea::ClosingExchange);
    go(&mut app, Destination::Idea(idea));
    app.key('p');
    for _ in 0..3 {
        app.settle();
        app.assert_shows(text!("strategy-closing-reminder"));
        keys(&mut app, "hhh");
        app.assert_shows("With no more flips");
        app.click_on(text!("puzzle-next"));
    }
}

#[test]
fn a_failed_puzzle_gives_the_reason_and_opens_on_the_analysis_board() {
    let mut app = at_a_puzzle();
    make(&mut app, "play 5".parse().unwrap());
    let reason =
        "If they play your 1, it gets no change. Flipped to a 6, it gets one die as change.";
    app.assert_shows(reason);
    app.click_on(text!("puzzle-explain"));
    app.settle();
    app.assert_shows("Analysis board");
    app.assert_shows(reason);
    assert!(!app.text().contains(text!("puzzle-wrong")));
    app.key(Key::Escape);
    app.assert_shows(text!("puzzle-wrong"));
}

#[test]
fn what_version_2_stored_of_practice_opens() {
    let mut app = returning_player(2);
    app.resize(1100, 1400);
    app.click_on("Records");
    for text in [
        "Undo Won Lost You against Level 8 0 1",
        "Solved Medium 2 Your puzzle rating is 572.",
        "Mar 2 Mar 13",
        text!("records-cost-dot"),
    ] {
        app.assert_shows(text);
    }
    assert!(!app.text().contains(" 0 0"));
    go(&mut app, Destination::Practice);
    app.assert_shows(&text!("practice-mistakes-due", count = 5));
    app.key(Key::Escape);
    app.click_on(text!("home-learn"));
    app.assert_shows("Flip your ones ✓");
}

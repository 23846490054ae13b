//! A result counts once, whichever write is the last.

use std::fs;

use flip_core::rules::testing::position;
use flip_core::rules::{ComputerLevel, Setup};
use flipstack_host::harness::Harness;
use flipstack_host::seed::Seed;

use super::archive::{self, Bookmarks};
use super::records::Records;
use super::session::{Kind, Session};
use crate::practice::{Progress, Queue, pending};
use crate::testing::first_run;

#[derive(Debug, PartialEq)]
struct Saved {
    /// How many moves each unfinished match has.
    unfinished: Vec<usize>,
    finished: Vec<String>,
    has_bookmark: bool,
    unanalysed: usize,
    analysed: usize,
    mistakes: String,
    records: String,
}

fn saved(app: &mut Harness) -> Saved {
    let store = app.context().store();
    assert!(store.flush());
    let moves = |id| Session::unfinished(id, store).unwrap().events().len();
    let text = |id| archive::load_finished(id, store).unwrap().to_string();
    Saved {
        unfinished: archive::unfinished(store).into_iter().map(moves).collect(),
        finished: archive::finished(store).into_iter().map(text).collect(),
        has_bookmark: Bookmarks::load(store).latest.is_some(),
        unanalysed: Bookmarks::load(store).unanalysed.len(),
        analysed: Progress::load(store).matches().len(),
        mistakes: serde_json::to_string(&Queue::load(store)).unwrap(),
        records: serde_json::to_string(&Records::load(store)).unwrap(),
    }
}

fn play(session: &mut Session, moves: &[&str], app: &mut Harness) {
    for choice in moves {
        session.play(choice.parse().unwrap()).unwrap();
        session.update_store(app.context().store(), Harness::TODAY);
    }
}

fn one_move_from_the_end() -> Harness {
    let (mut app, setup) = (first_run(), Setup { dice: 2, target: 1, ..Setup::new(Seed(7), None) });
    play(
        &mut Session::new(setup, Kind::Match),
        &["play 2", "play 1", "play 2", "take 1"],
        &mut app,
    );
    app.restart()
}

fn win(app: &mut Harness) {
    play(&mut Session::saved_match(app.context().store()).unwrap(), &["play 1"], app);
}

fn won() -> Harness {
    let mut app = one_move_from_the_end();
    win(&mut app);
    app
}

#[test]
fn a_match_is_unfinished_or_filed_and_counted_once() {
    let [before, after] = Harness::assert_all_or_nothing(one_move_from_the_end, win, saved);
    assert_eq!((before.unfinished, before.finished.len()), (vec![4], 0));
    assert_eq!((after.unfinished.len(), after.finished.len(), after.unanalysed), (0, 1, 1));
    assert_ne!(before.records, after.records);
}

#[test]
fn a_match_outlasts_runs_in_which_its_folder_cannot_be_written() {
    let mut app = one_move_from_the_end();
    let obstacle = app.home().join("flip/finished");
    fs::write(&obstacle, "").unwrap();
    win(&mut app);
    assert!(!app.context().store().flush());

    let mut app = app.restart();
    app.assert_shows("cannot be saved");
    let store = app.context().store();
    assert!(archive::has_finished(store) && archive::unfinished(store).is_empty());
    let listed = archive::finished(store).into_iter();
    assert_eq!(listed.filter_map(|id| archive::load_finished(id, store)).count(), 1);
    Records::update(app.context().store(), |records| records.lesson_finished = true);
    Records::update(app.context().store(), |records| records.lesson_finished = false);
    app.context().store().flush();
    fs::remove_file(obstacle).unwrap();
    assert_eq!(saved(&mut app.restart()), saved(&mut won()));
}

#[test]
fn two_copies_that_both_find_a_match_over_file_it_once() {
    let mut first = one_move_from_the_end();
    let mut second = first.second_copy();
    let mut session = Session::saved_match(first.context().store()).unwrap();
    session.play("play 1".parse().unwrap()).unwrap();
    first.context().store().flush();
    assert!(Session::saved_match(second.context().store()).is_none());
    second.context().store().flush();
    session.update_store(first.context().store(), Harness::TODAY);
    assert_eq!(saved(&mut first), saved(&mut won()));
}

#[test]
fn a_deleted_match_takes_its_bookmark_with_it() {
    let delete = |app: &mut Harness| {
        let store = app.context().store();
        Session::saved_match(store).unwrap().delete(store);
    };
    let [before, after] = Harness::assert_all_or_nothing(one_move_from_the_end, delete, saved);
    assert!(before.has_bookmark && !after.has_bookmark && after.unfinished.is_empty());
}

#[test]
fn an_analysis_reaches_the_progress_and_the_mistakes_together() {
    let prepare = || {
        let (mut app, level) = (first_run(), Some(ComputerLevel::EASY));
        let setup = Setup { position: Some(position("16 5/4 2455")), ..Setup::new(Seed(1), level) };
        let mut session = Session::new(setup, Kind::Match);
        while let Some(&(choice, _)) = session.game().round().state().successors().first() {
            session.play(choice).unwrap();
        }
        session.resign();
        session.update_store(app.context().store(), Harness::TODAY);
        app
    };
    let analyse = |app: &mut Harness| pending::catch_up(app.context().store(), Harness::TODAY);
    let [before, after] = Harness::assert_all_or_nothing(prepare, analyse, saved);
    assert_eq!(
        [before.unanalysed, before.analysed, after.unanalysed, after.analysed],
        [1, 0, 0, 1]
    );
    assert_ne!(before.mistakes, after.mistakes);
}

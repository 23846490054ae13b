//! From a finished match to the queue and the rating, and through the days that follow.

use flip_core::match_file::MatchFile;
use flip_core::opponent::tournament::{Entrant, play};
use flip_core::puzzle::{Grade, Puzzle, PuzzleId};
use flip_core::review::Analysis;
use flip_core::rules::testing::position;
use flip_core::rules::{ComputerLevel, Match, Seat, Setup, State};
use flip_core::solver::Solver;
use flipstack_host::harness::Harness;
use flipstack_host::module::Registry;
use flipstack_host::seed::Seed;
use flipstack_host::store::Store;
use jiff::civil::Date;

use super::pending::learn_from;
use super::verdict::Verdict;
use super::*;
use crate::storage::archive::{self, MatchId};
use crate::storage::preferences::Preferences;
use crate::storage::session::Session;

const TODAY: Date = Harness::TODAY;

fn analysed(seed: u64) -> Analysis {
    let setup = Setup { dice: 4, ..Setup::new(Seed(seed), Some(ComputerLevel::EASY)) };
    let entrants = [Entrant::Novice, Entrant::Computer(ComputerLevel::EASY)];
    let solver = &mut Solver::default();
    Analysis::of(&play(setup, entrants, solver), solver)
}

/// An exercise as a front end runs it.
struct PuzzleLoop<'a> {
    exercise: Exercise,
    session: Session,
    store: &'a Store,
    day: Date,
}

impl<'a> PuzzleLoop<'a> {
    fn at(beginning: ExerciseStart, store: &'a Store, day: Date) -> Self {
        let (exercise, session) = match beginning {
            ExerciseStart::Ready(ready) => *ready,
            ExerciseStart::Search(search) => search.run(&mut Solver::default()).unwrap().set(store),
        };
        Self { exercise, session, store, day }
    }

    fn mistake(store: &'a Store, day: Date) -> Self {
        Self::at(Source::Mistakes.begin(Seed(0), false, store, day).unwrap(), store, day)
    }

    fn puzzle(seed: u64, store: &'a Store) -> Self {
        let id = PuzzleId { seed: Seed(seed), grade: Grade::Easy, day: None };
        Self::at(ExerciseStart::of_puzzle(id, store), store, TODAY)
    }

    fn play(&mut self, is_best: bool) -> Verdict {
        let solver = &mut Solver::default();
        let values = solver.move_values(self.session.game().round().state());
        self.session.play(values[if is_best { 0 } else { values.len() - 1 }].0).unwrap();
        if let Some(question) = self.exercise.question(self.session.game()) {
            self.exercise.learn(question(solver));
        }
        self.exercise.record(self.session.game(), self.store, self.day);
        self.exercise.verdict(self.session.game())
    }

    fn play_out(&mut self) {
        while self.session.game().winner().is_none() {
            self.play(true);
        }
    }

    fn start_again(&mut self) {
        self.exercise.start_again(&mut self.session);
    }
}

/// How many are due, and how many rest.
fn queued(store: &Store, day: Date) -> (usize, usize) {
    (Queue::load(store).due(day).count(), Queue::load(store).resting(day))
}

#[test]
fn a_match_counts_once_and_an_aided_one_not_for_the_rating() {
    let mut app = Harness::new(&Registry::default());
    let (store, id, analysis) = (app.context().store(), MatchId::fresh(), analysed(1));
    (0..2).for_each(|_| learn_from(id, &analysis, true, TODAY, store));
    let progress = Progress::load(store);
    assert_eq!((progress.matches().len(), progress.ratings().count()), (1, 0));
    assert_eq!((progress.suggested_level(), queued(store, TODAY)), (ComputerLevel::EASY, (5, 0)));
    let lost = analysis.points_lost(Seat::One) as f32 / analysis.rounds.len() as f32;
    assert_eq!(progress.matches()[0].points_lost_a_round(), lost);

    let unaided = MatchId::fresh();
    learn_from(unaided, &analysed(2), false, TODAY, store);
    let progress = Progress::load(store);
    let (_, rating) = progress.ratings().next().unwrap();
    assert!(progress.suggested_level() > ComputerLevel::EASY);
    let change = |id| progress.rating_change(id).map(|(rating, change)| (rating.points(), change));
    assert_eq!([id, unaided].map(change), [None, Some((rating, 0))]);
}

#[test]
fn a_mistake_comes_back_until_it_is_right_first_time_on_a_later_day() {
    let mut app = Harness::new(&Registry::default());
    let (store, analysis) = (app.context().store(), analysed(1));
    learn_from(MatchId::fresh(), &analysis, false, TODAY, store);
    let first = PuzzleLoop::mistake(store, TODAY).session.game().round().state();
    assert_eq!(first, analysis.costliest()[0].1.state);
    (0..5).for_each(|_| {
        assert_eq!(PuzzleLoop::mistake(store, TODAY).play(true).status, Status::Solved)
    });
    assert!(Source::Mistakes.begin(Seed(0), false, store, TODAY).is_none());

    let next_day = TODAY.tomorrow().unwrap();
    assert_eq!(queued(store, next_day), (5, 0));
    assert_eq!(PuzzleLoop::mistake(store, next_day).play(false).status, Status::Wrong);
    PuzzleLoop::mistake(store, next_day).play(true);
    let mut hinted = PuzzleLoop::mistake(store, next_day);
    hinted.exercise.take_hint(hinted.session.game(), store, next_day);
    hinted.play(true);
    (0..3).for_each(|_| _ = PuzzleLoop::mistake(store, next_day).play(true));
    assert_eq!(queued(store, next_day), (0, 2));

    let later = next_day.tomorrow().unwrap();
    (0..2).for_each(|_| _ = PuzzleLoop::mistake(store, later).play(true));
    assert_eq!(queued(store, later), (0, 0));
}

#[test]
fn only_the_first_attempt_at_a_puzzle_is_rated_and_a_miss_joins_the_queue() {
    let mut app = Harness::new(&Registry::default());
    let store = app.context().store();
    let points = || PuzzleRating::load(store).points();
    PuzzleLoop::puzzle(1, store).play_out();
    let raised = points();
    assert!(raised > PuzzleRating::default().points() && queued(store, TODAY) == (0, 0));
    PuzzleLoop::puzzle(1, store).play_out();

    let mut hinted = PuzzleLoop::puzzle(2, store);
    hinted.exercise.take_hint(hinted.session.game(), store, TODAY);
    hinted.play_out();
    assert_eq!((points(), queued(store, TODAY)), (raised, (0, 1)));

    let mut missed = PuzzleLoop::puzzle(3, store);
    missed.play(false);
    let lowered = points();
    assert!(lowered < raised && queued(store, TODAY) == (1, 1));
    missed.start_again();
    missed.play_out();
    assert_eq!((points(), queued(store, TODAY)), (lowered, (0, 2)));
}

fn rated(rating: i32, seed: u64) -> (Puzzle, i32) {
    let search = PuzzleSearch::Near { rating, seed: Seed(seed) };
    let Some(Found::Puzzle(id, puzzle)) = search.run(&mut Solver::default()) else { panic!() };
    (puzzle, puzzle_rating::difficulty(puzzle, id.grade))
}

#[test]
fn the_rated_queue_follows_the_rating() {
    for rating in [750, 1100, 1800] {
        let (_, difficulty) = rated(rating, 1);
        assert!(difficulty.abs_diff(rating) <= 150, "{rating}: {difficulty}");
    }
}

#[test]
fn a_newcomers_rated_puzzles_have_dice_and_moves_to_think_about() {
    for seed in 0..3 {
        let (Puzzle { position, .. }, difficulty) = rated(PuzzleRating::default().points(), seed);
        assert!(position.mover.dice().len() >= 2 && position.other.dice().len() >= 2);
        assert!(State::from(position).successors().len() >= 5 && difficulty < 1100, "{position}");
    }
}

#[test]
fn a_move_that_changed_no_chance_is_not_kept() {
    let kept = |target| {
        let setup =
            Setup { position: Some(position("25 3 56")), target, ..Setup::new(Seed(1), None) };
        let mut game = Match::new(setup);
        // It still wins, by fewer points.
        let values = Solver::default().move_values(game.round().state());
        assert!(values[0].1 > values[1].1 && values[1].1 > 0, "{values:?}");
        game.make(values[1].0).unwrap();
        let analysis = Analysis::of(&game, &mut Solver::default());
        queue::worst_mistakes(&analysis, Seat::One, TODAY).len()
    };
    assert_eq!([1, 20].map(kept), [0, 1]);
}

#[test]
fn only_your_own_mistakes_are_kept_wherever_you_sit() {
    let finished = |names: [&str; 2], computer| {
        let choices = Preferences {
            names: names.map(String::from),
            computer,
            dice: 4,
            ..Preferences::default()
        };
        play(choices.setup(Seed(1)), [Entrant::Novice; 2], &mut Solver::default())
    };
    for (names, own) in [
        (["Zoë", "Bob"], Some(Seat::One)),
        (["Bob", "Zoë"], Some(Seat::Two)),
        (["Ann", "Bob"], None),
    ] {
        let mut app = Harness::new(&Registry::default());
        let (store, game) =
            (app.context().store(), finished(["Zoë", ""], Some(ComputerLevel::EASY)));
        let file =
            MatchFile { game, date: None, aided: false, is_copy: false, guest_is_first: false };
        archive::save_finished(MatchId::fresh(), file, store);

        let analysis = Analysis::of(&finished(names, None), &mut Solver::default());
        learn_from(MatchId::fresh(), &analysis, false, TODAY, store);
        let queue = Queue::load(store);
        assert_eq!(queue.due(TODAY).count(), if own.is_some() { 5 } else { 0 });
        for retry in queue.due(TODAY) {
            let made = analysis.mistakes().find(|it| Some(it.1.state) == retry.problem.state());
            assert_eq!(made.map(|it| it.1.seat), own);
            assert!(matches!(&retry.origin, Origin::Match { rival, .. } if rival == "Bob"));
        }
    }
}

#[test]
fn an_ideas_puzzle_is_counted_if_it_is_right_at_the_first_try() {
    let mut app = Harness::new(&Registry::default());
    let (store, lesson) = (app.context().store(), &strategy::STRATEGIES[2]);
    for (seed, is_right) in [(1, true), (2, false)] {
        let start = ExerciseStart::Search(PuzzleSearch::ForLesson(lesson, Seed(seed)));
        let mut puzzle = PuzzleLoop::at(start, store, TODAY);
        assert!(puzzle.play(is_right).text.contains(lesson.name()));
        puzzle.start_again();
        assert_eq!(puzzle.play(true).status, Status::Solved);
        assert_eq!(strategy::LessonProgress::load(store).puzzles(lesson.idea), 1);
    }
}

//! Follows the player's attempt at a puzzle, a mistake or a lesson's position.

use flip_core::ideas::{Advice, Reason};
use flip_core::puzzle::Puzzle;
use flip_core::rules::{Match, Move, Position, State};
use flip_core::solver::Solver;
use flipstack_host::store::Store;
use jiff::civil::Date;

use super::problem::Problem;
use super::puzzle_rating::{PuzzleRating, difficulty};
use super::queue::{Origin, Queue, Retry};
use super::strategy::LessonProgress;
use super::verdict::{Finding, Hint, Marking, MoveValues, Status, Task, Verdict, hints};
use crate::reasons::{self, Voice};
use crate::storage::session::{Kind, Session};

pub struct Exercise {
    task: Task,
    problem: Problem,
    marking: Marking,
    /// A puzzle's rating, once it has been worked out.
    difficulty: Option<i32>,
    /// The choice that hints were last asked for, and how many.
    hints: Option<(State, usize)>,
    is_missed: bool,
    is_solved: bool,
    pub consequence: Option<Consequence>,
}

/// What an attempt has changed in the records.
#[derive(Debug, Clone, Copy)]
pub enum Consequence {
    Rating { points: i32, change: i32 },
    ComesBack,
    Cleared,
}

/// What the solver has worked out for an exercise.
#[derive(Clone)]
pub struct SolverResults {
    advice: Vec<(State, Advice)>,
    difficulty: Option<i32>,
}

impl Exercise {
    pub fn new(task: Task, problem: Problem) -> Self {
        Self {
            task,
            problem,
            marking: Marking::default(),
            difficulty: None,
            hints: None,
            is_missed: false,
            is_solved: false,
            consequence: None,
        }
    }

    /// For the session of a puzzle, new or saved.
    pub fn of_puzzle(session: &Session) -> Option<Self> {
        let Kind::Puzzle { id, solution } = session.kind() else { return None };
        let start = State::from(session.game().setup().position?);
        Some(Self::new(Task::Puzzle { id, solution }, start.into()))
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn difficulty(&self) -> Option<i32> {
        self.difficulty
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// In the terminal's words. Empty if there is none.
    pub fn consequence(&self) -> String {
        match self.consequence {
            Some(Consequence::Rating { points, change }) => {
                let way = if change > 0 { "up" } else { "down" };
                format!("Your puzzle rating is {points}, {way} {}.", change.abs())
            }
            Some(Consequence::ComesBack) => {
                "It comes back tomorrow, to see if it has stuck.".into()
            }
            Some(Consequence::Cleared) => "Right first time, so it is cleared for good.".into(),
            None => String::new(),
        }
    }

    pub fn start_again(&self, session: &mut Session) {
        session.seek_in_round(self.problem.moves_before());
    }

    /// What the solver must still work out, if anything. It can be done on another thread.
    pub fn question(
        &self,
        game: &Match,
    ) -> Option<impl FnOnce(&mut Solver) -> SolverResults + use<>> {
        let (unknown, idea) = (self.marking.unknown(game), self.task.idea());
        let unrated = match (&self.task, self.position()) {
            (&Task::Puzzle { id, solution }, Some(position)) if self.difficulty.is_none() => {
                Some((Puzzle { position, solution }, id.grade))
            }
            _ => None,
        };
        (!unknown.is_empty()).then_some(move |solver: &mut Solver| SolverResults {
            advice: unknown.into_iter().map(|it| (it, Advice::of(solver, it, idea))).collect(),
            difficulty: unrated.map(|(puzzle, grade)| difficulty(puzzle, grade)),
        })
    }

    pub fn learn(&mut self, results: SolverResults) {
        self.marking.learn(results.advice);
        self.difficulty = self.difficulty.or(results.difficulty);
    }

    pub fn finding(&self, game: &Match) -> Finding {
        self.task.finding(self.marking.marks(game).as_deref(), self.due(game), game.winner())
    }

    /// In the terminal's words.
    pub fn verdict(&self, game: &Match) -> Verdict {
        let verdict = self.task.verdict(self.finding(game), game.winner().is_some());
        Verdict { text: with_reason(verdict.text, self.reason(game)), ..verdict }
    }

    /// Why the move that the finding is about was right or wrong.
    pub fn reason(&self, game: &Match) -> Option<Reason> {
        self.task.deciding_mark(&self.marking.marks(game)?)?.reason
    }

    /// The move that failed, and the match just before it.
    pub fn failure(&self, game: &Match) -> Option<(Match, Move)> {
        let mark = self.task.deciding_mark(&self.marking.marks(game)?)?;
        (mark.cost() > 0).then(|| (game.rewound_to(0, mark.index), mark.made))
    }

    /// The reason for the move that the last hint gives away.
    pub fn hinted_reason(&self, game: &Match) -> Option<Reason> {
        self.revealed(game).and(self.marking.advice(game.round().state()))?.for_best()
    }

    /// After each change: tells the records of the first miss and the first success.
    pub fn record(&mut self, game: &Match, store: &Store, today: Date) {
        match self.finding(game).status() {
            _ if self.is_solved => {}
            Status::Wrong => self.miss(true, store, today),
            Status::Solved => self.solve(store, today),
            Status::Asking | Status::OnTrack => {}
        }
    }

    pub fn can_hint(&self, game: &Match) -> bool {
        self.due(game).is_some_and(|values| self.hints_taken(game) < hints(values).len())
    }

    /// Gives the next hint. An exercise that needed a hint counts as missed.
    pub fn take_hint(&mut self, game: &Match, store: &Store, today: Date) {
        let taken = self.hints_taken(game) + usize::from(self.can_hint(game));
        self.hints = Some((game.round().state(), taken));
        if !self.is_solved {
            self.miss(false, store, today);
        }
    }

    /// Whether a hint now would keep the puzzle from being rated, and the player may not know.
    pub fn should_ask_before_hint(&self, store: &Store) -> bool {
        let rating = PuzzleRating::load(store);
        matches!(self.task, Task::Puzzle { .. })
            && !rating.knows_hint_cost
            && self.position().is_some_and(|position| rating.would_count(position))
    }

    /// The latest hint for the move that is due, its number, and how many there are.
    pub fn latest_hint(&self, game: &Match) -> Option<(Hint, usize, usize)> {
        let (all, step) = (hints(self.due(game)?), self.hints_taken(game));
        Some((*all.get(step.checked_sub(1)?)?, step, all.len()))
    }

    /// The same in the terminal's words.
    pub fn hint(&self, game: &Match) -> Option<String> {
        let (hint, step, all) = self.latest_hint(game)?;
        Some(with_reason(format!("Hint {step} of {all}: {hint}"), self.hinted_reason(game)))
    }

    /// The move that the last hint gives away.
    pub fn revealed(&self, game: &Match) -> Option<Move> {
        self.due(game).filter(|_| !self.can_hint(game)).map(|values| values[0].0)
    }

    /// Deletes or postpones it, so that the next one of its kind comes up.
    pub fn set_aside(&self, session: &mut Session, store: &Store) {
        let problem = self.problem;
        match self.task {
            Task::Puzzle { id, .. } if id.day.is_none() => session.delete(store),
            Task::Retry(_) => _ = Queue::update(store, move |queue| queue.put_last(problem)),
            Task::Puzzle { .. } | Task::Trial(..) => {}
        }
    }

    fn position(&self) -> Option<Position> {
        self.problem.state().map(|state| state.position)
    }

    fn due(&self, game: &Match) -> Option<&MoveValues> {
        let advice = self.marking.advice(game.round().state());
        advice.map(|advice| &advice.values).filter(|_| game.person_to_choose())
    }

    fn hints_taken(&self, game: &Match) -> usize {
        self.hints.filter(|&(state, _)| state == game.round().state()).map_or(0, |(_, count)| count)
    }

    fn miss(&mut self, is_rated: bool, store: &Store, today: Date) {
        if std::mem::replace(&mut self.is_missed, true) {
            return;
        }
        let _transaction = store.transaction();
        let problem = self.problem;
        match self.task {
            Task::Puzzle { .. } => {
                self.rate(is_rated.then_some(false), store);
                let retry = [Retry::new(problem, Origin::Puzzle, today)];
                Queue::update(store, move |queue| queue.add(&retry));
            }
            Task::Retry(_) => _ = Queue::update(store, move |queue| queue.miss(problem, today)),
            Task::Trial(..) => {}
        }
    }

    fn solve(&mut self, store: &Store, today: Date) {
        let _transaction = store.transaction();
        self.is_solved = true;
        let problem = self.problem;
        let find = || Queue::update(store, move |queue| queue.find(problem, today));
        match self.task {
            Task::Puzzle { .. } => {
                self.rate(Some(true), store);
                if Queue::load(store).holds(problem) {
                    find();
                }
            }
            Task::Retry(_) => {
                let stays = find().holds(problem);
                self.consequence =
                    Some(if stays { Consequence::ComesBack } else { Consequence::Cleared });
            }
            Task::Trial(lesson, Some(index)) => {
                LessonProgress::update(store, move |it| it.add_exercise(lesson.idea, index));
            }
            Task::Trial(lesson, None) if !self.is_missed => {
                LessonProgress::update(store, |it| it.add_puzzle(lesson.idea));
            }
            Task::Trial(..) => {}
        }
    }

    /// With None, the puzzle counts as attempted but the rating stays as it is.
    fn rate(&mut self, is_solved: Option<bool>, store: &Store) {
        let Some(position) = self.position() else { return };
        let (before, result) = (PuzzleRating::load(store).points(), self.difficulty.zip(is_solved));
        let rating = PuzzleRating::update(store, move |rating| match result {
            Some((difficulty, is_solved)) => rating.count(position, difficulty, is_solved),
            None => _ = rating.attempt(position),
        });
        let (points, change) = (rating.points(), rating.points() - before);
        if change != 0 {
            self.consequence = Some(Consequence::Rating { points, change });
        }
    }
}

fn with_reason(text: String, reason: Option<Reason>) -> String {
    let reason = reason.map(|reason| format!("\n{}", reasons::titled(reason, Voice::You)));
    text + &reason.unwrap_or_default()
}

//! Chooses the next puzzle, mistake or lesson position.

use flip_core::puzzle::{self, Grade, Puzzle, PuzzleId};
use flip_core::rules::State;
use flip_core::solver::Solver;
use flipstack_host::seed::Seed;
use flipstack_host::store::Store;
use jiff::civil::Date;

use super::exercise::Exercise;
use super::problem::Problem;
use super::puzzle_rating::{PuzzleRating, difficulty};
use super::queue::Queue;
use super::strategy::Strategy;
use super::verdict::Task;
use crate::storage::session::{Kind, Session};

/// The rated queue takes the first puzzle that is this near the rating, or else the nearest of so many.
const NEAR_ENOUGH: u32 = 120;
const CANDIDATES: usize = 16;
/// About the lowest rating of a substantial puzzle.
const EASIEST_RATED: i32 = 750;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Source {
    Easy,
    Medium,
    Hard,
    /// Today's, the same for everyone
    Daily,
    /// One that fits your puzzle rating
    Rated,
    /// Your own mistakes that are due
    Mistakes,
}

impl From<Grade> for Source {
    fn from(grade: Grade) -> Self {
        [Self::Easy, Self::Medium, Self::Hard][grade as usize]
    }
}

impl From<PuzzleId> for Source {
    fn from(id: PuzzleId) -> Self {
        if id.day.is_some() { Self::Daily } else { id.grade.into() }
    }
}

pub enum ExerciseStart {
    Ready(Box<(Exercise, Session)>),
    /// A puzzle that the solver has yet to find.
    Search(PuzzleSearch),
}

impl ExerciseStart {
    /// The puzzle as it was left, or from its start.
    pub fn of_puzzle(id: PuzzleId, store: &Store) -> Self {
        let saved = Session::saved_puzzle(id.day.is_none().then_some(id.grade), store);
        let is_it =
            |saved: &Session| matches!(saved.kind(), Kind::Puzzle { id: known, .. } if known == id);
        saved
            .filter(is_it)
            .and_then(Self::resuming)
            .unwrap_or(Self::Search(PuzzleSearch::Exactly(id)))
    }

    fn resuming(puzzle: Session) -> Option<Self> {
        Some(Self::Ready(Box::new((Exercise::of_puzzle(&puzzle)?, puzzle))))
    }

    pub fn of_lesson(lesson: &'static Strategy, index: usize, store: &Store) -> Self {
        Self::of_task(Task::Trial(lesson, Some(index)), lesson.exercise(index), store)
    }

    fn of_task(task: Task, problem: Problem, store: &Store) -> Self {
        let session = problem.session(Kind::Exercise, Seed(0), store);
        Self::Ready(Box::new((Exercise::new(task, problem), session)))
    }
}

impl Source {
    /// An unfinished puzzle comes before a new one, unless the seed was `chosen`. None if no
    /// mistake is due.
    pub fn begin(
        self,
        seed: Seed,
        chosen: bool,
        store: &Store,
        today: Date,
    ) -> Option<ExerciseStart> {
        let unfinished = |grade| {
            (!chosen)
                .then(|| ExerciseStart::resuming(Session::saved_puzzle(Some(grade), store)?))?
        };
        let graded = |grade| {
            let id = PuzzleId { seed, grade, day: None };
            unfinished(grade).unwrap_or_else(|| ExerciseStart::of_puzzle(id, store))
        };
        Some(match self {
            Self::Easy => graded(Grade::Easy),
            Self::Medium => graded(Grade::Medium),
            Self::Hard => graded(Grade::Hard),
            Self::Daily => ExerciseStart::of_puzzle(PuzzleId::of_the_day(today), store),
            Self::Rated => Grade::ALL.into_iter().find_map(unfinished).unwrap_or_else(|| {
                let rating = PuzzleRating::load(store).points();
                ExerciseStart::Search(PuzzleSearch::Near { rating, seed })
            }),
            Self::Mistakes => {
                let retry = Queue::load(store).due(today).next()?.clone();
                ExerciseStart::of_task(Task::Retry(retry.origin), retry.problem, store)
            }
        })
    }

    /// Where the one after comes from. There is only one puzzle of the day.
    pub fn onward(self) -> Self {
        if self == Self::Daily { Self::Rated } else { self }
    }
}

#[derive(Clone, Copy)]
pub enum PuzzleSearch {
    Exactly(PuzzleId),
    Near { rating: i32, seed: Seed },
    ForLesson(&'static Strategy, Seed),
}

/// What a search found.
#[derive(Clone, Copy)]
pub enum Found {
    Puzzle(PuzzleId, Puzzle),
    ForLesson(&'static Strategy, State),
}

impl PuzzleSearch {
    /// None if the solver is stopped.
    pub fn run(self, solver: &mut Solver) -> Option<Found> {
        let mut find = |id: PuzzleId| Some((id, Puzzle::generate(id.seed, id.grade, solver)?));
        let (id, puzzle) = match self {
            Self::Exactly(id) => find(id)?,
            Self::Near { rating, seed } => {
                // Hardly any easy puzzle is substantial.
                let grade = if rating < 1500 { Grade::Medium } else { Grade::Hard };
                let seeds = (0_u64..).map(|offset| Seed(seed.0.wrapping_add(offset << 20)));
                let found = seeds.map_while(|seed| find(PuzzleId { seed, grade, day: None }));
                let mut misfits = Vec::new();
                for (id, puzzle) in found.filter(|it| it.1.is_substantial()).take(CANDIDATES) {
                    let gap = difficulty(puzzle, grade).abs_diff(rating.max(EASIEST_RATED));
                    if gap <= NEAR_ENOUGH {
                        return Some(Found::Puzzle(id, puzzle));
                    }
                    misfits.push((gap, (id, puzzle)));
                }
                misfits.into_iter().min_by_key(|&(gap, _)| gap)?.1
            }
            Self::ForLesson(lesson, seed) => {
                return Some(Found::ForLesson(
                    lesson,
                    puzzle::for_idea(seed, lesson.idea, solver)?,
                ));
            }
        };
        Some(Found::Puzzle(id, puzzle))
    }
}

impl Found {
    pub fn set(self, store: &Store) -> (Exercise, Session) {
        let (task, problem, kind, seed) = match self {
            Self::Puzzle(id, Puzzle { position, solution }) => {
                let problem = Problem::from(State::from(position));
                (Task::Puzzle { id, solution }, problem, Kind::Puzzle { id, solution }, id.seed)
            }
            Self::ForLesson(lesson, state) => {
                (Task::Trial(lesson, None), state.into(), Kind::Exercise, Seed(0))
            }
        };
        (Exercise::new(task, problem), problem.session(kind, seed, store))
    }
}

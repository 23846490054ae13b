//! Where the next exercise comes from.

use flip_core::puzzle::{Grade, Puzzle, PuzzleId};
use flip_core::rules::State;
use flip_core::solver::Solver;
use flipstack_host::seed::Seed;
use flipstack_host::store::Store;
use jiff::civil::Date;

use super::exercise::Exercise;
use super::problem::Problem;
use super::puzzle_rating::{PuzzleRating, difficulty};
use super::queue::Queue;
use super::verdict::Task;
use crate::storage::session::{Kind, Session};

/// The rated queue takes the best fit among so many puzzles.
const CANDIDATES: u64 = 12;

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

    pub fn of_task(task: Task, problem: Problem, store: &Store) -> Self {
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

#[derive(Debug, Clone, Copy)]
pub enum PuzzleSearch {
    Exactly(PuzzleId),
    Near { rating: i32, seed: Seed },
}

impl PuzzleSearch {
    pub fn title(self) -> String {
        if let Self::Exactly(id) = self { id.title() } else { "Rated puzzle".to_owned() }
    }

    /// None if the solver is stopped.
    pub fn run(self, solver: &mut Solver) -> Option<(PuzzleId, Puzzle)> {
        let mut find = |id: PuzzleId| Some((id, Puzzle::generate(id.seed, id.grade, solver)?));
        match self {
            Self::Exactly(id) => find(id),
            Self::Near { rating, seed } => {
                let grade = Grade::ALL[usize::from(rating >= 900) + usize::from(rating >= 1500)];
                let seeds = (0..CANDIDATES).map(|offset| Seed(seed.0.wrapping_add(offset << 20)));
                let found = seeds.map_while(|seed| find(PuzzleId { seed, grade, day: None }));
                found.min_by_key(|&(_, puzzle)| difficulty(puzzle, grade).abs_diff(rating))
            }
        }
    }

    /// The exercise for what [`Self::run`] found.
    pub fn set((id, puzzle): (PuzzleId, Puzzle), store: &Store) -> (Exercise, Session) {
        let (problem, solution) = (Problem::from(State::from(puzzle.position)), puzzle.solution);
        let session = problem.session(Kind::Puzzle { id, solution }, id.seed, store);
        (Exercise::new(Task::Puzzle { id, solution }, problem), session)
    }
}

//! Generates puzzles from a seed: positions with exactly one winning move.

use flipstack_base::draws;
use flipstack_base::seed::Seed;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::ideas::{self, Advice, Idea};
use crate::rules::{Move, Position, Round, State};
use crate::solver::{Solver, keeps_turn};

/// A puzzle's difficulty: how many turns the quickest forced win takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Two or three.
    Easy,
    /// Four or five.
    Medium,
    /// Six or more.
    Hard,
}

impl Grade {
    /// Easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// `Easy`, `Medium` or `Hard`.
    pub fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard"][self as usize]
    }

    /// The dice for each player in the roll, and the fewest moves that a puzzle offers.
    fn size(self) -> (u32, usize) {
        [(4, 3), (4, 4), (5, 6)][self as usize]
    }

    fn fits(self, state: State) -> bool {
        match self {
            Self::Easy => !wins_within(state, 1) && wins_within(state, 3),
            Self::Medium => !wins_within(state, 3) && wins_within(state, 5),
            Self::Hard => !wins_within(state, 5),
        }
    }
}

/// Identifies a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleId {
    /// The seed that generates it.
    pub seed: Seed,
    /// Its difficulty.
    pub grade: Grade,
    /// The day whose puzzle it is, if any.
    pub day: Option<Date>,
}

impl PuzzleId {
    /// The puzzle of the day: a medium one, with the date's digits as its seed.
    pub fn of_the_day(day: Date) -> Self {
        Self { seed: Seed::of_date(day), grade: Grade::Medium, day: Some(day) }
    }

    /// `Easy puzzle`, or `Puzzle of the day`.
    pub fn title(self) -> String {
        self.day.map_or(format!("{} puzzle", self.grade.name()), |_| "Puzzle of the day".into())
    }
}

/// A position with exactly one winning move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    /// The position, with the puzzle's player to move.
    pub position: Position,
    /// The winning move.
    pub solution: Move,
}

impl Puzzle {
    /// Plays random rounds until a position suits the grade. `None` if the solver is stopped.
    pub fn generate(seed: Seed, grade: Grade, solver: &mut Solver) -> Option<Self> {
        let (dice, fewest_moves) = grade.size();
        let mut rng = seed.stream(1 << 62 | grade as u64);
        while !solver.is_stopped() {
            let mut state = Round::roll(dice, &mut rng).state();
            while !state.is_over() {
                let options = state.successors();
                // With dice in the middle, change matters too.
                if state.change_for.is_none()
                    && state.position.middle.len() >= 2
                    && options.len() >= fewest_moves
                    && let Some(solution) = only_winning_move(state, solver)
                    && grade.fits(state)
                {
                    return Some(Self { position: state.position, solution });
                }
                state = options[draws::below(options.len() as u32, &mut rng) as usize].1;
            }
        }
        None
    }

    /// Whether there is enough to think about: two dice or more in each hand, five moves or more to
    /// choose from, and a win that takes three turns or more.
    pub fn is_substantial(self) -> bool {
        let (Position { mover, other, .. }, state) = (self.position, State::from(self.position));
        mover.dice().len().min(other.dice().len()) >= 2
            && state.successors().len() >= 5
            && !wins_within(state, 2)
    }
}

/// Plays random sensible moves until exactly one move wins, and the idea is the reason for it.
/// `None` if the solver is stopped.
pub fn for_idea(seed: Seed, idea: Idea, solver: &mut Solver) -> Option<State> {
    let mut rng = seed.stream(1 << 61 | idea as u64);
    while !solver.is_stopped() {
        let mut state = Round::roll(4, &mut rng).state();
        while !state.is_over() {
            let mut options = state.successors();
            options.retain(|&(choice, _)| ideas::is_sensible(choice));
            let fewest_moves = if state.change_for.is_some() { 2 } else { 3 };
            if options.len() >= fewest_moves
                && state.position.middle.len() >= 2
                && !wins_within(state, 2)
                && teaches(idea, state, solver)
            {
                return Some(state);
            }
            state = draws::one_of(&options, &mut rng)?.1;
        }
    }
    None
}

/// An idea that prefers some other move to the solution would mislead.
fn teaches(idea: Idea, state: State, solver: &mut Solver) -> bool {
    only_winning_move(state, solver).is_some_and(|solution| {
        state.successors().iter().all(|&(other, _)| !idea.prefers(state, other, solution))
            && Advice::of(solver, state, None).for_best().is_some_and(|it| it.idea() == idea)
    })
}

/// How many turns of their own the chooser's quickest forced win takes. 6 stands for more as well.
pub fn turns_to_win(state: State) -> u32 {
    (1..6).find(|&turns| wins_within(state, turns)).unwrap_or(6)
}

fn only_winning_move(state: State, solver: &mut Solver) -> Option<Move> {
    let mut winning = solver.moves_reaching(state, 1);
    let (first, _) = winning.next()?;
    winning.next().is_none().then_some(first)
}

/// Whether the player who chooses can force a win in so many turns of their own.
fn wins_within(state: State, turns: u32) -> bool {
    let wins = |(choice, next)| {
        if keeps_turn(choice) { wins_within(next, turns) } else { loses_within(next, turns - 1) }
    };
    turns > 0 && state.successors().into_iter().any(wins)
}

/// Whether the player who chooses must lose within so many turns of the other.
fn loses_within(state: State, turns: u32) -> bool {
    state.successors().into_iter().all(|(choice, next)| {
        if keeps_turn(choice) { loses_within(next, turns) } else { wins_within(next, turns) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_puzzle_has_exactly_one_winning_move() {
        let mut solver = Solver::default();
        for (grade, seed) in Grade::ALL.into_iter().flat_map(|g| (0..8).map(move |s| (g, s))) {
            let puzzle = Puzzle::generate(Seed(seed), grade, &mut solver).unwrap();
            let values = solver.move_values(puzzle.position.into());
            assert!(values[0].0 == puzzle.solution && values[0].1 > 0 && values[1].1 < 0);
        }
    }

    #[test]
    fn every_idea_has_puzzles_that_differ_and_that_it_solves() {
        let mut solver = Solver::default();
        for idea in Idea::ALL {
            let states = [1, 2, 3].map(|seed| for_idea(Seed(seed), idea, &mut solver).unwrap());
            assert!(states[0] != states[1] && states[1] != states[2], "{idea:?}");
            for state in states {
                let values = solver.move_values(state);
                assert!(values[0].1 > 0 && values[1].1 < 0);
                assert!(values.iter().any(|other| idea.prefers(state, values[0].0, other.0)));
            }
        }
    }

    #[test]
    fn a_search_that_is_stopped_ends_with_no_puzzle() {
        Solver::default().unless_stopped(std::sync::Arc::new(true.into()), |solver| {
            assert_eq!(Puzzle::generate(Seed(1), Grade::Hard, solver), None);
            assert_eq!(for_idea(Seed(1), Idea::PlayLow, solver), None);
        });
    }

    #[test]
    fn the_puzzle_of_the_day_is_named_by_its_date() {
        let day = jiff::civil::date(2027, 1, 31);
        let PuzzleId { seed, grade, .. } = PuzzleId::of_the_day(day);
        assert_eq!((seed, grade), (Seed(20_270_131), Grade::Medium));
    }

    #[test]
    fn a_seed_gives_these_puzzles_for_ever() {
        let written = |grade| {
            Puzzle::generate(Seed(1), grade, &mut Solver::default()).unwrap().position.to_string()
        };
        assert_eq!(Grade::ALL.map(written), ["24 4 23556", "16 5/4 2455", "235 123/4 344"]);
    }
}

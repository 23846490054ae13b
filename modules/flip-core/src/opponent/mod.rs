//! The computer player: how each level chooses its move.
//!
//! No level picks a move at random. Its mistakes are moves that look best as far as it has
//! searched, and each level searches deeper a little more often than the one below.

mod lookahead;
#[cfg(any(test, feature = "testing"))]
pub mod tournament;

use flipstack_base::draws;
use flipstack_base::seed::{RngCore, Seed, SeededRng};

use self::lookahead::Lookahead;
use crate::rules::{ComputerLevel, Match, Move, State};
use crate::solver::{Solver, Value, keeps_turn};

/// How far the computer searches for one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Search {
    Ahead(Lookahead),
    ToTheEnd,
}

/// Shallowest first. The named levels use the first two and the last two.
const SEARCHES: [Search; 6] = [
    Search::Ahead(Lookahead { turns: 1, error: 8 }),
    Search::Ahead(Lookahead { turns: 3, error: 1 }),
    Search::Ahead(Lookahead { turns: 4, error: 1 }),
    Search::Ahead(Lookahead { turns: 6, error: 0 }),
    Search::Ahead(Lookahead { turns: 8, error: 0 }),
    Search::ToTheEnd,
];

/// Each level's index into [`SEARCHES`], in hundredths: 230 means index 3 for 30% of the moves, and
/// otherwise index 2. Tuned so that each level wins two matches in three against the one below.
const STRENGTHS: [u32; ComputerLevel::PERFECT.number() as usize] = [
    0, 12, 23, 32, 41, 50, 58, 66, 75, 83, 92, 100, 114, 127, 142, 156, 173, 189, 209, 232, 255,
    276, 297, 331, 366, 400, 416, 431, 443, 455, 466, 476, 484, 492, 500,
];

/// The index of a level's usual search, and the percentage of moves that get the next deeper one.
fn mix(level: ComputerLevel) -> (usize, u32) {
    let strength = STRENGTHS[level.number() as usize - 1];
    (strength as usize / 100, strength % 100)
}

impl Search {
    /// Draws no random number for a level with only one search, so that a seed gives the same play
    /// by the named levels in every release.
    fn for_move(level: ComputerLevel, rng: &mut impl RngCore) -> Self {
        let (usual, percent) = mix(level);
        SEARCHES[usual + usize::from(percent > 0 && draws::below(100, rng) < percent)]
    }
}

/// The computer's move in a match. The same match gives the same move, resumed or not.
pub fn reply(game: &Match, level: ComputerLevel, solver: &mut Solver) -> Option<Move> {
    choose(level, game.round().state(), solver, &mut rng_for_choice(game))
}

/// The share of the levels, from 0 to 1, that would miss the only winning move.
pub fn share_of_levels_missing(state: State, solution: Move) -> f64 {
    const SAMPLES: u32 = 16;
    let mut rng = Seed(0).stream(0);
    let misses = SEARCHES.map(|search| {
        let Search::Ahead(depth) = search else { return 0.0 };
        let samples = if depth.error == 0 { 1 } else { SAMPLES };
        let found = (0..samples).map(|_| {
            let best_moves = lookahead::best_moves(state, depth, &mut rng, &|| false);
            if best_moves.contains(&solution) { 1.0 / best_moves.len() as f64 } else { 0.0 }
        });
        1.0 - found.sum::<f64>() / f64::from(samples)
    });
    let of_level = |level| {
        let (usual, percent) = mix(level);
        let deeper = if percent > 0 { misses[usual + 1] } else { 0.0 };
        (misses[usual] * f64::from(100 - percent) + deeper * f64::from(percent)) / 100.0
    };
    let missing: f64 = ComputerLevel::ALL.into_iter().map(of_level).sum();
    missing / ComputerLevel::ALL.len() as f64
}

/// The random numbers for one move. Their stream is far above those that roll the dice.
fn rng_for_choice(game: &Match) -> SeededRng {
    let moment = (game.round_number() as u64) << 16 | game.round().steps().len() as u64;
    game.setup().seed.stream(1 << 63 | moment)
}

/// The move that a level makes, or `None` once the round is over.
fn choose(
    level: ComputerLevel,
    state: State,
    solver: &mut Solver,
    rng: &mut impl RngCore,
) -> Option<Move> {
    match Search::for_move(level, rng) {
        Search::Ahead(depth) => {
            let best_moves = lookahead::best_moves(state, depth, rng, &|| solver.is_stopped());
            draws::one_of(&best_moves, rng).copied()
        }
        Search::ToTheEnd => perfect(state, solver, rng),
    }
}

/// A best move. In a lost position it is the one that is hardest to answer.
fn perfect(state: State, solver: &mut Solver, rng: &mut impl RngCore) -> Option<Move> {
    let value = solver.value(state);
    let mut best: Vec<_> = solver.moves_reaching(state, value).collect();
    draws::shuffle(&mut best, rng);
    if value < 0 && best.len() > 1 {
        let eases = best.into_iter().map(|option| (option.0, ease(option, value, solver)));
        return eases.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice);
    }
    best.into_iter().max_by_key(|(_, next)| next.is_over()).map(|(choice, _)| choice)
}

/// How easy it is to answer a best move in a lost position, from 0 to 1: mostly the chance that a
/// random answer keeps the win, and a little the chance that it keeps every point.
fn ease((choice, next): (Move, State), value: Value, solver: &mut Solver) -> f64 {
    if next.is_over() {
        1.0
    } else if keeps_turn(choice) {
        let turns: Vec<_> = solver.moves_reaching(next, value).collect();
        turns.into_iter().map(|turn| ease(turn, value, solver)).fold(1.0, f64::min)
    } else {
        0.9 * chance_to_reach(next, 1, solver) + 0.1 * chance_to_reach(next, -value, solver)
    }
}

/// The chance that random change and a random turn leave a value of at least `goal`.
fn chance_to_reach(state: State, goal: Value, solver: &mut Solver) -> f64 {
    let good: Vec<_> = solver.moves_reaching(state, goal).collect();
    let chances = good.into_iter().map(|(choice, next)| {
        if keeps_turn(choice) { chance_to_reach(next, goal, solver) } else { 1.0 }
    });
    chances.sum::<f64>() / state.successors().len().max(1) as f64
}

#[cfg(test)]
mod tests {
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{after, positions};

    #[test]
    fn strength_rises_through_the_named_levels() {
        assert!(STRENGTHS.is_sorted_by(|lower, higher| lower < higher));
        assert_eq!(ComputerLevel::NAMED.map(mix), [(0, 0), (1, 0), (4, 0), (5, 0)]);
    }

    #[test]
    fn every_level_sees_a_win_on_the_spot_and_takes_the_change_that_saves_it() {
        for (level, seed) in
            ComputerLevel::ALL.into_iter().flat_map(|l| (0..5).map(move |s| (l, s)))
        {
            let pick = |state| choose(level, state, &mut Solver::default(), &mut Seed(seed).rng());
            assert_eq!(pick(after("66 2 345", &[])).unwrap().to_string(), "play 2");
            assert_eq!(pick(after("1 6 5", &["play 6"])).unwrap().to_string(), "take 5");
        }
    }

    #[test]
    fn a_choice_that_is_stopped_looks_at_no_move() {
        let stop = std::sync::Arc::new(true.into());
        Solver::default().unless_stopped(stop, |solver| {
            let state = after("123456 234566 -", &[]);
            assert_eq!(choose(ComputerLevel::HARD, state, solver, &mut Seed(1).rng()), None);
        });
    }

    proptest! {
        #![proptest_config(seeded_cases(200))]

        #[test]
        fn perfect_gives_nothing_away_and_sets_the_hardest_problem(start in positions(7), seed: u64) {
            let (mut solver, state) = (Solver::default(), State::from(start));
            let choice = perfect(state, &mut solver, &mut Seed(seed).rng()).unwrap();
            let (value, next) = (solver.value(state), state.apply(choice).unwrap());
            prop_assert_eq!(solver.move_value(choice, next), value);
            if value < 0 {
                let chosen = ease((choice, next), value, &mut solver);
                for other in solver.moves_reaching(state, value).collect::<Vec<_>>() {
                    prop_assert!(chosen <= ease(other, value, &mut solver));
                }
            }
        }
    }
}

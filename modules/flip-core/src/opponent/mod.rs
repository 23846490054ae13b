//! The computer as a player.

mod ladder;
mod lookahead;
pub mod tournament;

use rand::RngCore;

pub use ladder::describe;

use flipstack_base::draws;
use flipstack_base::seed::{Seed, SeededRng};

use self::ladder::{Style, THOUGHTS, Thought};
use super::rules::{ComputerLevel, Match, Move, State};
use super::solver::{Solver, Value, keeps_turn};

/// The computer's move in a match. The same match gives the same move, resumed or not.
pub fn reply(game: &Match, level: ComputerLevel, solver: &mut Solver) -> Option<Move> {
    choose(Style::of(level), game.round().state(), solver, &mut rng_for_choice(game))
}

/// From 0 to 1: how much of the ladder would miss the only winning move.
pub fn share_of_levels_missing(state: State, solution: Move) -> f64 {
    const SAMPLES: u32 = 16;
    let mut rng = Seed(0).stream(0);
    let misses = THOUGHTS.map(|thought| {
        let Thought::Ahead(sight) = thought else { return 0.0 };
        let samples = if sight.error == 0 { 1 } else { SAMPLES };
        let found = (0..samples).map(|_| {
            let favourites = lookahead::favourites(state, sight, &mut rng, &|| false);
            if favourites.contains(&solution) { 1.0 / favourites.len() as f64 } else { 0.0 }
        });
        1.0 - found.sum::<f64>() / f64::from(samples)
    });
    let with = |thought| THOUGHTS.iter().position(|&t| t == thought).map_or(0.0, |at| misses[at]);
    let missing: f64 =
        ComputerLevel::ALL.into_iter().map(|level| Style::of(level).chance(with)).sum();
    missing / ComputerLevel::ALL.len() as f64
}

/// Chance for one choice, on a stream far above those that roll the dice.
fn rng_for_choice(game: &Match) -> SeededRng {
    let moment = (game.round_number() as u64) << 16 | game.round().steps().len() as u64;
    game.setup().seed.stream(1 << 63 | moment)
}

/// None once the round is over.
fn choose(style: Style, state: State, solver: &mut Solver, rng: &mut impl RngCore) -> Option<Move> {
    match style.thought(rng) {
        Thought::Ahead(sight) => {
            let favourites = lookahead::favourites(state, sight, rng, &|| solver.is_stopped());
            draws::one_of(&favourites, rng).copied()
        }
        Thought::ToTheEnd => perfect(state, solver, rng),
    }
}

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
    fn every_level_sees_a_win_on_the_spot_and_takes_the_change_that_saves_it() {
        for (level, seed) in
            ComputerLevel::ALL.into_iter().flat_map(|l| (0..5).map(move |s| (l, s)))
        {
            let pick = |state| {
                choose(Style::of(level), state, &mut Solver::default(), &mut Seed(seed).rng())
            };
            assert_eq!(pick(after("66 2 345", &[])).unwrap().to_string(), "play 2");
            assert_eq!(pick(after("1 6 5", &["play 6"])).unwrap().to_string(), "take 5");
        }
    }

    #[test]
    fn a_choice_that_is_stopped_looks_at_no_move() {
        let stop = std::sync::Arc::new(true.into());
        Solver::default().unless_stopped(stop, |solver| {
            let state = after("123456 234566 -", &[]);
            assert_eq!(
                choose(Style::of(ComputerLevel::HARD), state, solver, &mut Seed(1).rng()),
                None
            );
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

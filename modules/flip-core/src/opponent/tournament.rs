//! Plays seeded matches between the computer's levels, for tests and benchmarks.

use std::ops::Range;

use flipstack_base::seed::Seed;

use super::reply;
use crate::rating::{Choices, MatchResult, Rating};
use crate::review::Analysis;
use crate::rules::{ComputerLevel, Dice, Match, Move, Round, Seat, Setup, State};
use crate::solver::Solver;

/// A player in a tournament.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entrant {
    /// The computer at a level.
    Computer(ComputerLevel),
    /// A stand-in for someone who has just learned the rules, and looks at no reply. It plays the
    /// highest die that gives no change, or else flips its lowest die upwards, or else plays the
    /// lowest die. It takes as many dice as it can.
    Novice,
}

impl Entrant {
    fn choose(self, game: &Match, solver: &mut Solver) -> Option<Move> {
        let state = game.round().state();
        match self {
            Self::Computer(level) => reply(game, level, solver),
            Self::Novice => rule_of_thumb(state),
        }
    }
}

fn rule_of_thumb(state: State) -> Option<Move> {
    let reluctance = |&(choice, next): &(Move, State)| match choice {
        Move::Play { face, .. } if next.change_for.is_none() => face.opposite().pips(),
        Move::Flip(face) if face < face.opposite() => 10 + face.pips(),
        Move::Play { face, .. } => 20 + face.pips(),
        Move::Flip(_) => 30,
        Move::Take(change) => Dice::MAX - change.len(),
    };
    state.successors().into_iter().min_by_key(reluctance).map(|(choice, _)| choice)
}

/// Wins of each entrant, as matches and as rounds.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Wins {
    /// The matches that each won.
    pub matches: [u32; 2],
    /// The rounds that each won.
    pub rounds: [u32; 2],
}

/// Plays each seed twice, with the seats swapped, so that both get the same dice.
pub fn duel(entrants: [Entrant; 2], dice: u32, seeds: Range<u64>) -> Wins {
    let (mut wins, mut solver) = (Wins::default(), Solver::default());
    for (seed, swap) in seeds.flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let entrant_at = |seat: Seat| seat.index() ^ swap;
        let setup = Setup { dice, ..Setup::new(Seed(seed), None) };
        let game = play(setup, Seat::BOTH.map(|seat| entrants[entrant_at(seat)]), &mut solver);
        for outcome in game.rounds().filter_map(Round::outcome) {
            wins.rounds[entrant_at(outcome.winner)] += 1;
        }
        game.winner().into_iter().for_each(|seat| wins.matches[entrant_at(seat)] += 1);
    }
    wins
}

/// A newcomer's rating after each of its standard matches, one for each seed. It always plays the
/// next opponent on the ladder.
pub fn climb(player: Entrant, seeds: Range<u64>) -> Vec<Rating> {
    let (mut rating, mut beaten, mut solver) = (Rating::default(), Vec::new(), Solver::default());
    let ratings = seeds.map(|seed| {
        let level = rating.next_level(|level| beaten.contains(&level));
        let setup = Setup::new(Seed(seed), None);
        let game = play(setup, [player, Entrant::Computer(level)], &mut solver);
        let lead = game.score(Seat::One) as i32 - game.score(Seat::Two) as i32;
        let choices = Some(Choices::of(&Analysis::of(&game, &mut solver), Seat::One));
        let (dice, rounds) = (game.setup().dice, game.round_number() as u32);
        beaten.extend((lead > 0).then_some(level));
        rating = rating.after(MatchResult { level, dice, rounds, lead, choices });
        rating
    });
    ratings.collect()
}

/// A whole match, with an entrant in each seat.
pub fn play(setup: Setup, entrants: [Entrant; 2], solver: &mut Solver) -> Match {
    let mut game = Match::new(setup);
    loop {
        match entrants[game.round().chooser().index()].choose(&game, solver) {
            Some(choice) => _ = game.make(choice).expect("entrants choose among the legal moves"),
            None if game.next_round() => {}
            None => return game,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_named_level_beats_the_one_below_it() {
        for pair in ComputerLevel::NAMED.windows(2) {
            let wins = duel([pair[1], pair[0]].map(Entrant::Computer), 4, 0..3);
            assert!(wins.matches[0] > wins.matches[1], "{pair:?}: {wins:?}");
        }
    }

    /// The tournament benchmark plays every level. The lowest are quick enough for a test.
    #[test]
    fn the_lowest_levels_each_win_about_two_matches_in_three() {
        for pair in ComputerLevel::ALL[..3].windows(2) {
            let wins = duel([pair[1], pair[0]].map(Entrant::Computer), 5, 0..150);
            assert!((180..=225).contains(&wins.matches[0]), "{pair:?}: {wins:?}");
        }
    }

    #[test]
    fn rules_of_thumb_beat_easy() {
        let wins = duel([Entrant::Novice, Entrant::Computer(ComputerLevel::EASY)], 5, 0..20);
        assert!(wins.matches[0] > wins.matches[1], "{wins:?}");
    }
}

//! What the result of a round means for the match.

use flip_core::review::{Mistake, Review};
use flip_core::rules::{Match, Round, Seat};
use flip_core::solver::Value;

/// The points that a player and the opponent need from the current round to win the match.
#[derive(Debug, Clone, Copy)]
pub struct Stakes {
    pub own: Value,
    theirs: Value,
}

/// What a worse move does to the match, with perfect play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MatchCost {
    /// It loses the match in this round, and the best move does not.
    Lost,
    /// The best move wins the match in this round, and after this one the match goes on.
    WinMissed,
}

impl Stakes {
    pub fn of(game: &Match, seat: Seat) -> Self {
        let [own, theirs] = [seat, seat.other()].map(|seat| {
            let earlier = game.rounds().take(game.round_number() - 1).filter_map(Round::outcome);
            let score: u32 = earlier.filter(|won| won.winner == seat).map(|won| won.points).sum();
            game.setup().target.saturating_sub(score) as Value
        });
        Self { own, theirs }
    }

    /// For a move that is worth `value`, where the best is worth `best`.
    pub fn cost(self, best: Value, value: Value) -> Option<MatchCost> {
        if -value >= self.theirs && -best < self.theirs {
            return Some(MatchCost::Lost);
        }
        (best >= self.own && value < self.own).then_some(MatchCost::WinMissed)
    }
}

/// The last mistake of the current round that changed what it means for the match.
pub fn deciding_mistake(game: &Match, review: &Review) -> Option<(Mistake, MatchCost)> {
    let cost = |it: &Mistake| Stakes::of(game, it.seat).cost(it.before, it.after);
    review.mistakes.iter().rev().find_map(|it| Some((*it, cost(it)?)))
}

#[cfg(test)]
mod tests {
    use flip_core::match_file::MatchFile;

    use super::*;

    #[test]
    fn a_move_costs_the_match_only_if_it_crosses_what_a_player_still_needs() {
        let text = "Flip match\nTarget: 5\nRound 1: from 2 1 6\nplay 1\nRound 2: 12 34";
        let game = text.parse::<MatchFile>().unwrap().game;
        let (lost, missed) = (Some(MatchCost::Lost), Some(MatchCost::WinMissed));
        for (seat, best, value, cost) in [
            (Seat::One, -4, -5, lost),
            (Seat::One, 3, -5, lost),
            (Seat::One, -1, -4, None),
            (Seat::One, -5, -9, None),
            (Seat::One, 3, 2, missed),
            (Seat::One, 9, 3, None),
            (Seat::Two, -2, -3, lost),
            (Seat::Two, 4, 1, None),
        ] {
            assert_eq!(Stakes::of(&game, seat).cost(best, value), cost, "{best} to {value}");
        }
    }
}

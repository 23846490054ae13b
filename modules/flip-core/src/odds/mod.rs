//! The exact chance of winning a match from any score, when both play perfectly.
//!
//! Rounds are independent, and either player is as likely as the other to roll lower. So each wins
//! a round half the time, and what the winner scores does not depend on who that is. A player wins
//! the match if they lose fewer rounds on their way to the target than the other needs to win.

mod openings;
mod spread;
mod table;

pub use openings::{Openings, WinCount};
pub use table::{TABLE_HEADER, table_lines};

use self::spread::Spread;
use super::solver::Value;

/// The chances in matches of one kind. Scores are given as `[own, theirs]`.
pub struct Odds {
    target: u32,
    /// By the points that a player lacks: how many rounds they must win for them.
    wins_needed: Vec<Spread>,
    /// By the same: how many rounds they lose meanwhile.
    losses_meanwhile: Vec<Spread>,
}

impl Odds {
    /// For any number of dice and any target that a set-up allows.
    pub fn new(dice: u32, target: u32) -> Self {
        let winnings = table::winnings(dice);
        let (mut wins_needed, mut losses_meanwhile) = (vec![Spread::zero()], vec![Spread::zero()]);
        for lacking in 1..=target {
            let after_a_win = |known: &[Spread]| {
                let rest = |points| &known[lacking.saturating_sub(points) as usize];
                Spread::mixed(winnings.iter().map(|&(points, chance)| (rest(points), chance)))
            };
            wins_needed.push(after_a_win(&wins_needed).plus_one());
            losses_meanwhile.push(after_a_win(&losses_meanwhile).plus_tails_before_a_head());
        }
        Self { target, wins_needed, losses_meanwhile }
    }

    /// From 0 to 1, before the dice of the next round are rolled.
    pub fn before_roll(&self, scores: [u32; 2]) -> f64 {
        match scores.map(|score| self.target.saturating_sub(score) as usize) {
            [0, _] => 1.0,
            [own, theirs] => self.losses_meanwhile[own].chance_below(&self.wins_needed[theirs]),
        }
    }

    /// In a round that began at `scores`, and is worth `value` to the first of the two.
    pub fn given_value(&self, [own, theirs]: [u32; 2], value: Value) -> f64 {
        let points = value.unsigned_abs();
        self.before_roll(if value > 0 { [own + points, theirs] } else { [own, theirs + points] })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Setup;

    #[test]
    fn the_known_chances_are_reached() {
        let odds = Odds::new(5, 50);
        let percent = |scores| format!("{:.2}", 100.0 * odds.before_roll(scores));
        assert_eq!([[10, 0], [31, 44], [49, 40]].map(percent), ["70.58", "7.97", "88.74"]);
        assert_eq!([odds.given_value([49, 47], 1), odds.given_value([49, 47], -3)], [1.0, 0.0]);
    }

    #[test]
    fn each_chance_is_the_mean_of_those_after_the_next_roll() {
        for dice in Setup::DICE {
            let (odds, rolls) = (Odds::new(dice, 40), table::stored(dice));
            let all = 2.0 * rolls.values().sum::<u64>() as f64;
            for scores in (0..1600).map(|cell| [cell / 40, cell % 40]) {
                let either_first = |(&value, &count): (&Value, &u64)| {
                    (odds.given_value(scores, value) + odds.given_value(scores, -value))
                        * count as f64
                };
                let mean = rolls.iter().map(either_first).sum::<f64>() / all;
                assert!((odds.before_roll(scores) - mean).abs() < 1e-12, "{dice}: {scores:?}");
            }
        }
    }

    #[test]
    fn a_long_match_loses_no_accuracy() {
        let odds = Odds::new(5, 1000);
        assert!((odds.before_roll([0, 0]) - 0.5).abs() < 1e-10);
        assert!((odds.before_roll([90, 10]) + odds.before_roll([10, 90]) - 1.0).abs() < 1e-10);
    }
}

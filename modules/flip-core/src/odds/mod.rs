//! The exact chance of winning a match from any score, when both play perfectly.
//!
//! Rounds are independent, and either player is as likely as the other to roll lower. So each wins
//! a round half the time, and what the winner scores does not depend on who that is. A player wins
//! the match if they lose fewer rounds on their way to the target than the other needs to win.

mod openings;

use std::collections::BTreeMap;

pub use openings::{Openings, WinCount};

use crate::solver::Value;

/// The chances of winning, for one number of dice and one target. Scores are `[own, theirs]`.
pub struct Odds {
    target: u32,
    /// For each number of points that a player still needs, how many rounds they must win.
    wins_needed: Vec<Distribution>,
    /// For each such number, how many rounds they lose meanwhile.
    losses_meanwhile: Vec<Distribution>,
}

impl Odds {
    /// Computes the chances for any dice and target that a set-up allows.
    pub fn new(dice: u32, target: u32) -> Self {
        let winnings = winnings(dice);
        let (mut wins_needed, mut losses_meanwhile) =
            (vec![Distribution::zero()], vec![Distribution::zero()]);
        for lacking in 1..=target {
            let after_a_win = |known: &[Distribution]| {
                let rest = |points| &known[lacking.saturating_sub(points) as usize];
                Distribution::mixed(winnings.iter().map(|&(points, chance)| (rest(points), chance)))
            };
            wins_needed.push(after_a_win(&wins_needed).plus_one());
            losses_meanwhile.push(after_a_win(&losses_meanwhile).plus_tails_before_a_head());
        }
        Self { target, wins_needed, losses_meanwhile }
    }

    /// The chance of winning the match, from 0 to 1, before the next round's roll.
    pub fn before_roll(&self, scores: [u32; 2]) -> f64 {
        match scores.map(|score| self.target.saturating_sub(score) as usize) {
            [0, _] => 1.0,
            [own, theirs] => self.losses_meanwhile[own].chance_below(&self.wins_needed[theirs]),
        }
    }

    /// The chance of winning the match in a round that is worth `value`, and began at these scores.
    pub fn given_value(&self, [own, theirs]: [u32; 2], value: Value) -> f64 {
        let points = value.unsigned_abs();
        self.before_roll(if value > 0 { [own + points, theirs] } else { [own, theirs + points] })
    }
}

/// The first line of `rolls.tsv`.
pub const TABLE_HEADER: &str = "dice\tvalue\trolls";

/// How many opening rolls have each value. Solving them all takes minutes, so the counts are
/// stored; `flipstack flip odds --table` prints the file afresh.
const STORED: &str = include_str!("rolls.tsv");

/// The table's lines for one number of dice.
pub fn table_lines(dice: u32, rolls: &BTreeMap<Value, u64>) -> String {
    rolls.iter().map(|(value, count)| format!("{dice}\t{value}\t{count}\n")).collect()
}

/// For each value to the player who moves first, how many rolls have it. Ties are left out.
fn stored(dice: u32) -> BTreeMap<Value, u64> {
    let read = |line: &str| {
        let (value, count) = line.strip_prefix(&format!("{dice}\t"))?.split_once('\t')?;
        Some((value.parse().ok()?, count.parse().ok()?))
    };
    STORED.lines().filter_map(read).collect()
}

/// Each score that the winner of a round may get, with its chance.
fn winnings(dice: u32) -> Vec<(u32, f64)> {
    let (rolls, mut chances) = (stored(dice), BTreeMap::new());
    let all = rolls.values().sum::<u64>() as f64;
    for (value, count) in rolls {
        *chances.entry(value.unsigned_abs()).or_default() += count as f64 / all;
    }
    chances.into_iter().collect()
}

/// Chances below this are dropped from both ends, so that a match to thousands stays cheap.
const NEGLIGIBLE: f64 = 1e-17;

/// The probability distribution of a count, such as a number of rounds.
struct Distribution {
    least: usize,
    /// The chance of `least`, and of each count after it.
    chances: Vec<f64>,
}

impl Distribution {
    /// A count that is sure to be 0.
    fn zero() -> Self {
        Self { least: 0, chances: vec![1.0] }
    }

    /// A mixture of distributions, each with its weight.
    fn mixed<'a>(parts: impl Iterator<Item = (&'a Self, f64)> + Clone) -> Self {
        let least = parts.clone().map(|(part, _)| part.least).min().unwrap_or(0);
        let end = parts.clone().map(|(part, _)| part.least + part.chances.len()).max().unwrap_or(0);
        let mut chances = vec![0.0; end - least];
        for (part, weight) in parts {
            for (sum, chance) in chances[part.least - least..].iter_mut().zip(&part.chances) {
                *sum += weight * chance;
            }
        }
        let first = chances.iter().position(|&chance| chance > NEGLIGIBLE).unwrap_or(0);
        let last = chances.iter().rposition(|&chance| chance > NEGLIGIBLE).unwrap_or(0);
        Self { least: least + first, chances: chances[first..=last].into() }
    }

    fn plus_one(self) -> Self {
        Self { least: self.least + 1, ..self }
    }

    /// Adds the number of tails that a fair coin shows before its first head.
    fn plus_tails_before_a_head(mut self) -> Self {
        let mut carried = 0.0;
        for chance in &mut self.chances {
            carried = (carried + *chance) / 2.0;
            *chance = carried;
        }
        while carried > NEGLIGIBLE {
            carried /= 2.0;
            self.chances.push(carried);
        }
        self
    }

    /// The chance that this count is less than an independent one.
    fn chance_below(&self, other: &Self) -> f64 {
        let (mut own, mut below, mut chance) = (self.counts().peekable(), 0.0, 0.0);
        for (count, weight) in other.counts() {
            while let Some((_, more)) = own.next_if(|&(lower, _)| lower < count) {
                below += more;
            }
            chance += weight * below;
        }
        f64::min(chance, 1.0)
    }

    fn counts(&self) -> impl Iterator<Item = (usize, f64)> {
        (self.least..).zip(self.chances.iter().copied())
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
            let (odds, rolls) = (Odds::new(dice, 40), stored(dice));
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

    fn check(dice: u32) {
        assert_eq!(stored(dice), Openings::new(dice).values(|| ()), "{dice} dice");
    }

    #[test]
    fn the_solver_gives_the_stored_counts_for_up_to_four_dice() {
        (2..=4).for_each(check);
    }

    #[test]
    #[ignore = "takes minutes"]
    fn the_solver_gives_the_stored_counts_for_five_and_six_dice() {
        (5..=6).for_each(check);
    }

    #[test]
    fn every_line_is_read_and_the_totals_are_the_known_ones() {
        let lines: String = Setup::DICE.map(|dice| table_lines(dice, &stored(dice))).collect();
        assert!(STORED.lines().eq([TABLE_HEADER].into_iter().chain(lines.lines())));
        assert_eq!(stored(5).range(1..).map(|(_, count)| count).sum::<u64>(), 16_100_675);
        // Half of the rolls that are not ties.
        assert_eq!(
            [5, 6].map(|dice| stored(dice).values().sum::<u64>()),
            [28_035_360, 1_015_970_930]
        );
    }
}

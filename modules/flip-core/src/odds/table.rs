//! How many opening rolls have each value, as the solver found. Solving them all takes minutes, so
//! the counts are stored: `flipstack flip odds --table` prints `rolls.tsv` afresh.

use std::collections::BTreeMap;

use crate::solver::Value;

pub const TABLE_HEADER: &str = "dice\tvalue\trolls";

const STORED: &str = include_str!("rolls.tsv");

/// The table's lines for one number of dice.
pub fn table_lines(dice: u32, rolls: &BTreeMap<Value, u64>) -> String {
    rolls.iter().map(|(value, count)| format!("{dice}\t{value}\t{count}\n")).collect()
}

/// By their value for the player who moves first, the rolls in which the totals differ.
pub(super) fn stored(dice: u32) -> BTreeMap<Value, u64> {
    let read = |line: &str| {
        let (value, count) = line.strip_prefix(&format!("{dice}\t"))?.split_once('\t')?;
        Some((value.parse().ok()?, count.parse().ok()?))
    };
    STORED.lines().filter_map(read).collect()
}

/// Each score that the winner of a round may get, with its chance.
pub(super) fn winnings(dice: u32) -> Vec<(u32, f64)> {
    let (rolls, mut chances) = (stored(dice), BTreeMap::new());
    let all = rolls.values().sum::<u64>() as f64;
    for (value, count) in rolls {
        *chances.entry(value.unsigned_abs()).or_default() += count as f64 / all;
    }
    chances.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::Openings;
    use crate::rules::Setup;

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

//! Counts the days in a row on which a daily challenge was met.

use std::collections::BTreeSet;
use std::iter::successors;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The days on which a daily challenge was met.
///
/// Every day is kept, so recording one twice or out of order does no harm.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Streak(BTreeSet<Date>);

impl Streak {
    /// Adds a day.
    pub fn record(&mut self, day: Date) {
        self.0.insert(day);
    }

    /// Whether the day was recorded.
    pub fn includes(&self, day: Date) -> bool {
        self.0.contains(&day)
    }

    /// The days in a row up to today, or up to yesterday if today is not recorded yet.
    pub fn current(&self, today: Date) -> usize {
        let until_yesterday = today.yesterday().map_or(0, |day| self.run_ending(day));
        until_yesterday + usize::from(self.includes(today))
    }

    /// The most days in a row that there have been.
    pub fn longest(&self) -> usize {
        let ends_a_run = |day: &&Date| !day.tomorrow().is_ok_and(|next| self.includes(next));
        self.0.iter().filter(ends_a_run).map(|&day| self.run_ending(day)).max().unwrap_or(0)
    }

    fn run_ending(&self, day: Date) -> usize {
        successors(Some(day), |day| day.yesterday().ok())
            .take_while(|&day| self.includes(day))
            .count()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_lives_until_a_whole_day_is_missed() {
        let mut streak = Streak::default();
        for day in [date(2026, 12, 30), date(2027, 1, 1), date(2026, 12, 31), date(2027, 1, 5)] {
            streak.record(day);
        }
        assert_eq!([5, 6, 7].map(|day| streak.current(date(2027, 1, day))), [1, 1, 0]);
        assert_eq!((streak.current(date(2027, 1, 2)), streak.longest()), (3, 3));
    }
}

//! Whether a packing is unaided.
//!
//! Help cannot be undone, and a packing that was just seen is easy to copy. So help lapses only
//! when the player starts the level afresh on another day.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The last hint on a level, or the last look at someone else's packing.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Aid {
    day: Date,
    /// How many moves were made once the player had started afresh.
    fresh_start: Option<usize>,
}

impl Aid {
    /// For a level that was played before help was noted.
    pub const UNKNOWN: Self = Self::on(Date::constant(2000, 1, 1));

    pub const fn on(day: Date) -> Self {
        Self { day, fresh_start: None }
    }

    pub fn has_lapsed(self) -> bool {
        self.fresh_start.is_some()
    }

    /// After a move that leaves nothing of the earlier work, which is move number `made`.
    pub fn started_afresh(self, made: usize, today: Date) -> Self {
        let start = (self.day != today).then_some(made);
        Self { fresh_start: self.fresh_start.or(start), ..self }
    }

    /// After going back to how the blocks lay when `made` moves were made.
    pub fn gone_back_to(self, made: usize) -> Self {
        Self { fresh_start: self.fresh_start.filter(|&start| start <= made), ..self }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn help_lapses_with_a_fresh_start_on_another_day_until_that_is_undone() {
        let aid = Aid::on(date(2027, 1, 1));
        assert!(!aid.started_afresh(5, date(2027, 1, 1)).has_lapsed());
        let lapsed = aid.started_afresh(5, date(2027, 1, 2)).started_afresh(9, date(2027, 1, 2));
        assert!(lapsed.gone_back_to(5).has_lapsed() && !lapsed.gone_back_to(4).has_lapsed());
    }
}

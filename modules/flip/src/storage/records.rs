//! The player's stored totals: matches won and lost, puzzles solved and lessons finished.

use std::collections::{BTreeMap, BTreeSet};

use flip_core::puzzle::{Grade, PuzzleId};
use flip_core::rules::{ComputerLevel, Seat, Setup};
use flipstack_host::store::{Older, Store, Stored, Streak};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    pub against_computer: BTreeMap<ComputerLevel, Tally>,
    /// By the two names in alphabetical order, as the first of them sees it.
    pub between_people: BTreeMap<String, BTreeMap<String, Tally>>,
}

impl Results {
    pub fn is_empty(&self) -> bool {
        self.against_computer.is_empty() && self.between_people.is_empty()
    }

    fn wins_mut(&mut self, setup: &Setup, winner: Seat) -> &mut u32 {
        let (tally, owner) = match setup.player(Seat::Two).computer {
            Some(level) => (self.against_computer.entry(level).or_default(), Seat::One),
            None => {
                let first = if setup.name(Seat::Two) < setup.name(Seat::One) {
                    Seat::Two
                } else {
                    Seat::One
                };
                let rivals = self.between_people.entry(setup.name(first).to_owned()).or_default();
                (rivals.entry(setup.name(first.other()).to_owned()).or_default(), first)
            }
        };
        if winner == owner { &mut tally.won } else { &mut tally.lost }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// Version 1 did not tell the two apart, and all its results are here.
    #[serde(flatten)]
    pub unaided: Results,
    /// With hints, values, warnings or undo.
    pub aided: Results,
    pub puzzles_solved: BTreeMap<Grade, u32>,
    pub daily_puzzles: Streak,
    pub lesson_finished: bool,
    /// The strategy lessons that were finished in format version 2.
    pub ideas_learned: BTreeSet<String>,
}

impl Stored for Records {
    const VERSION: u32 = 2;

    fn migrate(older: &Older) -> Option<Self> {
        older.read()
    }
}

crate::storage::kept_in_file!(Records, "flip/records");

impl Records {
    /// Whether the player has yet to finish the lesson or a match.
    pub fn is_newcomer(&self) -> bool {
        !self.lesson_finished && self.unaided.is_empty() && self.aided.is_empty()
    }

    /// The levels that the player has beaten without aids.
    pub fn beaten(&self) -> BTreeSet<ComputerLevel> {
        let tallies = self.unaided.against_computer.iter();
        tallies.filter(|(_, tally)| tally.won > 0).map(|(&level, _)| level).collect()
    }

    pub fn puzzles(&self, grade: Grade) -> u32 {
        self.puzzles_solved.get(&grade).copied().unwrap_or(0)
    }

    pub fn add_puzzle(&mut self, PuzzleId { grade, day, .. }: PuzzleId) {
        if let Some(day) = day {
            return self.daily_puzzles.record(day);
        }
        let solved = self.puzzles_solved.entry(grade).or_default();
        *solved = solved.saturating_add(1);
    }

    pub fn add_match(&mut self, setup: &Setup, winner: Seat, aided: bool) {
        let count = self.wins_mut(setup, winner, aided);
        *count = count.saturating_add(1);
    }

    /// How often this seat has won such a match.
    pub fn wins_mut(&mut self, setup: &Setup, winner: Seat, aided: bool) -> &mut u32 {
        if aided { &mut self.aided } else { &mut self.unaided }.wins_mut(setup, winner)
    }
}

#[cfg(test)]
mod tests {
    use flipstack_host::seed::Seed;
    use jiff::civil::date;
    use serde_json::{from_value, json};

    use super::*;
    use crate::storage::preferences::Preferences;

    #[test]
    fn version_one_is_read_for_ever() {
        let records: Records = from_value(json!({
            "against_computer": {"easy": {"won": 2, "lost": 1}},
            "between_people": {"Ann": {"Bob": {"won": 0, "lost": 3}}},
            "puzzles_solved": {"hard": 4},
            "daily_puzzles": ["2027-01-30", "2027-01-31"],
            "lesson_finished": true,
        }))
        .unwrap();
        assert_eq!(
            records.unaided.against_computer[&ComputerLevel::EASY],
            Tally { won: 2, lost: 1 }
        );
        assert_eq!(records.unaided.between_people["Ann"]["Bob"].lost, 3);
        assert_eq!((records.puzzles(Grade::Hard), records.lesson_finished), (4, true));
        assert_eq!(records.daily_puzzles.current(date(2027, 2, 1)), 2);
    }

    #[test]
    fn two_people_have_one_tally_whoever_sits_where() {
        let mut records = Records::default();
        for names in [["Ann", "Bob"], ["Bob", " Ann "]] {
            let choices = Preferences {
                names: names.map(String::from),
                computer: None,
                ..Preferences::default()
            };
            records.add_match(&choices.setup(Seed(1)), Seat::One, false);
        }
        assert_eq!(records.unaided.between_people["Ann"]["Bob"], Tally { won: 1, lost: 1 });
    }
}

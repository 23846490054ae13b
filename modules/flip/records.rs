//! What Flip keeps on disk beside its games: results, and the player's choices.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::puzzle::{Grade, PuzzleId};
use super::rules::{Level, Player, Seat, Setup};
use crate::seed::Seed;
use crate::store::{Store, Stored, Streak};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub against_computer: BTreeMap<Level, Tally>,
    /// By the two names in alphabetical order, as the first of them sees it.
    pub between_people: BTreeMap<String, BTreeMap<String, Tally>>,
    pub puzzles_solved: BTreeMap<Grade, u32>,
    pub daily_puzzles: Streak,
    pub lesson_finished: bool,
}

impl Stored for Records {}

impl Records {
    const FILE: &str = "flip/records";

    pub fn load(store: &Store) -> Self {
        store.load(Self::FILE).unwrap_or_default()
    }

    pub fn update(store: &Store, change: impl Fn(&mut Self) + Send + 'static) -> Self {
        store.update(Self::FILE, change)
    }

    /// Whether the player has yet to finish the lesson or a match.
    pub fn is_newcomer(&self) -> bool {
        !self.lesson_finished && self.against_computer.is_empty() && self.between_people.is_empty()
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

    pub fn add_match(&mut self, setup: &Setup, winner: Seat) {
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
        let count = if winner == owner { &mut tally.won } else { &mut tally.lost };
        *count = count.saturating_add(1);
    }
}

/// What the set-up screen and the coach's switches were last set to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// As typed, and so perhaps empty.
    pub names: [String; 2],
    pub computer: Option<Level>,
    pub dice: u32,
    pub target: u32,
    pub coaching: Coaching,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Coaching {
    pub values: bool,
    pub warnings: bool,
}

impl Default for Choices {
    fn default() -> Self {
        let (dice, target) = (Setup::STANDARD_DICE, Setup::STANDARD_TARGET);
        Self {
            names: Default::default(),
            computer: None,
            dice,
            target,
            coaching: Coaching::default(),
        }
    }
}

impl Stored for Choices {
    fn is_valid(&self) -> bool {
        Self { computer: None, ..self.clone() }.setup(Seed(0)).is_valid()
    }
}

impl Choices {
    const FILE: &str = "flip/choices";

    pub fn load(store: &Store) -> Self {
        store.load(Self::FILE).unwrap_or_default()
    }

    pub fn update(store: &Store, change: impl Fn(&mut Self) + Send + 'static) {
        store.update(Self::FILE, change);
    }

    pub fn person(&self, seat: Seat) -> Player {
        let typed = self.names[seat.index()].trim();
        Player::person(if typed.is_empty() { Player::default_name(seat) } else { typed })
    }

    pub fn setup(&self, seed: Seed) -> Setup {
        let second = self.computer.map_or_else(|| self.person(Seat::Two), Player::computer);
        let players = [self.person(Seat::One), second];
        Setup { seed, players, dice: self.dice, target: self.target, position: None }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use serde_json::{from_value, json};

    use super::*;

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
        assert_eq!(records.against_computer[&Level::Easy], Tally { won: 2, lost: 1 });
        assert_eq!(records.between_people["Ann"]["Bob"].lost, 3);
        assert_eq!((records.puzzles(Grade::Hard), records.lesson_finished), (4, true));
        assert_eq!(records.daily_puzzles.current(date(2027, 2, 1)), 2);
    }

    #[test]
    fn two_people_have_one_tally_whoever_sits_where() {
        let mut records = Records::default();
        for names in [["Ann", "Bob"], ["Bob", " Ann "]] {
            let choices = Choices { names: names.map(String::from), ..Choices::default() };
            records.add_match(&choices.setup(Seed(1)), Seat::One);
        }
        assert_eq!(records.between_people["Ann"]["Bob"], Tally { won: 1, lost: 1 });
    }

    #[test]
    fn choices_that_the_screen_could_not_have_made_are_damage() {
        assert!(Choices::default().is_valid());
        assert!(!Choices { dice: 7, ..Choices::default() }.is_valid());
        assert!(!Choices { target: 0, ..Choices::default() }.is_valid());
    }
}

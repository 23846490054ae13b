//! The stored choices of the first screen and the table, such as names, opponent and pace.

use flip_core::rules::{ComputerLevel, Player, Seat, Setup};
use flipstack_host::seed::Seed;
use flipstack_host::store::{Older, Store, Stored};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// As typed. They may be empty.
    pub names: [String; 2],
    /// The opponent that was chosen. With none, the first screen offers the next on the ladder.
    pub computer: Option<ComputerLevel>,
    pub dice: u32,
    pub target: u32,
    pub coaching: Coaching,
    pub pace: Pace,
}

/// Options that save waiting and clicking at the table.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pace {
    pub is_fast: bool,
    pub makes_forced_moves: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self { is_fast: false, makes_forced_moves: true }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Coaching {
    pub values: bool,
    pub warnings: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        let (dice, target) = (Setup::STANDARD_DICE, Setup::STANDARD_TARGET);
        Self {
            names: Default::default(),
            computer: None,
            dice,
            target,
            coaching: Coaching::default(),
            pace: Pace::default(),
        }
    }
}

impl Stored for Preferences {
    const VERSION: u32 = 3;

    /// Version 1 had no pace, and only the four named levels. Version 2 had a switch for forced
    /// change, which was off until it was found. Forced moves now start switched on for everyone.
    fn migrate(older: &Older) -> Option<Self> {
        older.read()
    }

    fn is_valid(&self) -> bool {
        Self { computer: None, ..self.clone() }.setup(Seed(0)).is_valid()
    }
}

crate::storage::kept_in_file!(Preferences, "flip/choices");

impl Preferences {
    pub fn person(&self, seat: Seat) -> Player {
        let typed = self.names[seat.index()].trim();
        Player::person(if typed.is_empty() { Player::default_name(seat) } else { typed })
    }

    /// A match against `computer`, or with none between two people.
    pub fn setup(&self, seed: Seed) -> Setup {
        let second = self.computer.map_or_else(|| self.person(Seat::Two), Player::computer);
        let players = [self.person(Seat::One), second];
        Setup { players, dice: self.dice, target: self.target, ..Setup::new(seed, None) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_that_the_screen_could_not_have_made_are_damage() {
        assert!(Preferences::default().is_valid());
        assert!(!Preferences { dice: 7, ..Preferences::default() }.is_valid());
        assert!(!Preferences { target: 0, ..Preferences::default() }.is_valid());
    }
}

//! The set-up of a match: its players, the computer's level, the dice, the target and the seed.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use flipstack_base::seed::Seed;
use serde::{Deserialize, Serialize};

use super::{Position, Roll, Round, Seat};

/// How well the computer plays, counted from 1. Four of the levels have names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ComputerLevel(u8);

impl ComputerLevel {
    /// Looks only at its own move.
    pub const EASY: Self = Self(1);
    /// Looks three turns ahead.
    pub const MEDIUM: Self = Self(12);
    /// Looks eight turns ahead.
    pub const HARD: Self = Self(26);
    /// Makes no mistakes.
    pub const PERFECT: Self = Self(35);

    /// The levels that have names, weakest first.
    pub const NAMED: [Self; 4] = [Self::EASY, Self::MEDIUM, Self::HARD, Self::PERFECT];
    const NAMES: [&str; 4] = ["Easy", "Medium", "Hard", "Perfect"];

    /// Every level, weakest first.
    pub const ALL: [Self; Self::PERFECT.0 as usize] = {
        let (mut all, mut index) = ([Self::EASY; Self::PERFECT.0 as usize], 0);
        while index < all.len() {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    /// The level with this number, if there is one.
    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// From 1 for the weakest.
    pub const fn number(self) -> u32 {
        self.0 as u32
    }

    /// As it is typed and stored: `easy`, `7`.
    pub fn word(self) -> String {
        self.name().map_or(self.0.to_string(), str::to_lowercase)
    }

    fn name(self) -> Option<&'static str> {
        Self::NAMED.iter().position(|&named| named == self).map(|index| Self::NAMES[index])
    }
}

impl fmt::Display for ComputerLevel {
    /// `Easy`, `Level 7`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name().map_or(format!("Level {}", self.0), str::to_owned))
    }
}

/// The error for text that names no level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a level is easy, medium, hard, perfect, or a number from 1 to {}", ComputerLevel::PERFECT.0)]
pub struct UnknownLevel;

impl FromStr for ComputerLevel {
    type Err = UnknownLevel;

    /// Reads a name, a number or `Level 7`, in any letter case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        let number = text.strip_prefix("level").unwrap_or(&text).trim().parse().ok();
        let named = || Self::NAMED.into_iter().find(|level| level.word() == text);
        number.and_then(Self::from_number).or_else(named).ok_or(UnknownLevel)
    }
}

serialize_as_text!(ComputerLevel, |level: &ComputerLevel| level.word());

/// A person or the computer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The name that is shown.
    pub name: String,
    /// The computer's level, or `None` for a person.
    pub computer: Option<ComputerLevel>,
}

impl Player {
    /// In characters.
    pub const LONGEST_NAME: usize = 16;

    /// The name of the computer, at any level.
    pub const COMPUTER: &str = "Computer";

    /// A person with this name.
    pub fn person(name: &str) -> Self {
        Self { name: name.to_owned(), computer: None }
    }

    /// The computer at this level.
    pub fn computer(level: ComputerLevel) -> Self {
        Self { name: Self::COMPUTER.to_owned(), computer: Some(level) }
    }

    /// Whether a player may have this name.
    pub fn is_name(text: &str) -> bool {
        (1..=Self::LONGEST_NAME).contains(&text.chars().count()) && !text.contains(char::is_control)
    }

    /// `Player 1` or `Player 2`.
    pub fn default_name(seat: Seat) -> &'static str {
        ["Player 1", "Player 2"][seat.index()]
    }
}

/// Everything that is decided before a match starts.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Decides the rolls and the computer's choices.
    pub seed: Seed,
    /// One for each seat.
    pub players: [Player; 2],
    /// How many dice each player rolls.
    pub dice: u32,
    /// The score that ends the match.
    pub target: u32,
    /// A position to start from instead of the first roll. The first seat is its mover.
    pub position: Option<Position>,
    /// Rolls that come from elsewhere, such as a file. The seed gives those that follow them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
    /// Each seat gets what the seed or the position would have given the other.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub swapped: bool,
}

impl Setup {
    /// How many dice a player may have.
    pub const DICE: RangeInclusive<u32> = 2..=6;
    /// The targets that a match may have.
    pub const TARGETS: RangeInclusive<u32> = 1..=9999;
    /// The dice for each player in the standard game.
    pub const STANDARD_DICE: u32 = 5;
    /// The target of the standard game.
    pub const STANDARD_TARGET: u32 = 50;
    /// The target of a short match.
    pub const SHORT_TARGET: u32 = 20;

    /// The standard game, against a person or against the computer at this level.
    pub fn new(seed: Seed, computer: Option<ComputerLevel>) -> Self {
        let person = |seat| Player::person(Player::default_name(seat));
        Self {
            seed,
            players: [person(Seat::One), computer.map_or(person(Seat::Two), Player::computer)],
            dice: Self::STANDARD_DICE,
            target: Self::STANDARD_TARGET,
            position: None,
            rolls: Vec::new(),
            swapped: false,
        }
    }

    /// The player in a seat.
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// That player's name.
    pub fn name(&self, seat: Seat) -> &str {
        &self.player(seat).name
    }

    /// The start of a round, counted from 0. Its dice do not depend on the players or their moves.
    pub fn round(&self, index: usize) -> Round {
        let rolled = index.checked_sub(usize::from(self.position.is_some()));
        let round = match (rolled.and_then(|index| self.rolls.get(index)), self.position) {
            (Some(&roll), _) => return Round::opening_with(roll),
            (None, Some(position)) if index == 0 => Round::starting_at(position, Seat::One),
            _ => Round::roll(self.dice, &mut self.seed.stream(index as u64)),
        };
        if self.swapped { round.swapped() } else { round }
    }

    /// The same match again, with each player getting the dice that the other had.
    pub fn with_seats_swapped(&self) -> Self {
        let rolls = self.rolls.iter().map(|roll| roll.swapped()).collect();
        Self { rolls, swapped: !self.swapped, ..self.clone() }
    }

    /// The same players and terms, with other dice.
    pub fn with_seed(&self, seed: Seed) -> Self {
        Self { seed, rolls: Vec::new(), swapped: false, ..self.clone() }
    }

    /// The second player's name, or the level if that is the computer.
    pub fn opponent_name(&self) -> String {
        let rival = self.player(Seat::Two);
        rival.computer.map_or_else(|| rival.name.clone(), |level| level.to_string())
    }

    /// Whether this could have come from the command line or the set-up screen.
    pub fn is_valid(&self) -> bool {
        Self::DICE.contains(&self.dice)
            && Self::TARGETS.contains(&self.target)
            && self.rolls.iter().all(|roll| roll.dice() == self.dice)
            && self.players.iter().all(|player| Player::is_name(&player.name))
            && self.player(Seat::One).computer.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_reads_back_as_typed_and_as_shown() {
        for level in ComputerLevel::ALL {
            for text in [level.word(), level.to_string(), level.number().to_string()] {
                assert_eq!(text.to_uppercase().parse(), Ok(level));
            }
        }
        assert_eq!(
            ComputerLevel::NAMED.map(ComputerLevel::word),
            ["easy", "medium", "hard", "perfect"]
        );
        for text in ["0", "99", "-1", "genius", "level", ""] {
            assert_eq!(text.parse::<ComputerLevel>(), Err(UnknownLevel));
        }
    }
}

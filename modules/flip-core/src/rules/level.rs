//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A rung of the ladder of opponents, counted from 1. Four of them have names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ComputerLevel(u8);

impl ComputerLevel {
    pub const EASY: Self = Self(1);
    pub const MEDIUM: Self = Self(12);
    pub const HARD: Self = Self(26);
    pub const PERFECT: Self = Self(35);

    pub const NAMED: [Self; 4] = [Self::EASY, Self::MEDIUM, Self::HARD, Self::PERFECT];
    const NAMES: [&str; 4] = ["Easy", "Medium", "Hard", "Perfect"];

    /// From the weakest up.
    pub const ALL: [Self; Self::PERFECT.0 as usize] = {
        let (mut all, mut index) = ([Self::EASY; Self::PERFECT.0 as usize], 0);
        while index < all.len() {
            all[index] = Self(index as u8 + 1);
            index += 1;
        }
        all
    };

    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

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

impl From<ComputerLevel> for String {
    fn from(level: ComputerLevel) -> Self {
        level.word()
    }
}

impl TryFrom<String> for ComputerLevel {
    type Error = UnknownLevel;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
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

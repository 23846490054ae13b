//! The dice that open a round, and how they are written: `11256 33556`.

use std::fmt;
use std::str::FromStr;

use rand::RngCore;
use serde::{Deserialize, Serialize};

use super::{Dice, Face};

/// Each seat's dice. The two have equal numbers and different totals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Roll([Dice; 2]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RollError {
    #[error("A roll is each player's dice as digits from 1 to 6, such as 11256 33556.")]
    Shape,
    #[error("Both players roll the same number of dice.")]
    Uneven,
    #[error("The totals are equal, so both would have rolled again.")]
    Tie,
}

impl Roll {
    pub fn new([one, two]: [Dice; 2]) -> Result<Self, RollError> {
        if one.len() != two.len() {
            Err(RollError::Uneven)
        } else if one.pips() == two.pips() {
            Err(RollError::Tie)
        } else {
            Ok(Self([one, two]))
        }
    }

    /// Rolls until the totals differ, and says how often they did not.
    pub fn draw(dice: u32, rng: &mut impl RngCore) -> (Self, u32) {
        let mut ties = 0;
        loop {
            match Self::new([Dice::roll(dice, rng), Dice::roll(dice, rng)]) {
                Ok(roll) => return (roll, ties),
                Err(_) => ties += 1,
            }
        }
    }

    pub fn hands(self) -> [Dice; 2] {
        self.0
    }

    /// How many dice each player has.
    pub fn dice(self) -> u32 {
        self.0[0].len()
    }

    pub fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }
}

impl FromStr for Roll {
    type Err = RollError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let hand = |word: &str| {
            let fits = word.len() <= Dice::MAX as usize / 2;
            fits.then(|| word.chars().map(Face::from_digit).collect()).flatten()
        };
        match text.split_whitespace().map(hand).collect::<Vec<_>>()[..] {
            [Some(one), Some(two)] => Self::new([one, two]),
            _ => Err(RollError::Shape),
        }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0[0], self.0[1])
    }
}

impl From<Roll> for String {
    fn from(roll: Roll) -> Self {
        roll.to_string()
    }
}

impl TryFrom<String> for Roll {
    type Error = RollError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

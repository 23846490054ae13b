//! A position: where the dice lie, and how that is written, as in `11355 346/6 2`.

use std::fmt;
use std::str::FromStr;

use super::{Dice, Face};

/// One player's dice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hand {
    /// The dice that the player may flip.
    pub flippable: Dice,
    /// The dice flipped since the player last played, which cannot be flipped again yet.
    pub flipped: Dice,
}

impl Hand {
    /// A hand in which every die can be flipped.
    pub fn fresh(dice: Dice) -> Self {
        Self { flippable: dice, flipped: Dice::NONE }
    }

    /// All its dice.
    pub fn dice(self) -> Dice {
        self.flippable + self.flipped
    }

    /// Whether it has no dice.
    pub fn is_empty(self) -> bool {
        self.dice().is_empty()
    }

    /// The sum of its dice.
    pub fn pips(self) -> u32 {
        self.dice().pips()
    }
}

/// The dice as the player who chooses next sees them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The hand of the player who chooses next.
    pub mover: Hand,
    /// The other player's hand.
    pub other: Hand,
    /// The dice that have been played.
    pub middle: Dice,
}

/// These moves are not checked. [`super::State::apply`] refuses illegal ones.
impl Position {
    /// The position just after a roll.
    pub fn opening(mover: Dice, other: Dice) -> Self {
        Self { mover: Hand::fresh(mover), other: Hand::fresh(other), middle: Dice::NONE }
    }

    /// The mover flips a die, and the other player becomes the mover.
    pub fn after_flip(self, face: Face) -> Self {
        let flippable = self.mover.flippable - Dice::one(face);
        let flipped = self.mover.flipped + Dice::one(face.opposite());
        Self { mover: self.other, other: Hand { flippable, flipped }, middle: self.middle }
    }

    /// The mover plays a die of the other player, who becomes the mover.
    pub fn after_play(self, face: Face, flipped: bool) -> Self {
        let (die, mut owner) = (Dice::one(face), self.other);
        let pile = if flipped { &mut owner.flipped } else { &mut owner.flippable };
        *pile = *pile - die;
        Self { mover: owner, other: Hand::fresh(self.mover.dice()), middle: self.middle + die }
    }

    /// The mover takes change, and is still the mover.
    pub fn after_take(self, change: Dice) -> Self {
        let mover = Hand { flippable: self.mover.flippable + change, ..self.mover };
        Self { mover, other: self.other, middle: self.middle - change }
    }

    /// Every die on the table.
    pub fn dice(self) -> Dice {
        self.mover.dice() + self.other.dice() + self.middle
    }

    /// How many dice show 1 or 6, 2 or 5, and 3 or 4. No move changes that.
    pub fn family(self) -> [u32; 3] {
        let dice = self.dice();
        [0, 1, 2].map(|i| dice.count(Face::ALL[i]) + dice.count(Face::ALL[i].opposite()))
    }
}

/// Why some text is not a position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
pub enum PositionError {
    #[error(
        "a position has three parts (the mover's dice, the other player's dice and the middle), \
         such as 11355 346/6 2 or 12345 23456 -"
    )]
    Parts,
    #[error("{0:?} is not a die: dice are the digits 1 to 6")]
    NotADie(char),
    #[error("a hand has one slash at most, and the middle has none")]
    Slash,
    #[error("each player needs at least one die")]
    EmptyHand,
    #[error("a position holds at most {max} dice, and this has {0}", max = Dice::MAX)]
    TooManyDice(usize),
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts: Vec<&str> = text.split_whitespace().collect();
        let [mover, other, middle] = parts[..] else { return Err(PositionError::Parts) };
        let count = text.chars().filter_map(Face::from_digit).count();
        if count > Dice::MAX as usize {
            return Err(PositionError::TooManyDice(count));
        }
        let middle = if middle == "-" { "" } else { middle };
        Ok(Self { mover: read_hand(mover)?, other: read_hand(other)?, middle: read_dice(middle)? })
    }
}

fn read_hand(text: &str) -> Result<Hand, PositionError> {
    if matches!(text, "-" | "/") {
        return Err(PositionError::EmptyHand);
    }
    let (flippable, flipped) = text.split_once('/').unwrap_or((text, ""));
    Ok(Hand { flippable: read_dice(flippable)?, flipped: read_dice(flipped)? })
}

fn read_dice(text: &str) -> Result<Dice, PositionError> {
    let error = |c| if c == '/' { PositionError::Slash } else { PositionError::NotADie(c) };
    text.chars().map(|c| Face::from_digit(c).ok_or_else(|| error(c))).collect()
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.flippable, self.flipped) {
            (Dice::NONE, Dice::NONE) => f.write_str("-"),
            (flippable, Dice::NONE) => write!(f, "{flippable}"),
            (flippable, flipped) => write!(f, "{flippable}/{flipped}"),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.mover, self.other, Hand::fresh(self.middle))
    }
}

serialize_as_text!(Position, Position::to_string);

#[cfg(test)]
mod tests {
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{position, positions};

    #[test]
    fn the_examples_of_the_rules_read_back() {
        for text in ["11355 346/6 2", "/45 1 3335556", "12345 23456 -"] {
            assert_eq!(position(text).to_string(), text);
        }
        assert_eq!(position(" 531\t64/  21 ").to_string(), "135 46 12");
    }

    #[test]
    fn each_fault_is_named() {
        for (text, error) in [
            ("", PositionError::Parts),
            ("12 34", PositionError::Parts),
            ("12 34 5 6", PositionError::Parts),
            ("17 34 -", PositionError::NotADie('7')),
            ("1/2/3 4 -", PositionError::Slash),
            ("1 2 3/4", PositionError::Slash),
            ("- 2 3", PositionError::EmptyHand),
            ("2 / 3", PositionError::EmptyHand),
            ("1111111111111111 1 -", PositionError::TooManyDice(17)),
        ] {
            assert_eq!(text.parse::<Position>(), Err(error), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(1000))]

        #[test]
        fn every_position_reads_back(position in positions(12)) {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }

        #[test]
        fn any_text_is_refused_or_playable(text in "[0-7/-]{0,9} [1-6/]{0,9} [1-6-]{0,6}|\\PC*") {
            if let Ok(position) = text.parse::<Position>() {
                prop_assert!(!position.mover.is_empty() && !position.other.is_empty());
                prop_assert!(position.dice().len() <= Dice::MAX);
            }
        }
    }
}

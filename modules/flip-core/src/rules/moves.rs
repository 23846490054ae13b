//! What a player can choose, how it is written, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Dice, Face, Seat};

/// A turn, or a choice of change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Move {
    /// Turns over one's own die that shows this face.
    Flip(Face),
    /// Puts a die of the other player in the middle.
    Play { face: Face, flipped: bool },
    /// Takes these dice from the middle as change.
    Take(Dice),
}

/// What a match is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Starts the next round. The set-up decides the dice.
    Roll,
    /// This player gives the match up.
    Resign(Seat),
    #[serde(untagged)]
    Move(Move),
}

/// Why a move is against the rules, in words for the player who tried it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("You have no {0} to flip.")]
    NoDieToFlip(Face),
    #[error("Your {0} is unflippable until you play one of your opponent's dice.")]
    Unflippable(Face),
    #[error("Your opponent has no {0} to play.")]
    NoDieToPlay(Face),
    #[error("Your opponent has no flipped {0}.")]
    NoFlippedDie(Face),
    #[error("The middle does not hold {}.", .0.spaced())]
    NotInMiddle(Dice),
    #[error("Too much change: it must total less than the {played} played, and that is {pips}.")]
    TooMuchChange { pips: u32, played: Face },
    #[error("There is no change to take now: flip or play.")]
    NoChangeDue,
    #[error("First choose your change for the {0}, even if it is nothing.")]
    ChangeDue(Face),
    #[error("The round is over.")]
    RoundOver,
    #[error("There is no round to roll for now.")]
    NoRollDue,
    #[error("The match is over.")]
    MatchOver,
}

/// Why some text is not a move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MoveError {
    #[error("That is not a command.")]
    Unknown,
    #[error("Name one die, as in \"{0} 3\".")]
    OneDie(&'static str),
    #[error("There is no such die: dice show 1 to 6.")]
    NotADie,
    #[error("There are not that many dice.")]
    TooManyDice,
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase().replace(',', " ");
        let play = |die, flipped| Ok(Self::Play { face: read_face(die)?, flipped });
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["flip", die] => read_face(die).map(Self::Flip),
            ["flip", ..] => Err(MoveError::OneDie("flip")),
            ["play", die] => play(die, false),
            ["play", die, "flipped"] => play(die, true),
            ["play", ..] => Err(MoveError::OneDie("play")),
            ["take"] | ["take", "nothing" | "none"] => Ok(Self::Take(Dice::NONE)),
            ["take", ref dice @ ..] if dice.len() <= Dice::MAX as usize => {
                dice.iter().map(|die| read_face(die)).collect::<Result<_, _>>().map(Self::Take)
            }
            ["take", ..] => Err(MoveError::TooManyDice),
            _ => Err(MoveError::Unknown),
        }
    }
}

fn read_face(word: &str) -> Result<Face, MoveError> {
    word.parse().ok().and_then(Face::from_digit).ok_or(MoveError::NotADie)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Flip(face) => write!(f, "flip {face}"),
            Self::Play { face, flipped: false } => write!(f, "play {face}"),
            Self::Play { face, flipped: true } => write!(f, "play {face} flipped"),
            Self::Take(Dice::NONE) => f.write_str("take"),
            Self::Take(change) => write!(f, "take {}", change.spaced()),
        }
    }
}

impl From<Move> for String {
    fn from(choice: Move) -> Self {
        choice.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = MoveError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_read_in_any_case_and_written_one_way() {
        for (typed, written) in [
            ("FLIP 3", "flip 3"),
            ("  Play\t6 ", "play 6"),
            ("play 6 Flipped", "play 6 flipped"),
            ("take 3, 2", "take 2 3"),
            ("take nothing", "take"),
        ] {
            assert_eq!(typed.parse::<Move>().unwrap().to_string(), written);
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (typed, error) in [
            ("pass", MoveError::Unknown),
            ("flip", MoveError::OneDie("flip")),
            ("play 1 2", MoveError::OneDie("play")),
            ("flip 7", MoveError::NotADie),
            ("take 1 x", MoveError::NotADie),
            (&format!("take{}", " 1".repeat(16)), MoveError::TooManyDice),
        ] {
            assert_eq!(typed.parse::<Move>(), Err(error), "{typed}");
        }
    }
}

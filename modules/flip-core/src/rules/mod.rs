//! The rules of Flip: dice, positions, moves, rounds and matches.

/// Stores a type as the text that `$write` gives and that its `FromStr` reads.
macro_rules! serialize_as_text {
    ($type:ty, $write:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&$write(self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

mod dice;
mod game;
mod moves;
mod position;
mod round;
mod setup;
#[cfg(any(test, feature = "testing"))]
pub mod testing;

pub use dice::{Dice, Face};
pub use game::{Event, Match};
pub use moves::{Move, MoveError, POSSIBLE_CHANGES, Refusal, State};
pub use position::{Hand, Position, PositionError};
pub use round::{Outcome, Roll, RollError, Round, Seat, Step};
pub use setup::{ComputerLevel, Player, Setup};

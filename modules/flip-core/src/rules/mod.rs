//! The rules of Flip. The terminal, the window and the computer all play through these types.

mod dice;
mod game;
mod level;
mod moves;
mod position;
mod roll;
mod round;
mod seat;
mod setup;
mod state;
#[cfg(any(test, feature = "testing"))]
pub mod testing;

pub use dice::{Dice, Face};
pub use game::Match;
pub use level::ComputerLevel;
pub use moves::{Event, Move, MoveError, Refusal};
pub use position::{Hand, Position, PositionError};
pub use roll::{Roll, RollError};
pub use round::{Round, Step};
pub use seat::Seat;
pub use setup::{Player, Setup};
pub use state::{POSSIBLE_CHANGES, State};

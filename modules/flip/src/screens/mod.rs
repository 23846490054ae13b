//! Flip's screens.

mod analysis;
mod board;
#[cfg(test)]
mod by_ear;
mod card;
mod destination;
mod help;
mod home;
mod linked;
mod parts;
mod practice;
mod records;
mod solver;
mod speech;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tour;

pub use card::FlipCard;
pub use destination::Destination;
pub use home::Home;

//! Flip in the window.

mod card;
mod contest;
mod destination;
mod felt;
mod form;
mod frame;
mod help;
mod home;
mod lesson;
mod log;
mod puzzles;
mod review;
mod shared_solver;
mod table;
#[cfg(test)]
mod tests;

pub use card::FlipCard;
pub use destination::Destination;
pub use home::Home;

//! Flip in the window.

#[cfg(test)]
mod archive_tests;
mod backlog;
mod board;
mod card;
mod choosing;
mod contest;
mod destination;
mod felt;
mod form;
mod frame;
mod handling;
mod help;
mod home;
mod lesson;
mod linked;
mod log;
mod matches;
mod mistake;
mod note;
mod practice;
mod result;
mod review;
mod shared_solver;
#[cfg(test)]
mod study_tests;
mod summary;
mod table;
#[cfg(test)]
mod tests;

pub use card::FlipCard;
pub use destination::Destination;
pub use home::Home;
#[cfg(test)]
mod tour;

//! BlockGame's screens.

mod card;
mod chooser;
mod help;
mod pictures;
mod play;
mod save;
mod share;
#[cfg(test)]
mod tour;

pub use card::BlockGameCard;
pub use play::{KEEP_GRIP, Play};
pub use share::save_received;

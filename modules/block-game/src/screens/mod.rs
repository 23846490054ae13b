//! BlockGame's screens.

mod card;
mod chooser;
mod help;
mod pictures;
mod play;
mod receive;
mod save;
mod share;
#[cfg(test)]
mod tour;

pub use card::{BlockGameCard, open_set};
pub use play::{KEEP_GRIP, Play};
pub use receive::save_received;

//! Everything of BlockGame's that draws or takes input.

mod card;
mod chooser;
mod details;
mod help;
mod marks;
mod play;
mod progress;
mod save;
mod share;
mod stars;
mod thumbnail;

pub use card::BlockGameCard;
pub use play::KEEP_GRIP;
pub use play::Play;
#[cfg(test)]
mod tour;

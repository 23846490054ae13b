//! The launcher card, the workshop, and the screen that shows a level being made.

mod card;
mod frame;
mod making;
mod playback;
mod sharing;
#[cfg(test)]
mod tests;
mod workshop;

pub use card::CreateBlocksCard;
pub use making::Making;

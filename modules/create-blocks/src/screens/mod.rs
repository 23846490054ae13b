//! The launcher card, the workshop, the editor, and the screen that shows a level being made.

mod card;
mod editor;
mod film;
mod frame;
mod glide;
mod live_par;
mod making;
mod playback;
mod sharing;
mod tabs;
#[cfg(test)]
mod tests;
mod workshop;

pub use card::CreateBlocksCard;
pub use making::Making;
#[cfg(test)]
mod tour;

//! The stack of scenes, and the host's own screens.

mod launcher;
mod logo;
mod notices;
mod reader;
mod settings;
mod stack;
mod unsaved;

pub use logo::draw_logo;
pub use stack::{Pace, Shell};

//! The stack of scenes, and the host's own screens.

mod launcher;
mod notices;
mod reader;
mod settings;
mod stack;
mod unsaved;

pub use launcher::draw_logo;
pub use stack::Shell;

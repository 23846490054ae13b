//! The stack of scenes, and the host's own screens.

mod launcher;
mod narration;
mod notices;
mod reader;
mod settings;
mod stack;
mod unsaved;

pub use launcher::draw_logo;
pub use narration::Narration;
pub use stack::Shell;

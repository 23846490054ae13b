//! The stack of scenes, and the host's own screens.

mod launcher;
mod logo;
mod settings;
mod stack;
mod viewport;

pub use launcher::Launcher;
pub use logo::draw_logo;
pub use settings::SettingsScene;
pub use stack::{Pace, Stage};
pub use viewport::{LEAST_SIZE, USUAL_SIZE, Viewport};

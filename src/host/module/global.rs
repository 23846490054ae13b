//! The host's own commands, such as Back, Help and Quit.

use super::{Context, Effect, Next};
use crate::input::Key;
use crate::ui::Command;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Global {
    Back,
    Help,
    Settings,
    FullScreen,
    Quit,
    /// The mark that shows while something could not be saved.
    Unsaved,
}

impl Global {
    /// Those whose keys no scene can take for itself.
    pub const EVERYWHERE: [Self; 4] = [Self::Help, Self::Settings, Self::FullScreen, Self::Quit];
    pub const HEADING: &str = "On every screen";

    pub fn command(self) -> Command<Self> {
        let command = |label| Command::new(self, label).under(Self::HEADING);
        match self {
            Self::Back => command("← Back").key(Key::Escape).help("Go back"),
            Self::Help => command("Help").key(Key::Function(1)).help("Rules and keys"),
            Self::Settings => command("Settings").key(Key::Function(2)),
            Self::FullScreen => {
                command("Enter or leave full screen").key(Key::Function(11)).help("Full screen")
            }
            Self::Quit => command("Quit").key(Key::Char('q').ctrl()),
            Self::Unsaved => command("Not saved").alarming(),
        }
    }

    pub fn act(self, context: &mut Context) -> Next {
        match self {
            Self::Back => return Next::Back,
            Self::Help => return Next::Help,
            Self::Settings => return Next::Settings,
            Self::Quit => return Next::Quit,
            Self::FullScreen => context.effects.push(Effect::ToggleFullScreen),
            Self::Unsaved => context.notify(format!(
                "Your latest progress is not on disk: {}. Flipstack tries again every second.",
                context.store().failure().unwrap_or_default()
            )),
        }
        Next::Stay
    }
}

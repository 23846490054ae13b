//! The host's own commands, such as Back, Help and Quit.

use super::{Context, Effect, Next};
use crate::input::Key;
use crate::text;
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

    pub fn command(self) -> Command<Self> {
        let command = |label| Command::new(self, label).under(text!("every-screen-heading"));
        match self {
            Self::Back => command(text!("back")).key(Key::Escape).help(text!("back-help")),
            Self::Help => command(text!("help")).key(Key::Function(1)).help(text!("help-help")),
            Self::Settings => command(text!("settings")).key(Key::Function(2)),
            Self::FullScreen => {
                command(text!("full-screen")).key(Key::Function(11)).help(text!("full-screen-help"))
            }
            Self::Quit => command(text!("quit")).key(Key::Char('q').ctrl()),
            Self::Unsaved => command(text!("not-saved")).alarming(),
        }
    }

    pub fn act(self, context: &mut Context) -> Next {
        match self {
            Self::Back => return Next::Back,
            Self::Help => return Next::Help,
            Self::Settings => return Next::Settings,
            Self::Quit => return Next::Quit,
            Self::FullScreen => context.effects.push(Effect::ToggleFullScreen),
            Self::Unsaved => {
                let reason = context.store().failure().unwrap_or_default();
                context.notify(text!("not-saved-notice", reason = reason));
            }
        }
        Next::Stay
    }
}

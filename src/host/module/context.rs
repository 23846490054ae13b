//! What the host lends to modules and scenes.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::{Effect, Host};
use crate::draw::Size;
use crate::job::{Job, Reporter};
use crate::messages::Inbox;
use crate::network::Network;
use crate::seed::Seed;
use crate::store::{Appearance, Store};
use crate::ui::{Page, Sound, Theme};

/// A switch on the settings screen, which is off until the player turns it on.
#[derive(Debug, PartialEq)]
pub struct Setting {
    /// Its name in `settings.json`. Start it with the module's name.
    pub key: &'static str,
    /// The words beside the switch.
    pub label: &'static str,
    /// A paragraph for the screen's help.
    pub help: &'static str,
}

/// The outside world, passed in so that tests can stand in for it.
pub struct Context {
    pub(crate) host: Host,
}

impl Context {
    /// A new seed, for a game that was given none.
    pub fn fresh_seed(&mut self) -> Seed {
        (self.host.seeds)()
    }

    /// The player's own date.
    pub fn today(&self) -> Date {
        (self.host.calendar)()
    }

    /// The data folder.
    pub fn store(&self) -> &Store {
        &self.host.store
    }

    /// The window's size in interface pixels: at least 640 by 480.
    pub fn size(&self) -> Size {
        self.host.scene_viewport().size(self.host.settings().interface_size)
    }

    /// The window as a header, a body and a footer.
    pub fn page(&self) -> Page {
        Page { pad: self.host.pad, ..Page::new(self.size()) }
    }

    /// The one that the player has chosen.
    pub fn theme(&self) -> &'static Theme {
        match self.host.settings().appearance {
            Appearance::Light => &Theme::LIGHT,
            Appearance::Dark => &Theme::DARK,
        }
    }

    /// Whether the player has asked for things to be put in place without moving there.
    pub fn reduces_motion(&self) -> bool {
        self.host.settings().reduced_motion
    }

    /// Whether the player has turned on one of a module's [settings](super::Module::settings).
    pub fn is_on(&self, setting: &Setting) -> bool {
        self.host.settings().of_modules.get(setting.key) == Some(&true.into())
    }

    /// How long a movement should take: no time at all if the player asked for reduced motion.
    pub fn motion(&self, milliseconds: u64) -> Duration {
        Duration::from_millis(if self.reduces_motion() { 0 } else { milliseconds })
    }

    /// Runs `work` on a thread of its own. Each report wakes the main loop, and dropping the job
    /// cancels it.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        self.host.workers.spawn(work)
    }

    /// For work that matters only while the player can see it. Hiding the window cancels it, and
    /// its owner starts it again on finding [`Job::was_interrupted`].
    pub fn spawn_while_visible<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        self.host.workers.spawn_interruptible(work)
    }

    /// For a thread that outlasts any job, to wake the loop and give notices with.
    pub fn inbox(&self) -> Inbox {
        self.host.inbox.clone()
    }

    /// Streams to other machines.
    pub fn network(&self) -> Arc<dyn Network> {
        Arc::clone(&self.host.network)
    }

    /// At the player's volume.
    pub fn play(&mut self, sound: Sound) {
        self.host.effects.push(Effect::Play(sound));
    }

    /// Puts `text` on the clipboard.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.host.effects.push(Effect::Copy(text.into()));
    }

    /// Opens a folder in the desktop's file manager.
    pub fn show_folder(&mut self, folder: PathBuf) {
        self.host.effects.push(Effect::ShowFolder(folder));
    }

    /// Shows a message over whatever is on screen, for long enough to read it.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.host.inbox.notify(message.into());
    }

    /// For a module that runs in the terminal: the notices that no window will show.
    pub fn take_notices(&self) -> Vec<String> {
        self.host.inbox.take_notices()
    }
}

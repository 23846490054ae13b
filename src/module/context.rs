//! What the host lends to modules and scenes.

use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;

use crate::draw::Size;
use crate::job::{Job, Reporter, Workers};
use crate::seed::Seed;
use crate::shell::Viewport;
use crate::store::{Appearance, Settings, Store};
use crate::ui::Sound;
use crate::ui::Theme;

/// The outside world, passed in so that tests can stand in for it.
pub struct Context {
    store: Store,
    workers: Workers,
    seeds: Box<dyn FnMut() -> Seed>,
    calendar: fn() -> Date,
    settings: once_cell::unsync::OnceCell<Settings>,
    viewport: Viewport,
    effects: Vec<Effect>,
    notices: Vec<String>,
}

/// Something that only the platform can do.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    Play(Sound),
    Copy(String),
    ToggleFullScreen,
}

impl Context {
    /// `folder` is where data is kept. Nothing is read from it until it is needed.
    pub fn new(
        folder: Option<PathBuf>,
        seeds: impl FnMut() -> Seed + 'static,
        calendar: fn() -> Date,
    ) -> Self {
        let workers = Workers::default();
        Self {
            store: Store::new(folder, workers.waker()),
            workers,
            seeds: Box::new(seeds),
            calendar,
            settings: Default::default(),
            viewport: Viewport::default(),
            effects: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// A new seed, for a game that was given none.
    pub fn fresh_seed(&mut self) -> Seed {
        (self.seeds)()
    }

    /// The player's own date.
    pub fn today(&self) -> Date {
        (self.calendar)()
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The window's size in interface pixels: at least 640 by 480.
    pub fn size(&self) -> Size {
        self.viewport.size(self.settings().interface_size)
    }

    pub fn theme(&self) -> &'static Theme {
        match self.settings().appearance {
            Appearance::Light => &Theme::LIGHT,
            Appearance::Dark => &Theme::DARK,
        }
    }

    /// How long a movement should take: no time at all if the player asked for reduced motion.
    pub fn motion(&self, milliseconds: u64) -> Duration {
        Duration::from_millis(if self.settings().reduced_motion { 0 } else { milliseconds })
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get_or_init(|| self.store.load(Settings::FILE).unwrap_or_default())
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.settings = self.store.update(Settings::FILE, change).into();
    }

    /// Runs `work` on a thread of its own. Each report wakes the main loop, and dropping the job
    /// cancels it.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        self.workers.spawn(work)
    }

    pub fn play(&mut self, sound: Sound) {
        self.effects.push(Effect::Play(sound));
    }

    /// Puts `text` on the clipboard.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Copy(text.into()));
    }

    pub fn toggle_full_screen(&mut self) {
        self.effects.push(Effect::ToggleFullScreen);
    }

    /// Shows a message over whatever is on screen, for long enough to read it.
    pub fn notify(&mut self, message: impl Into<String>) {
        self.notices.push(message.into());
    }
}

/// The host's side.
impl Context {
    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    pub fn set_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
    }

    /// Device pixels to an interface pixel.
    pub fn scale(&self) -> f32 {
        self.viewport.scale(self.settings().interface_size)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.store.take_notices().into_iter().chain(self.notices.drain(..)).collect()
    }
}

//! What a module gets from the host: the data folder, settings, window size, jobs and network.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use crate::catalogue::Language;
use crate::draw::Size;
use crate::job::{Job, Reporter, Workers};
use crate::messages::{Inbox, Message};
use crate::network::{Network, Tcp};
use crate::seed::Seed;
use crate::store::{Appearance, InterfaceSize, Settings, Store};
use crate::ui::{PadKeys, Page, Sound, Theme};

/// The height of the strip along the bottom that names a gamepad's buttons, in interface pixels.
const LEGEND_HEIGHT: f32 = 28.0;

/// Something that a scene has asked for, and only the platform can do.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Make a sound.
    Play(Sound),
    /// Put text on the clipboard.
    Copy(String),
    /// Send the scene the clipboard's text.
    Paste,
    /// Enter or leave full screen.
    ToggleFullScreen,
    /// Open a folder in the file manager.
    ShowFolder(PathBuf),
}

/// A switch on the settings screen, which is off until the player turns it on.
#[derive(Debug)]
pub struct Setting {
    /// Its name in `settings.json`. Start it with the module's name.
    pub key: &'static str,
    /// The words beside the switch.
    pub label: fn() -> &'static str,
    /// What it does, in a sentence or two.
    pub help: fn() -> &'static str,
}

/// A module's access to the outside world. Tests replace its folder, seeds, date and network.
pub struct Context {
    pub(crate) store: Store,
    pub(crate) workers: Workers,
    pub(crate) inbox: Inbox,
    pub(crate) effects: Vec<Effect>,
    pub(crate) viewport: Viewport,
    /// Set when a gamepad is used, and cleared when the mouse or the keyboard is.
    pub(crate) pad: Option<PadKeys>,
    pub(crate) seeds: Box<dyn FnMut() -> Seed>,
    pub(crate) calendar: Box<dyn Fn() -> Date>,
    pub(crate) network: Arc<dyn Network>,
    pub(crate) desktop_language: Language,
    /// Puts the player's language to use. It does nothing in the terminal.
    pub(crate) use_language: fn(Language),
    /// What is waiting to be said. None while no screen reader runs.
    pub(crate) announcements: Option<Vec<String>>,
    settings: OnceCell<Settings>,
}

impl Context {
    /// A new seed, for a game that was given none.
    pub fn fresh_seed(&mut self) -> Seed {
        (self.seeds)()
    }

    /// The date in the player's time zone.
    pub fn today(&self) -> Date {
        (self.calendar)()
    }

    /// The data folder.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The window's size in interface pixels: at least 640 by 480.
    pub fn size(&self) -> Size {
        self.scene_viewport().size(self.settings().interface_size)
    }

    /// The window as a header, a body and a footer.
    pub fn page(&self) -> Page {
        Page { pad: self.pad, ..Page::new(self.size()) }
    }

    /// The theme that the player has chosen.
    pub fn theme(&self) -> &'static Theme {
        match self.settings().appearance {
            Appearance::Light => &Theme::LIGHT,
            Appearance::Dark => &Theme::DARK,
        }
    }

    /// Whether the player has turned animations off.
    pub fn reduces_motion(&self) -> bool {
        self.settings().reduced_motion
    }

    /// Whether the player has turned on one of a module's [settings](super::Module::settings).
    pub fn is_on(&self, setting: &Setting) -> bool {
        self.settings().of_modules.get(setting.key) == Some(&true.into())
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
        self.workers.spawn(work)
    }

    /// For work that matters only while the player can see it. Hiding the window cancels it, and
    /// its owner starts it again on finding [`Job::was_interrupted`].
    pub fn spawn_while_visible<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Reporter<T>) + Send + 'static,
    ) -> Job<T> {
        self.workers.spawn_interruptible(work)
    }

    /// Lets a thread that is not a job wake the main loop and show notices.
    pub fn inbox(&self) -> Inbox {
        self.inbox.clone()
    }

    /// Streams to other machines.
    pub fn network(&self) -> Arc<dyn Network> {
        Arc::clone(&self.network)
    }

    /// Plays a sound at the player's volume.
    pub fn play(&mut self, sound: Sound) {
        self.effects.push(Effect::Play(sound));
    }

    /// Puts `text` on the clipboard.
    pub fn copy(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Copy(text.into()));
    }

    /// Does what Ctrl+V does, for a player with no keyboard.
    pub fn paste(&mut self) {
        self.effects.push(Effect::Paste);
    }

    /// Opens a folder in the desktop's file manager.
    pub fn show_folder(&mut self, folder: PathBuf) {
        self.effects.push(Effect::ShowFolder(folder));
    }

    /// Shows a message in place of the screen's title, for long enough to read it.
    pub fn notify(&mut self, message: impl Into<Message>) {
        self.inbox.notify(message);
    }

    /// Has a screen reader say something that only the picture shows, such as the opponent's move.
    /// `word` is called only if one is running. Notices and prompts are announced anyway.
    pub fn announce<T: Into<String>>(&mut self, word: impl FnOnce() -> T) {
        if let Some(announcements) = &mut self.announcements {
            announcements.push(word().into());
        }
    }

    /// Whether a screen reader may be running. Use it only to save work, and not to change how a
    /// screen behaves, since some desktops always say yes.
    pub fn has_screen_reader(&self) -> bool {
        self.announcements.is_some()
    }

    /// For a module that runs in the terminal: the notices that no window will show.
    pub fn take_notices(&self) -> Vec<String> {
        self.inbox.take_notices()
    }

    /// `folder` is where data is kept. Nothing is read from it until it is needed.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        let inbox = Inbox::default();
        Self {
            store: Store::new(folder, inbox.clone()),
            workers: Workers::new(inbox.clone()),
            inbox,
            effects: Vec::new(),
            viewport: Viewport::default(),
            pad: None,
            seeds: Box::new(Seed::from_os),
            calendar: Box::new(|| jiff::ZonedDateTime::now().date()),
            network: Arc::new(Tcp),
            desktop_language: Language::ENGLISH,
            use_language: |_| {},
            announcements: None,
            settings: OnceCell::new(),
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        self.settings.get_or_init(|| self.store.load(Settings::FILE).unwrap_or_default())
    }

    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.settings = self.store.update(Settings::FILE, change).into();
        self.apply_language();
    }

    pub(crate) fn apply_language(&self) {
        let chosen = self.settings().language.as_deref().and_then(Language::named);
        (self.use_language)(chosen.unwrap_or(self.desktop_language));
    }

    /// Choosing the desktop's language means following the desktop again.
    pub(crate) fn choose_language(&mut self, language: Language) {
        let code = (language != self.desktop_language).then(|| language.code());
        self.change_settings(move |all| all.language = code.map(String::from));
    }

    /// The number of device pixels in an interface pixel.
    pub(crate) fn scale(&self) -> f32 {
        self.scene_viewport().scale(self.settings().interface_size)
    }

    /// The window, less the strip that names a gamepad's buttons.
    pub(crate) fn scene_viewport(&self) -> Viewport {
        let legend = LEGEND_HEIGHT * self.viewport.scale(self.settings().interface_size);
        let height = self.viewport.height.saturating_sub(self.pad.map_or(0, |_| legend as u32));
        Viewport { height, ..self.viewport }
    }
}

/// The size that screens are designed at, and that the window first opens at.
pub const USUAL_SIZE: (u32, u32) = (1100, 760);
/// The smallest size that every screen fits.
pub const LEAST_SIZE: (u32, u32) = (640, 480);

/// The size of a window in device pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    pub width: u32,
    pub height: u32,
    /// The number of device pixels in one of the desktop's: 2 on a typical HiDPI screen.
    pub density: f32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { width: USUAL_SIZE.0, height: USUAL_SIZE.1, density: 1.0 }
    }
}

impl Viewport {
    /// The number of device pixels in an interface pixel. A window above the usual size magnifies
    /// the interface. A screen always gets at least the least size.
    pub fn scale(self, preference: InterfaceSize) -> f32 {
        let times = |(width, height): (u32, u32)| {
            (self.width.max(1) as f32 / width as f32).min(self.height.max(1) as f32 / height as f32)
        };
        // Eighths keep the 8-pixel grid on whole pixels.
        let magnification = (times(USUAL_SIZE) * 8.0).floor() / 8.0;
        (magnification.max(self.density) * preference.factor()).min(times(LEAST_SIZE))
    }

    pub fn size(self, preference: InterfaceSize) -> Size {
        let scale = self.scale(preference);
        Size::new(self.width as f32 / scale, self.height as f32 / scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dense_screen_gets_the_same_layout_in_more_pixels() {
        let viewport = Viewport { width: 1600, height: 1200, density: 2.0 };
        assert_eq!(viewport.size(InterfaceSize::Normal), Size::new(800.0, 600.0));
    }

    #[test]
    fn a_large_interface_never_leaves_less_than_the_least_size() {
        let viewport = Viewport { width: 640, height: 480, density: 1.0 };
        assert_eq!(viewport.size(InterfaceSize::Largest), Size::new(640.0, 480.0));
        assert_eq!(Viewport::default().scale(InterfaceSize::Largest), 1.5);
    }
}

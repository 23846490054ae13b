//! The outside world as the host holds it. Tests stand in for its folder, seeds, calendar and
//! network.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::civil::Date;
use once_cell::unsync::OnceCell;

use super::Viewport;
use crate::job::Workers;
use crate::messages::Inbox;
use crate::network::{Network, Tcp};
use crate::seed::Seed;
use crate::store::{Settings, Store};
use crate::ui::{PadKeys, Sound};

/// Of the strip along the bottom that names a gamepad's buttons, in interface pixels.
const LEGEND_HEIGHT: f32 = 28.0;

/// Something that a scene has asked for, and only the platform can do.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Effect {
    /// Make a sound.
    Play(Sound),
    /// Put text on the clipboard.
    Copy(String),
    /// Enter or leave full screen.
    ToggleFullScreen,
    /// Open a folder in the file manager.
    ShowFolder(PathBuf),
}

pub struct Host {
    pub store: Store,
    pub workers: Workers,
    pub inbox: Inbox,
    pub effects: Vec<Effect>,
    pub viewport: Viewport,
    /// From the time that a gamepad is used, until the mouse or the keyboard is.
    pub pad: Option<PadKeys>,
    pub seeds: Box<dyn FnMut() -> Seed>,
    pub calendar: Box<dyn Fn() -> Date>,
    pub network: Arc<dyn Network>,
    settings: OnceCell<Settings>,
}

impl Host {
    /// `folder` is where data is kept. Nothing is read from it until it is needed.
    pub fn new(folder: Option<PathBuf>) -> Self {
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
            settings: OnceCell::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        self.settings.get_or_init(|| self.store.load(Settings::FILE).unwrap_or_default())
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.settings = self.store.update(Settings::FILE, change).into();
    }

    /// Device pixels to an interface pixel.
    pub fn scale(&self) -> f32 {
        self.scene_viewport().scale(self.settings().interface_size)
    }

    /// The part of the window that a gamepad's legend leaves.
    pub fn scene_viewport(&self) -> Viewport {
        let legend = LEGEND_HEIGHT * self.viewport.scale(self.settings().interface_size);
        let height = self.viewport.height.saturating_sub(self.pad.map_or(0, |_| legend as u32));
        Viewport { height, ..self.viewport }
    }
}

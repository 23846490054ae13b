//! The player's choices that apply to every game.

use serde::{Deserialize, Serialize};

use super::stored::{Older, Stored};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub appearance: Appearance,
    /// In percent.
    pub volume: u8,
    pub reduced_motion: bool,
    #[serde(default)]
    pub keeps_grip: bool,
    pub interface_size: InterfaceSize,
    /// The window's last size, in the desktop's pixels.
    pub window: Option<(u32, u32)>,
}

impl Settings {
    pub const FILE: &str = "settings";
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            appearance: Appearance::Light,
            volume: 60,
            reduced_motion: false,
            keeps_grip: false,
            interface_size: InterfaceSize::Normal,
            window: None,
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 2;

    const MAX_BYTES: u64 = 1 << 20;

    /// Version 1 lacks only the grip.
    fn migrate(older: &Older) -> Option<Self> {
        older.read()
    }

    fn is_valid(&self) -> bool {
        self.volume <= 100
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    Light,
    Dark,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InterfaceSize {
    Small,
    Normal,
    Large,
    Largest,
}

impl InterfaceSize {
    pub fn factor(self) -> f32 {
        match self {
            Self::Small => 0.875,
            Self::Normal => 1.0,
            Self::Large => 1.25,
            Self::Largest => 1.5,
        }
    }
}

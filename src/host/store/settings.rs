//! The settings file: the player's choices that apply to every game.

use serde::{Deserialize, Serialize};

use super::stored::{Older, Stored};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub appearance: Appearance,
    /// In percent.
    pub volume: u8,
    pub reduced_motion: bool,
    pub interface_size: InterfaceSize,
    /// The window's last size, in the desktop's pixels.
    pub window: Option<(u32, u32)>,
    /// The code of the language that the player chose over the desktop's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The modules' own switches, by their keys.
    #[serde(flatten)]
    pub of_modules: serde_json::Map<String, serde_json::Value>,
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
            interface_size: InterfaceSize::Normal,
            window: None,
            language: None,
            of_modules: serde_json::Map::new(),
        }
    }
}

impl Stored for Settings {
    const VERSION: u32 = 2;

    const MAX_BYTES: u64 = 1 << 20;

    /// Version 1 lacks only the modules' switches.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::stored::parse;

    #[test]
    fn the_settings_of_each_release_are_read_whole() {
        let expected = Settings {
            appearance: Appearance::Dark,
            window: Some((1000, 700)),
            ..Settings::default()
        };
        let first = include_bytes!("../../../tests/fixtures/version-1/settings.json");
        assert_eq!(parse(first), Ok(expected.clone()));

        let second = include_bytes!("../../../tests/fixtures/version-2/settings.json");
        let of_modules = [("keeps_grip".into(), false.into())].into_iter().collect();
        assert_eq!(parse(second), Ok(Settings { of_modules, ..expected }));
    }
}

//! The input events that a scene receives, the same on every platform and keyboard layout.

use std::fmt;
use std::path::PathBuf;

use crate::draw::Point;

/// Pointer positions are in interface pixels, and may lie outside the window during a drag.
#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    PointerMoved(Point),
    PointerDown(Point, Button),
    PointerUp(Point, Button),
    /// Whole notches of the wheel, positive away from the player.
    Wheel(Point, i32),
    Key(Keystroke),
    /// The keystroke again, because its key is held.
    KeyRepeated(Keystroke),
    /// Shift went down or up.
    Shift(bool),
    /// Characters as the layout produces them. A `Key` comes first.
    Typed(String),
    /// The clipboard's text, on Ctrl+V.
    Pasted(String),
    FileDropped(PathBuf),
    /// The window lost the keyboard, or another scene is about to cover this one. A button that is
    /// down will send no release.
    FocusLost,
}

impl Input {
    /// The keystroke, whether new or repeated.
    pub fn keystroke(&self) -> Option<Keystroke> {
        match *self {
            Self::Key(stroke) | Self::KeyRepeated(stroke) => Some(stroke),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// A lower-case ASCII letter or a digit. Other characters move between layouts.
    Char(char),
    Function(u8),
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    pub const fn plain(self) -> Keystroke {
        Keystroke { key: self, ctrl: false, shift: false }
    }

    pub const fn ctrl(self) -> Keystroke {
        Keystroke { ctrl: true, ..self.plain() }
    }

    /// The way that an arrow key points, with y down.
    pub fn direction(self) -> Option<Point> {
        match self {
            Self::Left => Some(Point::new(-1.0, 0.0)),
            Self::Right => Some(Point::new(1.0, 0.0)),
            Self::Up => Some(Point::new(0.0, -1.0)),
            Self::Down => Some(Point::new(0.0, 1.0)),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    /// Ctrl, or Command on a Mac.
    pub ctrl: bool,
    pub shift: bool,
}

impl Keystroke {
    pub const fn shift(self) -> Self {
        Self { shift: true, ..self }
    }
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Self {
        key.plain()
    }
}

impl From<char> for Keystroke {
    fn from(character: char) -> Self {
        Key::Char(character).plain()
    }
}

impl fmt::Display for Keystroke {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.ctrl { "Ctrl+" } else { "" })?;
        f.write_str(if self.shift { "Shift+" } else { "" })?;
        match self.key {
            Key::Char(character) => write!(f, "{}", character.to_ascii_uppercase()),
            Key::Function(number) => write!(f, "F{number}"),
            Key::Escape => f.write_str("Esc"),
            Key::Delete => f.write_str("Del"),
            Key::Left => f.write_str("←"),
            Key::Right => f.write_str("→"),
            Key::Up => f.write_str("↑"),
            Key::Down => f.write_str("↓"),
            Key::PageUp => f.write_str("PgUp"),
            Key::PageDown => f.write_str("PgDn"),
            named => write!(f, "{named:?}"),
        }
    }
}

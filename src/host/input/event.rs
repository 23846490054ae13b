//! The events that a scene receives, and the keys and buttons that they name.

use std::fmt;
use std::path::PathBuf;

use crate::draw::Point;
use crate::text;

/// An event. Pointer positions are in interface pixels, and may lie outside the window during a drag.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// If the pointer moves several times within a frame, only the last position arrives.
    PointerMoved(Point),
    /// On a board, the second press of a double click arrives only if it turns into a drag.
    PointerDown(Point, Button),
    /// The button's release.
    PointerUp(Point, Button),
    /// The first notches of a roll of the wheel or a swipe, positive away from the player.
    Wheel(Point, i32),
    /// Further notches of the same roll or swipe.
    WheelContinued(Point, i32),
    /// A key went down.
    Key(Keystroke),
    /// The keystroke again, because its key is held.
    KeyRepeated(Keystroke),
    /// A key went up. If the window loses the keyboard first, `FocusLost` comes instead.
    KeyReleased(Key),
    /// Shift went down or up.
    Shift(bool),
    /// Characters as the layout produces them. A `Key` comes first.
    Typed(String),
    /// An input method's unfinished text, and its caret, counted in characters. `Typed` comes when
    /// the text is finished, and empty text when it is given up.
    Composing(String, usize),
    /// The clipboard's text, on Ctrl+V.
    Pasted(String),
    /// Unless the scene uses it, it goes to the game that opens files.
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

/// A button of the mouse.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// The main one.
    Left,
    /// The other.
    Right,
    /// The wheel, pressed.
    Middle,
}

/// A key that means the same on every layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "most keys need only their names")]
pub enum Key {
    /// A lower-case ASCII letter or a digit. Other characters move between layouts.
    Char(char),
    /// F1 to F12.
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
    /// The four arrows.
    pub const ARROWS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// With no modifier.
    pub const fn plain(self) -> Keystroke {
        Keystroke { key: self, ctrl: false, shift: false }
    }

    /// With Ctrl, or Command on a Mac.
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

/// A key with its modifiers. A `char` or a [`Key`] converts to one.
///
/// ```
/// # use flipstack_host as flipstack;
/// use flipstack::input::Key;
///
/// assert_eq!(Key::Char('z').ctrl().shift().to_string(), "Ctrl+Shift+Z");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Keystroke {
    /// The key itself.
    pub key: Key,
    /// Ctrl, or Command on a Mac.
    pub ctrl: bool,
    /// Never set with a digit, which needs Shift on some layouts.
    pub shift: bool,
}

impl Keystroke {
    /// With Shift as well.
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
        let modifiers =
            [self.ctrl.then(|| text!("key-ctrl")), self.shift.then(|| text!("key-shift"))];
        modifiers.into_iter().flatten().try_for_each(|name| write!(f, "{name}+"))?;
        f.write_str(match self.key {
            Key::Char(character) => return write!(f, "{}", character.to_ascii_uppercase()),
            Key::Function(number) => return write!(f, "F{number}"),
            Key::Enter => text!("key-enter"),
            Key::Space => text!("key-space"),
            Key::Escape => text!("key-escape"),
            Key::Tab => text!("key-tab"),
            Key::Backspace => text!("key-backspace"),
            Key::Delete => text!("key-delete"),
            Key::Left => "←",
            Key::Right => "→",
            Key::Up => "↑",
            Key::Down => "↓",
            Key::Home => text!("key-home"),
            Key::End => text!("key-end"),
            Key::PageUp => text!("key-page-up"),
            Key::PageDown => text!("key-page-down"),
        })
    }
}

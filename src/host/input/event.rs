//! The events that a scene receives.

use std::path::PathBuf;

use super::Keystroke;
use crate::draw::Point;

/// Pointer positions are in interface pixels, and may lie outside the window during a drag.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// Of a run of moves within one frame, only the last arrives.
    PointerMoved(Point),
    /// The second press of a double click arrives only if it turns into a drag.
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
    /// Shift went down or up.
    Shift(bool),
    /// Characters as the layout produces them. A `Key` comes first.
    Typed(String),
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

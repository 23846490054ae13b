//! The player's input, the same on every platform and keyboard layout.
//!
//! Most of it reaches a scene as the action of a [`Command`](crate::ui::Command). A scene that
//! follows the pointer reads the events themselves:
//!
//! ```
//! # use flipstack_host as flipstack;
//! use flipstack::draw::Point;
//! use flipstack::input::{Button, Input};
//!
//! fn aim(target: &mut Option<Point>, input: &Input) {
//!     match *input {
//!         Input::PointerDown(at, Button::Left) => *target = Some(at),
//!         Input::PointerUp(..) | Input::FocusLost => *target = None,
//!         _ => {}
//!     }
//! }
//! ```

mod event;
mod gamepad;
mod gestures;

pub use event::{Button, Input, Key, Keystroke};
pub(crate) use gamepad::{Gamepad, PadBrand, PadPress};
pub use gamepad::{PadAxis, PadButton, PadEvent};
pub(crate) use gestures::Gestures;

//! The look and the controls that every screen shares.
//!
//! A scene describes itself as a [`View`]: a [`Layout`] of texts, pictures and [`Command`]s. From
//! that one description the host places and draws the controls, answers the keys and the gamepad,
//! moves the focus and writes the help.

mod arrange;
mod command;
mod controls;
mod layout;
mod look;
mod motion;
mod outline;
mod pad_keys;
mod pad_map;
mod pad_overlay;
mod page;
mod placement;
mod popup;
mod scroll;
mod sheet;
mod sound;
mod text_field;
mod theme;

pub use arrange::{choices, row, spread};
pub use command::{Command, Description, Role, Trigger};
pub use controls::Highlight;
pub(crate) use controls::{ControlRequest, Controls, focus_keys};
pub use layout::{Layout, Place, Popup, Text, View};
pub use look::{panel, star};
pub use motion::{Tween, ease_in_out, ease_out};
pub(crate) use outline::{Element, ElementKind};
pub(crate) use pad_keys::PadKeys;
pub(crate) use pad_map::{PadMap, show_button, stick_action};
pub(crate) use pad_overlay::{PadOverlay, Picked};
pub use page::{GAP, Page, Room};
pub(crate) use placement::Placed;
pub use scroll::{Scroll, ScrollBy};
pub use sheet::Sheet;
pub(crate) use sheet::{KeyLine, key_lines};
pub use sound::{Note, Sound};
pub use theme::Theme;

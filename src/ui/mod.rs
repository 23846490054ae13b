//! The look and the controls that every screen shares.
//!
//! A scene lists its [`Widget`]s afresh from its state whenever it needs them, and keeps one
//! [`Controls`], which turns input into the scene's own actions and draws the widgets.

mod controls;
mod editor;
mod focus;
mod look;
mod motion;
mod notices;
mod page;
mod scroll;
mod sheet;
mod sound;
mod theme;
mod widget;

pub use controls::{Controls, Response};
pub use look::{key_cap, panel, star};
pub use motion::{Tween, ease_in_out, ease_out};
pub use notices::Notices;
pub use page::Page;
pub use scroll::Scroll;
pub use sheet::{Sheet, SheetScene};
pub use sound::Sound;
pub use theme::Theme;
pub use widget::{Widget, choices, row};

/// The step of the spacing grid.
pub const GAP: f32 = 8.0;
/// The usual height of a widget. 32 serves where room is short.
pub const WIDGET_HEIGHT: f32 = 40.0;

//! Picking blocks up, carrying them and putting them down, by pointer or by keys.
//!
//! It knows no game: a screen lends it a [`Surface`], and decides what each [`Outcome`] means.

mod commands;
mod followers;
mod hand;
mod input;
mod magnet;
pub mod slide;
mod surface;

pub use commands::{Gesture, commands};
pub use hand::{Hand, draw_guides};
pub use input::{Device, Handling, Outcome, nearest};
pub use magnet::{Magnet, guides};
pub use surface::Surface;

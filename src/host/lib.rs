//! The host of Flipstack: the window, controls, drawing and saving. It knows no game.
//!
//! The `flipstack` crate re-exports all of it, so a built-in module and one from outside see the
//! same items.

#![warn(missing_docs)]

pub mod catalogue;
mod cli;
pub mod disk;
pub mod draw;
pub mod harness;
pub mod history;
pub mod input;
pub mod job;
pub mod messages;
pub mod module;
pub mod network;
mod platform;
mod shared;
mod shell;
pub mod signals;
pub mod store;
#[cfg(test)]
mod tests;
pub mod ui;

pub use catalogue::TEXT;
/// The parser in which a module describes its command line.
pub use clap;
pub use cli::run;
pub use flipstack_base::{draws, seed};
/// A day of the calendar.
pub use jiff::civil::Date;
pub use module::Registry;
pub use seed::Seed;

//! The interface between the host and a module.
//!
//! A [`Module`] has a command line. If it is also a [`Game`], it has a card on the launcher, and
//! opens [`Scene`]s. `examples/clicker.rs` is a whole game, with a `main` of its own.

mod action;
mod context;
mod game;
mod global;
mod scene;
mod screen;

pub use crate::messages::Failure;
pub(crate) use action::AnyAction;
pub use context::{Context, Effect, Setting};
pub(crate) use context::{LEAST_SIZE, USUAL_SIZE, Viewport};
pub use game::{Game, Launch, Module, NameTaken, Offer, Receiver, Registry};
pub(crate) use global::Global;
pub(crate) use scene::Header;
pub use scene::{Next, Payload, Request, Scene, Screen};

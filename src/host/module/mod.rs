//! What a module implements, and what it receives.
//!
//! A [`Module`] has a command line. If it is also a [`Game`], it has a card on the launcher, and
//! opens [`Scene`]s. `examples/clicker.rs` is a whole game, with a `main` of its own.

mod context;
mod erased;
mod game;
mod global;
mod host;
mod hosted;
mod next;
mod registry;
mod scene;
mod viewport;

pub use crate::messages::Failure;
pub use context::{Context, Setting};
pub use game::{Game, Launch, Module, Offer};
pub(crate) use global::Global;
pub use host::Effect;
pub(crate) use host::Host;
pub(crate) use hosted::Header;
pub use next::{Next, Payload, Receiver, Request, Screen};
pub use registry::{NameTaken, Registry};
pub use scene::Scene;
pub(crate) use viewport::{LEAST_SIZE, USUAL_SIZE, Viewport};

//! Carries a ledger's acts to the friend and back, over one connection after another.
//!
//! Nothing here blocks or reads a clock, so tests can run it a step at a time.

mod channel;
mod connection;
mod connector;
mod presence;
#[cfg(test)]
mod tests;

pub use connector::{Connector, Route};
pub use presence::Presence;

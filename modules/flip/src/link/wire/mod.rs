//! Carries a ledger's acts to the friend and back, over one connection after another.
//!
//! Nothing here blocks or reads a clock, so tests can run it a step at a time.

mod channel;
mod conversation;
mod fault;
mod message;
mod presence;
mod switchboard;
#[cfg(test)]
mod tests;

pub use presence::Presence;
pub use switchboard::{Route, Switchboard};

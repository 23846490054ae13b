//! The acts that the two sides have exchanged, and the match that results from them.
//!
//! On each machine the first seat is its own player's, and the second is the friend's.

mod act;
mod ledger;
mod series;
#[cfg(test)]
mod tests;

pub use act::{Act, ActError, Terms};
pub use ledger::{Counts, Entry, Ledger, LinkRequest, PrivateKey, PublicKey};
pub use series::{LinkEvent, Proposal, Series};

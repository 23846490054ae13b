//! What the two sides have said to each other, and the match that follows from it.
//!
//! On each machine the first seat is its own player's, and the second is the friend's.

mod act;
mod ledger;
mod series;
mod shares;
#[cfg(test)]
mod tests;

pub use act::{Act, ActError, Terms};
pub use ledger::{Counts, Entry, Ledger, LinkRequest, PrivateKey, PublicKey};
pub use series::{LinkEvent, Proposal, Series};

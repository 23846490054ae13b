//! A match between two machines. docs/flip-protocol.md describes what passes between them.
//!
//! `agreement` holds the rules for what each side may send, `wire` carries it, and a [`Link`] runs
//! both on a thread and saves the match.

mod agreement;
mod hosting;
mod invitation;
mod running;
mod saved;
mod saver;
#[cfg(test)]
mod testing;
mod wire;
pub mod words;

pub use agreement::{ActError, LinkEvent, LinkRequest, Proposal, Series, Terms};
pub use hosting::{HostError, Hosting, addresses_to_offer, is_private, own_address};
pub use invitation::{Invitation, InvitationError};
pub use invitation::{Machine, PartialAddress};
pub use running::Link;
pub use saved::LinkedMatch;
pub use saver::Recorder;
pub use wire::Presence;

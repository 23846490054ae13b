//! A match between two machines. docs/flip-protocol.md describes what passes between them.
//!
//! `agreement` is what the two have said and what follows from it, `wire` carries it, and a
//! [`Link`] runs both on a thread and keeps the save.

mod address;
mod agreement;
mod hosting;
mod invitation;
mod recorder;
mod running;
mod saved;
mod saver;
#[cfg(test)]
mod testing;
mod wire;
pub mod words;
mod worker;

pub use address::{Machine, PartialAddress};
pub use agreement::{ActError, LinkEvent, LinkRequest, Proposal, Series, Terms};
pub use hosting::{HostError, Hosting, addresses_to_offer, is_private, own_address};
pub use invitation::{Invitation, InvitationError};
pub use recorder::Recorder;
pub use running::Link;
pub use saved::LinkedMatch;
pub use wire::Presence;

//! Whether the friend is there, and if not, why not.

use std::io::{self, ErrorKind};

use super::fault::Fault;
use crate::link::address::Address;
use crate::link::hosting::HostError;

#[derive(Debug, Clone, PartialEq)]
pub enum Presence {
    /// Waiting or trying, with what went wrong last.
    Away(Option<LinkProblem>),
    Here,
    /// The friend said goodbye, and is waited for all the same.
    Left,
    /// No longer waiting or trying.
    Stopped(LinkProblem),
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LinkProblem {
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    Listening(#[from] HostError),
    #[error("{0} refused the connection: nobody is hosting there now.")]
    Refused(Address),
    #[error(
        "{0} does not answer. It takes one network, a VPN or a forwarded port, and an open firewall."
    )]
    NoAnswer(Address),
    #[error("Could not reach {0}: {1}.")]
    Unreachable(Address, String),
    #[error("A stray connection was turned away.")]
    Stray,
    #[error("Someone with another invitation was turned away.")]
    OtherInvitation,
    #[error("Someone who is not your guest was turned away.")]
    OtherGuest,
}

impl LinkProblem {
    /// Whether it is more than the friend's being offline.
    pub fn needs_attention(&self) -> bool {
        let is_ordinary = matches!(
            self,
            Self::Fault(Fault::Closed | Fault::Silent)
                | Self::Refused(_)
                | Self::NoAnswer(_)
                | Self::Stray
        );
        !is_ordinary
    }

    pub(super) fn of_dialling(address: Address, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::ConnectionRefused => Self::Refused(address),
            ErrorKind::TimedOut | ErrorKind::HostUnreachable | ErrorKind::NetworkUnreachable => {
                Self::NoAnswer(address)
            }
            _ => Self::Unreachable(address, error.to_string()),
        }
    }

    /// What a host should hear of a caller who did not get in.
    pub(super) fn of_caller(fault: Fault) -> Option<Self> {
        match fault {
            Fault::Closed | Fault::Silent | Fault::Left => None,
            Fault::WrongSecret => Some(Self::OtherInvitation),
            Fault::UsedInvitation => Some(Self::OtherGuest),
            Fault::NotFlip | Fault::Damaged => Some(Self::Stray),
            _ => Some(fault.into()),
        }
    }
}

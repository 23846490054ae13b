//! Whether the friend is connected, and the faults and problems that explain why not.

use std::io::{self, ErrorKind};

use flip_core::rules::Move;

use crate::link::agreement::ActError;
use crate::link::hosting::HostError;
use crate::link::invitation::Address;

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
    /// Whether something is wrong beyond the friend being offline.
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

    /// What to tell the host about a connection that was refused.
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

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("The connection was lost.")]
    Closed,
    #[error("The other side does not answer.")]
    Silent,
    #[error("Your friend has left.")]
    Left,
    #[error("What answers at that address is not a game of Flip.")]
    NotFlip,
    #[error(
        "The other side runs another version of Flipstack: protocol {theirs}, not {ours}. The older one must be upgraded."
    )]
    Version { theirs: u8, ours: u8 },
    #[error("The host there does not know this invitation. Ask for a new one.")]
    WrongSecret,
    #[error("The match has another guest: the invitation has been used. Ask for a new one.")]
    UsedInvitation,
    #[error("What answers at that address has the invitation, but is not the host of this match.")]
    OtherHost,
    #[error("The other side sent a message that is too long.")]
    TooLong,
    #[error("A message was damaged on the way.")]
    Damaged,
    #[error("The other side sent a malformed message.")]
    Malformed,
    #[error("The other side sent an illegal move: {0}.")]
    IllegalMove(Move),
    #[error("The other side broke the rules. {0}")]
    Breach(ActError),
    #[error("The other side refused a message of ours.")]
    Refused,
    #[error("The two records differ: the invitation has been used, or a save is out of date.")]
    Diverged,
    #[error("This match has been opened in another window.")]
    Replaced,
}

impl Fault {
    /// Whether the friend's own program is the cause, so that connecting again would not help.
    pub fn is_lasting(self) -> bool {
        use Fault::*;
        matches!(
            self,
            Malformed | IllegalMove(_) | Breach(_) | Refused | Diverged | Replaced | UsedInvitation
        )
    }
}

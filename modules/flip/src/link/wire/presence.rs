//! Whether the friend is connected, and the faults and problems that explain why not.

use std::io::{self, ErrorKind};

use flip_core::rules::Move;
use flipstack_host::messages::Message;
use flipstack_host::text;

use crate::link::agreement::ActError;
use crate::link::hosting::HostError;
use crate::link::invitation::Address;
use crate::wording;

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
    #[error("{}", text!("problem-refused", address = .0.to_string()))]
    Refused(Address),
    #[error("{}", text!("problem-no-answer", address = .0.to_string()))]
    NoAnswer(Address),
    #[error("{}", text!("problem-unreachable", address = .0.to_string(), reason = .1.to_string()))]
    Unreachable(Address, Message),
    #[error("{}", text!("problem-stray"))]
    Stray,
    #[error("{}", text!("problem-other-invitation"))]
    OtherInvitation,
    #[error("{}", text!("problem-other-guest"))]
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
            _ => Self::Unreachable(address, Message::of_system(error)),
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
    #[error("{}", text!("fault-closed"))]
    Closed,
    #[error("{}", text!("fault-silent"))]
    Silent,
    #[error("{}", text!("fault-left"))]
    Left,
    #[error("{}", text!("fault-not-flip"))]
    NotFlip,
    #[error("{}", text!("fault-version", theirs = theirs, ours = ours))]
    Version { theirs: u8, ours: u8 },
    #[error("{}", text!("fault-wrong-secret"))]
    WrongSecret,
    #[error("{}", text!("fault-used-invitation"))]
    UsedInvitation,
    #[error("{}", text!("fault-other-host"))]
    OtherHost,
    #[error("{}", text!("fault-too-long"))]
    TooLong,
    #[error("{}", text!("fault-damaged"))]
    Damaged,
    #[error("{}", text!("fault-malformed"))]
    Malformed,
    #[error("{}", text!("fault-illegal-move", choice = move_text(.0)))]
    IllegalMove(Move),
    #[error("{}", text!("fault-breach", reason = .0.to_string()))]
    Breach(ActError),
    #[error("{}", text!("fault-refused"))]
    Refused,
    #[error("{}", text!("fault-diverged"))]
    Diverged,
    #[error("{}", text!("fault-replaced"))]
    Replaced,
}

fn move_text(choice: &Move) -> String {
    wording::translated(choice, || wording::advice(*choice))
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

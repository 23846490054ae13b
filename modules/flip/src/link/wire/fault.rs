//! Why a connection ended.

use flip_core::rules::Move;

use crate::link::agreement::ActError;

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

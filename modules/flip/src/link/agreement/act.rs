//! What one side can say to the other, and why it may not be allowed.

use flip_core::rules::{Move, Refusal};
use serde::{Deserialize, Serialize};

use super::shares::{Commitment, Share};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub dice: u32,
    pub target: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    /// The host's first.
    Invite {
        name: String,
        terms: Terms,
    },
    /// The guest's first.
    Join {
        name: String,
    },
    /// Is ready for the next roll. After a match, that offers or accepts a rematch.
    Commit(Commitment),
    Reveal(Share),
    Move(Move),
    /// Asks to take back its own last move, with any that followed.
    TakeBack,
    /// Agrees to the other's take-back.
    Accept,
    /// Refuses the other's take-back or rematch.
    Decline,
    Resign,
    /// Has seen the match end, and will add nothing to it.
    Done,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ActError {
    #[error(transparent)]
    Rules(#[from] Refusal),
    #[error("It is not your turn.")]
    OutOfTurn,
    #[error("Wait for the answer to your offer.")]
    AwaitingAnswer,
    #[error("You have no move in this round to take back.")]
    NothingToTakeBack,
    #[error("Your friend is not here.")]
    FriendAway,
    #[error("There is no offer to answer.")]
    NoOffer,
    #[error("A rematch can be offered once both have the result.")]
    NoResult,
    #[error("That does not fit the match as it stands.")]
    OutOfPlace,
    #[error("A name is 1 to 16 characters of plain text.")]
    Name,
    #[error("A match has 2 to 6 dice each, and a target from 1 to 9999.")]
    Terms,
    #[error("Its share of the dice is not the one that it committed to.")]
    FalseShare,
}

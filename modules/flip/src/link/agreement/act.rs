//! The acts that one side of a linked match can send, such as a move or its share of a dice roll,
//! and the reasons for which one is refused.

use blake2::{Blake2s256, Digest};
use flip_core::rules::{Move, Refusal, Roll};
use flipstack_host::seed::SeededRng;
use flipstack_host::text;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::wording;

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
    /// The sender is ready for the next roll. After a match, that offers or accepts a rematch.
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
    /// The sender has seen the match end, and will send no more moves.
    Done,
}

fn refusal_text(refusal: &Refusal) -> String {
    wording::translated(refusal, || wording::refusal(*refusal))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ActError {
    #[error("{}", refusal_text(.0))]
    Rules(#[from] Refusal),
    #[error("{}", text!("bad-request-out-of-turn"))]
    OutOfTurn,
    #[error("{}", text!("bad-request-awaiting-answer"))]
    AwaitingAnswer,
    #[error("{}", text!("bad-request-nothing-to-take-back"))]
    NothingToTakeBack,
    #[error("{}", text!("bad-request-friend-away"))]
    FriendAway,
    #[error("{}", text!("bad-request-no-offer"))]
    NoOffer,
    #[error("{}", text!("bad-request-no-result"))]
    NoResult,
    #[error("{}", text!("bad-request-out-of-place"))]
    OutOfPlace,
    #[error("{}", text!("bad-request-name"))]
    Name,
    #[error("{}", text!("bad-request-terms"))]
    Terms,
    #[error("{}", text!("bad-request-false-share"))]
    FalseShare,
}

/// One side's random part of a roll. Each side commits to its share before it sees the other's, so
/// neither can choose the dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share(pub [u8; 32]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment([u8; 32]);

impl Share {
    pub fn commitment(self) -> Commitment {
        Commitment(Blake2s256::digest(self.0).into())
    }
}

/// The roll that two shares give. The host's dice come first.
pub fn roll_from_shares(host: Share, guest: Share, dice: u32) -> Roll {
    let seed = Blake2s256::digest([host.0, guest.0].concat());
    Roll::draw(dice, &mut SeededRng::from_seed(seed.into())).0
}

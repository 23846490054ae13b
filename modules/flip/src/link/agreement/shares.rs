//! Dice that neither side chooses: each is bound to a random share before it sees the other's.

use blake2::{Blake2s256, Digest};
use flip_core::rules::Roll;
use flipstack_host::seed::SeededRng;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share(pub [u8; 32]);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment([u8; 32]);

impl Share {
    pub fn commitment(self) -> Commitment {
        Commitment(Blake2s256::digest(self.0).into())
    }
}

/// The host's dice come first.
pub fn roll(host: Share, guest: Share, dice: u32) -> Roll {
    let seed = Blake2s256::digest([host.0, guest.0].concat());
    Roll::draw(dice, &mut SeededRng::from_seed(seed.into())).0
}

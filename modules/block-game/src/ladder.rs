//! How far up the ladder the player has come.

use blocks::generate::LadderRung;
use flipstack_host::store::{Store, Stored};
use serde::{Deserialize, Serialize};

const FILE: &str = "block-game/ladder";

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Ladder {
    /// The first that has not been climbed.
    pub rung: LadderRung,
}

impl Stored for Ladder {}

impl Ladder {
    pub fn load(store: &Store) -> Self {
        store.load(FILE).unwrap_or_default()
    }

    /// Says whether these stars take the player up. A friend's code for a higher rung skips none.
    pub fn climb(rung: LadderRung, stars: u8, store: &Store) -> bool {
        let climbs = stars >= stars_to_climb(rung) && Self::load(store).rung == rung;
        if climbs {
            store.update(FILE, move |ladder: &mut Self| ladder.rung = ladder.rung.max(rung.next()));
        }
        climbs
    }
}

pub fn stars_to_climb(rung: LadderRung) -> u8 {
    match rung.number() {
        ..10 => 1,
        10..30 => 2,
        _ => 3,
    }
}

//! A friend's packing of a level, which sets a height to beat.

use blocks::{Block, LevelId, Measurements};
use flipstack_host::store::{Store, Stored};
use serde::{Deserialize, Serialize};

use super::board::Pose;

#[derive(Debug, Clone, PartialEq)]
pub struct Challenge {
    pub height: f64,
    /// The level's blocks in their order, inside the box and clear of each other.
    pub packing: Vec<Block>,
}

#[derive(Clone, Serialize, Deserialize)]
struct KeptChallenge {
    packing: Vec<Pose>,
}

impl Stored for KeptChallenge {}

fn file(id: LevelId) -> String {
    format!("block-game/challenges/{id}")
}

impl Challenge {
    /// The height is measured and never taken on trust. `None` if the blocks are no packing.
    pub fn new(packing: Vec<Block>) -> Option<Self> {
        let survey = Measurements::of(&packing);
        survey.is_valid().then_some(Self { height: survey.height, packing })
    }

    pub fn load(id: LevelId, blocks: &[Block], store: &Store) -> Option<Self> {
        let KeptChallenge { packing: poses } = store.load(&file(id))?;
        let packing = poses.iter().zip(blocks).map(|(pose, &block)| pose.applied_to(block));
        Self::new(packing.collect()).filter(|_| poses.len() == blocks.len())
    }

    pub fn save(&self, id: LevelId, blocks: &[Block], store: &Store) {
        store.save(&file(id), KeptChallenge { packing: Pose::of_each(&self.packing, blocks) });
    }
}

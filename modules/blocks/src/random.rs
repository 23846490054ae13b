//! Random numbers and random places for blocks, the same for a seed in every release.

use flipstack_base::seed::{RngCore, Seed, SeededRng};

use crate::block::Block;

/// Draws from a generator's raw bits, since `rand`'s distributions may change between versions.
pub struct RandomStream(SeededRng);

impl RandomStream {
    /// One seed has many independent streams.
    pub fn new(seed: Seed, stream: u64) -> Self {
        Self(seed.stream(stream))
    }

    /// Uniform from `low` to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        let fraction = (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64;
        (low + fraction * (high - low)).min(high)
    }

    /// Uniform from 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    /// True half of the time.
    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// Moves a block to any place where the whole of it is inside the box.
    pub fn place(&mut self, block: Block) -> Block {
        let mut center = |size: f64| self.between(size / 2.0, 1.0 - size / 2.0);
        block.centered_at(center(block.width()), center(block.height()))
    }

    /// Turns a block or not, at random, and moves it to any place inside the box.
    pub fn toss(&mut self, block: Block) -> Block {
        let block = if self.coin() { block.rotated() } else { block };
        self.place(block)
    }
}

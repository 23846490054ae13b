//! Makes some of a generated level's blocks fixed or unturnable.

use crate::block::{Block, BlockKind};
use crate::random::RandomStream;

/// One block in this many is fixed, up to `MOST_FIXED`.
const FIXED_SHARE: usize = 5;
const MOST_FIXED: usize = 12;
/// One block in this many is unturnable.
const UNTURNABLE_SHARE: usize = 3;
/// How many places are tried for a pillar or a ledge.
const ATTEMPTS: usize = 20;

/// Which kinds of block a generated level has besides free ones. Level codes store these numbers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Extras {
    /// Every block is free.
    #[default]
    None = 0,
    /// About a fifth of the blocks are fixed, and twelve at most.
    Fixed = 1,
    /// About a third of the blocks cannot be turned.
    Unturnable = 2,
    /// Some of each.
    Both = 3,
}

impl Extras {
    /// Every choice, in the order of the menus.
    pub const ALL: [Self; 4] = [Self::None, Self::Fixed, Self::Unturnable, Self::Both];

    /// Changes the kinds of a perfect fit's pieces, which are where they were cut, largest first.
    /// The fixed ones are among the smaller half, which leaves the player the pieces that matter.
    pub(super) fn apply_to_fit(self, pieces: &mut [Block], random: &mut RandomStream) {
        let smaller = (pieces.len() / 2..pieces.len()).collect();
        for index in choose(smaller, self.fixed_count(pieces.len()), random) {
            pieces[index] = pieces[index].with_kind(BlockKind::Fixed);
        }
        self.lock_some(pieces, random);
    }

    /// Turns the first of some scattered blocks into pillars on the floor and ledges on the walls.
    pub(super) fn apply_to_scatter(self, blocks: &mut [Block], random: &mut RandomStream) {
        for index in 0..self.fixed_count(blocks.len()) {
            let block = blocks[index].with_kind(BlockKind::Fixed);
            let flat = if block.width() < block.height() { block.rotated() } else { block };
            let mut places = (0..ATTEMPTS).map(|_| match index % 2 {
                0 => flat
                    .rotated()
                    .with_corner(random.between(0.1, 0.9) * (1.0 - flat.height()), 0.0),
                _ => {
                    let left = if random.coin() { 0.0 } else { 1.0 - flat.width() };
                    flat.with_corner(left, random.between(0.1, 0.4) * (1.0 - flat.height()))
                }
            });
            let fixed = || blocks[..index].iter().filter(|other| other.is_fixed());
            if let Some(place) = places.find(|place| !fixed().any(|other| other.intersects(place)))
            {
                blocks[index] = place;
            }
        }
        self.lock_some(blocks, random);
    }

    /// At least one block is left to move.
    fn fixed_count(self, count: usize) -> usize {
        let has_fixed = matches!(self, Self::Fixed | Self::Both);
        if has_fixed { (count / FIXED_SHARE).clamp(1, MOST_FIXED).min(count - 1) } else { 0 }
    }

    /// A square is left free, since turning it changes nothing.
    fn lock_some(self, blocks: &mut [Block], random: &mut RandomStream) {
        if matches!(self, Self::Unturnable | Self::Both) {
            let is_oblong = |block: &Block| !block.is_fixed() && block.width() != block.height();
            let oblong = (0..blocks.len()).filter(|&index| is_oblong(&blocks[index])).collect();
            for index in choose(oblong, blocks.len().div_ceil(UNTURNABLE_SHARE), random) {
                blocks[index] = blocks[index].with_kind(BlockKind::Unturnable);
            }
        }
    }
}

/// Up to `count` of the indices, at random.
fn choose(mut indices: Vec<usize>, count: usize, random: &mut RandomStream) -> Vec<usize> {
    let count = count.min(indices.len());
    (0..count).map(|_| indices.swap_remove(random.below(indices.len()))).collect()
}

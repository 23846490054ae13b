//! Moves blocks along one axis without letting any pass through another, in O(n log n) time.

use blocks::{Block, TOLERANCE};
use strip_packer::Outline;

/// A side of the box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wall {
    Floor,
    Left,
    Right,
}

impl Wall {
    /// How far a block's nearer and further edges are from it.
    pub fn distances(self, block: &Block) -> [f64; 2] {
        match self {
            Self::Floor => [block.bottom(), block.top()],
            Self::Left => [block.left(), block.right()],
            Self::Right => [1.0 - block.right(), 1.0 - block.left()],
        }
    }

    /// The stretch of it that a block faces, less what only touches a neighbour's.
    fn faced_by(self, block: &Block) -> [f64; 2] {
        let along = if self == Self::Floor { Self::Left } else { Self::Floor };
        let [from, to] = along.distances(block);
        [from + TOLERANCE / 2.0, to - TOLERANCE / 2.0]
    }

    fn set_off(self, block: Block, distance: f64) -> Block {
        let (across, up) = (distance + block.width() / 2.0, distance + block.height() / 2.0);
        match self {
            Self::Floor => block.centered_at(block.x(), up),
            Self::Left => block.centered_at(across, block.y()),
            Self::Right => block.centered_at(1.0 - across, block.y()),
        }
    }
}

/// Goes through numbered blocks from `wall` outwards, with those in `first` ahead of their equals.
/// `place` gets each one's number, its distance from the wall, and the least distance at which it
/// clears those before it, and gives its new distance.
pub fn sweep(
    blocks: &mut [(usize, Block)],
    wall: Wall,
    first: &[usize],
    place: impl Fn(usize, f64, f64) -> f64,
) {
    let turn = |(index, block): &(usize, Block)| {
        wall.distances(block)[0] - if first.contains(index) { 2.0 * TOLERANCE } else { 0.0 }
    };
    blocks.sort_by(|a, b| turn(a).total_cmp(&turn(b)));
    let mut outline = Outline::new(f64::INFINITY);
    for (index, block) in blocks {
        let ([from, to], [own, _]) = (wall.faced_by(block), wall.distances(block));
        let clear = outline.highest(from, to);
        let distance = place(*index, own, clear);
        // A block that is where it should be, but for rounding, does not count as moved.
        if (distance - own).abs() > TOLERANCE / 2.0 {
            *block = wall.set_off(*block, distance);
        }
        outline.raise(from, to, wall.distances(block)[1].max(clear));
    }
}

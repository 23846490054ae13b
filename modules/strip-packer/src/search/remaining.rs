//! What the exact searches share: the free room as a staircase, and how much of it the remaining
//! pieces can use.

use super::Bin;
use crate::Size;

/// An inner corner of a staircase. All that lies above and right of it is free.
#[derive(Debug, Clone, Copy)]
pub struct Corner {
    pub x: f64,
    pub y: f64,
}

/// Whether the room of the second staircase lies within that of the first.
pub fn contains(outer: &[Corner], inner: &[Corner], bin: &Bin) -> bool {
    // The same sides, added in another order, differ in their last bits.
    let rounding = bin.slack / 64.0;
    inner.iter().all(|it| outer.iter().any(|c| c.x <= it.x + rounding && c.y <= it.y + rounding))
}

/// The indices of the bits that are set.
pub fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}

/// The pieces that are still to be placed.
pub struct Remaining<'a> {
    bin: &'a Bin,
    /// Each pose, with its piece's bit.
    poses: Vec<(Size, u64)>,
    pieces: u64,
    /// The least room that can hold them.
    area: f64,
    across: Sums,
    up: Sums,
}

impl<'a> Remaining<'a> {
    pub fn new(bin: &'a Bin, pieces: u64) -> Self {
        let (across, up) = (Sums::new(bin.width, bin), Sums::new(bin.height, bin));
        let mut remaining =
            Self { bin, poses: Vec::new(), pieces, area: -bin.area_slack(), across, up };
        for piece in members(pieces) {
            remaining.poses.extend(bin.poses(piece).map(|size| (size, 1 << piece)));
            remaining.area += bin.sizes[piece].area();
            remaining.across.add(bin.poses(piece).map(|size| size.width));
            remaining.up.add(bin.poses(piece).map(|size| size.height));
        }
        remaining.across.sums.shrink_to_fit();
        remaining.up.sums.shrink_to_fit();
        remaining
    }

    /// About how many steps [`Self::new`] took.
    pub fn steps(&self) -> usize {
        self.poses.len() * (4 + (self.across.sums.len() + self.up.sums.len()) / 12)
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + 8 * (3 * self.poses.capacity()
                + self.across.sums.capacity()
                + self.up.sums.capacity())
    }

    /// Cuts a staircase down to what these pieces can use, and gives its area. `None` if they
    /// cannot all fit in it.
    pub fn trim(&self, corners: &mut Vec<Corner>) -> Option<f64> {
        self.enough_room(corners)?;
        let mut fitting = 0;
        corners.retain_mut(|corner| {
            let fits = self.pieces_that_fit(*corner);
            fitting |= fits;
            *corner = Corner { x: self.across.tighten(corner.x), y: self.up.tighten(corner.y) };
            fits != 0
        });
        // Tightening keeps their order, but can bring neighbours level with each other.
        corners.dedup_by(|next, kept| {
            if next.x <= kept.x {
                kept.y = next.y;
            }
            next.y >= kept.y
        });
        self.enough_room(corners).filter(|_| fitting == self.pieces)
    }

    fn pieces_that_fit(&self, corner: Corner) -> u64 {
        let width = self.bin.width - corner.x + self.bin.slack;
        let height = self.bin.height - corner.y + self.bin.slack;
        self.poses.iter().fold(0, |pieces, &(size, bit)| {
            pieces | (bit * u64::from((size.width <= width) & (size.height <= height)))
        })
    }

    fn enough_room(&self, corners: &[Corner]) -> Option<f64> {
        let (mut room, mut above) = (0.0, self.bin.height);
        for &Corner { x, y } in corners {
            let band = Size { width: self.bin.width - x, height: above - y }.at(x, y);
            let taken = self.bin.obstacles.iter().map(|obstacle| obstacle.overlap(&band));
            let taken = taken.map(|shared| shared.width.max(0.0) * shared.height.max(0.0));
            room += band.size().area() - taken.sum::<f64>();
            above = y;
        }
        (room >= self.area).then_some(room)
    }
}

/// The lengths that subsets of the pieces add up to. If the pieces fit at all, they fit when pushed
/// up and to the right, where each starts such a length away from the far wall.
struct Sums {
    /// Ascending, and complete up to `known`.
    sums: Vec<f64>,
    known: f64,
    wall: f64,
    slack: f64,
}

impl Sums {
    /// Beyond the first few dozen they lie too close together to be of use.
    const MOST: usize = 48;

    fn new(wall: f64, bin: &Bin) -> Self {
        // A piece can also be stopped by an obstacle, so then these lengths say nothing.
        let known = if bin.obstacles.is_empty() { wall + bin.slack } else { 0.0 };
        Self { sums: vec![0.0], known, wall, slack: bin.slack }
    }

    fn add(&mut self, choices: impl Iterator<Item = f64>) {
        let before = self.sums.len();
        for length in choices {
            let kept = self.sums[..before].partition_point(|sum| sum + length <= self.known);
            self.sums.extend_from_within(..kept);
            self.sums.iter_mut().rev().take(kept).for_each(|sum| *sum += length);
        }
        // Floats that are not negative sort as their bits do.
        self.sums.sort_by_key(|sum| sum.to_bits());
        self.sums.dedup();
        self.known = self.sums.get(Self::MOST).map_or(self.known, |&sum| sum.min(self.known));
        self.sums.retain(|&sum| sum <= self.known);
    }

    /// The first coordinate from `start` on at which a piece can begin.
    fn tighten(&self, start: f64) -> f64 {
        let gap = self.wall - start + self.slack;
        if gap > self.known {
            return start;
        }
        let filled = self.sums[self.sums.partition_point(|&sum| sum <= gap).max(1) - 1];
        start.max(self.wall - filled)
    }
}

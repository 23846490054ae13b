//! The pieces that the corner search has yet to place, and finding the one that best fits a gap.

use crate::geometry::{Size, greater, lesser};

/// Lengths are looked up to within one part in this many of the longest side.
const MARKS: usize = 4096;

/// How many poses are tried as the shorter of a pair.
const MOST_PAIRS: usize = 8;

/// A set of poses.
#[derive(Debug, Clone, Copy, Default)]
pub struct PoseSet(u128);

impl PoseSet {
    pub fn without(self, pose: &Pose) -> Self {
        Self(self.0 & !pose.both.0)
    }

    pub fn signature(self) -> u64 {
        ((self.0 >> 64) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ self.0 as u64
    }
}

/// One piece, as given or turned.
#[derive(Debug, Clone, Copy)]
pub struct Pose {
    pub size: Size,
    pub piece: usize,
    /// This pose and the piece's other.
    both: PoseSet,
}

/// Both poses of every piece, narrowest first.
pub struct PoseTable {
    poses: Vec<Pose>,
    /// For each mark, how many poses are at it or below it.
    poses_up_to: [u8; MARKS],
    marks_per_length: f64,
    slack: f64,
}

impl PoseTable {
    pub const CAPACITY: usize = 63;

    pub fn new(sizes: &[Size], slack: f64) -> Self {
        assert!((1..=Self::CAPACITY).contains(&sizes.len()));
        let mut order: Vec<(Size, usize)> = (sizes.iter().zip(0..))
            .flat_map(|(&size, piece)| [(size, piece), (size.turned(), piece)])
            .collect();
        order.sort_by_key(|(size, _)| (size.width.to_bits(), size.height.to_bits()));
        let mut both = vec![0; sizes.len()];
        order.iter().zip(0..).for_each(|(&(_, piece), number)| both[piece] |= 1 << number);
        let poses =
            order.iter().map(|&(size, piece)| Pose { size, piece, both: PoseSet(both[piece]) });

        let marks_per_length = (MARKS - 1) as f64 / order[order.len() - 1].0.width;
        let mut table =
            Self { poses: poses.collect(), poses_up_to: [0; MARKS], marks_per_length, slack };
        for ((size, _), count) in order.iter().zip(1..) {
            let mark = table.mark(size.width);
            table.poses_up_to[mark..].fill(count);
        }
        table
    }

    pub fn full(&self) -> PoseSet {
        PoseSet((1 << self.poses.len()) - 1)
    }

    /// The shortest side of the pieces in a set, or 0 if it is empty.
    pub fn least(&self, remaining: PoseSet) -> f64 {
        self.poses.get(remaining.0.trailing_zeros() as usize).map_or(0.0, |pose| pose.size.width)
    }

    #[inline]
    fn mark(&self, length: f64) -> usize {
        usize::from((length * self.marks_per_length) as u16).min(MARKS - 1)
    }
}

/// Finds the best fit for a gap among a set of poses, in two table look-ups. A fit may be too wide
/// by less than one mark.
pub struct FitFinder<'a> {
    table: &'a PoseTable,
    /// The set's poses, from index 1. Index 0 has no size, and is the best fit where nothing fits.
    poses: [&'a Pose; 128],
    /// For each n, how many of the table's first n poses are in the set.
    counts: [u8; 128],
}

impl<'a> FitFinder<'a> {
    const NOTHING: &'static Pose =
        &Pose { size: Size { width: 0.0, height: 0.0 }, piece: usize::MAX, both: PoseSet(0) };

    pub fn new(table: &'a PoseTable) -> Self {
        Self { table, poses: [Self::NOTHING; 128], counts: [0; 128] }
    }

    pub fn load(&mut self, remaining: PoseSet) {
        let (mut bits, mut count) = (remaining.0, 0);
        for (pose, so_far) in self.table.poses.iter().zip(&mut self.counts[1..]) {
            // Always written, and overwritten unless it is in the set. That saves a branch.
            self.poses[usize::from(count + 1) % 128] = pose;
            count += bits as u8 & 1;
            (*so_far, bits) = (count, bits >> 1);
        }
    }

    /// Narrowest first.
    pub fn poses(&self) -> &[&'a Pose] {
        self.within(f64::INFINITY)
    }

    pub fn within(&self, gap: f64) -> &[&'a Pose] {
        &self.poses[1..=self.count_within(gap)]
    }

    #[inline]
    pub fn best_fit(&self, gap: f64) -> &'a Pose {
        self.poses[self.count_within(gap)]
    }

    /// The best fit among the pieces other than that of `taken`.
    #[inline]
    pub fn best_fit_but(&self, taken: &Pose, gap: f64) -> &'a Pose {
        let mut index = self.count_within(gap);
        for _ in 0..2 {
            index = index.saturating_sub((self.poses[index].piece == taken.piece).into());
        }
        self.poses[index]
    }

    /// What is left of a gap when two pieces share it, for the best of the pairs that are tried.
    #[inline]
    pub fn shortfall_of_pair(&self, gap: f64) -> f64 {
        let shortfalls = self.within(gap / 2.0).iter().rev().take(MOST_PAIRS).map(|first| {
            let rest = gap - first.size.width;
            rest - self.best_fit_but(first, rest).size.width
        });
        greater(shortfalls.fold(f64::INFINITY, lesser), 0.0)
    }

    #[inline]
    fn count_within(&self, gap: f64) -> usize {
        let all = self.table.poses_up_to[self.table.mark(gap + self.table.slack)];
        usize::from(self.counts[usize::from(all) % 128]) % 128
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_is_used_once_whichever_way_up() {
        let sizes =
            [(2.0, 3.0), (4.0, 4.0), (7.0, 9.0)].map(|(width, height)| Size { width, height });
        let table = PoseTable::new(&sizes, 1e-9);
        let mut fits = FitFinder::new(&table);
        fits.load(table.full());
        let square = fits.best_fit(6.9);
        assert_eq!([1.9, 7.0, 99.0].map(|gap| fits.best_fit(gap).size.width), [0.0, 7.0, 9.0]);
        assert_eq!(fits.best_fit_but(square, 6.9).size.width, 3.0);
        assert_eq!([8.0, 13.0].map(|gap| fits.shortfall_of_pair(gap)), [1.0, 0.0]);

        fits.load(table.full().without(square));
        assert_eq!((fits.poses().len(), fits.shortfall_of_pair(13.0)), (4, 1.0));
    }
}

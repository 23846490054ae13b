//! The pieces that are left, as one word with a bit for each pose, and laid out for look-up.

use super::super::geometry::{Size, greater, lesser};

/// Lengths are looked up to within one part in this many of the longest side.
const MARKS: usize = 4096;

/// So many poses are tried as the shorter of a pair.
const MOST_PAIRS: usize = 8;

/// A set of poses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stock(u128);

impl Stock {
    pub fn without(self, pose: &Pose) -> Self {
        Self(self.0 & !pose.both.0)
    }

    pub fn signature(self) -> u64 {
        ((self.0 >> 64) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ self.0 as u64
    }
}

/// One way up of one piece.
#[derive(Debug, Clone, Copy)]
pub struct Pose {
    pub size: Size,
    pub piece: usize,
    /// This pose and the piece's other.
    both: Stock,
}

/// Both poses of every piece, narrowest first.
pub struct Catalogue {
    poses: Vec<Pose>,
    /// For each mark, how many poses are at it or below it.
    poses_up_to: [u8; MARKS],
    marks_per_length: f64,
    slack: f64,
}

impl Catalogue {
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
            order.iter().map(|&(size, piece)| Pose { size, piece, both: Stock(both[piece]) });

        let marks_per_length = (MARKS - 1) as f64 / order[order.len() - 1].0.width;
        let mut catalogue =
            Self { poses: poses.collect(), poses_up_to: [0; MARKS], marks_per_length, slack };
        for ((size, _), count) in order.iter().zip(1..) {
            let mark = catalogue.mark(size.width);
            catalogue.poses_up_to[mark..].fill(count);
        }
        catalogue
    }

    pub fn full(&self) -> Stock {
        Stock((1 << self.poses.len()) - 1)
    }

    /// The shortest side in stock, or 0 if there is none.
    pub fn least(&self, stock: Stock) -> f64 {
        self.poses.get(stock.0.trailing_zeros() as usize).map_or(0.0, |pose| pose.size.width)
    }

    #[inline]
    fn mark(&self, length: f64) -> usize {
        usize::from((length * self.marks_per_length) as u16).min(MARKS - 1)
    }
}

/// One stock's poses in a row, so that the best fit for a gap takes two table look-ups. A fit may
/// be too wide by less than a mark.
pub struct Rack<'a> {
    catalogue: &'a Catalogue,
    /// From 1 on. The first has no size, and is the best fit for a gap that takes nothing.
    poses: [&'a Pose; 128],
    /// For each number of the catalogue's first poses, how many of them are in stock.
    counts: [u8; 128],
}

impl<'a> Rack<'a> {
    const NOTHING: &'static Pose =
        &Pose { size: Size { width: 0.0, height: 0.0 }, piece: usize::MAX, both: Stock(0) };

    pub fn new(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, poses: [Self::NOTHING; 128], counts: [0; 128] }
    }

    pub fn load(&mut self, stock: Stock) {
        let (mut bits, mut count) = (stock.0, 0);
        for (pose, so_far) in self.catalogue.poses.iter().zip(&mut self.counts[1..]) {
            // Written in any case, and kept only if it is in stock, which spares a branch.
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

    /// The best fit among the other pieces than this pose's.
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
        let all = self.catalogue.poses_up_to[self.catalogue.mark(gap + self.catalogue.slack)];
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
        let catalogue = Catalogue::new(&sizes, 1e-9);
        let mut rack = Rack::new(&catalogue);
        rack.load(catalogue.full());
        let square = rack.best_fit(6.9);
        assert_eq!([1.9, 7.0, 99.0].map(|gap| rack.best_fit(gap).size.width), [0.0, 7.0, 9.0]);
        assert_eq!(rack.best_fit_but(square, 6.9).size.width, 3.0);
        assert_eq!([8.0, 13.0].map(|gap| rack.shortfall_of_pair(gap)), [1.0, 0.0]);

        rack.load(catalogue.full().without(square));
        assert_eq!((rack.poses().len(), rack.shortfall_of_pair(13.0)), (4, 1.0));
    }
}

//! The pieces that are left, as bits in order of length, so that the best fit for a gap takes a
//! table look-up and a count of leading zeros.

use super::super::geometry::{Rotation, Size};
use super::catalogue::{Axis, Catalogue, Pose};

pub struct Stock<'a> {
    catalogue: &'a Catalogue,
    /// A bit for each pose in the catalogue.
    words: Vec<u64>,
    extremes: Extremes,
    slack: f64,
}

/// The shortest and the longest pose along each axis, which spare a search of the empty ends.
#[derive(Debug, Clone, Copy)]
pub struct Extremes {
    first: [u32; 2],
    /// One past the last.
    end: [u32; 2],
    least: [f64; 2],
}

/// How a search of the stock went.
pub struct Scan {
    pub looks: usize,
    /// Whether it found every pose that fits.
    pub is_complete: bool,
}

impl<'a> Stock<'a> {
    pub fn full(catalogue: &'a Catalogue, slack: f64) -> Self {
        let end = [catalogue.poses.len() as u32; 2];
        let extremes = Extremes { first: [0; 2], end, least: [f64::INFINITY; 2] };
        let words = vec![u64::MAX; catalogue.usable.len()];
        let mut stock = Self { catalogue, words, extremes, slack };
        stock.find_extremes(Axis::Across);
        stock.find_extremes(Axis::Up);
        stock
    }

    #[inline]
    pub fn pose(&self, index: u32) -> Pose {
        self.catalogue.poses[index as usize]
    }

    pub fn contents(&self) -> (&[u64], Extremes) {
        (&self.words, self.extremes)
    }

    pub fn load(&mut self, (words, extremes): (&[u64], Extremes)) {
        self.words.copy_from_slice(words);
        self.extremes = extremes;
    }

    /// The least width and the least height among the pieces.
    #[inline]
    pub fn least(&self) -> Size {
        let [width, height] = self.extremes.least;
        Size { width, height }
    }

    #[inline]
    pub fn least_along(&self, axis: Axis) -> f64 {
        self.extremes.least[axis as usize]
    }

    /// The widest piece and the tallest, unless there is none.
    #[inline]
    pub fn longest(&self) -> impl Iterator<Item = (Size, Rotation)> {
        let last = |end: u32| Some(&self.catalogue.poses[end.checked_sub(1)? as usize]);
        let [widest, tallest] = self.extremes.end.map(last);
        let widest = widest.map(|pose| (pose.size, pose.rotation));
        widest.into_iter().chain(tallest.map(|pose| (pose.size.turned(), pose.rotation)))
    }

    /// Takes out this pose's piece for as long as `visit` runs.
    #[inline]
    pub fn without<T>(&mut self, pose: usize, visit: impl FnOnce(&Self) -> T) -> T {
        let before = self.extremes;
        let both = [pose as u32, self.catalogue.poses[pose].twin];
        self.toggle(both);
        for axis in [Axis::Across, Axis::Up] {
            let (first, end) = (before.first[axis as usize], before.end[axis as usize]);
            if both.iter().any(|&pose| pose == first || pose + 1 == end) {
                self.find_extremes(axis);
            }
        }
        let result = visit(self);
        self.toggle(both);
        self.extremes = before;
        result
    }

    /// What is left of a gap when the piece that fills it best is put in.
    #[inline(always)]
    pub fn shortfall(&self, axis: Axis, gap: f64) -> f64 {
        let mut end = self.catalogue.end_of(gap + self.slack);
        while let Some(index) = self.last_before(axis, end) {
            let pose = &self.catalogue.poses[index];
            if pose.size.width <= gap + self.slack {
                return gap - pose.size.width;
            }
            end = pose.first_alike as usize;
        }
        gap
    }

    /// Adds to `found` up to `wanted` different poses that fit in a gap, those first that fill
    /// most of it along the axis.
    pub fn best_fits(&self, axis: Axis, gap: Size, wanted: usize, found: &mut Vec<u32>) -> Scan {
        let poses = &self.catalogue.poses;
        let gap = if matches!(axis, Axis::Up) { gap.turned() } else { gap };
        let (along, aside) = (gap.width + self.slack, gap.height + self.slack);
        let (enough, patience) = (found.len() + wanted, 16 * wanted);
        let (mut end, mut looks) = (self.catalogue.end_of(along), 0);
        while found.len() < enough
            && looks < patience
            && let Some(index) = self.last_before(axis, end)
        {
            let pose = &poses[index];
            let Size { width, height } = pose.size;
            (end, looks) = (pose.first_alike as usize, looks + 1);
            if width <= along && height <= aside {
                found.push(if matches!(axis, Axis::Up) { pose.twin } else { index as u32 });
            } else if end >= 16 && poses[end - 16].size.width == width {
                // A long run of one width, which is in order of height.
                end = poses[..end].partition_point(|other| {
                    other.size.width < width || (width <= along && other.size.height <= aside)
                });
                looks += 4;
            }
        }
        Scan { looks, is_complete: found.len() < enough && looks < patience }
    }

    #[inline]
    fn word(&self, axis: Axis, word: usize) -> u64 {
        self.words[word] & self.catalogue.usable[word][axis as usize]
    }

    #[inline]
    fn last_before(&self, axis: Axis, end: usize) -> Option<usize> {
        let mut end = end.min(self.extremes.end[axis as usize] as usize);
        while end > self.extremes.first[axis as usize] as usize {
            let last = end - 1;
            match self.word(axis, last / 64) << (63 - last % 64) {
                0 => end = last / 64 * 64,
                bits => return Some(last - bits.leading_zeros() as usize),
            }
        }
        None
    }

    #[inline]
    fn toggle(&mut self, poses: [u32; 2]) {
        poses.iter().for_each(|&pose| self.words[pose as usize / 64] ^= 1 << (pose % 64));
    }

    fn find_extremes(&mut self, axis: Axis) {
        let end = self.last_before(axis, usize::MAX).map_or(0, |last| last + 1);
        let words = self.extremes.first[axis as usize] as usize / 64..end.div_ceil(64);
        let first = (words.map(|word| (word, self.word(axis, word))))
            .find(|&(_, bits)| bits != 0)
            .map(|(word, bits)| 64 * word + bits.trailing_zeros() as usize);
        self.extremes.end[axis as usize] = end as u32;
        self.extremes.first[axis as usize] = first.unwrap_or(0) as u32;
        self.extremes.least[axis as usize] =
            first.map_or(f64::INFINITY, |first| self.catalogue.poses[first].size.width);
    }
}

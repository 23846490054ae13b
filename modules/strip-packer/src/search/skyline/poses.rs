//! The pieces that are still to be placed, as bits in order of length. Finding the best fit for a
//! gap takes a table look-up and a count of leading zeros.

use crate::search::Bin;
use crate::{Rotation, Size};

/// One piece, as given or turned.
#[derive(Debug, Clone, Copy)]
pub struct Pose {
    pub size: Size,
    pub piece: u32,
    pub rotation: Rotation,
    /// The index of the same piece, turned.
    pub twin: u32,
    /// The index of the first pose of this size. Equal pieces are one choice, not many.
    pub first_alike: u32,
}

/// The direction in which a length is measured.
#[derive(Debug, Clone, Copy)]
pub enum Axis {
    Across,
    Up,
}

/// Both poses of every piece, narrowest first. A pose's width is its twin's height, so this one
/// order serves both axes.
pub struct PoseTable {
    poses: Vec<Pose>,
    /// For each axis, a bit for each pose whose width can lie along that axis.
    usable: Vec<[u64; 2]>,
    scale: LogScale,
    /// For each mark of the scale, how many poses are at it or below it.
    poses_up_to: Vec<u32>,
}

impl PoseTable {
    /// Takes these of the bin's pieces, and numbers them from 0.
    pub fn new(pieces: &[usize], bin: &Bin) -> Self {
        // A piece's two poses are numbered side by side, the turned one last.
        let both = pieces.iter().flat_map(|&piece| [bin.sizes[piece], bin.sizes[piece].turned()]);
        let rotation = |number: u32| bin.rotations[pieces[number as usize / 2]];
        let is_locked = |number| rotation(number) == Rotation::Forbidden;
        let mut order: Vec<(Size, u32)> = both.zip(0..).collect();
        // Of equal poses the last is taken first, so a piece that may turn is kept for later.
        order.sort_unstable_by_key(|&(size, number)| {
            (size.width.to_bits(), size.height.to_bits(), is_locked(number), number)
        });
        let mut indices = vec![0; order.len()];
        (0..).zip(&order).for_each(|(index, &(_, number))| indices[number as usize] = index);

        let width = |entry: Option<&(Size, u32)>| entry.map_or(1.0, |(size, _)| size.width);
        let scale = LogScale::new(width(order.first()), width(order.last()), order.len());
        let mut poses: Vec<Pose> = Vec::with_capacity(order.len());
        let mut usable = vec![[0; 2]; order.len().div_ceil(64)];
        let mut poses_up_to = Vec::with_capacity(scale.last + 1);
        for (index, &(size, number)) in (0..).zip(&order) {
            let twin = indices[number as usize ^ 1];
            let alike = poses.last().filter(|pose| pose.size == size);
            let first_alike = alike.map_or(index, |pose| pose.first_alike);
            let (piece, rotation) = (number / 2, rotation(number));
            poses.push(Pose { size, piece, rotation, twin, first_alike });
            if bin.admits(size) && (number % 2 == 0 || !is_locked(number)) {
                usable[index as usize / 64][Axis::Across as usize] |= 1 << (index % 64);
                usable[twin as usize / 64][Axis::Up as usize] |= 1 << (twin % 64);
            }
            poses_up_to.resize(scale.mark(size.width), index);
        }
        poses_up_to.resize(scale.last + 1, order.len() as u32);
        Self { poses, usable, scale, poses_up_to }
    }
}

/// Maps lengths to marks on a nearly logarithmic scale, by the leading bits of their floats.
struct LogScale {
    origin: i64,
    shift: u32,
    last: usize,
}

impl LogScale {
    /// With several marks for each of `count` lengths.
    fn new(shortest: f64, longest: f64, count: usize) -> Self {
        let origin = shortest.to_bits() as i64;
        let span = longest.to_bits() - shortest.to_bits();
        let marks = (16 * count as u64).clamp(256, 1 << 18);
        let shift = u64::BITS - (span / marks).leading_zeros();
        Self { origin, shift, last: (span >> shift) as usize }
    }

    #[inline]
    fn mark(&self, length: f64) -> usize {
        let beyond = (length.to_bits() as i64).max(self.origin) - self.origin;
        ((beyond >> self.shift) as usize).min(self.last)
    }
}

/// The pieces that a node has yet to place.
pub struct Remaining<'a> {
    table: &'a PoseTable,
    /// A bit for each pose in the table.
    pub words: Vec<u64>,
    pub extremes: Extremes,
    slack: f64,
}

/// The shortest and the longest remaining pose along each axis. Scans stay between the two.
#[derive(Debug, Clone, Copy)]
pub struct Extremes {
    first: [u32; 2],
    /// One past the last.
    end: [u32; 2],
    pub least: [f64; 2],
}

impl<'a> Remaining<'a> {
    pub fn full(table: &'a PoseTable, slack: f64) -> Self {
        let end = [table.poses.len() as u32; 2];
        let extremes = Extremes { first: [0; 2], end, least: [f64::INFINITY; 2] };
        let words = vec![u64::MAX; table.usable.len()];
        let mut remaining = Self { table, words, extremes, slack };
        remaining.find_extremes(Axis::Across);
        remaining.find_extremes(Axis::Up);
        remaining
    }

    #[inline]
    pub fn pose(&self, index: u32) -> Pose {
        self.table.poses[index as usize]
    }

    /// The least width and the least height among the pieces.
    #[inline]
    pub fn least(&self) -> Size {
        let [width, height] = self.extremes.least;
        Size { width, height }
    }

    /// The widest piece and the tallest, unless there is none.
    #[inline]
    pub fn longest(&self) -> impl Iterator<Item = (Size, Rotation)> {
        let last = |end: u32| Some(&self.table.poses[end.checked_sub(1)? as usize]);
        let [widest, tallest] = self.extremes.end.map(last);
        let widest = widest.map(|pose| (pose.size, pose.rotation));
        widest.into_iter().chain(tallest.map(|pose| (pose.size.turned(), pose.rotation)))
    }

    /// Removes this pose's piece. Gives what [`Self::put_back`] needs to undo that.
    #[inline]
    pub fn take(&mut self, pose: u32) -> Extremes {
        let before = self.extremes;
        let both = self.toggle(pose);
        for axis in [Axis::Across, Axis::Up] {
            let (first, end) = (before.first[axis as usize], before.end[axis as usize]);
            if both.iter().any(|&pose| pose == first || pose + 1 == end) {
                self.find_extremes(axis);
            }
        }
        before
    }

    #[inline]
    pub fn put_back(&mut self, pose: u32, before: Extremes) {
        self.toggle(pose);
        self.extremes = before;
    }

    /// What is left of a gap when the piece that fills it best is put in.
    #[inline(always)]
    pub fn shortfall(&self, axis: Axis, gap: f64) -> f64 {
        let mut end = self.end_of(gap + self.slack);
        while let Some(index) = self.last_before(axis, end) {
            let pose = &self.table.poses[index];
            if pose.size.width <= gap + self.slack {
                return gap - pose.size.width;
            }
            end = pose.first_alike as usize;
        }
        gap
    }

    /// Adds to `found` up to `wanted` different poses that fit in a gap, longest along the axis
    /// first. Gives how many it examined, and whether it found all that fit.
    pub fn best_fits(
        &self,
        axis: Axis,
        gap: Size,
        wanted: usize,
        found: &mut Vec<u32>,
    ) -> (usize, bool) {
        let poses = &self.table.poses;
        let gap = if matches!(axis, Axis::Up) { gap.turned() } else { gap };
        let (along, aside) = (gap.width + self.slack, gap.height + self.slack);
        let (enough, limit) = (found.len() + wanted, 16 * wanted);
        let (mut end, mut examined) = (self.end_of(along), 0);
        while found.len() < enough
            && examined < limit
            && let Some(index) = self.last_before(axis, end)
        {
            let pose = &poses[index];
            let Size { width, height } = pose.size;
            (end, examined) = (pose.first_alike as usize, examined + 1);
            if width <= along && height <= aside {
                found.push(if matches!(axis, Axis::Up) { pose.twin } else { index as u32 });
            } else if end >= 16 && poses[end - 16].size.width == width {
                // Skips through a long run of poses of one width, which is in order of height.
                end = poses[..end].partition_point(|other| {
                    other.size.width < width || (width <= along && other.size.height <= aside)
                });
                examined += 4;
            }
        }
        (examined, found.len() < enough && examined < limit)
    }

    /// An index from which on every pose is wider than this, and before which few are.
    #[inline]
    fn end_of(&self, width: f64) -> usize {
        self.table.poses_up_to[self.table.scale.mark(width)] as usize
    }

    #[inline]
    fn word(&self, axis: Axis, word: usize) -> u64 {
        self.words[word] & self.table.usable[word][axis as usize]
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

    /// Flips the bits of a pose and its twin, and gives their indices.
    #[inline]
    fn toggle(&mut self, pose: u32) -> [u32; 2] {
        let both = [pose, self.pose(pose).twin];
        both.iter().for_each(|&pose| self.words[pose as usize / 64] ^= 1 << (pose % 64));
        both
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
            first.map_or(f64::INFINITY, |first| self.table.poses[first].size.width);
    }
}

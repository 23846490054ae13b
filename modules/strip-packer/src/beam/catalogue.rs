//! Both poses of every piece, narrowest first. A pose's width is its twin's height, so this one
//! order serves both axes.

use super::super::bin::Bin;
use super::super::geometry::{Rotation, Size};

/// One way up of one piece.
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

pub struct Catalogue {
    pub poses: Vec<Pose>,
    /// For each axis, a bit for each pose whose width its piece can take up along that axis.
    pub usable: Vec<[u64; 2]>,
    ruler: Ruler,
    /// For each mark of the ruler, how many poses are at it or below it.
    poses_up_to: Vec<u32>,
}

impl Catalogue {
    /// Numbers these of the bin's pieces from 0.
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
        let ruler = Ruler::new(width(order.first()), width(order.last()), order.len());
        let mut poses: Vec<Pose> = Vec::with_capacity(order.len());
        let mut usable = vec![[0; 2]; order.len().div_ceil(64)];
        let mut poses_up_to = Vec::with_capacity(ruler.last + 1);
        for (index, &(size, number)) in (0..).zip(&order) {
            let twin = indices[number as usize ^ 1];
            let alike = poses.last().filter(|pose| pose.size == size);
            let first_alike = alike.map_or(index, |pose| pose.first_alike);
            poses.push(Pose {
                size,
                piece: number / 2,
                rotation: rotation(number),
                twin,
                first_alike,
            });
            if bin.admits(size) && (number % 2 == 0 || !is_locked(number)) {
                usable[index as usize / 64][Axis::Across as usize] |= 1 << (index % 64);
                usable[twin as usize / 64][Axis::Up as usize] |= 1 << (twin % 64);
            }
            poses_up_to.resize(ruler.mark(size.width), index);
        }
        poses_up_to.resize(ruler.last + 1, order.len() as u32);
        Self { poses, usable, ruler, poses_up_to }
    }

    /// An index from which on every pose is wider than this, and before which few are.
    #[inline]
    pub fn end_of(&self, width: f64) -> usize {
        self.poses_up_to[self.ruler.mark(width)] as usize
    }
}

/// Marks lengths on a scale that is nearly logarithmic, by the leading bits of their floats.
struct Ruler {
    origin: i64,
    shift: u32,
    last: usize,
}

impl Ruler {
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

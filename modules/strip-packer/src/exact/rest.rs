//! What the pieces that are still to be placed can make of the room that is left.

use super::super::bin::Bin;
use super::super::geometry::{Placement, Size};

/// An inner corner of a staircase. All that lies above and right of it is free.
#[derive(Debug, Clone, Copy)]
pub struct Corner {
    pub x: f64,
    pub y: f64,
}

/// The pieces in a set that has a bit for each.
pub fn members(set: usize) -> impl Iterator<Item = usize> {
    (0..(usize::BITS - set.leading_zeros()) as usize).filter(move |piece| set >> piece & 1 == 1)
}

pub struct Rest<'a> {
    bin: &'a Bin,
    /// Each pose, with its piece's bit.
    poses: Vec<(Size, usize)>,
    pieces: usize,
    /// The least room that can hold them.
    area: f64,
    across: Sums,
    up: Sums,
}

impl<'a> Rest<'a> {
    /// About the steps that it takes to make one, for each piece.
    pub const STEPS_PER_PIECE: usize = 200;

    pub fn new(bin: &'a Bin, pieces: usize) -> Self {
        let (across, up) = (Sums::new(bin.width, bin), Sums::new(bin.height, bin));
        let mut rest = Self { bin, poses: Vec::new(), pieces, area: -bin.area_slack(), across, up };
        for piece in members(pieces) {
            rest.poses.extend(bin.poses(piece).map(|size| (size, 1 << piece)));
            rest.area += bin.sizes[piece].area();
            rest.across.add(bin.poses(piece).map(|size| size.width));
            rest.up.add(bin.poses(piece).map(|size| size.height));
        }
        rest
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

    fn pieces_that_fit(&self, corner: Corner) -> usize {
        let width = self.bin.width - corner.x + self.bin.slack;
        let height = self.bin.height - corner.y + self.bin.slack;
        self.poses.iter().fold(0, |pieces, &(size, bit)| {
            pieces | (bit * usize::from((size.width <= width) & (size.height <= height)))
        })
    }

    fn enough_room(&self, corners: &[Corner]) -> Option<f64> {
        let (mut room, mut above) = (0.0, self.bin.height);
        for &Corner { x, y } in corners {
            let band = Size { width: self.bin.width - x, height: above - y }.at(x, y);
            let taken = self.bin.obstacles.iter().map(|obstacle| shared_area(obstacle, &band));
            room += band.size().area() - taken.sum::<f64>();
            above = y;
        }
        (room >= self.area).then_some(room)
    }
}

fn shared_area(a: &Placement, b: &Placement) -> f64 {
    let width = a.right().min(b.right()) - a.left.max(b.left);
    let height = a.top().min(b.top()) - a.bottom.max(b.bottom);
    width.max(0.0) * height.max(0.0)
}

/// The lengths that some of the pieces make end to end. If the rest fits at all, it fits when
/// pushed up and to the right, where each piece starts such a length short of the far wall.
struct Sums {
    /// Ascending, and complete up to `known`.
    sums: Vec<f64>,
    known: f64,
    wall: f64,
    slack: f64,
}

impl Sums {
    /// Beyond the first few hundred they lie too close together to be of use.
    const MOST: usize = 256;

    fn new(wall: f64, bin: &Bin) -> Self {
        // A piece can also be stopped by an obstacle, so then these lengths say nothing.
        let known = if bin.obstacles.is_empty() { wall + bin.slack } else { 0.0 };
        Self { sums: vec![0.0], known, wall, slack: bin.slack }
    }

    fn add(&mut self, choices: impl Iterator<Item = f64>) {
        let before = self.sums.len();
        for length in choices {
            self.sums.extend_from_within(..before);
            self.sums.iter_mut().rev().take(before).for_each(|sum| *sum += length);
        }
        self.sums.sort_by(f64::total_cmp);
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

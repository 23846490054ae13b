//! Makes a bin easier to search, without changing whether its pieces fit.
//!
//! Pieces that lie side by side take up a sum of their widths. So the bin can be narrowed to the
//! greatest such sum, and a piece can be widened by the room that no others can use beside it. A
//! piece that then spans the bin is set aside at the top. The same goes for heights.

use crate::budget::{Stopped, WorkCounter};
use crate::search::Bin;
use crate::{Placement, Rotation, Size};

/// With more sums than this, they lie too close together to be of use.
const MOST_SUMS: usize = 1024;

pub struct Reduced {
    /// Every pose of every piece fits into it.
    pub bin: Bin,
    /// The index that each of its pieces had in the original bin.
    pieces: Vec<usize>,
    set_aside: Vec<(usize, Placement)>,
    /// For each original piece, whether it fits only when turned, and has been turned.
    is_turned: Vec<bool>,
}

impl Reduced {
    /// `None` if a piece turns out to have no room.
    pub fn new(bin: &Bin, work: &mut WorkCounter) -> Result<Option<Self>, Stopped> {
        let count = bin.sizes.len();
        let (pieces, is_turned) = ((0..count).collect(), vec![false; count]);
        let mut reduced = Self { bin: bin.clone(), pieces, set_aside: Vec::new(), is_turned };
        loop {
            let before = reduced.pieces.len();
            for _ in 0..2 {
                if !reduced.lock_pieces_with_one_pose() {
                    return Ok(None);
                }
                reduced.widen(work)?;
                reduced.set_aside_spanning_pieces();
                reduced.bin = reduced.bin.transposed();
                reduced.set_aside.iter_mut().for_each(|(_, place)| *place = place.transposed());
            }
            if reduced.pieces.len() == before {
                return Ok(reduced.lock_pieces_with_one_pose().then_some(reduced));
            }
        }
    }

    /// The packing of the original bin, given one of the reduced bin.
    pub fn restore(&self, original: &Bin, places: &[Placement]) -> Vec<Placement> {
        let mut all: Vec<_> = self.set_aside.iter().map(|&(i, place)| (i, place, false)).collect();
        for ((&piece, &place), &size) in self.pieces.iter().zip(places).zip(&self.bin.sizes) {
            all.push((piece, place, place.size() != size));
        }
        all.sort_by_key(|&(piece, ..)| piece);
        let restore = |(piece, place, turns): (usize, Placement, bool)| {
            let size = original.sizes[piece];
            let size = if turns != self.is_turned[piece] { size.turned() } else { size };
            size.at(place.left, place.bottom)
        };
        all.into_iter().map(restore).collect()
    }

    /// Says whether every piece has a pose that fits, and those set aside fit too.
    fn lock_pieces_with_one_pose(&mut self) -> bool {
        for (index, &piece) in self.pieces.iter().enumerate() {
            let poses = self.bin.poses(index).filter(|&pose| self.bin.admits(pose));
            match poses.collect::<Vec<_>>()[..] {
                [] => return false,
                [only] => {
                    self.is_turned[piece] ^= only != self.bin.sizes[index];
                    (self.bin.sizes[index], self.bin.rotations[index]) =
                        (only, Rotation::Forbidden);
                }
                _ => {}
            }
        }
        self.bin.admits(Size { width: 0.0, height: 0.0 })
    }

    /// Narrows the bin, and widens the pieces that cannot turn, widest first.
    fn widen(&mut self, work: &mut WorkCounter) -> Result<(), Stopped> {
        let bin = &mut self.bin;
        bin.width = fullest_row(bin, None, bin.width, work)?;
        let is_locked = |&piece: &usize| bin.rotations[piece] == Rotation::Forbidden;
        let mut locked: Vec<usize> = (0..bin.sizes.len()).filter(is_locked).collect();
        locked.sort_by(|&a, &b| bin.sizes[b].width.total_cmp(&bin.sizes[a].width));
        for piece in locked {
            let room = bin.width - bin.sizes[piece].width;
            let unused = room - fullest_row(bin, Some(piece), room, work)?;
            if unused > bin.slack {
                bin.sizes[piece].width += unused;
            }
        }
        Ok(())
    }

    fn set_aside_spanning_pieces(&mut self) {
        let bin = &mut self.bin;
        for index in (0..bin.sizes.len()).rev() {
            let size = bin.sizes[index];
            if bin.rotations[index] == Rotation::Forbidden && size.width >= bin.width {
                bin.height -= size.height;
                bin.sizes.remove(index);
                bin.rotations.remove(index);
                self.set_aside.push((self.pieces.remove(index), size.at(0.0, bin.height)));
            }
        }
    }
}

/// The most of `room` that the pieces other than `except` can fill side by side, or else `room`.
fn fullest_row(
    bin: &Bin,
    except: Option<usize>,
    room: f64,
    work: &mut WorkCounter,
) -> Result<f64, Stopped> {
    let mut sums = vec![0.0];
    for piece in (0..bin.sizes.len()).filter(|&piece| Some(piece) != except) {
        let before = sums.len();
        for pose in bin.poses(piece) {
            let fitting =
                sums[..before].partition_point(|sum| sum + pose.width <= room + bin.slack);
            sums.extend_from_within(..fitting);
            sums.iter_mut().rev().take(fitting).for_each(|sum| *sum += pose.width);
        }
        work.spend(1 + sums.len() / 4)?;
        sums.sort_by(f64::total_cmp);
        sums.dedup();
        if sums.len() > MOST_SUMS || sums[sums.len() - 1] >= room - bin.slack {
            return Ok(room);
        }
    }
    Ok(sums[sums.len() - 1])
}

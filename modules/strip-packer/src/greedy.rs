//! Best fit in O(n log n): the lowest gap takes the widest piece that fits it.

use std::collections::BTreeSet;

use super::geometry::{Placement, Size};
use super::outline::{Key, Outline};
use super::problem::{Piece, Problem};

/// Packs every free piece above the fixed ones.
pub fn best_fit(problem: &Problem) -> Vec<Placement> {
    let mut placements: Vec<Placement> = (problem.pieces().iter())
        .map(|piece| match *piece {
            Piece::Free(size) | Piece::Locked(size) => size.at(0.0, 0.0),
            Piece::Fixed(place) => place,
        })
        .collect();
    let mut outline = over_fixed_pieces(problem);
    let mut unplaced = Unplaced::new(problem);
    while !unplaced.is_empty() {
        let gap = outline.lowest_gap();
        let Some((piece, size)) = unplaced.take_widest(gap.right - gap.left + problem.slack())
        else {
            outline.raise(gap.left, gap.right, gap.left_wall.min(gap.right_wall));
            continue;
        };
        // Beside the taller wall, so that what is left of the gap can join the lower one.
        let left = if gap.left_wall >= gap.right_wall { gap.left } else { gap.right - size.width };
        let place = size.at(left.max(gap.left), gap.floor);
        outline.raise(place.left, place.right().min(gap.right), place.top());
        placements[piece] = place;
    }
    placements
}

fn over_fixed_pieces(problem: &Problem) -> Outline {
    let mut outline = Outline::new(problem.width());
    let mut fixed: Vec<Placement> = problem.fixed().map(|(_, place)| place).collect();
    fixed.sort_by(|a, b| a.top().total_cmp(&b.top()));
    for place in fixed.iter().filter(|place| place.top() > 0.0) {
        outline.raise(place.left, place.right(), place.top());
    }
    outline
}

/// The free pieces not yet placed, by the width of each pose.
struct Unplaced<'a> {
    problem: &'a Problem,
    poses: BTreeSet<(Key, Key, usize)>,
}

impl<'a> Unplaced<'a> {
    fn new(problem: &'a Problem) -> Self {
        let poses = (problem.free())
            .flat_map(|(piece, _)| problem.poses(piece).map(move |pose| Self::key(piece, pose)));
        Self { problem, poses: poses.collect() }
    }

    fn key(piece: usize, pose: Size) -> (Key, Key, usize) {
        (pose.width.to_bits(), pose.height.to_bits(), piece)
    }

    fn is_empty(&self) -> bool {
        self.poses.is_empty()
    }

    fn take_widest(&mut self, room: f64) -> Option<(usize, Size)> {
        let &(width, height, piece) =
            self.poses.range(..=(room.to_bits(), Key::MAX, usize::MAX)).next_back()?;
        let size = Size { width: f64::from_bits(width), height: f64::from_bits(height) };
        for pose in self.problem.poses(piece) {
            self.poses.remove(&Self::key(piece, pose));
        }
        Some((piece, size))
    }
}

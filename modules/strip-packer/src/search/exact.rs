//! The exact search, which can prove that the pieces do not fit.
//!
//! The pieces of any packing can be ordered so that none reaches into the shadow (everything
//! below and left of the top right corner) of an earlier one. The room outside the shadows is
//! bounded by a staircase, and the next piece loses nothing by sliding into one of its corners.
//! So it is enough to know, for each subset of the pieces, the staircases that it can leave, and
//! of those only the ones that no other contains. That is a dynamic programme over subsets.

use super::{Bin, SearchResult};
use crate::budget::{Stopped, WorkCounter};
use crate::{Placement, Size};

/// With more free pieces than this the search would not finish.
pub const CAPACITY: usize = 14;

/// With up to this many pieces it usually finishes within seconds.
pub const USUAL_LIMIT: usize = 11;

/// Keeps one search within about 100 MB.
const MOST_STAIRCASES: usize = 600_000;

const NOWHERE: Placement = Placement { left: 0.0, bottom: 0.0, width: 0.0, height: 0.0 };

/// Finds a packing of the bin, or proves with `Ok(None)` that there is none.
pub fn search(bin: &Bin, work: &mut WorkCounter) -> SearchResult {
    let count = bin.sizes.len();
    assert!(count <= CAPACITY);
    let everything = (1 << count) - 1;
    let mut table: Vec<Staircases> = Vec::with_capacity(everything + 1);
    let corners = vec![Corner { x: 0.0, y: 0.0 }];
    table.push(vec![Staircase { corners, room: 0.0, piece: 0, place: NOWHERE, parent: 0 }]);
    let (mut stored, mut corners) = (0, Vec::new());
    // A subset's number is higher than those of its own subsets.
    for placed in 1..=everything {
        let without = |piece: usize| &table[placed ^ (1 << piece)];
        let is_reached = |&piece: &usize| !without(piece).is_empty();
        let last_pieces: Vec<usize> =
            members(placed).filter(is_reached).filter(|&p| can_be_last(bin, placed, p)).collect();
        if last_pieces.is_empty() {
            work.spend(2)?;
            table.push(Vec::new());
            continue;
        }

        let remaining = Remaining::new(bin, everything ^ placed);
        work.spend(Remaining::STEPS_PER_PIECE * members(everything ^ placed).count())?;
        let mut found = Vec::new();
        for piece in last_pieces {
            for (parent, before) in without(piece).iter().enumerate() {
                for place in resting_places(bin, &before.corners, piece) {
                    work.spend(2 + bin.obstacles.len())?;
                    cast_shadow(&before.corners, &place, bin.slack, &mut corners);
                    if let Some(room) = remaining.trim(&mut corners) {
                        work.spend(4)?;
                        let corners = corners.clone();
                        found.push(Staircase { corners, room, piece, place, parent });
                    }
                }
                if stored + found.len() > MOST_STAIRCASES {
                    return Err(Stopped);
                }
            }
        }
        table.push(prune(found, bin.slack, work)?);
        stored += table[placed].len();
    }
    Ok(retrace(&table, count))
}

/// The free room, which is all that lies above and right of any of the corners, and the move that
/// led to it.
struct Staircase {
    /// From upper left to lower right.
    corners: Vec<Corner>,
    room: f64,
    piece: usize,
    place: Placement,
    parent: usize,
}

type Staircases = Vec<Staircase>;

impl Staircase {
    fn contains(&self, other: &Self, rounding: f64) -> bool {
        other.corners.iter().all(|inner| {
            (self.corners.iter()).any(|c| c.x <= inner.x + rounding && c.y <= inner.y + rounding)
        })
    }
}

/// Whether `piece` can have been placed last, given that equal pieces are placed in the order of
/// their indices. A locked piece is not equal to one that may turn.
fn can_be_last(bin: &Bin, placed: usize, piece: usize) -> bool {
    (0..bin.sizes.len())
        .filter(|&other| bin.rotations[other] == bin.rotations[piece])
        .filter(|&other| bin.poses(other).any(|pose| pose == bin.sizes[piece]))
        .all(|copy| (placed >> copy & 1 == 1) == (copy <= piece))
}

/// Every place where a piece can come to remaining, sliding down and left: in a corner, or against
/// obstacles.
fn resting_places(bin: &Bin, corners: &[Corner], piece: usize) -> impl Iterator<Item = Placement> {
    let starts = corners.iter().flat_map(|&corner| {
        let stops = bin.obstacles.iter().filter(move |obstacle| obstacle.top() > corner.y);
        let lefts = stops.map(Placement::right).filter(move |&x| x > corner.x);
        std::iter::once(corner).chain(lefts.map(move |x| Corner { x, ..corner }))
    });
    starts.flat_map(move |start| {
        bin.poses(piece).filter_map(move |size| {
            let mut place = size.at(start.x, start.y);
            // Lowest first, so one pass lifts the piece clear of them all.
            for obstacle in &bin.obstacles {
                if bin.overlap(obstacle, &place) {
                    place.bottom = obstacle.top();
                }
            }
            bin.contains(&place).then_some(place)
        })
    })
}

/// Makes `after` the staircase that is left outside a new piece's shadow.
fn cast_shadow(before: &[Corner], place: &Placement, slack: f64, after: &mut Vec<Corner>) {
    let (right, top) = (place.right(), place.top());
    let first = before.partition_point(|corner| corner.y >= top - slack);
    let end = before.partition_point(|corner| corner.x < right - slack).max(first);
    after.clear();
    after.extend(&before[..first]);
    if first < end {
        // Where a neighbour is level with the piece, the two share a corner.
        if first == 0 || before[first - 1].y > top {
            after.push(Corner { x: before[first].x, y: top });
        }
        if before.get(end).is_none_or(|next| next.x > right) {
            after.push(Corner { x: right, y: before[end - 1].y });
        }
    }
    after.extend(&before[end..]);
}

/// Drops each staircase whose room lies within another's.
fn prune(mut found: Staircases, slack: f64, work: &mut WorkCounter) -> Result<Staircases, Stopped> {
    found.sort_by(|a, b| b.room.total_cmp(&a.room));
    let mut kept: Staircases = Vec::new();
    for staircase in found {
        // The same sides, added in another order, differ in their last bits.
        let container = kept.iter().position(|other| other.contains(&staircase, slack / 64.0));
        work.spend(1 + container.unwrap_or(kept.len()) / 8)?;
        if container.is_none() {
            kept.push(staircase);
        }
    }
    Ok(kept)
}

fn retrace(table: &[Staircases], count: usize) -> Option<Vec<Placement>> {
    let mut placements = vec![NOWHERE; count];
    let (mut placed, mut index) = (table.len() - 1, 0);
    while placed != 0 {
        let step = table[placed].get(index)?;
        placements[step.piece] = step.place;
        (placed, index) = (placed ^ 1 << step.piece, step.parent);
    }
    Some(placements)
}

/// An inner corner of a staircase. All that lies above and right of it is free.
#[derive(Debug, Clone, Copy)]
struct Corner {
    x: f64,
    y: f64,
}

/// The indices of the bits that are set.
fn members(set: usize) -> impl Iterator<Item = usize> {
    (0..(usize::BITS - set.leading_zeros()) as usize).filter(move |piece| set >> piece & 1 == 1)
}

/// The pieces that are still to be placed.
struct Remaining<'a> {
    bin: &'a Bin,
    /// Each pose, with its piece's bit.
    poses: Vec<(Size, usize)>,
    pieces: usize,
    /// The least room that can hold them.
    area: f64,
    across: Sums,
    up: Sums,
}

impl<'a> Remaining<'a> {
    /// About how many steps [`Self::new`] takes for each piece.
    const STEPS_PER_PIECE: usize = 200;

    fn new(bin: &'a Bin, pieces: usize) -> Self {
        let (across, up) = (Sums::new(bin.width, bin), Sums::new(bin.height, bin));
        let mut remaining =
            Self { bin, poses: Vec::new(), pieces, area: -bin.area_slack(), across, up };
        for piece in members(pieces) {
            remaining.poses.extend(bin.poses(piece).map(|size| (size, 1 << piece)));
            remaining.area += bin.sizes[piece].area();
            remaining.across.add(bin.poses(piece).map(|size| size.width));
            remaining.up.add(bin.poses(piece).map(|size| size.height));
        }
        remaining
    }

    /// Cuts a staircase down to what these pieces can use, and gives its area. `None` if they
    /// cannot all fit in it.
    fn trim(&self, corners: &mut Vec<Corner>) -> Option<f64> {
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

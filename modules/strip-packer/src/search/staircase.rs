//! The staircase search: an exact search for a few pieces, which allows obstacles.
//!
//! The pieces of any packing can be ordered so that none reaches into the shadow (everything
//! below and left of the top right corner) of an earlier one. The room outside the shadows is
//! bounded by a staircase, and the next piece loses nothing by sliding into one of its corners.
//! So it is enough to know, for each subset of the pieces, the staircases that it can leave, and
//! of those only the ones that no other contains. That is a dynamic programme over subsets.

use super::remaining::{Corner, Remaining, contains, members};
use super::{Bin, SearchResult};
use crate::Placement;
use crate::budget::{Stopped, WorkCounter};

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
        let last_pieces: Vec<usize> = members(placed as u64)
            .filter(is_reached)
            .filter(|&p| can_be_last(bin, placed, p))
            .collect();
        if last_pieces.is_empty() {
            work.spend(2)?;
            table.push(Vec::new());
            continue;
        }

        let remaining = Remaining::new(bin, (everything ^ placed) as u64);
        work.spend(remaining.steps())?;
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
        table.push(prune(found, bin, work)?);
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

/// Whether `piece` can have been placed last, given that equal pieces are placed in the order of
/// their indices. A locked piece is not equal to one that may turn.
fn can_be_last(bin: &Bin, placed: usize, piece: usize) -> bool {
    (0..bin.sizes.len())
        .filter(|&other| bin.rotations[other] == bin.rotations[piece])
        .filter(|&other| bin.poses(other).any(|pose| pose == bin.sizes[piece]))
        .all(|copy| (placed >> copy & 1 == 1) == (copy <= piece))
}

/// Every place where a piece can come to rest, sliding down and left: in a corner, or against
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
fn prune(mut found: Staircases, bin: &Bin, work: &mut WorkCounter) -> Result<Staircases, Stopped> {
    found.sort_by(|a, b| b.room.total_cmp(&a.room));
    let mut kept: Staircases = Vec::new();
    for staircase in found {
        let container =
            kept.iter().position(|other| contains(&other.corners, &staircase.corners, bin));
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

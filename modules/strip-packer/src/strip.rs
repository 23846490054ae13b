//! What it takes for rectangles to lie in a strip: all inside, and none overlapping.

use std::collections::BTreeMap;

use super::geometry::Placement;

/// What is wrong with a packing. Pieces are indices into the problem's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("{found} pieces are placed, not {expected}")]
    Count { expected: usize, found: usize },
    #[error("piece {} does not have the size given", piece + 1)]
    Resized { piece: usize },
    #[error("piece {} is fixed, and has moved", piece + 1)]
    Moved { piece: usize },
    #[error("piece {} sticks out of the strip", piece + 1)]
    Outside { piece: usize },
    #[error("pieces {} and {} overlap", first + 1, second + 1)]
    Overlap { first: usize, second: usize },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Strip {
    pub width: f64,
}

impl Strip {
    /// Judges numbered placements, in O(n log n).
    pub fn first_flaw(
        self,
        placements: impl Iterator<Item = (usize, Placement)> + Clone,
    ) -> Option<Flaw> {
        match placements.clone().find(|(_, place)| !self.holds(place)) {
            Some((piece, _)) => Some(Flaw::Outside { piece }),
            None => self.first_overlap(placements),
        }
    }

    /// How far pieces that only touch may reach into each other, around this coordinate.
    ///
    /// It is the game's 1e-9, but less in a strip narrower than 1, and more only where `f64` is
    /// too coarse to hold it, which is beyond a million.
    pub fn tolerance(self, coordinate: f64) -> f64 {
        (1e-9 * self.width.min(1.0)).max(4.0 * f64::EPSILON * coordinate)
    }

    /// Lengths that differ by no more than this are equal to the searches. The rest of the
    /// tolerance is left for rounding.
    pub fn slack(self) -> f64 {
        self.tolerance(self.width) / 4.0
    }

    fn holds(self, place: &Placement) -> bool {
        let tolerance = self.tolerance(self.width);
        place.left >= -tolerance
            && place.right() <= self.width + tolerance
            && place.bottom >= -tolerance
            && place.top().is_finite()
    }

    /// Sweeps a line upwards over the pieces, each shrunk by half the tolerance all round.
    fn first_overlap(self, placements: impl Iterator<Item = (usize, Placement)>) -> Option<Flaw> {
        let margin_x = self.tolerance(self.width) / 2.0;
        let mut events = Vec::new();
        for (piece, place) in placements {
            let margin_y = self.tolerance(place.top().max(self.width)) / 2.0;
            let (left, right) = ((place.left + margin_x).max(0.0), place.right() - margin_x);
            let (bottom, top) = (place.bottom + margin_y, place.top() - margin_y);
            if left < right && bottom < top {
                events.push((bottom, Edge::Bottom, piece, left, right));
                events.push((top, Edge::Top, piece, left, right));
            }
        }
        events.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));

        // The pieces on the line, by left edge: floats that are not negative sort as their bits do.
        let mut crossed: BTreeMap<u64, (f64, usize)> = BTreeMap::new();
        for (_, edge, piece, left, right) in events {
            if edge == Edge::Top {
                crossed.remove(&left.to_bits());
                continue;
            }
            // They are disjoint, so only the last that starts before `right` can reach past `left`.
            if let Some((_, &(end, other))) = crossed.range(..right.to_bits()).next_back()
                && end > left
            {
                return Some(Flaw::Overlap { first: piece.min(other), second: piece.max(other) });
            }
            crossed.insert(left.to_bits(), (right, piece));
        }
        None
    }
}

/// At one height, pieces leave the line before others join it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Edge {
    Top,
    Bottom,
}

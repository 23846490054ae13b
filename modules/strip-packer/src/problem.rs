//! A packing problem (a strip and its pieces), and the check that placements solve it.

use std::collections::BTreeMap;

use crate::{Placement, Rotation, Size};

/// A rectangle to pack.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Piece {
    /// The packer chooses its place, and may turn it.
    Free(Size),
    /// A free piece that may not be turned.
    Locked(Size),
    /// It stays where it is, even in mid-air. The room beneath it can be used.
    Fixed(Placement),
}

impl Piece {
    /// Its size as it was given.
    pub fn size(&self) -> Size {
        match self {
            Self::Free(size) | Self::Locked(size) => *size,
            Self::Fixed(place) => place.size(),
        }
    }
}

/// Why a problem is refused. `piece` is an index into the pieces given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the type describes `piece`")]
pub enum ProblemError {
    /// The strip's width is not between 1e-100 and 1e100.
    #[error("the strip's width must be between 1e-100 and 1e100")]
    Width,
    /// A side is not between 1e-100 and 1e100.
    #[error("piece {} has a side that is not between 1e-100 and 1e100", piece + 1)]
    Size { piece: usize },
    /// A piece is wider than the strip, whichever way it may lie.
    #[error("piece {} is wider than the strip", piece + 1)]
    TooWide { piece: usize },
    /// An index given to `PackOptions::lock` is past the last piece.
    #[error("there is no piece {} to lock", piece.saturating_add(1))]
    NoSuchPiece { piece: usize },
    /// An index given to `PackOptions::fix` is past the last piece.
    #[error("there is no piece {} to fix", piece.saturating_add(1))]
    NoPieceToFix { piece: usize },
    /// The gap is negative, or more than the strip's width.
    #[error("the gap must be between 0 and the strip's width")]
    Gap,
    /// The fixed pieces overlap, are closer than the gap, or stick out of the strip.
    #[error("among the fixed pieces, {0}")]
    Fixed(Flaw),
}

/// Rectangles to pack as low as possible into a strip. Every `Problem` has a solution.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    width: f64,
    pieces: Vec<Piece>,
    gap: f64,
}

impl Problem {
    /// Checks that the pieces can be packed. [`Rotation::Forbidden`] locks every free piece.
    pub fn new(
        width: f64,
        pieces: impl IntoIterator<Item = Piece>,
        rotation: Rotation,
    ) -> Result<Self, ProblemError> {
        // Within this range no area overflows or vanishes.
        let usable = |length: f64| (1e-100..=1e100).contains(&length);
        if !usable(width) {
            return Err(ProblemError::Width);
        }
        let pieces = pieces.into_iter().map(|piece| match (piece, rotation) {
            (Piece::Free(size), Rotation::Forbidden) => Piece::Locked(size),
            _ => piece,
        });
        let problem = Self { width, pieces: pieces.collect(), gap: 0.0 };
        for (piece, size) in problem.pieces.iter().map(Piece::size).enumerate() {
            if !usable(size.width) || !usable(size.height) {
                return Err(ProblemError::Size { piece });
            }
        }
        let is_too_wide = |&(piece, _): &(usize, Size)| problem.poses(piece).count() == 0;
        if let Some((piece, _)) = problem.free().find(is_too_wide) {
            return Err(ProblemError::TooWide { piece });
        }
        problem.check_layout(problem.fixed()).map_err(ProblemError::Fixed)?;
        Ok(problem)
    }

    /// Keeps every two pieces at least `gap` apart, across the strip or along it. They may still
    /// touch the strip's edges.
    pub fn with_gap(self, gap: f64) -> Result<Self, ProblemError> {
        if !(0.0..=self.width).contains(&gap) {
            return Err(ProblemError::Gap);
        }
        let problem = Self { gap, ..self };
        let Self { width, pieces, .. } = problem.padded();
        Self::new(width, pieces, Rotation::Allowed).map_err(|error| match error {
            ProblemError::Fixed(flaw) => ProblemError::Fixed(flaw.of_padded()),
            _ => error,
        })?;
        Ok(problem)
    }

    /// The least distance between two pieces.
    pub fn gap(&self) -> f64 {
        self.gap
    }

    /// The same problem with no gap: each piece and the strip are wider and higher by the gap.
    pub(crate) fn padded(&self) -> Self {
        let pad = |piece: &Piece| match *piece {
            Piece::Free(size) => Piece::Free(self.pad(size)),
            Piece::Locked(size) => Piece::Locked(self.pad(size)),
            Piece::Fixed(place) => {
                Piece::Fixed(self.pad(place.size()).at(place.left, place.bottom))
            }
        };
        Self {
            width: self.width + self.gap,
            pieces: self.pieces.iter().map(pad).collect(),
            gap: 0.0,
        }
    }

    fn pad(&self, size: Size) -> Size {
        Size { width: size.width + self.gap, height: size.height + self.gap }
    }

    /// The packing of this problem, given one of [`Self::padded`].
    pub(crate) fn unpadded(&self, packing: &Packing) -> Packing {
        let unpad = |(piece, place): (&Piece, &Placement)| {
            let size = piece.size();
            let is_turned = place.size() != self.pad(size);
            if is_turned { size.turned() } else { size }.at(place.left, place.bottom)
        };
        let placements: Vec<_> = self.pieces.iter().zip(&packing.placements).map(unpad).collect();
        let (height, proven) =
            (placements.iter().map(Placement::top).fold(0.0, f64::max), packing.proven);
        let lower_bound = if proven { height } else { height.min(packing.lower_bound - self.gap) };
        Packing { placements, height, lower_bound, proven }
    }

    /// The strip's width.
    pub fn width(&self) -> f64 {
        self.width
    }

    /// The pieces, in the order given.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The height of a packing with no waste and no gaps.
    pub fn area_bound(&self) -> f64 {
        self.pieces.iter().fold(0.0, |area, piece| area + piece.size().area()) / self.width
    }

    /// The pieces that are not fixed, each with its index.
    pub(crate) fn free(&self) -> impl Iterator<Item = (usize, Size)> {
        let pieces = self.pieces.iter().enumerate();
        pieces.filter(|(_, it)| !matches!(it, Piece::Fixed(_))).map(|(i, it)| (i, it.size()))
    }

    pub(crate) fn fixed(&self) -> impl Iterator<Item = (usize, Placement)> {
        self.pieces.iter().enumerate().filter_map(|(index, piece)| match piece {
            Piece::Free(_) | Piece::Locked(_) => None,
            Piece::Fixed(place) => Some((index, *place)),
        })
    }

    /// A placement for every piece, given those of the free ones.
    pub(crate) fn with_free_at(&self, free: Vec<Placement>) -> Vec<Placement> {
        let mut free = free.into_iter();
        let place = |piece: &Piece| match *piece {
            Piece::Free(_) | Piece::Locked(_) => free.next(),
            Piece::Fixed(place) => Some(place),
        };
        self.pieces.iter().filter_map(place).collect()
    }

    pub(crate) fn rotation(&self, piece: usize) -> Rotation {
        let may_turn = matches!(self.pieces[piece], Piece::Free(_));
        if may_turn { Rotation::Allowed } else { Rotation::Forbidden }
    }

    /// The poses of a free piece that are not too wide for the strip.
    pub(crate) fn poses(&self, piece: usize) -> impl Iterator<Item = Size> + use<> {
        let room = self.width + self.slack();
        self.rotation(piece).poses(self.pieces[piece].size()).filter(move |pose| pose.width <= room)
    }

    /// How far pieces that only touch may reach into each other, near this coordinate.
    ///
    /// It is 1e-9, but less in a strip narrower than 1, and more beyond a million, where `f64` is
    /// too coarse for that.
    pub(crate) fn tolerance(&self, coordinate: f64) -> f64 {
        (1e-9 * self.width.min(1.0)).max(4.0 * f64::EPSILON * coordinate)
    }

    /// The searches treat lengths as equal if they differ by no more than this. The rest of the
    /// tolerance is left for rounding.
    pub(crate) fn slack(&self) -> f64 {
        self.tolerance(self.width) / 4.0
    }
}

/// Checks that `placements` solve `problem`, in O(n log n), and gives their height.
pub fn check(problem: &Problem, placements: &[Placement]) -> Result<f64, Flaw> {
    let (expected, found) = (problem.pieces().len(), placements.len());
    if expected != found {
        return Err(Flaw::Count { expected, found });
    }
    for (piece, (given, place)) in problem.pieces().iter().zip(placements).enumerate() {
        match *given {
            Piece::Fixed(fixed) if fixed == *place => {}
            Piece::Fixed(_) => return Err(Flaw::Moved { piece }),
            Piece::Free(size) | Piece::Locked(size) if size == place.size() => {}
            Piece::Free(size) if size.turned() == place.size() => {}
            Piece::Free(_) | Piece::Locked(_) => return Err(Flaw::Resized { piece }),
        }
    }
    problem.check_layout(placements.iter().copied().enumerate())?;
    if problem.gap > 0.0 {
        let padded = placements.iter().map(|it| problem.pad(it.size()).at(it.left, it.bottom));
        problem.padded().check_layout(padded.enumerate()).map_err(Flaw::of_padded)?;
    }
    Ok(placements.iter().map(Placement::top).fold(0.0, f64::max))
}

/// What is wrong with a packing. A piece is named by its index in the problem.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages describe the variants")]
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
    #[error("pieces {} and {} are closer than the gap", first + 1, second + 1)]
    TooClose { first: usize, second: usize },
}

impl Flaw {
    /// What a flaw among the padded pieces means for the real ones.
    fn of_padded(self) -> Self {
        match self {
            Self::Overlap { first, second } => Self::TooClose { first, second },
            _ => self,
        }
    }
}

impl Problem {
    /// Checks that the pieces are inside the strip and do not overlap. It shares no code with the
    /// searches, so that one mistake cannot affect both.
    fn check_layout(&self, places: impl Iterator<Item = (usize, Placement)>) -> Result<(), Flaw> {
        // A line sweeps upwards over the pieces, each shrunk by half the tolerance all round.
        let tolerance = self.tolerance(self.width);
        let (margin_x, mut events) = (tolerance / 2.0, Vec::new());
        for (piece, place) in places {
            let is_between_walls =
                place.left >= -tolerance && place.right() <= self.width + tolerance;
            if !(is_between_walls && place.bottom >= -tolerance && place.top().is_finite()) {
                return Err(Flaw::Outside { piece });
            }
            let margin_y = self.tolerance(place.top().max(self.width)) / 2.0;
            let (left, right) = ((place.left + margin_x).max(0.0), place.right() - margin_x);
            let (bottom, top) = (place.bottom + margin_y, place.top() - margin_y);
            if left < right && bottom < top {
                events.push((bottom, true, piece, left, right));
                events.push((top, false, piece, left, right));
            }
        }
        // At one height, pieces leave the line before others join it.
        events.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));

        // The pieces on the line, by left edge: floats that are not negative sort as their bits do.
        let mut crossed: BTreeMap<u64, (f64, usize)> = BTreeMap::new();
        for (_, starts, piece, left, right) in events {
            if !starts {
                crossed.remove(&left.to_bits());
                continue;
            }
            // They are disjoint, so only the last that starts before `right` can reach past `left`.
            if let Some((_, &(end, other))) = crossed.range(..right.to_bits()).next_back()
                && end > left
            {
                return Err(Flaw::Overlap { first: piece.min(other), second: piece.max(other) });
            }
            crossed.insert(left.to_bits(), (right, piece));
        }
        Ok(())
    }
}

/// A solution, checked to lie inside the strip with no overlap.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Packing {
    /// One for each piece, in the order given.
    pub placements: Vec<Placement>,
    /// The top of the highest piece.
    pub height: f64,
    /// No packing is lower than this. It equals `height` once that is proven.
    pub lower_bound: f64,
    /// Whether it is proven that no packing is lower, to within the tolerance.
    pub proven: bool,
}

//! What is to be packed.

use super::geometry::{Placement, Rotation, Size};
use super::strip::{Flaw, Strip};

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
    pub fn size(&self) -> Size {
        match self {
            Self::Free(size) | Self::Locked(size) => *size,
            Self::Fixed(place) => place.size(),
        }
    }

    pub(super) fn rotation(&self) -> Rotation {
        if matches!(self, Self::Free(_)) { Rotation::Allowed } else { Rotation::Forbidden }
    }
}

/// Why there is nothing to solve. `piece` is an index into the pieces given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemError {
    /// The strip's width is not between 1e-100 and 1e100.
    #[error("the strip's width must be between 1e-100 and 1e100")]
    Width,
    /// A side is not between 1e-100 and 1e100.
    #[error("piece {} has a side that is not between 1e-100 and 1e100", piece + 1)]
    Size {
        /// Its index.
        piece: usize,
    },
    /// A piece is wider than the strip, whichever way it may lie.
    #[error("piece {} is wider than the strip", piece + 1)]
    TooWide {
        /// Its index.
        piece: usize,
    },
    /// An index given to `PackOptions::lock` is past the last piece.
    #[error("there is no piece {} to lock", piece.saturating_add(1))]
    NoSuchPiece {
        /// The index.
        piece: usize,
    },
    /// Only the crate itself can fix pieces.
    #[doc(hidden)]
    #[error("among the fixed pieces, {0}")]
    Fixed(Flaw),
}

/// Rectangles to pack as low as possible into a strip. Every `Problem` has a solution.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    strip: Strip,
    pieces: Vec<Piece>,
}

impl Problem {
    /// [`Rotation::Forbidden`] locks every free piece.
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
        let problem = Self { strip: Strip { width }, pieces: pieces.collect() };
        for (piece, size) in problem.pieces.iter().map(Piece::size).enumerate() {
            if !usable(size.width) || !usable(size.height) {
                return Err(ProblemError::Size { piece });
            }
        }
        if let Some((piece, _)) =
            problem.free().find(|&(piece, _)| problem.poses(piece).count() == 0)
        {
            return Err(ProblemError::TooWide { piece });
        }
        match problem.strip.first_flaw(problem.fixed()) {
            Some(flaw) => Err(ProblemError::Fixed(flaw)),
            None => Ok(problem),
        }
    }

    pub fn width(&self) -> f64 {
        self.strip.width
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn has_locked_pieces(&self) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, Piece::Locked(_)))
    }

    /// The height of a packing with no waste.
    pub fn area_bound(&self) -> f64 {
        self.pieces.iter().fold(0.0, |area, piece| area + piece.size().area()) / self.strip.width
    }

    pub(super) fn free(&self) -> impl Iterator<Item = (usize, Size)> {
        self.pieces.iter().enumerate().filter_map(|(index, piece)| match piece {
            Piece::Free(size) | Piece::Locked(size) => Some((index, *size)),
            Piece::Fixed(_) => None,
        })
    }

    pub(super) fn fixed(&self) -> impl Iterator<Item = (usize, Placement)> + Clone {
        self.pieces.iter().enumerate().filter_map(|(index, piece)| match piece {
            Piece::Free(_) | Piece::Locked(_) => None,
            Piece::Fixed(place) => Some((index, *place)),
        })
    }

    /// A placement for every piece, given those of the free ones.
    pub(super) fn with_free_at(&self, free: Vec<Placement>) -> Vec<Placement> {
        let mut free = free.into_iter();
        let place = |piece: &Piece| match *piece {
            Piece::Free(_) | Piece::Locked(_) => free.next(),
            Piece::Fixed(place) => Some(place),
        };
        self.pieces.iter().filter_map(place).collect()
    }

    /// The distinct ways in which the free piece with this index can lie in the strip.
    pub(super) fn poses(&self, piece: usize) -> impl Iterator<Item = Size> + use<> {
        let room = self.strip.width + self.slack();
        let piece = self.pieces[piece];
        piece.rotation().poses(piece.size()).filter(move |pose| pose.width <= room)
    }

    pub(super) fn strip(&self) -> Strip {
        self.strip
    }

    pub(super) fn slack(&self) -> f64 {
        self.strip.slack()
    }
}

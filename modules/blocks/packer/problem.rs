//! What is to be packed.

use super::geometry::{Placement, Rotation, Size};
use super::strip::{Flaw, Strip};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Piece {
    /// The packer chooses its place.
    Free(Size),
    /// It stays where it is, even in mid-air. The room beneath it can be used.
    Fixed(Placement),
}

impl Piece {
    pub fn size(&self) -> Size {
        match self {
            Self::Free(size) => *size,
            Self::Fixed(place) => place.size(),
        }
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
    rotation: Rotation,
}

impl Problem {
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
        let problem =
            Self { strip: Strip { width }, pieces: pieces.into_iter().collect(), rotation };
        for (piece, size) in problem.pieces.iter().map(Piece::size).enumerate() {
            if !usable(size.width) || !usable(size.height) {
                return Err(ProblemError::Size { piece });
            }
        }
        if let Some((piece, _)) = problem.free().find(|&(_, size)| problem.poses(size).count() == 0)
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

    pub fn rotation(&self) -> Rotation {
        self.rotation
    }

    /// The height of a packing with no waste.
    pub fn area_bound(&self) -> f64 {
        self.pieces.iter().fold(0.0, |area, piece| area + piece.size().area()) / self.strip.width
    }

    pub(super) fn free(&self) -> impl Iterator<Item = (usize, Size)> {
        self.pieces.iter().enumerate().filter_map(|(index, piece)| match piece {
            Piece::Free(size) => Some((index, *size)),
            Piece::Fixed(_) => None,
        })
    }

    pub(super) fn fixed(&self) -> impl Iterator<Item = (usize, Placement)> + Clone {
        self.pieces.iter().enumerate().filter_map(|(index, piece)| match piece {
            Piece::Free(_) => None,
            Piece::Fixed(place) => Some((index, *place)),
        })
    }

    /// A placement for every piece, given those of the free ones.
    pub(super) fn with_free_at(&self, free: Vec<Placement>) -> Vec<Placement> {
        let mut free = free.into_iter();
        let place = |piece: &Piece| match *piece {
            Piece::Free(_) => free.next(),
            Piece::Fixed(place) => Some(place),
        };
        self.pieces.iter().filter_map(place).collect()
    }

    /// The distinct ways in which a free piece of this size can lie in the strip.
    pub(super) fn poses(&self, size: Size) -> impl Iterator<Item = Size> + use<> {
        let room = self.strip.width + self.slack();
        self.rotation.poses(size).filter(move |pose| pose.width <= room)
    }

    pub(super) fn strip(&self) -> Strip {
        self.strip
    }

    pub(super) fn slack(&self) -> f64 {
        self.strip.slack()
    }
}

//! Strip packing: puts rectangles into a strip of fixed width, as low as possible.
//!
//! Start with [`pack_strip`]. [`pack`] adds a goal, progress reports and cancelling.

#![warn(missing_docs)]

mod best;
mod budget;
pub mod fitting;
mod geometry;
mod heuristics;
mod outline;
mod plan;
mod problem;
mod run;
mod search;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use budget::Budget;
pub use geometry::{Placement, Rotation, Size};
pub use outline::Outline;
pub use problem::{Flaw, Packing, Piece, Problem, ProblemError, check};
pub use run::{Options, pack};

/// Packs rectangles into a strip of the given width, as low as it can.
///
/// It returns when the budget is spent or the height is proven optimal. Even with no budget there
/// is a packing.
///
/// ```
/// use strip_packer::{PackOptions, Size, pack_strip};
///
/// // Nine squares that fill a rectangle 33 wide and 32 high.
/// let sides = [1.0, 4.0, 7.0, 8.0, 9.0, 10.0, 14.0, 15.0, 18.0];
/// let sizes = sides.map(|side| Size { width: side, height: side });
/// let packing = pack_strip(&sizes, 33.0, &PackOptions::work(1000).seed(7))?;
///
/// assert_eq!((packing.height, packing.lower_bound, packing.proven), (32.0, 32.0, true));
/// let largest = packing.placements[8];
/// assert!(largest.width == 18.0 && largest.right() <= 33.0);
/// # Ok::<(), strip_packer::ProblemError>(())
/// ```
///
/// # Errors
///
/// If a length is not between 1e-100 and 1e100, a rectangle is too wide for the strip, an index to lock
/// or fix is past the last rectangle, the gap is not between 0 and the width, or fixed rectangles
/// stick out of the strip, overlap or are closer than the gap.
pub fn pack_strip(
    sizes: &[Size],
    width: f64,
    options: &PackOptions,
) -> Result<Packing, ProblemError> {
    let mut pieces: Vec<Piece> = sizes.iter().copied().map(Piece::Free).collect();
    for &piece in &options.locked {
        let size = sizes.get(piece).ok_or(ProblemError::NoSuchPiece { piece })?;
        pieces[piece] = Piece::Locked(*size);
    }
    for &(piece, left, bottom) in &options.fixed {
        let size = sizes.get(piece).ok_or(ProblemError::NoPieceToFix { piece })?;
        pieces[piece] = Piece::Fixed(size.at(left, bottom));
    }
    let problem = Problem::new(width, pieces, options.rotation)?.with_gap(options.gap)?;
    Ok(pack(&problem, &options.search, &AtomicBool::new(false), |_| {}))
}

/// A budget for [`pack_strip`]. Unless told otherwise it may turn rectangles, uses every core and
/// has seed 0.
#[derive(Debug, Clone)]
#[must_use]
pub struct PackOptions {
    search: Options,
    rotation: Rotation,
    locked: Vec<usize>,
    fixed: Vec<(usize, f64, f64)>,
    gap: f64,
}

impl PackOptions {
    /// Search for this long.
    pub fn time(time: Duration) -> Self {
        Self::new(Budget::Time(time))
    }

    /// Search for this many units of work, 1000 being about a second of one core. Within one
    /// release, a seed then gives the same packing on any machine and any number of threads.
    pub fn work(units: u64) -> Self {
        Self::new(Budget::Work(units))
    }

    /// Whether rectangles may be turned by 90 degrees.
    pub fn rotate(self, allowed: bool) -> Self {
        Self { rotation: if allowed { Rotation::Allowed } else { Rotation::Forbidden }, ..self }
    }

    /// Keeps the rectangles at these indices the way up that they are given, as well as any that
    /// were locked before.
    ///
    /// ```
    /// use strip_packer::{PackOptions, Size, pack_strip};
    ///
    /// let planks = [Size { width: 1.0, height: 3.0 }; 2];
    /// assert_eq!(pack_strip(&planks, 4.0, &PackOptions::work(100))?.height, 2.0);
    /// assert_eq!(pack_strip(&planks, 4.0, &PackOptions::work(100).lock([1]))?.height, 3.0);
    /// # Ok::<(), strip_packer::ProblemError>(())
    /// ```
    pub fn lock(mut self, indices: impl IntoIterator<Item = usize>) -> Self {
        self.locked.extend(indices);
        self
    }

    /// Fixes the rectangle at this index, unturned, with its lower left corner at (`left`,
    /// `bottom`). The others are packed around and beneath it. Fixing it again moves it.
    ///
    /// ```
    /// use strip_packer::{PackOptions, Size, pack_strip};
    ///
    /// let squares = [Size { width: 2.0, height: 2.0 }; 2];
    /// let packing = pack_strip(&squares, 4.0, &PackOptions::work(100).fix(0, 1.0, 3.0))?;
    /// assert_eq!((packing.placements[0].left, packing.height), (1.0, 5.0));
    /// # Ok::<(), strip_packer::ProblemError>(())
    /// ```
    pub fn fix(mut self, index: usize, left: f64, bottom: f64) -> Self {
        self.fixed.push((index, left, bottom));
        self
    }

    /// Keeps every two rectangles at least this far apart, across the strip or along it. They may
    /// still touch the strip's edges.
    ///
    /// ```
    /// use strip_packer::{PackOptions, Size, pack_strip};
    ///
    /// let squares = [Size { width: 2.0, height: 2.0 }; 4];
    /// assert_eq!(pack_strip(&squares, 4.5, &PackOptions::work(100).gap(0.5))?.height, 4.5);
    /// # Ok::<(), strip_packer::ProblemError>(())
    /// ```
    pub fn gap(self, gap: f64) -> Self {
        Self { gap, ..self }
    }

    /// The most threads to search on.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { search: Options { threads, ..self.search }, ..self }
    }

    /// Decides the search's random choices.
    pub fn seed(self, seed: u64) -> Self {
        Self { search: Options { seed, ..self.search }, ..self }
    }

    fn new(budget: Budget) -> Self {
        Self {
            search: Options::new(budget),
            rotation: Rotation::Allowed,
            locked: Vec::new(),
            fixed: Vec::new(),
            gap: 0.0,
        }
    }
}

//! How far a player has come, what that has earned, and whether a level can be packed at all.

use std::fmt;

use blocks::par::Par;
use blocks::{Block, Rounded, TOLERANCE, measure};
use serde::{Deserialize, Serialize};

pub const MOST_STARS: u8 = 3;
/// Heights this close are the same. Touching blocks may each sink by the tolerance.
pub const SAME_HEIGHT: f64 = 1e-7;

/// What an arrangement with no overlaps has achieved, or has to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Progress {
    /// This share of the blocks' area is in the box.
    Filled(f64),
    /// Every block is in the box, to this height.
    Packed(f64),
}

impl Progress {
    pub fn reaches(self, goal: Self) -> bool {
        match (self, goal) {
            (Self::Filled(share), Self::Filled(least)) => share >= least,
            (Self::Packed(height), Self::Packed(most)) => height <= most,
            (own, _) => own.height().is_some(),
        }
    }

    /// By more than rounding could account for.
    pub fn exceeds(self, other: Self) -> bool {
        self.reaches(match other {
            Self::Filled(share) => Self::Filled(share + SAME_HEIGHT),
            Self::Packed(height) => Self::Packed(height - SAME_HEIGHT),
        })
    }

    pub fn height(self) -> Option<f64> {
        if let Self::Packed(height) = self { Some(height) } else { None }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // Rounded down, so that a goal's figure shows only once it is reached.
            Self::Filled(share) => write!(f, "{}%", (100.0 * (share + 2.0 * SAME_HEIGHT)).floor()),
            Self::Packed(height) => write!(f, "{}", Rounded(*height)),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub stars: u8,
    pub beats_par: bool,
    /// The higher of the two, which includes the other.
    pub medal: Option<Medal>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    /// For matching par, which is a perfect fit where there is one.
    Par,
    /// For doing so with no help.
    Unaided,
}

impl Rating {
    /// Everything that either has.
    pub fn merged(self, other: Self) -> Self {
        Self {
            stars: self.stars.max(other.stars),
            beats_par: self.beats_par || other.beats_par,
            medal: self.medal.max(other.medal),
        }
    }

    pub fn has(self, medal: Medal) -> bool {
        self.medal >= Some(medal)
    }
}

/// The share of the space under the height line that no block fills.
pub fn waste(height: f64, area: f64) -> f64 {
    if height > area + SAME_HEIGHT { 1.0 - area / height } else { 0.0 }
}

/// Why a level does not fit in the box.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Overflow {
    #[error("This level cannot fit in the box: its area is {}, and the box holds 1.", Rounded(*.0))]
    Area(f64),
    #[error("This level cannot fit in the box: one of its blocks is too long.")]
    LongBlock,
    #[error("This level cannot fit in the box: no packing is lower than {}.", Rounded(*.0))]
    Bound(f64),
    #[error("This level may not fit in the box: the lowest packing found is {}.", Rounded(*.0))]
    Doubtful(f64),
}

impl Overflow {
    pub fn of(blocks: &[Block], par: Option<&Par>) -> Option<Self> {
        let exceeds = |length: f64| length > 1.0 + TOLERANCE;
        let area = measure::area(blocks);
        match par {
            _ if blocks.iter().any(|b| exceeds(b.width().max(b.height()))) => Some(Self::LongBlock),
            _ if exceeds(area) => Some(Self::Area(area)),
            Some(par) if exceeds(par.lower_bound) => Some(Self::Bound(par.lower_bound)),
            Some(par) if exceeds(par.height) => Some(Self::Doubtful(par.height)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use blocks::testing::block;

    use super::*;

    #[test]
    fn a_level_can_fail_to_fit_by_area_by_length_or_by_shape() {
        let square = block(0.0, 0.0, 0.6, 0.6);
        let par = Par::perfect(vec![square, block(0.0, 0.6, 0.6, 0.6)]);
        assert!(matches!(Overflow::of(&[square; 3], None), Some(Overflow::Area(_))));
        assert_eq!(Overflow::of(&[block(0.0, 0.0, 1.1, 0.1)], None), Some(Overflow::LongBlock));
        assert!(matches!(Overflow::of(&[square; 2], Some(&par)), Some(Overflow::Bound(_))));
        assert_eq!(Overflow::of(&[block(0.0, 0.0, 1.0, 1.0)], None), None);
    }
}

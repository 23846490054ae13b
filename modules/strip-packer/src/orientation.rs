//! The direction in which a search fills a bin.

use super::bin::Bin;
use super::geometry::Placement;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Orientation {
    Upwards,
    Rightwards,
    Downwards,
    Leftwards,
}

impl Orientation {
    /// The hard part is to meet the far wall with the last pieces, so that wall had best be the
    /// short one. Now and then the other way finds what this one cannot, and obstacles make each
    /// side a different problem.
    pub fn for_turn(bin: &Bin, turn: u64) -> Self {
        let (short, long) = (bin.width.min(bin.height), bin.width.max(bin.height));
        let has_obstacles = !bin.obstacles.is_empty();
        let takes_long_side = match bin.sizes.len() {
            _ if long < 1.2 * short => turn % 2 == 1,
            // So long a skyline would be slow.
            count if count > Bin::MANY && long > 3.0 * short => false,
            _ if has_obstacles => turn % 2 == 1,
            _ => turn % 8 == 7,
        };
        match ((bin.height < bin.width) != takes_long_side, has_obstacles && turn % 4 >= 2) {
            (false, false) => Self::Upwards,
            (true, false) => Self::Rightwards,
            (false, true) => Self::Downwards,
            (true, true) => Self::Leftwards,
        }
    }

    /// The same question, with this direction pointing up.
    pub fn turn(self, bin: &Bin) -> Bin {
        match self {
            Self::Upwards => bin.clone(),
            Self::Rightwards => bin.transposed(),
            Self::Downwards => bin.upside_down(),
            Self::Leftwards => bin.transposed().upside_down(),
        }
    }

    /// Takes a place in the turned bin to its place in `bin`.
    pub fn turn_back(self, place: &Placement, bin: &Bin) -> Placement {
        match self {
            Self::Upwards => *place,
            Self::Rightwards => place.transposed(),
            Self::Downwards => place.upside_down(bin.height),
            Self::Leftwards => place.upside_down(bin.width).transposed(),
        }
    }
}

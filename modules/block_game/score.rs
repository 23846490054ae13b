//! Stars, and whether a level can be packed at all.

use serde::{Deserialize, Serialize};

use crate::modules::blocks::par::Par;
use crate::modules::blocks::{Block, TOLERANCE, survey};

pub const MOST_STARS: u8 = 3;
/// Heights this close are the same. Touching blocks may each sink by the tolerance.
pub const SAME_HEIGHT: f64 = 1e-7;

/// Any rating that beats par has every star, so the derived order is the order of merit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating {
    pub stars: u8,
    pub beats_par: bool,
}

impl Rating {
    pub fn of(height: f64, par: &Par) -> Self {
        let stars = star_heights(par).into_iter().filter(|&most| height <= most).count() as u8;
        Self { stars, beats_par: height < par.height - SAME_HEIGHT }
    }
}

/// The most that a stack may measure for one, two and three stars.
///
/// A few blocks can be tried every way, so the margin grows with the count. It stops at 10%, about
/// where patient retries of "large blocks first, each as low as it goes" arrive.
pub fn star_heights(par: &Par) -> [f64; 3] {
    let margin = (0.01 * par.solution.len() as f64).clamp(0.02, 0.1);
    [0.25, 0.1, 0.0].map(|more| {
        let thousandths = (par.height * (1.0 + margin + more) * 1000.0).ceil();
        // Whatever shows as this figure earns the star.
        (thousandths + 0.499) / 1000.0
    })
}

/// The share of the space under the height line that no block fills.
pub fn waste(height: f64, area: f64) -> f64 {
    if height > area + SAME_HEIGHT { 1.0 - area / height } else { 0.0 }
}

/// Why a level does not fit in the box.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Overflow {
    #[error("This level cannot fit in the box: its area is {0:.3}, and the box holds 1.")]
    Area(f64),
    #[error("This level cannot fit in the box: one of its blocks is too long.")]
    LongBlock,
    #[error("This level cannot fit in the box: no packing is lower than {0:.3}.")]
    Bound(f64),
    #[error("This level may not fit in the box: the lowest packing found is {0:.3}.")]
    Doubtful(f64),
}

impl Overflow {
    pub fn of(blocks: &[Block], par: Option<&Par>) -> Option<Self> {
        let exceeds = |length: f64| length > 1.0 + TOLERANCE;
        let area = survey::area(blocks);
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
    use super::*;
    use crate::modules::blocks::testing::block;

    #[test]
    fn stars_go_by_the_distance_from_par() {
        let par = Par::perfect(vec![block(0.0, 0.0, 1.0, 0.5)]);
        let stars = [0.5, 0.5104, 0.512, 0.55, 0.6, 0.64].map(|h| Rating::of(h, &par).stars);
        assert_eq!(stars, [3, 3, 2, 2, 1, 0]);
        assert!(Rating::of(0.4999, &par).beats_par && !Rating::of(0.5 - 1e-9, &par).beats_par);
    }

    #[test]
    fn the_margin_grows_with_the_count_up_to_ten_blocks() {
        let three_stars = |count| {
            let par = Par {
                height: 0.501,
                lower_bound: 0.5,
                solution: vec![block(0.0, 0.0, 0.1, 0.1); count],
            };
            format!("{:.3}", star_heights(&par)[2])
        };
        assert_eq!([5, 10, 36].map(three_stars), ["0.527", "0.552", "0.552"]);
    }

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

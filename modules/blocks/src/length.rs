//! How lengths are shown: rounded to a few decimals, or in whole units of a level's grid.

use std::fmt;

use crate::block::{Block, TOLERANCE};

/// Displays a height, a length or an area with three decimals, unless the format asks for others.
///
/// A half is rounded up, and so is a value just below a half. Sums that should be equal differ in
/// their last digits, so 9/16 would otherwise show sometimes as 0.562 and sometimes as 0.563.
#[derive(Debug, Clone, Copy)]
pub struct Rounded(pub f64);

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(3);
        let margin = 1e-4 / 10_f64.powi(decimals as i32);
        write!(f, "{:.decimals$}", self.0 + margin)
    }
}

/// A length that goes a whole number of times into the box's side, and into every block's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unit {
    across: u32,
}

impl Unit {
    /// With more units across the box, their numbers are no easier to add up than decimals.
    pub const MAX_ACROSS: u32 = 1000;

    /// The unit that divides the box's side into this many parts.
    pub fn dividing(across: u32) -> Option<Self> {
        (1..=Self::MAX_ACROSS).contains(&across).then_some(Self { across })
    }

    /// The largest unit that measures all these blocks, if there is one.
    pub fn of(blocks: &[Block]) -> Option<Self> {
        lengths(blocks).try_fold(Self { across: 1 }, |unit, length| {
            let mut finer = (1..).map_while(|times| Self::dividing(unit.across * times));
            finer.find(|unit| unit.divides(length))
        })
    }

    /// Whether every side of these blocks is a whole number of units, and the fixed ones lie on
    /// the grid.
    pub fn measures(self, blocks: &[Block]) -> bool {
        lengths(blocks).all(|length| self.divides(length))
    }

    /// This unit, if it has to be stored with these blocks: it measures them, and is finer than
    /// the one that [`Self::of`] would find.
    pub(crate) fn if_needed_for(self, blocks: &[Block]) -> Option<Self> {
        Some(self).filter(|_| self.measures(blocks) && Self::of(blocks) != Some(self))
    }

    fn divides(self, length: f64) -> bool {
        self.whole(length).is_some_and(|count| count > 0)
    }

    /// How many units make the box's side.
    pub fn across(self) -> u32 {
        self.across
    }

    /// The length of so many units.
    pub fn length(self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.across)
    }

    /// How many whole units fit in a length.
    pub fn within(self, length: f64) -> u32 {
        ((length + TOLERANCE) * f64::from(self.across)) as u32
    }

    /// How many units a length is, if that is a whole number.
    pub fn whole(self, length: f64) -> Option<u32> {
        let count = self.within(length);
        ((length - self.length(count)).abs() <= TOLERANCE).then_some(count)
    }

    /// A length in units. Only a whole number is written without a decimal place.
    pub fn figure(self, length: f64) -> String {
        let count = length * f64::from(self.across);
        // In a tall stack, the tolerances of all its blocks add up.
        let is_whole = (count - count.round()).abs() < 1e-3;
        format!("{:.*}", usize::from(!is_whole), Rounded(count))
    }
}

/// The lengths that a level's unit must divide: each side, and each fixed block's place.
fn lengths(blocks: &[Block]) -> impl Iterator<Item = f64> {
    let sides = blocks.iter().flat_map(|block| [block.width(), block.height()]);
    let fixed = blocks.iter().filter(|block| block.is_fixed());
    sides.chain(fixed.flat_map(|block| [block.right(), block.top()]))
}

/// The denominator, up to `most`, of the simplest fraction within `error` of `value`, by its
/// continued fraction.
pub(crate) fn denominator(value: f64, most: u32, error: f64) -> Option<u32> {
    let (mut before, mut denominator, mut rest) = (0.0, 1.0, value.abs());
    while denominator <= f64::from(most) {
        if ((value * denominator).round() / denominator - value).abs() < error {
            return Some(denominator as u32);
        }
        rest = rest.fract().recip();
        (before, denominator) = (denominator, rest.floor() * denominator + before);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog;
    use crate::testing::block;

    fn across(sides: [f64; 2]) -> Option<u32> {
        Unit::of(&[block(0.0, 0.0, sides[0], sides[1])]).map(Unit::across)
    }

    #[test]
    fn heights_that_differ_by_the_tolerance_read_the_same() {
        for error in [-50.0 * TOLERANCE, -f64::EPSILON, 0.0, f64::EPSILON, 50.0 * TOLERANCE] {
            let texts =
                [9.0 / 16.0, 0.1235, 0.562_499, 1.0].map(|h| Rounded(h + error).to_string());
            assert_eq!(texts, ["0.563", "0.124", "0.562", "1.000"]);
        }
        assert_eq!(format!("{:.6}", Rounded(1.0 / 128.0)), "0.007813");
    }

    #[test]
    fn the_unit_is_the_largest_that_measures_every_side_and_the_box() {
        assert_eq!(across([0.6, 0.2]), Some(5));
        assert_eq!(across([0.25, 1.0 / 6.0]), Some(12));
        assert_eq!(across([0.137, 0.5]), Some(1000));
        for sides in [[0.333333, 0.5], [0.5, 1e-12], [1e300, 0.5], [1.0 / 999.0, 0.5]] {
            assert_eq!(across(sides), None, "{sides:?}");
        }
    }

    #[test]
    fn morons_squares_read_as_he_gave_them() {
        let blocks = &catalog::sets()[2].levels[5].blocks;
        let unit = Unit::of(blocks).unwrap();
        let sides: Vec<String> = blocks.iter().map(|block| unit.figure(block.width())).collect();
        assert_eq!(sides, ["18", "15", "14", "10", "9", "8", "7", "4", "1"]);
        assert_eq!(unit.figure(0.5), "16.5");
    }
}

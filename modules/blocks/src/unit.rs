//! The unit in which a level's sizes are whole numbers.

use super::{Block, Rounded, TOLERANCE};

/// Finer units give figures that are no easier to add up than decimals.
const MOST_ACROSS: u32 = 1000;

/// A length that goes a whole number of times into the box's side, and into every block's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Unit {
    across: u32,
}

impl Unit {
    /// The unit that divides the box's side into this many parts.
    pub fn dividing(across: u32) -> Option<Self> {
        (1..=MOST_ACROSS).contains(&across).then_some(Self { across })
    }

    /// The largest one, if there is any.
    pub fn of(blocks: &[Block]) -> Option<Self> {
        let mut sides = blocks.iter().flat_map(|block| [block.width(), block.height()]);
        sides.try_fold(Self { across: 1 }, |unit, side| {
            let mut finer = (1..).map_while(|times| Self::dividing(unit.across * times));
            finer.find(|unit| unit.whole(side).is_some_and(|count| count > 0))
        })
    }

    /// How many make the box's side.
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
        // A long stack gathers the tolerance of each of its blocks.
        let is_whole = (count - count.round()).abs() < 1e-3;
        format!("{:.*}", usize::from(!is_whole), Rounded(count))
    }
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

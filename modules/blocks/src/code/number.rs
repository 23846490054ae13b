//! Writes an `f64` into a code exactly, and in few bits if it is close to one of a list of guesses.

use flipstack_base::base32::{BitReader, BitWriter, bits_for};

use crate::length::denominator;

const MANTISSA_BITS: u32 = 52;
/// The sign and exponent of a quarter to a half, the commonest in a level.
const USUAL_EXPONENT: i32 = 1021;
/// The largest error of a guess, in the last place. Rounding in sums of sizes stays well below it.
const MAX_MISS: u64 = 1 << 12;
const FINEST_GRID: u32 = 2_000_000;

/// Likely values for a number. The writer and the reader of a code both know them.
pub trait Guesses {
    fn count(&self) -> u64;
    fn guess(&self, index: u64) -> Option<f64>;
    fn nearest(&self, value: f64) -> Option<u64>;

    /// Writes the nearest guess and its error in the last place, or else the number in full.
    fn put(&self, value: f64, bits: &mut BitWriter) {
        let hit = self.nearest(value).and_then(|index| {
            let miss = value.to_bits().wrapping_sub(self.guess(index)?.to_bits()) as i64;
            (miss.unsigned_abs() < MAX_MISS).then_some((index, miss as i32))
        });
        if self.count() > 0 {
            bits.put_flag(hit.is_some());
        }
        if let Some((index, miss)) = hit {
            bits.put(index, bits_for(self.count()));
            bits.put_signed(miss);
        } else {
            bits.put_signed((value.to_bits() >> MANTISSA_BITS) as i32 - USUAL_EXPONENT);
            bits.put(value.to_bits(), MANTISSA_BITS);
        }
    }

    fn take(&self, bits: &mut BitReader) -> Option<f64> {
        let value = if self.count() > 0 && bits.take_flag() {
            let guess = self.guess(bits.take(bits_for(self.count())))?;
            guess.to_bits().wrapping_add_signed(bits.take_signed()?.into())
        } else {
            let exponent = bits.take_signed()?.checked_add(USUAL_EXPONENT)?;
            (exponent as u64) << MANTISSA_BITS | bits.take(MANTISSA_BITS)
        };
        Some(f64::from_bits(value)).filter(|value| value.is_finite())
    }
}

impl Guesses for [f64] {
    fn count(&self) -> u64 {
        self.len() as u64
    }

    fn guess(&self, index: u64) -> Option<f64> {
        self.get(index as usize).copied()
    }

    fn nearest(&self, value: f64) -> Option<u64> {
        let distances = (0..).zip(self.iter().map(|guess| (guess - value).abs()));
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

/// The fractions above 0 and up to 1 that have this denominator. With 0 there are none.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Grid(pub u32);

impl Grid {
    /// The grid on which these numbers take the fewest bits.
    pub fn suited_to(values: &[f64]) -> Self {
        let denominators = values.iter().filter_map(|&it| denominator(it, FINEST_GRID, 2e-15));
        let mut denominators: Vec<u32> = denominators.collect();
        denominators.sort_unstable();
        denominators.dedup();
        let mut common = 1;
        let multiples = denominators.iter().filter_map(|&denominator| {
            let multiple = (common / gcd(common, denominator)).checked_mul(denominator);
            common = multiple.filter(|&multiple| multiple <= FINEST_GRID)?;
            Some(common)
        });
        let cost = |grid: &Self| {
            let mut bits = BitWriter::default();
            bits.put_small(grid.0);
            values.iter().for_each(|&value| grid.put(value, &mut bits));
            bits.bit_count()
        };
        [0].into_iter().chain(multiples).map(Self).min_by_key(cost).unwrap_or(Self(0))
    }
}

impl Guesses for Grid {
    fn count(&self) -> u64 {
        self.0.into()
    }

    fn guess(&self, index: u64) -> Option<f64> {
        (index < self.count()).then(|| (index + 1) as f64 / f64::from(self.0))
    }

    fn nearest(&self, value: f64) -> Option<u64> {
        ((value * f64::from(self.0)).round() as u64).checked_sub(1)
    }
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_found_through_rounding_and_past_a_stray_number() {
        assert_eq!(Grid::suited_to(&[18.0 / 33.0, 7.0 / 33.0, 0.5f64.sqrt()]), Grid(33));
        assert_eq!(Grid::suited_to(&[0.1 + 0.2, 0.125, 1.0]), Grid(40));
        assert_eq!(Grid::suited_to(&[0.5f64.sqrt(), 0.3f64.sqrt()]), Grid(0));
    }
}

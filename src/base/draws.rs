//! Random choices and shuffles that give the same result for a seed in every release.
//!
//! Saved matches hold only a seed, and `rand`'s distributions may change between its releases.

use rand::RngCore;

/// A number from 0 to `limit - 1`: the whole part of `limit` times a random binary fraction.
pub fn below(limit: u32, rng: &mut impl RngCore) -> u32 {
    let mut scaled = || u64::from(rng.next_u32()) * u64::from(limit);
    let product = scaled();
    // Further digits of the fraction are drawn only when they could carry into the whole part.
    let could_carry = product as u32 > limit.wrapping_neg();
    ((product + if could_carry { scaled() >> 32 } else { 0 }) >> 32) as u32
}

/// Any of the items, each as likely as another.
pub fn one_of<'a, T>(items: &'a [T], rng: &mut impl RngCore) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[below(items.len() as u32, rng) as usize])
}

/// Swaps each item with one at or before it. A single draw is read as a mixed-radix number, with
/// a digit for each of as many swaps as 32 bits hold.
pub fn shuffle<T>(items: &mut [T], rng: &mut impl RngCore) {
    let (mut digits, mut span) = (0, 1);
    for radix in 2..=items.len() as u32 {
        if span == 1 {
            let products = (radix..).scan(1u32, |product, next| {
                *product = product.checked_mul(next)?;
                Some(*product)
            });
            span = products.last().unwrap_or(radix);
            digits = below(span, rng);
        }
        items.swap(radix as usize - 1, (digits % radix) as usize);
        (digits, span) = (digits / radix, span / radix);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::Seed;

    /// The values are those that `rand` 0.9 gave the first release.
    #[test]
    fn a_seed_gives_these_draws_for_ever() {
        let (mut rng, mut items) = (Seed(1).rng(), Vec::from_iter(0..19));
        shuffle(&mut items, &mut rng);
        assert_eq!(items, [15, 8, 5, 2, 7, 13, 11, 18, 4, 1, 6, 17, 14, 9, 0, 3, 10, 16, 12]);
        let draws = [(); 4].map(|()| below(3_000_000_000, &mut rng));
        assert_eq!(draws, [241_151_126, 633_134_078, 1_789_680_542, 657_973_741]);
    }
}

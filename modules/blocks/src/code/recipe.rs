//! Writes and reads the short code of a recipe, such as `506R-ZKCD-E7ZQ`.
//!
//! The fields are packed into bits, with short forms for the usual values, and end in a checksum.

use flipstack_base::base32::{self, BitReader, BitWriter};
use flipstack_base::seed::Seed;

use super::frame::CodeError;
use crate::generate::{Count, Extras, Kind, Palette, Recipe, Sizes};

/// More than any recipe needs.
const MAX_DIGITS: usize = 64;
/// A code begins with one of these. The second is followed by the recipe's [`Extras`].
const PLAIN: u64 = 1;
const WITH_EXTRAS: u64 = 2;

/// Sizes in hundredths or thousandths: the form's number, the divisor, and the bits for each size.
const DECIMAL_SIZES: [(u64, f64, u32); 2] = [(2, 100.0, 7), (3, 1000.0, 10)];
const DEFAULT_SIZES: u64 = 0;
const SUITED_SIZES: u64 = 1;
const EXACT_SIZES: u64 = 4;
const FORM_BITS: u32 = 3;

impl Recipe {
    /// The level's code, in groups of four characters.
    pub fn code(&self) -> String {
        let body = self.body();
        base32::grouped(&[&body[..], &checksum(&body)].concat())
    }

    /// Reads a code in any case and grouping, with O for 0, I or L for 1, and U for V.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let digits = base32::digits(code).take(MAX_DIGITS).collect::<Result<Vec<u8>, _>>()?;
        let (body, check) = (digits.split_last_chunk())
            .filter(|(body, _)| body.len() >= 4)
            .ok_or(CodeError::TooShort)?;
        if checksum(body) != *check {
            return Err(CodeError::Mistyped);
        }
        Self::from_body(body).ok_or(CodeError::Unknown)
    }

    /// The code's digits, less the checksum.
    pub(crate) fn body(&self) -> Vec<u8> {
        let mut bits = BitWriter::default();
        let mut put = |value, width| bits.put(value, width);
        if self.extras == Extras::None {
            put(PLAIN, 2);
        } else {
            put(WITH_EXTRAS, 2);
            put(self.extras as u64, 2);
        }
        put(self.kind as u64, 2);
        put(self.palette as u64, 4);

        let count = self.count.get() as u64;
        let is_large = count >= 1 << count_bits(false);
        put(is_large.into(), 1);
        put(count, count_bits(is_large));

        let sizes = [self.sizes.min().get(), self.sizes.max().get()];
        let decimal = DECIMAL_SIZES.into_iter().find(|&(_, divisor, _)| {
            sizes.iter().all(|&size| (size * divisor).round() / divisor == size)
        });
        if self.sizes == Sizes::DEFAULT {
            put(DEFAULT_SIZES, FORM_BITS);
        } else if self.sizes == Sizes::suited_to(self.count) {
            put(SUITED_SIZES, FORM_BITS);
        } else if let Some((form, divisor, width)) = decimal {
            put(form, FORM_BITS);
            sizes.iter().for_each(|size| put((size * divisor).round() as u64, width));
        } else {
            put(EXACT_SIZES, FORM_BITS);
            sizes.iter().for_each(|size| put(size.to_bits(), 64));
        }

        // The seed comes last, where it needs no length.
        put(self.seed.0, u64::BITS - self.seed.0.leading_zeros());
        bits.digits()
    }

    pub(crate) fn from_body(body: &[u8]) -> Option<Self> {
        let mut bits = BitReader::new(body);
        let mut take = |width| bits.take(width);
        let extras = if take(2) == WITH_EXTRAS { take(2) } else { Extras::None as u64 };
        let (kind, palette) = (take(2), take(4));
        let is_large = take(1) == 1;
        let count = Count::new(take(count_bits(is_large)) as usize)?;
        let sizes = match take(FORM_BITS) {
            DEFAULT_SIZES => Sizes::DEFAULT,
            SUITED_SIZES => Sizes::suited_to(count),
            EXACT_SIZES => Sizes::between(f64::from_bits(take(64)), f64::from_bits(take(64)))?,
            form => {
                let (_, divisor, width) =
                    DECIMAL_SIZES.into_iter().find(|known| known.0 == form)?;
                Sizes::between(take(width) as f64 / divisor, take(width) as f64 / divisor)?
            }
        };
        let recipe = Self {
            kind: Kind::ALL.into_iter().find(|&known| known as u64 == kind)?,
            extras: Extras::ALL.into_iter().find(|&known| known as u64 == extras)?,
            count,
            sizes,
            palette: Palette::numbered(palette)?,
            seed: Seed(take(64)),
        };
        // Each recipe has one code, so digits that do not write back the same are not a code.
        (recipe.body() == body).then_some(recipe)
    }
}

fn count_bits(is_large: bool) -> u32 {
    if is_large { 17 } else { 6 }
}

/// With the polynomial x^10 + x^9 + x^5 + x^4 + x + 1.
fn checksum(body: &[u8]) -> [u8; 2] {
    base32::checksum(0x633, body)
}

#[cfg(test)]
mod tests {
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded_cases(4000))]

        /// Noise seldom gets past the checksum, so this gives it a right one.
        #[test]
        fn a_recipe_has_only_one_code(mut digits in prop::collection::vec(0..32u8, 4..50)) {
            digits.extend(checksum(&digits));
            let code = base32::letters(&digits);
            match Recipe::from_code(&code) {
                Ok(recipe) => prop_assert_eq!(recipe.code().replace('-', ""), code),
                Err(error) => prop_assert_eq!(error, CodeError::Unknown),
            }
        }
    }
}

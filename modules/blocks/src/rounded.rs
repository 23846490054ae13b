//! The one way to write a height, a length or an area.

use std::fmt;

/// Has three decimals, unless the format asks for another number.
///
/// A half is rounded up, and so is what falls just short of one. Sums that should be equal differ
/// in their last digits, which would otherwise make 9/16 now 0.562 and now 0.563.
#[derive(Debug, Clone, Copy)]
pub struct Rounded(pub f64);

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(3);
        let margin = 1e-4 / 10_f64.powi(decimals as i32);
        write!(f, "{:.decimals$}", self.0 + margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::TOLERANCE;

    #[test]
    fn heights_that_differ_by_the_tolerance_read_the_same() {
        for error in [-50.0 * TOLERANCE, -f64::EPSILON, 0.0, f64::EPSILON, 50.0 * TOLERANCE] {
            let texts =
                [9.0 / 16.0, 0.1235, 0.562_499, 1.0].map(|h| Rounded(h + error).to_string());
            assert_eq!(texts, ["0.563", "0.124", "0.562", "1.000"]);
        }
        assert_eq!(format!("{:.6}", Rounded(1.0 / 128.0)), "0.007813");
    }
}

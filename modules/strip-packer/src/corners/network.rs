//! A small neural network: one hidden layer of rectifiers, and one output.
//!
//! It adds and multiplies in a fixed order, so its output is the same on every machine.

/// A number for each hidden unit.
pub type Row = [f32; 16];

/// It is asked about many things at a time. They have `SHARED` inputs in common, and `OWN` each.
#[derive(Debug, Clone)]
#[repr(align(64))]
pub struct Network<const SHARED: usize, const OWN: usize> {
    pub bias: Row,
    pub shared: [Row; SHARED],
    pub own: [Row; OWN],
    pub output: Row,
}

impl<const SHARED: usize, const OWN: usize> Network<SHARED, OWN> {
    pub const ZERO: Self = Self {
        bias: [0.0; 16],
        shared: [[0.0; 16]; SHARED],
        own: [[0.0; 16]; OWN],
        output: [0.0; 16],
    };

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        let inputs = self.shared.iter_mut().chain(&mut self.own);
        std::iter::once(&mut self.bias).chain(inputs).chain([&mut self.output])
    }

    /// What the hidden units get from the shared inputs.
    #[inline(never)]
    pub fn primed(&self, shared: &[f32; SHARED]) -> Row {
        weighed(self.bias, &self.shared, shared)
    }

    // Inlined, it is vectorised across the things and not the units, which is far slower.
    #[inline(never)]
    pub fn hidden(&self, primed: &Row, own: &[f32; OWN]) -> Row {
        let mut hidden = weighed(*primed, &self.own, own);
        hidden.iter_mut().for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
        hidden
    }

    /// The sum of the outputs for several things.
    #[inline]
    pub fn sum(&self, primed: &Row, things: &[[f32; OWN]]) -> f32 {
        let mut total = [0.0; 16];
        for own in things {
            total.iter_mut().zip(self.hidden(primed, own)).for_each(|(sum, unit)| *sum += unit);
        }
        // Four sums side by side, which the compiler may not choose for itself.
        let mut sums = [0.0; 4];
        for unit in 0..16 {
            sums[unit % 4] += total[unit] * self.output[unit];
        }
        (sums[0] + sums[2]) + (sums[1] + sums[3])
    }
}

#[inline(always)]
fn weighed<const N: usize>(mut sums: Row, rows: &[Row; N], inputs: &[f32; N]) -> Row {
    for (row, input) in rows.iter().zip(inputs) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}

/// Brings measures of any size to between -2 and 2, and keeps the detail around 0.
#[inline(always)]
pub fn squashed<const N: usize>(measures: [f64; N]) -> [f32; N] {
    let mut inputs = [0.0; N];
    inputs.iter_mut().zip(measures).for_each(|(input, measure)| *input = measure as f32);
    inputs.iter_mut().for_each(|input| *input = 2.0 * *input / (1.0 + input.abs()));
    inputs
}

//! The small neural networks that rank the corner search's nodes and moves. The `fit_weights`
//! example trains them.
//!
//! They add and multiply in a fixed order, so their outputs are the same on every machine.

use std::sync::LazyLock;

use super::features::Features;

/// Four networks. A node's cost is the sum of the outputs of the first three. A node that costs 1
/// more than another is about e times less likely to lead to a packing.
#[derive(Debug, Clone)]
pub struct Evaluator {
    /// For each slab of the free room.
    pub slab: Network<4, 12>,
    /// For the free room and the remaining pieces together.
    pub whole: Network<4, 7>,
    /// For each remaining piece.
    pub piece: Network<1, 4>,
    /// Estimates what a move will add to the cost, far more quickly than making the move.
    pub move_estimator: Network<12, 16>,
}

impl Evaluator {
    /// With every weight 0.
    pub const ZERO: Self = Self {
        slab: Network::ZERO,
        whole: Network::ZERO,
        piece: Network::ZERO,
        move_estimator: Network::ZERO,
    };

    /// The weights that the packer uses.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Evaluator> = LazyLock::new(|| {
            let mut evaluator = Evaluator::ZERO;
            let mut numbers = include_str!("networks.txt").split_whitespace().map(str::parse);
            for weight in evaluator.rows_mut().flatten() {
                *weight =
                    numbers.next().and_then(Result::ok).expect("networks.txt has every weight");
            }
            assert!(numbers.next().is_none(), "networks.txt is for other networks");
            evaluator
        });
        &TRAINED
    }

    /// All weights, in the order of the lines of networks.txt.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        (self.slab.rows_mut().chain(self.whole.rows_mut()))
            .chain(self.piece.rows_mut())
            .chain(self.move_estimator.rows_mut())
    }

    /// A node's cost, without the penalties for its remaining pieces.
    pub(super) fn cost(&self, features: &Features) -> f32 {
        let slabs = self.slab.sum(&self.slab.shared_sums(&features.shared), &features.slabs);
        let whole = self.whole.sum(&self.whole.shared_sums(&features.shared), &[features.whole]);
        // The more area is spare, the likelier it is that each remaining gap can be filled.
        slabs + features.weight * (whole - 3.0 * features.shared[1])
    }

    /// The cost of leaving a piece for later.
    pub(super) fn penalty(&self, lateness: f32, piece: [f32; 4]) -> f32 {
        self.piece.sum(&self.piece.shared_sums(&[lateness]), &[piece])
    }
}

/// A number for each hidden unit.
pub type Row = [f32; 16];

/// A network with one hidden layer of rectifiers and one output. It is evaluated for many items at
/// a time, which have `SHARED` inputs in common and `OWN` inputs each.
#[derive(Debug, Clone)]
#[repr(align(64))]
pub struct Network<const SHARED: usize, const OWN: usize> {
    /// The bias of the hidden units.
    pub bias: Row,
    /// The weights of the shared inputs.
    pub shared: [Row; SHARED],
    /// The weights of an item's own inputs.
    pub own: [Row; OWN],
    /// The weights of the hidden units in the output.
    pub output: Row,
}

impl<const SHARED: usize, const OWN: usize> Network<SHARED, OWN> {
    const ZERO: Self = Self {
        bias: [0.0; 16],
        shared: [[0.0; 16]; SHARED],
        own: [[0.0; 16]; OWN],
        output: [0.0; 16],
    };

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        let inputs = self.shared.iter_mut().chain(&mut self.own);
        std::iter::once(&mut self.bias).chain(inputs).chain([&mut self.output])
    }

    /// The hidden units' sums over the bias and the shared inputs.
    #[inline(never)]
    pub fn shared_sums(&self, shared: &[f32; SHARED]) -> Row {
        weighted_sums(self.bias, &self.shared, shared)
    }

    /// The hidden units' values for one item. `base` comes from [`Self::shared_sums`].
    // Inlined, it is vectorised across the items and not the units, which is far slower.
    #[inline(never)]
    pub fn hidden(&self, base: &Row, own: &[f32; OWN]) -> Row {
        let mut hidden = weighted_sums(*base, &self.own, own);
        hidden.iter_mut().for_each(|unit| *unit = if *unit > 0.0 { *unit } else { 0.0 });
        hidden
    }

    /// The sum of the outputs for several items.
    #[inline]
    pub(super) fn sum(&self, base: &Row, items: &[[f32; OWN]]) -> f32 {
        let mut total = [0.0; 16];
        for own in items {
            total.iter_mut().zip(self.hidden(base, own)).for_each(|(sum, unit)| *sum += unit);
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
fn weighted_sums<const N: usize>(mut sums: Row, rows: &[Row; N], inputs: &[f32; N]) -> Row {
    for (row, input) in rows.iter().zip(inputs) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums
}

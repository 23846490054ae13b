//! The networks that rank partial packings. examples/fit_weights trains them.

use std::sync::LazyLock;

use super::network::{Network, Row};
use super::sight::Sight;

/// A node's cost is the sum of three networks' outputs. One that costs 1 more than another is
/// about e times less likely to lead to a packing.
#[derive(Debug, Clone)]
pub struct Judge {
    /// For each slab of the free room.
    pub slab: Network<4, 12>,
    /// For the room and the stock together.
    pub whole: Network<4, 7>,
    /// For each piece in stock.
    pub piece: Network<1, 4>,
    /// Guesses what a move will add to the cost, in far less time than it takes to find out.
    pub glance: Network<12, 16>,
}

impl Judge {
    pub const ZERO: Self = Self {
        slab: Network::ZERO,
        whole: Network::ZERO,
        piece: Network::ZERO,
        glance: Network::ZERO,
    };

    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Judge> = LazyLock::new(|| {
            let mut judge = Judge::ZERO;
            let mut numbers = include_str!("judge.txt").split_whitespace().map(str::parse);
            for weight in judge.rows_mut().flatten() {
                *weight = numbers.next().and_then(Result::ok).expect("judge.txt has every weight");
            }
            assert!(numbers.next().is_none(), "judge.txt is for other networks");
            judge
        });
        &TRAINED
    }

    /// In the order of the lines of judge.txt.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        (self.slab.rows_mut().chain(self.whole.rows_mut()))
            .chain(self.piece.rows_mut())
            .chain(self.glance.rows_mut())
    }

    /// A node's cost, but for the prices of its pieces.
    pub fn cost(&self, sight: &Sight) -> f32 {
        let slabs = self.slab.sum(&self.slab.primed(&sight.shared), &sight.slabs);
        let whole = self.whole.sum(&self.whole.primed(&sight.shared), &[sight.whole]);
        // Each length that is still to be matched is likelier to be, the more there is to spare.
        slabs + sight.weight * (whole - 3.0 * sight.shared[1])
    }

    /// What it costs to leave a piece for later.
    pub fn price(&self, lateness: f32, piece: [f32; 4]) -> f32 {
        self.piece.sum(&self.piece.primed(&[lateness]), &[piece])
    }
}

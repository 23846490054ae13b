//! The five sets of parameters for the skyline search. The `fit_weights` example fits each set.

use crate::{Rotation, Size};

/// The skyline search's parameters. A cost of 1 is the waste that one piece is expected to cause,
/// and a unit of length is the side of a square of the pieces' mean area.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Weights {
    /// The expected waste, as a multiple of the spare area for each piece.
    pub leniency: f64,
    /// Divided by the number of pieces left and added to that, as the last pieces fit worst.
    pub late_leniency: f64,
    /// Added to the spare area for each piece, in square units.
    pub least_waste: f64,
    /// Once a generation has a candidate, no node gives up valleys that cost more than this.
    pub most_given_up: f64,

    /// The cost of each segment below the ceiling.
    pub each_segment: f64,
    /// The cost of each unit of such a segment's width.
    pub open_width: f64,
    /// The cost of each valley.
    pub each_valley: f64,
    /// The room above a segment may not be filled to the ceiling.
    pub headroom: Risk,
    /// A valley may not be filled from wall to wall.
    pub valley: Risk,
    /// A narrow segment may carry nothing.
    pub segment: Risk,
    /// A low step may have to be bridged.
    pub step: Risk,
    /// The gap beneath an obstacle may not be filled.
    pub beneath: Risk,
    /// The gap beside an obstacle may not be filled.
    pub beside: Risk,
    /// The gap between two obstacles may not be filled.
    pub between: Risk,
    /// The cost of each obstacle still ahead, so that they are met while there is most choice.
    pub each_obstacle: f64,

    /// The penalty for an unplaced piece's area, so that awkward pieces go first.
    pub piece_area: f64,
    /// The penalty for the sum of its sides.
    pub piece_sides: f64,
    /// The penalty for the sum of the squares of its sides.
    pub piece_length: f64,
    /// How many times the shorter side counts. Thin pieces are worth keeping for thin gaps.
    pub short_side: f64,
    /// How much more a piece's height counts than its width, if it may not turn.
    pub upright: f64,
    /// The most that is added to a piece's penalty at random, so that no two searches are the same.
    pub noise: f64,

    /// Skylines whose corners share cells of this size, in units, count as the same.
    pub cell: f64,
    /// The beam widens for about this many last pieces, where it is likeliest to die.
    pub endgame: f64,
    /// Its width long before that, as a share of its width at the very end.
    pub early_width: f64,
}

/// The cost of an area that may end up wasted.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Risk {
    /// Its cost, as a multiple of the cost of real waste.
    pub rate: f64,
    /// The most that it costs.
    pub cap: f64,
}

impl Weights {
    /// For a bin with room to spare. Fitted to pieces of random sizes.
    pub const LOOSE: Self = Self {
        leniency: 0.28,
        late_leniency: 3.2,
        least_waste: 1e-6,
        most_given_up: 6.0,
        each_segment: 0.28,
        open_width: 2.2,
        each_valley: 0.65,
        headroom: Risk { rate: 0.76, cap: 3.3 },
        valley: Risk { rate: 1.1, cap: 4.4 },
        segment: Risk { rate: 0.53, cap: 3.1 },
        step: Risk { rate: 3.5, cap: 0.69 },
        piece_area: 0.6,
        piece_sides: 2.7,
        short_side: 1.0,
        piece_length: 0.02,
        upright: 1.0,
        noise: 0.28,
        cell: 0.086,
        endgame: 7.2,
        early_width: 0.0037,
        ..Self::AROUND
    };

    /// For a bin that must be filled exactly. Fitted to pieces cut from rectangles.
    pub const TIGHT: Self = Self {
        leniency: 0.46,
        late_leniency: 0.81,
        each_segment: 0.36,
        open_width: 0.67,
        each_valley: 0.31,
        headroom: Risk { rate: 1.6, cap: 4.4 },
        valley: Risk { rate: 1.4, cap: 6.1 },
        segment: Risk { rate: 0.59, cap: 3.5 },
        step: Risk { rate: 0.84, cap: 2.6 },
        piece_area: 0.69,
        piece_sides: 0.79,
        cell: 0.034,
        endgame: 30.0,
        early_width: 0.0029,
        ..Self::LOOSE
    };

    /// For hundreds of pieces and more.
    pub const MANY: Self = Self {
        leniency: 0.13,
        late_leniency: 3.7,
        least_waste: 0.0053,
        most_given_up: 12.0,
        each_segment: 0.42,
        open_width: 5.3,
        each_valley: 1.3,
        headroom: Risk { rate: 0.64, cap: 3.3 },
        valley: Risk { rate: 0.79, cap: 3.8 },
        segment: Risk { rate: 0.22, cap: 2.5 },
        step: Risk { rate: 0.74, cap: 4.0 },
        piece_area: 0.17,
        piece_sides: 0.36,
        short_side: 4.7,
        piece_length: 0.09,
        upright: 8.8,
        noise: 0.078,
        cell: 0.31,
        endgame: 7.9,
        early_width: 0.0017,
        ..Self::AROUND
    };

    /// For pieces that differ widely in size and shape.
    pub const MIXED: Self = Self {
        leniency: 0.43,
        late_leniency: 1.6,
        least_waste: 0.0021,
        most_given_up: 16.0,
        each_segment: 0.3,
        open_width: 2.3,
        each_valley: 3.1,
        headroom: Risk { rate: 0.49, cap: 1.9 },
        valley: Risk { rate: 2.6, cap: 3.8 },
        segment: Risk { rate: 0.31, cap: 4.6 },
        step: Risk { rate: 1.8, cap: 3.1 },
        piece_area: 0.39,
        piece_sides: 0.91,
        short_side: 2.2,
        piece_length: 0.096,
        upright: 6.9,
        noise: 0.11,
        cell: 0.13,
        endgame: 3.4,
        early_width: 0.0015,
        ..Self::AROUND
    };

    /// For a few dozen pieces around fixed ones. The other sets share its weights for obstacles.
    pub const AROUND: Self = Self {
        leniency: 0.15,
        late_leniency: 2.0,
        least_waste: 0.0011,
        most_given_up: 11.0,
        each_segment: 0.03,
        open_width: 1.6,
        each_valley: 0.4,
        headroom: Risk { rate: 0.7, cap: 2.8 },
        valley: Risk { rate: 1.3, cap: 3.8 },
        segment: Risk { rate: 0.4, cap: 2.2 },
        step: Risk { rate: 2.4, cap: 0.79 },
        beneath: Risk { rate: 4.2, cap: 0.85 },
        beside: Risk { rate: 1.4, cap: 1.1 },
        between: Risk { rate: 0.21, cap: 1.3 },
        each_obstacle: 16.0,
        piece_area: 0.45,
        piece_sides: 1.3,
        short_side: 4.1,
        piece_length: 0.21,
        upright: 1.0,
        noise: 0.085,
        cell: 0.46,
        endgame: 14.0,
        early_width: 0.064,
    };

    /// The cost of leaving a piece for later. `chance` is between 0 and 1.
    pub(super) fn penalty(&self, size: Size, rotation: Rotation, unit: f64, chance: f64) -> f64 {
        let stretch = if rotation == Rotation::Allowed { 1.0 } else { self.upright.sqrt() };
        let (width, height) = (size.width / unit / stretch, size.height / unit * stretch);
        self.piece_area * width * height
            + self.piece_sides * (width.max(height) + self.short_side * width.min(height))
            + self.piece_length * (width * width + height * height)
            + self.noise * chance
    }

    /// The beam's relative width when so many pieces are left.
    pub(super) fn breadth(&self, left: usize) -> f64 {
        let nearness = self.endgame / (self.endgame + left as f64);
        self.early_width + nearness * nearness * nearness
    }
}

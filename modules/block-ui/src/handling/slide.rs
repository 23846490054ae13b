//! Moving a block along one axis: by a step, to the next edge, or down until it rests.

use blocks::{Block, TOLERANCE, Unit};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub fn other(self) -> Self {
        match self {
            Self::X => Self::Y,
            Self::Y => Self::X,
        }
    }

    pub fn center(self, block: &Block) -> f64 {
        match self {
            Self::X => block.x(),
            Self::Y => block.y(),
        }
    }

    fn half(self, block: &Block) -> f64 {
        match self {
            Self::X => block.width() / 2.0,
            Self::Y => block.height() / 2.0,
        }
    }

    /// The block's lower and upper edge.
    pub fn edges(self, block: &Block) -> [f64; 2] {
        [self.center(block) - self.half(block), self.center(block) + self.half(block)]
    }

    pub fn moved(self, block: Block, center: f64) -> Block {
        match self {
            Self::X => block.centered_at(center, block.y()),
            Self::Y => block.centered_at(block.x(), center),
        }
    }

    /// The distance between two blocks along this axis. It is negative if their ranges overlap.
    pub fn gap(self, a: &Block, b: &Block) -> f64 {
        (self.center(a) - self.center(b)).abs() - self.half(a) - self.half(b)
    }

    /// The centres at which `block` is flush with the frame or with an edge of one of `others`.
    pub fn flush_centers<'a>(
        self,
        block: &Block,
        others: impl Iterator<Item = &'a Block>,
    ) -> impl Iterator<Item = f64> {
        let half = self.half(block);
        let beside = move |other| {
            let [low, high] = self.edges(other);
            [low - half, high + half]
        };
        [half, 1.0 - half].into_iter().chain(others.flat_map(beside))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum StepSize {
    /// About a pixel.
    Fine,
    /// A fortieth of the box, or less if the block touches something sooner.
    Coarse,
    ToNextEdge,
    /// Until the block's left or lower edge is on the next line of this grid.
    ToNextLine(Unit),
    ToWall,
}

/// `block`, moved one step along `axis` in the direction of `sign`. It stays in the box, and
/// passes over other blocks. It stops on reaching `target`.
pub fn step<'a>(
    block: Block,
    (axis, sign): (Axis, f64),
    size: StepSize,
    others: impl Iterator<Item = &'a Block>,
    target: Option<&Block>,
) -> Block {
    let length = match size {
        StepSize::Fine => 0.002,
        StepSize::Coarse => 0.025,
        StepSize::ToNextEdge => 1.0,
        StepSize::ToNextLine(unit) => {
            let (across, edge) = (f64::from(unit.across()), axis.edges(&block)[0]);
            let line = sign * (((sign * edge + TOLERANCE) * across).floor() + 1.0) / across;
            return confined(axis.moved(block, line + axis.half(&block)));
        }
        StepSize::ToWall => return confined(axis.moved(block, 0.5 + sign)),
    };
    // A sideways jump also stops in line with blocks below, so that the block can be dropped.
    let stops_at_every_edge = size == StepSize::ToNextEdge && axis == Axis::X;
    let in_the_way =
        others.filter(|other| stops_at_every_edge || axis.other().gap(&block, other) < -TOLERANCE);
    let from = axis.center(&block);
    let ahead = |center: f64| (center - from) * sign;
    let stop = (axis.flush_centers(&block, in_the_way).chain(target.map(|t| axis.center(t))))
        .filter(|&center| ahead(center) > TOLERANCE && ahead(center) <= length)
        .min_by(|&a, &b| ahead(a).total_cmp(&ahead(b)));
    confined(axis.moved(block, stop.unwrap_or(from + sign * length)))
}

/// `block`, pushed into the box as far as its size allows.
pub fn confined(block: Block) -> Block {
    Axis::BOTH.into_iter().fold(block, |block, axis| {
        let half = axis.half(&block);
        axis.moved(block, axis.center(&block).min(1.0 - half).max(half))
    })
}

/// Where `block` comes to rest if it falls straight down, unless that is no valid place.
pub fn fall<'a>(block: Block, others: impl Iterator<Item = &'a Block>) -> Option<Block> {
    let mut floor = 0.0;
    for other in others.filter(|other| Axis::X.gap(&block, other) < -TOLERANCE) {
        if other.intersects(&block) {
            return None;
        } else if other.y() < block.y() {
            floor = other.top().max(floor);
        }
    }
    let landed = block.centered_at(block.x(), floor + block.height() / 2.0);
    (!landed.sticks_out() && block.bottom() >= -TOLERANCE).then_some(landed)
}

#[cfg(test)]
mod tests {
    use blocks::testing::{assert_at, block};

    use super::*;

    #[test]
    fn a_block_falls_onto_the_highest_block_beneath_it_and_past_those_beside_it() {
        let others = [block(0.0, 0.0, 0.3, 0.2), block(0.3, 0.0, 0.3, 0.5)];
        assert_at(fall(block(0.1, 0.7, 0.2, 0.1), others.iter()).unwrap(), 0.1, 0.2);
        assert_at(fall(block(0.2, 0.7, 0.2, 0.1), others.iter()).unwrap(), 0.2, 0.5);
        assert_at(fall(block(0.7, 1.4, 0.2, 0.1), others.iter()).unwrap(), 0.7, 0.0);
        assert_eq!(fall(block(0.2, 0.3, 0.2, 0.1), others.iter()), None);
        assert_eq!(fall(block(0.3, 0.9, 0.2, 0.6), others.iter()), None);
    }

    #[test]
    fn a_step_on_the_grid_goes_to_the_next_line_from_a_line_or_between_two() {
        let size = StepSize::ToNextLine(Unit::dividing(10).unwrap());
        for (from, sign, to) in
            [(0.3, 1.0, 0.4), (0.3, -1.0, 0.2), (0.35, -1.0, 0.3), (0.7, 1.0, 0.7)]
        {
            let moved = step(block(from, 0.0, 0.3, 0.1), (Axis::X, sign), size, [].iter(), None);
            assert_at(moved, to, 0.0);
        }
    }

    #[test]
    fn steps_stop_flush_and_never_leave_the_box() {
        let others = [block(0.0, 0.0, 0.313, 0.2)];
        let left = |from, size| step(from, (Axis::X, -1.0), size, others.iter(), None);
        assert_at(left(block(0.32, 0.0, 0.1, 0.1), StepSize::Coarse), 0.313, 0.0);
        assert_at(left(block(0.32, 0.5, 0.1, 0.1), StepSize::Coarse), 0.295, 0.5);
        assert_at(left(block(0.33, 0.0, 0.1, 0.1), StepSize::Fine), 0.328, 0.0);
        assert_at(left(block(0.8, 0.5, 0.1, 0.1), StepSize::ToNextEdge), 0.313, 0.5);
        assert_at(left(block(0.0, 0.5, 0.1, 0.1), StepSize::ToNextEdge), 0.0, 0.5);
    }
}

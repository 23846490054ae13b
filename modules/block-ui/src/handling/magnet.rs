//! Pulls the block in hand exactly flush with its neighbours, the walls and the floor.

use blocks::{Block, TOLERANCE};

use super::slide::{Axis, fall};

/// How many edges are tried on each axis. Among tiny blocks there can be thousands within reach.
const MAX_EDGES: usize = 6;
/// The reach is multiplied by this for pushing out a block that overlaps.
const PUSH_OUT_FACTOR: f64 = 1.5;

/// A line along which a block is flush with something.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Guide {
    pub axis: Axis,
    pub at: f64,
}

#[derive(Debug, Clone, Copy)]
pub struct Magnet {
    /// In the box's units. With 0 the magnet is off.
    pub reach: f64,
}

impl Magnet {
    /// Moves the block to the valid place nearby where it touches on the most axes. With no such
    /// place it stays where it is. If `target` is within reach, it goes there.
    pub fn pull<'a>(
        self,
        block: Block,
        others: impl Iterator<Item = &'a Block>,
        target: Option<&Block>,
    ) -> Block {
        let furthest = PUSH_OUT_FACTOR * self.reach;
        let is_near = |other: &&Block| Axis::BOTH.iter().all(|a| a.gap(&block, other) <= furthest);
        let near: Vec<&Block> = others.filter(is_near).collect();
        let is_valid = |place: &Block| {
            !place.sticks_out() && !near.iter().any(|other| other.intersects(place))
        };
        let shift = |axis: Axis, place: &Block| (axis.center(place) - axis.center(&block)).abs();

        let near_target = target.filter(|target| {
            target.width() == block.width()
                && Axis::BOTH.iter().all(|&axis| shift(axis, target) <= furthest)
        });
        if let Some(place) = near_target.map(|t| block.centered_at(t.x(), t.y())).filter(is_valid) {
            return place;
        }

        let cost = |place: &Block| {
            let touches = guides(place, near.iter().copied());
            let is_loose = |&axis: &Axis| {
                shift(axis, place) > self.reach || touches.iter().all(|guide| guide.axis != axis)
            };
            let loose_axes = Axis::BOTH.into_iter().filter(is_loose).count();
            // Resting on something is better than hanging from it, and any touch better than none.
            let rests = |guide: &Guide| {
                guide.axis == Axis::Y && guide.at < place.y() && !is_loose(&Axis::Y)
            };
            let penalty = 2 * loose_axes + usize::from(!touches.iter().any(rests));
            penalty as f64 * 2.0 * furthest + shift(Axis::X, place) + shift(Axis::Y, place)
        };
        let [xs, ys] =
            Axis::BOTH.map(|axis| candidate_centers(axis, &block, near.iter().copied(), furthest));
        (xs.iter().flat_map(|&x| ys.iter().map(move |&y| block.centered_at(x, y))))
            .filter(is_valid)
            .map(|place| (cost(&place), place))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(block, |(_, place)| place)
    }

    /// Where a dropped block rests. One that would only just catch on a corner slips past it.
    pub fn landing<'a>(
        self,
        block: Block,
        others: impl Iterator<Item = &'a Block>,
    ) -> Option<Block> {
        let column: Vec<&Block> =
            others.filter(|other| Axis::X.gap(&block, other) <= self.reach).collect();
        let beneath = column.iter().copied().filter(|other| other.y() < block.y());
        (candidate_centers(Axis::X, &block, beneath, self.reach).into_iter())
            .filter_map(|x| fall(Axis::X.moved(block, x), column.iter().copied()))
            .reduce(|best, place| if place.y() < best.y() - TOLERANCE { place } else { best })
    }
}

/// The block's own centre on this axis, and then the nearest centres at which it would be flush.
fn candidate_centers<'a>(
    axis: Axis,
    block: &Block,
    others: impl Iterator<Item = &'a Block>,
    reach: f64,
) -> Vec<f64> {
    let own = axis.center(block);
    let distance = |center: &f64| (center - own).abs();
    let mut centers: Vec<f64> =
        axis.flush_centers(block, others).filter(|center| distance(center) <= reach).collect();
    centers.sort_unstable_by(|a, b| distance(a).total_cmp(&distance(b)));
    centers.dedup_by(|a, b| (*a - *b).abs() < TOLERANCE / 4.0);
    [own].into_iter().chain(centers.into_iter().take(MAX_EDGES)).collect()
}

/// The block's edges that lie along the frame or along another block.
pub fn guides<'a>(block: &Block, others: impl Iterator<Item = &'a Block>) -> Vec<Guide> {
    let meet = |a: f64, b: f64| (a - b).abs() <= TOLERANCE;
    let is_near =
        |other: &&Block| Axis::BOTH.iter().all(|a| a.gap(block, other) <= 2.0 * TOLERANCE);
    let near: Vec<&Block> = others.filter(is_near).collect();
    let mut guides = Vec::new();
    for axis in Axis::BOTH {
        for (side, at) in axis.edges(block).into_iter().enumerate() {
            let faces = |other: &Block| {
                meet(axis.edges(other)[1 - side], at) && axis.other().gap(block, other) < -TOLERANCE
            };
            if meet(at, side as f64) || near.iter().copied().any(faces) {
                guides.push(Guide { axis, at });
            }
        }
    }
    guides
}

#[cfg(test)]
mod tests {
    use blocks::catalog;
    use blocks::testing::{assert_at, block};
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;

    const MAGNET: Magnet = Magnet { reach: 0.0125 };

    #[test]
    fn near_misses_go_flush_and_anything_further_is_left_alone() {
        let others = [block(0.0, 0.0, 0.3, 0.3)];
        let pull = |left, bottom| MAGNET.pull(block(left, bottom, 0.2, 0.2), others.iter(), None);
        assert_at(pull(0.31, 0.01), 0.3, 0.0);
        assert_at(pull(0.285, -0.015), 0.3, 0.0);
        assert_at(pull(0.315, 0.05), 0.315, 0.05);
        assert_at(pull(0.25, 0.005), 0.25, 0.005);
        // Past the neighbour's corner there is nothing to be flush with.
        assert_at(pull(0.305, 0.305), 0.305, 0.305);
    }

    #[test]
    fn without_reach_nothing_moves() {
        let held = block(0.001, 0.001, 0.2, 0.2);
        assert_eq!(Magnet { reach: 0.0 }.pull(held, [].iter(), None), held);
    }

    #[test]
    fn guides_mark_the_edges_that_touch() {
        let found = guides(&block(0.25, 0.0, 0.25, 0.25), [block(0.0, 0.0, 0.25, 0.5)].iter());
        assert_eq!(found, [Guide { axis: Axis::X, at: 0.25 }, Guide { axis: Axis::Y, at: 0.0 }]);
    }

    #[test]
    fn a_drop_slips_into_a_slot_of_exactly_its_width() {
        let others = [block(0.0, 0.0, 0.4, 0.3), block(0.6, 0.0, 0.4, 0.3)];
        assert_at(MAGNET.landing(block(0.408, 0.6, 0.2, 0.2), others.iter()).unwrap(), 0.4, 0.0);
        assert_at(MAGNET.landing(block(0.43, 0.6, 0.2, 0.2), others.iter()).unwrap(), 0.43, 0.3);
    }

    proptest! {
        #![proptest_config(seeded_cases(64))]

        /// Up to five pixels off in a box of the usual size.
        #[test]
        fn every_level_with_no_waste_can_be_built_by_an_unsteady_hand(
            errors in prop::collection::vec((-0.008..0.008, -0.008..0.008), 40),
        ) {
            for level in catalog::sets()[1..3].iter().flat_map(|set| &set.levels) {
                let mut waiting = level.solution.clone();
                let mut built: Vec<Block> = Vec::new();
                for (dx, dy) in errors.iter().take(waiting.len()) {
                    let is_held = |place: &Block| {
                        let touches = guides(place, built.iter());
                        Axis::BOTH.iter().all(|&axis| touches.iter().any(|g| g.axis == axis))
                    };
                    let next = (0..waiting.len()).filter(|&n| is_held(&waiting[n]));
                    let next = next.min_by(|&a, &b| waiting[a].bottom().total_cmp(&waiting[b].bottom()));
                    let place = waiting.swap_remove(next.unwrap());
                    let aim = place.centered_at(place.x() + dx, place.y() + dy);
                    built.push(MAGNET.pull(aim, built.iter(), None));
                    let miss = Axis::BOTH.map(|a| a.center(&place) - a.center(&built[built.len() - 1]));
                    prop_assert!(miss.iter().all(|m| m.abs() < TOLERANCE), "{}: {miss:?}", level.title);
                }
            }
        }
    }
}

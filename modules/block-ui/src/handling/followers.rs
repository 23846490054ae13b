//! Blocks that are carried along with the one in hand, and keep their places around it.

use blocks::{Block, Blocks, Obstacle, TOLERANCE, measure};

use super::magnet::Magnet;
use super::slide::{self, Axis, StepSize};

/// The magnet tries this many of the group's blocks, and this many of their pulls on each axis.
const MOST_PULLED: usize = 16;
const MOST_PULLS: usize = 4;

pub(super) struct Followers {
    /// Each one's index, and the block with its centre measured from the leader's.
    blocks: Vec<(usize, Block)>,
    /// Some of the group overlap each other, so it fits nowhere.
    is_tangled: bool,
}

fn shifted(block: Block, [across, up]: [f64; 2]) -> Block {
    block.centered_at(block.x() + across, block.y() + up)
}

fn shift(from: &Block, to: &Block) -> [f64; 2] {
    [to.x() - from.x(), to.y() - from.y()]
}

impl Followers {
    pub fn of(leader: &Block, blocks: impl Iterator<Item = (usize, Block)>) -> Self {
        let origin = [-leader.x(), -leader.y()];
        let blocks = blocks.map(|(index, block)| (index, shifted(block, origin))).collect();
        let followers = Self { blocks, is_tangled: false };
        let overlaps = measure::overlapping(&followers.group(*leader).collect::<Blocks>());
        Self { is_tangled: overlaps.contains(&true), ..followers }
    }

    pub fn around(&self, leader: Block) -> impl Iterator<Item = (usize, Block)> {
        self.blocks
            .iter()
            .map(move |&(index, block)| (index, shifted(block, [leader.x(), leader.y()])))
    }

    /// A quarter turn clockwise about the leader.
    pub fn turn(&mut self) {
        for (_, block) in &mut self.blocks {
            *block = block.rotated().centered_at(block.y(), -block.x());
        }
    }

    pub fn group(&self, leader: Block) -> impl Iterator<Item = Block> {
        [leader].into_iter().chain(self.around(leader).map(|(_, block)| block))
    }

    pub fn obstacle(&self, leader: Block, others: &Blocks) -> Option<Obstacle> {
        if self.blocks.is_empty() {
            return others.obstacle_to(&leader);
        }
        let near = self.near(leader, others, 0.0);
        let obstacle = self.group(leader).find_map(|block| near.obstacle_to(&block));
        obstacle.or(self.is_tangled.then_some(Obstacle::Block))
    }

    /// Where the leader is once the group is pushed into the box.
    pub fn confined(&self, leader: Block) -> Block {
        if self.blocks.is_empty() {
            return slide::confined(leader);
        }
        let hull = self.hull(leader);
        shifted(leader, shift(&hull, &slide::confined(hull)))
    }

    /// Where the magnet takes the leader: to a valid place, flush on as many axes as it can.
    pub fn pulled(
        &self,
        leader: Block,
        others: &Blocks,
        magnet: Magnet,
        target: Option<&Block>,
    ) -> Block {
        if self.blocks.is_empty() {
            return magnet.pull(leader, others.iter(), target);
        }
        let near = self.near(leader, others, 2.0 * magnet.reach);
        // Those furthest out meet things first.
        let (hull, mut group) = (self.hull(leader), self.group(leader).collect::<Vec<_>>());
        let depth = |block: &Block| {
            let [low, high] = [block.bottom() - hull.bottom(), hull.top() - block.top()];
            low.min(high).min(block.left() - hull.left()).min(hull.right() - block.right())
        };
        group.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
        let pull = |&block: &Block| shift(&block, &magnet.pull(block, near.iter(), None));
        let pulls: Vec<[f64; 2]> = group.iter().take(MOST_PULLED).map(pull).collect();
        let [across, up] = [0, 1].map(|axis| {
            let mut lengths: Vec<f64> = pulls.iter().map(|pull| pull[axis]).collect();
            lengths.retain(|&length| length != 0.0);
            lengths.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
            lengths.dedup_by(|a, b| (*a - *b).abs() < TOLERANCE);
            lengths.into_iter().take(MOST_PULLS).chain([0.0]).collect::<Vec<_>>()
        });
        (up.iter().flat_map(|&y| across.iter().map(move |&x| shifted(leader, [x, y]))))
            .find(|&place| self.group(place).all(|block| near.is_valid_place(&block)))
            .unwrap_or(leader)
    }

    /// Where the leader rests if the group is dropped.
    pub fn landing(&self, leader: Block, others: &Blocks, magnet: Magnet) -> Option<Block> {
        if self.blocks.is_empty() {
            return magnet.landing(leader, others.iter());
        }
        let fall = |block: Block| Some(block.y() - slide::fall(block, others.iter())?.y());
        let least = (self.group(leader))
            .try_fold(f64::INFINITY, |least, block| Some(least.min(fall(block)?)))?;
        let landed = shifted(leader, [0.0, -least]);
        self.obstacle(landed, others).is_none().then_some(landed)
    }

    /// Where the leader is after a stride, which ends as soon as any of the group's would.
    pub fn stepped(
        &self,
        leader: Block,
        heading: (Axis, f64),
        stride: StepSize,
        others: &Blocks,
        target: Option<&Block>,
    ) -> Block {
        let step = |block| slide::step(block, heading, stride, others.iter(), target);
        if self.blocks.is_empty() {
            return step(leader);
        }
        let length = |[across, up]: &[f64; 2]| across.abs() + up.abs();
        let shifts = self.group(leader).map(|block| shift(&block, &step(block)));
        let shortest = shifts.min_by(|a, b| length(a).total_cmp(&length(b)));
        self.confined(shifted(leader, shortest.unwrap_or_default()))
    }

    /// The smallest block that holds the whole group.
    fn hull(&self, leader: Block) -> Block {
        let [[left, right], [bottom, top]] = Axis::BOTH.map(|axis| {
            let edges = self.group(leader).map(|block| axis.edges(&block));
            edges.fold(axis.edges(&leader), |all, one| [all[0].min(one[0]), all[1].max(one[1])])
        });
        Block::new(0.0, 0.0, right - left, top - bottom, leader.color()).with_corner(left, bottom)
    }

    fn near(&self, leader: Block, others: &Blocks, reach: f64) -> Blocks {
        let hull = self.hull(leader);
        let is_near = |other: &Block| Axis::BOTH.iter().all(|a| a.gap(&hull, other) <= reach);
        others.iter().copied().filter(is_near).collect()
    }
}

#[cfg(test)]
mod tests {
    use blocks::testing::{assert_at, block};

    use super::*;

    /// A square with a bar to its right, the bar's floor 0.1 below the square's.
    fn pair(left: f64, bottom: f64) -> (Block, Followers) {
        let (leader, bar) =
            (block(left, bottom, 0.2, 0.2), block(left + 0.2, bottom - 0.1, 0.3, 0.1));
        (leader, Followers::of(&leader, [(1, bar)].into_iter()))
    }

    #[test]
    fn a_group_is_pulled_flush_by_one_block_across_and_by_another_down() {
        let (leader, followers) = pair(0.007, 0.105);
        let pulled = followers.pulled(leader, &Blocks::new(), Magnet { reach: 0.0125 }, None);
        assert_at(pulled, 0.0, 0.1);
    }

    #[test]
    fn a_group_falls_and_strides_until_any_of_it_is_stopped() {
        let ((leader, followers), others) =
            (pair(0.0, 0.7), vec![block(0.4, 0.0, 0.2, 0.3)].into());
        assert_at(followers.landing(leader, &others, Magnet { reach: 0.0 }).unwrap(), 0.0, 0.4);
        let right = (Axis::X, 1.0);
        let stepped = followers.stepped(leader, right, StepSize::ToNextEdge, &Blocks::new(), None);
        assert_at(stepped, 0.5, 0.7);
        assert_eq!(
            followers.obstacle(leader.with_corner(0.0, 0.3), &others),
            Some(Obstacle::Block)
        );
    }

    #[test]
    fn a_group_that_overlaps_itself_fits_nowhere() {
        let leader = block(0.0, 0.0, 0.2, 0.2);
        let followers = Followers::of(&leader, [(1, block(0.1, 0.1, 0.2, 0.2))].into_iter());
        assert_eq!(followers.obstacle(leader, &Blocks::new()), Some(Obstacle::Block));
    }

    #[test]
    fn a_turned_group_keeps_its_shape_and_is_pushed_back_into_the_box() {
        let (leader, mut followers) = pair(0.0, 0.1);
        followers.turn();
        let leader = followers.confined(leader);
        assert_at(leader, 0.1, 0.3);
        assert_at(followers.around(leader).next().unwrap().1, 0.0, 0.0);
    }
}

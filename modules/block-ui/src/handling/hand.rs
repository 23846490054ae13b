//! The block in hand, and any selected blocks that are carried with it as a group: where they are,
//! whether they fit there, and how they are drawn.

use blocks::{Block, Blocks, Obstacle, TOLERANCE, measure};
use flipstack_host::draw::{Canvas, Color, World};

use super::magnet::{Guide, Magnet, guides};
use super::slide::{self, Axis, StepSize};
use crate::art::{BOX_THEME, color, draw_block, draw_kind, edge_color, place};

/// The magnet is tried on this many blocks of a group.
const MAX_PULLED: usize = 16;
/// Of the shifts that it gives them, this many are tried on each axis.
const MAX_SHIFTS: usize = 4;

/// It holds copies. The level's own blocks move only when these are put down, so none can be lost.
pub struct Hand {
    pub index: usize,
    pub block: Block,
    /// The other carried blocks, by index, with their centres measured from that of `block`.
    followers: Vec<(usize, Block)>,
    /// Some carried blocks overlap each other, so the group fits nowhere.
    overlaps_itself: bool,
    /// The blocks that stay in the box.
    others: Blocks,
    /// From the pointer to the block's centre.
    pointer_offset: [f64; 2],
    /// From where the magnet has put the block to where the gamepad's stick has moved it.
    stick_offset: [f64; 2],
    /// Why it cannot be put down here, if it cannot.
    pub obstacle: Option<Obstacle>,
    guides: Vec<Guide>,
    /// Where the block would come to rest if it were dropped.
    pub landing: Option<Block>,
}

fn shifted(block: Block, [across, up]: [f64; 2]) -> Block {
    block.centered_at(block.x() + across, block.y() + up)
}

fn shift(from: &Block, to: &Block) -> [f64; 2] {
    [to.x() - from.x(), to.y() - from.y()]
}

impl Hand {
    /// `grip` is the point at which the pointer holds the block, if not its centre.
    pub(super) fn new(
        (index, block): (usize, Block),
        followers: impl Iterator<Item = (usize, Block)>,
        others: Blocks,
        grip: Option<(f64, f64)>,
    ) -> Self {
        let relative = |(index, follower)| (index, shifted(follower, [-block.x(), -block.y()]));
        let hand = Self {
            index,
            block,
            followers: followers.map(relative).collect(),
            overlaps_itself: false,
            others,
            pointer_offset: grip.map_or([0.0; 2], |(x, y)| [block.x() - x, block.y() - y]),
            stick_offset: [0.0; 2],
            obstacle: None,
            guides: Vec::new(),
            landing: None,
        };
        let overlaps = measure::overlapping(&Vec::from_iter(hand.blocks()));
        Self { overlaps_itself: overlaps.contains(&true), ..hand }
    }

    /// Every carried block, where it is now.
    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.group_at(self.block)
    }

    pub(super) fn indices(&self) -> impl Iterator<Item = usize> {
        self.indexed_group_at(self.block).map(|(index, _)| index)
    }

    /// Every carried block with its index, if the block in hand were at `leader`.
    pub fn indexed_group_at(&self, leader: Block) -> impl Iterator<Item = (usize, Block)> {
        let follow = move |&(index, block)| (index, shifted(block, [leader.x(), leader.y()]));
        [(self.index, leader)].into_iter().chain(self.followers.iter().map(follow))
    }

    /// A quarter turn clockwise about the block in hand.
    pub(super) fn turn(&mut self) {
        for (_, block) in &mut self.followers {
            *block = block.rotated().centered_at(block.y(), -block.x());
        }
        self.pointer_offset = [self.pointer_offset[1], -self.pointer_offset[0]];
        self.block = self.confined(self.block.rotated());
    }

    /// A group moves by the shortest step that any of its blocks would take.
    pub(super) fn step(&mut self, direction: (Axis, f64), size: StepSize, target: Option<&Block>) {
        let step = |block| slide::step(block, direction, size, self.others.iter(), target);
        if self.followers.is_empty() {
            self.block = step(self.block);
            return;
        }
        let length = |[across, up]: &[f64; 2]| across.abs() + up.abs();
        let shifts = self.blocks().map(|block| shift(&block, &step(block)));
        let shortest = shifts.min_by(|a, b| length(a).total_cmp(&length(b)));
        self.block = self.confined(shifted(self.block, shortest.unwrap_or_default()));
    }

    /// Follows the pointer to this point of the box.
    pub(super) fn move_to(&mut self, (x, y): (f64, f64), magnet: Magnet, target: Option<&Block>) {
        let aim = shifted(self.block.centered_at(x, y), self.pointer_offset);
        self.block = self.pulled(aim, magnet, target);
    }

    /// Follows a gamepad's stick. Small moves add up, so that the magnet cannot hold it for ever.
    pub(super) fn steer(&mut self, by: [f64; 2], magnet: Magnet, target: Option<&Block>) {
        let aim = self.confined(shifted(shifted(self.block, self.stick_offset), by));
        self.block = self.pulled(aim, magnet, target);
        self.stick_offset = shift(&self.block, &aim);
    }

    /// Works out the obstacle, the guide lines and the landing place after a move. Returns whether
    /// there are more guide lines than before.
    pub(super) fn update(&mut self, magnet: Magnet) -> bool {
        let lines_before = self.guides.len();
        self.obstacle = self.obstacle_at(self.block);
        let free = self.blocks().filter(|_| self.obstacle.is_none());
        self.guides = free.flat_map(|block| guides(&block, self.others.iter())).collect();
        self.landing = self.find_landing(magnet);
        self.guides.len() > lines_before
    }

    /// Filled where it could be put down, and otherwise an outline. `turned` is how much of its
    /// last turn it has made, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, world: World, turned: f32) {
        let rects = |leader| self.group_at(leader).map(move |it| (place(world, &it), it));
        for (rect, block) in self.landing.into_iter().flat_map(rects) {
            let rgb = block.color();
            canvas.edged_rect(rect, color(rgb).faded(0.22), edge_color(rgb).faded(0.5), 1.0);
        }
        let pivot = place(world, &self.block).center();
        canvas.transformed(pivot, 90.0 * (turned - 1.0), (1.0, 1.0), |canvas| {
            let has_shadow = self.obstacle.is_none() && turned == 1.0;
            for (rect, _) in rects(self.block).filter(|_| has_shadow) {
                canvas.shadow(rect.offset(0.0, 3.0), 0.0, 7.0, Color::BLACK.faded(0.3));
            }
            for (rect, block) in rects(self.block) {
                let rgb = block.color();
                if self.obstacle.is_some() {
                    canvas.outline_rect(rect.inset(-1.0), 7.0, BOX_THEME.board.faded(0.85));
                    canvas.outline_rect(rect, 5.0, edge_color(rgb));
                    canvas.outline_rect(rect.inset(1.0), 3.0, color(rgb));
                    draw_kind(canvas, rect, &block);
                } else {
                    draw_block(canvas, rect, &block);
                }
            }
        });
        draw_guides(canvas, world, &self.guides);
    }

    fn group_at(&self, leader: Block) -> impl Iterator<Item = Block> {
        self.indexed_group_at(leader).map(|(_, block)| block)
    }

    fn obstacle_at(&self, leader: Block) -> Option<Obstacle> {
        if self.followers.is_empty() {
            return self.others.obstacle_to(&leader);
        }
        let near = self.others_near(leader, 0.0);
        let obstacle = self.group_at(leader).find_map(|block| near.obstacle_to(&block));
        obstacle.or(self.overlaps_itself.then_some(Obstacle::Block))
    }

    /// Where `leader` is once the whole group is pushed into the box.
    fn confined(&self, leader: Block) -> Block {
        if self.followers.is_empty() {
            return slide::confined(leader);
        }
        let bounds = self.bounds(leader);
        shifted(leader, shift(&bounds, &slide::confined(bounds)))
    }

    /// Where the magnet takes `leader`: to a valid place, flush on as many axes as it can.
    fn pulled(&self, leader: Block, magnet: Magnet, target: Option<&Block>) -> Block {
        if self.followers.is_empty() {
            return magnet.pull(leader, self.others.iter(), target);
        }
        let near = self.others_near(leader, 2.0 * magnet.reach);
        // The outermost blocks of the group are the likeliest to touch something.
        let (bounds, mut group) = (self.bounds(leader), Vec::from_iter(self.group_at(leader)));
        let depth = |block: &Block| {
            let [low, high] = [block.bottom() - bounds.bottom(), bounds.top() - block.top()];
            low.min(high).min(block.left() - bounds.left()).min(bounds.right() - block.right())
        };
        group.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
        let pull = |&block: &Block| shift(&block, &magnet.pull(block, near.iter(), None));
        let pulls: Vec<[f64; 2]> = group.iter().take(MAX_PULLED).map(pull).collect();
        let [across, up] = [0, 1].map(|axis| {
            let mut lengths: Vec<f64> = pulls.iter().map(|pull| pull[axis]).collect();
            lengths.retain(|&length| length != 0.0);
            lengths.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
            lengths.dedup_by(|a, b| (*a - *b).abs() < TOLERANCE);
            lengths.into_iter().take(MAX_SHIFTS).chain([0.0]).collect::<Vec<_>>()
        });
        (up.iter().flat_map(|&y| across.iter().map(move |&x| shifted(leader, [x, y]))))
            .find(|&place| self.group_at(place).all(|block| near.is_valid_place(&block)))
            .unwrap_or(leader)
    }

    fn find_landing(&self, magnet: Magnet) -> Option<Block> {
        if self.followers.is_empty() {
            return magnet.landing(self.block, self.others.iter());
        }
        let fall = |block: Block| Some(block.y() - slide::fall(block, self.others.iter())?.y());
        let least =
            self.blocks().try_fold(f64::INFINITY, |least, it| Some(least.min(fall(it)?)))?;
        let landed = shifted(self.block, [0.0, -least]);
        self.obstacle_at(landed).is_none().then_some(landed)
    }

    /// The smallest block that holds the whole group.
    fn bounds(&self, leader: Block) -> Block {
        let [[left, right], [bottom, top]] = Axis::BOTH.map(|axis| {
            let edges = self.group_at(leader).map(|block| axis.edges(&block));
            edges.fold(axis.edges(&leader), |all, one| [all[0].min(one[0]), all[1].max(one[1])])
        });
        Block::new(0.0, 0.0, right - left, top - bottom, leader.color()).with_corner(left, bottom)
    }

    fn others_near(&self, leader: Block, reach: f64) -> Blocks {
        let bounds = self.bounds(leader);
        let is_near = |other: &Block| Axis::BOTH.iter().all(|a| a.gap(&bounds, other) <= reach);
        self.others.iter().copied().filter(is_near).collect()
    }
}

pub fn draw_guides(canvas: &mut Canvas, world: World, guides: &[Guide]) {
    for &Guide { axis, at } in guides {
        let end = |along| match axis {
            Axis::X => world.point(at, along),
            Axis::Y => world.point(along, at),
        };
        canvas.line(end(0.0), end(1.0), 2.0, Color::hex(0xe0218a).faded(0.8));
    }
}

#[cfg(test)]
mod tests {
    use blocks::testing::{assert_at, block};

    use super::*;

    /// A square with a bar to its right, the bar's bottom 0.1 below the square's.
    fn pair(left: f64, bottom: f64, others: &[Block]) -> Hand {
        let bar = block(left + 0.2, bottom - 0.1, 0.3, 0.1);
        Hand::new(
            (0, block(left, bottom, 0.2, 0.2)),
            [(1, bar)].into_iter(),
            others.to_vec().into(),
            None,
        )
    }

    #[test]
    fn a_group_is_pulled_flush_by_one_block_across_and_by_another_down() {
        let hand = pair(0.007, 0.105, &[]);
        assert_at(hand.pulled(hand.block, Magnet { reach: 0.0125 }, None), 0.0, 0.1);
    }

    #[test]
    fn a_group_falls_and_steps_until_any_of_it_is_stopped() {
        let hand = pair(0.0, 0.7, &[block(0.4, 0.0, 0.2, 0.3)]);
        assert_at(hand.find_landing(Magnet { reach: 0.0 }).unwrap(), 0.0, 0.4);
        assert_eq!(hand.obstacle_at(hand.block.with_corner(0.0, 0.3)), Some(Obstacle::Block));
        let mut hand = pair(0.0, 0.7, &[]);
        hand.step((Axis::X, 1.0), StepSize::ToNextEdge, None);
        assert_at(hand.block, 0.5, 0.7);
    }

    #[test]
    fn a_group_that_overlaps_itself_fits_nowhere() {
        let (leader, follower) = (block(0.0, 0.0, 0.2, 0.2), block(0.1, 0.1, 0.2, 0.2));
        let hand = Hand::new((0, leader), [(1, follower)].into_iter(), Blocks::new(), None);
        assert_eq!(hand.obstacle_at(leader), Some(Obstacle::Block));
    }

    #[test]
    fn a_turned_group_keeps_its_shape_and_is_pushed_back_into_the_box() {
        let mut hand = pair(0.0, 0.1, &[]);
        hand.turn();
        assert_at(hand.block, 0.1, 0.3);
        assert_at(hand.blocks().nth(1).unwrap(), 0.0, 0.0);
    }
}

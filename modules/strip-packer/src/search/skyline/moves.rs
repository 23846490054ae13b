//! Chooses the moves that make the skyline search's next generation.

use super::beam::BestCandidates;
use super::costs::CostModel;
use super::node::{Move, Nodes, OpenNode};
use super::poses::{Axis, Pose, Remaining};
use super::segments::{Span, spans};
use crate::Size;
use crate::budget::{Stopped, WorkCounter};
use crate::search::Bin;

/// With no more pieces left than this, all are tried in each valley.
const FEW: usize = 100;

/// How many of the widest poses are tried among more pieces. A search that cannot afford one whole
/// node in each generation saves its work here.
const MOST_BY_WIDTH: f64 = 24.0;
const LEAST_BY_WIDTH: f64 = 8.0;

pub struct MoveChooser<'a> {
    bin: &'a Bin,
    costs: CostModel<'a>,
    best: BestCandidates<Move>,
    /// The poses to try in the current valley, and how many are picked by width and by height.
    poses: Vec<u32>,
    by_width: usize,
    by_height: usize,
}

impl<'a> MoveChooser<'a> {
    /// For nodes with `left` pieces. The search can afford `width` nodes, and keeps `keep`.
    pub fn new(bin: &'a Bin, costs: CostModel<'a>, left: usize, width: f64, keep: usize) -> Self {
        let few = (width * MOST_BY_WIDTH).clamp(LEAST_BY_WIDTH, MOST_BY_WIDTH) as usize;
        let (by_width, by_height) = if left <= FEW { (2 * left, 0) } else { (few, few / 2) };
        let poses = Vec::with_capacity(by_width + 3 * by_height);
        Self { bin, costs, best: BestCandidates::new(keep), poses, by_width, by_height }
    }

    /// The best moves from a generation. For each node it tries pieces in one valley, then gives
    /// that valley up as waste and tries them in the next.
    pub fn choose(
        mut self,
        nodes: &Nodes,
        node: &mut OpenNode,
        work: &mut WorkCounter,
    ) -> Result<Vec<Move>, Stopped> {
        for parent in 0..nodes.len() {
            node.load(nodes, parent);
            let mut first_spare = None;
            for given_up in 0.. {
                let Some(valley) = node.next_valley() else { break };
                let spare = node.spare_area(&node.skyline);
                let wasted = self.costs.of_waste(*first_spare.get_or_insert(spare) - spare);
                let is_futile = self.best.has_any() && wasted > self.costs.weights.most_given_up;
                if spare < -self.bin.area_slack() || is_futile {
                    break;
                }
                work.spend(self.pick_poses(&valley, &node.remaining))?;
                let step = Move { parent: parent as u16, given_up, pose: 0, slot: 0 };
                work.spend(self.try_poses(node, &valley, spare, step))?;
                node.skyline.give_up(&valley, &node.overhead);
            }
        }
        Ok(self.best.finish())
    }

    /// Picks the poses that come closest to the valley's width, to the level of either wall and to
    /// the ceiling. Gives the steps that this took.
    #[inline]
    fn pick_poses(&mut self, valley: &Span, remaining: &Remaining) -> usize {
        let (gap, poses) =
            (Size { width: valley.width(), height: valley.headroom() }, &mut self.poses);
        poses.clear();
        let (mut examined, found_all) =
            remaining.best_fits(Axis::Across, gap, self.by_width, poses);
        if !found_all && self.by_height > 0 {
            let walls = valley.walls.into_iter().filter(|&wall| wall < valley.ceiling);
            for level in walls.chain([valley.ceiling]) {
                let gap = Size { height: level - valley.level, ..gap };
                examined += remaining.best_fits(Axis::Up, gap, self.by_height, poses).0;
            }
        }
        examined / 8
    }

    /// Estimates the cost of each picked pose in each of its slots, and evaluates in full those
    /// that may be among the best. Gives the steps that this took.
    fn try_poses(&mut self, node: &mut OpenNode, valley: &Span, spare: f64, step: Move) -> usize {
        let around = self.costs.around(valley, node);
        let unchanged = node.totals.penalty - self.costs.of_waste(spare)
            + around.apart
            + self.costs.of_obstacle_gaps(node);
        let steps_to_evaluate = 2 + node.skyline.segments().len() * (1 + node.overhead.len()) / 2;
        // A piece that ends below this level leaves room for another beneath every obstacle.
        let roof = node.overhead.iter().find(|obstacle| node.skyline.hangs_over(obstacle, valley));
        let roof = roof.map(|obstacle| obstacle.bottom - node.remaining.least().height);
        let spare = spare + self.bin.area_slack();

        let mut steps = steps_to_evaluate + self.poses.len();
        for index in 0..self.poses.len() {
            let pose = self.poses[index];
            let Pose { piece, size, .. } = node.remaining.pose(pose);
            let penalty = node.pieces[piece as usize].penalty;
            let is_clear = roof.is_none_or(|roof| valley.level + size.height < roof);
            let slots = match roof {
                None => 1,
                Some(_) if is_clear => 2,
                Some(_) => 2 + 2 * node.overhead.len() as u16,
            };
            for slot in 0..slots {
                let Some(place) = node.place_in(valley, size, slot) else { continue };
                let mut limit = self.best.cutoff() - (unchanged - penalty);
                if roof.is_some() {
                    if node.overhead.iter().any(|obstacle| self.bin.overlap(obstacle, &place)) {
                        continue;
                    }
                    steps += 1;
                    limit -= self.costs.of_approach(valley, &place, node);
                }
                // The estimate counts an obstacle in a gap as waste, and covers only two slots.
                let (spare, remaining) = (is_clear.then_some(spare), &node.remaining);
                let is_promising = match slot {
                    ..2 => {
                        self.costs.is_promising(valley, &place, &around, remaining, spare, limit)
                    }
                    _ => limit > 0.0,
                };
                if is_promising {
                    steps += steps_to_evaluate;
                    node.with_piece(pose, &place, |child| {
                        if let Some((cost, signature)) = self.evaluate(child) {
                            self.best.offer(cost, signature, Move { pose, slot, ..step });
                        }
                    });
                }
            }
        }
        steps
    }

    /// The cost and the signature of a node with its trial piece, if it may be among the best.
    #[inline]
    fn evaluate(&self, child: &OpenNode) -> Option<(f64, u64)> {
        let spare = child.spare_area(&child.trial);
        if spare < -self.bin.area_slack() {
            return None;
        }
        let ahead = self.costs.of_trial(child) + self.costs.of_obstacle_gaps(child);
        let cost = child.totals.penalty - self.costs.of_waste(spare) + ahead;
        (cost < self.best.cutoff() && self.longest_pieces_fit(child))
            .then(|| (cost, self.signature(child)))
    }

    /// Whether the widest and the tallest remaining piece each still have a place.
    #[inline]
    fn longest_pieces_fit(&self, child: &OpenNode) -> bool {
        let later = child.space.sections[child.section].widest_after + self.bin.slack;
        let has_place = |pose: Size| pose.width <= later || child.trial.has_place_for(pose);
        child.remaining.longest().all(|(size, rotation)| rotation.poses(size).any(has_place))
    }

    /// A hash that is equal for nodes with the same pieces left and nearly the same skyline.
    fn signature(&self, child: &OpenNode) -> u64 {
        let per_cell = 1.0 / (self.costs.weights.cell * self.costs.unit);
        let cell = |length: f64| u64::from((length * per_cell) as u32);
        spans(child.trial.segments()).fold(child.totals.signature, |hash, span| {
            let corner = cell(span.right) << 32 | cell(span.level);
            (hash.rotate_left(23) ^ corner).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        })
    }
}

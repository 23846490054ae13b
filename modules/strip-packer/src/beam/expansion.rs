//! The choice of one layer's moves.

use super::super::bin::Bin;
use super::super::geometry::{Placement, Size};
use super::super::meter::{Meter, Stopped};
use super::super::shortlist::Shortlist;
use super::catalogue::Pose;
use super::choices::Choices;
use super::forecast::Forecast;
use super::layer::{Move, Tally};
use super::open_node::{Child, OpenNode};
use super::skyline::{Span, spans};
use super::space::Space;

pub struct Expansion<'a> {
    pub bin: &'a Bin,
    pub space: &'a Space,
    /// One for each piece.
    pub tallies: &'a [Tally],
    pub forecast: Forecast<'a>,
    pub shortlist: Shortlist<Move>,
}

impl Expansion<'_> {
    /// Tries pieces in a node's next valley, then gives that up and tries them in the next.
    pub fn offer_moves(
        &mut self,
        node: &mut OpenNode,
        parent: u16,
        choices: &mut Choices,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut first_spare = None;
        for given_up in 0.. {
            let Some(valley) = node.next_valley() else { break };
            let free = self.space.free_area(&node.front.skyline, node.front.room, &node.overhead);
            let spare = free - node.tally.area;
            let wasted = *first_spare.get_or_insert(spare) - spare;
            let is_futile =
                self.shortlist.has_any() && self.forecast.is_too_much_to_give_up(wasted);
            if spare < -self.bin.area_slack() || is_futile {
                break;
            }
            meter.spend(choices.list(&valley, &node.stock))?;
            let step = Move { parent, given_up, pose: 0, seat: 0 };
            meter.spend(self.try_poses(node, &valley, spare, &choices.poses, step))?;
            node.give_up(&valley);
        }
        Ok(())
    }

    /// Glances at each pose in each of its seats, and looks in full at those that promise to make
    /// the shortlist. Gives the steps that took.
    fn try_poses(
        &mut self,
        node: &mut OpenNode,
        valley: &Span,
        spare: f64,
        poses: &[u32],
        step: Move,
    ) -> usize {
        let OpenNode { front, stock, overhead, channels, .. } = &*node;
        let around = self.forecast.around(valley, front.skyline.ledges(), overhead, stock);
        let unchanged = node.tally.price - self.forecast.of_waste(spare)
            + around.apart
            + self.forecast.of_channels(channels, stock);
        let full_look = 2 + front.skyline.ledges().len() * (1 + overhead.len()) / 2;
        // A piece that ends below this level leaves room for another beneath every obstacle.
        let roof = overhead.iter().find(|obstacle| front.skyline.hangs_over(obstacle, valley));
        let roof = roof.map(|obstacle| obstacle.bottom - stock.least().height);
        let spare = spare + self.bin.area_slack();

        let mut steps = full_look + poses.len();
        for &pose in poses {
            let Pose { piece, size, .. } = node.stock.pose(pose);
            let own = self.tallies[piece as usize];
            let is_clear = roof.is_none_or(|roof| valley.level + size.height < roof);
            let seats = match roof {
                None => 1,
                Some(_) if is_clear => 2,
                Some(_) => 2 + 2 * node.overhead.len() as u16,
            };
            for seat in 0..seats {
                let Some(place) = node.seat(valley, size, seat) else { continue };
                let OpenNode { stock, overhead, .. } = &*node;
                let mut allowance = self.shortlist.cutoff() - (unchanged - own.price);
                if roof.is_some() {
                    if overhead.iter().any(|obstacle| self.bin.overlap(obstacle, &place)) {
                        continue;
                    }
                    steps += 1;
                    allowance -= self.forecast.of_approach(valley, &place, overhead, stock);
                }
                // A glance would take an obstacle in a gap for waste, and knows only the two ends.
                let spare = is_clear.then_some(spare);
                let is_promising = match seat {
                    ..2 => self.forecast.glance(valley, &place, &around, stock, spare, allowance),
                    _ => allowance > 0.0,
                };
                if is_promising {
                    steps += full_look;
                    self.look(node, own, &place, Move { pose, seat, ..step });
                }
            }
        }
        steps
    }

    #[inline]
    fn look(&mut self, node: &mut OpenNode, own: Tally, place: &Placement, step: Move) {
        node.with_piece(step.pose, own, place, |child| {
            let Child { skyline, room, stock, tally, overhead, channels } = child;
            let spare = self.space.free_area(skyline, room, overhead) - tally.area;
            if spare < -self.bin.area_slack() {
                return;
            }
            let ahead = self.forecast.of_skyline(skyline.ledges(), overhead, stock)
                + self.forecast.of_channels(channels, stock);
            let cost = tally.price - self.forecast.of_waste(spare) + ahead;
            if cost < self.shortlist.cutoff() && !self.strands_a_piece(&child) {
                self.shortlist.offer(cost, self.signature(&child), step);
            }
        });
    }

    /// Whether the widest or the tallest piece has lost its last place, however much is free.
    #[inline]
    fn strands_a_piece(&self, child: &Child) -> bool {
        let later = self.space.widest_after(child.room) + self.bin.slack;
        let has_place = |pose: Size| pose.width <= later || child.skyline.has_place_for(pose);
        !child.stock.longest().all(|(size, rotation)| rotation.poses(size).any(has_place))
    }

    /// Equal for nodes with the same stock and nearly the same skyline, of which one is enough.
    fn signature(&self, child: &Child) -> u64 {
        let per_cell = 1.0 / self.forecast.cell();
        let cell = |length: f64| u64::from((length * per_cell) as u32);
        spans(child.skyline.ledges()).fold(child.tally.signature, |hash, span| {
            let corner = cell(span.right) << 32 | cell(span.level);
            (hash.rotate_left(23) ^ corner).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        })
    }
}

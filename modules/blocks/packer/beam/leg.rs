//! One leg of a beam search: layer after layer of nodes, each with one more piece placed.

use rand::RngCore;

use super::super::bin::Bin;
use super::super::geometry::{Placement, Size};
use super::super::meter::{Meter, Stopped};
use super::catalogue::{Axis, Catalogue, Pose};
use super::forecast::{Forecast, Scale};
use super::layer::{Layer, Move, Tally};
use super::shortlist::Shortlist;
use super::skyline::{Ledge, Skyline, Span, free_area, spans};
use super::space::{Channel, Front, Space};
use super::stock::Stock;
use super::weights::Weights;
use crate::seed::SeededRng;

/// The most nodes in a layer, and the most pieces in all their stocks.
const MOST_NODES: usize = 1 << 16;
const MOST_STOCK: usize = 1 << 24;

/// About how many steps it takes to find the moves from a node that has so many pieces left.
pub fn steps_for_a_node(left: usize) -> f64 {
    4.0 * left.min(60) as f64
}

/// What stays the same through one leg.
pub struct Leg<'a> {
    bin: &'a Bin,
    space: &'a Space,
    catalogue: &'a Catalogue,
    weights: &'a Weights,
    scale: Scale,
    /// One for each piece.
    tallies: Vec<Tally>,
    total: Tally,
    area_slack: f64,
}

/// One node, copied out of its layer to be worked on.
struct Draft<'a> {
    front: Front,
    stock: Stock<'a>,
    tally: Tally,
    /// The obstacles that its skyline has yet to pass.
    overhead: Vec<Placement>,
    channels: Vec<Channel>,
    /// Its skyline with one more piece on it.
    child: Skyline,
    choices: Vec<u32>,
    variety: usize,
}

impl<'a> Leg<'a> {
    pub fn new(
        bin: &'a Bin,
        space: &'a Space,
        catalogue: &'a Catalogue,
        sizes: &[Size],
        weights: &'a Weights,
        start: &Front,
        rng: &mut SeededRng,
    ) -> Self {
        let count = sizes.len() as f64;
        let unit = (sizes.iter().map(|size| size.area()).sum::<f64>() / count).sqrt();
        let tally = |&size: &Size| {
            let chance = f64::from(rng.next_u32()) / f64::from(u32::MAX);
            let price = weights.price(size, bin.rotation, unit, chance);
            Tally { area: size.area(), price, signature: rng.next_u64() }
        };
        let tallies: Vec<Tally> = sizes.iter().map(tally).collect();
        let total = tallies.iter().fold(Tally::default(), |sum, &tally| sum + tally);
        let free =
            free_area(start.skyline.ledges(), &space.overhead) + space.area_after(start.room);
        let scale = Scale { unit, spare_each: (free - total.area) / count, slack: bin.slack };
        let area_slack = bin.area_slack();
        Self { bin, space, catalogue, weights, scale, tallies, total, area_slack }
    }

    /// Places `length` pieces, or as many as it can, and moves the front past them. `widening`
    /// scales the weights' breadth of each layer.
    pub fn run(
        &self,
        front: &mut Front,
        length: usize,
        widening: f64,
        meter: &mut Meter,
    ) -> Result<Vec<(usize, Placement)>, Stopped> {
        let count = self.tallies.len();
        let mut draft = self.draft();
        let (mut start, mut next) = (Layer::default(), Layer::default());
        start.push(front.skyline.ledges(), front.room, &draft.stock, self.total);
        let mut layer = start.clone();
        let mut history: Vec<Vec<Move>> = Vec::with_capacity(length);
        for left in (1..=count).rev().take(length) {
            let width = widening * self.weights.breadth(left)
                / (1.0 + 0.3 * self.space.overhead.len() as f64);
            draft.variety = (width * 24.0).clamp(8.0, 24.0) as usize;
            let width = width as usize;
            let mut shortlist = Shortlist::new(width.min(MOST_STOCK / count).clamp(1, MOST_NODES));
            let forecast = Forecast::new(self.weights, self.scale, left);
            for parent in 0..layer.len() {
                self.load(&mut draft, &layer, parent);
                self.offer_moves(
                    &mut draft,
                    parent as u16,
                    left,
                    &forecast,
                    &mut shortlist,
                    meter,
                )?;
            }
            let moves = shortlist.finish();
            if moves.is_empty() {
                break;
            }
            next.clear();
            for &step in &moves {
                meter.spend(5 + count / 2048)?;
                self.play(&mut draft, &layer, step, &mut next);
            }
            std::mem::swap(&mut layer, &mut next);
            history.push(moves);
        }

        // Nodes do not hold their pieces' places, so the best line is played again to find them.
        let mut placed = Vec::with_capacity(history.len());
        for step in best_line(&history) {
            meter.spend(5 + count / 2048)?;
            next.clear();
            placed.push(self.play(&mut draft, &start, step, &mut next));
            std::mem::swap(&mut start, &mut next);
        }
        start.load(0, front, &mut draft.stock);
        Ok(placed)
    }

    fn draft(&self) -> Draft<'a> {
        Draft {
            front: Front { skyline: Skyline::new(self.bin.slack), room: 0 },
            stock: Stock::full(self.catalogue, self.bin.slack),
            tally: self.total,
            overhead: Vec::new(),
            channels: Vec::new(),
            child: Skyline::new(self.bin.slack),
            choices: Vec::new(),
            variety: 0,
        }
    }

    fn load(&self, draft: &mut Draft, layer: &Layer, index: usize) {
        draft.tally = layer.load(index, &mut draft.front, &mut draft.stock);
        let is_ahead = |obstacle: &&Placement| !draft.front.skyline.has_swallowed(obstacle);
        draft.overhead.clear();
        draft.overhead.extend(self.space.overhead.iter().filter(is_ahead));
        draft.channels.clear();
        draft.channels.extend(
            self.space
                .channels
                .iter()
                .filter(|channel| !draft.front.skyline.has_entered(&channel.place)),
        );
    }

    /// Tries pieces in the node's next valley, then gives that up and tries them in the next.
    fn offer_moves(
        &self,
        draft: &mut Draft,
        parent: u16,
        left: usize,
        forecast: &Forecast,
        shortlist: &mut Shortlist<Move>,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut first_spare = None;
        for given_up in 0.. {
            let Draft { front, stock, tally, overhead, .. } = draft;
            let Some(valley) = self.space.next_valley(front, stock.least()) else { break };
            let Some(spare) = self.spare(&front.skyline, front.room, overhead, *tally) else {
                break;
            };
            let wasted = *first_spare.get_or_insert(spare) - spare;
            if shortlist.has_any() && forecast.of_waste(wasted) > self.weights.most_given_up {
                break;
            }
            let looks = self.choose(draft, &valley, left);
            let step = Move { parent, given_up, pose: 0, seat: 0 };
            meter.spend(
                looks / 8 + self.try_choices(draft, &valley, spare, step, forecast, shortlist),
            )?;
            draft.front.skyline.give_up(&valley, &draft.overhead);
        }
        Ok(())
    }

    /// Lists the poses to try in a valley. Among many pieces those are the ones that come closest
    /// to its width, to the height of either wall and to the ceiling.
    fn choose(&self, draft: &mut Draft, valley: &Span, left: usize) -> usize {
        let Draft { stock, choices, variety, .. } = draft;
        let room = Size { width: valley.width(), height: valley.headroom() };
        let by_width = *variety;
        let by_height = *variety / 2;
        choices.clear();
        if left <= 100 {
            return stock.best_fits(Axis::Across, room, 2 * left, choices);
        }
        let mut looks = stock.best_fits(Axis::Across, room, by_width, choices);
        if choices.len() == by_width || looks >= 16 * by_width {
            let walls = valley.walls.into_iter().filter(|&wall| wall < valley.ceiling);
            for level in walls.chain([valley.ceiling]) {
                let room = Size { height: level - valley.level, ..room };
                looks += stock.best_fits(Axis::Up, room, by_height, choices);
            }
        }
        looks
    }

    /// Offers the shortlist each chosen pose that fits the valley, and counts the steps that took.
    fn try_choices(
        &self,
        draft: &mut Draft,
        valley: &Span,
        spare: f64,
        step: Move,
        forecast: &Forecast,
        shortlist: &mut Shortlist<Move>,
    ) -> usize {
        let Draft {
            front: Front { skyline, room },
            stock,
            tally,
            overhead,
            channels,
            child,
            choices,
            ..
        } = draft;
        let around = forecast.around(valley, skyline.ledges(), overhead, stock);
        let unchanged = tally.price - forecast.of_waste(spare)
            + around.apart
            + forecast.of_channels(channels, stock);
        let full_look = 2 + skyline.ledges().len() * (1 + overhead.len()) / 2;
        let roof = overhead.iter().find(|obstacle| skyline.hangs_over(obstacle, valley));
        let roof = roof.map(|obstacle| obstacle.bottom - stock.least().height);

        let mut steps = full_look;
        for &pose in choices.iter() {
            let Pose { piece, size, .. } = self.catalogue.poses[pose as usize];
            let own = self.tallies[piece as usize];
            steps += 1;
            // A glance would take an obstacle in a gap for waste.
            let is_open = roof.is_none_or(|roof| valley.level + size.height < roof);
            let seats =
                if is_open { 1 + u16::from(roof.is_some()) } else { 2 + 2 * overhead.len() as u16 };
            for seat in 0..seats {
                let Some(place) = skyline.seat(valley, size, seat, overhead) else { continue };
                let mut allowance = shortlist.cutoff() - (unchanged - own.price);
                if roof.is_some() {
                    if overhead.iter().any(|obstacle| self.bin.overlap(obstacle, &place)) {
                        continue;
                    }
                    steps += 1;
                    allowance -= forecast.of_approach(valley, &place, overhead, stock);
                }
                let spare = is_open.then_some(spare + self.area_slack);
                let is_promising = match seat {
                    ..2 => forecast.glance(valley, &place, &around, stock, spare, allowance),
                    _ => allowance > 0.0,
                };
                if !is_promising {
                    continue;
                }
                steps += full_look;
                stock.without(pose as usize, |stock| {
                    let tally = *tally - own;
                    child.load_with(skyline.ledges(), &place, stock.least());
                    child.swallow(overhead);
                    let Some(spare) = self.spare(child, *room, overhead, tally) else { return };
                    let ahead = forecast.of_skyline(child.ledges(), overhead, stock)
                        + forecast.of_channels(channels, stock);
                    let cost = tally.price - forecast.of_waste(spare) + ahead;
                    if cost < shortlist.cutoff() && !self.strands(child, *room, stock) {
                        let signature = self.signature(child.ledges(), tally);
                        shortlist.offer(cost, signature, Move { pose, seat, ..step });
                    }
                });
            }
        }
        steps
    }

    /// Adds to `next` the node that a move leads to, and gives the piece and its place.
    fn play(
        &self,
        draft: &mut Draft,
        layer: &Layer,
        step: Move,
        next: &mut Layer,
    ) -> (usize, Placement) {
        const TRIED: &str = "the move was tried";
        self.load(draft, layer, step.parent.into());
        let Draft { front, stock, tally, overhead, child, .. } = draft;
        let mut valley = self.space.next_valley(front, stock.least()).expect(TRIED);
        for _ in 0..step.given_up {
            front.skyline.give_up(&valley, overhead);
            valley = self.space.next_valley(front, stock.least()).expect(TRIED);
        }
        let Pose { piece, size, .. } = self.catalogue.poses[step.pose as usize];
        let place = front.skyline.seat(&valley, size, step.seat, overhead).expect(TRIED);
        stock.without(step.pose as usize, |stock| {
            child.load_with(front.skyline.ledges(), &place, stock.least());
            child.swallow(overhead);
            next.push(child.ledges(), front.room, stock, *tally - self.tallies[piece as usize]);
        });
        (piece as usize, place)
    }

    /// The area that may still be wasted, unless too much already is.
    #[inline]
    fn spare(
        &self,
        skyline: &Skyline,
        room: usize,
        overhead: &[Placement],
        stock: Tally,
    ) -> Option<f64> {
        let spare =
            free_area(skyline.ledges(), overhead) + self.space.area_after(room) - stock.area;
        (spare >= -self.area_slack).then_some(spare)
    }

    /// Whether the widest or the tallest piece has lost its last place, however much is free.
    #[inline]
    fn strands(&self, skyline: &Skyline, room: usize, stock: &Stock) -> bool {
        let later = self.space.widest_after(room) + self.bin.slack;
        let has_place = |pose: Size| pose.width <= later || skyline.has_place_for(pose);
        !stock.longest().all(|size| self.bin.rotation.poses(size).any(has_place))
    }

    /// Equal for nodes with the same stock and nearly the same skyline, of which one is enough.
    fn signature(&self, ledges: &[Ledge], stock: Tally) -> u64 {
        let per_cell = 1.0 / (self.weights.cell * self.scale.unit);
        let cell = |length: f64| u64::from((length * per_cell) as u32);
        spans(ledges).fold(stock.signature, |hash, span| {
            let corner = cell(span.right) << 32 | cell(span.level);
            (hash.rotate_left(23) ^ corner).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        })
    }
}

/// The moves that lead to the best last node, as if each layer held one node.
fn best_line(history: &[Vec<Move>]) -> Vec<Move> {
    let mut line = Vec::with_capacity(history.len());
    let mut index = 0;
    for moves in history.iter().rev() {
        line.push(Move { parent: 0, ..moves[index] });
        index = moves[index].parent.into();
    }
    line.reverse();
    line
}

//! One leg of a beam search: layer after layer of nodes, each with one more piece placed.

use crate::seed::SeededRng;
use rand::RngCore;

use super::super::bin::Bin;
use super::super::geometry::Placement;
use super::super::meter::{Meter, Stopped};
use super::super::shortlist::Shortlist;
use super::catalogue::Catalogue;
use super::choices::Choices;
use super::expansion::Expansion;
use super::forecast::{Forecast, Scale};
use super::layer::{Layer, Move, Tally};
use super::open_node::OpenNode;
use super::space::{Front, Space};
use super::weights::Weights;

/// The most nodes in a layer, and the most pieces in all their stocks.
const MOST_NODES: usize = 1 << 16;
const MOST_STOCK: usize = 1 << 24;

pub struct Leg<'a> {
    bin: &'a Bin,
    space: &'a Space,
    weights: &'a Weights,
    catalogue: Catalogue,
    /// The side of a square of the pieces' mean area.
    unit: f64,
    /// One for each piece.
    tallies: Vec<Tally>,
}

impl<'a> Leg<'a> {
    /// `pieces` are those of the bin's pieces that earlier legs have left.
    pub fn new(
        bin: &'a Bin,
        space: &'a Space,
        weights: &'a Weights,
        pieces: &[usize],
        rng: &mut SeededRng,
    ) -> Self {
        let area: f64 = pieces.iter().map(|&piece| bin.sizes[piece].area()).sum();
        let unit = (area / pieces.len() as f64).sqrt();
        let tally = |&piece: &usize| {
            let size = bin.sizes[piece];
            let chance = f64::from(rng.next_u32()) / f64::from(u32::MAX);
            let price = weights.price(size, bin.rotations[piece], unit, chance);
            Tally { area: size.area(), price, signature: rng.next_u64() }
        };
        let tallies = pieces.iter().map(tally).collect();
        Self { bin, space, weights, catalogue: Catalogue::new(pieces, bin), unit, tallies }
    }

    /// Places `length` pieces, or as many as it can, and moves the front past them. A layer has
    /// `widening` nodes for each unit of the weights' breadth.
    pub fn run(
        &self,
        front: &mut Front,
        length: usize,
        widening: f64,
        meter: &mut Meter,
    ) -> Result<Vec<(usize, Placement)>, Stopped> {
        let Self { bin, space, weights, unit, .. } = *self;
        let (tallies, count) = (&self.tallies[..], self.tallies.len());
        let total = tallies.iter().fold(Tally::default(), |sum, &tally| sum + tally);
        let spare = space.free_area(&front.skyline, front.room, &space.overhead) - total.area;
        let scale = Scale { unit, spare_each: spare / count as f64, slack: bin.slack };
        // A large stock takes time to copy, and does not stay in the processor's cache.
        let steps_to_play = 5 + (count / 256).min(150);

        let mut node = OpenNode::new(space, &self.catalogue, bin.slack);
        let (mut start, mut next) = (Layer::default(), Layer::default());
        start.push(front.skyline.ledges(), front.room, &node.stock, total);
        let mut layer = start.clone();
        let mut history: Vec<Vec<Move>> = Vec::with_capacity(length);
        for left in (1..=count).rev().take(length) {
            let width = widening * weights.breadth(left);
            let nodes = (width as usize).min(MOST_STOCK / count).clamp(1, MOST_NODES);
            let forecast = Forecast::new(weights, scale, left);
            let mut expansion =
                Expansion { bin, space, tallies, forecast, shortlist: Shortlist::new(nodes) };
            let mut choices = Choices::new(left, width);
            for parent in 0..layer.len() {
                node.load(&layer, parent);
                expansion.offer_moves(&mut node, parent as u16, &mut choices, meter)?;
            }
            let moves = expansion.shortlist.finish();
            if moves.is_empty() {
                break;
            }
            next.clear();
            for &step in &moves {
                meter.spend(steps_to_play)?;
                node.play(step, tallies, &layer, &mut next);
            }
            std::mem::swap(&mut layer, &mut next);
            history.push(moves);
        }

        // Nodes do not hold their pieces' places, so the best line is played again to find them.
        let mut placed = Vec::with_capacity(history.len());
        for step in best_line(&history) {
            meter.spend(steps_to_play)?;
            next.clear();
            placed.push(node.play(step, tallies, &start, &mut next));
            std::mem::swap(&mut start, &mut next);
        }
        start.load(0, front, &mut node.stock);
        Ok(placed)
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

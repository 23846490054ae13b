//! What one search teaches the networks.
//!
//! A node's cost is read as minus the logarithm of its promise, and is learnt by temporal
//! differences. Within a layer, each node's share of the promise should be its descendants' share
//! later on. From one layer to the next, the total promise should change by no more than usual:
//! that blames a fault which all of a layer's nodes share. The glance learns which moves are kept.

use std::collections::HashMap;

use blocks::RandomStream;
use strip_packer::fitting::{Judge, Network, Row, Sight, Witness};

/// How much of each later layer's verdict is passed back, on shares and on totals.
const SHARE_MEMORY: f32 = 0.7;
const TOTAL_MEMORY: f32 = 0.85;

/// How much the totals count beside the shares.
const TOTAL_WEIGHT: f32 = 0.5;

/// Errors below this are rounded to it or to nothing, at random, which saves most of the work.
const LEAST_ERROR: f32 = 0.03;

/// About so many of a layer's glances are learnt from.
const GLANCES: usize = 60;

#[derive(Default)]
pub struct Lesson {
    layers: Vec<Layer>,
    open: Layer,
    candidates: Vec<Glance>,
}

#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    looks: Vec<Look>,
}

struct Node {
    parent: usize,
    cost: f32,
    sight: Sight,
    pieces: Vec<[f32; 4]>,
}

#[derive(Clone, Copy)]
struct Glance {
    shared: [f32; 12],
    own: [f32; 16],
    guess: f32,
}

struct Look {
    glance: Glance,
    cost: f32,
}

impl Witness for Lesson {
    fn glanced(&mut self, &shared: &[f32; 12], &own: &[f32; 16], guess: f32) {
        self.candidates.push(Glance { shared, own, guess });
    }

    fn looked(&mut self, candidate: usize, cost: f32) {
        self.open.looks.push(Look { glance: self.candidates[candidate], cost });
    }

    fn kept(&mut self, parent: usize, cost: f32, seen: impl FnOnce() -> (Sight, Vec<[f32; 4]>)) {
        let (sight, pieces) = seen();
        self.open.nodes.push(Node { parent, cost, sight, pieces });
    }

    fn finished_layer(&mut self) {
        self.candidates.clear();
        let layer = std::mem::take(&mut self.open);
        self.layers.extend((!layer.nodes.is_empty()).then_some(layer));
    }
}

/// For each number of pieces left, the usual rise in a layer's cost, and how many it is a mean of.
#[derive(Default)]
pub struct Drift(HashMap<usize, (f32, f32)>);

impl Drift {
    /// How far a rise is above the usual, which then takes it in.
    fn surprise(&mut self, left: usize, rise: f32) -> f32 {
        let (usual, count) = self.0.entry(left).or_default();
        *count = (*count + 1.0).min(50.0);
        *usual += (rise - *usual) / *count;
        rise - *usual
    }
}

impl Lesson {
    pub fn gradient(
        &self,
        judge: &Judge,
        fits: bool,
        drift: &mut Drift,
        chance: &mut RandomStream,
    ) -> Judge {
        let mut gradient = Judge::ZERO;
        let Some(last) = self.layers.last() else { return gradient };
        let (mut verdict, mut regret) = (last.shares(), None);
        for [layer, next] in self.layers.windows(2).rev().map(|pair| [&pair[0], &pair[1]]) {
            let mut earned = vec![0.0; layer.nodes.len()];
            next.nodes.iter().zip(verdict).for_each(|(node, share)| earned[node.parent] += share);

            // The last few layers thin out whatever happens, so there the end speaks for them.
            let left = layer.nodes[0].pieces.len();
            if left > 3 {
                let end = if fits { -1.5 } else { 1.0 + 0.5 * left as f32 };
                let surprise = drift.surprise(left, next.cost() - layer.cost());
                regret = Some(surprise + TOTAL_MEMORY * regret.unwrap_or(end));
            }
            let blame = TOTAL_WEIGHT * regret.unwrap_or(0.0).clamp(-8.0, 8.0);

            for ((node, share), earned) in layer.nodes.iter().zip(layer.shares()).zip(&mut earned) {
                let error = *earned - share * (1.0 + blame);
                if chance.between(0.0, LEAST_ERROR.into()) < error.abs().into() {
                    node.teach(judge, error.abs().max(LEAST_ERROR).copysign(error), &mut gradient);
                }
                *earned = share + SHARE_MEMORY * (*earned - share);
            }
            verdict = earned;
            layer.teach_glance(judge, chance, &mut gradient);
        }
        gradient
    }
}

impl Layer {
    /// Minus the logarithm of its nodes' total promise.
    fn cost(&self) -> f32 {
        let best = self.nodes[0].cost;
        best - self.nodes.iter().map(|node| (best - node.cost).exp()).sum::<f32>().ln()
    }

    fn shares(&self) -> Vec<f32> {
        let cost = self.cost();
        self.nodes.iter().map(|node| (cost - node.cost).exp()).collect()
    }

    /// Only the order of a layer's guesses matters, so they are first shifted to suit its costs.
    fn teach_glance(&self, judge: &Judge, chance: &mut RandomStream, gradient: &mut Judge) {
        let is_drawn = |_: &&Look| chance.below(self.looks.len()) < GLANCES;
        let looks: Vec<&Look> = self.looks.iter().filter(is_drawn).collect();
        let (count, cutoff) = (looks.len() as f32, self.nodes[self.nodes.len() - 1].cost);
        let likelihood = |margin: f32| 0.5 + 0.5 * margin / (2.0 + margin * margin).sqrt();
        let error = |look: &Look, bar: f32| {
            likelihood((cutoff - look.cost).max(-4.0)) - likelihood(bar - look.glance.guess)
        };
        let mut bar = looks.iter().map(|look| look.glance.guess).sum::<f32>() / count;
        for _ in 0..6 {
            bar += 4.0 * looks.iter().map(|look| error(look, bar)).sum::<f32>() / count;
        }
        for look in looks {
            let Glance { shared, own, .. } = look.glance;
            add_slopes(&judge.glance, &shared, &[own], error(look, bar), &mut gradient.glance);
        }
    }
}

impl Node {
    /// `error` is the slope of the loss against the node's cost.
    fn teach(&self, judge: &Judge, error: f32, gradient: &mut Judge) {
        let Sight { shared, slabs, whole, weight } = &self.sight;
        add_slopes(&judge.slab, shared, slabs, error, &mut gradient.slab);
        add_slopes(&judge.whole, shared, &[*whole], error * weight, &mut gradient.whole);
        add_slopes(&judge.piece, &[shared[0]], &self.pieces, error, &mut gradient.piece);
    }
}

/// Back-propagates an error in the sum of a network's outputs.
fn add_slopes<const SHARED: usize, const OWN: usize>(
    network: &Network<SHARED, OWN>,
    shared: &[f32; SHARED],
    things: &[[f32; OWN]],
    error: f32,
    gradient: &mut Network<SHARED, OWN>,
) {
    let add = |sums: &mut Row, row: &Row, factor: f32| {
        sums.iter_mut().zip(row).for_each(|(sum, each)| *sum += factor * each);
    };
    let (primed, mut total) = (network.primed(shared), Row::default());
    for own in things {
        let hidden = network.hidden(&primed, own);
        let slopes: Row =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { network.output[unit] } else { 0.0 });
        add(&mut gradient.output, &hidden, error);
        add(&mut total, &slopes, error);
        gradient.own.iter_mut().zip(own).for_each(|(row, input)| add(row, &slopes, error * input));
    }
    add(&mut gradient.bias, &total, 1.0);
    gradient.shared.iter_mut().zip(shared).for_each(|(row, &input)| add(row, &total, input));
}

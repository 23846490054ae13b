//! Records one corner search, and computes from it the gradient for training the networks.
//!
//! A node's cost is read as minus the logarithm of its chance of success, and is learnt by temporal
//! differences. Within a generation, a node's share of the total chance should equal its
//! descendants' share later on. From one generation to the next, the total should fall by no more
//! than usual, which corrects errors that all the nodes share. The move estimator learns which
//! moves are kept.

use std::collections::HashMap;

use blocks::RandomStream;
use strip_packer::fitting::{Evaluator, Features, Network, Row, SearchObserver};

/// How much of each later generation's target is passed back, for shares and for totals.
const SHARE_MEMORY: f32 = 0.7;
const TOTAL_MEMORY: f32 = 0.85;

/// How much the totals count beside the shares.
const TOTAL_WEIGHT: f32 = 0.5;

/// Errors below this are rounded to it or to nothing, at random, which saves most of the work.
const LEAST_ERROR: f32 = 0.03;

/// About how many of a generation's estimates are learnt from.
const ESTIMATES: usize = 60;

#[derive(Default)]
pub struct Trace {
    generations: Vec<Generation>,
    open: Generation,
    candidates: Vec<Estimate>,
}

#[derive(Default)]
struct Generation {
    nodes: Vec<Node>,
    evaluated: Vec<Candidate>,
}

struct Node {
    parent: usize,
    cost: f32,
    features: Features,
    pieces: Vec<[f32; 4]>,
}

#[derive(Clone, Copy)]
struct Estimate {
    shared: [f32; 12],
    own: [f32; 16],
    value: f32,
}

struct Candidate {
    estimate: Estimate,
    cost: f32,
}

impl SearchObserver for Trace {
    fn estimated(&mut self, &shared: &[f32; 12], &own: &[f32; 16], value: f32) {
        self.candidates.push(Estimate { shared, own, value });
    }

    fn evaluated(&mut self, candidate: usize, cost: f32) {
        self.open.evaluated.push(Candidate { estimate: self.candidates[candidate], cost });
    }

    fn kept(
        &mut self,
        parent: usize,
        cost: f32,
        inputs: impl FnOnce() -> (Features, Vec<[f32; 4]>),
    ) {
        let (features, pieces) = inputs();
        self.open.nodes.push(Node { parent, cost, features, pieces });
    }

    fn finished_generation(&mut self) {
        self.candidates.clear();
        let generation = std::mem::take(&mut self.open);
        self.generations.extend((!generation.nodes.is_empty()).then_some(generation));
    }
}

/// For each number of pieces left, the mean rise in a generation's cost, and the count behind it.
#[derive(Default)]
pub struct UsualRises(HashMap<usize, (f32, f32)>);

impl UsualRises {
    /// How far a rise is above the usual one. Also adds it to the mean.
    fn excess(&mut self, left: usize, rise: f32) -> f32 {
        let (usual, count) = self.0.entry(left).or_default();
        *count = (*count + 1.0).min(50.0);
        *usual += (rise - *usual) / *count;
        rise - *usual
    }
}

impl Trace {
    pub fn gradient(
        &self,
        evaluator: &Evaluator,
        fits: bool,
        usual_rises: &mut UsualRises,
        chance: &mut RandomStream,
    ) -> Evaluator {
        let mut gradient = Evaluator::ZERO;
        let Some(last) = self.generations.last() else { return gradient };
        let (mut targets, mut regret) = (last.shares(), None);
        for [generation, next] in self.generations.windows(2).rev().map(|pair| [&pair[0], &pair[1]])
        {
            let mut earned = vec![0.0; generation.nodes.len()];
            next.nodes.iter().zip(targets).for_each(|(node, share)| earned[node.parent] += share);

            // The last few generations thin out in any case, so the search's result stands in for
            // them.
            let left = generation.nodes[0].pieces.len();
            if left > 3 {
                let end = if fits { -1.5 } else { 1.0 + 0.5 * left as f32 };
                let excess = usual_rises.excess(left, next.cost() - generation.cost());
                regret = Some(excess + TOTAL_MEMORY * regret.unwrap_or(end));
            }
            let blame = TOTAL_WEIGHT * regret.unwrap_or(0.0).clamp(-8.0, 8.0);

            for ((node, share), earned) in
                generation.nodes.iter().zip(generation.shares()).zip(&mut earned)
            {
                let error = *earned - share * (1.0 + blame);
                if chance.between(0.0, LEAST_ERROR.into()) < error.abs().into() {
                    node.train(
                        evaluator,
                        error.abs().max(LEAST_ERROR).copysign(error),
                        &mut gradient,
                    );
                }
                *earned = share + SHARE_MEMORY * (*earned - share);
            }
            targets = earned;
            generation.train_estimate(evaluator, chance, &mut gradient);
        }
        gradient
    }
}

impl Generation {
    /// Minus the logarithm of its nodes' total chance.
    fn cost(&self) -> f32 {
        let best = self.nodes[0].cost;
        best - self.nodes.iter().map(|node| (best - node.cost).exp()).sum::<f32>().ln()
    }

    fn shares(&self) -> Vec<f32> {
        let cost = self.cost();
        self.nodes.iter().map(|node| (cost - node.cost).exp()).collect()
    }

    /// Only the order of the estimates matters, so they are first shifted to suit the real costs.
    fn train_estimate(
        &self,
        evaluator: &Evaluator,
        chance: &mut RandomStream,
        gradient: &mut Evaluator,
    ) {
        let is_drawn = |_: &&Candidate| chance.below(self.evaluated.len()) < ESTIMATES;
        let evaluated: Vec<&Candidate> = self.evaluated.iter().filter(is_drawn).collect();
        let (count, cutoff) = (evaluated.len() as f32, self.nodes[self.nodes.len() - 1].cost);
        let likelihood = |margin: f32| 0.5 + 0.5 * margin / (2.0 + margin * margin).sqrt();
        let error = |candidate: &Candidate, bar: f32| {
            likelihood((cutoff - candidate.cost).max(-4.0))
                - likelihood(bar - candidate.estimate.value)
        };
        let mut bar =
            evaluated.iter().map(|candidate| candidate.estimate.value).sum::<f32>() / count;
        for _ in 0..6 {
            bar +=
                4.0 * evaluated.iter().map(|candidate| error(candidate, bar)).sum::<f32>() / count;
        }
        for candidate in evaluated {
            let Estimate { shared, own, .. } = candidate.estimate;
            add_slopes(
                &evaluator.move_estimator,
                &shared,
                &[own],
                error(candidate, bar),
                &mut gradient.move_estimator,
            );
        }
    }
}

impl Node {
    /// `error` is the slope of the loss against the node's cost.
    fn train(&self, evaluator: &Evaluator, error: f32, gradient: &mut Evaluator) {
        let Features { shared, slabs, whole, weight } = &self.features;
        add_slopes(&evaluator.slab, shared, slabs, error, &mut gradient.slab);
        add_slopes(&evaluator.whole, shared, &[*whole], error * weight, &mut gradient.whole);
        add_slopes(&evaluator.piece, &[shared[0]], &self.pieces, error, &mut gradient.piece);
    }
}

/// Back-propagates an error in the sum of a network's outputs.
fn add_slopes<const SHARED: usize, const OWN: usize>(
    network: &Network<SHARED, OWN>,
    shared: &[f32; SHARED],
    items: &[[f32; OWN]],
    error: f32,
    gradient: &mut Network<SHARED, OWN>,
) {
    let add = |sums: &mut Row, row: &Row, factor: f32| {
        sums.iter_mut().zip(row).for_each(|(sum, each)| *sum += factor * each);
    };
    let (base, mut total) = (network.shared_sums(shared), Row::default());
    for own in items {
        let hidden = network.hidden(&base, own);
        let slopes: Row =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { network.output[unit] } else { 0.0 });
        add(&mut gradient.output, &hidden, error);
        add(&mut total, &slopes, error);
        gradient.own.iter_mut().zip(own).for_each(|(row, input)| add(row, &slopes, error * input));
    }
    add(&mut gradient.bias, &total, 1.0);
    gradient.shared.iter_mut().zip(shared).for_each(|(row, &input)| add(row, &total, input));
}

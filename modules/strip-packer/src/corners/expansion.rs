//! The choice of the moves that are worth a full look.

use super::super::geometry::Placement;
use super::super::shortlist::Shortlist;
use super::corner::{Corner, Profile};
use super::glance::{self, Site};
use super::layer::Node;
use super::open_node::OpenNode;
use super::region::Slab;
use super::stock::Pose;
use super::witness::Witness;

/// Pieces are tried in so many of a node's corners. With one there is too little choice, and with
/// all of them the hard ones are put off.
const CORNERS: usize = 3;

/// A corner that takes a piece may be given up instead, for at most so many pieces' share of waste.
const MOST_GIVEN_UP: f64 = 5.0;

/// The cell of the candidates' signatures: small, as only a look can tell much alike ones apart.
const CELL: f64 = 0.1;

#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub parent: usize,
    pub pose: &'a Pose,
    pub place: Placement,
    /// Its number among the layer's candidates.
    pub number: usize,
}

/// Gathers one layer's candidates.
pub struct Expansion<'a> {
    pub shortlist: Shortlist<Move<'a>>,
    offered: usize,
    /// Those of the node in hand.
    corners: Vec<Corner>,
    profiles: [Profile; 2],
    needs: Vec<f64>,
}

impl<'a> Expansion<'a> {
    pub fn new(length: usize, pieces: usize) -> Self {
        Self {
            shortlist: Shortlist::new(length),
            offered: 0,
            corners: Vec::new(),
            profiles: Default::default(),
            needs: vec![0.0; pieces],
        }
    }

    /// Glances at each pose in the most cramped corners of `node`, which `open` must hold. Gives
    /// the number of glances, and the slab that might be given up instead.
    pub fn offer_moves(
        &mut self,
        open: &mut OpenNode<'a>,
        node: &Node,
        parent: usize,
        witness: &mut impl Witness,
    ) -> (usize, Option<Slab>) {
        let scale = &open.lay_out(node);
        let OpenNode { judge, region, rack, prices, .. } = &*open;
        let (slack, spare) = (open.bin.slack, node.spare + open.area_slack);
        Corner::list(region, &mut self.profiles[0], &mut self.corners);
        glance::needs(region, scale, rack, &mut self.needs);

        let (mut glances, mut is_stuck) = (0, true);
        for (rank, corner) in self.corners.iter().take(CORNERS).enumerate() {
            (0..2).for_each(|axis| self.profiles[axis].load(region, corner, axis));
            let (profiles, needs) = (&self.profiles, &self.needs[..]);
            let site = Site { rack, scale, profiles, needs, slack, spare };
            let shared = site.shared(corner, rank);
            let primed = judge.glance.primed(&shared);
            // Equal pieces are one choice.
            for alike in rack.within(profiles[0].gap()).chunk_by(|a, b| a.size == b.size) {
                let pose = alike[0];
                let Some(own) = site.own(pose) else { continue };
                (glances, is_stuck) = (glances + 1, is_stuck && rank > 0);
                let guess = node.cost - prices[pose.piece] + judge.glance.sum(&primed, &[own]);
                if f64::from(guess) < self.shortlist.cutoff() {
                    let place = corner.seat(pose.size);
                    let signature = node.with(pose, &place).signature(CELL, scale.unit);
                    let step = Move { parent, pose, place, number: self.offered };
                    self.shortlist.offer(guess.into(), signature, step);
                    self.offered += 1;
                    witness.glanced(&shared, &own, guess);
                }
            }
        }
        let most = if is_stuck { spare } else { spare.min(MOST_GIVEN_UP / scale.per_waste) };
        let slab = self.corners.first().map(|corner| corner.smaller_slab(region));
        (glances, slab.filter(|slab| slab.area() <= most))
    }
}

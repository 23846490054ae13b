//! One search: layer after layer of nodes, each with one more piece placed.

use crate::seed::SeededRng;

use super::super::bin::Bin;
use super::super::geometry::Placement;
use super::super::meter::{Meter, Stopped};
use super::super::shortlist::Shortlist;
use super::expansion::{Expansion, Move};
use super::judge::Judge;
use super::layer::{Layer, Node};
use super::open_node::OpenNode;
use super::stock::Catalogue;
use super::witness::Witness;

/// So many moves are made and looked at for each that is kept.
const LOOKS: usize = 5;

/// The cell of the kept nodes' signatures: large, so that the beam holds many different stocks.
const CELL: f64 = 4.0;

/// Looks for a packing of the bin, keeping `width` nodes in each layer.
pub fn search_with(
    bin: &Bin,
    judge: &Judge,
    width: usize,
    rng: &mut SeededRng,
    meter: &mut Meter,
    witness: &mut impl Witness,
) -> Result<Option<Vec<Placement>>, Stopped> {
    let (count, catalogue) = (bin.sizes.len(), Catalogue::new(&bin.sizes, bin.slack));
    meter.spend(100 + 4 * count)?;
    let open = &mut OpenNode::new(bin, judge, &catalogue, rng);
    for obstacle in &bin.obstacles {
        meter.spend(2 + open.region.slab_count() / 8)?;
        open.region.remove(obstacle.into());
    }
    let (stock, area) = (catalogue.full(), bin.sizes.iter().map(|size| size.area()).sum());
    let root = Node { stock, area, spare: 0.0, moments: [0.0; 2], cost: 0.0 };
    let Some(root) = open.trimmed(root) else { return Ok(None) };
    open.set_prices(count);
    let (mut layer, mut next) = (Layer::default(), Layer::default());
    layer.push(open.judged(root), &open.region);

    let mut history: Vec<Vec<Move>> = Vec::with_capacity(count);
    for left in (0..count).rev() {
        meter.spend(30 + count / 2)?;
        let candidates = candidates(open, &mut layer, LOOKS * width, meter, witness)?;
        open.set_prices(left);
        let mut shortlist = Shortlist::new(width);
        for step in candidates {
            let child = play(open, &layer, &step).map(|child| open.judged(child));
            meter.spend(open.steps())?;
            witness.looked(step.number, child.map_or(f32::INFINITY, |child| child.cost));
            if let Some(child) = child.filter(|child| f64::from(child.cost) < shortlist.cutoff()) {
                let signature = child.signature(CELL, open.unit);
                shortlist.offer(child.cost.into(), signature, (step, child.cost));
            }
        }

        next.clear();
        let mut moves = Vec::new();
        for (step, cost) in shortlist.finish() {
            let child = play(open, &layer, &step).expect("the move was tried");
            let parent = layer.origin(step.parent);
            next.push(Node { cost, ..child }, &open.region);
            moves.push(Move { parent, ..step });
            witness.kept(parent, cost, || open.inputs(child));
        }
        witness.finished_layer();
        if moves.is_empty() {
            return Ok(None);
        }
        history.push(moves);
        std::mem::swap(&mut layer, &mut next);
    }
    Ok(Some(retrace(&history)))
}

/// The moves from a layer that look best at a glance. Adds variants to the layer as it goes.
fn candidates<'a>(
    open: &mut OpenNode<'a>,
    layer: &mut Layer,
    length: usize,
    meter: &mut Meter,
    witness: &mut impl Witness,
) -> Result<Vec<Move<'a>>, Stopped> {
    let mut expansion = Expansion::new(length, open.bin.sizes.len());
    let (worst, mut parent) = (layer.node(layer.len() - 1).cost, 0);
    while parent < layer.len() {
        let node = layer.load(parent, &mut open.region);
        let (glances, spendable) = expansion.offer_moves(open, &node, parent, witness);
        meter.spend(open.steps() + 2 * glances)?;
        // A slab that is thinner than the slack cannot be removed.
        if let Some(variant) = spendable.and_then(|slab| open.without(slab, node))
            && variant.spare < node.spare
        {
            meter.spend(open.steps())?;
            let variant = open.judged(variant);
            if variant.cost < worst || expansion.shortlist.cutoff().is_infinite() {
                layer.push_variant(parent, variant, &open.region);
            }
        }
        parent += 1;
    }
    Ok(expansion.shortlist.finish())
}

/// Opens the node that a move leads to, unless that leaves too little room.
fn play(open: &mut OpenNode, layer: &Layer, step: &Move) -> Option<Node> {
    let parent = layer.load(step.parent, &mut open.region);
    open.without((&step.place).into(), parent.with(step.pose, &step.place))
}

/// The places on the way to the best last node.
fn retrace(history: &[Vec<Move>]) -> Vec<Placement> {
    let (mut placements, mut index) = (vec![history[0][0].place; history.len()], 0);
    for moves in history.iter().rev() {
        let Move { parent, pose, place, .. } = moves[index];
        (placements[pose.piece], index) = (place, parent);
    }
    placements
}

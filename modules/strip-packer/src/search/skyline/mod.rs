//! The skyline search: a beam search that fills a bin from the floor up, one piece at a time.
//!
//! With many pieces it goes in stages. Each stage places half of the pieces that are left and keeps
//! only its best node, so that the next has fewer pieces to track and measures by their sizes.

mod beam;
mod costs;
mod moves;
mod node;
mod poses;
mod segments;
mod space;
mod weights;

use rand_chacha::rand_core::RngCore;
pub use space::Division;
pub use weights::{Risk, Weights};

use self::beam::best_path;
use self::costs::CostModel;
use self::moves::MoveChooser;
use self::node::{Move, Nodes, OpenNode, Totals};
use self::poses::PoseTable;
use self::segments::free_area;
use self::space::Space;
use super::{Bin, Context};
use crate::Placement;
use crate::budget::Stopped;

/// With this many steps one search stays within about 60 MB.
pub const MOST_EFFORT: f64 = 6e7;

/// The most nodes in a generation, and the most pieces that they may track between them.
const MOST_NODES: usize = 1 << 16;
const MOST_TRACKED_PIECES: usize = 1 << 24;

/// Places as many of the bin's pieces as it can in roughly `effort` steps. Leaving some unplaced
/// proves nothing.
pub fn search(
    bin: &Bin,
    division: Division,
    weights: &Weights,
    effort: f64,
    context: &mut Context,
) -> Result<Vec<Option<Placement>>, Stopped> {
    let space = Space::new(bin, division, &mut context.work)?;
    let steps = |left| steps_for_a_node(left, space.overhead.len()) * weights.breadth(left);
    let widening = effort / (1..=bin.sizes.len()).map(steps).sum::<f64>();

    let (mut skyline, mut section) = (space.sections[0].floor.clone(), 0);
    let mut placements = vec![None; bin.sizes.len()];
    let mut pieces: Vec<usize> = (0..bin.sizes.len()).collect();
    while !pieces.is_empty() {
        let count = pieces.len();
        context.work.spend(100 + 10 * count)?;
        let (unit, figures) = measure(bin, &pieces, weights, context);
        let table = PoseTable::new(&pieces, bin);
        let mut node = OpenNode::new(&space, &figures, &table, bin.slack);
        node.section = section;
        let free = free_area(&skyline, &space.overhead) + space.sections[section].area_after;
        let spare_each = (free - node.totals.area) / count as f64;
        // A long list of pieces takes time to copy, and does not stay in the processor's cache.
        let steps_to_play = 5 + (count / 256).min(150);

        let (mut start, mut next, mut history) = (Nodes::new(), Nodes::new(), Vec::new());
        node.save(&skyline, &mut start);
        let mut nodes = start.clone();
        let length = if count > Bin::MANY { count / 2 } else { count };
        for left in (1..=count).rev().take(length) {
            let width = widening * weights.breadth(left);
            let keep = (width as usize).min(MOST_TRACKED_PIECES / count).clamp(1, MOST_NODES);
            let costs = CostModel::new(weights, unit, spare_each, bin.slack, left);
            let chooser = MoveChooser::new(bin, costs, left, width, keep);
            let moves = chooser.choose(&nodes, &mut node, &mut context.work)?;
            if moves.is_empty() {
                break;
            }
            next.clear();
            for &step in &moves {
                context.work.spend(steps_to_play)?;
                node.play(step, &nodes, &mut next);
            }
            std::mem::swap(&mut nodes, &mut next);
            history.push(moves);
        }

        // Nodes do not hold their pieces' places, so the best path is played again to find them.
        for step in best_path(&history, |step| step.parent.into()).into_iter().rev() {
            context.work.spend(steps_to_play)?;
            next.clear();
            let (index, place) = node.play(Move { parent: 0, ..step }, &start, &mut next);
            placements[pieces[index]] = Some(place);
            std::mem::swap(&mut start, &mut next);
        }
        if history.len() < length {
            break;
        }
        let (end, segments, _) = start.get(0);
        (skyline, section) = (segments.to_vec(), end.section);
        pieces.retain(|&piece| placements[piece].is_none());
    }
    Ok(placements)
}

/// The side of a square of these pieces' mean area, and the figures for each piece.
fn measure(
    bin: &Bin,
    pieces: &[usize],
    weights: &Weights,
    context: &mut Context,
) -> (f64, Vec<Totals>) {
    let area: f64 = pieces.iter().map(|&piece| bin.sizes[piece].area()).sum();
    let unit = (area / pieces.len() as f64).sqrt();
    let figures = |&piece: &usize| {
        let size = bin.sizes[piece];
        let penalty = weights.penalty(size, bin.rotations[piece], unit, context.random_fraction());
        Totals { area: size.area(), penalty, signature: context.rng.next_u64() }
    };
    (unit, pieces.iter().map(figures).collect())
}

/// About how many steps it takes to find the moves from a node.
fn steps_for_a_node(pieces_left: usize, obstacles: usize) -> f64 {
    4.0 * pieces_left.min(60) as f64 * (1.0 + 0.3 * obstacles as f64)
}

//! The corner search: a beam search around fixed pieces, which puts each piece into one of the
//! corners that have the least room.
//!
//! A skyline meets the obstacles from the lowest up, and so meets some with its last few pieces.
//! This search grows from every side at once. It closes the gaps around the obstacles while it has
//! the most choice, and ends in the open.

mod evaluator;
mod features;
mod poses;
mod region;

pub use evaluator::{Evaluator, Network, Row};
pub use features::Features;
use rand_chacha::rand_core::RngCore;

use self::features::{MoveFeatures, Scale};
use self::poses::{FitFinder, Pose, PoseSet, PoseTable};
use self::region::{Corner, Reach, Region, Slab};
use super::beam::{BestCandidates, Generation, best_path};
use super::{Bin, Context, SearchResult};
use crate::budget::{Stopped, WorkCounter};
use crate::{Piece, Placement, Problem};

/// The networks were trained on problems whose sides differ by at most about this factor.
const MOST_SPREAD: f64 = 25.0;

/// About how many steps it takes to keep one node in one generation.
const STEPS_PER_NODE: f64 = 250.0;

/// How many moves are made and evaluated for each that is kept.
const EVALUATED_PER_KEPT: usize = 5;

/// How many of a node's corners are tried. With one there is too little choice, and with all of
/// them the hard ones are put off.
const CORNERS: usize = 3;

/// A corner in which a piece fits may still be given up, if that wastes at most this many times
/// the waste allowed for one piece.
const MOST_GIVEN_UP: f64 = 5.0;

/// The cell sizes for [`Node::signature`]. Moves get a small one, as only evaluating them can tell
/// similar ones apart. Kept nodes get a large one, so that they differ in their remaining pieces.
const MOVE_CELL: f64 = 0.1;
const NODE_CELL: f64 = 4.0;

/// The most that is added to a piece's penalty at random, so that no two searches are the same.
const NOISE: f32 = 0.4;

/// Follows a search, to train the networks. `()` observes nothing, and costs nothing.
pub trait SearchObserver {
    /// A move became a candidate. Candidates are numbered from 0 in each generation.
    fn estimated(&mut self, _shared: &[f32; 12], _own: &[f32; 16], _estimate: f32) {}

    /// A candidate was evaluated. Its cost is infinite if it wastes too much.
    fn evaluated(&mut self, _candidate: usize, _cost: f32) {}

    /// A node was kept, best first. `inputs` gives its features and those of its pieces.
    fn kept(&mut self, _parent: usize, _cost: f32, _inputs: impl FnOnce() -> NodeInputs) {}

    /// All nodes of a generation have been kept.
    fn finished_generation(&mut self) {}
}

impl SearchObserver for () {}

type NodeInputs = (Features, Vec<[f32; 4]>);

/// Whether the problem is of the kind that the networks were trained on.
pub fn suits(problem: &Problem) -> bool {
    let sides = || problem.free().flat_map(|(_, size)| [size.width, size.height]);
    let least = sides().fold(f64::INFINITY, f64::min);
    !problem.pieces().iter().any(|piece| matches!(piece, Piece::Locked(_)))
        && (1..=PoseTable::CAPACITY).contains(&problem.free().count())
        && problem.fixed().count() <= Bin::MANY
        && least > 1000.0 * problem.slack()
        && sides().all(|side| side <= MOST_SPREAD * least)
}

/// The steps that the narrowest search takes.
pub fn least_effort(pieces: usize) -> f64 {
    STEPS_PER_NODE * pieces as f64
}

/// Looks for a packing of the bin in roughly `effort` steps. Finding none proves nothing.
pub fn search(bin: &Bin, effort: f64, context: &mut Context) -> SearchResult {
    let width = (effort / least_effort(bin.sizes.len())) as usize;
    search_with(bin, Evaluator::trained(), width.max(1), context, &mut ())
}

/// Looks for a packing of the bin, keeping `width` nodes in each generation.
pub fn search_with(
    bin: &Bin,
    evaluator: &Evaluator,
    width: usize,
    Context { rng, work }: &mut Context,
    observer: &mut impl SearchObserver,
) -> SearchResult {
    let (count, area) = (bin.sizes.len(), bin.piece_area());
    let table = &PoseTable::new(&bin.sizes, bin.slack);
    work.spend(100 + 4 * count)?;
    let mut search = Search {
        bin,
        evaluator,
        table,
        unit: (area / count as f64).sqrt(),
        region: Region::new(bin.width, bin.height, bin.slack),
        fits: FitFinder::new(table),
        penalties: vec![0.0; count],
        noise: (0..count).map(|_| NOISE * (rng.next_u32() as f32 / u32::MAX as f32)).collect(),
        buffers: Buffers { needs: vec![0.0; count], ..Buffers::default() },
    };
    for obstacle in &bin.obstacles {
        work.spend(2 + search.region.slab_count() / 8)?;
        search.region.remove(obstacle.into());
    }
    let root = Node { remaining: table.full(), area, ..Node::default() };
    let Some(root) = search.trimmed(root) else { return Ok(None) };
    search.set_penalties(count);
    let (mut nodes, mut next, mut history) = (Nodes::new(), Nodes::new(), Vec::new());
    let root = search.evaluated(root);
    search.save(root, &mut nodes);

    for left in (0..count).rev() {
        work.spend(30 + count / 2)?;
        let candidates =
            search.candidates(&mut nodes, EVALUATED_PER_KEPT * width, work, observer)?;
        search.set_penalties(left);
        let mut best = BestCandidates::new(width);
        for step in candidates {
            let child = search.play(&nodes, &step).map(|child| search.evaluated(child));
            work.spend(search.steps())?;
            observer.evaluated(step.number, child.map_or(f32::INFINITY, |child| child.cost));
            if let Some(child) = child.filter(|child| f64::from(child.cost) < best.cutoff()) {
                let signature = child.signature(NODE_CELL, search.unit);
                best.offer(child.cost.into(), signature, (step, child.cost));
            }
        }

        next.clear();
        let mut moves = Vec::new();
        for (step, cost) in best.finish() {
            let child = search.play(&nodes, &step).expect("the move was tried");
            search.save(Node { cost, origin: moves.len(), ..child }, &mut next);
            moves.push(Move { parent: child.origin, ..step });
            observer.kept(child.origin, cost, || search.inputs(child));
        }
        observer.finished_generation();
        if moves.is_empty() {
            return Ok(None);
        }
        history.push(moves);
        std::mem::swap(&mut nodes, &mut next);
    }
    let mut path = best_path(&history, |step| step.parent);
    path.sort_by_key(|step| step.pose.piece);
    Ok(Some(path.iter().map(|step| step.place).collect()))
}

/// Each node with its two lists of slabs. First come the kept nodes, best first, and then variants
/// of them that have given up some room.
type Nodes = Generation<Node, Slab, Slab>;

/// A partial packing, without its free region.
#[derive(Clone, Copy, Default)]
struct Node {
    remaining: PoseSet,
    /// The area of the remaining pieces, and how much more than that is free.
    area: f64,
    spare: f64,
    /// The sum of each placed piece's area times its centre, as a summary of where they lie.
    moments: [f64; 2],
    cost: f32,
    /// The index of the kept node that this one is, or comes from.
    origin: usize,
}

impl Node {
    /// With one more piece placed. Its spare area and its cost are not updated.
    #[inline]
    fn with(&self, pose: &Pose, place: &Placement) -> Self {
        let (area, (x, y)) = (pose.size.area(), place.centre());
        let moments = [self.moments[0] + area * x, self.moments[1] + area * y];
        Self { remaining: self.remaining.without(pose), area: self.area - area, moments, ..*self }
    }

    /// A hash that is equal for nodes with the same pieces left, whose moments lie in the same cell
    /// of a grid. `cell` is in cubic units.
    #[inline]
    fn signature(&self, cell: f64, unit: f64) -> u64 {
        let per_cell = 1.0 / (cell * unit * unit * unit);
        self.moments.iter().fold(self.remaining.signature(), |hash, moment| {
            (hash.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23))
                ^ (moment * per_cell) as i32 as u64
        })
    }
}

#[derive(Clone, Copy)]
struct Move<'a> {
    parent: usize,
    pose: &'a Pose,
    place: Placement,
    /// Its number among the generation's candidates.
    number: usize,
}

/// The state of a search. `region` and `fits` belong to the node that is being worked on.
struct Search<'a> {
    bin: &'a Bin,
    evaluator: &'a Evaluator,
    table: &'a PoseTable,
    /// The side of a square of the pieces' mean area.
    unit: f64,
    region: Region,
    fits: FitFinder<'a>,
    /// For each piece, the cost of leaving it for later, and the random part of that.
    penalties: Vec<f32>,
    noise: Vec<f32>,
    buffers: Buffers,
}

/// Reused from node to node, to save allocations.
#[derive(Default)]
struct Buffers {
    features: Features,
    corners: Vec<Corner>,
    reaches: [Reach; 2],
    needs: Vec<f64>,
}

impl<'a> Search<'a> {
    /// The `length` moves from a generation with the lowest estimated costs. Also adds variants of
    /// the nodes, in which a corner is given up.
    fn candidates(
        &mut self,
        nodes: &mut Nodes,
        length: usize,
        work: &mut WorkCounter,
        observer: &mut impl SearchObserver,
    ) -> Result<Vec<Move<'a>>, Stopped> {
        let (mut best, mut number) = (BestCandidates::new(length), 0);
        let (worst, mut parent) = (nodes.get(nodes.len() - 1).0.cost, 0);
        while parent < nodes.len() {
            let node = self.load(nodes, parent);
            let scale = &self.scale(&node);
            let (region, fits) = (&self.region, &self.fits);
            let Buffers { corners, reaches, needs, .. } = &mut self.buffers;
            let (slack, spare) = (self.bin.slack, node.spare + self.bin.area_slack());
            Corner::list(region, &mut reaches[0], corners);
            features::needs(region, scale, fits, needs);

            let (estimator, mut estimates, mut is_stuck) =
                (&self.evaluator.move_estimator, 0, true);
            for (rank, corner) in corners.iter().take(CORNERS).enumerate() {
                (0..2).for_each(|axis| reaches[axis].load(region, corner, axis));
                let features = MoveFeatures { fits, scale, reaches, needs, slack, spare };
                let shared = features.shared(corner, rank);
                let base = estimator.shared_sums(&shared);
                // Equal pieces are one choice.
                for alike in fits.within(reaches[0].gap()).chunk_by(|a, b| a.size == b.size) {
                    let pose = alike[0];
                    let Some(own) = features.own(pose) else { continue };
                    (estimates, is_stuck) = (estimates + 1, is_stuck && rank > 0);
                    let cost =
                        node.cost - self.penalties[pose.piece] + estimator.sum(&base, &[own]);
                    if f64::from(cost) < best.cutoff() {
                        let place = corner.place_for(pose.size);
                        let signature = node.with(pose, &place).signature(MOVE_CELL, scale.unit);
                        best.offer(cost.into(), signature, Move { parent, pose, place, number });
                        observer.estimated(&shared, &own, cost);
                        number += 1;
                    }
                }
            }
            let most = if is_stuck { spare } else { spare.min(MOST_GIVEN_UP / scale.per_waste) };
            let waste = corners.first().map(|corner| corner.smaller_slab(region));
            work.spend(self.steps() + 2 * estimates)?;

            // A slab that is thinner than the slack cannot be removed.
            if let Some(slab) = waste.filter(|slab| slab.area() <= most)
                && let Some(variant) = self.without(slab, node)
                && variant.spare < node.spare
            {
                work.spend(self.steps())?;
                let variant = self.evaluated(variant);
                if variant.cost < worst || best.cutoff().is_infinite() {
                    self.save(variant, nodes);
                }
            }
            parent += 1;
        }
        Ok(best.finish())
    }

    fn load(&mut self, nodes: &Nodes, index: usize) -> Node {
        let (node, across, up) = nodes.get(index);
        self.region.load(across, up);
        node
    }

    fn save(&self, node: Node, nodes: &mut Nodes) {
        nodes.push(node, &self.region.slabs[0], &self.region.slabs[1]);
    }

    /// The node that a move leads to, unless that leaves too little room.
    fn play(&mut self, nodes: &Nodes, step: &Move) -> Option<Node> {
        let parent = self.load(nodes, step.parent);
        self.without((&step.place).into(), parent.with(step.pose, &step.place))
    }

    /// Removes a rectangle from the region, and then [trims](Self::trimmed) the region.
    fn without(&mut self, rectangle: Slab, node: Node) -> Option<Node> {
        self.region.remove(rectangle);
        self.trimmed(node)
    }

    /// Removes the gaps that the node's pieces cannot use. Gives the node with the area that is
    /// then spare, unless too little is left.
    fn trimmed(&mut self, node: Node) -> Option<Node> {
        self.region.trim(self.table.least(node.remaining));
        let spare = self.region.area() - node.area;
        (spare >= -self.bin.area_slack()).then_some(Node { spare, ..node })
    }

    /// Sets the penalties for nodes with `left` pieces.
    fn set_penalties(&mut self, left: usize) {
        for (piece, &size) in self.bin.sizes.iter().enumerate() {
            let (lateness, inputs) =
                (features::lateness(left), features::of_piece(size, self.unit));
            self.penalties[piece] = self.evaluator.penalty(lateness, inputs) + self.noise[piece];
        }
    }

    /// Loads the node's remaining pieces into `fits`, and gives its scales.
    fn scale(&mut self, node: &Node) -> Scale {
        self.fits.load(node.remaining);
        Scale::new(node.area, node.spare, self.unit, &self.fits)
    }

    /// The node with its cost.
    fn evaluated(&mut self, node: Node) -> Node {
        let scale = self.scale(&node);
        if scale.left == 0 {
            return Node { cost: 0.0, ..node };
        }
        self.buffers.features.measure(&self.region, &scale, &self.fits);
        // Each piece has two poses.
        let twice: f32 = self.fits.poses().iter().map(|pose| self.penalties[pose.piece]).sum();
        Node { cost: self.evaluator.cost(&self.buffers.features) + twice / 2.0, ..node }
    }

    fn inputs(&mut self, node: Node) -> NodeInputs {
        self.evaluated(node);
        let is_left = |&piece: &usize| self.fits.poses().iter().any(|pose| pose.piece == piece);
        let sizes = (0..self.bin.sizes.len()).filter(is_left).map(|piece| self.bin.sizes[piece]);
        (self.buffers.features.clone(), sizes.map(|it| features::of_piece(it, self.unit)).collect())
    }

    /// About how many steps it takes to change the region and evaluate it.
    fn steps(&self) -> usize {
        let slabs = self.region.slab_count();
        2 + (3 * slabs + self.bin.sizes.len()) / 2 + slabs * slabs / 64
    }
}

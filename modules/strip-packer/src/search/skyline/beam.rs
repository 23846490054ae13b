//! The beam: its generations, and the choice of the best candidates for the next.
//!
//! A node is a partial packing. A generation holds the best nodes that have the same number of
//! pieces placed, and the cheapest moves from them make the next generation.

use std::cmp::Ordering;
use std::collections::hash_map::Entry;
use std::ops::Range;

use foldhash::HashMap;

/// The nodes of a generation. Each has two lists, which are stored end to end to save allocations.
#[derive(Clone)]
pub struct Generation<Node, A, B> {
    nodes: Vec<(Node, Range<usize>, Range<usize>)>,
    lists: (Vec<A>, Vec<B>),
}

impl<Node: Copy, A: Copy, B: Copy> Generation<Node, A, B> {
    pub fn new() -> Self {
        Self { nodes: Vec::new(), lists: (Vec::new(), Vec::new()) }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.lists.0.clear();
        self.lists.1.clear();
    }

    pub fn push(&mut self, node: Node, a: &[A], b: &[B]) {
        let (all_a, all_b) = &mut self.lists;
        self.nodes.push((
            node,
            all_a.len()..all_a.len() + a.len(),
            all_b.len()..all_b.len() + b.len(),
        ));
        all_a.extend_from_slice(a);
        all_b.extend_from_slice(b);
    }

    #[inline]
    pub fn get(&self, index: usize) -> (Node, &[A], &[B]) {
        let (node, a, b) = self.nodes[index].clone();
        (node, &self.lists.0[a], &self.lists.1[b])
    }
}

/// The moves that lead to the first node of the last generation, from last to first. `history` has
/// the move that made each node of each generation.
pub fn best_path<M: Copy>(history: &[Vec<M>], parent: impl Fn(M) -> usize) -> Vec<M> {
    let step_back = |index: &mut usize, moves: &Vec<M>| {
        let step = moves[*index];
        *index = parent(step);
        Some(step)
    };
    history.iter().rev().scan(0, step_back).collect()
}

struct Candidate<T> {
    cost: f64,
    /// Breaks ties, so that the result does not depend on the standard library's sort.
    signature: u64,
    item: T,
}

/// Keeps the `length` cheapest candidates offered, and only one for each signature.
pub struct BestCandidates<T> {
    length: usize,
    candidates: Vec<Candidate<T>>,
    index_by_signature: HashMap<u64, usize>,
    cutoff: f64,
}

impl<T> BestCandidates<T> {
    pub fn new(length: usize) -> Self {
        let index_by_signature = HashMap::default();
        Self { length, candidates: Vec::new(), index_by_signature, cutoff: f64::INFINITY }
    }

    /// A candidate that costs this much or more is not wanted.
    pub fn cutoff(&self) -> f64 {
        self.cutoff
    }

    pub fn has_any(&self) -> bool {
        !self.candidates.is_empty()
    }

    pub fn offer(&mut self, cost: f64, signature: u64, item: T) {
        let candidate = Candidate { cost, signature, item };
        match self.index_by_signature.entry(signature) {
            Entry::Occupied(known) => {
                let other = &mut self.candidates[*known.get()];
                if cost < other.cost {
                    *other = candidate;
                }
            }
            Entry::Vacant(place) => {
                place.insert(self.candidates.len());
                self.candidates.push(candidate);
                if self.candidates.len() >= 2 * self.length {
                    self.halve();
                }
            }
        }
    }

    /// The candidates that are kept, cheapest first.
    pub fn finish(mut self) -> Vec<T> {
        self.candidates.sort_unstable_by(Self::order);
        self.candidates.into_iter().take(self.length).map(|candidate| candidate.item).collect()
    }

    fn halve(&mut self) {
        self.cutoff = self.candidates.select_nth_unstable_by(self.length - 1, Self::order).1.cost;
        self.candidates.truncate(self.length);
        self.index_by_signature.clear();
        let signatures = self.candidates.iter().map(|candidate| candidate.signature);
        self.index_by_signature.extend(signatures.zip(0..));
    }

    fn order(a: &Candidate<T>, b: &Candidate<T>) -> Ordering {
        a.cost.total_cmp(&b.cost).then(a.signature.cmp(&b.signature))
    }
}

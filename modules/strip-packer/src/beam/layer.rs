//! Partial packings, kept with only what matters to their future.

use std::ops::{Add, Range, Sub};

use super::skyline::Ledge;
use super::space::Front;
use super::stock::{Extremes, Stock};

/// The nodes that have the same number of pieces placed, best first.
#[derive(Clone, Default)]
pub struct Layer {
    nodes: Vec<Node>,
    /// Their skylines, end to end.
    ledges: Vec<Ledge>,
    /// Their stocks, end to end.
    words: Vec<u64>,
}

#[derive(Clone)]
struct Node {
    ledges: Range<usize>,
    room: usize,
    extremes: Extremes,
    tally: Tally,
}

impl Layer {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.ledges.clear();
        self.words.clear();
    }

    /// `tally` is the sum over the pieces in stock.
    pub fn push(&mut self, ledges: &[Ledge], room: usize, stock: &Stock, tally: Tally) {
        let (start, (words, extremes)) = (self.ledges.len(), stock.contents());
        self.ledges.extend_from_slice(ledges);
        self.words.extend_from_slice(words);
        self.nodes.push(Node { ledges: start..self.ledges.len(), room, extremes, tally });
    }

    /// Copies a node out, and gives its tally.
    pub fn load(&self, index: usize, front: &mut Front, stock: &mut Stock) -> Tally {
        let (node, length) = (&self.nodes[index], stock.contents().0.len());
        stock.load((&self.words[index * length..][..length], node.extremes));
        front.skyline.load(&self.ledges[node.ledges.clone()], stock.least());
        front.room = node.room;
        node.tally
    }
}

/// The way from a node to the next layer: give up so many valleys as waste, and then seat a pose
/// in the next.
#[derive(Clone, Copy)]
pub struct Move {
    pub parent: u16,
    pub seat: u16,
    pub given_up: u32,
    pub pose: u32,
}

/// What one piece, or several together, add to a node while they are in stock.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub area: f64,
    pub price: f64,
    /// Random for a piece, so that a sum stands for a set.
    pub signature: u64,
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let signature = self.signature.wrapping_add(other.signature);
        Self { area: self.area + other.area, price: self.price + other.price, signature }
    }
}

impl Sub for Tally {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let signature = self.signature.wrapping_sub(other.signature);
        Self { area: self.area - other.area, price: self.price - other.price, signature }
    }
}

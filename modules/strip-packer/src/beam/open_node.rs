//! One node, copied out of its layer to be worked on.

use super::super::geometry::{Placement, Size};
use super::catalogue::{Catalogue, Pose};
use super::layer::{Layer, Move, Tally};
use super::skyline::{Skyline, Span};
use super::space::{Channel, Front, Space};
use super::stock::Stock;

pub struct OpenNode<'a> {
    space: &'a Space,
    pub front: Front,
    pub stock: Stock<'a>,
    /// The sum over the pieces in stock.
    pub tally: Tally,
    /// The obstacles and the channels that its skyline has yet to reach.
    pub overhead: Vec<Placement>,
    pub channels: Vec<Channel>,
    child: Skyline,
}

/// A node with one more piece placed.
pub struct Child<'a> {
    pub skyline: &'a Skyline,
    pub room: usize,
    pub stock: &'a Stock<'a>,
    pub tally: Tally,
    pub overhead: &'a [Placement],
    pub channels: &'a [Channel],
}

impl<'a> OpenNode<'a> {
    /// With every piece in stock, and no skyline until one is loaded.
    pub fn new(space: &'a Space, catalogue: &'a Catalogue, slack: f64) -> Self {
        Self {
            space,
            front: Front { skyline: Skyline::new(slack), room: 0 },
            stock: Stock::full(catalogue, slack),
            tally: Tally::default(),
            overhead: Vec::new(),
            channels: Vec::new(),
            child: Skyline::new(slack),
        }
    }

    pub fn load(&mut self, layer: &Layer, index: usize) {
        self.tally = layer.load(index, &mut self.front, &mut self.stock);
        let (Space { overhead, channels, .. }, skyline) = (self.space, &self.front.skyline);
        self.overhead.clear();
        self.overhead.extend(overhead.iter().filter(|each| !skyline.has_swallowed(each)));
        self.channels.clear();
        self.channels.extend(channels.iter().filter(|each| !skyline.has_entered(&each.place)));
    }

    #[inline]
    pub fn next_valley(&mut self) -> Option<Span> {
        self.space.next_valley(&mut self.front, self.stock.least())
    }

    pub fn give_up(&mut self, valley: &Span) {
        self.front.skyline.give_up(valley, &self.overhead);
    }

    #[inline]
    pub fn seat(&self, valley: &Span, size: Size, number: u16) -> Option<Placement> {
        self.front.skyline.seat(valley, size, number, &self.overhead)
    }

    /// Shows `visit` the node with a pose in a place. `own` is the tally of the pose's piece.
    #[inline]
    pub fn with_piece(
        &mut self,
        pose: u32,
        own: Tally,
        place: &Placement,
        visit: impl FnOnce(Child),
    ) {
        let Self { front, stock, tally, overhead, channels, child, .. } = self;
        stock.without(pose as usize, |stock| {
            child.load_with(front.skyline.ledges(), place, stock.least());
            child.swallow(overhead);
            let (room, tally) = (front.room, *tally - own);
            visit(Child { skyline: child, room, stock, tally, overhead, channels });
        });
    }

    /// Adds to `next` the node that a move leads to from `layer`. Gives the piece and its place.
    pub fn play(
        &mut self,
        step: Move,
        tallies: &[Tally],
        layer: &Layer,
        next: &mut Layer,
    ) -> (usize, Placement) {
        const TRIED: &str = "the move was tried";
        self.load(layer, step.parent.into());
        let mut valley = self.next_valley().expect(TRIED);
        for _ in 0..step.given_up {
            self.give_up(&valley);
            valley = self.next_valley().expect(TRIED);
        }
        let Pose { piece, size, .. } = self.stock.pose(step.pose);
        let place = self.seat(&valley, size, step.seat).expect(TRIED);
        self.with_piece(step.pose, tallies[piece as usize], &place, |child| {
            next.push(child.skyline.ledges(), child.room, child.stock, child.tally);
        });
        (piece as usize, place)
    }
}

//! A node of the skyline search: a skyline and the pieces left, and how a move changes it.

use super::beam::Generation;
use super::poses::{Extremes, Pose, PoseTable, Remaining};
use super::segments::{Segment, Skyline, Span, free_area, narrowest_valley};
use super::space::{ObstacleGap, Space};
use crate::{Placement, Size};

/// Each node with its skyline, and with the bits of its remaining pieces.
pub type Nodes = Generation<Node, Segment, u64>;

#[derive(Clone, Copy)]
pub struct Node {
    /// The index of the section that is being filled.
    pub section: usize,
    pub extremes: Extremes,
    pub totals: Totals,
}

/// Figures for one piece, or their sums over a node's remaining pieces.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    pub area: f64,
    pub penalty: f64,
    /// Random for each piece, so that a sum identifies a set of pieces.
    pub signature: u64,
}

impl Totals {
    pub fn plus(self, other: &Self) -> Self {
        let signature = self.signature.wrapping_add(other.signature);
        Self { area: self.area + other.area, penalty: self.penalty + other.penalty, signature }
    }

    pub fn minus(self, other: &Self) -> Self {
        let signature = self.signature.wrapping_sub(other.signature);
        Self { area: self.area - other.area, penalty: self.penalty - other.penalty, signature }
    }
}

/// Gives up `given_up` valleys of the parent node as waste, and puts a pose into the next valley.
#[derive(Clone, Copy)]
pub struct Move {
    pub parent: u16,
    /// Where in the valley: see [`OpenNode::place_in`].
    pub slot: u16,
    pub given_up: u32,
    pub pose: u32,
}

/// One node, copied out of its generation to be worked on.
pub struct OpenNode<'a> {
    pub space: &'a Space,
    /// The figures for each piece.
    pub pieces: &'a [Totals],
    pub skyline: Skyline,
    pub section: usize,
    pub remaining: Remaining<'a>,
    pub totals: Totals,
    /// The obstacles, and the gaps between them, that the skyline has yet to reach.
    pub overhead: Vec<Placement>,
    pub gaps: Vec<ObstacleGap>,
    /// The skyline with one more piece, during [`Self::with_piece`].
    pub trial: Skyline,
    slack: f64,
}

impl<'a> OpenNode<'a> {
    /// With all pieces remaining, and no skyline until one is loaded.
    pub fn new(space: &'a Space, pieces: &'a [Totals], table: &'a PoseTable, slack: f64) -> Self {
        Self {
            space,
            pieces,
            skyline: Skyline::new(slack),
            section: 0,
            remaining: Remaining::full(table, slack),
            totals: pieces.iter().fold(Totals::default(), Totals::plus),
            overhead: Vec::new(),
            gaps: Vec::new(),
            trial: Skyline::new(slack),
            slack,
        }
    }

    pub fn load(&mut self, nodes: &Nodes, index: usize) {
        let (Node { section, extremes, totals }, segments, words) = nodes.get(index);
        (self.section, self.remaining.extremes, self.totals) = (section, extremes, totals);
        self.remaining.words.copy_from_slice(words);
        self.skyline.load(segments, self.remaining.least());
        self.overhead.clear();
        self.overhead.extend(self.space.overhead.iter().filter(|it| !self.skyline.has_covered(it)));
        self.gaps.clear();
        self.gaps.extend(self.space.gaps.iter().filter(|it| !self.skyline.has_entered(&it.place)));
    }

    /// Adds the node to a generation, with this skyline.
    pub fn save(&self, skyline: &[Segment], nodes: &mut Nodes) {
        let Self { section, totals, ref remaining, .. } = *self;
        nodes.push(
            Node { section, extremes: remaining.extremes, totals },
            skyline,
            &remaining.words,
        );
    }

    /// The free area above a skyline and in the later sections, less that of the remaining pieces.
    #[inline]
    pub fn spare_area(&self, skyline: &Skyline) -> f64 {
        let later = self.space.sections[self.section].area_after;
        free_area(skyline.segments(), &self.overhead) + later - self.totals.area
    }

    /// The valley to fill next. When a section is full, the node moves on to the next section.
    #[inline]
    pub fn next_valley(&mut self) -> Option<Span> {
        loop {
            if let Some(valley) = narrowest_valley(self.skyline.segments()) {
                return Some(valley);
            }
            let next = self.space.sections.get(self.section + 1)?;
            self.skyline.load(&next.floor, self.remaining.least());
            self.section += 1;
        }
    }

    /// Where a piece lies in a valley. Slots 0 and 1 are the valley's ends, and the others are
    /// against each side of each obstacle.
    ///
    /// Slot 0 is beside the lower wall if the piece is about level with it. Otherwise it is beside
    /// the taller wall, so that the rest of the valley can join the lower one.
    #[inline]
    pub fn place_in(&self, valley: &Span, size: Size, slot: u16) -> Option<Placement> {
        let (first, last, level) = (valley.left, valley.right - size.width, valley.level);
        if slot < 2 {
            let is_level = (valley.lower_wall() - level - size.height).abs() < 0.03 * size.height;
            let on_left = (valley.walls[0] >= valley.walls[1]) != is_level;
            return Some(size.at(if on_left == (slot == 0) { first } else { last }, level));
        }
        let obstacle = &self.overhead[usize::from(slot / 2 - 1)];
        let left =
            if slot.is_multiple_of(2) { obstacle.left - size.width } else { obstacle.right() };
        let touches = level + size.height > obstacle.bottom + self.slack && level < obstacle.top();
        (touches && first < left && left < last).then(|| size.at(left, level))
    }

    /// Places a pose for as long as `visit` runs. The new skyline is then in `trial`.
    #[inline]
    pub fn with_piece(&mut self, pose: u32, place: &Placement, visit: impl FnOnce(&Self)) {
        let (totals, extremes) = (self.totals, self.remaining.take(pose));
        self.totals = totals.minus(&self.pieces[self.remaining.pose(pose).piece as usize]);
        self.trial.load_with(self.skyline.segments(), place, self.remaining.least());
        self.trial.cover_reached(&self.overhead);
        visit(self);
        self.remaining.put_back(pose, extremes);
        self.totals = totals;
    }

    /// Adds to `next` the node that a move leads to from `nodes`. Gives the piece and its place.
    pub fn play(&mut self, step: Move, nodes: &Nodes, next: &mut Nodes) -> (usize, Placement) {
        const TRIED: &str = "the move was tried";
        self.load(nodes, step.parent.into());
        let mut valley = self.next_valley().expect(TRIED);
        for _ in 0..step.given_up {
            self.skyline.give_up(&valley, &self.overhead);
            valley = self.next_valley().expect(TRIED);
        }
        let Pose { piece, size, .. } = self.remaining.pose(step.pose);
        let place = self.place_in(&valley, size, step.slot).expect(TRIED);
        self.with_piece(step.pose, &place, |child| child.save(child.trial.segments(), next));
        (piece as usize, place)
    }
}

//! What the networks are told about a partial packing.
//!
//! Lengths are measured against the pieces, and areas against the waste that one piece may cause,
//! so that the same weights suit any units and any ceiling. The factors and offsets only bring
//! each input near to 0; changing one calls for training the networks again.

use super::super::geometry::{Size, greater, lesser};
use super::layer::Node;
use super::network::squashed;
use super::region::{Region, Slab};
use super::stock::Rack;

/// The measures of one node.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    /// The side of a square of the mean area of the bin's pieces.
    pub unit: f64,
    pub per_unit: f64,
    /// The inverse of the area that each piece may waste.
    pub per_waste: f64,
    /// The shortest side in stock.
    pub least: f64,
    pub left: usize,
    /// The inputs that all networks share: how late it is, how much there is to spare, and how
    /// large the pieces and the shortest side are.
    pub shared: [f32; 4],
}

impl Scale {
    /// The rack holds the node's stock.
    #[inline]
    pub fn new(node: &Node, unit: f64, rack: &Rack) -> Self {
        let (per_unit, left) = (1.0 / unit, rack.poses().len() / 2);
        let least = rack.poses().first().map_or(0.0, |pose| pose.size.width);
        let waste = greater(node.spare, 0.0) / (left + 2) as f64 + 2e-4 * unit * unit;
        // Nearly a logarithm, and unlike `ln` the same on every machine.
        let ease = 6.4 * (waste * per_unit * per_unit).sqrt().sqrt().sqrt() - 3.9;
        let mean = (node.area / left as f64).sqrt();
        let [mean_input, least_input] = [2.0 * mean * per_unit - 1.6, 2.0 * least * per_unit - 1.0];
        let shared = [lateness(left), ease as f32, mean_input as f32, least_input as f32];
        Self { unit, per_unit, per_waste: 1.0 / waste, least, left, shared }
    }

    /// Turns the width of a sliver this long into shares of waste. No more of it counts than one
    /// piece would line.
    #[inline]
    pub fn along(&self, length: f64) -> f64 {
        lesser(length, self.unit) * self.per_waste
    }
}

/// The input for the number of pieces left.
pub fn lateness(left: usize) -> f32 {
    12.0 / (5.0 + left as f32) - 0.7
}

/// The inputs for a piece in stock.
pub fn of_piece(size: Size, unit: f64) -> [f32; 4] {
    let long = greater(size.width, size.height) / unit;
    let short = lesser(size.width, size.height) / unit;
    let thinness = lesser(0.5 / short, 2.5);
    [long - 1.2, short - 0.8, long * short - 1.0, thinness - 0.7].map(|input| 2.0 * input as f32)
}

/// The inputs for one node.
#[derive(Debug, Clone, Default)]
pub struct Sight {
    pub shared: [f32; 4],
    pub slabs: Vec<[f32; 12]>,
    pub whole: [f32; 7],
    /// How many times the output for the whole counts. It grows with the pieces left.
    pub weight: f32,
}

impl Sight {
    pub fn take(&mut self, region: &Region, scale: &Scale, rack: &Rack) {
        let Scale { per_unit, left, .. } = *scale;
        let longest = rack.best_fit(f64::INFINITY).size.width;
        let (mut gaps, mut square, mut solid) = ([0.0; 2], 0.0, 0.0);
        self.slabs.clear();
        for (slabs, widest_gap) in region.slabs().into_iter().zip(&mut gaps) {
            for slab in slabs {
                *widest_gap = greater(*widest_gap, slab.gap());
                square = greater(square, lesser(slab.gap(), slab.thickness()));
                solid += lesser(0.25 * slab.thickness() * scale.along(slab.gap()), 1.0);
                self.slabs.push(of_slab(slab, slabs, longest, scale, rack));
            }
        }
        let (count, per_piece) = (self.slabs.len() as f64, 1.0 / (left + 1) as f64);
        self.whole = squashed([
            count * per_piece - 1.0,
            // The slabs that are too large to give up.
            solid * per_piece - 0.7,
            2.0 * longest * per_unit - 3.0,
            (greater(gaps[0], gaps[1]) - longest) * per_unit,
            (lesser(gaps[0], gaps[1]) - longest) * per_unit,
            square * per_unit - 1.0,
            0.1 * count - 1.0,
        ]);
        (self.shared, self.weight) = (scale.shared, 0.25 * (left + 2) as f32);
    }
}

#[inline]
fn of_slab(slab: &Slab, slabs: &[Slab], longest: f64, scale: &Scale, rack: &Rack) -> [f32; 12] {
    let Scale { unit, per_unit, per_waste, least, .. } = *scale;
    let (gap, thickness) = (slab.gap(), slab.thickness());
    let (across, along) = (scale.along(thickness), scale.along(gap));
    let best = rack.best_fit(gap);
    let [best, next] = [best.size, rack.best_fit_but(best, gap).size];
    let pair = match gap < 2.0 * longest + 0.1 * unit {
        true => rack.shortfall_of_pair(gap),
        false => f64::INFINITY,
    };
    let [below, above] = openings(slab, slabs);
    let per_gap = 1.0 / gap;
    squashed([
        0.7 * gap * per_unit - 1.0,
        2.0 * thickness * per_unit - 1.0,
        0.25 * thickness * along - 1.0,
        gap / least - 2.0,
        // The waste with the best piece across the gap, the next best, a pair, and either.
        0.5 * (gap - best.width) * across - 1.0,
        0.25 * (gap - next.width) * across - 1.0,
        0.4 * lesser(pair * unit * per_waste, 6.0) - 1.0,
        0.15 * lesser(gap - best.width, pair) * across - 0.5,
        // Whether the best piece is also as thick as the slab.
        0.25 * (best.height - thickness).abs() * along - 1.0,
        2.0 * (best.height - thickness) * per_unit,
        2.0 * lesser(below, above) * per_gap - 0.5,
        2.0 * greater(below, above) * per_gap - 1.0,
    ])
}

/// How much of each of a slab's long sides opens on other slabs.
#[inline]
fn openings(slab: &Slab, slabs: &[Slab]) -> [f64; 2] {
    slabs.iter().fold([0.0; 2], |[below, above], other| {
        let shared = greater(lesser(slab.to, other.to) - greater(slab.from, other.from), 0.0);
        let if_touching = |touches: bool| if touches { shared } else { 0.0 };
        [below + if_touching(other.high == slab.low), above + if_touching(other.low == slab.high)]
    })
}

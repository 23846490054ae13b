//! Computes the inputs of the corner search's neural networks, for a node and for a move.
//!
//! Lengths are measured against the pieces, and areas against the waste that one piece may cause,
//! so that the same weights suit any units and any ceiling. The factors and offsets only bring
//! each input near to 0; after changing one, the networks must be trained again.

use super::poses::{FitFinder, Pose};
use super::region::{Corner, Reach, Region, Slab};
use crate::geometry::{Size, greater, lesser};

/// The scales by which one node's lengths and areas are measured.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    /// The side of a square of the mean area of the bin's pieces.
    pub unit: f64,
    pub per_unit: f64,
    /// The inverse of the area that each piece may waste.
    pub per_waste: f64,
    /// The shortest and the longest side of the remaining pieces, and how many pieces remain.
    pub least: f64,
    pub longest: f64,
    pub left: usize,
    /// The inputs that all networks share: how few pieces are left, how much area is spare, and the
    /// sizes of the mean piece and of the shortest side.
    pub shared: [f32; 4],
}

impl Scale {
    /// `fits` holds the remaining pieces, `area` is their area, and `spare` is the free area beyond
    /// that.
    #[inline]
    pub fn new(area: f64, spare: f64, unit: f64, fits: &FitFinder) -> Self {
        let (per_unit, left) = (1.0 / unit, fits.poses().len() / 2);
        let least = fits.poses().first().map_or(0.0, |pose| pose.size.width);
        let longest = fits.best_fit(f64::INFINITY).size.width;
        let waste = greater(spare, 0.0) / (left + 2) as f64 + 2e-4 * unit * unit;
        // Nearly a logarithm, and unlike `ln` the same on every machine.
        let ease = 6.4 * (waste * per_unit * per_unit).sqrt().sqrt().sqrt() - 3.9;
        let mean = (area / left as f64).sqrt();
        let [mean_input, least_input] = [2.0 * mean * per_unit - 1.6, 2.0 * least * per_unit - 1.0];
        let shared = [lateness(left), ease as f32, mean_input as f32, least_input as f32];
        Self { unit, per_unit, per_waste: 1.0 / waste, least, longest, left, shared }
    }

    /// The factor that turns the width of a sliver this long into multiples of the waste allowed
    /// for one piece. At most one unit of its length counts.
    #[inline]
    pub fn along(&self, length: f64) -> f64 {
        lesser(length, self.unit) * self.per_waste
    }
}

/// The input for the number of pieces left.
pub fn lateness(left: usize) -> f32 {
    12.0 / (5.0 + left as f32) - 0.7
}

/// The inputs for an unplaced piece.
pub fn of_piece(size: Size, unit: f64) -> [f32; 4] {
    let long = greater(size.width, size.height) / unit;
    let short = lesser(size.width, size.height) / unit;
    let thinness = lesser(0.5 / short, 2.5);
    [long - 1.2, short - 0.8, long * short - 1.0, thinness - 0.7].map(|input| 2.0 * input as f32)
}

/// The inputs for one node.
#[derive(Debug, Clone, Default)]
pub struct Features {
    /// The inputs that the slabs and the whole have in common.
    pub shared: [f32; 4],
    /// The inputs for each slab of the free room.
    pub slabs: Vec<[f32; 12]>,
    /// The inputs for the node as a whole.
    pub whole: [f32; 7],
    /// How many times the output for the whole counts. It grows with the pieces left.
    pub weight: f32,
}

impl Features {
    pub(super) fn measure(&mut self, region: &Region, scale: &Scale, fits: &FitFinder) {
        let Scale { per_unit, left, longest, .. } = *scale;
        let (mut gaps, mut square, mut solid) = ([0.0; 2], 0.0, 0.0);
        self.slabs.clear();
        for (slabs, widest_gap) in region.slabs.iter().zip(&mut gaps) {
            for slab in slabs {
                *widest_gap = greater(*widest_gap, slab.gap());
                square = greater(square, lesser(slab.gap(), slab.thickness()));
                solid += lesser(0.25 * slab.thickness() * scale.along(slab.gap()), 1.0);
                self.slabs.push(of_slab(slab, slabs, scale, fits));
            }
        }
        let (count, per_piece) = (self.slabs.len() as f64, 1.0 / (left + 1) as f64);
        self.whole = squash([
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
fn of_slab(slab: &Slab, slabs: &[Slab], scale: &Scale, fits: &FitFinder) -> [f32; 12] {
    let Scale { unit, per_unit, per_waste, least, longest, .. } = *scale;
    let (gap, thickness) = (slab.gap(), slab.thickness());
    let (across, along) = (scale.along(thickness), scale.along(gap));
    let best = fits.best_fit(gap);
    let [best, next] = [best.size, fits.best_fit_but(best, gap).size];
    let suits_pair = gap < 2.0 * longest + 0.1 * unit;
    let pair = if suits_pair { fits.shortfall_of_pair(gap) } else { f64::INFINITY };
    let [below, above] = openings(slab, slabs);
    let per_gap = 1.0 / gap;
    squash([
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

/// Computes the move estimator's inputs for the moves in one corner of one node.
pub struct MoveFeatures<'a> {
    pub fits: &'a FitFinder<'a>,
    pub scale: &'a Scale,
    pub reaches: &'a [Reach; 2],
    /// For each piece, what [`needs`] gives.
    pub needs: &'a [f64],
    pub slack: f64,
    /// The most that a piece may waste.
    pub spare: f64,
}

impl MoveFeatures<'_> {
    /// The inputs that all its moves share. `rank` is 0 for the corner with the least room.
    pub fn shared(&self, corner: &Corner, rank: usize) -> [f32; 12] {
        let Self { fits, scale, reaches: [across, up], .. } = *self;
        let misfit = |reach: &Reach| {
            let best = fits.best_fit(reach.gap());
            0.3 * (reach.gap() - best.size.width) * scale.along(reach.wall) - 1.0
        };
        let own = squash([
            rank as f64,
            corner.square * scale.per_unit - 1.0,
            across.gap() * scale.per_unit - 1.5,
            up.gap() * scale.per_unit - 1.5,
            misfit(across),
            misfit(up),
            0.25 * across.wall * scale.along(across.gap()) - 1.0,
            0.25 * up.wall * scale.along(up.gap()) - 1.0,
        ]);
        std::array::from_fn(|index| if index < 4 { scale.shared[index] } else { own[index - 4] })
    }

    /// The inputs for a pose, unless it does not fit or would waste too much.
    #[inline]
    pub fn own(&self, pose: &Pose) -> Option<[f32; 16]> {
        let (across, waste_across) = self.along_axis(0, pose.size, pose)?;
        let (up, waste_up) = self.along_axis(1, pose.size.turned(), pose)?;
        let waste = waste_across + waste_up;
        if waste > self.spare {
            return None;
        }
        let mut measures = [0.0; 16];
        measures[..7].copy_from_slice(&across);
        measures[7..14].copy_from_slice(&up);
        measures[14] = 0.3 * waste * self.scale.per_waste - 0.5;
        measures[15] = 0.3 * self.needs[pose.piece];
        Some(squash(measures))
    }

    /// The measures of what a piece leaves along one axis, and the area that is surely wasted.
    #[inline(always)]
    fn along_axis(&self, axis: usize, size: Size, pose: &Pose) -> Option<([f64; 7], f64)> {
        let Self { fits, scale, slack, .. } = *self;
        let reach = &self.reaches[axis];
        let step = reach.step(size.height - slack)?;
        let rest = step.length - size.width;
        if rest < -slack {
            return None;
        }
        let (across, along) = (scale.along(size.height - step.low), scale.along(size.width));
        let next = fits.best_fit_but(pose, rest);
        let is_sliver = rest < scale.least - slack;
        let sliver = rest * (lesser(size.height, step.far_wall) - step.low);
        let far_level = 0.25 * (size.height - step.far_wall).abs() * along - 1.0;
        let measures = [
            2.0 * rest * scale.per_unit - 1.0,
            0.25 * rest * across - 1.0,
            0.4 * (rest - next.size.width) * across - 1.0,
            // How nearly it is level with the corner's wall, and with the far one if it gets there.
            0.25 * (size.height - reach.wall).abs() * along - 1.0,
            3.0 * (size.height - reach.wall) * scale.per_unit,
            if is_sliver { far_level } else { 5.0 },
            4.0 * step.low * scale.per_unit,
        ];
        Some((measures, if is_sliver { sliver } else { 0.0 }))
    }
}

/// Sets `needs` to the waste that using up each piece would add, in the gaps that it fits best.
pub fn needs(region: &Region, scale: &Scale, fits: &FitFinder, needs: &mut [f64]) {
    needs.fill(0.0);
    for slab in region.slabs.iter().flatten() {
        let best = fits.best_fit(slab.gap());
        let next = fits.best_fit_but(best, slab.gap());
        let across = scale.along(slab.thickness());
        let waste = |pose: &Pose| lesser((slab.gap() - pose.size.width) * across, 8.0);
        if let Some(need) = needs.get_mut(best.piece) {
            *need += waste(next) - waste(best);
        }
    }
}

/// Maps values of any size to between -2 and 2, and keeps the detail around 0.
#[inline(always)]
fn squash<const N: usize>(values: [f64; N]) -> [f32; N] {
    let mut inputs = [0.0; N];
    inputs.iter_mut().zip(values).for_each(|(input, value)| *input = value as f32);
    inputs.iter_mut().for_each(|input| *input = 2.0 * *input / (1.0 + input.abs()));
    inputs
}

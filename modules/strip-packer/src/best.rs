//! Keeps the best packing found so far, with the lower bound that can prove it optimal.

use crate::{Packing, Placement, Problem, Size, check};

/// The error allowed when rounding to the [`height_unit`], as a fraction of it.
const NOISE: f64 = 1e-4;

type OnBetter<'a> = &'a mut dyn FnMut(&Packing);

/// The lowest packing found so far. Only packings that pass [`check`] are accepted.
pub struct BestSoFar<'a> {
    pub problem: &'a Problem,
    pub packing: Packing,
    pub goal: Option<f64>,
    unit: Option<f64>,
    /// Whether it is proven that no packing fits under the highest ceiling.
    is_exhausted: bool,
    on_better: OnBetter<'a>,
}

impl<'a> BestSoFar<'a> {
    /// With no packing yet, and an infinite height.
    pub fn new(problem: &'a Problem, goal: Option<f64>, on_better: OnBetter<'a>) -> Self {
        let (unit, bound) = (height_unit(problem), lower_bound(problem));
        let lower_bound =
            unit.map_or(bound, |unit| ((bound / unit - NOISE).ceil() * unit).max(bound));
        let packing =
            Packing { placements: Vec::new(), height: f64::INFINITY, lower_bound, proven: false };
        let is_exhausted = goal.is_some_and(|goal| goal < lower_bound - problem.slack());
        Self { problem, unit, goal, is_exhausted, packing, on_better }
    }

    /// Whether there is nothing left to look for.
    pub fn is_final(&self) -> bool {
        let meets = |goal| self.packing.height <= goal + 2.0 * self.problem.slack();
        self.packing.proven || self.is_exhausted || self.goal.is_some_and(meets)
    }

    /// Takes a packing if it is lower, and says whether it was.
    pub fn offer(&mut self, placements: Vec<Placement>) -> bool {
        let top = placements.iter().map(Placement::top).fold(0.0, f64::max);
        if top >= self.packing.height - self.problem.slack() {
            return false;
        }
        match check(self.problem, &placements) {
            Ok(height) => self.packing = Packing { placements, height, ..self.packing },
            Err(flaw) => {
                debug_assert!(false, "a search made a packing in which {flaw}");
                log::warn!("dropped a packing in which {flaw}");
                return false;
            }
        }
        if self.just_below() < self.packing.lower_bound - self.problem.slack() {
            self.prove();
        }
        (self.on_better)(&self.packing);
        true
    }

    /// Notes that no packing fits under a ceiling from [`Self::highest_ceiling`].
    pub fn rule_out(&mut self, ceiling: f64) {
        self.is_exhausted = true;
        if ceiling >= self.just_below() {
            self.prove();
        }
    }

    fn prove(&mut self) {
        self.packing.lower_bound = self.packing.height;
        self.packing.proven = true;
    }

    /// The greatest height that would count as better.
    fn just_below(&self) -> f64 {
        let height = self.packing.height;
        let below = height - self.problem.tolerance(height.max(self.problem.width()));
        self.unit.map_or(below, |unit| ((height / unit - NOISE).ceil() * unit - unit).min(below))
    }

    /// The greatest height that is worth a search.
    pub fn highest_ceiling(&self) -> f64 {
        self.goal.unwrap_or_else(|| self.just_below())
    }

    /// A ceiling that closes the share `stride` of the gap between the best height and the bound.
    pub fn ceiling(&self, stride: f64) -> f64 {
        let (height, lower_bound) =
            (self.goal.unwrap_or(self.packing.height), self.packing.lower_bound);
        let ceiling = height - stride * (height - lower_bound);
        let ceiling = self.unit.map_or(ceiling, |unit| (ceiling / unit + NOISE).floor() * unit);
        ceiling.min(self.highest_ceiling()).max(lower_bound)
    }
}

/// The highest of several quick lower bounds on a packing's height.
fn lower_bound(problem: &Problem) -> f64 {
    let fixed_top = problem.fixed().map(|(_, place)| place.top());
    let tallest =
        problem.free().map(|(piece, _)| least_over_poses(problem, piece, |pose| pose.height));
    let in_parts = (1..=8).map(|parts| {
        let parts = f64::from(parts);
        weighted_area(problem, |share| (share * (parts + 1.0)).floor() / parts)
    });
    let without_narrow = (1..10).map(|twentieths| {
        let narrow = f64::from(twentieths) / 20.0;
        weighted_area(problem, |share| match share {
            _ if share > 1.0 - narrow => 1.0,
            _ if share < narrow => 0.0,
            _ => share,
        })
    });
    let bounds = fixed_top.chain(tallest).chain(in_parts).chain(without_narrow);
    bounds.fold(problem.area_bound(), f64::max)
}

/// The area bound after each width, as a share of the strip's, is changed by a dual feasible
/// function: one under which shares that sum to less than 1 still sum to at most 1.
fn weighted_area(problem: &Problem, weight: impl Fn(f64) -> f64) -> f64 {
    let tolerance = problem.tolerance(problem.width());
    let share = |width: f64| (width - 2.0 * tolerance).max(0.0) / problem.width();
    let area = |pose: Size| weight(share(pose.width)) * pose.height;
    let free = problem.free().map(|(piece, _)| least_over_poses(problem, piece, area));
    free.chain(problem.fixed().map(|(_, place)| area(place.size()))).sum()
}

fn least_over_poses(problem: &Problem, piece: usize, measure: impl Fn(Size) -> f64) -> f64 {
    problem.poses(piece).map(measure).fold(f64::INFINITY, f64::min)
}

/// A length that divides the height of every piece, such as 1 for whole numbers. The height of the
/// best packing is a multiple of it too.
fn height_unit(problem: &Problem) -> Option<f64> {
    let free = problem.free().flat_map(|(piece, _)| problem.poses(piece));
    let fixed = problem.fixed().map(|(_, place)| place.top());
    let heights: Vec<f64> = free.map(|pose| pose.height).chain(fixed).collect();
    let tallest = heights.iter().copied().reduce(f64::max)?;
    let finest = tallest / 20_000.0;

    let mut unit = tallest;
    for &height in &heights {
        // Euclid's algorithm, with remainders to the nearest multiple. The division after it
        // removes the rounding errors.
        let mut other = height;
        while other > finest / 2.0 {
            (unit, other) = (other, (unit - (unit / other).round() * other).abs());
        }
        unit = tallest / (tallest / unit).round();
    }
    let is_multiple = |&height: &f64| {
        (height - (height / unit).round() * unit).abs() <= 8.0 * f64::EPSILON * height
    };
    heights.iter().all(is_multiple).then_some(unit)
}

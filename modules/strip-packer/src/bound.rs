//! Heights below which no packing can lie.

use super::geometry::Size;
use super::problem::Problem;

/// The best of several quick bounds.
pub fn lower_bound(problem: &Problem) -> f64 {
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
    let tolerance = problem.strip().tolerance(problem.width());
    let share = |width: f64| (width - 2.0 * tolerance).max(0.0) / problem.width();
    let area = |pose: Size| weight(share(pose.width)) * pose.height;
    let free = problem.free().map(|(piece, _)| least_over_poses(problem, piece, area));
    free.chain(problem.fixed().map(|(_, place)| area(place.size()))).sum()
}

fn least_over_poses(problem: &Problem, piece: usize, measure: impl Fn(Size) -> f64) -> f64 {
    problem.poses(piece).map(measure).fold(f64::INFINITY, f64::min)
}

/// A length of which every height that a piece can add is a multiple, as with whole numbers.
/// The height of the best packing is then a multiple of it too.
#[derive(Debug, Clone, Copy)]
pub struct Grain(f64);

impl Grain {
    pub fn of(problem: &Problem) -> Option<Self> {
        let free = problem.free().flat_map(|(piece, _)| problem.poses(piece));
        let fixed = problem.fixed().map(|(_, place)| place.top());
        let heights: Vec<f64> = free.map(|pose| pose.height).chain(fixed).collect();
        let tallest = heights.iter().copied().reduce(f64::max)?;
        let finest = tallest / 20_000.0;

        let mut grain = tallest;
        for &height in &heights {
            // Euclid's algorithm, to the nearest multiple, and then rid of its rounding errors.
            let mut other = height;
            while other > finest / 2.0 {
                (grain, other) = (other, (grain - (grain / other).round() * other).abs());
            }
            grain = tallest / (tallest / grain).round();
        }
        let is_multiple = |&height: &f64| {
            (height - (height / grain).round() * grain).abs() <= 8.0 * f64::EPSILON * height
        };
        heights.iter().all(is_multiple).then_some(Self(grain))
    }

    pub fn round_up(self, height: f64) -> f64 {
        (height / self.0 - Self::NOISE).ceil() * self.0
    }

    pub fn round_down(self, height: f64) -> f64 {
        (height / self.0 + Self::NOISE).floor() * self.0
    }

    pub fn next_below(self, height: f64) -> f64 {
        self.round_up(height) - self.0
    }

    /// A part of a grain that is far more than rounding can add up to.
    const NOISE: f64 = 1e-4;
}

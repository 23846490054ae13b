//! The best packing so far. Nothing gets in without passing the check.

use super::bound::{Grain, lower_bound};
use super::check::check;
use super::geometry::Placement;
use super::problem::Problem;

/// A solution, checked to lie inside the strip with no overlap.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Packing {
    /// One for each piece, in the order given.
    pub placements: Vec<Placement>,
    /// The top of the highest piece.
    pub height: f64,
    /// No packing is lower than this. It equals `height` once that is proven.
    pub lower_bound: f64,
    /// Whether it is proven that no packing is lower, to within the tolerance.
    pub proven: bool,
}

pub struct Record<'a> {
    problem: &'a Problem,
    grain: Option<Grain>,
    goal: Option<f64>,
    /// Whether it is proven that no packing fits under the highest ceiling.
    is_hopeless: bool,
    best: Packing,
    on_better: &'a mut dyn FnMut(&Packing),
}

impl<'a> Record<'a> {
    /// With no packing yet, and an infinite height.
    pub fn new(
        problem: &'a Problem,
        goal: Option<f64>,
        on_better: &'a mut dyn FnMut(&Packing),
    ) -> Self {
        let (grain, bound) = (Grain::of(problem), lower_bound(problem));
        let lower_bound = grain.map_or(bound, |grain| grain.round_up(bound).max(bound));
        let best =
            Packing { placements: Vec::new(), height: f64::INFINITY, lower_bound, proven: false };
        let is_hopeless = goal.is_some_and(|goal| goal < lower_bound - problem.slack());
        Self { problem, grain, goal, is_hopeless, best, on_better }
    }

    pub fn problem(&self) -> &'a Problem {
        self.problem
    }

    pub fn has_goal(&self) -> bool {
        self.goal.is_some()
    }

    pub fn best(&self) -> &Packing {
        &self.best
    }

    pub fn into_best(self) -> Packing {
        self.best
    }

    /// Whether there is nothing left to look for.
    pub fn is_final(&self) -> bool {
        let meets = |goal| self.best.height <= goal + 2.0 * self.problem.slack();
        self.best.proven || self.is_hopeless || self.goal.is_some_and(meets)
    }

    /// Takes a packing if it is lower, and says whether it was.
    pub fn offer(&mut self, placements: Vec<Placement>) -> bool {
        let top = placements.iter().map(Placement::top).fold(0.0, f64::max);
        if top >= self.best.height - self.problem.slack() {
            return false;
        }
        match check(self.problem, &placements) {
            Ok(height) => self.best = Packing { placements, height, ..self.best },
            Err(flaw) => {
                debug_assert!(false, "a search made a packing in which {flaw}");
                log::warn!("dropped a packing in which {flaw}");
                return false;
            }
        }
        if self.just_below() < self.best.lower_bound - self.problem.slack() {
            self.prove();
        }
        (self.on_better)(&self.best);
        true
    }

    /// Notes that no packing fits under a ceiling from [`Self::highest_ceiling`].
    pub fn rule_out(&mut self, ceiling: f64) {
        self.is_hopeless = true;
        if ceiling >= self.just_below() {
            self.prove();
        }
    }

    fn prove(&mut self) {
        self.best.lower_bound = self.best.height;
        self.best.proven = true;
    }

    /// The greatest height that would count as better.
    fn just_below(&self) -> f64 {
        let height = self.best.height;
        let below = height - self.problem.strip().tolerance(height.max(self.problem.width()));
        self.grain.map_or(below, |grain| grain.next_below(height).min(below))
    }

    /// The greatest height that is worth a search.
    pub fn highest_ceiling(&self) -> f64 {
        self.goal.unwrap_or_else(|| self.just_below())
    }

    /// A ceiling that closes this share of the gap between the best height and the bound.
    pub fn ceiling(&self, stride: f64) -> f64 {
        let (height, lower_bound) = (self.goal.unwrap_or(self.best.height), self.best.lower_bound);
        let wish = height - stride * (height - lower_bound);
        let wish = self.grain.map_or(wish, |grain| grain.round_down(wish));
        wish.min(self.highest_ceiling()).max(lower_bound)
    }
}

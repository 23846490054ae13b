//! Estimates how much waste a partial packing still has ahead of it.
//!
//! Every segment has lengths that later pieces must match: its width, its headroom and the steps up
//! to its neighbours. Each costs the area that the best remaining piece would waste there. That
//! cost has a cap, since several pieces together may match a length that no single one does.

use super::node::OpenNode;
use super::poses::{Axis, Remaining};
use super::segments::{Segment, Span, spans};
use super::space::ObstacleGap;
use super::weights::{Risk, Weights};
use crate::geometry::{Placement, greater, lesser};

/// What a skyline costs outside one valley.
#[derive(Default)]
pub struct Surroundings {
    pub apart: f64,
    /// The further cost of each neighbouring segment, unless a piece comes level with it.
    neighbours: [f64; 2],
}

/// The costs for one generation of nodes.
pub struct CostModel<'a> {
    pub weights: &'a Weights,
    /// The side of a square of the pieces' mean area.
    pub unit: f64,
    slack: f64,
    per_area: f64,
    per_open_width: f64,
}

impl<'a> CostModel<'a> {
    /// `spare_each` is the area that may be wasted for each piece, and `left` pieces are unplaced.
    pub fn new(weights: &'a Weights, unit: f64, spare_each: f64, slack: f64, left: usize) -> Self {
        // With nothing to spare, any waste must outweigh all else, but rounding errors must not.
        let spare_each = spare_each.max(0.0) + weights.least_waste * unit * unit;
        let usual_waste = spare_each * (weights.leniency + weights.late_leniency / left as f64);
        let (per_area, per_open_width) = (1.0 / usual_waste, weights.open_width / unit);
        Self { weights, unit, slack, per_area, per_open_width }
    }

    #[inline]
    pub fn of_waste(&self, area: f64) -> f64 {
        area * self.per_area
    }

    /// The cost of the skyline that the node has with its trial piece.
    #[inline]
    pub fn of_trial(&self, node: &OpenNode) -> f64 {
        let (segments, remaining, mut cost) = (node.trial.segments(), &node.remaining, 0.0);
        for span in spans(segments) {
            cost += self.of_span(&span, remaining);
        }
        for obstacle in &node.overhead {
            cost += self.of_obstacle(obstacle, segments, remaining, |_, _| true);
        }
        cost
    }

    #[inline]
    pub fn of_obstacle_gaps(&self, node: &OpenNode) -> f64 {
        let cost = |&ObstacleGap { place, axis }: &ObstacleGap| {
            let size = if matches!(axis, Axis::Up) { place.size().turned() } else { place.size() };
            self.of_gap(&self.weights.between, axis, size.width, size.height, &node.remaining)
        };
        node.gaps.iter().map(cost).sum()
    }

    /// The cost of the gaps between a skyline and an obstacle: beneath it, and to the first wall on
    /// each side. `counts` is given each gap's left and right ends, and says whether to include it.
    #[inline]
    fn of_obstacle(
        &self,
        obstacle: &Placement,
        segments: &[Segment],
        remaining: &Remaining,
        counts: impl Fn(f64, f64) -> bool,
    ) -> f64 {
        let Weights { beneath, beside, each_obstacle, .. } = self.weights;
        let slack = self.slack;
        let (mut cost, mut is_ahead) = (0.0, false);
        // The ends of the gap on each side, and the level of the wall there.
        let mut sides = [
            (0.0, obstacle.left, f64::INFINITY),
            (obstacle.right(), obstacle.right(), f64::INFINITY),
        ];
        for span in spans(segments) {
            let is_wall = span.level > obstacle.bottom + slack;
            if span.right <= obstacle.left + slack {
                if is_wall {
                    sides[0] = (span.right, obstacle.left, span.level);
                }
            } else if span.left >= obstacle.right() - slack {
                if is_wall {
                    sides[1].2 = span.level;
                    break;
                }
                sides[1].1 = span.right;
            } else if !is_wall {
                is_ahead = true;
                if counts(span.left, span.right) {
                    let width = obstacle.width_within(span.left, span.right);
                    let gap = obstacle.bottom - span.level;
                    cost += self.of_gap(beneath, Axis::Up, gap, width, remaining);
                }
            }
        }
        if !is_ahead {
            return 0.0;
        }
        for (left, right, level) in sides.into_iter().filter(|side| counts(side.0, side.1)) {
            let depth = lesser(level, obstacle.top()) - obstacle.bottom;
            cost += self.of_gap(beside, Axis::Across, right - left, depth, remaining);
        }
        cost + if counts(obstacle.left, obstacle.right()) { *each_obstacle } else { 0.0 }
    }

    /// The cost of a gap. It has no cap if only one piece fits, as no other can fill what that
    /// leaves.
    #[inline(always)]
    fn of_gap(
        &self,
        risk: &Risk,
        axis: Axis,
        gap: f64,
        breadth: f64,
        remaining: &Remaining,
    ) -> f64 {
        let takes_two = gap + self.slack >= 2.0 * remaining.extremes.least[axis as usize];
        let cap = if takes_two { risk.cap } else { f64::INFINITY };
        let area = remaining.shortfall(axis, gap) * lesser(breadth, self.unit);
        self.of_risk(&Risk { cap, ..*risk }, area)
    }

    /// The costs in a node's skyline that a piece in the valley would hardly change.
    pub fn around(&self, valley: &Span, node: &OpenNode) -> Surroundings {
        let (segments, remaining) = (node.skyline.segments(), &node.remaining);
        let mut around = Surroundings::default();
        for span in spans(segments).filter(|it| it.left != valley.left && it.level < it.ceiling) {
            let cost = self.of_span(&span, remaining);
            match [span.right == valley.left, span.left == valley.right].iter().position(|&is| is) {
                Some(side) => {
                    let open = self.per_open_width * span.width();
                    around.apart += open;
                    around.neighbours[side] = cost - open;
                }
                None => around.apart += cost,
            }
        }
        let is_clear = |left, right| right <= valley.left || left >= valley.right;
        for obstacle in &node.overhead {
            around.apart += self.of_obstacle(obstacle, segments, remaining, is_clear);
        }
        around
    }

    /// Whether a piece at one end of a valley might waste no more than `spare`, and cost less than
    /// `allowance` there and at the neighbours. This is several times quicker than building the
    /// new skyline, and seldom refuses what that would accept.
    #[inline]
    pub fn is_promising(
        &self,
        valley: &Span,
        place: &Placement,
        around: &Surroundings,
        remaining: &Remaining,
        spare: Option<f64>,
        allowance: f64,
    ) -> bool {
        let (slack, least) = (self.slack, remaining.least());
        let (near, far) = if place.left == valley.left { (0, 1) } else { (1, 0) };
        let walls = [valley.walls[near], valley.level];
        let mut top = Span { left: 0.0, right: place.width, level: place.top(), walls, ..*valley };
        let mut waste = 0.0;
        if top.headroom() < least.height - slack {
            waste += top.headroom() * place.width;
            top.level = top.ceiling;
        }
        let walls = [top.level, valley.walls[far]];
        let rest = Span { left: place.width, right: valley.width(), walls, ..*valley };
        let joins = |side: usize| (top.level - valley.walls[side]).abs() <= slack;
        let (mut cost, mut is_joined) = (0.0, joins(near));
        if !is_joined {
            cost += around.neighbours[near];
        }
        let has_rest = rest.width() >= least.width - slack;
        if !has_rest {
            waste += rest.width() * (rest.lower_wall() - rest.level);
            top.walls[1] = valley.walls[far];
            top.right = if top.level <= top.walls[1] { rest.right } else { top.right };
            is_joined |= joins(far);
        }
        if has_rest || !joins(far) {
            cost += around.neighbours[far];
        }
        cost += spare.map_or(0.0, |_| self.of_waste(waste));
        if spare.is_some_and(|spare| waste > spare) || cost >= allowance {
            return false;
        }
        if has_rest {
            cost += self.of_span(&rest, remaining);
            if cost >= allowance {
                return false;
            }
        }
        let is_open = top.level < top.ceiling;
        cost += if is_joined && is_open {
            self.of_headroom(top.width(), top.headroom(), remaining)
        } else {
            self.of_span(&top, remaining)
        };
        cost < allowance
    }

    /// The least that a piece adds to [`Self::around`] through the obstacles over its valley.
    #[inline]
    pub fn of_approach(&self, valley: &Span, place: &Placement, node: &OpenNode) -> f64 {
        let OpenNode { overhead, remaining, .. } = node;
        let Weights { beneath, beside, each_obstacle, .. } = self.weights;
        let is_over = |each: &&Placement| {
            each.right() > valley.left && each.left < valley.right && each.top() > valley.level
        };
        let of_obstacle = |obstacle: &Placement| {
            let shared = obstacle.width_within(place.left, place.right());
            let gap = obstacle.bottom - place.top();
            if gap >= remaining.least().height {
                each_obstacle + self.of_gap(beneath, Axis::Up, gap, greater(shared, 0.0), remaining)
            } else if shared > 0.0 {
                self.of_waste(greater(gap, 0.0) * shared)
            } else {
                let depth = greater(lesser(place.top(), obstacle.top()) - obstacle.bottom, 0.0);
                each_obstacle + self.of_gap(beside, Axis::Across, -shared, depth, remaining)
            }
        };
        overhead.iter().filter(is_over).map(of_obstacle).sum()
    }

    #[inline(always)]
    fn of_span(&self, span: &Span, remaining: &Remaining) -> f64 {
        let (unit, ceiling) = (self.unit, span.ceiling);
        if span.level >= ceiling {
            return 0.0;
        }
        let width = span.width();
        let mut cost = self.of_headroom(width, ceiling - span.level, remaining);
        for wall in span.walls {
            let step = if wall < ceiling { greater(wall - span.level, 0.0) } else { 0.0 };
            cost += self.of_risk(&self.weights.step, step * lesser(width, unit));
        }
        cost + if span.is_valley() {
            let shortfall = remaining.shortfall(Axis::Across, width);
            let depth = lesser(span.lower_wall() - span.level, unit);
            self.weights.each_valley + self.of_risk(&self.weights.valley, shortfall * depth)
        } else {
            self.of_risk(&self.weights.segment, width * unit)
        }
    }

    #[inline(always)]
    fn of_headroom(&self, width: f64, headroom: f64, remaining: &Remaining) -> f64 {
        self.weights.each_segment
            + self.per_open_width * width
            + self.of_gap(&self.weights.headroom, Axis::Up, headroom, width, remaining)
    }

    #[inline(always)]
    fn of_risk(&self, risk: &Risk, area: f64) -> f64 {
        lesser(risk.cap, risk.rate * self.of_waste(area))
    }
}

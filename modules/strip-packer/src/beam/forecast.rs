//! Guesses how much waste a partial packing still has ahead of it.
//!
//! Every ledge has lengths that later pieces must match: its width, its headroom and the steps up
//! to its neighbours. Each is charged for the area that the best piece in stock would waste
//! there, up to a cap, since a length that no one piece matches may yet be met by several.

use super::super::geometry::{Placement, greater, lesser};
use super::catalogue::Axis;
use super::skyline::{Ledge, Span, spans};
use super::space::Channel;
use super::stock::Stock;
use super::weights::{Risk, Weights};

/// The scales of one bin, by which one set of weights suits pieces of any size and number.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    /// The side of a square of the pieces' mean area.
    pub unit: f64,
    /// The area that may be wasted for each piece.
    pub spare_each: f64,
    pub slack: f64,
}

/// What a skyline costs outside one valley.
#[derive(Default)]
pub struct Surroundings {
    pub apart: f64,
    /// What each neighbour costs besides, unless a piece comes level with it.
    neighbours: [f64; 2],
}

/// Costs for the partial packings that have the same number of pieces left.
pub struct Forecast<'a> {
    weights: &'a Weights,
    scale: Scale,
    per_area: f64,
    per_open_width: f64,
}

impl<'a> Forecast<'a> {
    pub fn new(weights: &'a Weights, scale: Scale, left: usize) -> Self {
        // With nothing to spare, any waste must outweigh all else, but rounding errors must not.
        let spare_each = scale.spare_each.max(0.0) + weights.least_waste * scale.unit * scale.unit;
        let usual_waste = spare_each * (weights.leniency + weights.late_leniency / left as f64);
        let per_open_width = weights.open_width / scale.unit;
        Self { weights, scale, per_area: 1.0 / usual_waste, per_open_width }
    }

    #[inline]
    pub fn of_waste(&self, area: f64) -> f64 {
        area * self.per_area
    }

    pub fn is_too_much_to_give_up(&self, area: f64) -> bool {
        self.of_waste(area) > self.weights.most_given_up
    }

    /// Corners that share a square of this side are as good as the same.
    pub fn cell(&self) -> f64 {
        self.weights.cell * self.scale.unit
    }

    #[inline]
    pub fn of_skyline(&self, ledges: &[Ledge], overhead: &[Placement], stock: &Stock) -> f64 {
        let mut cost = 0.0;
        for span in spans(ledges) {
            cost += self.of_span(&span, stock);
        }
        for obstacle in overhead {
            cost += self.of_obstacle(obstacle, ledges, stock, |_, _| true);
        }
        cost
    }

    #[inline]
    pub fn of_channels(&self, channels: &[Channel], stock: &Stock) -> f64 {
        let of_channel = |&Channel { place, axis }: &Channel| {
            let size = if matches!(axis, Axis::Up) { place.size().turned() } else { place.size() };
            self.of_gap(&self.weights.channel, axis, size.width, size.height, stock)
        };
        channels.iter().map(of_channel).sum()
    }

    /// The gaps between a skyline and an obstacle: beneath it, and to the first wall on each side.
    /// `counts` is asked about each, with its left and right ends.
    #[inline]
    fn of_obstacle(
        &self,
        obstacle: &Placement,
        ledges: &[Ledge],
        stock: &Stock,
        counts: impl Fn(f64, f64) -> bool,
    ) -> f64 {
        let Weights { beneath, beside, each_obstacle, .. } = self.weights;
        let slack = self.scale.slack;
        let (mut cost, mut is_ahead) = (0.0, false);
        // The ends of the gap on each side, and the level of the wall there.
        let mut sides = [
            (0.0, obstacle.left, f64::INFINITY),
            (obstacle.right(), obstacle.right(), f64::INFINITY),
        ];
        for span in spans(ledges) {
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
                    let width =
                        lesser(span.right, obstacle.right()) - greater(span.left, obstacle.left);
                    cost +=
                        self.of_gap(beneath, Axis::Up, obstacle.bottom - span.level, width, stock);
                }
            }
        }
        if !is_ahead {
            return 0.0;
        }
        for (left, right, level) in
            sides.into_iter().filter(|&(left, right, _)| counts(left, right))
        {
            let depth = lesser(level, obstacle.top()) - obstacle.bottom;
            cost += self.of_gap(beside, Axis::Across, right - left, depth, stock);
        }
        cost + if counts(obstacle.left, obstacle.right()) { *each_obstacle } else { 0.0 }
    }

    /// A gap that takes only one piece has no cap: nothing can make up what that leaves.
    #[inline(always)]
    fn of_gap(&self, risk: &Risk, axis: Axis, gap: f64, breadth: f64, stock: &Stock) -> f64 {
        let takes_two = gap + self.scale.slack >= 2.0 * stock.least_along(axis);
        let cap = if takes_two { risk.cap } else { f64::INFINITY };
        self.of_risk(
            &Risk { cap, ..*risk },
            stock.shortfall(axis, gap) * lesser(breadth, self.scale.unit),
        )
    }

    /// The costs in a skyline that a piece in the valley leaves about as they are.
    pub fn around(
        &self,
        valley: &Span,
        ledges: &[Ledge],
        overhead: &[Placement],
        stock: &Stock,
    ) -> Surroundings {
        let mut around = Surroundings::default();
        for span in
            spans(ledges).filter(|span| span.left != valley.left && span.level < span.ceiling)
        {
            let cost = self.of_span(&span, stock);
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
        for obstacle in overhead {
            around.apart += self.of_obstacle(obstacle, ledges, stock, is_clear);
        }
        around
    }

    /// Whether a piece at one end of a valley might waste no more than `spare`, and cost less than
    /// `allowance` there and at the neighbours. This is several times quicker than building the
    /// new skyline, and seldom refuses what that would accept.
    #[inline]
    pub fn glance(
        &self,
        valley: &Span,
        place: &Placement,
        around: &Surroundings,
        stock: &Stock,
        spare: Option<f64>,
        allowance: f64,
    ) -> bool {
        let (slack, least) = (self.scale.slack, stock.least());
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
            cost += self.of_span(&rest, stock);
            if cost >= allowance {
                return false;
            }
        }
        let is_open = top.level < top.ceiling;
        cost += if is_joined && is_open {
            self.of_headroom(top.width(), top.headroom(), stock)
        } else {
            self.of_span(&top, stock)
        };
        cost < allowance
    }

    /// What a piece adds to [`Self::around`] through the obstacles over its valley, at the least.
    #[inline]
    pub fn of_approach(
        &self,
        valley: &Span,
        place: &Placement,
        overhead: &[Placement],
        stock: &Stock,
    ) -> f64 {
        let Weights { beneath, beside, each_obstacle, .. } = self.weights;
        let is_over = |each: &&Placement| {
            each.right() > valley.left && each.left < valley.right && each.top() > valley.level
        };
        let of_obstacle = |obstacle: &Placement| {
            let shared =
                lesser(place.right(), obstacle.right()) - greater(place.left, obstacle.left);
            let gap = obstacle.bottom - place.top();
            if gap >= stock.least().height {
                each_obstacle + self.of_gap(beneath, Axis::Up, gap, greater(shared, 0.0), stock)
            } else if shared > 0.0 {
                self.of_waste(greater(gap, 0.0) * shared)
            } else {
                let depth = lesser(place.top(), obstacle.top()) - obstacle.bottom;
                each_obstacle
                    + self.of_gap(beside, Axis::Across, -shared, greater(depth, 0.0), stock)
            }
        };
        overhead.iter().filter(is_over).map(of_obstacle).sum()
    }

    #[inline(always)]
    fn of_span(&self, span: &Span, stock: &Stock) -> f64 {
        let (unit, ceiling) = (self.scale.unit, span.ceiling);
        if span.level >= ceiling {
            return 0.0;
        }
        let width = span.width();
        let mut cost = self.of_headroom(width, ceiling - span.level, stock);
        for wall in span.walls {
            let step = if wall < ceiling { greater(wall - span.level, 0.0) } else { 0.0 };
            cost += self.of_risk(&self.weights.step, step * lesser(width, unit));
        }
        cost + if span.is_valley() {
            let shortfall = stock.shortfall(Axis::Across, width);
            let depth = lesser(span.lower_wall() - span.level, unit);
            self.weights.each_valley + self.of_risk(&self.weights.valley, shortfall * depth)
        } else {
            self.of_risk(&self.weights.ledge, width * unit)
        }
    }

    #[inline(always)]
    fn of_headroom(&self, width: f64, headroom: f64, stock: &Stock) -> f64 {
        self.weights.each_ledge
            + self.per_open_width * width
            + self.of_gap(&self.weights.headroom, Axis::Up, headroom, width, stock)
    }

    #[inline(always)]
    fn of_risk(&self, risk: &Risk, area: f64) -> f64 {
        lesser(risk.cap, risk.rate * self.of_waste(area))
    }
}

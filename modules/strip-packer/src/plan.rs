//! Chooses each next attempt: which search to run, under which ceiling, and with how much effort.

use crate::best::BestSoFar;
use crate::search::skyline::{self, Weights};
use crate::search::{Attempt, Bin, Method, rows, staircase};
use crate::{Piece, Problem, Size};

/// A stride is the share of the gap to the lower bound that an attempt tries to close.
const USUAL_STRIDE: f64 = 0.12;
const LONG_STRIDES: [f64; 3] = [0.9, 0.75, 0.5];

/// A beam search's effort grows by this factor with each failure.
const GROWTH: f64 = 1.3;

/// The row search has a fair chance with this many pieces, with this many whose sides have sums in
/// common, or with more if a row holds only so few on average.
const FEW: usize = 14;
const FEW_IF_CUT: usize = 24;
const FEW_IN_A_ROW: f64 = 3.5;

/// An endless sequence of attempts, which depends on the seed and not on the budget. It assumes
/// that each attempt fails, so that several can run at once.
#[derive(Clone)]
pub struct Plan {
    strategies: Vec<Strategy>,
    /// The index of the last attempt's strategy.
    last: usize,
    attempts: u64,
    seed: u64,
    longest_stride: f64,
}

/// A search method with a rule for its ceilings.
#[derive(Clone, Copy)]
struct Strategy {
    method: Method,
    aim: Aim,
    /// Its part of the work, relative to the others', and the steps that it has had so far.
    share: f64,
    granted: f64,
    /// The settings of its next attempt.
    failures: u64,
    effort: f64,
    stride: f64,
}

/// Where a strategy puts its ceilings.
#[derive(Clone, Copy)]
enum Aim {
    /// At the goal, or else a little below the best height, and less after each failure.
    Lower,
    /// Far below the best height. Fixed pieces often leave only one good packing, and a tight
    /// ceiling leads to it sooner.
    MuchLower,
    /// At the lower bound, for pieces that may have been cut from a rectangle.
    Bound,
    /// At the goal or just below the best height, so that finding nothing is a proof.
    Proof,
}

impl Plan {
    pub fn new(problem: &Problem, seed: u64) -> Self {
        let count = problem.free().count();
        // Among many pieces there is time for few attempts, and the first packing is a poor one.
        let stride = match count {
            4001.. => 0.9,
            count if count > Bin::MANY => 0.75,
            _ => 0.5,
        };
        let start = |(method, aim, share)| {
            let effort = match method {
                Method::Rows { .. } | Method::Staircase => 500_000.0,
                Method::Skyline(_) | Method::LargeFirst => (8 * count * count.min(20)) as f64,
            };
            Strategy { method, aim, share, granted: 0.0, failures: 0, effort, stride }
        };
        let strategies = strategies(problem).into_iter().map(start).collect();
        Self { strategies, last: 0, attempts: 0, seed, longest_stride: stride }
    }

    /// The next attempt of the strategy that is furthest behind its share.
    pub fn next(&mut self, best: &BestSoFar) -> Attempt {
        let due = |strategy: &Strategy| (strategy.granted + strategy.effort) / strategy.share;
        let (index, strategy) = (self.strategies.iter_mut().enumerate())
            .min_by(|(_, a), (_, b)| due(a).total_cmp(&due(b)))
            .expect("every problem has a strategy");
        let Strategy { method, aim, failures, effort, stride, .. } = *strategy;
        (self.last, self.attempts) = (index, self.attempts + 1);
        strategy.failures += 1;
        strategy.granted += effort;
        strategy.effort = match method {
            // It starts afresh each time, so it takes few and long runs.
            Method::Rows { .. } | Method::Staircase => effort * 8.0,
            _ => (effort * GROWTH).min(skyline::MOST_EFFORT),
        };
        strategy.stride *= if stride > USUAL_STRIDE { 0.6 } else { 0.85 };
        let ceiling = match aim {
            Aim::Lower if best.goal.is_none() => best.ceiling(stride),
            Aim::MuchLower => best.ceiling(LONG_STRIDES[failures as usize % LONG_STRIDES.len()]),
            Aim::Bound => best.packing.lower_bound,
            Aim::Lower | Aim::Proof => best.highest_ceiling(),
        };
        Attempt { method, ceiling, effort, seed: self.seed, number: self.attempts, failures }
    }

    /// Notes that the last attempt handed out did not fail, but found a lower packing.
    pub fn succeeded(&mut self, attempt: &Attempt) {
        let strategy = &mut self.strategies[self.last];
        // A strategy that succeeds goes on in the same way, without waiting for the others.
        (strategy.failures, strategy.effort) = (attempt.failures, attempt.effort);
        strategy.granted -= attempt.effort;
        strategy.stride = (strategy.stride * 1.6).clamp(USUAL_STRIDE, self.longest_stride);
    }
}

/// The strategies that suit a problem, each with its share of the work.
fn strategies(problem: &Problem) -> Vec<(Method, Aim, f64)> {
    let mut areas: Vec<f64> = problem.free().map(|(_, size)| size.area()).collect();
    areas.sort_by(|a, b| b.total_cmp(a));
    let (count, total) = (areas.len(), areas.iter().sum::<f64>());
    let share_of_largest = |count: usize| areas[..count].iter().sum::<f64>() / total;
    let is_mixed = share_of_largest(count / 4) > 0.6;
    let fixed = problem.fixed().count();
    let is_among_fixed = count <= Bin::MANY && fixed > 0;

    let weights = match count {
        _ if is_among_fixed => &Weights::AROUND,
        ..500 if is_mixed => &Weights::MIXED,
        ..80 => &Weights::LOOSE,
        _ => &Weights::MANY,
    };
    let mut strategies = Vec::new();
    let mut add = |method, aim, share| strategies.push((method, aim, share));
    if count > 40 && share_of_largest((count / 4).min(100)) > 0.75 {
        add(Method::LargeFirst, Aim::Lower, 1.0);
    }
    add(Method::Skyline(weights), Aim::Lower, 1.0);
    if is_among_fixed {
        add(Method::Skyline(weights), Aim::MuchLower, (2.0 * fixed as f64 / count as f64).min(1.0));
    }
    let is_cut = count <= Bin::MANY && looks_cut(problem);
    if is_cut {
        add(Method::Skyline(&Weights::TIGHT), Aim::Bound, 2.0);
    }
    if rows::suits(problem) {
        // The row search is fastest where it crosses few pieces: in a row, or else in a column.
        let sum = |side: fn(Size) -> f64| problem.free().map(|(_, size)| side(size)).sum::<f64>();
        let in_a_row = sum(|size| size.height) / problem.area_bound();
        let in_a_column = sum(|size| size.width) / problem.width();
        for (sideways, crossed) in [(false, in_a_row), (true, in_a_column)] {
            let share = if crossed < 1.5 * in_a_row.min(in_a_column) { 8.0 } else { 0.5 };
            if count <= FEW || (count <= FEW_IF_CUT && is_cut) {
                add(Method::Rows { sideways }, Aim::Proof, share);
            } else if in_a_row < FEW_IN_A_ROW {
                add(Method::Rows { sideways }, Aim::Proof, share / 16.0);
            }
        }
    } else if count <= staircase::CAPACITY {
        add(Method::Staircase, Aim::Proof, if count <= staircase::USUAL_LIMIT { 8.0 } else { 1.0 });
    }
    strategies
}

/// Whether the pieces seem to be cut from one rectangle. If so, some sides or sums of two sides are
/// equal, which random sizes never are.
fn looks_cut(problem: &Problem) -> bool {
    let sample = problem.pieces().iter().map(Piece::size).take(60);
    let sides: Vec<f64> = sample.flat_map(|size| [size.width, size.height]).collect();
    let mut lengths = vec![problem.width()];
    for (index, side) in sides.iter().enumerate() {
        lengths.push(*side);
        lengths.extend(sides[..index].iter().map(|other| side + other));
    }
    lengths.sort_by(f64::total_cmp);
    lengths.windows(2).filter(|pair| pair[1] - pair[0] <= problem.slack()).count() >= 2
}

//! The kinds of attempt that suit a problem, and each one's share of the work.

use super::attempt::Method;
use super::beam::Weights;
use super::bin::Bin;
use super::problem::{Piece, Problem};
use super::{corners, exact};

#[derive(Debug, Clone, Copy)]
pub struct Tactic {
    pub method: Method,
    pub aim: Aim,
    /// Its part of the work, relative to the others'.
    pub share: f64,
}

/// Where a tactic puts its ceilings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// A little below the best height, and less after each failure. Or else at the goal.
    Squeeze,
    /// Far below it. Fixed pieces often leave one good way to go on, and a search that has little
    /// to waste finds that sooner than another finds a poorer one.
    Leap,
    /// At the lower bound, for pieces that may have been cut from a rectangle.
    Bound,
    /// Just below the best height or at the goal, so that finding nothing is a proof.
    Proof,
}

pub fn tactics(problem: &Problem) -> Vec<Tactic> {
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
    let mut tactics = Vec::new();
    let mut add = |method, aim, share| tactics.push(Tactic { method, aim, share });
    if count > 40 && share_of_largest((count / 4).min(100)) > 0.75 {
        add(Method::LargeFirst, Aim::Squeeze, 1.0);
    }
    // Beside the exact search a beam gets little work, and the skyline makes more of that.
    if fixed > 0 && count > exact::CAPACITY && corners::suits(problem) {
        add(Method::Corners, Aim::Squeeze, 1.0);
    } else {
        add(Method::Beam(weights), Aim::Squeeze, 1.0);
        if is_among_fixed {
            add(Method::Beam(weights), Aim::Leap, (2.0 * fixed as f64 / count as f64).min(1.0));
        }
    }
    if count <= Bin::MANY && looks_cut(problem) {
        add(Method::Beam(&Weights::TIGHT), Aim::Bound, 2.0);
    }
    if count <= exact::CAPACITY {
        add(Method::Exact, Aim::Proof, if count <= exact::USUAL_REACH { 8.0 } else { 1.0 });
    }
    tactics
}

/// Whether sides, alone or in pairs, come to the same lengths, as they do when the pieces were
/// cut from one rectangle and do not when their sizes were drawn at random.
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

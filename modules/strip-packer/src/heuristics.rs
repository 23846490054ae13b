//! Two fast methods that give the first packings: best fit, and shelves.

use std::collections::{BTreeSet, VecDeque};

use crate::best::BestSoFar;
use crate::budget::{Stopped, WorkCounter};
use crate::search::Bin;
use crate::{Outline, Placement, Problem, Rotation, Size};

/// Packs every free piece above the fixed ones in O(n log n): the lowest gap takes the widest piece
/// that fits it.
pub fn best_fit(problem: &Problem) -> Vec<Placement> {
    let mut outline = Outline::new(problem.width());
    let mut fixed: Vec<Placement> = problem.fixed().map(|(_, place)| place).collect();
    fixed.sort_by(|a, b| a.top().total_cmp(&b.top()));
    for place in fixed.iter().filter(|place| place.top() > 0.0) {
        outline.raise(place.left, place.right(), place.top());
    }

    // Each pose of each unplaced piece, by width. Positive floats sort as their bits do.
    let keys = |piece| {
        problem.poses(piece).map(move |it| (it.width.to_bits(), it.height.to_bits(), piece))
    };
    let mut unplaced: BTreeSet<_> = problem.free().flat_map(|(piece, _)| keys(piece)).collect();
    let mut placements =
        problem.with_free_at(problem.free().map(|(_, size)| size.at(0.0, 0.0)).collect());
    while !unplaced.is_empty() {
        let gap = outline.lowest_gap();
        let limit = ((gap.right - gap.left + problem.slack()).to_bits(), u64::MAX, usize::MAX);
        let Some(&(width, height, piece)) = unplaced.range(..=limit).next_back() else {
            outline.raise(gap.left, gap.right, gap.walls[0].min(gap.walls[1]));
            continue;
        };
        keys(piece).for_each(|key| _ = unplaced.remove(&key));
        let size = Size { width: f64::from_bits(width), height: f64::from_bits(height) };
        // Beside the taller wall, so that what is left of the gap can join the lower one.
        let left = if gap.walls[0] >= gap.walls[1] { gap.left } else { gap.right - size.width };
        let place = size.at(left.max(gap.left), gap.floor);
        outline.raise(place.left, place.right().min(gap.right), place.top());
        placements[piece] = place;
    }
    placements
}

/// How many of the next tallest pieces are tried for the end of a row.
const CHOICES: usize = 64;

/// Offers a packing in rows of pieces of nearly one height, which waste little among thousands of
/// pieces. In a wide strip it tries columns too.
pub fn shelves(best: &mut BestSoFar, work: &mut WorkCounter) -> Result<(), Stopped> {
    let problem = best.problem;
    if problem.fixed().next().is_some() {
        return Ok(());
    }
    best.offer(in_rows(&Bin::new(problem, f64::INFINITY), work)?);

    // Short columns waste less than long rows, but their height has to be guessed.
    let mut stride = 0.8;
    while stride > 0.02 && !best.is_final() && best.packing.height < problem.width() {
        let bin = Bin::new(problem, best.ceiling(stride)).transposed();
        let columns = in_rows(&bin, work)?;
        let is_better = columns.iter().all(|place| bin.contains(place))
            && best.offer(columns.iter().map(Placement::transposed).collect());
        if !is_better {
            stride *= 0.6;
        }
    }
    Ok(())
}

/// Stands the pieces upright and puts them in rows, tallest first. Ignores the bin's height.
fn in_rows(bin: &Bin, work: &mut WorkCounter) -> Result<Vec<Placement>, Stopped> {
    work.spend(4 * bin.sizes.len())?;
    let upright = |(&size, &rotation): (&Size, &Rotation)| {
        let turns = rotation == Rotation::Allowed && size.width > size.height;
        if turns { size.turned() } else { size }
    };
    let mut waiting: Vec<(usize, Size)> =
        bin.sizes.iter().zip(&bin.rotations).map(upright).enumerate().collect();
    let mut placements: Vec<_> = waiting.iter().map(|(_, size)| size.at(0.0, 0.0)).collect();
    waiting.sort_by(|(_, a), (_, b)| b.height.total_cmp(&a.height));
    let mut waiting = VecDeque::from(waiting);

    let mut floor = 0.0;
    while let Some(&(_, tallest)) = waiting.front() {
        let row = best_row(&waiting, bin.width + bin.slack, work)?;
        let mut left = 0.0;
        let positions = (0..row.tallest).chain(row.others.into_iter().flatten());
        for (taken, position) in positions.enumerate() {
            let (piece, size) = waiting.remove(position - taken).expect("the row is made of them");
            placements[piece] = size.at(left, floor);
            left += size.width;
        }
        floor += tallest.height;
    }
    Ok(placements)
}

/// The pieces still to be shelved, tallest first, each with its index.
type Queue = VecDeque<(usize, Size)>;

/// The first `tallest` pieces of the queue, and up to two others by their positions in it.
#[derive(Clone, Copy)]
struct Row {
    tallest: usize,
    others: [Option<usize>; 2],
    area: f64,
}

/// The row, as high as the tallest piece, that covers the most area.
fn best_row(waiting: &Queue, width: f64, work: &mut WorkCounter) -> Result<Row, Stopped> {
    // The width that is left and the area that is covered, as each of the tallest joins the row.
    let mut starts: Vec<(f64, f64)> = Vec::new();
    let (mut gap, mut area) = (width, 0.0);
    for (_, size) in waiting {
        (gap, area) = (gap - size.width, area + size.area());
        if gap < 0.0 && !starts.is_empty() {
            break;
        }
        starts.push((gap, area));
    }

    let mut best = Row { tallest: 1, others: [None; 2], area: 0.0 };
    let mut consider = |row: Row| best = if row.area > best.area { row } else { best };
    for (last, &(gap, area)) in starts.iter().enumerate().rev().take(4) {
        let tallest = last + 1;
        consider(Row { tallest, others: [None; 2], area });
        let next = (tallest..).zip(waiting.range(tallest..).map(|&(_, size)| size));
        let choices: Vec<_> = next.take(CHOICES).filter(|(_, size)| size.width <= gap).collect();
        work.spend(4 + choices.len() * choices.len() / 64)?;
        for (index, &(first, one)) in choices.iter().enumerate() {
            let (gap, area) = (gap - one.width, area + one.area());
            consider(Row { tallest, others: [Some(first), None], area });
            for &(second, two) in choices[index + 1..].iter().filter(|(_, two)| two.width <= gap) {
                let area = area + two.area();
                consider(Row { tallest, others: [Some(first), Some(second)], area });
            }
        }
    }
    Ok(best)
}

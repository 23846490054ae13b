//! Rows of pieces of nearly one height. Among thousands of pieces such rows waste next to nothing.

use std::collections::VecDeque;

use super::bin::Bin;
use super::geometry::{Placement, Rotation, Size};
use super::meter::{Meter, Stopped};
use super::record::Record;

/// How many of the next tallest pieces are tried for the end of a row.
const CHOICES: usize = 64;

/// Offers the record a packing in rows, and in a flat strip some in columns too.
pub fn improve(record: &mut Record, meter: &mut Meter) -> Result<(), Stopped> {
    let problem = record.problem();
    if problem.fixed().next().is_some() {
        return Ok(());
    }
    record.offer(in_rows(&Bin::new(problem, f64::INFINITY), meter)?);

    // Short lines are more even than long ones, but a column's height has to be guessed.
    let mut stride = 0.8;
    while stride > 0.02 && !record.is_final() && record.best().height < problem.width() {
        let bin = Bin::new(problem, record.ceiling(stride)).transposed();
        let columns = in_rows(&bin, meter)?;
        let fits =
            |place: &Placement| bin.admits(Size { width: place.right(), height: place.top() });
        let is_better = columns.iter().all(fits)
            && record.offer(columns.iter().map(Placement::transposed).collect());
        if !is_better {
            stride *= 0.6;
        }
    }
    Ok(())
}

/// Stands the pieces up and shelves them, tallest first, heedless of the bin's height.
fn in_rows(bin: &Bin, meter: &mut Meter) -> Result<Vec<Placement>, Stopped> {
    meter.spend(4 * bin.sizes.len())?;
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
        let row = best_row(&waiting, bin.width + bin.slack, meter)?;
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

/// So many of the tallest pieces, and up to two others, by ascending position in the queue.
#[derive(Clone, Copy)]
struct Row {
    tallest: usize,
    others: [Option<usize>; 2],
    area: f64,
}

/// The row, as high as the tallest piece, that covers the most area.
fn best_row(
    waiting: &VecDeque<(usize, Size)>,
    width: f64,
    meter: &mut Meter,
) -> Result<Row, Stopped> {
    // What the tallest pieces leave of the width, and what they cover, as each joins the row.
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
        meter.spend(4 + choices.len() * choices.len() / 64)?;
        for (index, &(first, one)) in choices.iter().enumerate() {
            let (gap, area) = (gap - one.width, area + one.area());
            consider(Row { tallest, others: [Some(first), None], area });
            for &(second, two) in choices[index + 1..].iter().filter(|(_, two)| two.width <= gap) {
                consider(Row {
                    tallest,
                    others: [Some(first), Some(second)],
                    area: area + two.area(),
                });
            }
        }
    }
    Ok(best)
}

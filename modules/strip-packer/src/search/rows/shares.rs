//! A lower bound from a linear programme, in which the pieces are cut into rows and the rows may
//! be stacked in any order.
//!
//! Its dual gives each piece a share of the bin's height. Spread evenly over each piece's own
//! height, the shares in any row add up to at most 1. They work as areas do, but a piece that
//! leaves an awkward gap beside it counts for more.

use crate::budget::{Stopped, WorkCounter};
use crate::search::Bin;

/// With more rows than this worth keeping, the pieces fill the width so well that the shares would
/// say no more than the areas.
const MOST_ROWS: usize = 1024;

const ROUNDING: f64 = 1e-9;

/// A share for each piece. No packing is lower than their sum.
///
/// It is the simplex method, with the best row as each new column. The shares are scaled by the
/// best row's value, so the bound holds whatever rounding does to the method.
pub fn shares(bin: &Bin, work: &mut WorkCounter) -> Result<Vec<f64>, Stopped> {
    let count = bin.sizes.len();
    // The inverse of the basis, which starts as a row for each piece alone. The sums of its lines
    // are the heights of the rows, and the sums of its columns are the duals.
    let mut inverse = vec![vec![0.0; count]; count];
    (0..count).for_each(|piece| inverse[piece][piece] = bin.sizes[piece].height);
    let mut best = vec![0.0; count];
    for _ in 0..20 * count {
        work.spend(1 + count * count / 16)?;
        let dual = |piece: usize| inverse.iter().map(|line| line[piece]).sum::<f64>().max(0.0);
        let duals: Vec<f64> = (0..count).map(dual).collect();
        let Some(row) = best_row(bin, &duals, work)? else { break };
        if duals.iter().sum::<f64>() > row.value * best.iter().sum::<f64>() {
            best = duals.iter().map(|dual| dual / row.value).collect();
        }
        if row.value <= 1.0 + ROUNDING {
            break;
        }

        let mut column = vec![0.0; count];
        for (piece, part) in column.iter_mut().enumerate() {
            let pose = bin.poses(piece).zip(row.pieces).find(|(_, set)| set >> piece & 1 == 1);
            *part = pose.map_or(0.0, |(pose, _)| 1.0 / pose.height);
        }
        let times_column = |line: &Vec<f64>| line.iter().zip(&column).map(|(a, b)| a * b).sum();
        let rates: Vec<f64> = inverse.iter().map(times_column).collect();
        let ratios = (0..count).filter(|&line| rates[line] > ROUNDING);
        let ratios = ratios.map(|line| (line, inverse[line].iter().sum::<f64>() / rates[line]));
        let Some((leaving, _)) = ratios.min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        let pivot: Vec<f64> = inverse[leaving].iter().map(|entry| entry / rates[leaving]).collect();
        for (line, rate) in inverse.iter_mut().zip(rates) {
            line.iter_mut().zip(&pivot).for_each(|(entry, pivot)| *entry -= rate * pivot);
        }
        inverse[leaving] = pivot;
    }
    Ok(best)
}

/// Pieces that fit side by side.
#[derive(Clone, Copy)]
struct Row {
    width: f64,
    value: f64,
    /// Those in their first pose, and those in their second.
    pieces: [u64; 2],
}

/// Solves the knapsack problem, by keeping each row that is worth more than all narrower ones.
fn best_row(bin: &Bin, duals: &[f64], work: &mut WorkCounter) -> Result<Option<Row>, Stopped> {
    let mut rows = vec![Row { width: 0.0, value: 0.0, pieces: [0; 2] }];
    for (piece, dual) in duals.iter().enumerate().filter(|&(_, &dual)| dual > 0.0) {
        let before = rows.len();
        for (turn, pose) in bin.poses(piece).enumerate() {
            let room = bin.width + bin.slack - pose.width;
            let start = rows.len();
            rows.extend_from_within(..rows[..before].partition_point(|row| row.width <= room));
            for row in &mut rows[start..] {
                row.width += pose.width;
                row.value += dual / pose.height;
                row.pieces[turn] |= 1 << piece;
            }
        }
        work.spend(1 + rows.len() / 3)?;
        rows.sort_by(|a, b| a.width.total_cmp(&b.width).then(b.value.total_cmp(&a.value)));
        rows.dedup_by(|wider, kept| wider.value <= kept.value);
        if rows.len() > MOST_ROWS {
            return Ok(None);
        }
    }
    Ok(rows.pop())
}

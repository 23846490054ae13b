//! Gives pieces whose levels are chosen their places from left to right.

use crate::Placement;
use crate::budget::{Stopped, WorkCounter};
use crate::search::Bin;

/// Sets `left` for as many of the first pieces as fit together, and gives their number. The pieces
/// are given lowest first, and `done` of them are arranged already.
pub fn arrange(
    bin: &Bin,
    places: &mut [Placement],
    done: usize,
    work: &mut WorkCounter,
) -> Result<usize, Stopped> {
    for last in done..places.len() {
        // If the new piece does not fit, a few pieces before it usually show that much sooner.
        for start in (1..last.saturating_sub(3)).rev().step_by(3) {
            if !Rows::new(bin, &mut places[start..=last].to_vec()).fill(work)? {
                return Ok(last);
            }
        }
        if !Rows::new(bin, &mut places[..=last]).fill(work)? {
            return Ok(last);
        }
    }
    Ok(places.len())
}

/// There is a row at each piece's bottom. Two pieces that share any row share one of these.
struct Rows<'a> {
    bin: &'a Bin,
    places: &'a mut [Placement],
    /// Piece `i` crosses the rows from `i` up to `ends[i]`.
    ends: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Row {
    filled_to: f64,
    /// The width of the pieces that have yet to go into it.
    waiting: f64,
}

impl<'a> Rows<'a> {
    fn new(bin: &'a Bin, places: &'a mut [Placement]) -> Self {
        let end = |(piece, place): (usize, &Placement)| {
            places.partition_point(|other| other.bottom < place.top() - bin.slack).max(piece + 1)
        };
        Self { bin, ends: places.iter().enumerate().map(end).collect(), places }
    }

    /// Whether the pieces fit. If not, they are left as they were.
    fn fill(&mut self, work: &mut WorkCounter) -> Result<bool, Stopped> {
        let mut rows = vec![Row { filled_to: 0.0, waiting: 0.0 }; self.places.len()];
        for (piece, place) in self.places.iter().enumerate() {
            rows[piece..self.ends[piece]].iter_mut().for_each(|row| row.waiting += place.width);
        }
        self.place(&rows, &(0..rows.len()).collect::<Vec<_>>(), (0.0, 0), work)
    }

    /// Slides the pieces in from the right, in order of `left` and then of index. `least` is the
    /// first such pair that is still allowed.
    fn place(
        &mut self,
        rows: &[Row],
        waiting: &[usize],
        least: (f64, usize),
        work: &mut WorkCounter,
    ) -> Result<bool, Stopped> {
        work.spend(3 + rows.len() / 2)?;
        let stop = |&piece: &usize| {
            let crossed = rows[piece..self.ends[piece]].iter();
            (crossed.fold(0.0, |left, row| row.filled_to.max(left)), piece)
        };
        let mut stops: Vec<(f64, usize)> = waiting.iter().map(stop).collect();
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        // A piece that would fit wholly to the left of the next one loses nothing by going first.
        let mut first_right = f64::INFINITY;
        for (left, piece) in stops {
            let overflows =
                |row: &Row| row.filled_to.max(left) + row.waiting > self.bin.width + self.bin.slack;
            if left > first_right || rows.iter().any(overflows) {
                break;
            }
            let width = self.places[piece].width;
            first_right = first_right.min(left + width);
            if (left, piece) < least {
                continue;
            }
            let mut rows = rows.to_vec();
            for row in &mut rows[piece..self.ends[piece]] {
                *row = Row { filled_to: left + width, waiting: row.waiting - width };
            }
            let others: Vec<usize> = waiting.iter().copied().filter(|&it| it != piece).collect();
            if self.place(&rows, &others, (left, piece), work)? {
                self.places[piece].left = left;
                return Ok(true);
            }
        }
        Ok(waiting.is_empty())
    }
}

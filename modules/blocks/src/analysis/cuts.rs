//! Whether straight cuts alone solve a perfect fit.

use std::sync::atomic::AtomicBool;

use foldhash::HashMap;

use super::count::ALWAYS_EXACT;
use super::fit::{self, Edges, Fit, NoFit, Work};
use crate::block::{Block, TOLERANCE};

/// The search has a table of every subset of the pieces.
const MOST_SEARCHED: usize = 22;
const STEPS: u64 = 40_000_000;

/// Whether some solution comes apart into its blocks, the fixed ones too, by cuts that each go
/// right across a part. A pinwheel does not. None if the search was cancelled or ran out of work.
pub fn straight_cuts_solve(blocks: &[Block], cancel: &AtomicBool) -> Option<bool> {
    let is_few = blocks.len() <= ALWAYS_EXACT;
    let mut work = Work { steps: if is_few { u64::MAX } else { STEPS }, cancel };
    if fit::is_solved(blocks) && comes_apart(blocks, &mut work) == Some(true) {
        return Some(true);
    }
    let fit = match Fit::of(blocks) {
        Ok(fit) => fit,
        Err(no_fit) => return (no_fit == NoFit::Impossible).then_some(false),
    };
    let mut pieces = Vec::new();
    for shape in &fit.shapes {
        let turns: Vec<[f64; 2]> =
            shape.turns.iter().map(|it| it.map(|side| side as f64)).collect();
        let corner = shape.fixed_at.map(|Edges([left, bottom, ..])| [left as f64, bottom as f64]);
        pieces
            .extend((0..shape.count_in(fit.stock)).map(|_| Piece { turns: turns.clone(), corner }));
    }
    if pieces.len() > MOST_SEARCHED {
        return None;
    }
    let mut areas = vec![0.0];
    for [width, height] in pieces.iter().map(|piece| piece.turns[0]) {
        areas.extend(areas.clone().iter().map(|area| area + width * height));
    }
    let fixed =
        pieces.iter().enumerate().map(|(at, it)| usize::from(it.corner.is_some()) << at).sum();
    let (all, size) = (areas.len() - 1, fit.size.map(|side| side as f64));
    let (slack, answers) = (TOLERANCE * size[0], HashMap::default());
    let has_grid = fit.has_grid();
    Search { pieces, areas, fixed, has_grid, slack, answers, work }.fills(all, [0.0; 2], size)
}

/// Whether these blocks come apart as they lie.
fn comes_apart(blocks: &[Block], work: &mut Work) -> Option<bool> {
    let edges = |block: &Block| [[block.left(), block.right()], [block.bottom(), block.top()]];
    let mut parts = vec![Vec::from_iter(blocks.iter().map(edges))];
    while let Some(mut part) = parts.pop() {
        let count = parts.len();
        for axis in [0, 1] {
            part.sort_by(|a, b| a[axis][0].total_cmp(&b[axis][0]));
            let (mut start, mut reach) = (0, part[0][axis][1]);
            for (at, block) in part.iter().enumerate().skip(1) {
                work.step()?;
                if block[axis][0] >= reach - TOLERANCE {
                    parts.push(part[start..at].to_vec());
                    start = at;
                }
                reach = reach.max(block[axis][1]);
            }
            if start > 0 {
                parts.push(part[start..].to_vec());
                break;
            }
        }
        if part.len() > 1 && parts.len() == count {
            return Some(false);
        }
    }
    Some(true)
}

struct Piece {
    turns: Vec<[f64; 2]>,
    /// The lower left corner of a fixed block.
    corner: Option<[f64; 2]>,
}

/// A set of pieces has a bit for each.
struct Search<'a> {
    pieces: Vec<Piece>,
    /// By set.
    areas: Vec<f64>,
    fixed: usize,
    has_grid: bool,
    slack: f64,
    /// By set, width and corner.
    answers: HashMap<(usize, [i64; 3]), bool>,
    work: Work<'a>,
}

impl Search<'_> {
    /// Whether the rectangle can be cut into the pieces of `set`, which have its area.
    fn fills(&mut self, set: usize, corner: [f64; 2], size: [f64; 2]) -> Option<bool> {
        let fits = |piece: &Piece| {
            let from = piece.corner.map_or([0.0; 2], |own| [0, 1].map(|n| own[n] - corner[n]));
            let is_inside = |turn: &[f64; 2], n: usize| {
                from[n] >= -self.slack && from[n] + turn[n] <= size[n] + self.slack
            };
            piece.turns.iter().any(|turn| is_inside(turn, 0) && is_inside(turn, 1))
        };
        if !self.pieces.iter().enumerate().all(|(at, piece)| set >> at & 1 == 0 || fits(piece)) {
            return Some(false);
        } else if set.is_power_of_two() {
            return Some(true);
        }
        // Where the rectangle lies matters only to fixed blocks.
        let has_fixed = set & self.fixed != 0;
        let [x, y] = if has_fixed { corner } else { [0.0; 2] };
        let key = (set, [size[0], x, y].map(|length| (length / self.slack).round() as i64));
        if let Some(&answer) = self.answers.get(&key) {
            return Some(answer);
        }
        let mut part = set;
        let answer = 'parts: loop {
            part = (part - 1) & set;
            if part == 0 {
                break false;
            }
            self.work.step()?;
            for axis in [0, 1] {
                let length = self.areas[part] / size[1 - axis];
                if self.has_grid && length != length as i64 as f64 {
                    continue;
                }
                let (mut low, mut high) = ((part, corner, size), (set ^ part, corner, size));
                (low.2[axis], high.2[axis]) = (length, size[axis] - length);
                high.1[axis] += length;
                // The side with fewer pieces fails sooner.
                if low.0.count_ones() > high.0.count_ones() {
                    if !has_fixed {
                        continue;
                    }
                    std::mem::swap(&mut low, &mut high);
                }
                if self.fills(low.0, low.1, low.2)? && self.fills(high.0, high.1, high.2)? {
                    break 'parts true;
                }
            }
        };
        self.answers.insert(key, answer);
        Some(answer)
    }
}

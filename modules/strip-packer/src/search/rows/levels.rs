//! Chooses a level for each piece, depth first, so that no row holds more than the bin's width.
//!
//! The search goes upwards. At each level it either starts a piece, or leaves the rest of the width
//! empty and rises to the next top of a piece. A state is *dead* if the remaining pieces cannot be
//! given levels at all. That does not depend on places from left to right, so one dead state rules
//! out many others.
//!
//! A packing can be turned upside down, so only those with at least half of the pieces' area in the
//! lower half of the bin are looked for. Moving a piece down keeps that true.

use super::across;
use super::dead::DeadStates;
use super::shares::shares;
use crate::budget::{Stopped, WorkCounter};
use crate::search::remaining::{Corner, members};
use crate::search::{Bin, SearchResult};
use crate::{Placement, Size};

/// A bit for each pose.
type Poses = u64;

#[derive(Clone, Copy)]
struct Pose {
    piece: usize,
    size: Size,
    /// The piece's share of the bin's height, for each unit of its own.
    rate: f64,
    /// All poses of its piece.
    own: Poses,
    /// Those of the equal pieces that go before it.
    earlier: Poses,
}

#[derive(Clone, Copy)]
struct State {
    level: f64,
    /// The pieces that have no level yet, and their poses.
    pieces: u64,
    poses: Poses,
    /// The index in `tops` of the first piece that reaches above the level.
    first_open: usize,
    /// What those pieces leave of the width, and of a row's rate of 1.
    free_width: f64,
    free_rate: f64,
    /// What has been left empty so far, in area and in shares.
    lost_area: f64,
    lost_shares: f64,
    /// Poses that could have started here or lower down, which led to a dead state.
    dead: Poses,
    /// Poses that were tried at this level, and led to levels that could not be arranged.
    tried: Poses,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Dead,
    /// There is no packing from here, though there may be levels.
    Failed,
    Packed,
}

/// The top of a piece that has a level.
#[derive(Clone, Copy)]
struct Top {
    level: f64,
    width: f64,
    rate: f64,
}

pub struct LevelSearch<'a> {
    bin: &'a Bin,
    /// Widest first.
    poses: Vec<Pose>,
    spare_area: f64,
    spare_shares: f64,
    /// The pieces that have levels, lowest first, and their indices.
    places: Vec<Placement>,
    placed: Vec<usize>,
    /// Their tops, lowest first.
    tops: Vec<Top>,
    /// So many of the first pieces are known to have an arrangement.
    arranged_count: usize,
    /// Once this many of the first pieces have failed to be arranged, nothing more is added to them.
    failed_count: usize,
    dead_states: DeadStates<'a>,
    corners: Vec<Corner>,
}

impl<'a> LevelSearch<'a> {
    /// `None` if the pieces' areas or shares already show that they do not fit.
    pub fn new(bin: &'a Bin, work: &mut WorkCounter) -> Result<Option<Self>, Stopped> {
        let spare_area = bin.width * bin.height - bin.piece_area() + 2.0 * bin.area_slack();
        if spare_area < 0.0 {
            return Ok(None);
        }
        let shares = shares(bin, work)?;
        // A piece can lose the slack at its top, and with it that part of its share.
        let margin = 2.0 * bin.slack * shares.len() as f64 + 1e-12 * bin.height;
        let spare_shares = bin.height - shares.iter().sum::<f64>() + margin;
        Ok((spare_shares >= 0.0).then(|| Self {
            bin,
            poses: poses(bin, &shares),
            spare_area,
            spare_shares,
            places: Vec::new(),
            placed: Vec::new(),
            tops: Vec::new(),
            arranged_count: 0,
            failed_count: usize::MAX,
            dead_states: DeadStates::new(bin),
            corners: Vec::new(),
        }))
    }

    pub fn run(mut self, work: &mut WorkCounter) -> SearchResult {
        let start = State {
            level: 0.0,
            pieces: self.poses.iter().fold(0, |all, pose| all | 1 << pose.piece),
            poses: self.poses.iter().fold(0, |all, pose| all | pose.own),
            first_open: 0,
            free_width: self.bin.width,
            free_rate: 1.0,
            lost_area: 0.0,
            lost_shares: 0.0,
            dead: 0,
            tried: 0,
        };
        if self.visit(start, work)? != Verdict::Packed {
            return Ok(None);
        }
        let mut places = self.places.clone();
        self.placed.iter().zip(self.places).for_each(|(&piece, place)| places[piece] = place);
        Ok(Some(places))
    }

    fn visit(&mut self, mut state: State, work: &mut WorkCounter) -> Result<Verdict, Stopped> {
        work.spend(2)?;
        if state.poses == 0 {
            self.arranged_count =
                across::arrange(self.bin, &mut self.places, self.arranged_count, work)?;
            if self.arranged_count == self.places.len() {
                return Ok(Verdict::Packed);
            }
            self.failed_count = self.arranged_count + 1;
            return Ok(Verdict::Failed);
        }
        let room = state.free_width + self.bin.slack;
        let too_wide = self.poses.partition_point(|pose| pose.size.width > room);
        let fitting = state.poses & Poses::MAX.unbounded_shl(too_wide as u32);
        state.dead &= fitting;
        let choices = fitting & !state.dead & !state.tried;
        let mut room = None;
        // Between two pieces at one level, a look-up costs more than it saves.
        if choices != 0 && self.places.last().is_none_or(|last| last.bottom < state.level) {
            self.find_corners(&state);
            room = self.dead_states.check(state.pieces, &self.corners, work)?;
            if room.is_none() {
                return Ok(Verdict::Dead);
            }
        }

        let mut verdict = if fitting & state.tried == 0 { Verdict::Dead } else { Verdict::Failed };
        for index in members(choices) {
            let pose = &self.poses[index];
            if state.poses & pose.earlier != 0
                || state.level + pose.size.height > self.bin.height + self.bin.slack
            {
                continue;
            }
            match self.start(index, state, work)? {
                Verdict::Packed => return Ok(Verdict::Packed),
                Verdict::Dead => state.dead |= 1 << index,
                Verdict::Failed if self.failed_count <= self.places.len() => {
                    return Ok(Verdict::Failed);
                }
                Verdict::Failed => {
                    state.tried |= 1 << index;
                    (verdict, self.failed_count) = (Verdict::Failed, usize::MAX);
                }
            }
        }
        if let Some(higher) = self.rise(&state) {
            verdict = verdict.max(self.visit(higher, work)?);
        }
        if let (Some(room), Verdict::Dead) = (room, verdict) {
            self.dead_states.add(state.pieces, room);
        }
        Ok(verdict)
    }

    /// Starts a pose at the state's level, and searches on.
    fn start(
        &mut self,
        index: usize,
        mut state: State,
        work: &mut WorkCounter,
    ) -> Result<Verdict, Stopped> {
        let Pose { piece, size, rate, own, .. } = self.poses[index];
        let top = Top { level: state.level + size.height, width: size.width, rate };
        let lower = self.tops[state.first_open..].iter().filter(|other| other.level < top.level);
        let position = state.first_open + lower.count();
        self.tops.insert(position, top);
        self.places.push(size.at(0.0, state.level));
        self.placed.push(piece);
        state.pieces &= !(1 << piece);
        state.poses &= !own;
        state.free_width -= size.width;
        state.free_rate -= rate;
        let verdict = self.visit(state, work)?;
        if verdict != Verdict::Packed {
            self.tops.remove(position);
            self.places.pop();
            self.placed.pop();
            self.arranged_count = self.arranged_count.min(self.places.len());
        }
        Ok(verdict)
    }

    /// The state at the next top of a piece, unless it is plainly dead.
    fn rise(&self, state: &State) -> Option<State> {
        let (level, slack) = (self.tops.get(state.first_open)?.level, self.bin.slack);
        let (step, middle) = (level - state.level, self.bin.height / 2.0);
        let mut next = State { level, tried: 0, ..*state };
        next.lost_area += step * state.free_width;
        next.lost_shares += step * state.free_rate;
        let lost_below_middle = next.lost_area - (level - middle).max(0.0) * state.free_width;
        if next.lost_area > self.spare_area
            || next.lost_shares > self.spare_shares
            || (state.level < middle && lost_below_middle > self.spare_area / 2.0)
        {
            return None;
        }
        // A piece that fits into the room left empty could be moved there, and that has been tried.
        let height = |index: usize| self.poses[index].size.height;
        if members(state.dead).any(|index| height(index) <= step) {
            return None;
        }
        // Every remaining piece must still fit under the ceiling.
        let headroom = self.bin.height + slack - level;
        let low_enough = members(state.poses).filter(|&index| height(index) <= headroom);
        if low_enough.fold(0, |all, index| all | self.poses[index].own) != state.poses {
            return None;
        }
        for top in self.tops[state.first_open..].iter().take_while(|it| it.level <= level + slack) {
            next.first_open += 1;
            next.free_width += top.width;
            next.free_rate += top.rate;
        }
        Some(next)
    }

    /// The staircase that the open pieces would leave if they stood with the highest on the left.
    fn find_corners(&mut self, state: &State) {
        self.corners.clear();
        let mut x = 0.0;
        for top in self.tops[state.first_open..].iter().rev() {
            self.corners.push(Corner { x, y: top.level });
            x += top.width;
        }
        self.corners.push(Corner { x, y: state.level });
    }
}

/// Every pose of every piece, widest first.
fn poses(bin: &Bin, shares: &[f64]) -> Vec<Pose> {
    let mut poses = Vec::new();
    for (piece, share) in shares.iter().enumerate() {
        let pose = |size: Size| Pose { piece, size, rate: share / size.height, own: 0, earlier: 0 };
        poses.extend(bin.poses(piece).map(pose));
    }
    poses.sort_by(|a, b| {
        b.size.width.total_cmp(&a.size.width).then(b.size.height.total_cmp(&a.size.height))
    });
    for index in 0..poses.len() {
        let piece = poses[index].piece;
        for (bit, other) in poses.clone().iter().map(|pose| pose.piece).enumerate() {
            let is_equal = bin.rotations[other] == bin.rotations[piece]
                && bin.poses(other).any(|pose| pose == bin.sizes[piece]);
            poses[index].own |= Poses::from(other == piece) << bit;
            poses[index].earlier |= Poses::from(other < piece && is_equal) << bit;
        }
    }
    poses
}

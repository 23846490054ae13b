//! Remembers the dead states of a level search, and recognises others that have no more room.

use std::ops::Range;

use foldhash::HashMap;

use crate::budget::{Stopped, WorkCounter};
use crate::search::Bin;
use crate::search::remaining::{Corner, Remaining, contains};

/// When the states take about this much memory, they are forgotten.
const MOST_BYTES: usize = 64 << 20;

/// Most sets of pieces are met only a few times, and are not worth the set-up for trimming.
const VISITS_BEFORE_TRIMMING: usize = 8;

const SAMPLES: usize = 16;

/// The free room, as it would be if the open pieces stood side by side with the highest on the left.
pub struct Room {
    /// Which of all the corners ever stored are its own.
    corners: Range<usize>,
    /// Its floor at even steps across the bin, roughly. That settles most comparisons.
    samples: [u8; SAMPLES],
    /// The rule for the bin's lower half binds only states below the middle, so the two kinds are
    /// not compared.
    is_past_middle: bool,
}

/// What is known of one set of remaining pieces.
#[derive(Default)]
struct Subset<'a> {
    visits: usize,
    remaining: Option<Box<Remaining<'a>>>,
    /// Below the middle, and past it.
    dead: [Vec<Room>; 2],
}

pub struct DeadStates<'a> {
    bin: &'a Bin,
    subsets: HashMap<u64, Subset<'a>>,
    /// The rooms' corners, end to end, and how many before them have been forgotten.
    corners: Vec<Corner>,
    forgotten: usize,
    bytes: usize,
    trimmed: Vec<Corner>,
}

impl<'a> DeadStates<'a> {
    pub fn new(bin: &'a Bin) -> Self {
        Self {
            bin,
            subsets: HashMap::default(),
            corners: Vec::new(),
            forgotten: 0,
            bytes: 0,
            trimmed: Vec::new(),
        }
    }

    /// The room above these corners, unless the pieces are known not to fit into it.
    pub fn check(
        &mut self,
        pieces: u64,
        corners: &[Corner],
        work: &mut WorkCounter,
    ) -> Result<Option<Room>, Stopped> {
        let bin = self.bin;
        if self.bytes > MOST_BYTES {
            *self = Self { forgotten: self.forgotten + self.corners.len(), ..Self::new(bin) };
        }
        let subset = self.subsets.entry(pieces).or_default();
        subset.visits += 1;
        if subset.visits == 1 {
            self.bytes += 2 * size_of::<Subset>();
        } else if subset.visits == VISITS_BEFORE_TRIMMING {
            let remaining = subset.remaining.insert(Box::new(Remaining::new(bin, pieces)));
            self.bytes += remaining.bytes();
            work.spend(remaining.steps())?;
        }
        work.spend(4)?;
        corners.clone_into(&mut self.trimmed);
        if subset.remaining.as_ref().is_some_and(|it| it.trim(&mut self.trimmed).is_none()) {
            return Ok(None);
        }
        // Trimming pushes the pieces up, which the rule for the lower half does not allow.
        let is_past_middle = corners.iter().all(|corner| corner.y >= bin.height / 2.0);
        let corners = if is_past_middle { &self.trimmed } else { corners };

        let mut samples = [u8::MAX; SAMPLES];
        for corner in corners {
            let first = (corner.x / bin.width * SAMPLES as f64 + 0.5) as usize;
            samples[first.min(SAMPLES)..].fill((corner.y / bin.height * 255.0) as u8);
        }
        let dead = &subset.dead[usize::from(is_past_middle)];
        let stored = |room: &Room| {
            &self.corners[room.corners.start - self.forgotten..][..room.corners.len()]
        };
        let has_more_room = |other: &Room| {
            is_nowhere_higher(&other.samples, &samples) && contains(stored(other), corners, bin)
        };
        let found = dead.iter().rev().position(has_more_room);
        work.spend(2 + found.unwrap_or(dead.len()) / 16)?;
        if found.is_some() {
            return Ok(None);
        }
        let start = self.forgotten + self.corners.len();
        self.corners.extend_from_slice(corners);
        self.bytes += size_of::<Room>() + size_of_val(corners);
        Ok(Some(Room { corners: start..start + corners.len(), samples, is_past_middle }))
    }

    /// Notes that the pieces do not fit into a room from [`Self::check`].
    pub fn add(&mut self, pieces: u64, room: Room) {
        if let Some(subset) = self.subsets.get_mut(&pieces)
            && room.corners.start >= self.forgotten
        {
            // Those that seem to lie within the new one are of little more use.
            let dead = &mut subset.dead[usize::from(room.is_past_middle)];
            dead.retain(|other| !is_nowhere_higher(&room.samples, &other.samples));
            dead.push(room);
        }
    }
}

/// With no branch, so that it compiles to a few vector instructions.
#[inline]
fn is_nowhere_higher(a: &[u8; SAMPLES], b: &[u8; SAMPLES]) -> bool {
    a.iter().zip(b).fold(true, |all, (a, b)| all & (a <= b))
}

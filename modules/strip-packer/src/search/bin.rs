//! What every search is given: a bin to fill, the direction to fill it in, random numbers and a
//! count of its work.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::budget::{Stopped, WorkCounter};
use crate::{Placement, Problem, Rotation, Size};

/// A placement for each of a bin's pieces, if the search found a packing.
pub type SearchResult = Result<Option<Vec<Placement>>, Stopped>;

/// The strip, cut off at a height.
#[derive(Debug, Clone)]
pub struct Bin {
    pub width: f64,
    pub height: f64,
    /// The free pieces. A search answers with a placement for each, in this order.
    pub sizes: Vec<Size>,
    /// Whether each of them may be turned.
    pub rotations: Vec<Rotation>,
    /// The fixed pieces, lowest first.
    pub obstacles: Vec<Placement>,
    /// Lengths that differ by no more than this are equal.
    pub slack: f64,
}

impl Bin {
    /// With more pieces than this, nearly every gap has one that fits it well, and a search cannot
    /// afford to try them all.
    pub const MANY: usize = 256;

    pub fn new(problem: &Problem, height: f64) -> Self {
        Self {
            width: problem.width(),
            height,
            sizes: problem.free().map(|(_, size)| size).collect(),
            obstacles: lowest_first(problem.fixed().map(|(_, place)| place)),
            rotations: problem.free().map(|(piece, _)| problem.rotation(piece)).collect(),
            slack: problem.slack(),
        }
    }

    /// The same bin with only these of its pieces, and more obstacles.
    pub fn with(&self, pieces: &[usize], more: &[Placement]) -> Self {
        Self {
            sizes: pieces.iter().map(|&piece| self.sizes[piece]).collect(),
            rotations: pieces.iter().map(|&piece| self.rotations[piece]).collect(),
            obstacles: lowest_first(self.obstacles.iter().chain(more).copied()),
            ..*self
        }
    }

    /// The same bin with x and y swapped.
    pub fn transposed(&self) -> Self {
        Self {
            width: self.height,
            height: self.width,
            sizes: self.sizes.iter().map(|size| size.turned()).collect(),
            obstacles: lowest_first(self.obstacles.iter().map(Placement::transposed)),
            rotations: self.rotations.clone(),
            slack: self.slack,
        }
    }

    /// The least width and the least height that any piece can have here.
    pub fn least(&self) -> Size {
        let poses = (0..self.sizes.len()).flat_map(|piece| self.poses(piece));
        let none = Size { width: f64::INFINITY, height: f64::INFINITY };
        poses.filter(|&pose| self.admits(pose)).fold(none, |least, pose| Size {
            width: least.width.min(pose.width),
            height: least.height.min(pose.height),
        })
    }

    pub fn piece_area(&self) -> f64 {
        self.sizes.iter().map(|size| size.area()).sum()
    }

    /// The most area that the slack along all the pieces' edges can add up to.
    pub fn area_slack(&self) -> f64 {
        self.slack * (self.width + self.height) * self.sizes.len() as f64
    }

    /// Whether a piece of this size fits into the empty bin without turning.
    pub fn admits(&self, size: Size) -> bool {
        size.width <= self.width + self.slack && size.height <= self.height + self.slack
    }

    /// Whether a piece ends before the right wall and below the ceiling.
    pub fn contains(&self, place: &Placement) -> bool {
        self.admits(Size { width: place.right(), height: place.top() })
    }

    pub fn poses(&self, piece: usize) -> impl Iterator<Item = Size> + use<> {
        self.rotations[piece].poses(self.sizes[piece])
    }

    pub fn overlap(&self, a: &Placement, b: &Placement) -> bool {
        let shared = a.overlap(b);
        shared.width > self.slack && shared.height > self.slack
    }
}

fn lowest_first(places: impl Iterator<Item = Placement>) -> Vec<Placement> {
    let mut places: Vec<Placement> = places.collect();
    places.sort_by(|a, b| a.bottom.total_cmp(&b.bottom));
    places
}

/// The direction in which a search fills a bin. Searches go upwards, so the bin is turned for them.
#[derive(Clone, Copy)]
pub struct Direction {
    sideways: bool,
    reversed: bool,
}

impl Direction {
    /// The hard part is to meet the far wall with the last pieces, so that is usually the short
    /// wall. Some attempts go the other way, and with obstacles all four directions are tried.
    pub fn choose(bin: &Bin, failures: u64) -> Self {
        let (short, long) = (bin.width.min(bin.height), bin.width.max(bin.height));
        let has_obstacles = !bin.obstacles.is_empty();
        let takes_long_side = match bin.sizes.len() {
            _ if long < 1.2 * short => failures % 2 == 1,
            // So long a skyline would be slow.
            count if count > Bin::MANY && long > 3.0 * short => false,
            _ if has_obstacles => failures % 2 == 1,
            _ => failures % 8 == 7,
        };
        let sideways = (bin.height < bin.width) != takes_long_side;
        Self { sideways, reversed: has_obstacles && failures % 4 >= 2 }
    }

    /// The same bin, with this direction pointing up.
    pub fn turn(self, bin: &Bin) -> Bin {
        let mut bin = if self.sideways { bin.transposed() } else { bin.clone() };
        if self.reversed {
            bin.obstacles = lowest_first(bin.obstacles.iter().map(|it| it.upside_down(bin.height)));
        }
        bin
    }

    /// Converts a place in the turned bin to its place in `bin`.
    pub fn turn_back(self, place: &Placement, bin: &Bin) -> Placement {
        let height = if self.sideways { bin.width } else { bin.height };
        let place = if self.reversed { place.upside_down(height) } else { *place };
        if self.sideways { place.transposed() } else { place }
    }
}

/// The random numbers and the work counter of one attempt.
pub struct Context<'a> {
    /// A named algorithm, so that a seed gives the same numbers in every release.
    pub rng: ChaCha8Rng,
    pub work: WorkCounter<'a>,
}

impl<'a> Context<'a> {
    /// The streams of one seed are independent of each other.
    pub fn new(seed: u64, stream: u64, work: WorkCounter<'a>) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(stream);
        Self { rng, work }
    }

    /// A random number from 0 to 1.
    pub fn random_fraction(&mut self) -> f64 {
        f64::from(self.rng.next_u32()) / f64::from(u32::MAX)
    }
}

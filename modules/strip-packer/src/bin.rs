//! The question that the searches answer: do the pieces fit under this ceiling?

use super::geometry::{Placement, Rotation, Size};
use super::problem::Problem;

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
    /// With more pieces than this, nearly every gap has one that fits it well, and a search
    /// cannot afford to look at them all.
    pub const MANY: usize = 256;

    pub fn new(problem: &Problem, height: f64) -> Self {
        Self {
            width: problem.width(),
            height,
            sizes: problem.free().map(|(_, size)| size).collect(),
            obstacles: lowest_first(problem.fixed().map(|(_, place)| place)),
            rotations: problem
                .free()
                .map(|(piece, _)| problem.pieces()[piece].rotation())
                .collect(),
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

    /// The same question with x and y swapped.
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

    /// The same question with floor and ceiling swapped.
    pub fn upside_down(&self) -> Self {
        let obstacles = self.obstacles.iter().map(|place| place.upside_down(self.height));
        Self { obstacles: lowest_first(obstacles), ..self.clone() }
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

    /// How much area the slack along every piece's edges can hide.
    pub fn area_slack(&self) -> f64 {
        self.slack * (self.width + self.height) * self.sizes.len() as f64
    }

    /// Whether a piece of this size, lying so, fits into the empty bin.
    pub fn admits(&self, size: Size) -> bool {
        size.width <= self.width + self.slack && size.height <= self.height + self.slack
    }

    /// The distinct ways up of a piece.
    pub fn poses(&self, piece: usize) -> impl Iterator<Item = Size> + use<> {
        self.rotations[piece].poses(self.sizes[piece])
    }

    pub fn overlap(&self, a: &Placement, b: &Placement) -> bool {
        a.right().min(b.right()) - a.left.max(b.left) > self.slack
            && a.top().min(b.top()) - a.bottom.max(b.bottom) > self.slack
    }
}

fn lowest_first(places: impl Iterator<Item = Placement>) -> Vec<Placement> {
    let mut places: Vec<Placement> = places.collect();
    places.sort_by(|a, b| a.bottom.total_cmp(&b.bottom));
    places
}

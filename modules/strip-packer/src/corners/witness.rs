//! A view of a search as it goes, for training the networks.

use super::sight::Sight;

/// What is costly to show comes as a closure, which `()` never calls.
pub trait Witness {
    /// A move is a candidate, at this guess of its cost. They are numbered from 0 in each layer.
    fn glanced(&mut self, _shared: &[f32; 12], _own: &[f32; 16], _guess: f32) {}

    /// A candidate was made, and has this cost. That is infinite if it wastes too much.
    fn looked(&mut self, _candidate: usize, _cost: f32) {}

    /// A node is the next best of the new layer. With its sight come the inputs for its pieces.
    fn kept(&mut self, _parent: usize, _cost: f32, _seen: impl FnOnce() -> (Sight, Vec<[f32; 4]>)) {
    }

    fn finished_layer(&mut self) {}
}

impl Witness for () {}

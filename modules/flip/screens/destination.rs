//! Where in Flip to go. A screen returns one to the set-up screen, and so names no other.

use crate::module::{Next, Payload};
use crate::modules::flip::puzzle::PuzzleId;
use crate::modules::flip::rules::Setup;
use crate::modules::flip::session::Session;

pub enum Destination {
    /// A match that was asked for with no set-up screen.
    Match(Setup),
    Saved(Box<Session>),
    Puzzle(PuzzleId),
    Lesson,
}

impl From<Session> for Destination {
    fn from(saved: Session) -> Self {
        Self::Saved(Box::new(saved))
    }
}

impl From<Destination> for Next {
    fn from(destination: Destination) -> Self {
        Self::Return(Payload::new(destination))
    }
}

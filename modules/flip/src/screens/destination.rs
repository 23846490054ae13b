//! The places in Flip that a screen can ask to go to. Flip's first screen opens them, so the other
//! screens need not know each other.

use std::path::PathBuf;

use flip_core::ideas::Idea;
use flip_core::match_file::MatchFile;
use flip_core::rules::{Match, Position, Setup};
use flipstack_host::module::{Next, Payload};
use flipstack_host::seed::Seed;

use crate::link::{Link, LinkedMatch};
use crate::practice::Source;
use crate::storage::archive::MatchId;
use crate::storage::session::Session;
use crate::unfinished::Unfinished;

pub enum Destination {
    /// A match that was asked for with no set-up screen.
    Match(Setup),
    Saved(Box<Session>),
    /// A match between two machines, whose link is yet to be opened.
    SavedLink(Box<LinkedMatch>),
    /// The table, or until the first roll the screen that waits for it.
    Link(Box<Link>),
    /// The invitation screen of a linked match that is hosted here, with its `--record` file.
    Invitation(Box<LinkedMatch>, Option<PathBuf>),
    Lesson,
    Practice,
    /// The next puzzle or mistake, or the puzzle that a seed gives.
    Exercise(Source, Option<Seed>),
    /// The lesson, exercises and puzzles of one idea.
    Idea(Idea),
    /// With its place in the archive, if it has one.
    Summary(Option<MatchId>, Box<MatchFile>),
    /// The summary of a match file.
    File(Box<MatchFile>),
    /// A copy of a match, from this moment on.
    PlayOn(Box<Match>),
    /// The analysis board, with this position or else a roll.
    Board(Option<Position>),
}

impl From<Session> for Destination {
    fn from(saved: Session) -> Self {
        Self::Saved(Box::new(saved))
    }
}

impl From<Unfinished> for Destination {
    fn from(saved: Unfinished) -> Self {
        match saved {
            Unfinished::Local(session) => Self::Saved(session),
            Unfinished::Linked(linked) => Self::SavedLink(linked),
        }
    }
}

impl From<Link> for Destination {
    fn from(link: Link) -> Self {
        Self::Link(Box::new(link))
    }
}

impl From<Source> for Destination {
    fn from(source: Source) -> Self {
        Self::Exercise(source, None)
    }
}

impl From<Destination> for Next {
    fn from(destination: Destination) -> Self {
        Self::Return(Payload::new(destination))
    }
}

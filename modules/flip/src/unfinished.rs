//! Finds the unfinished match that Continue opens, whether it is local or between two machines.

use flipstack_host::store::Store;

use crate::link::{self, LinkedMatch};
use crate::storage::archive::{Bookmarks, MatchId};
use crate::storage::session::Session;

pub enum Unfinished {
    Local(Box<Session>),
    Linked(Box<LinkedMatch>),
}

impl Unfinished {
    /// The one that was played last.
    pub fn latest(store: &Store) -> Option<Self> {
        let marked = Bookmarks::load(store).latest.and_then(|id| LinkedMatch::load(id, store));
        let in_play = || LinkedMatch::all(store).find(|saved| !saved.series().is_over());
        (marked.map(Self::from))
            .or_else(|| Session::saved_match(store).map(Self::from))
            .or_else(|| in_play().map(Self::from))
    }

    /// The latest match, or else a saved puzzle.
    pub fn latest_or_puzzle(store: &Store) -> Option<Self> {
        Self::latest(store).or_else(|| Session::any_saved_puzzle(store).map(Self::from))
    }

    pub fn load(id: MatchId, store: &Store) -> Option<Self> {
        let linked = || LinkedMatch::load(id, store).map(Self::from);
        Session::unfinished(id, store).map(Self::from).or_else(linked)
    }

    pub fn summary(&self) -> String {
        match self {
            Self::Local(session) => session.summary(),
            Self::Linked(linked) => link::words::summary(linked.series()),
        }
    }
}

impl From<Session> for Unfinished {
    fn from(session: Session) -> Self {
        Self::Local(Box::new(session))
    }
}

impl From<LinkedMatch> for Unfinished {
    fn from(linked: LinkedMatch) -> Self {
        Self::Linked(Box::new(linked))
    }
}

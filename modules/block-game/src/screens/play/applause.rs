//! Decides when the player has earned a fanfare.

use flipstack_host::ui::Sound;

use crate::board::Move;
use crate::score::Rating;
use crate::session::Session;

pub struct Applause {
    /// The best rating that has had one.
    celebrated: Rating,
    /// A perfect fit has one each time that it is put together.
    has_new_fit: bool,
}

impl Applause {
    pub fn new(session: &Session) -> Self {
        Self { celebrated: session.scorecard().rating(), has_new_fit: false }
    }

    /// After a move that the player has just made, and not after an undo or a redo.
    pub fn note_move(&mut self, session: &Session) {
        let is_placing = matches!(session.history().made().last(), Some(Move::Put { .. }));
        self.has_new_fit = is_placing && session.is_perfect_fit();
    }

    /// The tune of the fanfare that is due, if one is.
    pub fn take(&mut self, session: &Session) -> Option<Sound> {
        let rating = session.scorecard().rating();
        let is_better = std::mem::replace(&mut self.celebrated, rating) != rating;
        let is_due = std::mem::take(&mut self.has_new_fit) || is_better;
        is_due.then(|| if session.is_perfect_fit() { Sound::Triumph } else { Sound::Win })
    }
}

//! Adapts a match to the host's `History`, which gives it undo, redo and a save.

use flip_core::rules::{Event, Match, Refusal};
use flipstack_host::history::{Rules, Transcript};
use flipstack_host::store::{Older, Store};

use super::migrations;

#[derive(Clone)]
pub struct SavedMatch(pub Match);

impl Rules for SavedMatch {
    type Move = Event;
    type Refusal = Refusal;
    type Undo = ();

    const VERSION: u32 = 2;

    fn play(&mut self, event: &Event) -> Result<(), Refusal> {
        self.0.play(event)
    }

    fn undo(&mut self, _: &Event, (): ()) {
        self.0.undo();
    }

    fn migrate(older: &Older) -> Option<Transcript<Event>> {
        migrations::match_of_version_1(older)
    }
}

/// Brings the matches of earlier releases into the archive.
pub fn migrate(store: &Store) {
    migrations::move_only_match(store, SavedMatch);
}

//! Keeps a linked match on disk: its ledger while it is needed, and its record once it is over.

use super::agreement::{Counts, Entry, Ledger};
use super::saved::{LinkedMatch, Meeting, load_history};
use crate::history::History;
use crate::modules::flip::archive::{self, Bookmarks};
use crate::modules::flip::records::Records;
use crate::modules::flip::scoresheet::Scoresheet;
use crate::store::Store;

pub struct Keeper {
    store: Store,
    history: History<Ledger>,
    /// As the journal has it, if there is a journal.
    meeting: Option<Meeting>,
    /// The record as it was last filed. A move that crossed a resignation may still change it.
    filed: Option<Scoresheet>,
    has_bookmark: bool,
}

impl Keeper {
    pub fn new(linked: &LinkedMatch, store: Store) -> Self {
        let saved = load_history(linked.id, &store)
            .filter(|(history, _)| linked.ledger.entries().starts_with(history.made()));
        let (history, meeting) = saved.map_or_else(
            || (History::new(linked.meeting.empty_ledger()), None),
            |(history, meeting)| (history, Some(meeting)),
        );
        let filed = linked.filed().map(|_| linked.scoresheet());
        Self { store, history, meeting, filed, has_bookmark: false }
    }

    /// Whether the match was on disk when it was taken up, or is now.
    pub fn has_save(&self) -> bool {
        self.meeting.is_some()
    }

    /// Of the acts that it has been handed.
    pub fn counts(&self) -> Counts {
        self.history.state().counts()
    }

    /// Hands what is new to the disk, without waiting for it. Says whether there was anything.
    pub fn keep(&mut self, linked: &mut LinkedMatch, confirmed: usize) -> bool {
        let (id, wanted) =
            (linked.id, (!linked.ledger.is_spent(confirmed)).then(|| linked.meeting.clone()));
        if self.history.made().len() == linked.ledger.entries().len() && self.meeting == wanted {
            return false;
        }
        self.file(linked);
        for entry in &linked.ledger.entries()[self.history.made().len()..] {
            self.history.play(entry.clone()).ok();
        }
        match &wanted {
            _ if self.meeting == wanted => {}
            Some(meeting) => self.history.save(&self.store, &id.ledger(), meeting),
            None => {
                archive::forget_unfinished(id, &self.store);
                self.history.remove_save();
                self.has_bookmark = false;
            }
        }
        self.meeting = wanted;
        if self.has_save() && !std::mem::replace(&mut self.has_bookmark, true) {
            Bookmarks::update(&self.store, move |bookmarks| bookmarks.latest = Some(id));
        }
        true
    }

    /// Play goes on from memory if the disk fails, and the store says so.
    pub fn wait_for_disk(&self) {
        self.store.flush();
    }

    fn file(&mut self, linked: &mut LinkedMatch) {
        let Some(winner) = linked.series().game().and_then(|game| game.winner()) else { return };
        let sheet = linked.scoresheet();
        if linked.filed().is_some() && self.filed.as_ref() == Some(&sheet) {
            return;
        }
        if let Some(id) = linked.filed() {
            archive::correct_finished(id, sheet.clone(), &self.store);
        } else {
            let (setup, aided) = (sheet.game.setup().clone(), sheet.aided);
            let id = archive::add_finished(sheet.clone(), &self.store);
            Records::update(&self.store, move |records| records.add_match(&setup, winner, aided));
            linked.ledger.add(Entry::Filed(id)).ok();
        }
        self.filed = Some(sheet);
    }
}

//! Writes a linked match to disk: its ledger while that is needed, its result once it is over, and
//! the match file of `--record`.
//!
//! The result is saved in one transaction with the ledger's entry for it, so a match counts once.

use std::path::PathBuf;

use flip_core::match_file::MatchFile;
use flipstack_host::history::History;
use flipstack_host::store::Store;

use super::agreement::{Counts, Entry, Ledger};
use super::saved::{LinkDetails, LinkedMatch, load_history};
use crate::storage::archive::{self, Bookmarks, MatchId};
use crate::storage::match_files::{self, Unwritable};
use crate::storage::records::Records;

pub struct MatchSaver {
    store: Store,
    history: History<Ledger>,
    /// As the journal has it, if there is a journal.
    details: Option<LinkDetails>,
    /// How many entries there were when the record was last checked against them.
    filed_entries: usize,
    has_bookmark: bool,
}

impl MatchSaver {
    pub fn new(linked: &LinkedMatch, store: Store) -> Self {
        let saved = load_history(linked.id, &store)
            .filter(|(history, _)| linked.ledger.entries().starts_with(history.made()));
        let (history, details) = saved.map_or_else(
            || (History::new(linked.details.empty_ledger()), None),
            |(history, details)| (history, Some(details)),
        );
        Self { store, history, details, filed_entries: 0, has_bookmark: false }
    }

    /// Whether the match is on disk.
    pub fn has_save(&self) -> bool {
        self.details.is_some()
    }

    /// How many acts and keys it has been given to save.
    pub fn counts(&self) -> Counts {
        self.history.state().counts()
    }

    /// Starts to write whatever is new, and returns whether there was anything. The friend has
    /// saved `confirmed` of our acts.
    pub fn save(&mut self, linked: &mut LinkedMatch, confirmed: usize) -> bool {
        let _transaction = self.store.transaction();
        if linked.series().is_over() && linked.filed().is_none() {
            linked.ledger.add(Entry::Filed(MatchId::fresh())).ok();
        }
        let new = &linked.ledger.entries()[self.history.made().len()..];
        new.iter().for_each(|entry| _ = self.history.play(entry.clone()));
        let is_busy = self.archive_result(&linked.details) || !new.is_empty();

        let (id, is_needed) = (linked.id, !linked.ledger.can_be_deleted(confirmed));
        let has_changed = match &self.details {
            saved if is_needed && saved.as_ref() != Some(&linked.details) => {
                archive::prepare_for_ledgers(&self.store);
                self.history.save(
                    &self.store,
                    &id.ledger(),
                    self.details.insert(linked.details.clone()),
                );
                true
            }
            Some(_) if !is_needed && !is_busy => {
                archive::forget_unfinished(id, &self.store);
                self.history.remove_save();
                (self.details, self.has_bookmark) = (None, false);
                true
            }
            _ => false,
        };
        if self.has_save() && is_busy && !std::mem::replace(&mut self.has_bookmark, true) {
            Bookmarks::update(&self.store, move |bookmarks| bookmarks.latest = Some(id));
        }
        is_busy || has_changed
    }

    pub fn wait_for_disk(&self) {
        self.store.flush();
    }

    /// Play goes on from memory meanwhile.
    pub fn is_failing(&self) -> bool {
        self.store.failure().is_some()
    }

    /// Archives the match, or corrects it: an act that crossed a resignation may change
    /// its moves, and even its winner.
    fn archive_result(&mut self, details: &LinkDetails) -> bool {
        let ledger = self.history.state();
        let is_new = std::mem::replace(&mut self.filed_entries, ledger.entries().len())
            != self.filed_entries;
        let Some(id) = ledger.filed().filter(|_| is_new) else { return false };
        let (file, earlier) =
            (details.match_file(ledger.series()), archive::load_finished(id, &self.store));
        if earlier.as_ref().is_some_and(|earlier| earlier.to_string() == file.to_string()) {
            return false;
        }
        archive::save_finished(id, file.clone(), &self.store);
        Records::update(&self.store, move |records| {
            earlier.iter().for_each(|earlier| count(earlier, -1, records));
            count(&file, 1, records);
        });
        true
    }
}

fn count(file: &MatchFile, times: i32, records: &mut Records) {
    if let Some(winner) = file.game.winner() {
        let count = records.wins_mut(file.game.setup(), winner, file.aided);
        *count = count.saturating_add_signed(times);
    }
}

/// Keeps a match file up to date with a linked match.
pub struct Recorder {
    path: Option<PathBuf>,
    has_ended: bool,
    /// The file, from the start of a rematch until the player is told.
    closed: Option<PathBuf>,
}

impl Recorder {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, has_ended: false, closed: None }
    }

    pub fn path(&self) -> Option<PathBuf> {
        self.path.clone()
    }

    /// Says once that a rematch is not being recorded.
    pub fn take_notice(&mut self) -> Option<String> {
        self.closed.take().map(|path| match_files::recording_ended(&path))
    }

    /// A rematch does not take the place of the match in the file.
    pub fn write(&mut self, linked: &LinkedMatch) -> Result<(), Unwritable> {
        let is_over = linked.series().is_over();
        if std::mem::replace(&mut self.has_ended, is_over) && !is_over {
            self.closed = self.path.take();
        }
        let path = self.path.as_ref().filter(|_| linked.series().game().is_some());
        path.map_or(Ok(()), |path| match_files::save(&linked.match_file(), path))
    }
}

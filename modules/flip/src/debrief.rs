//! Hands each finished match to the player's records, once it has been analysed.
//!
//! A match waits among the bookmarks until then, so none is missed when the player leaves early.

use flip_core::match_file::MatchFile;
use flip_core::review::Analysis;
use flip_core::solver::Solver;
use flipstack_host::store::Store;
use jiff::civil::Date;

use super::archive::{self, Bookmarks, MatchId};
use super::practice;

/// The oldest match that is still to be analysed.
pub fn next_waiting(store: &Store) -> Option<(MatchId, MatchFile)> {
    Bookmarks::load(store).unanalysed.into_iter().find_map(|id| {
        let sheet = archive::load_finished(id, store);
        if sheet.is_none() {
            strike_off(id, store);
        }
        Some((id, sheet?))
    })
}

/// Does nothing for a match that is not waiting.
pub fn file(id: MatchId, sheet: &MatchFile, analysis: &Analysis, store: &Store, today: Date) {
    if Bookmarks::load(store).unanalysed.contains(&id) {
        let _transaction = store.transaction();
        practice::learn_from(id, analysis, sheet.aided, sheet.date.unwrap_or(today), store);
        strike_off(id, store);
    }
}

/// Analyses and files every match that is waiting, on this thread.
pub fn catch_up(store: &Store, today: Date) {
    for id in Bookmarks::load(store).unanalysed {
        if let Some(sheet) = archive::load_finished(id, store) {
            file(id, &sheet, &Analysis::of(&sheet.game, &mut Solver::default()), store, today);
        }
    }
}

fn strike_off(id: MatchId, store: &Store) {
    Bookmarks::update(store, move |bookmarks| bookmarks.unanalysed.retain(|&other| other != id));
}

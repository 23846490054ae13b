//! Moves what earlier releases stored to where it is kept today.

use flip_core::rules::{Match, Setup};
use flipstack_host::history::{self, History};
use flipstack_host::store::Store;
use serde::Deserialize;
use serde_json::Value;

use super::archive::{Bookmarks, MatchId};
use super::saved_match::SavedMatch;

/// Format version 1 had one unfinished match, and version 2 left it there as match 0.
const ONLY_MATCH: &str = "flip/match";

/// Each version that two running copies left of that match becomes a match of its own.
pub fn run(store: &Store) {
    let begin = |start: &Value| {
        Setup::deserialize(&start["setup"])
            .ok()
            .filter(Setup::is_valid)
            .map(Match::new)
            .map(SavedMatch)
    };
    let is_free = |id: &MatchId| history::count_versions(store, &id.journal()) == 0;
    while let Some((mut game, start)) = History::load(store, ONLY_MATCH, begin)
        && let Some(id) = (0..=u64::MAX).map(MatchId).find(is_free)
    {
        let transaction = store.transaction();
        game.remove_save();
        game.save(store, &id.journal(), &start);
        Bookmarks::update(store, move |bookmarks| _ = bookmarks.latest.get_or_insert(id));
        drop(transaction);
        if !store.flush() {
            break;
        }
    }
}

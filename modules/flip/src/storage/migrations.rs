//! Reads the shapes in which earlier releases stored matches.

use flip_core::rules::{Event, Match, Setup};
use flipstack_host::history::{self, History, Rules, Transcript};
use flipstack_host::store::{Older, Store};
use serde::Deserialize;
use serde_json::Value;

use super::archive::{Bookmarks, MatchId};

/// Format version 1 had one unfinished match, and version 2 left it there as match 0.
const ONLY_MATCH: &str = "flip/match";

/// Moves that match into the archive. If two running copies left two versions of it, each becomes
/// a match of its own.
pub fn move_only_match<R: Rules>(store: &Store, wrap: fn(Match) -> R) {
    let begin = |start: &Value| {
        Setup::deserialize(&start["setup"]).ok().filter(Setup::is_valid).map(Match::new).map(wrap)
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

/// Version 1 kept the moves round by round, inside the set-up.
pub fn match_of_version_1(older: &Older) -> Option<Transcript<Event>> {
    #[derive(Deserialize)]
    struct Version1 {
        game: Rounds,
        counted: bool,
    }
    #[derive(Deserialize)]
    struct Rounds {
        #[serde(flatten)]
        setup: Setup,
        rounds: Vec<Vec<Event>>,
    }
    let Version1 { game, counted } = older.read().filter(|_| older.version() == 1)?;
    let start = serde_json::json!({ "kind": "match", "setup": game.setup, "counted": counted });
    let events = game.rounds.join(&Event::Roll);
    let made = events.len();
    Some(Transcript::new(start, events, made))
}

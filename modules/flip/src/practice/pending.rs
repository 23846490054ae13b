//! Adds finished matches to the rating, the trend and the mistakes to retry, once they are analysed.
//!
//! Until then a match is pending in the bookmarks, so none is missed if the player leaves early.

use flip_core::match_file::MatchFile;
use flip_core::review::Analysis;
use flip_core::rules::{Player, Seat, Setup};
use flipstack_host::store::Store;
use jiff::civil::Date;

use super::progress::{Played, Progress};
use super::queue::{self, Queue};
use crate::storage::archive::{self, Bookmarks, MatchId};

/// The oldest match that is still to be analysed.
pub fn oldest(store: &Store) -> Option<(MatchId, MatchFile)> {
    Bookmarks::load(store).unanalysed.into_iter().find_map(|id| {
        let file = archive::load_finished(id, store);
        if file.is_none() {
            remove_from_pending(id, store);
        }
        Some((id, file?))
    })
}

/// Adds a match to the player's progress, unless it is no longer pending.
pub fn record(id: MatchId, file: &MatchFile, analysis: &Analysis, store: &Store, today: Date) {
    if Bookmarks::load(store).unanalysed.contains(&id) {
        let _transaction = store.transaction();
        learn_from(id, analysis, file.aided, file.date.unwrap_or(today), store);
        remove_from_pending(id, store);
    }
}

/// Analyses and records every pending match, and waits for that.
pub fn catch_up(store: &Store, today: Date) {
    for id in Bookmarks::load(store).unanalysed {
        if let Some(file) = archive::load_finished(id, store) {
            record(id, &file, &Analysis::on_all_cores(&file.game), store, today);
        }
    }
}

fn remove_from_pending(id: MatchId, store: &Store) {
    Bookmarks::update(store, move |bookmarks| bookmarks.unanalysed.retain(|&other| other != id));
}

/// Feeds the rating, the trend and the queue of mistakes from a finished match, once.
pub(super) fn learn_from(id: MatchId, analysis: &Analysis, aided: bool, day: Date, store: &Store) {
    if Progress::load(store).includes(id) {
        return;
    }
    let played = Played::of(id, analysis, aided, day);
    Progress::update(store, move |progress| progress.add(played));
    if let Some(seat) = own_seat(analysis.game.setup(), store) {
        let mistakes = queue::worst_mistakes(analysis, seat, day);
        Queue::update(store, move |queue| queue.add(&mistakes));
    }
}

/// Where the owner of these records sat, if they played. Two people may sit either way round, so
/// the owner is known by the name under which they lately played the computer.
fn own_seat(setup: &Setup, store: &Store) -> Option<Seat> {
    const LATELY: usize = 20;
    let has_computer = |setup: &Setup| setup.player(Seat::Two).computer.is_some();
    if has_computer(setup) {
        return Some(Seat::One);
    }
    let ids = archive::finished(store).into_iter().take(LATELY);
    let mut files = ids.filter_map(|id| archive::load_finished(id, store));
    let latest = files.find(|file| has_computer(file.game.setup()));
    match latest.as_ref().map(|file| file.game.setup().name(Seat::One)) {
        Some(name) if name != Player::default_name(Seat::One) => {
            Seat::BOTH.into_iter().find(|&seat| setup.name(seat) == name)
        }
        _ => Some(Seat::One),
    }
}

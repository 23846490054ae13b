//! The thread of a linked match: it listens, saves, and only then speaks.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use flip_core::rules::Seat;
use flipstack_host::messages::Inbox;

use super::agreement::Counts;
use super::keeper::Keeper;
use super::saved::LinkedMatch;
use super::wire::{Presence, Switchboard};
use super::words;

/// The thread looks for messages often while an answer is likely, and less often otherwise.
const BRISK: Duration = Duration::from_millis(3);
const BRISK_FOR: Duration = Duration::from_millis(500);
const IDLE: Duration = Duration::from_millis(50);
/// How long leaving waits for the friend to have the last words.
const FAREWELL: Duration = Duration::from_millis(500);

/// What the thread and the player's side both see.
pub struct Shared {
    pub linked: LinkedMatch,
    pub presence: Presence,
    /// Whether the player is looking at something else, and needs a notice to hear of an offer.
    pub is_covered: bool,
    pub is_leaving: bool,
    /// How many entries have been handed to the disk and waited for, and whether it refused any.
    pub written: usize,
    pub is_unsaved: bool,
}

pub fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn run(shared: &Mutex<Shared>, mut board: Switchboard, mut keeper: Keeper, inbox: &Inbox) {
    let (mut saved, is_resumed) = (keeper.counts(), keeper.has_save());
    let mut changed_at = Instant::now();
    loop {
        let mut state = lock(shared);
        let Shared { linked, presence, is_covered, is_leaving, is_unsaved, .. } = &mut *state;
        let offered = linked.series().proposal(Seat::Two);
        board.tend(&mut linked.ledger, saved, Instant::now());
        linked.ledger.respond(&mut rand::rng());
        if let Some(proposal) =
            linked.series().proposal(Seat::Two).filter(|_| *is_covered && offered.is_none())
        {
            inbox.notify(words::proposal(linked.series(), Seat::Two, proposal));
        }
        let has_news = board.has_met() && keeper.keep(linked, board.confirmed());
        let has_moved = std::mem::replace(presence, board.presence().clone()) != *board.presence();
        *is_unsaved = keeper.is_failing();
        let (is_leaving, entries) = (*is_leaving, linked.ledger.entries().len());
        drop(state);

        if has_news {
            keeper.wait_for_disk();
        }
        // Play goes on when the disk fails, but a stored match must not rely on a key that it lacks.
        let keys =
            if is_resumed && keeper.is_failing() { saved.keys } else { keeper.counts().keys };
        saved = Counts { keys, ..keeper.counts() };
        lock(shared).written = entries;
        if has_news || has_moved {
            inbox.wake();
            changed_at = Instant::now();
        } else if is_leaving {
            break;
        } else {
            thread::park_timeout(if changed_at.elapsed() < BRISK_FOR { BRISK } else { IDLE });
        }
    }
    let (mut has_closed, left_at) = (board.leave(), Instant::now());
    while !has_closed() && left_at.elapsed() < FAREWELL {
        thread::sleep(BRISK);
    }
}

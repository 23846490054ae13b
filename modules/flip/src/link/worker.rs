//! The thread of a linked match: it listens, saves, and only then speaks.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use flip_core::rules::Seat;
use flipstack_host::messages::Inbox;

use super::agreement::Counts;
use super::saved::LinkedMatch;
use super::saver::MatchSaver;
use super::wire::{Connector, Presence};
use super::words;

/// The thread looks for messages often while an answer is likely, and less often otherwise.
const FAST_POLL: Duration = Duration::from_millis(3);
const FAST_POLL_FOR: Duration = Duration::from_millis(500);
const SLOW_POLL: Duration = Duration::from_millis(50);
/// How long leaving waits for the friend to have the last words.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(500);

/// What the thread and the player's side both see.
pub struct Shared {
    pub linked: LinkedMatch,
    pub presence: Presence,
    /// Whether the player is looking at something else, and needs a notice to hear of an offer.
    pub is_table_hidden: bool,
    pub is_leaving: bool,
    /// How many entries have been handed to the disk and waited for, and whether it refused any.
    pub written: usize,
    pub is_unsaved: bool,
}

pub fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn run(shared: &Mutex<Shared>, mut connector: Connector, mut saver: MatchSaver, inbox: &Inbox) {
    let (mut saved, is_resumed) = (saver.counts(), saver.has_save());
    let mut changed_at = Instant::now();
    loop {
        let mut state = lock(shared);
        let Shared { linked, presence, is_table_hidden, is_leaving, is_unsaved, .. } = &mut *state;
        let offered = linked.series().proposal(Seat::Two);
        connector.poll(&mut linked.ledger, saved, Instant::now());
        linked.ledger.respond(&mut rand::rng());
        if let Some(proposal) =
            linked.series().proposal(Seat::Two).filter(|_| *is_table_hidden && offered.is_none())
        {
            inbox.notify(words::proposal(linked.series(), Seat::Two, proposal));
        }
        let has_saved = connector.has_met() && saver.keep(linked, connector.confirmed());
        let has_moved =
            std::mem::replace(presence, connector.presence().clone()) != *connector.presence();
        *is_unsaved = saver.is_failing();
        let (is_leaving, entries) = (*is_leaving, linked.ledger.entries().len());
        drop(state);

        if has_saved {
            saver.wait_for_disk();
        }
        // Play goes on when the disk fails, but a stored match must not rely on a key that it lacks.
        let keys = if is_resumed && saver.is_failing() { saved.keys } else { saver.counts().keys };
        saved = Counts { keys, ..saver.counts() };
        lock(shared).written = entries;
        if has_saved || has_moved {
            inbox.wake();
            changed_at = Instant::now();
        } else if is_leaving {
            break;
        } else {
            thread::park_timeout(if changed_at.elapsed() < FAST_POLL_FOR {
                FAST_POLL
            } else {
                SLOW_POLL
            });
        }
    }
    let (mut has_closed, left_at) = (connector.leave(), Instant::now());
    while !has_closed() && left_at.elapsed() < GOODBYE_TIMEOUT {
        thread::sleep(FAST_POLL);
    }
}

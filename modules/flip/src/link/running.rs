//! Runs a linked match on a thread, which receives messages and saves each move before sending it.
//!
//! The window and the terminal use it through a [`Link`].

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use flip_core::rules::Seat;
use flipstack_host::messages::Inbox;
use flipstack_host::module::Context;

use super::agreement::{ActError, Counts, LinkEvent, LinkRequest, Series, Terms};
use super::hosting::{Hosting, place_to_resume};
use super::invitation::Invitation;
use super::saved::LinkedMatch;
use super::saver::MatchSaver;
use super::wire::{Connector, Presence, Route};
use super::words;

/// Dropping it says goodbye, and waits until all is saved and the port is free.
pub struct Link {
    /// The match as the player has seen it. It is behind the thread's until the events are read.
    seen: LinkedMatch,
    presence: Presence,
    shared: Arc<Mutex<Shared>>,
    thread: Option<JoinHandle<()>>,
}

impl Link {
    /// Hosts or joins where the match says.
    pub fn start(mut linked: LinkedMatch, context: &Context) -> Self {
        let (asked, address) = (linked.restriction(), linked.invitation().address.clone());
        let place = |before| place_to_resume(&*context.network(), before, &asked, &address.machine);
        let route = match linked.listens_at().map(place) {
            Some(Ok(at)) => Route::Listen(*linked.details.listens_at.insert(at), None),
            Some(Err(error)) => Route::Closed(error),
            None => Route::Dial(address, None),
        };
        Self::along(route, linked, context)
    }

    /// Hosts a new match.
    pub fn invite(name: &str, terms: Terms, hosting: Hosting, context: &Context) -> Self {
        let (at, address) = (hosting.listener.address(), hosting.address.clone());
        Self::host(LinkedMatch::hosted(name, terms, at, address, context.today()), hosting, context)
    }

    /// Goes on with the match that this invitation has led to before, or else joins a new one.
    pub fn join(name: &str, invitation: Invitation, context: &Context) -> Self {
        Self::start(
            LinkedMatch::joined(name, invitation, context.store(), context.today()),
            context,
        )
    }

    /// Hosts a match at an address that has just been chosen. Its secret stays the same.
    pub fn host(
        mut linked: LinkedMatch,
        Hosting { listener, address, asked }: Hosting,
        context: &Context,
    ) -> Self {
        (linked.details.listens_at, linked.details.invitation.address) =
            (Some(listener.address()), address);
        linked.details.asked = Some(asked);
        Self::along(Route::Listen(listener.address(), Some(listener)), linked, context)
    }

    fn along(route: Route, linked: LinkedMatch, context: &Context) -> Self {
        let presence = Presence::Away(None);
        let shared = Shared {
            linked: linked.clone(),
            presence: presence.clone(),
            is_table_hidden: false,
            is_leaving: false,
            written: 0,
            is_unsaved: false,
        };
        let shared = Arc::new(Mutex::new(shared));
        let (network, inbox) = (context.network(), context.inbox());
        let (open_store, start, theirs) =
            (context.store().for_another_thread(), linked.clone(), Arc::clone(&shared));
        let thread = thread::spawn(move || {
            let saver = MatchSaver::new(&start, open_store());
            let connector =
                Connector::new(network, start.invitation().secret, route, saver.has_save());
            run(&theirs, connector, saver, &inbox);
        });
        Self { seen: linked, presence, shared, thread: Some(thread) }
    }

    pub fn linked(&self) -> &LinkedMatch {
        &self.seen
    }

    pub fn series(&self) -> &Series {
        self.seen.series()
    }

    pub fn presence(&self) -> &Presence {
        &self.presence
    }

    /// Unlike [`Self::presence`], this does not wait for the events to be read.
    pub fn has_friend_left(&self) -> bool {
        lock(&self.shared).presence == Presence::Left
    }

    /// Advances [`Self::series`] to the next event. After None it is up to date, and so is
    /// [`Self::presence`].
    pub fn next_event(&mut self) -> Option<LinkEvent> {
        let shared = lock(&self.shared);
        let unseen = &shared.linked.ledger.entries()[self.seen.ledger.entries().len()..];
        let event = unseen.iter().find_map(|entry| self.seen.ledger.add(entry.clone()).ok()?);
        if event.is_none() {
            self.presence = shared.presence.clone();
        }
        event
    }

    /// Its result comes from [`Self::next_event`].
    pub fn request(&self, request: LinkRequest) -> Result<(), ActError> {
        let mut shared = lock(&self.shared);
        let is_rematch = request == LinkRequest::Accept && shared.linked.series().is_settled();
        // A friend who has left a finished match has nothing to come back to.
        if (is_rematch || matches!(request, LinkRequest::Propose(_)))
            && shared.presence != Presence::Here
        {
            return Err(ActError::FriendAway);
        }
        let ledger = &mut shared.linked.ledger;
        // Refuse a move that was chosen for dice which have since changed.
        if matches!(request, LinkRequest::Move(_))
            && ledger.series().game() != self.seen.series().game()
        {
            return Err(ActError::OutOfPlace);
        }
        ledger.request(request, &mut rand::rng())?;
        self.thread.iter().for_each(|thread| thread.thread().unpark());
        Ok(())
    }

    /// Blocks until all is saved. The terminal uses it so that a move is on disk once it is printed.
    pub fn wait_for_disk(&self) {
        let entries = lock(&self.shared).linked.ledger.entries().len();
        let is_running = || self.thread.as_ref().is_some_and(|thread| !thread.is_finished());
        while lock(&self.shared).written < entries && is_running() {
            thread::sleep(Duration::from_millis(1));
        }
    }

    /// Whether the disk has refused some of the match. It is still being tried.
    pub fn is_unsaved(&self) -> bool {
        lock(&self.shared).is_unsaved
    }

    pub fn set_table_hidden(&self, is_table_hidden: bool) {
        lock(&self.shared).is_table_hidden = is_table_hidden;
    }

    /// Starts afresh, after the link has stopped.
    pub fn restart(&mut self, context: &Context) {
        let seen = self.seen.clone();
        *self = Self::start(self.stop(), context);
        self.seen = seen;
    }

    /// Leaves, and gives the match as it then stands.
    pub fn stop(&mut self) -> LinkedMatch {
        lock(&self.shared).is_leaving = true;
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            thread.join().ok();
        }
        lock(&self.shared).linked.clone()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The thread looks for messages often while an answer is likely, and less often otherwise.
const FAST_POLL: Duration = Duration::from_millis(3);
const FAST_POLL_FOR: Duration = Duration::from_millis(500);
const SLOW_POLL: Duration = Duration::from_millis(50);
/// How long leaving waits for the friend to receive the last messages.
const GOODBYE_TIMEOUT: Duration = Duration::from_millis(500);

/// What the thread and the player's side both see.
struct Shared {
    linked: LinkedMatch,
    presence: Presence,
    /// Whether the player is looking at something else, and needs a notice to hear of an offer.
    is_table_hidden: bool,
    is_leaving: bool,
    /// How many entries have been handed to the disk and waited for, and whether it refused any.
    written: usize,
    is_unsaved: bool,
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn run(shared: &Mutex<Shared>, mut connector: Connector, mut saver: MatchSaver, inbox: &Inbox) {
    let (mut saved, is_resumed) = (saver.counts(), saver.has_save());
    let mut changed_at = Instant::now();
    loop {
        let mut state = lock(shared);
        let Shared { linked, presence, is_table_hidden, is_leaving, is_unsaved, .. } = &mut *state;
        let offered = linked.series().proposal(Seat::Two);
        connector.poll(&mut linked.ledger, saved, Instant::now());
        linked.ledger.respond(&mut rand::rng());
        // An offer ends when either player leaves. Only the side that has it to answer can end it.
        if *is_leaving || *connector.presence() == Presence::Left {
            linked.ledger.request(LinkRequest::Decline, &mut rand::rng()).ok();
        }
        if let Some(proposal) =
            linked.series().proposal(Seat::Two).filter(|_| *is_table_hidden && offered.is_none())
        {
            inbox.notify(words::proposal(linked.series(), Seat::Two, proposal));
        }
        let has_saved = connector.has_met() && saver.save(linked, connector.confirmed());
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

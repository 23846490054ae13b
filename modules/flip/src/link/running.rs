//! The player's hold on a linked match, which goes on whatever the window or the terminal does.

use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use flipstack_host::module::Context;

use super::agreement::{ActError, LinkEvent, LinkRequest, Series, Terms};
use super::hosting::{Hosting, place_to_resume};
use super::invitation::Invitation;
use super::saved::LinkedMatch;
use super::saver::MatchSaver;
use super::wire::{Connector, Presence, Route};
use super::worker::{self, Shared, lock};

/// Dropping it says goodbye, and waits until all is saved and the port is free.
pub struct Link {
    /// As far as the player has been told. It trails the thread's until the news is read.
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
            worker::run(&theirs, connector, saver, &inbox);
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

    /// Moves [`Self::series`] on to the next thing worth telling. With None it is up to date, and so
    /// is [`Self::presence`].
    pub fn next_event(&mut self) -> Option<LinkEvent> {
        let shared = lock(&self.shared);
        let unseen = &shared.linked.ledger.entries()[self.seen.ledger.entries().len()..];
        let event = unseen.iter().find_map(|entry| self.seen.ledger.add(entry.clone()).ok()?);
        if event.is_none() {
            self.presence = shared.presence.clone();
        }
        event
    }

    /// What it leads to comes as news.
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
        // A move was chosen for the dice that the player saw.
        if matches!(request, LinkRequest::Move(_))
            && ledger.series().game() != self.seen.series().game()
        {
            return Err(ActError::OutOfPlace);
        }
        ledger.request(request, &mut rand::rng())?;
        self.thread.iter().for_each(|thread| thread.thread().unpark());
        Ok(())
    }

    /// For the terminal, where nobody waits for a frame, so that a move is safe once it is told.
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

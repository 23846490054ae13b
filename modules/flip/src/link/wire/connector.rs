//! Keeps the connection to the friend: makes it, polls it, and makes it again. The host listens, and the
//! guest dials.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::mpsc::TryRecvError;
use std::time::{Duration, Instant};

use flipstack_host::network::{Connecting, Listener, Network};

use super::channel::Channel;
use super::connection::{ByeReason, Connection};
use super::presence::{Fault, LinkProblem, Presence};
use crate::link::agreement::{Counts, Ledger, PrivateKey};
use crate::link::hosting::HostError;
use crate::link::invitation::{Address, Secret};

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// With more unidentified connections than this, the oldest is dropped.
const MOST_CALLERS: usize = 32;

/// How a side finds the other, with the attempt that is under way.
pub enum Route {
    Listen(SocketAddr, Option<Box<dyn Listener>>),
    Dial(Address, Option<Connecting>),
    /// A host who must choose an address first.
    Closed(HostError),
}

pub struct Connector {
    network: Arc<dyn Network>,
    secret: Secret,
    route: Route,
    retry_at: Option<Instant>,
    /// Connections that have yet to show who they are, oldest first.
    callers: VecDeque<Connection>,
    friend: Option<Connection>,
    presence: Presence,
    has_met: bool,
    confirmed: usize,
}

impl Connector {
    pub fn new(network: Arc<dyn Network>, secret: Secret, route: Route, has_met: bool) -> Self {
        let (callers, presence) = (VecDeque::new(), Presence::Away(None));
        Self {
            network,
            secret,
            route,
            retry_at: None,
            callers,
            friend: None,
            presence,
            has_met,
            confirmed: 0,
        }
    }

    pub fn presence(&self) -> &Presence {
        &self.presence
    }

    /// Whether the friend has ever been here, in this run or an earlier one, so that the match must
    /// be saved.
    pub fn has_met(&self) -> bool {
        self.has_met
    }

    /// How many of our acts the friend is known to have saved.
    pub fn confirmed(&self) -> usize {
        self.confirmed
    }

    /// Does all that can be done now. An act is sent only once it is `saved`, so that a crash
    /// cannot lose an act that the friend has.
    pub fn poll(&mut self, ledger: &mut Ledger, saved: Counts, now: Instant) {
        if let Some(mut friend) = self.friend.take() {
            let outcome = friend.poll(ledger, saved, now);
            self.use_connection(friend, outcome);
        }
        if let Err(problem) = self.open_connections(ledger.own_key(), now) {
            self.fail_to_connect(problem);
        }
        for mut caller in std::mem::take(&mut self.callers) {
            match (caller.poll(ledger, saved, now), caller.is_established()) {
                (outcome, true) => self.use_connection(caller, outcome),
                (Ok(()), false) => {
                    // The host speaks first, and must have saved its key by then.
                    self.has_met |= caller.is_open() && ledger.series().is_hosted_here();
                    self.callers.push_back(caller);
                }
                (Err(fault), false) if matches!(self.route, Route::Listen(..)) => {
                    LinkProblem::of_caller(fault)
                        .into_iter()
                        .for_each(|problem| self.note(problem));
                }
                (Err(fault), false) if fault.is_lasting() => self.stop(fault.into()),
                (Err(fault), false) => self.fail_to_connect(fault.into()),
            }
        }
    }

    /// Says goodbye. Closing at once could lose the last messages, so wait a
    /// little for the returned function to give true.
    pub fn leave(self) -> impl FnMut() -> bool {
        let mut friend = self.friend;
        friend.iter_mut().for_each(|friend| friend.say_goodbye(ByeReason::Leaving));
        move || friend.as_mut().is_none_or(Connection::has_closed)
    }

    fn open_connections(&mut self, key: PrivateKey, now: Instant) -> Result<(), LinkProblem> {
        let is_due = self.retry_at.is_none_or(|retry_at| retry_at <= now);
        match &mut self.route {
            _ if matches!(self.presence, Presence::Stopped(_)) => {}
            Route::Closed(error) => return Err(error.clone().into()),
            Route::Listen(_, Some(listener)) => {
                for stream in std::iter::from_fn(|| listener.accept()).take(MOST_CALLERS / 4) {
                    self.callers.push_back(Connection::new(
                        Channel::of_host(stream, self.secret, key),
                        now,
                    ));
                }
                self.callers.drain(..self.callers.len().saturating_sub(MOST_CALLERS));
            }
            Route::Listen(at, listener) if is_due => {
                self.retry_at = Some(now + RETRY_AFTER);
                *listener =
                    Some(self.network.listen(*at).map_err(|error| HostError::new(*at, &error))?);
                self.presence = Presence::Away(None);
            }
            Route::Dial(address, attempt @ Some(_)) => {
                let answer = match attempt.as_ref().map(Connecting::try_recv) {
                    Some(Err(TryRecvError::Empty)) => return Ok(()),
                    answer => answer.and_then(Result::ok),
                };
                (*attempt, self.retry_at) = (None, Some(now + RETRY_AFTER));
                let stream = answer
                    .ok_or(Fault::Closed)?
                    .map_err(|error| LinkProblem::of_dialling(address.clone(), &error))?;
                self.callers
                    .push_back(Connection::new(Channel::of_guest(stream, self.secret, key), now));
            }
            Route::Dial(address, attempt)
                if is_due && self.friend.is_none() && self.callers.is_empty() =>
            {
                *attempt = Some(self.network.connect(&address.machine.to_string(), address.port));
            }
            _ => {}
        }
        Ok(())
    }

    /// The newest connection wins, as the friend may know before we do that the last one is dead.
    fn use_connection(&mut self, friend: Connection, outcome: Result<(), Fault>) {
        if let Some(mut earlier) = self.friend.take() {
            earlier.say_goodbye(ByeReason::Replaced);
        }
        (self.has_met, self.confirmed) = (true, self.confirmed.max(friend.confirmed()));
        match outcome {
            Ok(()) => (self.friend, self.presence) = (Some(friend), Presence::Here),
            Err(Fault::Left) => self.presence = Presence::Left,
            Err(fault) if fault.is_lasting() => self.stop(fault.into()),
            Err(fault) => self.presence = Presence::Away(Some(fault.into())),
        }
    }

    /// A first attempt to join is made only once, as someone is waiting for its outcome.
    fn fail_to_connect(&mut self, problem: LinkProblem) {
        if self.has_met || !matches!(self.route, Route::Dial(..)) {
            self.note(problem)
        } else {
            self.stop(problem)
        }
    }

    fn note(&mut self, problem: LinkProblem) {
        match self.presence {
            Presence::Left if !problem.needs_attention() => {}
            Presence::Away(_) | Presence::Left => self.presence = Presence::Away(Some(problem)),
            Presence::Here | Presence::Stopped(_) => {}
        }
    }

    fn stop(&mut self, problem: LinkProblem) {
        if let Route::Listen(_, listener) = &mut self.route {
            *listener = None;
        }
        self.callers.clear();
        self.presence = Presence::Stopped(problem);
    }
}

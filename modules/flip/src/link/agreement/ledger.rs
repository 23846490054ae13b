//! One side's log of every act that it has sent or received. It turns the player's requests into acts.

use flip_core::rules::{Move, Refusal, Seat};
use flipstack_host::history::{Rules, Transcript};
use flipstack_host::store::Older;
use rand::{CryptoRng, Rng};
use serde::{Deserialize, Serialize};

use super::act::{Act, ActError, Share};
use super::series::{LinkEvent, Proposal, Series};
use crate::storage::archive::MatchId;

const OWN: Seat = Seat::One;
const FRIEND: Seat = Seat::Two;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Said(Act),
    Heard(Act),
    /// A share that is still secret. It must survive a crash, as only it matches its commitment.
    Drew(Share),
    /// The match is over, and this is its id in the archive.
    Filed(MatchId),
    /// The key by which the friend knows this side.
    OwnKey(PrivateKey),
    /// From here on, the invitation admits only the side that has this key.
    FriendsKey(PublicKey),
}

/// For X25519, which takes any 32 bytes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PrivateKey(pub [u8; 32]);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PublicKey(pub [u8; 32]);

/// What the player here can ask for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LinkRequest {
    Move(Move),
    NextRound,
    Propose(Proposal),
    Accept,
    Decline,
    Resign,
}

/// How many acts of each side a ledger holds, and how many of the two keys.
#[derive(Debug, Clone, Copy, Default)]
pub struct Counts {
    pub said: usize,
    pub heard: usize,
    pub keys: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Ledger {
    series: Series,
    entries: Vec<Entry>,
    said: Vec<Act>,
    heard: Vec<Act>,
    drawn: Option<Share>,
    filed: Option<MatchId>,
    own_key: Option<PrivateKey>,
    friends_key: Option<PublicKey>,
}

impl Ledger {
    pub fn new(host: Seat) -> Self {
        let (entries, said, heard, drawn, filed, own_key, friends_key) = Default::default();
        Self { series: Series::new(host), entries, said, heard, drawn, filed, own_key, friends_key }
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn said(&self) -> &[Act] {
        &self.said
    }

    pub fn heard(&self) -> &[Act] {
        &self.heard
    }

    pub fn counts(&self) -> Counts {
        let keys = usize::from(self.own_key.is_some()) + usize::from(self.friends_key.is_some());
        Counts { said: self.said.len(), heard: self.heard.len(), keys }
    }

    /// Makes a random key, if there is none yet.
    pub fn own_key(&mut self) -> PrivateKey {
        self.own_key.unwrap_or_else(|| {
            let key = PrivateKey(rand::random());
            self.add(Entry::OwnKey(key)).ok();
            key
        })
    }

    pub fn friends_key(&self) -> Option<PublicKey> {
        self.friends_key
    }

    /// Whether neither side needs it any more. The friend has saved `confirmed` of our acts.
    pub fn can_be_deleted(&self, confirmed: usize) -> bool {
        let is_rematch_agreed =
            Seat::BOTH.into_iter().all(|seat| self.series.is_ready_to_roll(seat));
        let has_all = || {
            self.said
                .iter()
                .rposition(|act| *act == Act::Done)
                .is_some_and(|done| confirmed >= done)
        };
        self.series.is_settled() && !is_rematch_agreed && has_all()
    }

    pub fn filed(&self) -> Option<MatchId> {
        self.filed
    }

    pub fn add(&mut self, entry: Entry) -> Result<Option<LinkEvent>, ActError> {
        let was_settled = self.series.is_settled();
        let mut event = None;
        match &entry {
            Entry::Said(act) => {
                event = self.series.apply(OWN, act)?;
                self.said.push(act.clone());
            }
            Entry::Heard(act) => {
                event = self.series.apply(FRIEND, act)?;
                self.heard.push(act.clone());
            }
            &Entry::Drew(share) => self.drawn = Some(share),
            &Entry::Filed(id) => self.filed = Some(id),
            &Entry::OwnKey(key) => self.own_key = Some(key),
            &Entry::FriendsKey(key) => self.friends_key = Some(key),
        }
        if was_settled && event == Some(LinkEvent::Rolled) {
            self.filed = None;
        }
        self.entries.push(entry);
        Ok(event)
    }

    /// Adds the acts for a request. If it is refused, nothing is added.
    pub fn request(
        &mut self,
        request: LinkRequest,
        rng: &mut impl CryptoRng,
    ) -> Result<(), ActError> {
        let offered = self.series.proposal(FRIEND);
        match request {
            LinkRequest::Propose(Proposal::Rematch) if !self.series.is_settled() => {
                Err(ActError::NoResult)
            }
            LinkRequest::Propose(Proposal::Rematch) if self.series.is_ready_to_roll(OWN) => {
                Err(ActError::AwaitingAnswer)
            }
            LinkRequest::Propose(Proposal::Rematch) => self.commit(rng),
            LinkRequest::Accept if offered == Some(Proposal::Rematch) => self.commit(rng),
            LinkRequest::Accept | LinkRequest::Decline if offered.is_none() => {
                Err(ActError::NoOffer)
            }
            LinkRequest::Accept => self.say(Act::Accept),
            LinkRequest::Decline => self.say(Act::Decline),
            _ if self.series.is_over() => Err(Refusal::MatchOver.into()),
            LinkRequest::Move(choice) => {
                self.series.clone().apply(OWN, &Act::Move(choice))?;
                self.decline_if_offered(offered)?;
                self.say(Act::Move(choice))
            }
            LinkRequest::NextRound if self.series.awaits_roll_from(OWN) => {
                self.decline_if_offered(offered)?;
                self.commit(rng)
            }
            LinkRequest::NextRound => Err(Refusal::NoRollDue.into()),
            LinkRequest::Propose(Proposal::TakeBack) => self.say(Act::TakeBack),
            LinkRequest::Resign => self.say(Act::Resign),
        }
    }

    /// Adds the acts that are due and need no decision from the player.
    pub fn respond(&mut self, rng: &mut impl CryptoRng) {
        if self.series.owes_first_commitment(OWN) {
            self.commit(rng).ok();
        }
        if let Some(share) = self.drawn.filter(|_| self.series.owes_share(OWN)) {
            self.say(Act::Reveal(share)).ok();
        }
        if self.series.owes_done(OWN) {
            self.say(Act::Done).ok();
        }
    }

    /// Playing on declines an open offer.
    fn decline_if_offered(&mut self, offered: Option<Proposal>) -> Result<(), ActError> {
        offered.map_or(Ok(()), |_| self.say(Act::Decline))
    }

    fn commit(&mut self, rng: &mut impl CryptoRng) -> Result<(), ActError> {
        let share = Share(rng.random());
        self.add(Entry::Drew(share))?;
        self.say(Act::Commit(share.commitment()))
    }

    fn say(&mut self, act: Act) -> Result<(), ActError> {
        self.add(Entry::Said(act)).map(drop)
    }
}

impl Rules for Ledger {
    type Move = Entry;
    type Refusal = ActError;
    type Undo = ();

    const VERSION: u32 = 2;

    /// Version 1 had no keys, so they are exchanged at the next meeting.
    fn migrate(older: &Older) -> Option<Transcript<Entry>> {
        older.read()
    }

    fn play(&mut self, entry: &Entry) -> Result<(), ActError> {
        self.add(entry.clone()).map(drop)
    }

    /// A ledger is never undone in play, so a slow replay is good enough.
    fn undo(&mut self, _: &Entry, (): ()) {
        let host = if self.series.is_hosted_here() { OWN } else { FRIEND };
        let mut entries = std::mem::replace(self, Self::new(host)).entries;
        entries.pop();
        entries.into_iter().for_each(|entry| _ = self.add(entry));
    }
}

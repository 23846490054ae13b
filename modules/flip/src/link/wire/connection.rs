//! The messages on one open connection: each side says which acts it has, sends the missing ones,
//! and shows that it is still there.
//!
//! A side accepts the other's key with its first Hello, and sends nothing until its keys are saved.
//! So a crash can never make it forget a key that the other side relies on.

use std::time::{Duration, Instant};

use blake2::{Blake2s256, Digest};
use serde::{Deserialize, Serialize};

use super::channel::Channel;
use super::presence::Fault;
use crate::link::agreement::{Act, Counts, Entry, Ledger, PublicKey};

const HEARTBEAT: Duration = Duration::from_secs(2);
const GIVE_UP_AFTER: Duration = Duration::from_secs(10);
/// A flood of messages must not keep the ledger locked.
const MOST_AT_ONCE: usize = 256;

pub struct Connection {
    channel: Channel,
    has_said_hello: bool,
    /// How many of our acts the friend has, or has coming. None until its Hello.
    sent: Option<usize>,
    /// How many of our acts the friend has saved, and how many of theirs we have reported saved.
    confirmed: usize,
    acknowledged: usize,
    heard_at: Instant,
    spoke_at: Instant,
}

impl Connection {
    pub fn new(channel: Channel, now: Instant) -> Self {
        Self {
            channel,
            has_said_hello: false,
            sent: None,
            confirmed: 0,
            acknowledged: 0,
            heard_at: now,
            spoke_at: now,
        }
    }

    /// Whether the other end has shown that it has the invitation.
    pub fn is_open(&self) -> bool {
        self.channel.is_open()
    }

    /// Whether the other end has shown that it is the friend, with the same record.
    pub fn is_established(&self) -> bool {
        self.sent.is_some()
    }

    pub fn confirmed(&self) -> usize {
        self.confirmed
    }

    /// Takes in what has come, and sends the acts that are `saved`. A fault ends it.
    pub fn poll(&mut self, ledger: &mut Ledger, saved: Counts, now: Instant) -> Result<(), Fault> {
        let heard = self.listen(ledger, now);
        match heard {
            Ok(()) if saved.keys < ledger.counts().keys => {}
            Ok(()) => self.speak(ledger, saved, now),
            Err(Fault::Malformed | Fault::IllegalMove(_) | Fault::Breach(_)) => {
                self.say_goodbye(ByeReason::Refused)
            }
            Err(Fault::Diverged) => self.say_goodbye(ByeReason::Diverged),
            Err(Fault::UsedInvitation) => self.say_goodbye(ByeReason::Used),
            // The handshake is left unfinished, so that it does not learn our key.
            Err(Fault::OtherHost) => return heard,
            Err(_) => {}
        }
        self.channel.flush();
        heard
    }

    pub fn say_goodbye(&mut self, reason: ByeReason) {
        self.channel.send(&json(&Message::Bye(reason)));
        self.channel.flush();
    }

    /// After a goodbye: discards what arrives, and returns whether the other end has closed.
    pub fn has_closed(&mut self) -> bool {
        self.channel.flush();
        (0..MOST_AT_ONCE).any(|_| self.channel.receive().is_err())
    }

    fn listen(&mut self, ledger: &mut Ledger, now: Instant) -> Result<(), Fault> {
        for _ in 0..MOST_AT_ONCE {
            let received = self.channel.receive()?;
            let Some(key) = self.channel.remote_key() else { break };
            if ledger.friends_key().is_some_and(|friends| friends != key) {
                let is_host = ledger.series().is_hosted_here();
                return Err(if is_host { Fault::UsedInvitation } else { Fault::OtherHost });
            }
            let Some(bytes) = received else { break };
            self.heard_at = now;
            match (serde_json::from_slice(&bytes).or(Err(Fault::Malformed))?, self.sent) {
                (Message::Hello(receipt), None) => {
                    greet(ledger, &receipt, key)?;
                    self.sent = Some(receipt.count);
                }
                (Message::Act(number, act), Some(_)) => hear(ledger, number, act)?,
                (Message::Saved(count), Some(_)) => self.confirmed = count,
                (Message::Bye(ByeReason::Leaving), _) => return Err(Fault::Left),
                (Message::Bye(ByeReason::Refused), _) => return Err(Fault::Refused),
                (Message::Bye(ByeReason::Diverged), _) => return Err(Fault::Diverged),
                (Message::Bye(ByeReason::Replaced), _) => return Err(Fault::Replaced),
                (Message::Bye(ByeReason::Used), _) => return Err(Fault::UsedInvitation),
                _ => return Err(Fault::Malformed),
            }
        }
        if now - self.heard_at > GIVE_UP_AFTER { Err(Fault::Silent) } else { Ok(()) }
    }

    fn speak(&mut self, ledger: &Ledger, saved: Counts, now: Instant) {
        // The host goes first, so a guest with another record leaves without replacing the real guest.
        let is_our_turn = ledger.series().is_hosted_here() || self.is_established();
        if self.channel.is_open()
            && is_our_turn
            && !std::mem::replace(&mut self.has_said_hello, true)
        {
            self.say(&Message::Hello(Receipt::of(ledger.heard())), now);
        }
        let is_due = self.acknowledged != saved.heard || now - self.spoke_at >= HEARTBEAT;
        if self.is_established() && is_due {
            self.say(&Message::Saved(saved.heard), now);
            self.acknowledged = saved.heard;
        }
        while let Some(number) = self.sent.filter(|&sent| sent < saved.said) {
            self.say(&Message::Act(number, ledger.said()[number].clone()), now);
            self.sent = Some(number + 1);
        }
    }

    fn say(&mut self, message: &Message, now: Instant) {
        self.channel.send(&json(message));
        self.spoke_at = now;
    }
}

/// Checks that a Hello is from the side that has our acts, and keeps its key if it is the first.
fn greet(ledger: &mut Ledger, receipt: &Receipt, key: PublicKey) -> Result<(), Fault> {
    // A match from before there were keys knows the friend only by this. Whoever has rolled with us
    // has our first two acts, and the second cannot be guessed.
    let least = if ledger.series().game().is_some() { 2 } else { 0 };
    let ours = ledger.said().get(..receipt.count).map(Receipt::of);
    if receipt.count < least || ours.as_ref() != Some(receipt) {
        return Err(Fault::Diverged);
    }
    if ledger.friends_key().is_none() {
        ledger.add(Entry::FriendsKey(key)).map_err(Fault::Breach)?;
    }
    Ok(())
}

/// An act may come twice, when it was on its way over an earlier connection.
fn hear(ledger: &mut Ledger, number: usize, act: Act) -> Result<(), Fault> {
    if number != ledger.heard().len() {
        return (ledger.heard().get(number) == Some(&act)).then_some(()).ok_or(Fault::Malformed);
    }
    ledger.add(Entry::Heard(act.clone())).map(drop).map_err(|error| match act {
        Act::Move(choice) => Fault::IllegalMove(choice),
        _ => Fault::Breach(error),
    })
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// Each side's first: what it has of the other's acts.
    Hello(Receipt),
    /// Each side numbers its own from 0.
    Act(usize, Act),
    /// How many of the other's acts are safe on disk. It is also the sign of life.
    Saved(usize),
    Bye(ByeReason),
}

/// A number of acts and their hash, so that the sender of those acts can check them.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    pub count: usize,
    hash: [u8; 32],
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ByeReason {
    Leaving,
    Refused,
    Diverged,
    Replaced,
    Used,
}

impl Receipt {
    pub fn of(acts: &[Act]) -> Self {
        Self { count: acts.len(), hash: Blake2s256::digest(json(acts)).into() }
    }
}

pub fn json(value: &(impl Serialize + ?Sized)) -> Vec<u8> {
    serde_json::to_vec(value).expect("a message can be written as JSON")
}

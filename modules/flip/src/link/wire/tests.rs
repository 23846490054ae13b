//! Both ends on a network in memory, a tenth of a second at a time.

use std::io::{ErrorKind, Read, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use flip_core::rules::Seat;
use flipstack_base::testing::seeded_cases;
use flipstack_host::network::{Listener, Memory, Network, Stream};
use flipstack_host::seed::{Seed, SeededRng};
use proptest::prelude::*;

use super::channel::Channel;
use super::connection::{Message, Receipt, json};
use super::presence::{Fault, LinkProblem};
use super::*;
use crate::link::agreement::{Act, ActError, Entry, Ledger, PrivateKey};
use crate::link::invitation::{Address, Machine, Secret};
use crate::link::testing::{any_request, assert_agree, ledgers, onward};

const SECRET: Secret = Secret([1; 11]);
const HOSTS_PORT: u16 = 1;
const MEDDLERS_PORT: u16 = 2;

fn at(port: u16) -> SocketAddr {
    ([127, 0, 0, 1], port).into()
}

fn address(port: u16) -> Address {
    Address { machine: Machine::Ip(at(port).ip()), port }
}

/// A program that saves at the end of each step, once it has met the friend.
struct Side {
    connector: Connector,
    ledger: Ledger,
    saved: Ledger,
}

impl Side {
    fn start(network: &Memory, ledger: Ledger, port: u16, secret: Secret, has_met: bool) -> Self {
        let route = match ledger.series().is_hosted_here() {
            true => Route::Listen(at(port), None),
            false => Route::Dial(address(port), None),
        };
        Self {
            connector: Connector::new(Arc::new(network.clone()), secret, route, has_met),
            saved: ledger.clone(),
            ledger,
        }
    }

    fn listen(&mut self, now: Instant, rng: &mut SeededRng) {
        self.connector.poll(&mut self.ledger, self.saved.counts(), now);
        self.ledger.respond(rng);
    }

    fn presence(&self) -> Presence {
        self.connector.presence().clone()
    }
}

struct World {
    network: Memory,
    sides: Vec<Side>,
    now: Instant,
    rng: SeededRng,
}

impl World {
    fn new(seed: u64) -> Self {
        Self {
            network: Memory::default(),
            sides: Vec::new(),
            now: Instant::now(),
            rng: Seed(seed).rng(),
        }
    }

    fn with_host() -> Self {
        let (mut world, [host, _]) = (Self::new(1), ledgers(50));
        world.add(host, SECRET);
        world
    }

    /// Returns its presence, once it has had time to connect.
    fn add(&mut self, ledger: Ledger, secret: Secret) -> Presence {
        self.sides.push(Side::start(&self.network, ledger, HOSTS_PORT, secret, false));
        self.wait(2);
        self.sides.last().unwrap().presence()
    }

    fn add_guest(&mut self, secret: Secret) -> Presence {
        let [_, guest] = ledgers(50);
        self.add(guest, secret)
    }

    fn step(&mut self) {
        self.now += Duration::from_millis(100);
        for side in &mut self.sides {
            if side.connector.has_met() {
                side.saved = side.ledger.clone();
            }
            side.listen(self.now, &mut self.rng);
        }
    }

    fn wait(&mut self, seconds: u32) {
        (0..10 * seconds).for_each(|_| self.step());
    }

    fn call(&self, port: u16) -> Option<Box<dyn Stream>> {
        self.network.connect("", port).recv().unwrap().ok()
    }

    /// A guest that holds the secret, and may say anything.
    fn rogue(&mut self) -> Channel {
        let mut channel =
            Channel::of_guest(self.call(HOSTS_PORT).unwrap(), SECRET, PrivateKey([3; 32]));
        while !channel.is_open() {
            channel.flush();
            self.step();
            channel.receive().unwrap();
        }
        channel.send(&json(&Message::Hello(Receipt::of(&[]))));
        channel
    }
}

fn away(problem: impl Into<LinkProblem>) -> Presence {
    Presence::Away(Some(problem.into()))
}

fn stopped(problem: impl Into<LinkProblem>) -> Presence {
    Presence::Stopped(problem.into())
}

#[test]
fn callers_without_the_secret_neither_join_nor_end_the_wait() {
    let mut world = World::with_host();
    let mut silent: Vec<_> = (0..100).map(|_| world.call(HOSTS_PORT).unwrap()).collect();
    let older = Fault::Version { theirs: 1, ours: 2 };
    for (bytes, problem, answer) in [
        (&b"GET / HTTP/1.1\r\n"[..], LinkProblem::Stray, &b""[..]),
        (b"FLIP\x01", older.into(), b"FLIP\x02"),
        (b"FLIP\x02\xff\xff", Fault::TooLong.into(), b"FLIP\x02"),
        (b"FLIP\x02\0\x01x", LinkProblem::OtherInvitation, b"FLIP\x02\0\0"),
    ] {
        let (mut stray, mut heard) = (world.call(HOSTS_PORT).unwrap(), Vec::new());
        stray.write_all(bytes).unwrap();
        world.wait(2);
        stray.read_to_end(&mut heard).unwrap();
        assert_eq!((world.sides[0].presence(), &heard[..]), (away(problem), answer));
    }
    assert_eq!(world.add_guest(Secret([2; 11])), stopped(Fault::WrongSecret));
    assert_eq!(world.add_guest(SECRET), Presence::Here);
    world.wait(11);
    assert_eq!(world.sides[0].presence(), Presence::Here);
    assert!(silent.iter_mut().all(|stream| stream.read(&mut [0]).is_ok_and(|count| count == 0)));
}

#[test]
fn a_guest_is_told_why_it_cannot_join() {
    assert_eq!(World::new(1).add_guest(SECRET), stopped(LinkProblem::Refused(address(HOSTS_PORT))));
    for (answer, fault) in [
        (&b"SSH-2.0\r\n"[..], Fault::NotFlip),
        (b"FLIP\x07", Fault::Version { theirs: 7, ours: 2 }),
        (b"FLIP\x02\x04\x01", Fault::TooLong),
        (b"FLIP\x02\0\x01x", Fault::Damaged),
        (b"", Fault::Silent),
    ] {
        let mut world = World::new(1);
        let listener = world.network.listen(at(HOSTS_PORT)).unwrap();
        world.add_guest(SECRET);
        let mut impostor = listener.accept().unwrap();
        impostor.write_all(answer).unwrap();
        world.wait(10);
        assert_eq!(world.sides[0].presence(), stopped(fault));
    }
}

#[test]
fn a_holder_of_the_secret_is_still_held_to_the_protocol_and_the_rules() {
    let (join, flip) = (|name: &str| Act::Join { name: name.into() }, "flip 1".parse().unwrap());
    for (message, fault) in [
        (b"{\"act\":".to_vec(), Fault::Malformed),
        (br#"{"act":[0,{"move":"flip 7"}]}"#.to_vec(), Fault::Malformed),
        (json(&Message::Act(1, join("Bob"))), Fault::Malformed),
        (json(&Message::Hello(Receipt::of(&[]))), Fault::Malformed),
        (json(&Message::Act(0, Act::Move(flip))), Fault::IllegalMove(flip)),
        (json(&Message::Act(0, join("\x1b[2J"))), Fault::Breach(ActError::Name)),
    ] {
        let mut world = World::with_host();
        let mut rogue = world.rogue();
        rogue.send(&message);
        rogue.flush();
        world.wait(1);
        assert_eq!(world.sides[0].presence(), stopped(fault));
        assert!(world.sides[0].ledger.heard().is_empty());
    }
}

#[test]
fn an_act_that_comes_twice_counts_once() {
    let (mut world, join) = (World::with_host(), Act::Join { name: "Bob".into() });
    let mut rogue = world.rogue();
    (0..2).for_each(|_| rogue.send(&json(&Message::Act(0, join.clone()))));
    rogue.flush();
    world.wait(1);
    assert_eq!(
        (world.sides[0].presence(), world.sides[0].ledger.heard()),
        (Presence::Here, &[join][..])
    );
}

#[test]
fn a_second_guest_is_refused_and_a_second_window_of_the_first_takes_over() {
    let mut world = World::with_host();
    world.add_guest(SECRET);
    assert_eq!(world.add_guest(SECRET), stopped(Fault::UsedInvitation));
    assert_eq!([0, 1].map(|side| world.sides[side].presence()), [Presence::Here, Presence::Here]);
    assert_eq!(world.add(world.sides[1].saved.clone(), SECRET), Presence::Here);
    assert_eq!(world.sides[1].presence(), stopped(Fault::Replaced));
}

/// As the release before keys stored it.
fn without_keys(ledger: &Ledger) -> Ledger {
    let mut old = Ledger::new(if ledger.series().is_hosted_here() { Seat::One } else { Seat::Two });
    for entry in ledger.entries() {
        if !matches!(entry, Entry::OwnKey(_) | Entry::FriendsKey(_)) {
            old.add(entry.clone()).unwrap();
        }
    }
    old
}

/// The host's and the guest's, after the first roll.
fn ledgers_in_play() -> [Ledger; 2] {
    let mut world = World::with_host();
    world.add_guest(SECRET);
    [0, 1].map(|side| world.sides[side].ledger.clone())
}

#[test]
fn a_used_invitation_admits_nobody_else_as_either_player_even_with_the_whole_record() {
    let [host, guest] = ledgers_in_play();
    let mut world = World::new(1);
    world.add(host.clone(), SECRET);
    assert_eq!(world.add(without_keys(&guest), SECRET), stopped(Fault::UsedInvitation));
    assert_eq!(world.sides[0].presence(), away(LinkProblem::OtherGuest));
    assert_eq!(world.sides[0].ledger, host);
    assert_eq!(world.add(guest.clone(), SECRET), Presence::Here);

    let mut world = World::new(1);
    world.add(without_keys(&host), SECRET);
    assert_eq!(world.add(guest.clone(), SECRET), stopped(Fault::OtherHost));
    assert_eq!(world.sides[1].ledger, guest);
    assert!(!world.sides[0].connector.has_met());
}

#[test]
fn of_two_guests_who_join_at_once_one_gets_in() {
    let mut world = World::with_host();
    for [_, guest] in [ledgers(50), ledgers(50)] {
        world.sides.push(Side::start(&world.network, guest, HOSTS_PORT, SECRET, false));
    }
    world.wait(3);
    assert_eq!(
        [0, 1, 2].map(|side| world.sides[side].presence()),
        [Presence::Here, Presence::Here, stopped(Fault::UsedInvitation)]
    );
}

#[test]
fn a_match_without_keys_gives_none_to_a_guest_without_its_record() {
    let [host, guest] = ledgers_in_play().each_ref().map(without_keys);
    let mut world = World::new(1);
    world.add(host, SECRET);
    let mut rogue = world.rogue();
    rogue.flush();
    assert_eq!(world.add_guest(SECRET), stopped(Fault::Diverged));
    assert_eq!(world.sides[0].ledger.friends_key(), None);
    assert_eq!(world.add(guest, SECRET), Presence::Here);
}

#[test]
fn a_kill_at_any_step_of_the_exchange_of_keys_locks_neither_player_out() {
    let (new, stored) = (ledgers(50), ledgers_in_play().each_ref().map(without_keys));
    for (start, is_stored) in [(new, false), (stored, true)] {
        for (steps, killed) in (0..15).flat_map(|n| [&[0][..], &[1], &[0, 1]].map(|it| (n, it))) {
            let mut world = World::new(1);
            let start_side = |world: &World, ledger: &Ledger, has_met| {
                Side::start(&world.network, ledger.clone(), HOSTS_PORT, SECRET, has_met)
            };
            world.sides = start.iter().map(|it| start_side(&world, it, is_stored)).collect();
            (0..steps).for_each(|_| world.step());
            for &side in killed {
                let saved = world.sides[side].saved.clone();
                world.sides[side] = start_side(&world, &saved, true);
            }
            // A guest whose first attempt has failed joins again.
            world.wait(1);
            if !world.sides[1].connector.has_met() {
                world.sides[1] = start_side(&world, &start[1], false);
            }
            world.wait(4);
            for side in &world.sides {
                assert_eq!(side.presence(), Presence::Here, "{killed:?} killed at step {steps}");
                assert!(side.saved.counts().keys == 2 && side.saved.series().game().is_some());
            }
        }
    }
}

#[test]
fn silence_and_leaving_are_told_apart_and_an_unsaved_act_is_not_sent() {
    let mut world = World::with_host();
    world.add_guest(SECRET);
    let mut guest = world.sides.pop().unwrap();
    guest.ledger.add(Entry::Said(Act::Resign)).unwrap();
    guest.listen(world.now, &mut world.rng);
    world.wait(11);
    assert_eq!(world.sides[0].presence(), away(Fault::Silent));
    assert!(!world.sides[0].ledger.series().is_over());

    world.sides.push(guest);
    world.wait(3);
    assert!(world.sides.iter().all(|side| side.ledger.can_be_deleted(side.connector.confirmed())));
    let mut has_closed = world.sides.pop().unwrap().connector.leave();
    assert!(!has_closed());
    world.step();
    assert!(has_closed() && world.sides[0].presence() == Presence::Left);
}

#[derive(Debug, Clone, Copy)]
enum Mischief {
    Cut,
    /// Swallows everything on this connection from now on, and closes nothing.
    Partition,
    Truncate,
    Repeat,
    Garble,
    Lose,
    Split,
    Kill(usize),
}

/// Stands between the guest and the host.
struct Meddler {
    listener: Box<dyn Listener>,
    ends: Option<[Box<dyn Stream>; 2]>,
    /// Bytes on their way from each end.
    carried: [Vec<u8>; 2],
    abandoned: Vec<[Box<dyn Stream>; 2]>,
    seen: Vec<u8>,
}

impl Meddler {
    fn new(world: &World) -> Self {
        let listener = world.network.listen(at(MEDDLERS_PORT)).unwrap();
        Self {
            listener,
            ends: None,
            carried: Default::default(),
            abandoned: Vec::new(),
            seen: Vec::new(),
        }
    }

    fn pass_on(&mut self, world: &World, mischief: Option<(Mischief, prop::sample::Index)>) {
        if let Some(guest) = self.listener.accept() {
            (self.ends, self.carried) =
                (world.call(HOSTS_PORT).map(|host| [guest, host]), Default::default());
        }
        let Some(ends) = &mut self.ends else { return };
        let mut is_cut = matches!(mischief, Some((Mischief::Cut | Mischief::Truncate, _)));
        for (from, carried) in self.carried.iter_mut().enumerate() {
            is_cut |= ends[from].read_to_end(carried).map_err(|error| error.kind())
                != Err(ErrorKind::WouldBlock);
            let mut bytes = std::mem::take(carried);
            self.seen.extend(&bytes);
            match mischief.filter(|_| !bytes.is_empty()).map(|(it, at)| (it, at.index(bytes.len())))
            {
                Some((Mischief::Cut | Mischief::Partition | Mischief::Lose, _)) => bytes.clear(),
                Some((Mischief::Truncate, at)) => bytes.truncate(at),
                Some((Mischief::Repeat, _)) => bytes.extend_from_within(..),
                Some((Mischief::Garble, at)) => bytes[at] ^= 1 << (at % 8),
                Some((Mischief::Split, at)) => *carried = bytes.split_off(at),
                Some((Mischief::Kill(_), _)) | None => {}
            }
            ends[1 - from].write_all(&bytes).ok();
        }
        if matches!(mischief, Some((Mischief::Partition, _))) {
            self.abandoned.extend(self.ends.take());
        } else if is_cut {
            self.ends = None;
        }
    }
}

fn any_mischief() -> impl Strategy<Value = Option<(Mischief, prop::sample::Index)>> {
    use Mischief::*;
    let kinds = vec![
        Cut,
        Partition,
        Truncate,
        Repeat,
        Repeat,
        Garble,
        Garble,
        Lose,
        Split,
        Split,
        Kill(0),
        Kill(1),
    ];
    prop::option::weighted(0.06, (prop::sample::select(kinds), any::<prop::sample::Index>()))
}

proptest! {
    #![proptest_config(seeded_cases(20))]

    #[test]
    fn cuts_repeats_garbling_and_kills_lose_no_move_and_leave_one_record(
        seed: u64,
        steps in prop::collection::vec(any_mischief(), 100..700),
    ) {
        let (mut world, ports) = (World::new(seed), [HOSTS_PORT, MEDDLERS_PORT]);
        let mut meddler = Meddler::new(&world);
        for (ledger, port) in ledgers(9).into_iter().zip(ports) {
            world.sides.push(Side::start(&world.network, ledger, port, SECRET, true));
        }
        for mischief in steps {
            for side in &mut world.sides {
                let request = any_request(side.ledger.series(), &mut world.rng);
                side.ledger.request(request, &mut world.rng).ok();
            }
            world.step();
            meddler.pass_on(&world, mischief);
            if let Some((Mischief::Kill(side), _)) = mischief {
                let saved = world.sides[side].saved.clone();
                world.sides[side] = Side::start(&world.network, saved, ports[side], SECRET, true);
            }
        }

        let made = world.sides.iter().map(|side| side.ledger.said().to_vec()).collect::<Vec<_>>();
        for _ in 0..2000 {
            for side in world.sides.iter_mut().filter(|side| side.presence() == Presence::Here) {
                let request = onward(side.ledger.series(), &mut world.rng);
                side.ledger.request(request, &mut world.rng).ok();
            }
            world.step();
            meddler.pass_on(&world, None);
            let is_done = |own: &Side, other: &Side| {
                own.ledger.can_be_deleted(own.connector.confirmed())
                    && own.ledger.said() == other.ledger.heard()
            };
            if is_done(&world.sides[0], &world.sides[1]) && is_done(&world.sides[1], &world.sides[0]) {
                break;
            }
        }
        let [host, guest] = [0, 1].map(|side| &world.sides[side]);
        assert_agree(&[host.ledger.clone(), guest.ledger.clone()]);
        prop_assert!(guest.ledger.heard().starts_with(&made[0]) && host.ledger.heard().starts_with(&made[1]));
        prop_assert!(world.sides.iter().all(|side| side.ledger.can_be_deleted(side.connector.confirmed())));
        prop_assert!(!meddler.seen.windows(6).any(|bytes| bytes == b"commit"));
    }
}

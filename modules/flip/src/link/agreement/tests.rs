use flip_core::rules::{Move, Refusal, Seat};
use flipstack_base::testing::seeded_cases;
use flipstack_host::history::Rules;
use flipstack_host::seed::{Seed, SeededRng};
use proptest::prelude::*;

use super::act::{Share, roll_from_shares};
use super::*;
use crate::link::testing::{any_request, assert_agree, ledgers};

const HOST: usize = 0;
const GUEST: usize = 1;

/// Two sides whose acts arrive only when a test says so.
struct Pair {
    sides: [Ledger; 2],
    rng: SeededRng,
}

impl Pair {
    fn at_first_roll(seed: u64, target: u32) -> Self {
        let mut pair = Self { sides: ledgers(target), rng: Seed(seed).rng() };
        pair.deliver_all();
        pair
    }

    fn deliver_one(&mut self, to: usize) -> bool {
        let next = self.sides[1 - to].said().get(self.sides[to].heard().len()).cloned();
        let Some(act) = next else { return false };
        self.sides[to].add(Entry::Heard(act)).expect("an honest act is never refused");
        self.sides[to].respond(&mut self.rng);
        true
    }

    fn deliver_all(&mut self) {
        while self.deliver_one(HOST) | self.deliver_one(GUEST) {}
        assert_agree(&self.sides);
    }

    fn request(&mut self, side: usize, request: LinkRequest) -> Result<(), ActError> {
        let outcome = self.sides[side].request(request, &mut self.rng);
        self.sides[side].respond(&mut self.rng);
        outcome
    }

    fn mover(&self) -> usize {
        usize::from(self.sides[GUEST].series().is_turn_of(Seat::One))
    }

    fn a_move(&self, side: usize) -> Move {
        self.sides[side].series().game().unwrap().round().state().successors()[0].0
    }

    /// Returns who made it.
    fn make_a_move(&mut self) -> usize {
        let mover = self.mover();
        self.request(mover, LinkRequest::Move(self.a_move(mover))).unwrap();
        mover
    }

    fn moves(&self) -> usize {
        self.sides[HOST].series().game().unwrap().round().steps().len()
    }
}

#[test]
fn the_dice_of_two_shares_never_change_and_are_fair() {
    assert_eq!(roll_from_shares(Share([1; 32]), Share([2; 32]), 5).to_string(), "14556 12355");
    // Whatever one side picks, even the same again, the other's share leaves each face as likely.
    let mut counts = [0u32; 6];
    for number in 0..3000u16 {
        let mut share = [0; 32];
        share[..2].copy_from_slice(&number.to_le_bytes());
        for other in [[0; 32], share] {
            let dice = roll_from_shares(Share(other), Share(share), 5)
                .hands()
                .into_iter()
                .flat_map(|hand| hand.iter());
            dice.for_each(|face| counts[face.index()] += 1);
        }
    }
    assert!(counts.iter().all(|count| count.abs_diff(10_000) < 350), "{counts:?}");
}

#[test]
fn no_share_is_shown_until_both_are_bound_and_no_other_opens_a_commitment() {
    let (mut rng, [mut host, guest]) = (Seed(1).rng(), ledgers(50));
    host.add(Entry::Heard(guest.said()[0].clone())).unwrap();
    host.respond(&mut rng);
    assert!(matches!(host.said(), [Act::Invite { .. }, Act::Commit(_)]));
    let share = Share([7; 32]);
    assert_eq!(host.add(Entry::Heard(Act::Reveal(share))), Err(ActError::OutOfPlace));

    host.add(Entry::Heard(Act::Commit(share.commitment()))).unwrap();
    host.respond(&mut rng);
    assert!(matches!(host.said(), [.., Act::Reveal(_)]));
    let again = Act::Commit(Share([8; 32]).commitment());
    assert_eq!(host.add(Entry::Heard(again)), Err(Refusal::NoRollDue.into()));
    assert_eq!(host.add(Entry::Heard(Act::Reveal(Share([8; 32])))), Err(ActError::FalseShare));
    assert_eq!(host.add(Entry::Heard(Act::Reveal(share))), Ok(Some(LinkEvent::Rolled)));
}

#[test]
fn an_act_against_the_rules_changes_nothing() {
    let pair = Pair::at_first_roll(1, 50);
    let (mover, legal) = (pair.mover(), pair.a_move(pair.mover()));
    for (hearer, act, error) in [
        (mover, Act::Move(legal), ActError::OutOfTurn),
        (1 - mover, Act::Move("take".parse().unwrap()), Refusal::NoChangeDue.into()),
        (mover, Act::TakeBack, ActError::NothingToTakeBack),
        (mover, Act::Accept, ActError::NoOffer),
        (mover, Act::Decline, ActError::NoOffer),
        (mover, Act::Done, ActError::OutOfPlace),
        (HOST, Act::Join { name: "Eve".into() }, ActError::OutOfPlace),
    ] {
        let mut ledger = pair.sides[hearer].clone();
        assert_eq!(ledger.add(Entry::Heard(act)), Err(error));
        assert_eq!(ledger, pair.sides[hearer]);
    }
}

#[test]
fn a_name_is_plain_text_and_the_terms_are_those_of_any_match() {
    let hear = |name: &str, dice, target| {
        let act = Act::Invite { name: name.into(), terms: Terms { dice, target } };
        Ledger::new(Seat::Two).add(Entry::Heard(act)).err()
    };
    for name in ["", " ", "Ann ", "\x1b[2J", "a\nRound 1:", "\u{202e}nnA", "seventeen letters"] {
        assert_eq!(hear(name, 5, 50), Some(ActError::Name), "{name:?}");
    }
    for (dice, target) in [(1, 50), (7, 50), (5, 0), (5, 10_000)] {
        assert_eq!(hear("Ann", dice, target), Some(ActError::Terms));
    }
    assert_eq!(hear("../#%s 山田", 5, 50), None);
}

#[test]
fn two_of_one_name_are_told_apart() {
    for (name, guest) in [("Ann", "Ann 2"), ("Maximiliana Jo 2", "Maximiliana Jo 3")] {
        let (mut series, terms) = (Series::new(Seat::One), Terms { dice: 5, target: 50 });
        series.apply(Seat::One, &Act::Invite { name: name.into(), terms }).unwrap();
        series.apply(Seat::Two, &Act::Join { name: name.into() }).unwrap();
        assert_eq!(Seat::BOTH.map(|seat| series.name(seat).unwrap()), [name, guest]);
    }
}

#[test]
fn a_take_back_needs_consent_and_takes_the_answer_to_the_move_with_it() {
    let mut pair = Pair::at_first_roll(2, 50);
    let asker = pair.make_a_move();
    pair.deliver_all();
    pair.request(asker, LinkRequest::Propose(Proposal::TakeBack)).unwrap();
    // This crosses the offer.
    pair.request(1 - asker, LinkRequest::Move(pair.a_move(1 - asker))).unwrap();
    pair.deliver_all();
    assert_eq!(
        pair.request(asker, LinkRequest::Move(pair.a_move(asker))),
        Err(ActError::AwaitingAnswer)
    );
    pair.request(1 - asker, LinkRequest::Decline).unwrap();
    pair.deliver_all();
    assert_eq!((pair.moves(), pair.sides[HOST].series().has_taken_back()), (2, false));

    pair.request(asker, LinkRequest::Propose(Proposal::TakeBack)).unwrap();
    pair.deliver_all();
    pair.request(1 - asker, LinkRequest::Accept).unwrap();
    pair.deliver_all();
    assert_eq!((pair.moves(), pair.sides[HOST].series().has_taken_back()), (0, true));
}

#[test]
fn a_move_that_crosses_a_resignation_stands_and_of_two_resignations_the_hosts_counts() {
    let mut pair = Pair::at_first_roll(3, 50);
    pair.make_a_move();
    pair.request(GUEST, LinkRequest::Resign).unwrap();
    pair.request(HOST, LinkRequest::Resign).unwrap();
    pair.deliver_all();
    assert_eq!(
        (pair.moves(), pair.sides[HOST].series().game().unwrap().resigned()),
        (1, Some(Seat::One))
    );
}

#[test]
fn a_rematch_is_an_offer_and_starts_afresh() {
    let mut pair = Pair::at_first_roll(4, 50);
    pair.make_a_move();
    pair.request(GUEST, LinkRequest::Resign).unwrap();
    assert_eq!(
        pair.request(GUEST, LinkRequest::Propose(Proposal::Rematch)),
        Err(ActError::NoResult)
    );
    for (answer, is_over) in [(LinkRequest::Decline, true), (LinkRequest::Accept, false)] {
        pair.deliver_all();
        pair.request(GUEST, LinkRequest::Propose(Proposal::Rematch)).unwrap();
        pair.deliver_all();
        assert!(pair.sides[HOST].series().is_over());
        pair.request(HOST, answer).unwrap();
        pair.deliver_all();
        assert_eq!(pair.sides[HOST].series().is_over(), is_over);
    }
    assert_eq!(pair.moves(), 0);
}

#[test]
fn an_entry_can_be_undone() {
    let mut pair = Pair::at_first_roll(5, 50);
    let before = pair.sides.clone();
    let mover = pair.make_a_move();
    pair.sides[mover].undo(&Entry::Said(Act::Done), ());
    assert_eq!(pair.sides, before);
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn however_acts_cross_both_sides_come_to_the_same_match(
        seed: u64,
        target in 1..12u32,
        steps in prop::collection::vec((0..2usize, 0..20u8), 0..600),
    ) {
        let mut pair = Pair { sides: ledgers(target), rng: Seed(seed).rng() };
        for (side, step) in steps {
            match step {
                0 => pair.deliver_all(),
                1..9 => _ = pair.deliver_one(side),
                _ => {
                    let request = any_request(pair.sides[side].series(), &mut pair.rng);
                    let said = pair.sides[side].said().len();
                    let outcome = pair.request(side, request);
                    prop_assert_eq!(outcome.is_ok(), pair.sides[side].said().len() > said);
                }
            }
        }
        pair.deliver_all();
    }
}

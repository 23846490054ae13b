//! What the tests of the agreement and of the wire share.

use flip_core::rules::{Match, Seat};
use rand::Rng;

use super::agreement::{Act, Entry, Ledger, LinkRequest, Proposal, Series, Terms};

/// The host's and the guest's, before they meet.
pub fn ledgers(target: u32) -> [Ledger; 2] {
    let invite = Act::Invite { name: "Ann".into(), terms: Terms { dice: 2, target } };
    [(Seat::One, invite), (Seat::Two, Act::Join { name: "Bob".into() })].map(|(host, first)| {
        let mut ledger = Ledger::new(host);
        ledger.add(Entry::Said(first)).unwrap();
        ledger
    })
}

/// The wish that takes the match on, if it is this side's to make.
pub fn onward(series: &Series, rng: &mut impl Rng) -> LinkRequest {
    let moves = series.game().map(|game| game.round().state().successors()).unwrap_or_default();
    match moves.len() {
        _ if series.proposal(Seat::Two).is_some() => LinkRequest::Decline,
        0 => LinkRequest::NextRound,
        count => LinkRequest::Move(moves[rng.random_range(0..count)].0),
    }
}

/// Any wish, allowed or not.
pub fn any_request(series: &Series, rng: &mut impl Rng) -> LinkRequest {
    let moves = series.game().map(|game| game.round().state().successors()).unwrap_or_default();
    match rng.random_range(0..40) {
        0 => LinkRequest::Resign,
        1..6 => LinkRequest::Propose(Proposal::TakeBack),
        6..10 => LinkRequest::Propose(Proposal::Rematch),
        10..15 => LinkRequest::Accept,
        15..17 => LinkRequest::Decline,
        _ if moves.is_empty() => LinkRequest::NextRound,
        _ => LinkRequest::Move(moves[rng.random_range(0..moves.len())].0),
    }
}

#[track_caller]
pub fn assert_agree([host, guest]: &[Ledger; 2]) {
    assert_eq!((host.said(), host.heard()), (guest.heard(), guest.said()));
    let (host, guest) = (host.series(), guest.series());
    assert_eq!(host.game(), guest.game().map(Match::seen_from_other_seat).as_ref());
    let standing = |series: &Series, seat| {
        let turn = (series.is_turn_of(seat), series.awaits_roll_from(seat));
        (series.proposal(seat), turn, series.is_settled(), series.has_taken_back())
    };
    assert_eq!(
        Seat::BOTH.map(|seat| standing(host, seat)),
        Seat::BOTH.map(|seat| standing(guest, seat.other()))
    );
    // Somebody can always go on.
    let can_act = |seat| {
        host.is_turn_of(seat) || host.awaits_roll_from(seat) || host.proposal(seat).is_some()
    };
    assert!(host.is_settled() || Seat::BOTH.into_iter().any(can_act));
}

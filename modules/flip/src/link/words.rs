//! The sentences about a linked match that the terminal and the window share.

use flip_core::rules::Seat;
use flipstack_host::text;

use super::agreement::{LinkEvent, Proposal, Series};
use super::hosting::is_private;
use super::invitation::Machine;
use super::saved::LinkedMatch;
use super::wire::Presence;
use crate::wording;

pub fn network_needs() -> &'static str {
    text!("network-needs")
}

/// Who can reach the address in a host's invitation.
pub fn reach(linked: &LinkedMatch) -> String {
    let invited = &linked.invitation().address;
    let address = invited.to_string();
    match (&invited.machine, linked.listens_at()) {
        (Machine::Ip(ip), _) if ip.is_loopback() => text!("reach-here", address = address),
        (&Machine::Ip(ip), Some(own)) if own.ip() == ip && own.port() == invited.port => {
            match is_private(ip) {
                true => text!("reach-network", address = address),
                false => text!("reach-internet", address = address),
            }
        }
        (_, Some(own)) if !own.ip().is_unspecified() => {
            let (port, own) = (own.port().to_string(), own.ip().to_string());
            text!("reach-forwarded", address = address, port = port, own = own)
        }
        (_, own) => {
            let port = own.map_or(invited.port, |own| own.port()).to_string();
            text!("reach-forwarded-here", address = address, port = port)
        }
    }
}

pub fn name(series: &Series, seat: Seat) -> String {
    series.name(seat).as_deref().map_or(text!("linked-friend"), wording::person).into()
}

pub fn proposal(series: &Series, seat: Seat, proposal: Proposal) -> String {
    match proposal {
        Proposal::TakeBack => text!("offer-take-back", name = name(series, seat)),
        Proposal::Rematch => text!("offer-rematch", name = name(series, seat)),
    }
}

/// How an offer was answered, if the event is an answer.
pub fn answer(series: &Series, event: LinkEvent) -> Option<String> {
    Some(match event {
        LinkEvent::Declined(seat, Proposal::TakeBack) => {
            text!("offer-take-back-declined", name = name(series, seat))
        }
        LinkEvent::Declined(seat, Proposal::Rematch) => {
            text!("offer-rematch-declined", name = name(series, seat))
        }
        LinkEvent::TakenBack(seat) => text!("offer-taken-back", name = name(series, seat)),
        _ => return None,
    })
}

pub fn offer_ended(series: &Series) -> String {
    text!("offer-ended", name = name(series, Seat::Two))
}

/// `Bob is here`.
pub fn presence(series: &Series, presence: &Presence) -> String {
    presence_of(&name(series, Seat::Two), presence)
}

pub fn presence_of(friend: &str, presence: &Presence) -> String {
    match presence {
        Presence::Here => text!("linked-here", name = friend),
        Presence::Away(_) => text!("linked-away", name = friend),
        Presence::Left => text!("linked-left", name = friend),
        Presence::Stopped(_) => text!("linked-stopped").into(),
    }
}

/// What becomes of the match while the friend is not here.
pub fn save_status(series: &Series, is_unsaved: bool) -> &'static str {
    if is_unsaved {
        text!("linked-unsaved")
    } else if series.is_over() {
        text!("linked-result-saved")
    } else {
        text!("linked-saved")
    }
}

/// `Round 4, 12 to 30 against Bob, on two machines`.
pub fn summary(series: &Series) -> String {
    let friend = name(series, Seat::Two);
    match series.game() {
        None => text!("unfinished-unrolled").into(),
        Some(_) if series.is_over() => text!("unfinished-unconfirmed", friend = friend),
        Some(game) => {
            let ([own, theirs], round) =
                (Seat::BOTH.map(|seat| game.score(seat)), game.round_number());
            text!("unfinished-linked", round = round, own = own, theirs = theirs, opponent = friend)
        }
    }
}

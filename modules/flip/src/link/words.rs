//! The sentences about a linked match that the terminal and the window share.

use flip_core::rules::Seat;
use flip_core::words;

use super::agreement::{LinkEvent, Proposal, Series};
use super::hosting::is_private;
use super::invitation::Machine;
use super::saved::LinkedMatch;
use super::wire::Presence;

pub const NETWORK_NEEDS: &str = "The two machines talk directly, with no server between them. That takes one \
    network, a VPN, or a port forwarded to the host.";

/// Who can reach the address in a host's invitation.
pub fn reach(linked: &LinkedMatch) -> String {
    let address = &linked.invitation().address;
    match (&address.machine, linked.listens_at()) {
        (Machine::Ip(ip), _) if ip.is_loopback() => {
            format!("Only this machine can reach {address}.")
        }
        (&Machine::Ip(ip), Some(own)) if own.ip() == ip && own.port() == address.port => {
            let who = if is_private(ip) {
                "A friend on the same network or VPN"
            } else {
                "Anyone on the internet"
            };
            format!("{who} can reach {address}.")
        }
        (_, Some(own)) if !own.ip().is_unspecified() => {
            format!("{address} must lead to TCP port {} at {}.", own.port(), own.ip())
        }
        (_, own) => {
            let port = own.map_or(address.port, |own| own.port());
            format!("{address} must lead to TCP port {port} on this machine.")
        }
    }
}

pub fn name(series: &Series, seat: Seat) -> String {
    series.name(seat).unwrap_or_else(|| "Your friend".into())
}

pub fn proposal(series: &Series, seat: Seat, proposal: Proposal) -> String {
    match proposal {
        Proposal::TakeBack => format!("{} asks to take back a move.", name(series, seat)),
        Proposal::Rematch => format!("{} offers a rematch.", name(series, seat)),
    }
}

/// How an offer was answered, if the event is an answer.
pub fn answer(series: &Series, event: LinkEvent) -> Option<String> {
    Some(match event {
        LinkEvent::Declined(seat, Proposal::TakeBack) => {
            format!("{} declines the take-back.", name(series, seat))
        }
        LinkEvent::Declined(seat, Proposal::Rematch) => {
            format!("{} declines the rematch.", name(series, seat))
        }
        LinkEvent::TakenBack(seat) => format!("{}'s move is taken back.", name(series, seat)),
        _ => return None,
    })
}

/// `Bob is here`.
pub fn presence(series: &Series, presence: &Presence) -> String {
    presence_of(&name(series, Seat::Two), presence)
}

pub fn presence_of(friend: &str, presence: &Presence) -> String {
    match presence {
        Presence::Here => format!("{friend} is here"),
        Presence::Away(_) => format!("{friend} is away"),
        Presence::Left => format!("{friend} has left"),
        Presence::Stopped(_) => "Not connected".into(),
    }
}

/// What becomes of the match while the friend is not here.
pub fn save_status(series: &Series, is_unsaved: bool) -> &'static str {
    if is_unsaved {
        "The latest moves could not be saved, so the match lasts only while it stays open here."
    } else if series.is_over() {
        "The result is saved, and is passed on when both have the match open."
    } else {
        "Every move is saved, and play goes on when both have the match open."
    }
}

/// `Round 4, 12 to 30 against Bob, linked`.
pub fn summary(series: &Series) -> String {
    let friend = name(series, Seat::Two);
    match series.game() {
        None => "A linked match, before its first roll".into(),
        Some(_) if series.is_over() => format!("A result that {friend} has yet to confirm"),
        Some(game) => format!("{}, linked", words::progress(game)),
    }
}

//! A linked match as it is stored: the invitation, the address, and the ledger of acts.

use std::net::SocketAddr;

use flip_core::match_file::MatchFile;
use flip_core::rules::{Match, Player, Seat, Setup};
use flipstack_host::history::History;
use flipstack_host::messages::printable;
use flipstack_host::seed::Seed;
use flipstack_host::store::Store;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::agreement::{Act, Entry, Ledger, Series, Terms};
use super::hosting::is_private;
use super::invitation::{Address, Invitation, Machine, PartialAddress, Secret};
use crate::storage::archive::{self, MatchId};

/// What is saved beside the ledger.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LinkDetails {
    pub invitation: Invitation,
    /// None for the guest.
    pub listens_at: Option<SocketAddr>,
    /// The parts of that address that the player gave. Version 1 did not keep it.
    #[serde(default)]
    pub asked: Option<PartialAddress>,
    /// The day of the invitation, which is the same for both however late one hears the result.
    pub date: Date,
}

#[derive(Debug, Clone)]
pub struct LinkedMatch {
    pub(super) id: MatchId,
    pub(super) details: LinkDetails,
    pub(super) ledger: Ledger,
}

impl LinkDetails {
    /// Before the first roll, it is a placeholder with the players and the terms.
    pub(super) fn match_file(&self, series: &Series) -> MatchFile {
        let stand_in = || Match::new(series.setup().unwrap_or(Setup::new(Seed(0), None)));
        MatchFile {
            game: series.game().cloned().unwrap_or_else(stand_in),
            date: Some(self.date),
            aided: series.has_taken_back(),
            is_copy: false,
            guest_is_first: !series.is_hosted_here(),
        }
    }

    pub(super) fn empty_ledger(&self) -> Ledger {
        Ledger::new(if self.listens_at.is_some() { Seat::One } else { Seat::Two })
    }
}

/// The name without characters that the other side would refuse, or else the seat's default name.
fn name_to_send(typed: &str, seat: Seat) -> String {
    let plain: String = typed.chars().filter(|&c| printable(c) == c.to_string()).collect();
    if Player::is_name(plain.trim()) { plain.trim() } else { Player::default_name(seat) }.into()
}

impl LinkedMatch {
    /// `address` is for the friend to use.
    pub(super) fn hosted(
        name: &str,
        terms: Terms,
        listens_at: SocketAddr,
        address: Address,
        date: Date,
    ) -> Self {
        let invitation = Invitation { address, secret: Secret(rand::random()) };
        let first = Act::Invite { name: name_to_send(name, Seat::One), terms };
        Self::new(
            LinkDetails { invitation, listens_at: Some(listens_at), asked: None, date },
            first,
        )
    }

    /// The stored match with this invitation's secret, whose address may have changed, or a new one.
    pub fn joined(name: &str, invitation: Invitation, store: &Store, date: Date) -> Self {
        let is_the_same = |saved: &Self| {
            saved.details.listens_at.is_none()
                && saved.details.invitation.secret == invitation.secret
        };
        match Self::all(store).find(is_the_same) {
            Some(saved) => Self { details: LinkDetails { invitation, ..saved.details }, ..saved },
            None => Self::new(
                LinkDetails { invitation, listens_at: None, asked: None, date },
                Act::Join { name: name_to_send(name, Seat::Two) },
            ),
        }
    }

    fn new(details: LinkDetails, first: Act) -> Self {
        let mut ledger = details.empty_ledger();
        ledger.add(Entry::Said(first)).expect("the name and the terms have been checked");
        Self { id: MatchId::fresh(), details, ledger }
    }

    /// Those that are unfinished, newest first.
    pub fn all(store: &Store) -> impl Iterator<Item = Self> {
        archive::linked(store).into_iter().filter_map(|id| Self::load(id, store))
    }

    pub fn load(id: MatchId, store: &Store) -> Option<Self> {
        let (history, details) = load_history(id, store)?;
        Some(Self { id, details, ledger: history.state().clone() })
    }

    pub fn delete(id: MatchId, store: &Store) {
        if let Some((mut history, _)) = load_history(id, store) {
            let _transaction = store.transaction();
            archive::forget_unfinished(id, store);
            history.remove_save();
        }
    }

    pub fn series(&self) -> &Series {
        self.ledger.series()
    }

    pub fn invitation(&self) -> &Invitation {
        &self.details.invitation
    }

    /// None for the guest.
    pub fn listens_at(&self) -> Option<SocketAddr> {
        self.details.listens_at
    }

    /// Where the host asked to listen. Putting a router's address in the invitation must not change
    /// it. For an old save that does not say, it is the last address used, if that is private.
    pub fn restriction(&self) -> PartialAddress {
        let private = self.listens_at().map(|at| at.ip()).filter(|&ip| is_private(ip));
        let unknown = PartialAddress { machine: private.map(Machine::Ip), port: None };
        self.details.asked.clone().unwrap_or(unknown)
    }

    /// Once it is over, its place among the finished matches.
    pub fn filed(&self) -> Option<MatchId> {
        self.ledger.filed()
    }

    pub fn match_file(&self) -> MatchFile {
        self.details.match_file(self.series())
    }
}

pub(super) fn load_history(id: MatchId, store: &Store) -> Option<(History<Ledger>, LinkDetails)> {
    History::load(store, &id.ledger(), |details: &LinkDetails| Some(details.empty_ledger()))
}

//! The linked table's parts at one moment, for the commands and the view to read.

use flip_core::rules::{Match, Seat};
use flipstack_host::ui::Tween;

use crate::link::{Link, Presence, Series};
use crate::screens::choosing::Choosing;
use crate::screens::felt::Tableau;
use crate::screens::handling::Handling;

#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub link: &'a Link,
    pub game: &'a Match,
    pub tableau: &'a Tableau,
    pub handling: &'a Handling,
    pub result_entrance: Tween,
    /// Whether one more press would resign.
    pub is_resigning: bool,
}

impl<'a> Snapshot<'a> {
    pub fn series(self) -> &'a Series {
        self.link.series()
    }

    pub fn choosing(self) -> Choosing<'a> {
        let Self { game, tableau, handling, .. } = self;
        let is_allowed = self.series().is_turn_of(Seat::One);
        Choosing { round: game.round(), tableau, handling, is_allowed, values: &[] }
    }

    pub fn is_friend_here(self) -> bool {
        *self.link.presence() == Presence::Here
    }

    /// Of the match, or else of the round, once it is over.
    pub fn loser(self) -> Option<Seat> {
        self.game.winner().or(self.game.round().outcome().map(|it| it.winner)).map(Seat::other)
    }
}

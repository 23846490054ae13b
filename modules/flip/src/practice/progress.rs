//! The player's finished matches, and the rating that is worked out from them.

use flip_core::rating::{Choices, MatchResult, Rating};
use flip_core::review::Analysis;
use flip_core::rules::{ComputerLevel, Seat};
use flipstack_host::store::{Older, Store, Stored};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::storage::archive::MatchId;

/// Whoever resigns is taken to lose each remaining round by this much.
const USUAL_WIN: u32 = 5;

/// A finished match, from the first seat's point of view.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Played {
    id: MatchId,
    pub day: Date,
    /// With hints, values, warnings or undo, or from a chosen position.
    pub aided: bool,
    /// None against a friend.
    level: Option<ComputerLevel>,
    dice: u32,
    rounds: u32,
    /// The rounds that were not played because of a resignation.
    unplayed: u32,
    lead: i32,
    points_lost: u32,
    /// Version 1 did not count them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    choices: Option<Choices>,
}

impl Played {
    pub(super) fn of(id: MatchId, analysis: &Analysis, aided: bool, day: Date) -> Self {
        let (game, setup) = (&analysis.game, analysis.game.setup());
        let (mut scores, mut unplayed) = (Seat::BOTH.map(|seat| game.score(seat)), 0);
        if let Some(winner) = game.resigned().map(Seat::other) {
            let before = std::mem::replace(&mut scores[winner.index()], setup.target);
            unplayed = setup.target.saturating_sub(before) / USUAL_WIN;
        }
        Self {
            id,
            day,
            aided: aided || setup.position.is_some(),
            level: setup.player(Seat::Two).computer,
            dice: setup.dice,
            rounds: game.round_number() as u32,
            unplayed,
            lead: scores[0] as i32 - scores[1] as i32,
            points_lost: analysis.points_lost(Seat::One).unsigned_abs(),
            choices: Some(Choices::of(analysis, Seat::One)),
        }
    }

    pub fn points_lost_a_round(&self) -> f32 {
        self.points_lost as f32 / self.rounds.max(1) as f32
    }

    fn evidence(&self) -> Option<MatchResult> {
        let (level, rounds) = (self.level?, self.rounds.saturating_add(self.unplayed));
        let Self { dice, lead, choices, .. } = *self;
        (!self.aided).then_some(MatchResult { level, dice, rounds, lead, choices })
    }
}

/// The rating itself is not stored, so the matches of two running copies simply add up.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    matches: Vec<Played>,
}

impl Stored for Progress {
    const VERSION: u32 = 2;

    fn migrate(older: &Older) -> Option<Self> {
        older.read()
    }
}

crate::storage::kept_in_file!(Progress, "flip/progress");

impl Progress {
    pub(super) fn includes(&self, id: MatchId) -> bool {
        self.matches.iter().any(|played| played.id == id)
    }

    pub(super) fn add(&mut self, played: Played) {
        if !self.includes(played.id) {
            self.matches.push(played);
        }
    }

    /// Oldest first.
    pub fn matches(&self) -> &[Played] {
        &self.matches
    }

    /// The rating after each match that counted for it.
    pub fn ratings(&self) -> impl Iterator<Item = (Date, i32)> {
        self.rated().map(|(played, rating)| (played.day, rating.points()))
    }

    pub fn suggested_level(&self) -> ComputerLevel {
        self.rated().last().map(|(_, rating)| rating).unwrap_or_default().fitting_level()
    }

    /// The rating after a match and its change, if the match counted.
    pub fn rating_change(&self, id: MatchId) -> Option<(Rating, i32)> {
        self.changes().find(|(played, _)| played.id == id).map(|(_, change)| change)
    }

    /// The same for the last match that counted.
    pub fn latest_rating(&self) -> Option<(Rating, i32)> {
        self.changes().last().map(|(_, change)| change)
    }

    /// The first rating is no change.
    fn changes(&self) -> impl Iterator<Item = (&Played, (Rating, i32))> {
        self.rated().scan(None, |before, (played, rating)| {
            let before = before.replace(rating.points()).unwrap_or(rating.points());
            Some((played, (rating, rating.points() - before)))
        })
    }

    fn rated(&self) -> impl Iterator<Item = (&Played, Rating)> {
        let counted = self.matches.iter().filter_map(|played| Some((played, played.evidence()?)));
        counted.scan(Rating::default(), |rating, (played, evidence)| {
            *rating = rating.after(evidence);
            Some((played, *rating))
        })
    }
}

//! A line for each finished match, from which the rating and the trend are worked out.

use flip_core::review::Analysis;
use flip_core::rules::{ComputerLevel, Seat};
use flipstack_host::store::{Store, Stored};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::rating::{MatchResult, Rating};
use crate::storage::archive::MatchId;

/// Whoever resigns is taken to lose each remaining round by this much.
const USUAL_WIN: u32 = 5;

/// A match as the player in the first seat had it.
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
    /// The rounds that resigning spared.
    unplayed: u32,
    lead: i32,
    points_lost: u32,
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
        }
    }

    pub fn points_lost_a_round(&self) -> f32 {
        self.points_lost as f32 / self.rounds.max(1) as f32
    }

    fn evidence(&self) -> Option<MatchResult> {
        let (level, rounds) = (self.level?, self.rounds.saturating_add(self.unplayed));
        (!self.aided).then_some(MatchResult { level, dice: self.dice, rounds, lead: self.lead })
    }
}

/// The rating itself is not stored, so the matches of two running copies simply add up.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Progress {
    matches: Vec<Played>,
}

impl Stored for Progress {}

impl Progress {
    const FILE: &str = "flip/progress";

    pub fn load(store: &Store) -> Self {
        store.load(Self::FILE).unwrap_or_default()
    }

    pub(super) fn update(store: &Store, change: impl Fn(&mut Self) + Send + 'static) {
        store.update(Self::FILE, change);
    }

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

    /// What a match did to the rating, if it counted.
    pub fn rating_change(&self, id: MatchId) -> Option<String> {
        let mut before = None;
        for (played, rating) in self.rated() {
            let points = rating.points();
            if played.id == id {
                return Some(match before.map_or(0, |before| points - before) {
                    0 => format!("Rating {points}"),
                    change @ 1.. => format!("Rating {points}, up {change}"),
                    change => format!("Rating {points}, down {}", -change),
                });
            }
            before = Some(points);
        }
        None
    }

    fn rated(&self) -> impl Iterator<Item = (&Played, Rating)> {
        let counted = self.matches.iter().filter_map(|played| Some((played, played.evidence()?)));
        counted.scan(Rating::default(), |rating, (played, evidence)| {
            *rating = rating.after(evidence);
            Some((played, *rating))
        })
    }
}

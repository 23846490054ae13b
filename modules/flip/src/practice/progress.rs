//! The player's finished matches, and the rating that is worked out from them.

use flip_core::review::Analysis;
use flip_core::rules::{ComputerLevel, Seat};
use flipstack_host::store::{Store, Stored};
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
    pub fn rating_change(&self, id: MatchId) -> Option<(i32, i32)> {
        let mut before = None;
        for (played, rating) in self.rated() {
            let points = rating.points();
            if played.id == id {
                return Some((points, before.map_or(0, |before| points - before)));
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

const PER_LEVEL: f64 = 100.0;
const LOWEST: f64 = PER_LEVEL / 2.0;
/// Points a round by which a level leads the one below, and how much one round's result scatters.
const LEAD_PER_LEVEL: f64 = 0.62;
const SCATTER: f64 = 5.6;
/// Beyond this a lead says only that the two are far apart.
const WIDEST_GAP: f64 = 8.0 * PER_LEVEL;
/// How much a player may have changed between two matches.
const DRIFT: f64 = 25.0;

/// A finished match against the computer, as the rating sees it.
#[derive(Debug, Clone, Copy)]
pub struct MatchResult {
    pub level: ComputerLevel,
    pub dice: u32,
    pub rounds: u32,
    /// In points. Negative for a loss.
    pub lead: i32,
}

/// A player's strength on the scale of the computer's levels: 700 is an even match for level 7.
///
/// It is a Kalman filter over the lead per round, so a clear win says more than a close one, and a
/// long match more than a short one.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    mean: f64,
    variance: f64,
}

impl Default for Rating {
    /// A newcomer starts level with Easy, and may be anywhere.
    fn default() -> Self {
        Self { mean: PER_LEVEL, variance: WIDEST_GAP.powi(2) }
    }
}

impl Rating {
    pub fn points(self) -> i32 {
        self.mean.round() as i32
    }

    /// The level that makes the most even match.
    pub fn fitting_level(self) -> ComputerLevel {
        let number = (self.mean / PER_LEVEL).round().max(1.0) as u32;
        ComputerLevel::from_number(number).unwrap_or(ComputerLevel::PERFECT)
    }

    pub fn after(self, MatchResult { level, dice, rounds, lead }: MatchResult) -> Self {
        let rounds = f64::from(rounds.max(1));
        let gap = PER_LEVEL * f64::from(lead) / rounds / LEAD_PER_LEVEL;
        let shown = PER_LEVEL * f64::from(level.number()) + gap.clamp(-WIDEST_GAP, WIDEST_GAP);
        // Against a distant level, a loss could raise the rating or a win lower it. Ignore both.
        if (shown > self.mean) != (lead > 0) {
            return self;
        }
        // With fewer dice the levels play more alike, so the result says less.
        let weight = rounds * (f64::from(dice.min(5)) / 5.0).powi(4);
        let noise = (PER_LEVEL * SCATTER / LEAD_PER_LEVEL).powi(2) / weight;
        let variance = self.variance + DRIFT.powi(2);
        let gain = variance / (variance + noise);
        let change = (gain * (shown - self.mean)).clamp(-WIDEST_GAP, WIDEST_GAP);
        Self { mean: (self.mean + change).max(LOWEST), variance: (1.0 - gain) * variance }
    }
}

#[cfg(test)]
mod tests {
    use flip_core::opponent::tournament::{Entrant, play};
    use flip_core::rules::{Seat, Setup};
    use flip_core::solver::Solver;
    use flipstack_host::seed::Seed;

    use super::*;

    fn against(level: ComputerLevel, rounds: u32, lead: i32) -> MatchResult {
        MatchResult { level, dice: 5, rounds, lead }
    }

    #[test]
    fn a_win_never_lowers_it_and_a_loss_never_raises_it() {
        let rating = Rating::default().after(against(ComputerLevel::MEDIUM, 14, 5));
        assert_eq!(rating.after(against(ComputerLevel::EASY, 14, 1)), rating);
        assert_eq!(rating.after(against(ComputerLevel::PERFECT, 14, -1)), rating);
        assert!(rating.after(against(ComputerLevel::EASY, 14, -1)).points() < rating.points());
    }

    #[test]
    fn a_rout_counts_for_more_than_a_close_match_and_a_long_one_than_a_short() {
        let after =
            |rounds, lead| Rating::default().after(against(ComputerLevel::EASY, rounds, lead));
        assert!(after(12, 36).points() > after(12, 6).points());
        assert!(after(12, 36).points() > after(2, 6).points());
    }

    #[test]
    fn a_level_that_follows_the_suggestions_is_soon_rated_as_itself() {
        let (player, mut rating) = (ComputerLevel::from_number(6).unwrap(), Rating::default());
        for seed in 0..15 {
            let level = rating.fitting_level();
            let entrants = [player, level].map(Entrant::Computer);
            let game = play(Setup::new(Seed(seed), None), entrants, &mut Solver::default());
            let [own, theirs] = Seat::BOTH.map(|seat| game.score(seat) as i32);
            rating = rating.after(against(level, game.round_number() as u32, own - theirs));
        }
        assert!((450..750).contains(&rating.points()), "{rating:?}");
    }
}

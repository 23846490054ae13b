//! Estimates a player's strength from matches against the computer, and picks the next opponent.
//!
//! Wins and losses say little, so the evidence is the lead per round and the share of the player's
//! choices that were mistakes. Each points to a rating, and a Kalman filter weighs them.

use serde::{Deserialize, Serialize};

use crate::review::Analysis;
use crate::rules::{ComputerLevel, Seat, Setup};

/// The rating points between one level and the next.
pub const PER_LEVEL: f64 = 100.0;
const LOWEST: f64 = PER_LEVEL / 2.0;
/// Points a round by which a level leads the one below, and how much one round's result scatters.
const LEAD_PER_LEVEL: f64 = 0.62;
const SCATTER: f64 = 5.6;
/// Beyond this a lead says only that the two are far apart.
const WIDEST_GAP: f64 = 8.0 * PER_LEVEL;
/// How much a player may have changed between two matches.
const DRIFT: f64 = 25.0;
/// A rating is provisional while its standard deviation is above this.
const SETTLED: f64 = 90.0;
/// From this many rounds at five dice, a win lifts the rating to the opponent's.
const CONVINCING_ROUNDS: f64 = 5.0;

/// Some levels, and the share of their choices that are mistakes. Between them it falls evenly.
/// Fitted to 1,050 standard matches, on seeds from 100,000.
const MISTAKE_SHARES: [(f64, f64); 6] =
    [(1.0, 0.446), (6.0, 0.322), (12.0, 0.221), (18.0, 0.187), (26.0, 0.1), (35.0, 0.0)];
/// How much the rating that one choice points to scatters. It was measured as 34 levels, and is
/// set higher because the lead repeats some of the same evidence.
const CHOICE_SCATTER: f64 = 40.0 * PER_LEVEL;

/// How often a player had a choice in a match, and how often they chose worse than the best move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The moves that were not forced.
    pub made: u32,
    /// The mistakes among them.
    pub mistakes: u32,
}

impl Choices {
    /// Counts those of one player.
    pub fn of(analysis: &Analysis, seat: Seat) -> Self {
        let steps = analysis.game.rounds().flat_map(|round| round.steps());
        let made = steps.filter(|step| step.seat == seat && step.before.forced_move().is_none());
        let mistakes = analysis.mistakes().map(|(_, mistake)| mistake);
        let mistakes = mistakes.filter(|it| it.seat == seat && it.state.forced_move().is_none());
        Self { made: made.count() as u32, mistakes: mistakes.count() as u32 }
    }

    /// The rating of a level that errs as often.
    fn rating(self) -> f64 {
        let share = (f64::from(self.mistakes) / f64::from(self.made.max(1))).min(1.0);
        let mut stretches = MISTAKE_SHARES.windows(2).map(|pair| (pair[0], pair[1]));
        let ((weak, more), (strong, fewer)) =
            stretches.find(|(_, (_, fewer))| share >= *fewer).expect("the last share is 0");
        PER_LEVEL * (weak + (strong - weak) * (more - share) / (more - fewer))
    }
}

/// A finished match against the computer, as the rating sees it.
#[derive(Debug, Clone, Copy)]
pub struct MatchResult {
    /// The opponent.
    pub level: ComputerLevel,
    /// How many dice each player rolled.
    pub dice: u32,
    /// How many rounds it took.
    pub rounds: u32,
    /// In points. Negative for a loss.
    pub lead: i32,
    /// None for a match that was stored before choices were counted.
    pub choices: Option<Choices>,
}

/// A player's strength on the scale of the computer's levels: 700 is an even match for level 7.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rating {
    mean: f64,
    variance: f64,
    /// The mean, except that a win never lowers it and a loss never raises it. None before the
    /// first match.
    shown: Option<f64>,
    /// The opponent of the last match, if that was won.
    just_beaten: Option<ComputerLevel>,
}

impl Default for Rating {
    /// A newcomer starts level with Easy, and may be anywhere.
    fn default() -> Self {
        Self { mean: PER_LEVEL, variance: WIDEST_GAP.powi(2), shown: None, just_beaten: None }
    }
}

impl Rating {
    /// The figure that the player sees.
    pub fn points(self) -> i32 {
        self.shown.unwrap_or(self.mean).round() as i32
    }

    /// The standard deviation, in points.
    pub fn uncertainty(self) -> i32 {
        self.variance.sqrt().round() as i32
    }

    /// Whether it rests on too little play to be trusted.
    pub fn is_provisional(self) -> bool {
        self.variance > SETTLED.powi(2)
    }

    /// The level that makes the most even match.
    pub fn fitting_level(self) -> ComputerLevel {
        let number = (f64::from(self.points()) / PER_LEVEL).round().max(1.0) as u32;
        ComputerLevel::from_number(number).unwrap_or(ComputerLevel::PERFECT)
    }

    /// The next opponent: the first level not yet beaten, from the fitting one or the one that has
    /// just been beaten, whichever is higher.
    pub fn next_level(self, is_beaten: impl Fn(ComputerLevel) -> bool) -> ComputerLevel {
        let lowest = self.just_beaten.unwrap_or(ComputerLevel::EASY).max(self.fitting_level());
        let mut levels = ComputerLevel::ALL.into_iter();
        levels.find(|&level| level >= lowest && !is_beaten(level)).unwrap_or(ComputerLevel::PERFECT)
    }

    /// The rating after one more match.
    pub fn after(self, MatchResult { level, dice, rounds, lead, choices }: MatchResult) -> Self {
        let (rounds, is_won) = (f64::from(rounds.max(1)), lead > 0);
        let opponent = PER_LEVEL * f64::from(level.number());
        let gap = PER_LEVEL * f64::from(lead) / rounds / LEAD_PER_LEVEL;
        let by_lead = opponent + gap.clamp(-WIDEST_GAP, WIDEST_GAP);
        // With fewer dice the levels play more alike, so the match says less.
        let weight = (f64::from(dice.min(Setup::STANDARD_DICE)) / 5.0).powi(4);
        let lead_precision = weight * rounds / (PER_LEVEL * SCATTER / LEAD_PER_LEVEL).powi(2);

        let just_beaten = is_won.then_some(level);
        let mut next = Self { variance: self.variance + DRIFT.powi(2), just_beaten, ..self };
        let Some(choices) = choices else {
            // Such a match counts as it did when it was stored, so that no rating changes.
            if (by_lead > self.mean) != is_won {
                return Self { just_beaten, ..self };
            }
            next.observe(by_lead, lead_precision);
            let mean = next.mean.clamp(self.mean - WIDEST_GAP, self.mean + WIDEST_GAP);
            return Self { mean, shown: Some(mean), ..next };
        };
        next.observe(choices.rating(), weight * f64::from(choices.made) / CHOICE_SCATTER.powi(2));
        // A rout of a far weaker level, or by a far stronger one, says nothing new.
        let is_expected =
            (next.mean - opponent).abs() > WIDEST_GAP && (next.mean > opponent) == is_won;
        if !is_expected {
            next.observe(by_lead, lead_precision);
        }

        let shown = match self.shown {
            Some(before) if is_won => next.mean.max(before),
            Some(before) => next.mean.min(before),
            None => next.mean,
        };
        let is_convincing = is_won && weight * rounds >= CONVINCING_ROUNDS;
        Self { shown: Some(if is_convincing { shown.max(opponent) } else { shown }), ..next }
    }

    /// Adds evidence for `rating`. Its precision is one over its variance.
    fn observe(&mut self, rating: f64, precision: f64) {
        let gain = self.variance * precision / (1.0 + self.variance * precision);
        self.mean = (self.mean + gain * (rating - self.mean)).max(LOWEST);
        self.variance *= 1.0 - gain;
    }
}

#[cfg(test)]
mod tests {
    use flipstack_base::testing::seeded_cases;
    use proptest::prelude::*;

    use super::*;
    use crate::opponent::tournament::{Entrant, climb};

    fn against(level: ComputerLevel, rounds: u32, lead: i32, mistakes: Option<u32>) -> MatchResult {
        let choices = mistakes.map(|mistakes| Choices { made: 200, mistakes });
        MatchResult { level, dice: 5, rounds, lead, choices }
    }

    fn results() -> impl Strategy<Value = MatchResult> {
        let parts = (0..35usize, 2..=6u32, 1..30u32, 1..60i32, any::<bool>(), 0..400u32, 0..400u32);
        parts.prop_map(|(level, dice, rounds, lead, is_won, made, mistakes)| MatchResult {
            level: ComputerLevel::ALL[level],
            dice,
            rounds,
            lead: if is_won { lead } else { -lead },
            choices: Some(Choices { made, mistakes }),
        })
    }

    #[test]
    fn by_the_lead_alone_a_win_never_lowers_it_and_a_loss_never_raises_it() {
        let rating = Rating::default().after(against(ComputerLevel::MEDIUM, 14, 5, None));
        let after = |level, lead| rating.after(against(level, 14, lead, None)).points();
        assert_eq!(after(ComputerLevel::EASY, 1), rating.points());
        assert_eq!(after(ComputerLevel::PERFECT, -1), rating.points());
        assert!(after(ComputerLevel::EASY, -1) < rating.points());
    }

    #[test]
    fn a_rout_counts_for_more_than_a_close_match_and_a_long_one_than_a_short() {
        for mistakes in [None, Some(70)] {
            let after = |rounds, lead| {
                Rating::default().after(against(ComputerLevel::EASY, rounds, lead, mistakes))
            };
            assert!(after(12, 36).points() > after(12, 6).points());
            assert!(after(12, 36).points() > after(2, 6).points());
        }
    }

    #[test]
    fn a_clear_win_is_never_followed_by_a_weaker_opponent_however_it_was_played() {
        for mistakes in 0..=200 {
            let rating =
                Rating::default().after(against(ComputerLevel::MEDIUM, 9, 52 - 15, Some(mistakes)));
            assert!(rating.fitting_level() >= ComputerLevel::MEDIUM, "{rating:?}");
            assert!(rating.next_level(|it| it == ComputerLevel::MEDIUM) > ComputerLevel::MEDIUM);
        }
    }

    #[test]
    fn it_is_provisional_for_the_first_few_matches() {
        let even =
            |rating: &Rating| Some(rating.after(against(ComputerLevel::MEDIUM, 16, 1, Some(44))));
        let ratings = std::iter::successors(Some(Rating::default()), even).take(50);
        assert_eq!(ratings.filter(|rating| rating.is_provisional()).count(), 5);
    }

    #[test]
    fn a_level_that_follows_the_suggestions_is_soon_rated_as_itself() {
        let player = Entrant::Computer(ComputerLevel::from_number(6).unwrap());
        let rating = *climb(player, 0..5).last().unwrap();
        assert!((450..750).contains(&rating.points()), "{rating:?}");
    }

    proptest! {
        #![proptest_config(seeded_cases(200))]

        #[test]
        fn a_win_never_lowers_it_and_a_loss_never_raises_it(
            first in results(),
            later in prop::collection::vec(results(), 1..12),
        ) {
            let mut rating = Rating::default().after(first);
            for result in later {
                let before = rating;
                rating = before.after(result);
                prop_assert!((rating.points() - before.points()) * result.lead >= 0);
                prop_assert!(result.lead < 0 || rating.next_level(|_| false) >= result.level);
                prop_assert!(rating.points() >= 50 && rating.uncertainty() > 0);
            }
        }
    }
}

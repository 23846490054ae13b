//! The coach: the values of a person's moves, a hint, and a warning before a losing one.

use flip_core::ideas::{Advice, Reason};
use flip_core::rules::{Move, State};
use flip_core::solver::Value;
use flipstack_host::draw::Color;
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::Theme;

use crate::screens::solver::{Answer, SharedSolver};
use crate::stakes::{MatchCost, Stakes};
use crate::storage::preferences::Coaching;
use crate::wording;

/// The coach's work on one move.
pub struct Coach {
    pub settings: Coaching,
    /// None unless a person is to move.
    state: Option<State>,
    /// None where no score is kept.
    stakes: Option<Stakes>,
    wants_hint: bool,
    /// Asked for once it is wanted.
    values: Option<Answer<Advice>>,
    /// A move that waits to be checked. After a warning, it waits for the player to decide.
    held: Option<Move>,
}

/// What a held move would give away, with its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Warning {
    Match {
        value: Value,
    },
    Round {
        best: Value,
        value: Value,
    },
    /// It still wins the round, but by less than the match needs.
    MatchWin {
        value: Value,
        needed: Value,
    },
}

impl Warning {
    pub fn banner(self) -> &'static str {
        match self {
            Self::Match { .. } => text!("warning-banner-match"),
            Self::Round { .. } | Self::MatchWin { .. } => text!("warning-banner"),
        }
    }

    fn prompt(self) -> String {
        match self {
            Self::Match { value } => text!("warning-prompt-match", loss = -value),
            Self::Round { best, value } => text!("warning-prompt", win = best, loss = -value),
            Self::MatchWin { value, needed } => {
                text!("warning-prompt-short", win = value, needed = needed)
            }
        }
    }
}

impl Coach {
    pub fn new(settings: Coaching, state: Option<State>, stakes: Option<Stakes>) -> Self {
        Self { settings, state, stakes, wants_hint: false, values: None, held: None }
    }

    pub fn toggle_hint(&mut self) {
        self.wants_hint = !self.wants_hint;
        self.values.take_if(|values| values.has_failed());
    }

    /// The move, if it can be made at once. Otherwise it is held.
    pub fn check(&mut self, choice: Move) -> Option<Move> {
        self.held = self.settings.warnings.then_some(choice);
        self.held.is_none().then_some(choice)
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn release(&mut self) -> Option<Move> {
        self.held.take()
    }

    pub fn warning(&self) -> Option<Warning> {
        let (best, value) = (self.values()?.first()?.1, self.value_of(self.held?)?);
        match self.stakes.and_then(|stakes| Some((stakes.cost(best, value)?, stakes.own))) {
            Some((MatchCost::Lost, _)) => Some(Warning::Match { value }),
            _ if best > 0 && value < 0 => Some(Warning::Round { best, value }),
            Some((MatchCost::WinMissed, needed)) => Some(Warning::MatchWin { value, needed }),
            None => None,
        }
    }

    pub fn hint(&self) -> Option<(Move, Value)> {
        self.values()?.first().copied().filter(|_| self.wants_hint)
    }

    /// The reason for the warning, or else for the hint.
    pub fn reason(&self) -> Option<Reason> {
        let advice = self.values.as_ref()?.get()?;
        match self.warning() {
            Some(_) => advice.against(self.held?),
            None => advice.for_best().filter(|_| self.wants_hint),
        }
    }

    /// The warning or the hint, for the prompt.
    pub fn advice(&self, theme: &Theme) -> Option<(String, Color)> {
        if let Some(warning) = self.warning() {
            return Some((warning.prompt(), theme.warning));
        }
        if self.is_working() && self.wants_hint {
            return Some((text!("hint-working").into(), theme.muted));
        }
        self.hint().map(|(choice, value)| (wording::hint(choice, value), theme.accent))
    }

    /// Each move with its value, best first, if values are to be shown.
    pub fn shown_values(&self) -> &[(Move, Value)] {
        self.values().filter(|_| self.settings.values).map_or(&[], Vec::as_slice)
    }

    /// Whether the player gets any help with this move.
    pub fn is_helping(&self) -> bool {
        self.state.is_some() && (self.wants_hint || self.settings.values || self.held.is_some())
    }

    /// Whether the values are still to come.
    pub fn is_working(&self) -> bool {
        let is_done = |values: &Answer<_>| values.get().is_some() || values.has_failed();
        self.state.is_some() && self.is_needed() && !self.values.as_ref().is_some_and(is_done)
    }

    /// The held move, once there is nothing to say against it.
    pub fn advance(&mut self, solver: &SharedSolver, context: &Context) -> Option<Move> {
        let state = self.state.filter(|_| self.is_needed())?;
        let ask = || solver.ask(context, move |solver| Advice::of(solver, state, None));
        self.values.get_or_insert_with(ask).poll();
        if self.is_working() || self.warning().is_some() { None } else { self.release() }
    }

    fn is_needed(&self) -> bool {
        self.wants_hint || self.settings.values || self.settings.warnings
    }

    fn values(&self) -> Option<&Vec<(Move, Value)>> {
        self.values.as_ref()?.get().map(|advice| &advice.values)
    }

    fn value_of(&self, choice: Move) -> Option<Value> {
        self.values()?.iter().find(|rated| rated.0 == choice).map(|rated| rated.1)
    }
}

#[cfg(test)]
mod tests {
    use flip_core::rules::testing::position;
    use flipstack_host::harness::Harness;
    use flipstack_host::module::Registry;

    use super::*;

    #[test]
    fn only_a_move_that_gives_a_win_away_stays_held() {
        let (mut app, solver) = (Harness::new(&Registry::default()), SharedSolver::default());
        let settings = Coaching { values: false, warnings: true };
        let mut coach = Coach::new(settings, Some(position("135 246 13").into()), None);
        coach.advance(&solver, app.context());
        app.settle();
        for (text, warning) in
            [("play 6", Some(Warning::Round { best: 3, value: -6 })), ("flip 1", None)]
        {
            let choice = text.parse().unwrap();
            assert_eq!(coach.check(choice), None);
            let made = coach.advance(&solver, app.context());
            assert_eq!((made, coach.warning()), (warning.is_none().then_some(choice), warning));
            assert_eq!(coach.reason().is_some(), warning.is_some());
        }
    }
}

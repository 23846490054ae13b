//! The state of a hint: asked for, being searched for, or shown. A hint first names a block, and
//! then its place. It comes from a plan that reaches the next goal and moves few placed blocks.

mod plan;
mod search;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use flipstack_host::job::Job;
use flipstack_host::module::Context;

use crate::score::Progress;
use crate::session::Session;
pub use plan::{Hint, Placing};
use plan::{Plan, Situation};
use search::search;

#[derive(Default)]
pub struct Hints {
    /// With the goal that it was made for.
    plan: Option<(Plan, Progress)>,
    state: State,
}

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// Asked for, with the search for a plan if it has begun.
    Searching(Option<Job<(Plan, Progress)>>),
    Given {
        hint: Hint,
        shows_where: bool,
    },
}

impl Hints {
    /// Asks for a hint, or for the place of the block that one has named.
    pub fn ask(&mut self) {
        match &mut self.state {
            State::Given { hint: Hint::Place(_), shows_where } => *shows_where = true,
            State::Searching(_) => {}
            _ => self.state = State::Searching(None),
        }
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.state, State::Searching(_))
    }

    pub fn hint(&self) -> Option<&Hint> {
        if let State::Given { hint, .. } = &self.state { Some(hint) } else { None }
    }

    /// The block that a hint has named.
    pub fn block(&self) -> Option<usize> {
        if let Hint::Place(placing) = self.hint()? { Some(placing.block) } else { None }
    }

    /// Where it goes, once the player has asked for that too.
    pub fn placing(&self) -> Option<&Placing> {
        match &self.state {
            State::Given { hint: Hint::Place(placing), shows_where: true } => Some(placing),
            _ => None,
        }
    }

    pub fn blocks_in_the_way(&self) -> &[usize] {
        self.placing().map_or(&[], |placing| &placing.in_the_way)
    }

    /// Keeps the hint if its place is still the next one in the plan, and otherwise drops it.
    pub fn board_changed(&mut self, session: &Session) {
        let shows_where = self.placing().is_some();
        let Some(Hint::Place(old)) = self.hint() else {
            self.state = State::Idle;
            return;
        };
        self.state = match self.planned_hint(session) {
            Some(Hint::Place(new)) if new.target == old.target => {
                State::Given { hint: Hint::Place(new), shows_where }
            }
            _ => State::Idle,
        };
    }

    /// Starts or checks the search for a hint. Returns whether the hint has just arrived.
    pub fn poll(&mut self, session: &Session, context: &Context) -> bool {
        let State::Searching(job) = &self.state else { return false };
        match job.as_ref().filter(|job| !job.was_interrupted()) {
            Some(job) if job.has_failed() => {
                self.state = State::Idle;
                return false;
            }
            Some(job) => match job.reports().last() {
                None => return false,
                plan => self.plan = plan,
            },
            None => {}
        }
        let par = session.par_search();
        self.state = match (self.planned_hint(session), par.result().zip(session.next_goal())) {
            (Some(hint), _) => State::Given { hint, shows_where: false },
            (None, None) if par.is_running() => State::Searching(None),
            (None, None) => State::Idle,
            (None, Some((par, goal))) => {
                let (situation, par) = (Situation::of(session.board(), goal), Arc::clone(par));
                State::Searching(Some(context.spawn_while_visible(move |reporter| {
                    reporter.send((search(situation, &par, reporter.cancel_flag()), goal));
                })))
            }
        };
        self.hint().is_some()
    }

    fn planned_hint(&self, session: &Session) -> Option<Hint> {
        let ((plan, made_for), goal) = (self.plan.as_ref()?, session.next_goal()?);
        let serves = *made_for == goal || plan.reaches(goal);
        serves.then(|| plan.hint(&Situation::of(session.board(), goal)))?
    }
}

//! A request for a hint, from the asking to the answer. It comes in steps: which block, then where.

use std::sync::Arc;

use flipstack_host::job::Job;
use flipstack_host::module::Context;

use super::hints::{self, Hint, Placing, Plan, Situation};
use super::score::Progress;
use super::session::Session;

#[derive(Default)]
pub struct Adviser {
    /// With the goal that it was made for.
    plan: Option<(Plan, Progress)>,
    advice: Advice,
}

#[derive(Default)]
enum Advice {
    #[default]
    Unwanted,
    /// Asked for, with the search for a plan if it has begun.
    Wanted(Option<Job<(Plan, Progress)>>),
    Given {
        hint: Hint,
        shows_where: bool,
    },
}

impl Adviser {
    /// Asks for a hint, or for the place of the block that one has named.
    pub fn ask(&mut self) {
        match &mut self.advice {
            Advice::Given { hint: Hint::Place(_), shows_where } => *shows_where = true,
            Advice::Wanted(_) => {}
            _ => self.advice = Advice::Wanted(None),
        }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.advice, Advice::Wanted(_))
    }

    pub fn hint(&self) -> Option<&Hint> {
        if let Advice::Given { hint, .. } = &self.advice { Some(hint) } else { None }
    }

    /// The block that a hint has named.
    pub fn block(&self) -> Option<usize> {
        if let Hint::Place(placing) = self.hint()? { Some(placing.block) } else { None }
    }

    /// Where it goes, once the player has asked for that too.
    pub fn placing(&self) -> Option<&Placing> {
        match &self.advice {
            Advice::Given { hint: Hint::Place(placing), shows_where: true } => Some(placing),
            _ => None,
        }
    }

    pub fn blocks_in_the_way(&self) -> &[usize] {
        self.placing().map_or(&[], |placing| &placing.in_the_way)
    }

    /// A hint stays while its way is being cleared, and goes once anything else happens.
    pub fn board_changed(&mut self, session: &Session) {
        let shows_where = self.placing().is_some();
        let Some(Hint::Place(old)) = self.hint() else {
            self.advice = Advice::Unwanted;
            return;
        };
        self.advice = match self.planned_hint(session) {
            Some(Hint::Place(new)) if new.target == old.target => {
                Advice::Given { hint: Hint::Place(new), shows_where }
            }
            _ => Advice::Unwanted,
        };
    }

    /// Works towards a hint that is wanted, and says whether it has just arrived.
    pub fn poll(&mut self, session: &Session, context: &Context) -> bool {
        let Advice::Wanted(search) = &self.advice else { return false };
        match search.as_ref().filter(|job| !job.was_interrupted()) {
            Some(job) if job.has_failed() => {
                self.advice = Advice::Unwanted;
                return false;
            }
            Some(job) => match job.reports().last() {
                None => return false,
                plan => self.plan = plan,
            },
            None => {}
        }
        let par = session.par_search();
        self.advice = match (self.planned_hint(session), par.result().zip(session.next_goal())) {
            (Some(hint), _) => Advice::Given { hint, shows_where: false },
            (None, None) if par.is_running() => Advice::Wanted(None),
            (None, None) => Advice::Unwanted,
            (None, Some((par, goal))) => {
                let (situation, par) = (Situation::of(session.board(), goal), Arc::clone(par));
                Advice::Wanted(Some(context.spawn_while_visible(move |reporter| {
                    reporter.send((hints::search(situation, &par, reporter.cancel_flag()), goal));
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

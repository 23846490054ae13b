//! A request for a hint, from the asking to the answer.

use std::sync::Arc;

use super::board::Board;
use super::hints::{Hint, Plan, Situation};
use crate::job::Job;
use crate::module::Context;
use crate::modules::blocks::ParSearch;

#[derive(Default)]
pub struct Adviser {
    plan: Option<Plan>,
    advice: Advice,
}

#[derive(Default)]
enum Advice {
    #[default]
    Unwanted,
    /// Asked for, with the search for a plan if it has begun.
    Wanted(Option<Job<Plan>>),
    Given(Hint),
}

impl Adviser {
    pub fn ask(&mut self) {
        if !self.is_thinking() {
            self.advice = Advice::Wanted(None);
        }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.advice, Advice::Wanted(_))
    }

    pub fn hint(&self) -> Option<&Hint> {
        if let Advice::Given(hint) = &self.advice { Some(hint) } else { None }
    }

    pub fn blocks_in_the_way(&self) -> &[usize] {
        if let Some(Hint::Place { in_the_way, .. }) = self.hint() { in_the_way } else { &[] }
    }

    /// A hint stays while its way is being cleared, and goes once anything else happens.
    pub fn board_changed(&mut self, board: &Board, par: &ParSearch) {
        self.advice = match (self.hint(), self.planned_hint(board, par)) {
            (Some(Hint::Place { target: old, .. }), Some(new @ Hint::Place { target, .. }))
                if *old == target =>
            {
                Advice::Given(new)
            }
            _ => Advice::Unwanted,
        };
    }

    /// Works towards a hint that is wanted, and returns it as it arrives.
    pub fn poll(&mut self, board: &Board, par: &ParSearch, context: &Context) -> Option<&Hint> {
        let Advice::Wanted(search) = &self.advice else { return None };
        if search.as_ref().is_some_and(Job::has_failed) {
            self.advice = Advice::Unwanted;
            return None;
        }
        if let Some(job) = search {
            self.plan = Some(job.reports().last()?);
        }
        self.advice = match (self.planned_hint(board, par), par.result()) {
            (Some(hint), _) => Advice::Given(hint),
            (None, None) if par.is_running() => Advice::Wanted(None),
            (None, None) => Advice::Unwanted,
            (None, Some(par)) => {
                let (situation, par) = (Situation::of(board, par), Arc::clone(par));
                Advice::Wanted(Some(context.spawn(move |reporter| {
                    reporter.send(Plan::search(situation, &par, reporter.cancel_flag()));
                })))
            }
        };
        self.hint()
    }

    fn planned_hint(&self, board: &Board, par: &ParSearch) -> Option<Hint> {
        self.plan.as_ref()?.hint(&Situation::of(board, par.result()?))
    }
}

//! A level being played: its board, its par and its records, kept in step and on disk.

use std::sync::Arc;

use jiff::civil::Date;

use super::board::{Board, Move, Pose};
use super::hints::{Hint, Plan, Situation};
use super::level::Level;
use super::records::{Record, Records};
use super::saves::{self, Latest};
use super::score::{MOST_STARS, Misfit, Rating};
use crate::job::Job;
use crate::module::Context;
use crate::modules::blocks::par::{self, Par};
use crate::modules::blocks::{Block, survey};

pub enum Goal {
    /// Nothing is rated against a par that may still fall.
    Searching(Job<Option<Par>>),
    Settled(Arc<Par>),
    /// The packer cannot take these blocks.
    Unknown,
}

/// Where a request for a hint stands.
enum Advice {
    Unwanted,
    /// Asked for, with the search for a plan if it has begun.
    Wanted(Option<Job<Plan>>),
    Given(Hint),
}

pub struct Session {
    pub level: Level,
    /// The date, if this was the level of the day when it was opened.
    pub day: Option<Date>,
    pub area: f64,
    board: Board,
    goal: Goal,
    misfit: Option<Misfit>,
    records: Records,
    plan: Option<Plan>,
    advice: Advice,
    /// Whether the launcher has been told to offer this level, once there has been a move.
    is_offered: Option<bool>,
}

impl Session {
    pub fn open(mut level: Level, context: &Context) -> Self {
        let (store, today) = (context.store(), context.today());
        let par = level.known_par.take().or_else(|| saves::load_par(&level, store));
        Self {
            day: (level.id == Level::of_the_day(today).id).then_some(today),
            area: survey::area(&level.blocks),
            board: saves::load_board(&level, store),
            misfit: Misfit::of(&level.blocks, par.as_ref()),
            goal: par.map_or(Goal::Unknown, |par| Goal::Settled(Arc::new(par))),
            records: Records::load(store),
            plan: None,
            advice: Advice::Unwanted,
            is_offered: None,
            level,
        }
    }

    /// Starts the search for a par, if the level needs one.
    pub fn begin(&mut self, context: &Context) {
        if matches!(self.goal, Goal::Unknown) {
            let blocks = self.level.blocks.clone();
            self.goal = Goal::Searching(context.spawn(move |reporter| {
                reporter.send(Par::search(&blocks, par::WORK, reporter.cancelled(), |_| {}).ok());
            }));
        }
        self.keep_records(context);
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    pub fn par(&self) -> Option<&Par> {
        if let Goal::Settled(par) = &self.goal { Some(par) } else { None }
    }

    pub fn misfit(&self) -> Option<Misfit> {
        self.misfit
    }

    pub fn record(&self) -> Option<&Record> {
        self.records.of(self.level.id)
    }

    pub fn best_rating(&self) -> Rating {
        self.records.rating(self.level.id)
    }

    /// What the arrangement on the board earns, if it is the player's and is a score.
    pub fn rating(&self) -> Option<Rating> {
        Some(Rating::of(self.board.earned_score()?, self.par()?))
    }

    pub fn lift(&mut self, index: usize) {
        self.board.lift(index);
    }

    pub fn carry(&mut self, block: Block) {
        self.board.carry(block);
    }

    pub fn let_go(&mut self) {
        self.board.let_go();
    }

    /// Does something to the board that may make, undo or redo a move, and saves the result.
    pub fn change(&mut self, change: impl FnOnce(&mut Board), context: &Context) {
        change(&mut self.board);
        saves::save_board(&self.level, &self.board, context.store());
        self.keep_records(context);

        let is_unfinished = self.rating().is_none_or(|rating| rating.stars < MOST_STARS);
        match self.is_offered.replace(is_unfinished) {
            Some(before) if before == is_unfinished => {}
            _ if is_unfinished => Latest::save(&self.level, context.store()),
            _ => Latest::forget(context.store()),
        }

        // A hint stays while its way is being cleared, and goes once anything else happens.
        self.advice = match (self.hint(), self.planned_hint()) {
            (Some(Hint::Place { target: old, .. }), Some(new @ Hint::Place { target, .. }))
                if *old == target =>
            {
                Advice::Given(new)
            }
            _ => Advice::Unwanted,
        };
    }

    /// The move that lays out the par's solution.
    pub fn solution(&self) -> Option<Move> {
        Some(Move::Show(Pose::of_each(&self.par()?.solution, &self.level.blocks)))
    }

    pub fn can_hint(&self) -> bool {
        !matches!(self.goal, Goal::Unknown)
    }

    pub fn ask_for_hint(&mut self) {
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

    /// Takes in what the searches have found.
    pub fn listen(&mut self, context: &Context) {
        if let Goal::Searching(job) = &self.goal
            && let Some(found) = job.news().last()
        {
            found.iter().for_each(|par| saves::save_par(&self.level, par, context.store()));
            self.misfit = Misfit::of(&self.level.blocks, found.as_ref());
            self.goal = found.map_or(Goal::Unknown, |par| Goal::Settled(Arc::new(par)));
            self.keep_records(context);
        }
        if self.board.hand().is_none() {
            self.think(context);
        }
    }

    fn think(&mut self, context: &Context) {
        let Advice::Wanted(search) = &self.advice else { return };
        if let Some(job) = search {
            let Some(plan) = job.news().last() else { return };
            self.plan = Some(plan);
        }
        self.advice = match (self.planned_hint(), &self.goal) {
            (Some(hint), _) => Advice::Given(hint),
            (None, Goal::Searching(_)) => Advice::Wanted(None),
            (None, Goal::Unknown) => Advice::Unwanted,
            (None, Goal::Settled(par)) => {
                let (situation, par) = (Situation::of(&self.board, par), Arc::clone(par));
                Advice::Wanted(Some(context.spawn(move |reporter| {
                    reporter.send(Plan::search(situation, &par, reporter.cancelled()));
                })))
            }
        };
    }

    fn planned_hint(&self) -> Option<Hint> {
        self.plan.as_ref()?.hint(&Situation::of(&self.board, self.par()?))
    }

    /// A height that was reached before there was a par gets its stars when the par arrives.
    fn keep_records(&mut self, context: &Context) {
        let heights = self.board.earned_score().into_iter().chain(self.record().map(|r| r.height));
        let Some(height) = heights.reduce(f64::min) else { return };
        let rating = self.par().map(|par| Rating::of(height, par)).unwrap_or_default();
        let result = Record { title: self.level.title.clone(), height, rating };
        let day = self.day.filter(|_| rating.stars > 0);
        self.records.note(self.level.id, result, day, context.store());
    }
}

//! A level being played: its history, its par and its scorecard, kept in step and on disk.

use block_ui::ParSearch;
use blocks::par::Par;
use blocks::{Block, Unit};
use flipstack_host::history::History;
use flipstack_host::module::Context;

use super::board::{Board, Move, Pose};
use super::goals::Goals;
use super::level::Level;
use super::saves;
use super::score::{MOST_STARS, Overflow, Progress, Rating, waste};
use super::scorecard::Scorecard;
use super::unfinished::Unfinished;

pub struct Session {
    pub level: Level,
    pub area: f64,
    pub unit: Option<Unit>,
    /// Whether another running copy has left a game of this level too.
    pub has_other_game: bool,
    /// Whether there is a level to go on to.
    pub has_next: bool,
    history: History<Board>,
    /// Counts the changes to the board.
    revision: u64,
    search: ParSearch,
    goals: Option<Goals>,
    overflow: Option<Overflow>,
    scorecard: Scorecard,
    /// Whether the launcher has been told to offer this level, once there has been a move.
    is_offered: Option<bool>,
}

impl Session {
    pub fn open(level: Level, context: &Context) -> Self {
        let (store, is_trial) = (context.store(), level.is_trial());
        let level = level.with_kept_challenge(store);
        let par = level.known_par.clone().or_else(|| saves::load_par(&level, store));
        let history = match is_trial {
            true => History::new(Board::new(level.blocks.clone())),
            false => saves::open_game(&level, store),
        };
        Self {
            area: level.blocks.area(),
            unit: Unit::of(&level.blocks),
            has_other_game: !is_trial && saves::has_other_game(&level, store),
            has_next: level.has_next(store),
            revision: 0,
            goals: par.as_ref().map(Goals::of),
            overflow: Overflow::of(&level.blocks, par.as_ref()),
            search: ParSearch::finished(par),
            scorecard: Scorecard::open(&level, &history, context),
            is_offered: None,
            history,
            level,
        }
    }

    /// Starts the search for a par, if the level needs one.
    pub fn begin(&mut self, context: &Context) {
        if self.par().is_none() && !self.search.is_running() {
            self.search = ParSearch::start(&self.level.blocks, context);
        }
        self.keep_records(context);
    }

    pub fn history(&self) -> &History<Board> {
        &self.history
    }

    pub fn board(&self) -> &Board {
        self.history.state()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn par_search(&self) -> &ParSearch {
        &self.search
    }

    /// Nothing is rated against a par that may still fall.
    pub fn par(&self) -> Option<&Par> {
        self.search.result().map(AsRef::as_ref)
    }

    pub fn goals(&self) -> Option<&Goals> {
        self.goals.as_ref()
    }

    /// The first goal that neither the record nor the board has reached, or else the last.
    pub fn next_goal(&self) -> Option<Progress> {
        let goals = self.goals()?;
        let on_board = self.board().standing().progress().map(|progress| goals.rate(progress));
        Some(goals.after(self.scorecard.rating().merged(on_board.unwrap_or_default())))
    }

    pub fn overflow(&self) -> Option<Overflow> {
        self.overflow
    }

    pub fn scorecard(&self) -> &Scorecard {
        &self.scorecard
    }

    /// What the arrangement on the board earns, if it is the player's and nothing overlaps.
    pub fn rating(&self) -> Option<Rating> {
        self.scorecard.rate(self.board(), self.goals()?)
    }

    /// Whether the player has packed the blocks with no waste.
    pub fn is_perfect_fit(&self) -> bool {
        self.board().earned_score().is_some_and(|height| waste(height, self.area) == 0.0)
    }

    /// The move that lays out the par's solution.
    pub fn showing_par(&self) -> Option<Move> {
        Some(Move::Show(self.poses(&self.par()?.solution)))
    }

    pub fn showing_challenge(&self) -> Option<Move> {
        Some(Move::Show(self.poses(&self.level.challenge.as_ref()?.packing)))
    }

    pub fn restoring_best(&self) -> Option<Move> {
        Some(Move::Restore(self.poses(self.scorecard.best()?)))
    }

    pub fn note_hint(&mut self, context: &Context) {
        self.scorecard.note_aid(context);
    }

    /// Makes, undoes or redoes a move, and brings the records and the launcher up to date.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut History<Board>) -> T,
        context: &Context,
    ) -> T {
        let _transaction = context.store().transaction();
        let before = self.history.made().len();
        let result = change(&mut self.history);
        if self.history.made().len() != before {
            self.revision += 1;
            self.scorecard.note_change(&self.history, context);
            self.keep_records(context);
            let is_unfinished = self.rating().is_none_or(|rating| rating.stars < MOST_STARS);
            if self.is_kept() && self.is_offered.replace(is_unfinished) != Some(is_unfinished) {
                Unfinished::set(&self.level, is_unfinished, context.store());
            }
        }
        result
    }

    /// Takes in the par, once it is found.
    pub fn poll(&mut self, context: &Context) {
        if self.search.poll(context) && !self.search.is_running() {
            let _transaction = context.store().transaction();
            if let Some(par) = self.par().filter(|_| self.is_kept()) {
                saves::save_par(&self.level, par, context.store());
            }
            self.goals = self.par().map(Goals::of);
            self.overflow = Overflow::of(&self.level.blocks, self.par());
            self.keep_records(context);
        }
    }

    fn is_kept(&self) -> bool {
        !self.level.is_trial()
    }

    fn poses(&self, packing: &[Block]) -> Vec<Pose> {
        Pose::of_each(packing, &self.level.blocks)
    }

    fn keep_records(&mut self, context: &Context) {
        let _transaction = context.store().transaction();
        self.scorecard.note(&self.level, self.history.state(), self.goals.as_ref(), context);
        self.has_next |= self.level.climb(self.scorecard.rating().stars, context.store());
    }
}

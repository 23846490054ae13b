//! A level being played. After each move, its history, records and files are updated together.

use block_ui::ParSearch;
use blocks::par::Par;
use blocks::{Block, BlockKind, Unit, measure};
use flipstack_host::history::History;
use flipstack_host::module::Context;
use flipstack_host::store::Store;
use jiff::civil::Date;

use crate::board::{Author, Board, Move};
use crate::level::{Level, Origin};
use crate::records::{Aid, KnownKinds, Ladder, Record, Records};
use crate::saves::{self, Unfinished};
use crate::score::{Goals, MAX_STARS, Medal, Overflow, Progress, Rating, SAME_HEIGHT, waste};

pub struct Session {
    pub level: Level,
    /// The level's fixed blocks.
    pub fixed: Vec<Block>,
    /// No stack of the blocks' area is lower.
    pub area_bound: f64,
    pub unit: Option<Unit>,
    /// The level's kinds of block with which the player has not yet won a star.
    pub new_kinds: Vec<BlockKind>,
    /// Whether another running copy has left a game of this level too.
    pub has_other_game: bool,
    /// Whether there is a level to go on to.
    pub has_next: bool,
    /// Known once the search for par has ended.
    pub goals: Option<Goals>,
    pub overflow: Option<Overflow>,
    /// The packing behind the record, if it is known.
    pub best_packing: Option<Vec<Block>>,
    history: History<Board>,
    /// Counts the changes to the board.
    revision: u64,
    search: ParSearch,
    records: Records,
    /// The date, if this was the level of the day when it was opened.
    day: Option<Date>,
    /// Whether the level is listed under Continue. `None` before the first move.
    is_listed: Option<bool>,
}

impl Session {
    pub fn open(mut level: Level, context: &Context) -> Self {
        let (store, today) = (context.store(), context.today());
        level.challenge = level.challenge.take().or_else(|| saves::load_challenge(&level, store));
        let par = level.known_par.clone().or_else(|| saves::load_par(&level, store));
        let (mut history, mut records) = match level.is_trial() {
            true => (History::new(Board::new(level.blocks.clone())), Records::default()),
            false => (saves::open_game(&level, store), Records::load(store)),
        };
        // Every saved game begins as the level's blocks lie, so the shelf is reached by a first move.
        if level.starts_on_shelf() && !history.can_undo() && !history.can_redo() {
            _ = history.play(Move::Clear);
        }
        if !level.is_trial() {
            let is_unplayed =
                history.made().iter().all(|it| *it == Move::Clear) && !history.can_redo();
            records.count_look(level.id, is_unplayed, today, store);
        }
        let best_height = records.of(level.id).and_then(|record| record.height);
        Self {
            fixed: level.blocks.iter().copied().filter(Block::is_fixed).collect(),
            area_bound: measure::area_bound(&level.blocks),
            new_kinds: KnownKinds::new_in(&level.blocks, store),
            unit: level.unit(),
            has_other_game: !level.is_trial() && saves::has_other_game(&level, store),
            has_next: level.has_next(store),
            goals: par.as_ref().map(Goals::of),
            overflow: Overflow::of(&level.blocks, par.as_ref()),
            best_packing: best_height.and_then(|best| find_packing(&level, &history, best, store)),
            revision: 0,
            search: ParSearch::finished(par),
            day: (level.id == Level::of_the_day(today).id).then_some(today),
            is_listed: None,
            records,
            history,
            level,
        }
    }

    /// Starts the search for a par, if the level needs one.
    pub fn begin(&mut self, context: &Context) {
        if self.par().is_none() && !self.search.is_running() {
            self.search = ParSearch::start_level(&self.level.contents(), context);
        }
        self.update_records(context);
    }

    pub fn history(&self) -> &History<Board> {
        &self.history
    }

    /// The move that starts a level on the shelf is not the player's to undo.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
            && !(self.level.starts_on_shelf() && self.history.made() == [Move::Clear])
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

    /// `None` until the search has ended.
    pub fn par(&self) -> Option<&Par> {
        self.search.result().map(AsRef::as_ref)
    }

    /// The first goal that neither the record nor the board has reached, or else the last.
    pub fn next_goal(&self) -> Option<Progress> {
        let goals = self.goals?;
        let on_board = self.board().stats().progress().map(|progress| goals.rate(progress));
        Some(goals.after(self.best_rating().merged(on_board.unwrap_or_default())))
    }

    pub fn best_height(&self) -> Option<f64> {
        self.records.of(self.level.id)?.height
    }

    pub fn best_rating(&self) -> Rating {
        self.records.rating(self.level.id)
    }

    /// What the arrangement on the board earns, if it is the player's and nothing overlaps.
    pub fn rating(&self) -> Option<Rating> {
        let rating = self.goals?.rate(self.board().earned_progress()?);
        let medal = if self.is_unaided() { Medal::Unaided } else { Medal::Par };
        Some(Rating { medal: rating.medal.and(Some(medal)), ..rating })
    }

    /// Whether the player has packed the blocks with no waste.
    pub fn is_perfect_fit(&self) -> bool {
        let area = self.board().stats().area;
        self.board().earned_score().is_some_and(|height| waste(height, area, &self.fixed) == 0.0)
    }

    /// Whether help would put the Unaided medal out of reach for today.
    pub fn would_forfeit_medal(&self) -> bool {
        let is_open = !self.level.is_trial() && !self.best_rating().has(Medal::Unaided);
        is_open && self.is_unaided()
    }

    fn is_unaided(&self) -> bool {
        self.records.aid(self.level.id).is_none_or(Aid::has_lapsed)
    }

    /// Records that the player has had a hint today, or has seen someone else's packing.
    pub fn note_aid(&mut self, context: &Context) {
        let aid = Aid::on(context.today());
        if self.records.aid(self.level.id) != Some(aid) {
            self.records.note_aid(self.level.id, aid, self.store(context));
        }
    }

    /// Makes, undoes or redoes a move, and brings the records and the launcher up to date. Returns
    /// what `change` does.
    pub fn change(
        &mut self,
        change: impl FnOnce(&mut History<Board>) -> bool,
        context: &Context,
    ) -> bool {
        let _transaction = context.store().transaction();
        let before = self.history.made().len();
        let result = change(&mut self.history);
        if self.history.made().len() != before {
            self.revision += 1;
            self.update_aid(context);
            self.update_records(context);
            let is_unfinished = self.rating().is_none_or(|rating| rating.stars < MAX_STARS);
            let has_changed = self.is_listed.replace(is_unfinished) != Some(is_unfinished);
            if let Some(store) = self.store(context).filter(|_| has_changed) {
                Unfinished::set(&self.level, is_unfinished, store);
            }
        }
        result
    }

    /// Saves the par and sets the goals, once the search has ended.
    pub fn poll(&mut self, context: &Context) {
        if self.search.poll(context) && !self.search.is_running() {
            let _transaction = context.store().transaction();
            if let Some((par, store)) = self.par().zip(self.store(context)) {
                saves::save_par(&self.level, par, store);
            }
            self.goals = self.par().map(Goals::of);
            self.overflow = Overflow::of(&self.level.blocks, self.par());
            self.update_records(context);
        }
    }

    /// `None` for a level of which nothing is saved.
    fn store<'a>(&self, context: &'a Context) -> Option<&'a Store> {
        (!self.level.is_trial()).then(|| context.store())
    }

    /// Works out whether earlier help still counts after a move, an undo or a redo.
    fn update_aid(&mut self, context: &Context) {
        let (board, made, id) = (self.board(), self.history.made().len(), self.level.id);
        if board.author() == Author::Another {
            return self.note_aid(context);
        }
        let Some(aid) = self.records.aid(id).map(|aid| aid.gone_back_to(made)) else { return };
        let aid = match self.history.made().last() {
            Some(Move::Restore(_)) => aid.gone_back_to(0),
            Some(Move::Restart) => aid.started_afresh(made, context.today()),
            _ if board.is_cleared() => aid.started_afresh(made, context.today()),
            _ => aid,
        };
        self.records.note_aid(id, aid, self.store(context));
    }

    fn update_records(&mut self, context: &Context) {
        let _transaction = context.store().transaction();
        let (score, store) = (self.board().earned_score(), self.store(context));
        let old_best = self.best_height();
        // A height that was reached before there was a par gets its stars when the goals arrive.
        let earlier = self.goals.zip(old_best).map(|(goals, it)| goals.rate(Progress::Packed(it)));
        let rating = self.rating().unwrap_or_default().merged(earlier.unwrap_or_default());
        if score.is_some() || rating.stars > 0 {
            let (title, cells) = (self.level.title.clone(), self.unit.map(Unit::across));
            let result = Record { title, height: score, cells, rating };
            self.records.note(self.level.id, result, self.day.filter(|_| rating.stars > 0), store);
        }

        if let Some(store) = store.filter(|_| rating.stars > 0 && !self.new_kinds.is_empty()) {
            KnownKinds::add(std::mem::take(&mut self.new_kinds), store);
        }

        // If the record's own packing is not known, one of equal height will do.
        let margin = if self.best_packing.is_some() { -SAME_HEIGHT } else { SAME_HEIGHT };
        let is_below = |best: Option<f64>, margin| {
            score.is_some_and(|it| best.is_none_or(|best| it < best + margin))
        };
        if is_below(old_best, margin) && is_below(self.best_height(), SAME_HEIGHT) {
            let best = self.best_packing.insert(self.history.state().others(&[]).into());
            store.inspect(|store| saves::save_best(&self.level, best, store));
        }
        if let Origin::Rung(rung) = self.level.origin {
            self.has_next |= Ladder::climb(rung, self.best_rating().stars, context.store());
        }
    }
}

/// The packing behind a record of this height. Format version 1 saved none, so the saved game is
/// searched for it too.
fn find_packing(
    level: &Level,
    history: &History<Board>,
    height: f64,
    store: &Store,
) -> Option<Vec<Block>> {
    let is_low = |blocks: &Vec<Block>| measure::height(blocks) < height + SAME_HEIGHT;
    if let Some(saved) = saves::load_best(level, store).filter(is_low) {
        return Some(saved);
    }
    let mut replay = history.replay();
    let found: Vec<Block> =
        (0..=history.made().len() + history.undone().len()).rev().find_map(|made| {
            replay.seek(made);
            let board = replay.state();
            let is_low = board.spots().iter().all(|s| {
                !s.shelved && (s.block.is_fixed() || s.block.top() < height + SAME_HEIGHT)
            });
            (is_low && board.earned_score().is_some()).then(|| board.others(&[]).into())
        })?;
    saves::save_best(level, &found, store);
    Some(found)
}

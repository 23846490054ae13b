//! What the player has achieved on one level, and with what help.

use blocks::{Block, LevelId, measure};
use flipstack_host::history::History;
use flipstack_host::module::Context;
use flipstack_host::store::Store;
use jiff::civil::Date;

use super::aid::Aid;
use super::board::{Author, Board, Move};
use super::goals::Goals;
use super::level::Level;
use super::records::{Record, Records};
use super::saves;
use super::score::{Medal, Progress, Rating, SAME_HEIGHT};

pub struct Scorecard {
    id: LevelId,
    /// The date, if this was the level of the day when it was opened.
    day: Option<Date>,
    is_kept: bool,
    records: Records,
    /// The packing behind the record, where it is known.
    best: Option<Vec<Block>>,
}

impl Scorecard {
    pub fn open(level: &Level, history: &History<Board>, context: &Context) -> Self {
        let (store, today) = (context.store(), context.today());
        let is_kept = !level.is_trial();
        let records = if is_kept { Records::load(store) } else { Records::default() };
        let best = records.of(level.id).and_then(|record| record.height).and_then(|height| {
            let is_it = |blocks: &Vec<Block>| measure::height(blocks) < height + SAME_HEIGHT;
            saves::load_best(level, store).filter(is_it).or_else(|| {
                find_packing(history, height).inspect(|best| saves::save_best(level, best, store))
            })
        });
        let day = (level.id == Level::of_the_day(today).id).then_some(today);
        Self { id: level.id, day, is_kept, records, best }
    }

    pub fn height(&self) -> Option<f64> {
        self.records.of(self.id)?.height
    }

    pub fn rating(&self) -> Rating {
        self.records.rating(self.id)
    }

    pub fn best(&self) -> Option<&[Block]> {
        self.best.as_deref()
    }

    /// The help that stands between the board and the medal for doing without.
    pub fn aid(&self) -> Option<Aid> {
        self.records.aid(self.id).filter(|aid| !aid.has_lapsed())
    }

    /// What the arrangement on the board earns, if it is the player's and nothing overlaps.
    pub fn rate(&self, board: &Board, goals: &Goals) -> Option<Rating> {
        let rating = goals.rate(board.earned_progress()?);
        let medal = if self.aid().is_some() { Medal::Par } else { Medal::Unaided };
        Some(Rating { medal: rating.medal.and(Some(medal)), ..rating })
    }

    pub fn note_aid(&mut self, context: &Context) {
        let aid = Aid::on(context.today());
        if self.aid() != Some(aid) {
            self.records.note_aid(self.id, aid, self.store(context));
        }
    }

    /// Follows the help through a move, an undo or a redo.
    pub fn note_change(&mut self, history: &History<Board>, context: &Context) {
        let (board, made) = (history.state(), history.made().len());
        if board.author() == Author::Another {
            return self.note_aid(context);
        }
        let Some(aid) = self.records.aid(self.id).map(|aid| aid.gone_back_to(made)) else { return };
        let aid = match history.made().last() {
            Some(Move::Restore(_)) => aid.gone_back_to(0),
            Some(Move::Restart) => aid.started_afresh(made, context.today()),
            _ if board.boxed().next().is_none() => aid.started_afresh(made, context.today()),
            _ => aid,
        };
        self.records.note_aid(self.id, aid, self.store(context));
    }

    /// A height that was reached before there was a par gets its stars when the goals arrive.
    pub fn note(&mut self, level: &Level, board: &Board, goals: Option<&Goals>, context: &Context) {
        let (score, store) = (board.earned_score(), self.store(context));
        let now = goals.and_then(|goals| self.rate(board, goals)).unwrap_or_default();
        let earlier = goals.zip(self.height()).map(|(goals, h)| goals.rate(Progress::Packed(h)));
        let rating = now.merged(earlier.unwrap_or_default());
        if score.is_none() && rating.stars == 0 {
            return;
        }
        let record = self.height().unwrap_or(f64::INFINITY);
        let result = Record { title: level.title.clone(), height: score, rating };
        self.records.note(self.id, result, self.day.filter(|_| rating.stars > 0), store);

        // An equal packing will do where the record's own is not known.
        let margin = if self.best.is_some() { -SAME_HEIGHT } else { SAME_HEIGHT };
        let is_lowest = |score| self.height().is_none_or(|lowest| score < lowest + SAME_HEIGHT);
        if score.is_some_and(|score| score < record + margin && is_lowest(score)) {
            let best = self.best.insert(board.others(&[]).into());
            store.into_iter().for_each(|store| saves::save_best(level, best, store));
        }
    }

    fn store<'a>(&self, context: &'a Context) -> Option<&'a Store> {
        self.is_kept.then(|| context.store())
    }
}

/// A record of format version 1 has no packing of its own, but its game may have passed through it.
fn find_packing(history: &History<Board>, height: f64) -> Option<Vec<Block>> {
    let mut replay = history.replay();
    (0..=history.made().len() + history.undone().len()).rev().find_map(|made| {
        replay.seek(made);
        let board = replay.state();
        let is_low =
            board.spots().iter().all(|s| !s.shelved && s.block.top() < height + SAME_HEIGHT);
        (is_low && board.earned_score().is_some()).then(|| board.others(&[]).into())
    })
}

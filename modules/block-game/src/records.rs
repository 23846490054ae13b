//! The player's stored records: best heights, stars, medals, the daily streak, the help used on
//! each level, the rung reached on the ladder, and the kinds of block that need no explaining.

use std::collections::{BTreeMap, BTreeSet};

use blocks::catalog;
use blocks::generate::LadderRung;
use blocks::{Block, BlockKind, LevelId};
use flipstack_host::store::{Older, Store, Stored, Streak};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::score::{MAX_STARS, Medal, Rating, SAME_HEIGHT};

const LADDER_FILE: &str = "block-game/ladder";
const KINDS_FILE: &str = "block-game/kinds";
const FILE: &str = "block-game/records";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub levels: BTreeMap<String, Record>,
    /// The days whose level earned a star on the day.
    pub daily: Streak,
    #[serde(default)]
    aids: BTreeMap<String, Aid>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub title: String,
    /// `None` if the stars were earned with some blocks still on the shelf.
    pub height: Option<f64>,
    /// The width of the box in cells, if the level counts in cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cells: Option<u32>,
    #[serde(flatten)]
    pub rating: Rating,
}

impl Stored for Records {
    const VERSION: u32 = 2;

    /// Version 1 had no medals, and did not note hints.
    fn migrate(older: &Older) -> Option<Self> {
        let mut records: Self = older.read()?;
        for (id, Record { height, rating, .. }) in &mut records.levels {
            let built_in = catalog::levels().find(|level| level.id.to_string() == *id);
            let is_at_par =
                built_in.zip(*height).is_some_and(|(level, h)| h <= level.par + SAME_HEIGHT);
            rating.medal = (is_at_par || rating.beats_par).then_some(Medal::Par);
            records.aids.insert(id.clone(), Aid::UNKNOWN);
        }
        Some(records)
    }

    fn is_valid(&self) -> bool {
        self.levels.values().all(|record| {
            record.height.is_none_or(|height| height > 0.0) && record.rating.stars <= MAX_STARS
        })
    }
}

impl Records {
    pub fn load(store: &Store) -> Self {
        store.load(FILE).unwrap_or_default()
    }

    pub fn of(&self, id: LevelId) -> Option<&Record> {
        self.levels.get(&id.to_string())
    }

    pub fn rating(&self, id: LevelId) -> Rating {
        self.of(id).map(|record| record.rating).unwrap_or_default()
    }

    /// The stars earned on these levels, and the most that there are.
    pub fn star_count(&self, levels: &[LevelId]) -> (usize, usize) {
        let earned = levels.iter().map(|&id| usize::from(self.rating(id).stars));
        (earned.sum(), levels.len() * usize::from(MAX_STARS))
    }

    pub fn aid(&self, id: LevelId) -> Option<Aid> {
        self.aids.get(&id.to_string()).copied()
    }

    /// Keeps the better of this and what is known, and counts `day` towards the streak.
    pub fn note(&mut self, id: LevelId, result: Record, day: Option<Date>, store: Option<&Store>) {
        self.change(store, move |records| {
            let best = records.levels.entry(id.to_string()).or_insert_with(|| result.clone());
            best.height = best.height.into_iter().chain(result.height).reduce(f64::min);
            best.cells = result.cells;
            best.rating = best.rating.merged(result.rating);
            day.into_iter().for_each(|day| records.daily.record(day));
        });
    }

    /// Renames the level's record, if it has the title `old`.
    pub fn retitle(&mut self, id: LevelId, old: String, new: String, store: &Store) {
        self.change(Some(store), move |records| {
            if let Some(record) =
                records.levels.get_mut(&id.to_string()).filter(|it| it.title == old)
            {
                record.title.clone_from(&new);
            }
        });
    }

    pub fn note_aid(&mut self, id: LevelId, aid: Aid, store: Option<&Store>) {
        self.change(store, move |records| _ = records.aids.insert(id.to_string(), aid));
    }

    /// Counts a look at the level's solution in CreateBlocks as help, unless later help is known.
    /// If the level is unplayed, to begin it on another day is to start afresh.
    pub fn count_look(&mut self, id: LevelId, is_unplayed: bool, today: Date, store: &Store) {
        let is_new = |day: &Date| self.aid(id).is_none_or(|aid| aid.day < *day);
        if let Some(aid) = block_ui::solution_looks::last(id, store).filter(is_new).map(Aid::on) {
            let is_afresh = is_unplayed && self.of(id).is_none();
            let aid = if is_afresh { aid.started_afresh(0, today) } else { aid };
            self.note_aid(id, aid, Some(store));
        }
    }

    /// With no store, the change is made only in memory.
    fn change(&mut self, store: Option<&Store>, change: impl Fn(&mut Self) + Send + 'static) {
        let before = self.clone();
        change(self);
        if let Some(store) = store.filter(|_| before != *self) {
            *self = store.update(FILE, change);
        }
    }
}

/// The last hint on a level, or the last look at someone else's packing. It rules out the Unaided
/// medal until the player starts afresh on another day, since a packing just seen is easy to copy.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Aid {
    day: Date,
    /// The number of the move with which the player started afresh.
    fresh_start: Option<usize>,
}

impl Aid {
    /// For a level that was played before help was noted.
    pub const UNKNOWN: Self = Self::on(Date::constant(2000, 1, 1));

    pub const fn on(day: Date) -> Self {
        Self { day, fresh_start: None }
    }

    pub fn has_lapsed(self) -> bool {
        self.fresh_start.is_some()
    }

    /// After move number `made` has emptied the box or restarted the level.
    pub fn started_afresh(self, made: usize, today: Date) -> Self {
        let start = (self.day != today).then_some(made);
        Self { fresh_start: self.fresh_start.or(start), ..self }
    }

    /// After undoing all but the first `made` moves.
    pub fn gone_back_to(self, made: usize) -> Self {
        Self { fresh_start: self.fresh_start.filter(|&start| start <= made), ..self }
    }
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Ladder {
    /// The first rung that has not been climbed.
    pub rung: LadderRung,
}

impl Stored for Ladder {}

impl Ladder {
    pub fn load(store: &Store) -> Self {
        store.load(LADDER_FILE).unwrap_or_default()
    }

    /// Moves the player up if `rung` is their own and the stars are enough. Returns whether it did.
    pub fn climb(rung: LadderRung, stars: u8, store: &Store) -> bool {
        let climbs = stars >= stars_to_climb(rung) && Self::load(store).rung == rung;
        if climbs {
            store.update(LADDER_FILE, move |Self { rung: own }| *own = rung.next().max(*own));
        }
        climbs
    }
}

/// The kinds of block with which the player has won a star.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct KnownKinds(BTreeSet<BlockKind>);

impl Stored for KnownKinds {}

impl KnownKinds {
    /// The kinds among these blocks that have yet to be explained.
    pub fn new_in(blocks: &[Block], store: &Store) -> Vec<BlockKind> {
        let mut kinds = vec![BlockKind::Fixed, BlockKind::Unturnable];
        kinds.retain(|&kind| blocks.iter().any(|block| block.kind() == kind));
        kinds.retain(|kind| store.load(KINDS_FILE).is_none_or(|Self(known)| !known.contains(kind)));
        kinds
    }

    pub fn add(kinds: Vec<BlockKind>, store: &Store) {
        store.update(KINDS_FILE, move |Self(known)| known.extend(&kinds));
    }
}

pub fn stars_to_climb(rung: LadderRung) -> u8 {
    match rung.number() {
        ..10 => 1,
        10..30 => 2,
        _ => 3,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use jiff::civil::date;

    use super::*;
    use crate::testing::{first_run, returning_player};

    #[test]
    fn a_released_record_at_par_gains_the_par_medal_and_not_the_unaided_one() {
        let (mut harness, levels) = (first_run(), &catalog::sets()[1].levels);
        let entry = |index: usize, above: f64| {
            let (id, height) = (levels[index].id, levels[index].par + above);
            format!(r#""{id}":{{"title":"","height":{height},"stars":3,"beats_par":false}}"#)
        };
        let [at_par, near] = [entry(0, 0.0), entry(1, 0.01)];
        let text = format!(r#"{{"version":1,"data":{{"levels":{{{at_par},{near}}},"daily":[]}}}}"#);
        fs::create_dir(harness.home().join("block-game")).unwrap();
        fs::write(harness.home().join("block-game/records.json"), text).unwrap();

        let records = Records::load(harness.context().store());
        let ratings = [0, 1].map(|index| records.rating(levels[index].id));
        assert_eq!(ratings.map(|it| (it.stars, it.medal)), [(3, Some(Medal::Par)), (3, None)]);
        assert_eq!(records.aid(levels[0].id), Some(Aid::UNKNOWN));
    }

    #[test]
    fn version_2_keeps_medals_and_help() {
        let records = Records::load(returning_player(2).context().store());
        assert_eq!(records.levels["b81f27fe9dde07d2"].rating.medal, Some(Medal::Unaided));
        assert_eq!(records.aids["ac69d73bc4ab31f3"], Aid::on(Date::constant(2026, 3, 13)));
    }

    #[test]
    fn help_lapses_with_a_fresh_start_on_another_day_until_that_is_undone() {
        let aid = Aid::on(date(2027, 1, 1));
        assert!(!aid.started_afresh(5, date(2027, 1, 1)).has_lapsed());
        let lapsed = aid.started_afresh(5, date(2027, 1, 2)).started_afresh(9, date(2027, 1, 2));
        assert!(lapsed.gone_back_to(5).has_lapsed() && !lapsed.gone_back_to(4).has_lapsed());
    }
}

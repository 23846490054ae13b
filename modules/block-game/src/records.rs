//! Best heights, stars, medals and the daily streak, which only ever get better, and the help that
//! each level has had.

use std::collections::BTreeMap;

use blocks::{LevelId, catalog};
use flipstack_host::store::{Older, Store, Stored, Streak};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::aid::Aid;
use super::score::{MOST_STARS, Medal, Rating, SAME_HEIGHT};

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
    /// With none, the stars are for a share of the blocks.
    pub height: Option<f64>,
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
            record.height.is_none_or(|height| height > 0.0) && record.rating.stars <= MOST_STARS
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

    pub fn aid(&self, id: LevelId) -> Option<Aid> {
        self.aids.get(&id.to_string()).copied()
    }

    /// Keeps the better of this and what is known, and counts `day` towards the streak.
    pub fn note(&mut self, id: LevelId, result: Record, day: Option<Date>, store: Option<&Store>) {
        self.change(store, move |records| {
            let best = records.levels.entry(id.to_string()).or_insert_with(|| result.clone());
            best.height = best.height.into_iter().chain(result.height).reduce(f64::min);
            best.rating = best.rating.merged(result.rating);
            day.into_iter().for_each(|day| records.daily.record(day));
        });
    }

    /// Follows a level's file to its new name, if the record is under the old one.
    pub fn retitle(&mut self, id: LevelId, old: String, new: String, store: &Store) {
        self.change(Some(store), move |records| {
            let record = records.levels.get_mut(&id.to_string());
            record
                .filter(|it| it.title == old)
                .into_iter()
                .for_each(|it| it.title.clone_from(&new));
        });
    }

    pub fn note_aid(&mut self, id: LevelId, aid: Aid, store: Option<&Store>) {
        self.change(store, move |records| _ = records.aids.insert(id.to_string(), aid));
    }

    /// With no store the change lasts only as long as this copy.
    fn change(&mut self, store: Option<&Store>, change: impl Fn(&mut Self) + Send + 'static) {
        let before = self.clone();
        change(self);
        if let Some(store) = store.filter(|_| before != *self) {
            *self = store.update(FILE, change);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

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
}

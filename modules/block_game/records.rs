//! Best heights, stars and the daily streak. They only ever get better.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::score::{MOST_STARS, Rating};
use crate::modules::blocks::LevelId;
use crate::store::{Store, Stored, Streak};

const FILE: &str = "block-game/records";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub levels: BTreeMap<String, Record>,
    /// The days whose level earned a star on the day.
    pub daily: Streak,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub title: String,
    pub height: f64,
    #[serde(flatten)]
    pub rating: Rating,
}

impl Stored for Records {
    fn is_valid(&self) -> bool {
        self.levels.values().all(|record| record.height > 0.0 && record.rating.stars <= MOST_STARS)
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

    /// Keeps the better of this and what is known, and counts `day` towards the streak.
    pub fn note(&mut self, id: LevelId, result: Record, day: Option<Date>, store: &Store) {
        let change = move |records: &mut Self| {
            let best = records.levels.entry(id.to_string()).or_insert_with(|| result.clone());
            best.height = best.height.min(result.height);
            best.rating = best.rating.max(result.rating);
            day.into_iter().for_each(|day| records.daily.record(day));
        };
        let mut changed = self.clone();
        change(&mut changed);
        if changed != *self {
            *self = store.update(FILE, change);
        }
    }
}

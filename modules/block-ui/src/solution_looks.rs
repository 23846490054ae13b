//! The day on which the player last looked at each level's solution outside the game. BlockGame
//! counts such a look as help.

use std::collections::BTreeMap;

use blocks::LevelId;
use flipstack_host::module::Context;
use flipstack_host::store::{Store, Stored};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

const FILE: &str = "create-blocks/looks";

#[derive(Clone, Default, Serialize, Deserialize)]
struct Looks(BTreeMap<String, Date>);

impl Stored for Looks {}

/// `None` if the player has never looked.
pub fn last(level: LevelId, store: &Store) -> Option<Date> {
    store.load::<Looks>(FILE)?.0.get(&level.to_string()).copied()
}

/// Records a look today.
pub fn note(level: LevelId, context: &Context) {
    let (store, today) = (context.store(), context.today());
    if last(level, store) != Some(today) {
        store.update(FILE, move |Looks(days)| _ = days.insert(level.to_string(), today));
    }
}

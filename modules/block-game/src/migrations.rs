//! Moves what earlier releases stored to where it is kept today.

use blocks::LevelId;
use flipstack_host::store::Store;

use super::unfinished::LevelCopy;

/// Format version 1 had one unfinished level, and kept its copy here.
const ONLY_COPY: &str = "block-game/latest-level";

pub fn run(store: &Store) {
    let Some(copy) = store.load::<LevelCopy>(ONLY_COPY) else { return };
    let Some(blocks) = copy.blocks() else { return };
    let file = LevelCopy::file(&LevelId::of(&blocks).to_string());
    let _transaction = store.transaction();
    if store.load::<LevelCopy>(&file).is_none() {
        store.save(&file, copy);
    }
    store.remove::<LevelCopy>(ONLY_COPY);
}

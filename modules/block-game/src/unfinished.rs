//! The levels that the launcher can offer to continue.

use blocks::files::{level_text, parse_level};
use blocks::{Blocks, LevelId, catalog};
use flipstack_host::store::{Older, Store, Stored};
use serde::{Deserialize, Serialize};

use super::level::{Level, Origin};

const FILE: &str = "block-game/latest";
/// A level that drops off the list keeps its game, for when it is opened again.
const MOST_LEVELS: usize = 4;

/// The latest first. It is a list so that finishing one level hides no other.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Unfinished(Vec<Entry>);

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    id: String,
    title: String,
}

impl Stored for Unfinished {
    const VERSION: u32 = 2;

    fn migrate(older: &Older) -> Option<Self> {
        Some(Self(vec![older.read().filter(|_| older.version() == 1)?]))
    }

    fn is_valid(&self) -> bool {
        let is_id = |id: &str| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        self.0.iter().all(|entry| is_id(&entry.id))
    }
}

/// Of a level that is not built in: its file may be gone, or never have existed.
#[derive(Clone, Serialize, Deserialize)]
pub struct LevelCopy {
    title: String,
    blocks: Vec<String>,
    /// Of its recipe, which tells a day's level or a rung for what it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

impl LevelCopy {
    pub fn file(id: &str) -> String {
        format!("block-game/levels/{id}")
    }

    pub fn blocks(&self) -> Option<Blocks> {
        parse_level(self.blocks.join("\n").as_bytes()).ok().map(Blocks::from)
    }
}

impl Stored for LevelCopy {
    fn is_valid(&self) -> bool {
        self.blocks().is_some()
    }
}

impl Unfinished {
    pub fn load(store: &Store) -> Self {
        store.load(FILE).unwrap_or_default()
    }

    /// Puts a level at the head of the list, or takes it off.
    pub fn set(level: &Level, is_unfinished: bool, store: &Store) {
        let _transaction = store.transaction();
        let entry = Entry { id: level.id.to_string(), title: level.title.clone() };
        if is_unfinished && !matches!(level.origin, Origin::BuiltIn(_)) {
            let text = level_text(&level.blocks);
            let blocks = String::from_utf8_lossy(&text).lines().map(String::from).collect();
            let code = level.recipe().map(|recipe| recipe.code());
            let copy = LevelCopy { title: level.title.clone(), blocks, code };
            store.save(&LevelCopy::file(&entry.id), copy);
        }
        let Self(before) = Self::load(store);
        let Self(after) = store.update(FILE, move |Self(entries)| {
            entries.retain(|other| other.id != entry.id);
            entries.splice(..0, is_unfinished.then(|| entry.clone()));
            entries.truncate(MOST_LEVELS);
        });
        let is_gone = |old: &&Entry| after.iter().all(|entry| entry.id != old.id);
        for gone in before.iter().filter(is_gone) {
            store.remove::<LevelCopy>(&LevelCopy::file(&gone.id));
        }
    }

    /// Follows a level's file to its new name, if the level is listed under the old one.
    pub fn retitle(id: LevelId, old: String, new: String, store: &Store) {
        let is_it = move |entry: &Entry| entry.id == id.to_string() && entry.title == old;
        if Self::load(store).0.iter().any(&is_it) {
            store.update(FILE, move |Self(entries)| {
                let listed = entries.iter_mut().filter(|entry| is_it(entry));
                listed.for_each(|entry| entry.title.clone_from(&new));
            });
        }
    }

    pub fn latest_title(&self) -> Option<&str> {
        self.0.first().map(|entry| entry.title.as_str())
    }

    pub fn latest_level(&self, store: &Store) -> Option<Level> {
        let Entry { id, title } = self.0.first()?;
        let built_in = catalog::levels().find(|level| level.id.to_string() == *id);
        built_in.map(Level::from).or_else(|| {
            let copy: LevelCopy = store.load(&LevelCopy::file(id))?;
            let generated = copy.code.as_deref().and_then(|code| Level::from_code(code).ok());
            (generated.or_else(|| Some(Level::new(title, copy.blocks()?))))
                .filter(|level| level.id.to_string() == *id)
        })
    }
}

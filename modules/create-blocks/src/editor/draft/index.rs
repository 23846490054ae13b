//! What the editor remembers about saved levels: which have a draft, and whose solution the player
//! has seen.

use std::collections::BTreeSet;

use block_ui::SavedLevel;
use blocks::Level;
use flipstack_host::store::{Store, Stored};
use serde::{Deserialize, Serialize};

/// Both the list's file and the folder of the drafts.
pub const DRAFTS: &str = "create-blocks/level-drafts";
const SEEN: &str = "create-blocks/seen";

/// The saved level that a draft can replace.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub saved: SavedLevel,
    /// Tells it from a different level that has since taken its name.
    pub id: String,
}

impl Origin {
    pub fn new(saved: SavedLevel, level: &Level) -> Self {
        Self { saved, id: level.id().to_string() }
    }

    /// None if it has been deleted, renamed or changed.
    pub fn read(&self, store: &Store) -> Option<Level> {
        self.saved.read(store).ok().filter(|level| level.id().to_string() == self.id)
    }
}

/// The draft of one saved level.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LevelDraft {
    /// Of its history, in the folder of the drafts.
    pub name: String,
    pub title: String,
    pub origin: Origin,
    /// Whether it holds work that is in no level file. If not, it is kept only until another opens.
    pub is_unsaved: bool,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelDrafts {
    /// The last one that was open comes first.
    pub drafts: Vec<LevelDraft>,
    /// Whether the first has been open since the draft of a new level was.
    pub is_first_open: bool,
}

impl Stored for LevelDrafts {
    fn is_valid(&self) -> bool {
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        };
        self.drafts.iter().all(|draft| is_name(&draft.name))
    }
}

impl LevelDrafts {
    pub fn load(store: &Store) -> Self {
        store.load(DRAFTS).unwrap_or_default()
    }

    /// The level's draft, which may be from before it was renamed.
    pub fn find(self, origin: &Origin, store: &Store) -> Option<LevelDraft> {
        let is_renamed = |draft: &&LevelDraft| {
            draft.is_unsaved && draft.origin.id == origin.id && draft.origin.read(store).is_none()
        };
        let same = self.drafts.iter().find(|draft| draft.origin == *origin);
        same.or_else(|| self.drafts.iter().find(is_renamed)).cloned()
    }

    /// Notes the draft that is open, or with `None` that it is a new level's.
    pub fn note_open(open: Option<LevelDraft>, store: &Store) {
        Self::change(store, move |list| {
            list.is_first_open = open.is_some();
            if let Some(open) = &open {
                list.drafts.retain(|other| other.name != open.name);
                list.drafts.insert(0, open.clone());
            }
        });
    }

    pub fn remove(name: String, store: &Store) {
        Self::change(store, move |list| list.drafts.retain(|it| it.is_unsaved || it.name != name));
    }

    fn change(store: &Store, change: impl Fn(&mut Self) + Send + 'static) {
        let old = Self::load(store);
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            store.update(DRAFTS, change);
        }
    }
}

/// The ids of the levels that the player has drawn, or has asked to see solved.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seen(BTreeSet<String>);

impl Stored for Seen {}

impl Seen {
    pub fn load(store: &Store) -> Self {
        store.load(SEEN).unwrap_or_default()
    }

    pub fn has(&self, level: &Level) -> bool {
        self.0.contains(&level.id().to_string())
    }

    pub fn add(level: &Level, store: &Store) {
        let id = level.id().to_string();
        store.update(SEEN, move |seen: &mut Self| _ = seen.0.insert(id.clone()));
    }
}

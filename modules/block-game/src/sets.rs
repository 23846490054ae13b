//! The sets that can be played, built in or stored, and what differs between two copies of one.

use std::sync::Arc;

use block_ui::built_in_text;
use block_ui::stored_sets::{self, StoredSet};
use blocks::set::LevelSet;
use blocks::{LevelId, catalog};
use flipstack_host::store::Store;

use crate::level::Level;
use crate::records::Records;
use crate::titles;

pub struct Set {
    title: String,
    pub author: Option<String>,
    note: Option<String>,
    /// Of its levels, in playing order.
    pub ids: Vec<LevelId>,
    pub origin: SetOrigin,
}

pub enum SetOrigin {
    /// With its index among the built-in sets.
    BuiltIn(usize),
    Stored(Arc<StoredSet>),
}

impl Set {
    /// The built-in sets, then the player's own, then those received.
    pub fn all(store: &Store) -> Vec<Self> {
        let built_in = catalog::sets().iter().enumerate().map(|(index, set)| Self {
            title: set.title.clone(),
            author: None,
            note: Some(set.description.clone()),
            ids: set.levels.iter().map(|level| level.id).collect(),
            origin: SetOrigin::BuiltIn(index),
        });
        built_in.chain(stored_sets::list(store).into_iter().map(Self::from)).collect()
    }

    /// In the window's language.
    pub fn title(&self) -> String {
        match self.origin {
            SetOrigin::BuiltIn(_) => built_in_text(&self.title).into(),
            SetOrigin::Stored(_) => titles::shown_for_set(&self.title),
        }
    }

    pub fn note(&self) -> Option<&str> {
        let note = self.note.as_deref();
        if self.stored().is_some() { note } else { note.map(built_in_text) }
    }

    pub fn stored(&self) -> Option<&Arc<StoredSet>> {
        if let SetOrigin::Stored(stored) = &self.origin { Some(stored) } else { None }
    }

    pub fn level(&self, index: usize) -> Level {
        match &self.origin {
            SetOrigin::BuiltIn(set) => (&catalog::sets()[*set].levels[index]).into(),
            SetOrigin::Stored(stored) => Level::in_set(stored, index),
        }
    }

    pub fn first_unstarred(&self, records: &Records) -> Option<usize> {
        self.ids.iter().position(|&id| records.rating(id).stars == 0)
    }
}

impl From<StoredSet> for Set {
    fn from(stored: StoredSet) -> Self {
        let LevelSet { title, author, note, levels, .. } = stored.set();
        Self {
            title: title.clone(),
            author: author.clone(),
            note: note.clone(),
            ids: levels.iter().map(blocks::Level::id).collect(),
            origin: SetOrigin::Stored(stored.into()),
        }
    }
}

/// How a newer copy of a set differs. A level has changed if it keeps its title but not its blocks.
#[derive(Debug, PartialEq)]
pub struct Changes {
    pub added: usize,
    /// Their titles.
    pub changed: Vec<String>,
    pub removed: usize,
    pub is_reordered: bool,
}

impl Changes {
    pub fn between(old: &LevelSet, new: &LevelSet) -> Self {
        let ids = |set: &LevelSet| Vec::from_iter(set.levels.iter().map(blocks::Level::id));
        let (old_ids, new_ids) = (ids(old), ids(new));
        let only_in = |set: &LevelSet, other: &[LevelId]| -> Vec<String> {
            let levels = set.levels.iter().filter(|level| !other.contains(&level.id()));
            levels.map(|level| level.title.clone()).collect()
        };
        let (gone, come) = (only_in(old, &new_ids), only_in(new, &old_ids));
        let changed = come.iter().filter(|title| gone.contains(title)).take(gone.len());
        let changed = Vec::from_iter(changed.cloned());
        let kept_in_old = old_ids.iter().filter(|id| new_ids.contains(id));
        Self {
            added: come.len() - changed.len(),
            removed: gone.len() - changed.len(),
            changed,
            is_reordered: !kept_in_old.eq(new_ids.iter().filter(|id| old_ids.contains(id))),
        }
    }
}

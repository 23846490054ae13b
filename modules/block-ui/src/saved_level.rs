//! Names a level that the player has saved, so that the editor can replace it.

use std::{fs, io};

use blocks::Level;
use blocks::files::level_file_text;
use flipstack_host::disk::{move_as_new, replace, save_as_new};
use flipstack_host::messages::Message;
use flipstack_host::store::Store;
use flipstack_host::text;
use serde::{Deserialize, Serialize};

use crate::own_levels::{self, DELETED, OwnLevel, file_title};
use crate::stored_sets::{self, StoredSet};

/// A level in My levels, or in one of the player's own sets. It can be stored with a draft.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedLevel(Place);

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Place {
    /// The name of a file in My levels.
    File(String),
    /// The set's id, or its title if it has none, and the level's id and title. These still find
    /// the level after the set is renamed or put in another order.
    InSet { set: String, level: String, title: String },
}

/// A replacement that can be undone.
#[derive(Debug, Clone)]
pub struct Replaced {
    /// The new level.
    pub saved: SavedLevel,
    before: Level,
}

impl SavedLevel {
    /// A file in My levels.
    pub fn file(level: &OwnLevel) -> Self {
        Self::at(level.path())
    }

    /// The level at this index. `None` if there is none, or the set is not the player's own.
    pub fn in_set(stored: &StoredSet, index: usize) -> Option<Self> {
        let set = stored.set();
        let level = set.levels.get(index).filter(|_| stored.is_own())?;
        Some(Self(Place::InSet {
            set: set.id.as_ref().unwrap_or(&set.title).clone(),
            level: level.id().to_string(),
            title: level.title.clone(),
        }))
    }

    /// The level as it is saved now.
    ///
    /// # Errors
    ///
    /// If it is no longer there, or cannot be read.
    pub fn read(&self, store: &Store) -> io::Result<Level> {
        match self.find(store)? {
            Found::File(file) => {
                file.read().map_err(|error| io::Error::other(crate::load_error_text(&error)))
            }
            Found::InSet(stored, index) => Ok(stored.set().levels[index].clone()),
        }
    }

    /// The title of the set that holds it. `None` for a level in My levels, or one that is gone.
    pub fn set_title(&self, store: &Store) -> Option<String> {
        let Ok(Found::InSet(stored, _)) = self.find(store) else { return None };
        Some(stored.set().title.clone())
    }

    /// Puts `level` in its place, under the new level's title. In a set, it keeps the old note
    /// unless it has one. The old level is kept among My levels' deleted ones.
    ///
    /// # Errors
    ///
    /// If the level is no longer there, or the new one cannot be written.
    pub fn replace(&self, level: &Level, store: &Store) -> io::Result<Replaced> {
        let before = self.read(store)?;
        let saved = match self.find(store)? {
            Found::File(file) => {
                let (path, title) = (file.path(), file_title(&level.title));
                save_as_new(&path.with_file_name(DELETED), &file.title(), "txt", &fs::read(path)?)?;
                replace(path, &level_file_text(level))?;
                // The level is saved by now, whether or not its file can take the new name.
                let moved = move_as_new(path, &path.with_file_name(""), &title);
                Self::at(moved.as_deref().unwrap_or(path))
            }
            Found::InSet(mut stored, index) => {
                let note = level.note.clone().or_else(|| before.note.clone());
                stored.change(store, |set| {
                    if let Some(old) = set.levels.get_mut(index) {
                        *old = Level { note, ..level.clone() };
                    }
                })?;
                Self::in_set(&stored, index).ok_or_else(gone)?
            }
        };
        Ok(Replaced { saved, before })
    }

    fn at(path: &std::path::Path) -> Self {
        Self(Place::File(path.file_name().unwrap_or_default().to_string_lossy().into()))
    }

    fn find(&self, store: &Store) -> io::Result<Found> {
        let Place::InSet { set, level, title } = &self.0 else {
            let file = own_levels::list(store).into_iter().find(|it| Self::file(it) == *self);
            return file.map(Found::File).ok_or_else(gone);
        };
        let is_named = |it: &StoredSet| it.set().id.as_ref() == Some(set) || it.set().title == *set;
        let mut sets =
            stored_sets::list(store).into_iter().filter(|it| it.is_own() && is_named(it));
        let found = sets.find_map(|stored| {
            let levels = stored.set().levels.iter().enumerate();
            let alike = levels.filter(|(_, it)| it.id().to_string() == *level);
            let (index, _) = alike.min_by_key(|(_, it)| it.title != *title)?;
            Some(Found::InSet(stored, index))
        });
        found.ok_or_else(gone)
    }
}

enum Found {
    File(OwnLevel),
    InSet(StoredSet, usize),
}

fn gone() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, Message::new(|| text!("saved-level-gone")))
}

impl Replaced {
    /// Puts the old level back. Undoing the result replaces it again.
    pub fn undo(&self, store: &Store) -> io::Result<Self> {
        self.saved.replace(&self.before, store)
    }
}

#[cfg(test)]
mod tests {
    use blocks::set::LevelSet;
    use blocks::testing::{SET, block};

    use super::*;
    use crate::testing::store;

    #[test]
    fn a_level_is_replaced_where_it_is_saved_and_that_can_be_undone() {
        let (_home, store) = store();
        let set = LevelSet::parse(SET.as_bytes()).unwrap();
        let (old, new) = (set.levels[0].clone(), Level::new("Bar", [block(0.0, 0.0, 0.5, 0.25)]));
        let file = SavedLevel::file(&own_levels::add_level(&old, &store).unwrap());
        assert!(own_levels::contains(&old.blocks, &store));
        let mut stored = stored_sets::create(set, &store).unwrap();
        let in_set = SavedLevel::in_set(&stored, 0).unwrap();
        stored.change(&store, |set| set.levels.reverse()).unwrap();
        stored.rename("Racks", &store).unwrap();

        let summary = |level: Level| (level.id(), level.unit(), level.title);
        for saved in [file, in_set] {
            let replaced = saved.replace(&new, &store).unwrap();
            assert_eq!(summary(replaced.saved.read(&store).unwrap()), summary(new.clone()));
            assert_eq!(saved.read(&store).unwrap_err().kind(), io::ErrorKind::NotFound);
            assert!(store.folder().unwrap().join("levels/Deleted/Ledge.txt").exists());
            assert_eq!(replaced.undo(&store).unwrap().saved, saved);
            assert_eq!(summary(saved.read(&store).unwrap()), summary(old.clone()));
        }
        assert_eq!(own_levels::list(&store).len(), 1);
        assert_eq!(stored_sets::list(&store)[0].set().levels, stored.set().levels);
    }
}

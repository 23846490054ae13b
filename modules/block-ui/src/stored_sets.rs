//! The sets in the data folder: the player's own, and those received from others.
//!
//! Each is one `.levels` file. Only the player changes their own sets, and only a newer copy changes
//! a received one, so an update never touches the player's work. Whatever is deleted or replaced
//! goes to a `Deleted` folder.

use std::io;
use std::path::{Path, PathBuf};

use blocks::measure;
use blocks::set::{EXTENSION, LevelSet, SetError, SetFault};
use flipstack_host::disk::{move_as_new, replace, save_as_new};
use flipstack_host::messages::Message;
use flipstack_host::seed::Seed;
use flipstack_host::store::Store;
use flipstack_host::text;

use crate::errors::set_error_text;
use crate::own_levels::{self, DELETED, file_title, files_in};

/// The folder in the data folder that holds the player's own sets.
pub const OWN_SETS: &str = "sets";
const RECEIVED_SETS: &str = "sets/Received";

/// A set's file, and what it held when it was read.
#[derive(Debug, Clone, PartialEq)]
pub struct StoredSet {
    path: PathBuf,
    is_own: bool,
    set: LevelSet,
}

/// What [`receive`] did with a set.
#[derive(Debug)]
pub enum Arrival {
    /// It is new.
    Added,
    /// It took the place of this older copy.
    Updated(DeletedSet),
    /// The same copy was there already, as the player's own or as a received one.
    Unchanged,
    /// It was left out, because a newer copy is there.
    Older,
}

/// A deleted or replaced set, with what is needed to restore it.
#[derive(Debug)]
pub struct DeletedSet {
    original: StoredSet,
    now_at: PathBuf,
}

/// The player's own sets and then the received ones, each by title. It reads every file.
pub fn list(store: &Store) -> Vec<StoredSet> {
    let read = |(path, is_own): (PathBuf, bool)| {
        LevelSet::read_unfinished(&path).ok().map(|set| StoredSet { path, is_own, set })
    };
    let mut sets: Vec<StoredSet> = files(store).filter_map(read).collect();
    sets.sort_by_cached_key(|it| (!it.is_own, it.set.title.to_lowercase(), it.path.clone()));
    sets
}

/// The files that [`list`] leaves out, with what is wrong with each.
pub fn damaged(store: &Store) -> Vec<(PathBuf, SetError)> {
    let fault = |(path, _): (PathBuf, _)| LevelSet::read_unfinished(&path).err().map(|e| (path, e));
    files(store).filter_map(fault).collect()
}

/// Each file, and whether it is the player's own.
fn files(store: &Store) -> impl Iterator<Item = (PathBuf, bool)> {
    let within = |(folder, is_own)| files_in(folder, store).into_iter().map(move |it| (it, is_own));
    let files = [(OWN_SETS, true), (RECEIVED_SETS, false)].into_iter().flat_map(within);
    files.filter(|(path, _)| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION)))
}

/// Stores a new set of the player's own, which may be empty. It gets an id of its own, so a copy
/// of someone else's set never updates the original.
pub fn create(set: LevelSet, store: &Store) -> io::Result<StoredSet> {
    let set = checked(&LevelSet { id: Some(new_id()), revision: 1, ..set })?;
    add(set, true, store)
}

/// Stores a set that came from outside, and returns the copy to play.
///
/// It replaces a received copy of [the same set](LevelSet::is_same_set), unless that has a higher
/// revision. A changed copy of one of the player's own sets is kept beside it, as a received one.
pub fn receive(set: &LevelSet, store: &Store) -> io::Result<(StoredSet, Arrival)> {
    let set = checked(set)?;
    if set.levels.is_empty() {
        return Err(refusal(SetFault::NoLevels));
    }
    let copies: Vec<_> = list(store).into_iter().filter(|it| it.set.is_same_set(&set)).collect();
    if let Some(same) = copies.iter().find(|it| it.set.text() == set.text()) {
        return Ok((same.clone(), Arrival::Unchanged));
    }
    // A file written by hand may have no revision. The copy that came last is then the newer.
    if let Some(newer) = copies.iter().find(|it| set.revision > 0 && it.set.revision > set.revision)
    {
        return Ok((newer.clone(), Arrival::Older));
    }
    let Some(old) = copies.into_iter().find(|it| !it.is_own) else {
        return Ok((add(set, false, store)?, Arrival::Added));
    };
    let now_at = save(&old.path.with_file_name(DELETED), &old.set)?;
    let mut updated = old.clone();
    updated.write(set)?;
    Ok((updated, Arrival::Updated(DeletedSet { original: old, now_at })))
}

fn add(set: LevelSet, is_own: bool, store: &Store) -> io::Result<StoredSet> {
    let folder = store.create_folder(if is_own { OWN_SETS } else { RECEIVED_SETS })?;
    Ok(StoredSet { path: save(&folder, &set)?, is_own, set })
}

fn save(folder: &Path, set: &LevelSet) -> io::Result<PathBuf> {
    save_as_new(folder, &file_title(&set.title), EXTENSION, set.text().as_bytes())
}

fn new_id() -> String {
    format!("{:09}", Seed::from_os().0)
}

/// A file that could not be read again is never written.
fn checked(set: &LevelSet) -> io::Result<LevelSet> {
    if !set.levels.iter().all(|level| measure::fixed_are_clear(&level.blocks)) {
        return Err(io::Error::other(Message::new(|| text!("set-bad-fixed-blocks"))));
    }
    set.checked().map_err(|error| refusal(error.fault))
}

fn refusal(fault: SetFault) -> io::Error {
    io::Error::other(set_error_text(&fault.into()))
}

impl StoredSet {
    pub fn set(&self) -> &LevelSet {
        &self.set
    }

    /// The file, which is ready to be sent. It changes with the title.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the player made it, and so may change it.
    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// Changes one of the player's own sets, and raises its revision.
    ///
    /// `change` is given what is on disk now, since the editor or another window may have changed
    /// it. A level that it removes or replaces is kept among My levels' deleted ones.
    pub fn change(&mut self, store: &Store, change: impl FnOnce(&mut LevelSet)) -> io::Result<()> {
        if !self.is_own {
            return Err(io::Error::other(Message::new(|| text!("set-not-own"))));
        }
        let old = LevelSet::read_unfinished(&self.path);
        self.set = old.map_err(|error| io::Error::other(set_error_text(&error)))?;
        let mut set = self.set.clone();
        change(&mut set);
        if set == self.set {
            return Ok(());
        }
        set.id = self.set.id.clone().or_else(|| Some(new_id()));
        set.revision = self.set.revision.saturating_add(1);
        let set = checked(&set)?;
        let kept: Vec<_> = set.levels.iter().map(|level| level.id()).collect();
        for lost in self.set.levels.iter().filter(|level| !kept.contains(&level.id())) {
            own_levels::add_deleted(lost, store)?;
        }
        self.write(set)
    }

    pub fn rename(&mut self, title: &str, store: &Store) -> io::Result<()> {
        self.change(store, |set| set.title = title.into())
    }

    pub fn delete(&self) -> io::Result<DeletedSet> {
        let folder = self.path.with_file_name(DELETED);
        let now_at = move_as_new(&self.path, &folder, &file_title(&self.set.title))?;
        Ok(DeletedSet { original: self.clone(), now_at })
    }

    fn write(&mut self, set: LevelSet) -> io::Result<()> {
        replace(&self.path, set.text().as_bytes())?;
        if set.title != self.set.title {
            // The title is inside the file, so the set is whole under its old name too.
            let moved = move_as_new(&self.path, &self.folder(), &file_title(&set.title));
            self.path = moved.unwrap_or_else(|_| self.path.clone());
        }
        self.set = set;
        Ok(())
    }

    fn folder(&self) -> PathBuf {
        self.path.with_file_name("")
    }
}

impl DeletedSet {
    /// The set as it was.
    pub fn set(&self) -> &LevelSet {
        &self.original.set
    }

    /// Brings it back. If another copy has been received in its place, that one is deleted.
    pub fn restore(&self, store: &Store) -> io::Result<StoredSet> {
        let StoredSet { is_own, set, .. } = &self.original;
        self.now_at.symlink_metadata()?;
        for copy in list(store).iter().filter(|it| !is_own && !it.is_own && it.set.is_same_set(set))
        {
            copy.delete()?;
        }
        let path = move_as_new(&self.now_at, &self.original.folder(), &file_title(&set.title))?;
        Ok(StoredSet { path, ..self.original.clone() })
    }
}

#[cfg(test)]
mod tests {
    use blocks::testing::{SET, fixed};

    use super::*;
    use crate::testing::store;

    fn shelves() -> LevelSet {
        LevelSet::parse(SET.as_bytes()).unwrap()
    }

    #[test]
    fn a_newer_copy_updates_a_set_and_an_older_one_does_not() {
        let ((_here, author), (_there, friend)) = (store(), store());
        let mut own = create(shelves(), &author).unwrap();
        let first = LevelSet::read(own.path()).unwrap();
        assert!(matches!(receive(&first, &friend).unwrap().1, Arrival::Added));
        assert!(matches!(receive(&first, &friend).unwrap().1, Arrival::Unchanged));

        own.change(&author, |set| set.levels.reverse()).unwrap();
        own.rename("Racks", &author).unwrap();
        assert!(own.path().ends_with("sets/Racks.levels"));
        let (mut copy, arrival) = receive(own.set(), &friend).unwrap();
        let Arrival::Updated(replaced) = arrival else { panic!("{arrival:?}") };
        assert_eq!(copy.set().levels[1].id(), first.levels[0].id());
        assert!(matches!(receive(&first, &friend).unwrap().1, Arrival::Older));
        assert!(copy.rename("Mine", &friend).is_err());
        assert_eq!(list(&friend), [copy]);

        let restored = replaced.restore(&friend).unwrap();
        assert_eq!(restored.set(), &first);
        assert_eq!(list(&friend), [restored]);
    }

    #[test]
    fn a_copy_from_outside_never_changes_the_authors_own_set() {
        let (_home, store) = store();
        let own = create(shelves(), &store).unwrap();
        assert!(matches!(receive(own.set(), &store).unwrap().1, Arrival::Unchanged));
        let changed = LevelSet { revision: 9, note: None, ..own.set().clone() };
        let (copy, _) = receive(&changed, &store).unwrap();
        assert_eq!(list(&store), [own.clone(), copy.clone()]);

        let deleted = own.delete().unwrap();
        assert_eq!(list(&store).len(), 1);
        deleted.restore(&store).unwrap();
        assert_eq!(list(&store), [own, copy]);
    }

    #[test]
    fn a_removed_level_is_kept_and_a_change_that_could_not_be_read_is_refused() {
        let (_home, store) = store();
        let mut own = create(shelves(), &store).unwrap();
        let overlap = |set: &mut LevelSet| set.levels[0].blocks.push(fixed(0.0, 0.0, 1.0, 1.0));
        assert!(own.change(&store, overlap).is_err() && own.rename(" ", &store).is_err());
        own.change(&store, |set| set.levels.clear()).unwrap();
        assert_eq!((own.set().revision, list(&store)), (2, vec![own]));
        let kept = blocks::files::read_level_file(
            &store.folder().unwrap().join("levels/Deleted/Ledge.txt"),
        );
        assert_eq!(kept.unwrap().id(), shelves().levels[0].id());

        std::fs::write(store.folder().unwrap().join("sets/Bad.levels"), "set: A\n3 x 2").unwrap();
        assert_eq!(damaged(&store)[0].1.line, Some(2));
    }
}

//! The changes that the chooser's Undo can take back. Each belongs to one tab, and Undo takes back
//! only the latest of the open tab's, so it never changes something that is out of sight.

use std::time::SystemTime;

use block_ui::own_levels::{Deleted, OwnLevel};
use block_ui::stored_sets::{DeletedSet, StoredSet};

use super::tabs::{Tab, Tabs};
use crate::sets::Set;

pub enum Change {
    /// These two belong to the set's tab, for as long as the set stays as it is here.
    AddedSet(StoredSet),
    UpdatedSet(StoredSet, Box<DeletedSet>),
    /// The rest belong to My levels, which opens when a set is removed.
    RemovedSet(Box<DeletedSet>),
    Deleted(Deleted),
    /// With its old title.
    Renamed(OwnLevel, String),
    /// The copy, and when it was written.
    Duplicated(OwnLevel, Option<SystemTime>),
}

impl Change {
    pub fn duplicated(copy: &OwnLevel) -> Self {
        Self::Duplicated(copy.clone(), written(copy))
    }

    fn belongs_to_open_tab(&self, tabs: &Tabs) -> bool {
        match self {
            Self::AddedSet(set) | Self::UpdatedSet(set, _) => {
                tabs.open_set().and_then(Set::stored).is_some_and(|open| **open == *set)
            }
            _ if tabs.open != Tab::Own => false,
            Self::Renamed(file, _) | Self::Duplicated(file, _) => tabs.files.contains(file),
            Self::RemovedSet(_) | Self::Deleted(_) => true,
        }
    }
}

fn written(file: &OwnLevel) -> Option<SystemTime> {
    file.path().metadata().and_then(|it| it.modified()).ok()
}

/// The latest is last.
#[derive(Default)]
pub struct Changes(Vec<Change>);

impl Changes {
    pub fn push(&mut self, change: Change) {
        self.0.push(change);
    }

    pub fn can_undo(&self, tabs: &Tabs) -> bool {
        self.0.iter().any(|change| change.belongs_to_open_tab(tabs))
    }

    pub fn take_latest(&mut self, tabs: &Tabs) -> Option<Change> {
        let index = self.0.iter().rposition(|change| change.belongs_to_open_tab(tabs))?;
        Some(self.0.remove(index))
    }

    /// Undo must not delete a copy that the player has since edited.
    pub fn forget_edited_copies(&mut self) {
        self.0.retain(|change| match change {
            Change::Duplicated(copy, then) => written(copy).is_none_or(|now| Some(now) == *then),
            _ => true,
        });
    }
}

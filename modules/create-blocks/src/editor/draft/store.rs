//! Keeps the editor's draft and its undo history on disk, and shortens a history that grows large.

use block_ui::own_levels;
use flipstack_host::history::{self, History};
use flipstack_host::store::{Store, Stored};
use serde::{Deserialize, Serialize};

use super::{Contents, Draft, Move, Refusal};

const FILE: &str = "create-blocks/sketch";
const UNSAVED_FILE: &str = "create-blocks/unsaved";
/// A history of more blocks and moves than this is shortened, so that the editor opens at once.
const LARGEST: usize = 20_000;

pub struct DraftStore {
    history: History<Draft>,
    pub unsaved: Option<Unsaved>,
}

/// Stored while the draft holds work that is in no level file, so that the launcher offers it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Unsaved {
    pub title: String,
}

impl Stored for Unsaved {}

impl Unsaved {
    pub fn load(store: &Store) -> Option<Self> {
        store.load(UNSAVED_FILE)
    }
}

impl DraftStore {
    pub fn open(store: &Store) -> Self {
        let save = |mut history: History<Draft>| {
            history.save(store, FILE, &Draft::default().contents);
            history
        };
        let history = match History::load(store, FILE, |it: &Contents| Draft::new(it.clone()).ok())
        {
            Some((history, _)) => shortened(&history, store).map_or(history, save),
            None => save(History::new(Draft::default())),
        };
        Self { history, unsaved: Unsaved::load(store) }
    }

    /// Whether two running copies have each left a draft of their own.
    pub fn has_other(store: &Store) -> bool {
        history::count_versions(store, FILE) > 1
    }

    /// Makes the other copy's draft the one that opens.
    pub fn choose_other(store: &Store) {
        history::choose_next_version(store, FILE);
    }

    pub fn history(&self) -> &History<Draft> {
        &self.history
    }

    /// `replaces_last` makes a run of moves one step to undo. They must all set the same thing.
    pub fn play(
        &mut self,
        chosen: Move,
        replaces_last: bool,
        store: &Store,
    ) -> Result<(), Refusal> {
        let _transaction = store.transaction();
        let has_undone = replaces_last && self.history.undo();
        self.history.play(chosen).inspect_err(|_| _ = has_undone && self.history.redo())?;
        self.note_change(store);
        Ok(())
    }

    /// Undoes or redoes a move. Returns the block that the move changed, if any.
    pub fn step(&mut self, step: fn(&mut History<Draft>) -> bool, store: &Store) -> Option<usize> {
        let (_transaction, before) = (store.transaction(), self.history.made().len());
        step(&mut self.history);
        self.note_change(store);
        let (made, undone) = (self.history.made(), self.history.undone());
        made.get(before).or(undone.first())?.subject()
    }

    pub fn note_saved(&mut self, store: &Store) {
        if self.unsaved.take().is_some() {
            store.remove::<Unsaved>(UNSAVED_FILE);
        }
    }

    fn note_change(&mut self, store: &Store) {
        let unsaved = Unsaved { title: self.history.state().title().into() };
        if self.history.state().blocks().is_empty() {
            self.note_saved(store);
        } else if self.unsaved.as_ref() != Some(&unsaved) {
            store.save(UNSAVED_FILE, self.unsaved.insert(unsaved).clone());
        }
    }
}

/// The number of moves, plus the number of blocks that they store.
pub fn size(moves: &[Move]) -> usize {
    let blocks = |chosen: &Move| match chosen {
        Move::Blocks(splices) => splices.iter().map(|splice| splice.inserted.len()).sum(),
        Move::Open(contents) => contents.blocks.len(),
        Move::Rename(_) | Move::Grid(_) => 0,
    };
    moves.len() + moves.iter().map(blocks).sum::<usize>()
}

/// The history with a summary in place of its oldest moves, if it is too large and that makes it
/// smaller. The last move can always still be undone.
fn shortened(history: &History<Draft>, store: &Store) -> Option<History<Draft>> {
    let made = Some(history.made()).filter(|made| size(made) > LARGEST)?;
    let totals = made.rchunks(1).scan(0, |total, one| {
        *total += size(one);
        Some(*total)
    });
    let kept = totals.take_while(|&total| total <= LARGEST / 2).count() + 1;
    let (old, recent) = made.split_at(made.len() - kept);
    let summary = Some(summary(history, old.len(), store)).filter(|it| size(it) < size(old))?;
    let mut short = History::new(Draft::default());
    for chosen in summary.iter().chain(recent).chain(history.undone()) {
        short.play(chosen.clone()).ok()?;
    }
    short.seek(summary.len() + kept);
    Some(short)
}

/// Moves that lead to the same draft as the first `count` do. They pass through every draft that
/// was edited and then replaced while it was in no level file, so that Undo still finds it.
fn summary(history: &History<Draft>, count: usize, store: &Store) -> Vec<Move> {
    let is_unsaved =
        |draft: &Draft| !draft.blocks().is_empty() && !own_levels::contains(&draft.level(), store);
    let (mut past, mut summary, mut is_edited) = (history.replay(), Vec::new(), true);
    past.seek(0);
    for chosen in &history.made()[..count] {
        let replaces = matches!(chosen, Move::Open(_));
        if replaces && is_edited && is_unsaved(past.state()) {
            summary.extend(past.state().as_moves());
        }
        is_edited = !replaces;
        past.redo();
    }
    if is_edited {
        summary.extend(past.state().as_moves());
    } else {
        summary.push(Move::Open(past.state().contents.clone()));
    }
    summary
}

//! The one sketch that is being worked on: its history, kept on disk.

use block_ui::own_levels;
use flipstack_host::history::{self, History};
use flipstack_host::store::{Store, Stored};
use serde::{Deserialize, Serialize};

use super::contents::Contents;
use super::moves::Move;
use super::rules::{Refusal, Sketch};

const FILE: &str = "create-blocks/sketch";
/// Beyond this many stored lines the oldest moves are forgotten, so that the editor opens at once.
const HEAVIEST: usize = 20_000;

pub struct Desk {
    history: History<Sketch>,
    /// What the launcher has been told.
    unsaved: Option<Unsaved>,
}

/// Present while the sketch holds work that is in no level file, so that the launcher offers it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Unsaved {
    pub title: String,
}

impl Stored for Unsaved {}

impl Unsaved {
    const FILE: &str = "create-blocks/unsaved";

    pub fn load(store: &Store) -> Option<Self> {
        store.load(Self::FILE)
    }
}

impl Desk {
    pub fn open(store: &Store) -> Self {
        let begin = |start: &Contents| Sketch::new(start.clone()).ok();
        let history = match History::load(store, FILE, begin) {
            Some((history, _)) => lightened(history, store),
            None => {
                let mut history = History::new(Sketch::default());
                history.save(store, FILE, Sketch::default().contents());
                history
            }
        };
        Self { history, unsaved: Unsaved::load(store) }
    }

    /// Whether two running copies have each left a sketch of their own.
    pub fn has_other(store: &Store) -> bool {
        history::count_versions(store, FILE) > 1
    }

    /// Makes the other one the sketch that opens.
    pub fn choose_other(store: &Store) {
        history::choose_next_version(store, FILE);
    }

    pub fn sketch(&self) -> &Sketch {
        self.history.state()
    }

    pub fn history(&self) -> &History<Sketch> {
        &self.history
    }

    pub fn play(&mut self, chosen: Move, store: &Store) -> Result<(), Refusal> {
        let _transaction = store.transaction();
        self.history.play(chosen).map(|()| self.note_change(store))
    }

    /// Makes a move in place of the last, so that a run of them is one step to undo. Each must
    /// set the same thing.
    pub fn amend(&mut self, chosen: Move, store: &Store) -> Result<(), Refusal> {
        let _transaction = store.transaction();
        self.history.undo();
        self.play(chosen, store).inspect_err(|_| _ = self.history.redo())
    }

    /// Returns the block that the move was about, if any.
    pub fn undo(&mut self, store: &Store) -> Option<usize> {
        let _transaction = store.transaction();
        self.history.undo();
        self.note_change(store);
        self.history.undone().first()?.subject()
    }

    pub fn redo(&mut self, store: &Store) -> Option<usize> {
        let _transaction = store.transaction();
        self.history.redo();
        self.note_change(store);
        self.history.made().last()?.subject()
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved.is_some()
    }

    pub fn note_saved(&mut self, store: &Store) {
        if self.unsaved.take().is_some() {
            store.remove::<Unsaved>(Unsaved::FILE);
        }
    }

    fn note_change(&mut self, store: &Store) {
        let unsaved = Unsaved { title: self.sketch().title().into() };
        if self.sketch().blocks().is_empty() {
            self.note_saved(store);
        } else if self.unsaved.as_ref() != Some(&unsaved) {
            store.save(Unsaved::FILE, self.unsaved.insert(unsaved).clone());
        }
    }
}

/// Without its oldest moves, if it has grown heavy. The last move always stays, and so does what
/// it replaced.
fn lightened(history: History<Sketch>, store: &Store) -> History<Sketch> {
    let weight = |moves: &[Move]| moves.iter().map(Move::weight).sum::<usize>();
    if weight(history.made()) <= HEAVIEST {
        return history;
    }
    let weights = history.made().iter().rev().scan(0, |weight, chosen| {
        *weight += chosen.weight();
        Some(*weight)
    });
    let kept = weights.take_while(|&weight| weight <= HEAVIEST / 2).count() + 1;
    let (old, recent) = history.made().split_at(history.made().len() - kept);
    let summary = summarised(&history, old.len(), store);
    if weight(&summary) >= weight(old) {
        return history;
    }
    let mut light = History::new(Sketch::default());
    let mut moves = summary.iter().chain(recent).chain(history.undone());
    if moves.any(|chosen| light.play(chosen.clone()).is_err()) {
        return history;
    }
    light.seek(summary.len() + kept);
    light.save(store, FILE, Sketch::default().contents());
    light
}

/// Moves that lead to the same sketch as the first `count` do. They pass through every draft that
/// was edited and then replaced while it was in no level file, so that Undo still finds it.
fn summarised(history: &History<Sketch>, count: usize, store: &Store) -> Vec<Move> {
    let is_unsaved = |sketch: &Sketch| {
        !sketch.blocks().is_empty() && !own_levels::contains(&sketch.level().0, store)
    };
    let (mut past, mut summary, mut is_edited) = (history.replay(), Vec::new(), true);
    past.seek(0);
    for chosen in &history.made()[..count] {
        let replaces = matches!(chosen, Move::Open(_));
        if replaces && is_edited && is_unsaved(past.state()) {
            summary.extend(past.state().as_edit());
        }
        is_edited = !replaces;
        past.redo();
    }
    if is_edited {
        summary.extend(past.state().as_edit());
    } else {
        summary.push(Move::Open(past.state().contents().clone()));
    }
    summary
}

//! Undo, redo, saving and replay for any game, which is kept as its start and its moves.
//!
//! ```
//! # use flipstack_host as flipstack;
//! # use flipstack::harness::Harness;
//! use flipstack::history::{History, Rules};
//!
//! /// Players take one to three matches from a heap.
//! #[derive(Clone)]
//! struct Heap(u8);
//!
//! #[derive(Debug, thiserror::Error)]
//! #[error("You cannot take that many.")]
//! struct WrongCount;
//!
//! impl Rules for Heap {
//!     type Move = u8;
//!     type Refusal = WrongCount;
//!     type Undo = ();
//!
//!     fn play(&mut self, &count: &u8) -> Result<(), WrongCount> {
//!         self.0 = self.0.checked_sub(count).filter(|_| (1..=3).contains(&count)).ok_or(WrongCount)?;
//!         Ok(())
//!     }
//!
//!     fn undo(&mut self, &count: &u8, (): ()) {
//!         self.0 += count;
//!     }
//! }
//!
//! # let mut harness = Harness::new(&flipstack::Registry::default());
//! let mut game = History::open(harness.context().store(), "nim/game", Heap(21));
//! game.play(3)?;
//! game.play(2)?;
//! assert!(game.play(4).is_err());
//! game.undo();
//!
//! let mut harness = harness.restart();
//! let mut game = History::open(harness.context().store(), "nim/game", Heap(21));
//! assert_eq!(game.state().0, 18);
//! game.redo();
//! assert_eq!(game.state().0, 16);
//! # Ok::<(), WrongCount>(())
//! ```

mod rules;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::{Journal, Revision, Store, Unusable};
use rules::Line;
pub use rules::{Rules, Transcript};

/// A game's state, the moves that led to it, and those that were taken back.
///
/// Once it has a name in the [`Store`], every change is saved, at a cost that does not grow with
/// the game.
pub struct History<R: Rules> {
    state: R,
    /// Those that are made, and then those that can be redone.
    moves: Vec<R::Move>,
    /// One for each move that is made.
    undos: Vec<R::Undo>,
    save: Option<Save>,
}

struct Save {
    journal: Journal,
    start: serde_json::Value,
    /// None until the journal holds this game, in lines that can be added to.
    revision: Option<Revision>,
}

impl<R: Rules> History<R> {
    /// A game that begins at `start`, and is not saved.
    pub fn new(start: R) -> Self {
        Self { state: start, moves: Vec::new(), undos: Vec::new(), save: None }
    }

    /// The game that is saved under `name`, or else a new one that its first move saves there.
    /// This suits a game that always begins at the same `start`.
    pub fn open(store: &Store, name: &str, start: R) -> Self {
        let loaded = Self::load(store, name, |(): &()| Some(start.clone()));
        loaded.map(|(history, ())| history).unwrap_or_else(|| {
            let save = Save { journal: store.journal(name), start: ().into(), revision: None };
            Self { save: Some(save), ..Self::new(start) }
        })
    }

    /// The game that is saved under `name`, and the start that was saved with it, from which
    /// `begin` makes the first state. A save is replayed whole before it is used: if `begin` or
    /// the rules refuse any of it, it is set aside with a notice.
    pub fn load<S: DeserializeOwned>(
        store: &Store,
        name: &str,
        begin: impl Fn(&S) -> Option<R>,
    ) -> Option<(Self, S)> {
        let replay = |transcript: Transcript<R::Move>| {
            let start: S = transcript.start()?;
            let mut history = Self::new(begin(&start)?);
            history.moves = transcript.moves;
            let is_legal = history.seek(history.moves.len()) && history.seek(transcript.made);
            is_legal.then_some((history, start, transcript.start))
        };
        let journal = store.journal(name);
        let (((history, start, json), is_tidy), revision) = journal.read(R::MAX_BYTES, |text| {
            let (transcript, is_tidy) = rules::read::<R>(text)?;
            Ok((replay(transcript).ok_or(Unusable::Damaged)?, is_tidy))
        })?;
        let save = Save { journal, start: json, revision: revision.filter(|_| is_tidy) };
        Some((Self { save: Some(save), ..history }, start))
    }

    /// Saves the game from now on, in place of the one that was last loaded under `name`.
    /// `start` is whatever [`Self::load`] will need to make the first state again.
    pub fn save(&mut self, store: &Store, name: &str, start: &impl Serialize) {
        let start = serde_json::to_value(start).expect("the start can be written as JSON");
        self.save = Some(Save { journal: store.journal(name), start, revision: None });
        self.record(None);
    }

    /// Removes the save, as when the game is over. The history itself stays.
    ///
    /// If another running copy has changed or removed the save first, nothing is removed, and the
    /// rest of an open [transaction](Store::transaction) is dropped. So a result counts once.
    pub fn remove_save(&mut self) {
        if let Some(save) = self.save.take() {
            save.journal.replace(Vec::new());
        }
    }

    /// Whether changes are being saved.
    pub fn is_saved(&self) -> bool {
        self.save.is_some()
    }

    /// A copy that is not saved, to step through or to try moves on.
    pub fn replay(&self) -> Self {
        let (moves, undos) = (self.moves.clone(), self.undos.clone());
        Self { state: self.state.clone(), moves, undos, save: None }
    }

    /// The state after the moves that are made.
    pub fn state(&self) -> &R {
        &self.state
    }

    /// The moves that are made, in order.
    pub fn made(&self) -> &[R::Move] {
        &self.moves[..self.undos.len()]
    }

    /// The moves that were taken back, the next to redo first.
    pub fn undone(&self) -> &[R::Move] {
        &self.moves[self.undos.len()..]
    }

    /// Whether any move is made.
    pub fn can_undo(&self) -> bool {
        !self.made().is_empty()
    }

    /// Whether any move was taken back.
    pub fn can_redo(&self) -> bool {
        !self.undone().is_empty()
    }

    /// Makes a move. The moves that could be redone are dropped, unless this is the next of them.
    ///
    /// # Errors
    ///
    /// If the rules refuse it. Nothing changes then.
    pub fn play(&mut self, chosen: R::Move) -> Result<(), R::Refusal> {
        let (is_redo, made) = (self.undone().first() == Some(&chosen), self.undos.len());
        self.undos.push(self.state.play(&chosen)?);
        if is_redo {
            self.record(Some(Line::Seek(made + 1)));
        } else {
            self.moves.truncate(made);
            self.moves.push(chosen.clone());
            self.record(Some(Line::Play(chosen)));
        }
        Ok(())
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.can_undo() && self.seek(self.undos.len() - 1)
    }

    /// Makes the next move that was taken back, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.seek(self.undos.len() + 1)
    }

    /// Undoes or redoes until this many moves are made, and says whether it got that far.
    pub fn seek(&mut self, made: usize) -> bool {
        let before = self.undos.len();
        while self.undos.len() > made
            && let Some(undo) = self.undos.pop()
        {
            self.state.undo(&self.moves[self.undos.len()], undo);
        }
        while self.undos.len() < made
            && let Some(Ok(undo)) = self.moves.get(self.undos.len()).map(|m| self.state.play(m))
        {
            self.undos.push(undo);
        }
        if self.undos.len() != before {
            self.record(Some(Line::Seek(self.undos.len())));
        }
        self.undos.len() == made
    }

    /// Adds a line to the save, or writes the whole save if it cannot be added to.
    fn record(&mut self, line: Option<Line<R::Move>>) {
        let Some(Save { journal, start, revision }) = &mut self.save else { return };
        let appended =
            revision.zip(line).and_then(|(seen, line)| journal.append(seen, &rules::encode(&line)));
        let whole = || journal.replace(rules::write::<R>(start, &self.moves, self.undos.len()));
        *revision = Some(appended.unwrap_or_else(whole));
    }
}

/// How many versions of the game there are under `name`. When two running copies both go on from
/// one save, each keeps a version of its own.
pub fn count_versions(store: &Store, name: &str) -> usize {
    store.journal(name).versions().len()
}

/// Makes the next version the one that [`History::load`] and [`History::open`] find.
pub fn choose_next_version(store: &Store, name: &str) {
    store.journal(name).choose_next_version();
}

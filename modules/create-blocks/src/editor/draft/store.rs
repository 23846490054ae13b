//! Keeps the editor's drafts and their undo histories on disk, and shortens a history that grows
//! large. Each saved level can have a draft, and there is one more for a new level.

use block_ui::own_levels;
use flipstack_host::history::{self, History};
use flipstack_host::store::{Store, Stored};
use serde::{Deserialize, Serialize};

use super::index::{DRAFTS, LevelDraft, LevelDrafts, Origin};
use super::{Contents, Draft, Move, Refusal};

const NEW_LEVEL: &str = "create-blocks/sketch";
const UNSAVED_FILE: &str = "create-blocks/unsaved";
/// A history of more blocks and moves than this is shortened, so that the editor opens at once.
const LARGEST: usize = 20_000;

/// The draft that is open.
pub struct DraftStore {
    history: History<Draft>,
    owner: Owner,
}

enum Owner {
    New(Option<Unsaved>),
    /// With the number of moves at which the draft is the same as the saved level.
    Saved(LevelDraft, Option<usize>),
}

/// Stored while the draft of a new level holds work that is in no level file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Unsaved {
    title: String,
}

impl Stored for Unsaved {}

fn file_of(draft: Option<&LevelDraft>) -> String {
    draft.map_or(NEW_LEVEL.into(), |draft| format!("{DRAFTS}/{}", draft.name))
}

fn load(draft: Option<&LevelDraft>, store: &Store) -> Option<History<Draft>> {
    let begin = |start: &Contents| Draft::new(start.clone()).ok();
    History::load(store, &file_of(draft), begin).map(|(history, _)| history)
}

impl DraftStore {
    /// The title of each draft that holds unsaved work, the latest first. `None` is the new level's.
    pub fn unsaved(store: &Store) -> Vec<(String, Option<LevelDraft>)> {
        let LevelDrafts { drafts, is_first_open } = LevelDrafts::load(store);
        let place = usize::from(is_first_open && drafts.first().is_some_and(|it| it.is_unsaved));
        let unsaved = drafts.into_iter().filter(|draft| draft.is_unsaved);
        let mut all: Vec<_> = unsaved.map(|draft| (draft.title.clone(), Some(draft))).collect();
        if let Some(Unsaved { title }) = store.load(UNSAVED_FILE) {
            all.insert(place, (title, None));
        }
        all
    }

    /// What a draft holds, without opening it.
    pub fn contents_of(draft: Option<&LevelDraft>, store: &Store) -> Option<Contents> {
        Some(load(draft, store)?.state().contents.clone())
    }

    /// The latest draft with unsaved work, or else the last that was open.
    pub fn open(store: &Store) -> Self {
        let LevelDrafts { drafts, is_first_open } = LevelDrafts::load(store);
        let last = drafts.into_iter().next().filter(|_| is_first_open);
        Self::resume(Self::unsaved(store).into_iter().next().map_or(last, |it| it.1), store)
    }

    /// A saved level's draft, or with `None` the new level's.
    pub fn resume(draft: Option<LevelDraft>, store: &Store) -> Self {
        let save = |mut history: History<Draft>| {
            history.save(store, &file_of(draft.as_ref()), &Draft::default().contents);
            history
        };
        let history = match (load(draft.as_ref(), store), &draft) {
            (Some(history), _) => shortened(&history, store).map_or(history, save),
            (None, None) => save(History::new(Draft::default())),
            // The store has said why it cannot be read.
            (None, Some(lost)) => {
                LevelDrafts::note_open(
                    Some(LevelDraft { is_unsaved: false, ..lost.clone() }),
                    store,
                );
                return Self::resume(None, store);
            }
        };
        let saved_at = Some(history.made().len());
        let owner = match draft {
            Some(draft) if draft.is_unsaved => Owner::Saved(draft, None),
            Some(draft) => Owner::Saved(draft, saved_at),
            None => Owner::New(store.load(UNSAVED_FILE)),
        };
        let opened = Self { history, owner };
        opened.note_open(store);
        opened
    }

    /// The draft of a saved level, if it has one. It follows the level to a new `title`.
    pub fn of_level(origin: &Origin, title: &str, store: &Store) -> Option<Self> {
        let found = LevelDrafts::load(store).find(origin, store)?;
        let is_renamed = found.origin != *origin;
        let mut draft = Self::resume(Some(LevelDraft { origin: origin.clone(), ..found }), store);
        draft.origin()?;
        if is_renamed {
            draft.play(Move::Rename(title.into()), false, store).ok()?;
        }
        Some(draft)
    }

    /// Gives a saved level a draft.
    pub fn start(origin: Origin, contents: Contents, store: &Store) -> Self {
        Self::start_with(origin, contents, &[], store)
    }

    fn start_with(origin: Origin, start: Contents, moves: &[Move], store: &Store) -> Self {
        let mut history = History::new(Draft::new(start.clone()).unwrap_or_default());
        moves.iter().for_each(|chosen| _ = history.play(chosen.clone()));
        let taken: Vec<String> = store.names_in(DRAFTS).collect();
        let mut names = (1..).map(|number| format!("{}-{number}", origin.id));
        let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        let title = history.state().title().into();
        let draft = LevelDraft { name, title, origin, is_unsaved: false };
        let transaction = store.transaction();
        history.save(store, &file_of(Some(&draft)), &start);
        let opened = Self { owner: Owner::Saved(draft, Some(history.made().len())), history };
        LevelDrafts::note_open(opened.level_draft().cloned(), store);
        drop(transaction);
        opened.note_open(store);
        opened
    }

    /// Lists it as the open draft, and removes the others that hold nothing unsaved.
    fn note_open(&self, store: &Store) {
        LevelDrafts::note_open(self.level_draft().cloned(), store);
        for draft in LevelDrafts::load(store).drafts {
            if !draft.is_unsaved && Some(&draft) != self.level_draft() {
                let _transaction = store.transaction();
                load(Some(&draft), store).iter_mut().for_each(History::remove_save);
                LevelDrafts::remove(draft.name, store);
            }
        }
    }

    /// None for a new level.
    pub fn level_draft(&self) -> Option<&LevelDraft> {
        if let Owner::Saved(draft, _) = &self.owner { Some(draft) } else { None }
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.level_draft().map(|draft| &draft.origin)
    }

    pub fn is_same_draft(&self, other: &Self) -> bool {
        file_of(self.level_draft()) == file_of(other.level_draft())
    }

    /// Whether it holds work that is in no level file.
    pub fn is_unsaved(&self) -> bool {
        match &self.owner {
            Owner::New(unsaved) => unsaved.is_some(),
            Owner::Saved(draft, _) => draft.is_unsaved,
        }
    }

    /// Whether two running copies have each left a version of this draft.
    pub fn has_other(&self, store: &Store) -> bool {
        history::count_versions(store, &file_of(self.level_draft())) > 1
    }

    pub fn other_version(&self, store: &Store) -> Self {
        history::choose_next_version(store, &file_of(self.level_draft()));
        let unsaved = |draft: &LevelDraft| LevelDraft { is_unsaved: true, ..draft.clone() };
        Self::resume(self.level_draft().map(unsaved), store)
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
        if let Owner::Saved(_, saved_at) = &mut self.owner {
            saved_at.take_if(|count| *count >= self.history.made().len());
        }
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

    /// The draft has just been saved as this level. A new level's moves go with it to a draft of
    /// its own, so that Undo there never reaches an earlier level.
    pub fn attach(&mut self, origin: Origin, store: &Store) {
        if let Owner::Saved(draft, _) = &mut self.owner {
            draft.origin = origin;
            LevelDrafts::note_open(Some(draft.clone()), store);
            return self.note_saved(store);
        }
        self.note_saved(store);
        let made = self.history.made();
        let opened = made.iter().enumerate().rev().find_map(|(at, chosen)| match chosen {
            Move::Open(contents) => Some((contents.clone(), &made[at + 1..])),
            _ => None,
        });
        let (start, moves) = opened.unwrap_or((Draft::default().contents, made));
        *self = Self::start_with(origin, start, moves, store);
    }

    pub fn note_saved(&mut self, store: &Store) {
        match &mut self.owner {
            Owner::New(None) => {}
            Owner::New(unsaved) => {
                *unsaved = None;
                store.remove::<Unsaved>(UNSAVED_FILE);
            }
            Owner::Saved(_, saved_at) => {
                *saved_at = Some(self.history.made().len());
                self.note_change(store);
            }
        }
    }

    /// The saved level is now this one, which is not what the draft holds.
    pub fn note_unsaved(&mut self, origin: Origin, store: &Store) {
        if let Owner::Saved(draft, saved_at) = &mut self.owner {
            (draft.origin, draft.is_unsaved, *saved_at) = (origin, true, None);
            LevelDrafts::note_open(Some(draft.clone()), store);
        }
    }

    fn note_change(&mut self, store: &Store) {
        let (state, count) = (self.history.state(), self.history.made().len());
        let title = state.title().to_owned();
        match &mut self.owner {
            Owner::New(_) if state.blocks().is_empty() => self.note_saved(store),
            Owner::New(unsaved) => {
                if unsaved.as_ref().is_none_or(|it| it.title != title) {
                    store.save(UNSAVED_FILE, unsaved.insert(Unsaved { title }).clone());
                }
            }
            Owner::Saved(draft, saved_at) => {
                let new =
                    LevelDraft { title, is_unsaved: *saved_at != Some(count), ..draft.clone() };
                if new != *draft {
                    *draft = new.clone();
                    LevelDrafts::note_open(Some(new), store);
                }
            }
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
    let is_unsaved = |draft: &Draft| {
        !draft.blocks().is_empty() && !own_levels::contains(&draft.level().blocks, store)
    };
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

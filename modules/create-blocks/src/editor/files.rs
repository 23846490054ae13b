//! Opens levels in the editor, and saves them: as new levels, or in place of saved ones.

use std::path::PathBuf;

use block_ui::{SavedLevel, code_error_text, load_error_text, own_levels, solution_looks};
use blocks::code::{CodeContents, CodedLevel, MAX_CODED_BLOCKS};
use blocks::files::read_level_file;
use blocks::generate::Palette;
use blocks::{Block, Level, LevelId, catalog, measure};
use flipstack_host::messages::Message;
use flipstack_host::module::Context;
use flipstack_host::text;
use flipstack_host::ui::Sound;

use super::draft::index::{LevelDraft, Origin, Seen};
use super::draft::{Contents, DraftStore, Grid, Move};
use super::state::{EditorState, Question, Replacement, Tool};
use crate::widgets::shown_title;

/// What the editor can open.
#[derive(Clone)]
pub enum Source {
    Nothing,
    Rectangle(Palette),
    /// The version that another running copy left.
    OtherDraft,
    /// A saved level's, or with `None` the new level's.
    Draft(Option<LevelDraft>),
    /// With where it is saved, if it may be replaced.
    File(PathBuf, Option<SavedLevel>),
    Level(Level, Option<SavedLevel>),
    Code(String),
}

impl Source {
    /// Reads a file or a code, and gives its level. Fails with a sentence for the player.
    pub fn read(self) -> Result<Self, String> {
        match self {
            Self::File(path, saved) => match read_level_file(&path) {
                Ok(level) => Ok(Self::Level(level, saved)),
                Err(error) => Err(text!("unreadable-file", reason = load_error_text(&error))),
            },
            Self::Code(text) => {
                let coded =
                    CodeContents::read(&text).map_err(|it| code_error_text(it).to_string())?.level;
                let mut level = coded.level();
                if let CodedLevel::Recipe(recipe) = coded {
                    level.title = recipe.kind.title().into();
                }
                Ok(Self::Level(level, None))
            }
            other => Ok(other),
        }
    }
}

/// Returns whether it could be read.
pub fn open(source: Source, state: &mut EditorState, context: &mut Context) -> bool {
    let source = match source.read() {
        Ok(source) => source,
        Err(fault) => {
            context.notify(fault);
            return false;
        }
    };
    let (store, is_empty) = (context.store(), state.blocks().is_empty());
    let grid = if is_empty { state.grid() } else { Grid::USUAL };
    let tool = if let Source::Rectangle(_) = source { Tool::Cut } else { Tool::Draw };
    match source {
        Source::Nothing => start(Contents::empty(grid), state, context),
        Source::Rectangle(palette) => start(Contents::rectangle(grid, palette), state, context),
        Source::OtherDraft => switch(state.store.other_version(store), state, context),
        Source::Draft(draft) => switch(DraftStore::resume(draft, store), state, context),
        Source::Level(level, saved) => open_level(level, saved, state, context),
        Source::File(..) | Source::Code(_) => {}
    }
    (state.chosen_tool, state.color_text) = (tool, None);
    true
}

/// A level opens as it was drawn only if the player has seen that. Otherwise they are asked.
fn open_level(
    level: Level,
    saved: Option<SavedLevel>,
    state: &mut EditorState,
    context: &mut Context,
) {
    let store = context.store();
    // After one look, the level opens solved with no question, and that is another look.
    if solution_looks::last(level.id(), store).is_some() && Seen::load(store).has(&level) {
        solution_looks::note(level.id(), context);
    }
    let origin = saved.map(|saved| Origin::new(saved, &level));
    if let Some(draft) =
        origin.as_ref().and_then(|origin| DraftStore::of_level(origin, &level.title, store))
    {
        if draft.is_unsaved() {
            context.notify(text!("draft-resumed", title = level.title.as_str()));
        }
        return switch(draft, state, context);
    }
    // The saved copy may hold a solution that was not handed over.
    let level = origin.as_ref().and_then(|origin| origin.read(store)).unwrap_or(level);
    let (contents, hidden) = match Contents::as_drawn(&level) {
        Some(drawn) if Seen::load(store).has(&level) => (drawn, None),
        drawn => (Contents::of_level(&level), drawn),
    };
    match origin {
        Some(origin) => switch(DraftStore::start(origin, contents, store), state, context),
        None => start(contents, state, context),
    }
    let is_heap = !measure::is_packing(&level.blocks);
    let hidden = hidden.filter(|_| is_heap && catalog::find(level.id()).is_none());
    state.question = hidden.map(|drawn| Question::Reveal(Box::new((level, drawn))));
}

/// Puts the blocks of the level that has just opened as they were drawn.
pub fn reveal((level, drawn): (Level, Contents), state: &mut EditorState, context: &mut Context) {
    let transaction = context.store().transaction();
    Seen::add(&level, context.store());
    solution_looks::note(level.id(), context);
    drop(transaction);
    state.play(Move::Open(drawn), false, context);
    if state.store.origin().is_some() {
        state.store.note_saved(context.store());
    }
}

/// Records that the solver's stack is being shown, for the draft and for the level that it is of.
pub fn note_look(state: &EditorState, context: &Context) {
    let _transaction = context.store().transaction();
    solution_looks::note(LevelId::of(&state.stats.figures.blocks), context);
    if let Some(saved) = state.store.origin().and_then(|origin| origin.read(context.store())) {
        solution_looks::note(saved.id(), context);
    }
}

/// Makes `contents` the draft of a new level, in a move that can be undone.
fn start(mut contents: Contents, state: &mut EditorState, context: &mut Context) {
    if state.store.origin().is_some() {
        switch(DraftStore::resume(None, context.store()), state, context);
    }
    if state.blocks().is_empty() && contents.title.is_empty() {
        contents.title.clone_from(&state.draft().contents.title);
    }
    if contents != state.draft().contents {
        if state.store.is_unsaved() {
            context.notify(text!("undo-brings-back", title = shown_title(state.draft().title())));
        }
        state.play(Move::Open(contents), false, context);
    }
}

fn switch(draft: DraftStore, state: &mut EditorState, context: &mut Context) {
    if state.store.is_unsaved() && !state.store.is_same_draft(&draft) {
        context.notify(text!("draft-kept", title = shown_title(state.draft().title())));
    }
    *state = EditorState::new(draft);
}

/// The level to save, share or play, unless it cannot be played. The player is then told why.
pub fn playable(state: &EditorState, context: &mut Context) -> Option<Level> {
    let level = state.draft().level();
    let fault = match &level.blocks {
        blocks if blocks.iter().all(Block::is_fixed) => text!("all-fixed"),
        blocks if !measure::fixed_are_clear(blocks) => text!("fixed-overlap"),
        _ => return Some(level),
    };
    context.play(Sound::Refuse);
    context.notify(fault);
    None
}

/// Saves a new level at once. For one that is saved already, asks whether to replace it.
pub fn save(state: &mut EditorState, context: &mut Context) {
    let store = context.store();
    match state.store.origin().and_then(|it| Some((it.read(store)?, it.saved.set_title(store)))) {
        Some((old, set)) => state.question = Some(Question::Replace { title: old.title, set }),
        None => save_copy(state, context),
    }
}

/// Adds the level to My levels. The editor goes on with that copy.
pub fn save_copy(state: &mut EditorState, context: &mut Context) {
    let Some(level) = playable(state, context) else { return };
    match own_levels::add_level(&level, context.store()) {
        Ok(file) => {
            context.notify(text!("saved", title = file.title()));
            if file.title() != level.title {
                state.play(Move::Rename(file.title()), false, context);
            }
            state.replaced.clear();
            note_saved(SavedLevel::file(&file), &level, state, context);
        }
        Err(error) => context.notify(text!("not-saved", reason = Message::of_system(&error))),
    }
}

pub fn replace(state: &mut EditorState, context: &mut Context) {
    let store = context.store();
    let origin = state.store.origin().and_then(|it| Some((it.clone(), it.read(store)?)));
    let Some((origin, old)) = origin else { return save_copy(state, context) };
    let Some(mut level) = playable(state, context) else { return };
    // A level whose blocks are untouched keeps its id, and so everyone's records.
    let starts = [Contents::as_drawn(&old), Some(Contents::of_level(&old))];
    let is_untouched = starts.into_iter().flatten().any(|start| start.blocks == state.blocks());
    if is_untouched {
        (level.blocks, level.solution) = (old.blocks, old.solution);
    }
    match origin.saved.replace(&level, context.store()) {
        Ok(replaced) => {
            context.notify(match replaced.saved.set_title(context.store()) {
                Some(set) => text!("replaced-in-set", title = old.title, set = set),
                None => text!("replaced", title = old.title),
            });
            note_saved(replaced.saved.clone(), &level, state, context);
            let made = state.store.history().made().len();
            state.replaced.push(Replacement { made, replaced, old_id: origin.id });
        }
        Err(error) => context.notify(text!("not-saved", reason = Message::of_system(&error))),
    }
}

fn note_saved(saved: SavedLevel, level: &Level, state: &mut EditorState, context: &Context) {
    let _transaction = context.store().transaction();
    // Only a level that was mixed up here hides a stack that the player has seen.
    if level.blocks != state.blocks() && Contents::of_level(level).blocks != state.blocks() {
        Seen::add(level, context.store());
    }
    state.store.attach(Origin::new(saved, level), context.store());
}

/// Puts back the level that was replaced. The draft keeps the new version.
pub fn undo_replace(
    Replacement { replaced, old_id: id, .. }: Replacement,
    state: &mut EditorState,
    context: &mut Context,
) {
    match replaced.undo(context.store()) {
        Ok(restored) => {
            state.store.note_unsaved(Origin { saved: restored.saved, id }, context.store());
            context.notify(text!("replace-undone"));
        }
        Err(error) => context.notify(text!("not-saved", reason = Message::of_system(&error))),
    }
}

/// Goes back to the saved level, in a move that can be undone.
pub fn discard_changes(state: &mut EditorState, context: &mut Context) {
    let store = context.store();
    let contents = match state.store.origin().and_then(|origin| origin.read(store)) {
        Some(level) => {
            let drawn = Contents::as_drawn(&level).filter(|_| Seen::load(store).has(&level));
            drawn.unwrap_or_else(|| Contents::of_level(&level))
        }
        None => Contents::empty(state.grid()),
    };
    state.play(Move::Open(contents), false, context);
    state.store.note_saved(context.store());
}

pub fn copy_code(state: &EditorState, context: &mut Context) {
    let Some(level) = playable(state, context) else { return };
    let notice = if let Some(code) = CodeContents::from(CodedLevel::from(&level)).code() {
        context.copy(code);
        text!("copied-draft", title = shown_title(&level.title))
    } else {
        text!("too-many-for-code", count = MAX_CODED_BLOCKS)
    };
    context.notify(notice);
}

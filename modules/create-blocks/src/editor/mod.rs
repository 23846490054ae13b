//! The editor, in which a level is drawn and cut by hand. This file carries out its actions.

mod board;
mod draft;
mod keys;
mod opener;
mod pointer;
mod state;
#[cfg(test)]
mod tests;
mod view;

use std::mem::discriminant;
use std::time::Duration;

use block_ui::{EditLevel, PlayLevel};
use blocks::Block;
use blocks::code::{CodeContents, CodedLevel, MAX_CODED_BLOCKS};
use flipstack_host::history::History;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Sheet, Sound, View};

use crate::design::save_level;
use crate::widgets::{OpenTab, Tab};
pub use draft::Unsaved;
use draft::colors::{self, copy_colors};
use draft::{Contents, DraftStore, Grid, Move};
use keys::BlockEdit;
use opener::{Answer, Opener, Source};
use pointer::Pointer;
use state::{EditorState, Proposal, Tool};
use view::Action;

pub struct Editor {
    state: EditorState,
    pointer: Pointer,
    /// The action that made the last move, until anything else is done.
    last_action: Option<Action>,
    /// Whether a text field has the focus.
    is_typing: bool,
    focus_request: Option<FocusRequest>,
    open_tab: OpenTab,
}

/// When the focus goes back to the box.
#[derive(Clone, Copy, PartialEq)]
enum FocusRequest {
    UnlessTabbing,
    /// So that a gamepad's D-pad reaches a new block or tool.
    Always,
}

impl Editor {
    pub fn new(level: Option<EditLevel>, open_tab: OpenTab, context: &mut Context) -> Self {
        let (state, pointer) = (EditorState::open(context), Pointer::default());
        let (last_action, focus_request) = (None, None);
        let mut editor =
            Self { state, pointer, last_action, is_typing: false, focus_request, open_tab };
        if let Some(EditLevel { title, blocks, .. }) = level {
            editor.open(Source::Loaded(Contents::of_level(&title, &blocks)), context);
        }
        editor
    }

    /// Replaces the draft, in a move that can be undone.
    fn open(&mut self, source: Source, context: &mut Context) {
        if let Source::OtherDraft = source {
            DraftStore::choose_other(context.store());
            *self = Self::new(None, self.open_tab, context);
            return;
        }
        let state = &mut self.state;
        let is_empty = state.blocks().is_empty();
        let tool = if let Source::Rectangle(_) = source { Tool::Cut } else { Tool::Draw };
        let grid = if is_empty { state.grid() } else { Grid::USUAL };
        let mut contents = match source.contents(grid) {
            Ok(contents) => contents,
            Err(fault) => return context.notify(fault),
        };
        if is_empty && contents.title.is_empty() {
            contents.title.clone_from(&state.draft().contents.title);
        }
        if contents != state.draft().contents {
            if state.store.unsaved.is_some() {
                context.notify(text!("undo-brings-back", title = state.draft().title()));
            }
            state.grids = Grid::choices_with(contents.grid);
            state.play(Move::Open(contents), false, context);
        }
        (state.chosen_tool, state.color_text) = (tool, None);
        (self.pointer.press, self.last_action) = (None, None);
    }

    /// Carries out an action that changes the draft. Returns whether it made a move.
    fn change(&mut self, action: &Action, replaces_last: bool, context: &mut Context) -> bool {
        let state = &mut self.state;
        let (blocks, grid, stats) = (state.blocks(), state.grid(), &state.stats);
        let all = |new: Vec<Block>| (new != blocks).then(|| Move::splice(0, blocks.len(), new));
        let edit = |edit: BlockEdit| state.move_for(edit.proposal(state)?);
        let chosen = match action {
            Action::Add => state.move_for(Proposal::Add(keys::added_block(state))),
            &Action::Edit(chosen) => edit(chosen),
            Action::TypeColor(text) => {
                colors::parse(text).and_then(|it| edit(BlockEdit::Paint(it)))
            }
            Action::Delete => state.selected.map(|index| Move::splice(index, 1, [])),
            Action::Rename(title) => Some(Move::Rename(title.clone())),
            &Action::Grid(stop) => state.grids.get(stop as usize).copied().map(Move::Grid),
            Action::FitToGrid => all(blocks.iter().map(|&block| grid.fitted(block)).collect()),
            Action::Pack => stats.packing().and_then(|it| all(copy_colors(&stats.level, it))),
            &Action::ClosePalettes(Some(palette)) if palette != state.palette => {
                let chosen = all(colors::repainted(blocks, state.palette, palette));
                state.palette = palette;
                chosen
            }
            _ => None,
        };
        chosen.is_some_and(|chosen| state.play(chosen, replaces_last, context))
    }

    fn copy_code(&self, context: &mut Context) {
        let title = self.state.draft().title();
        let code = CodeContents::from(CodedLevel::of(title, &self.state.stats.level)).code();
        let notice = if let Some(code) = code {
            context.copy(code);
            text!("copied-draft", title = title)
        } else {
            text!("too-many-for-code", count = MAX_CODED_BLOCKS)
        };
        context.notify(notice);
    }
}

/// Whether two actions in a row set the same thing, and so are one step to undo.
fn continues(last: &Action, next: &Action) -> bool {
    match (last, next) {
        (Action::Edit(last @ (BlockEdit::Nudge(_) | BlockEdit::Resize(_))), Action::Edit(next)) => {
            discriminant(last) == discriminant(next)
        }
        (Action::Rename(_), Action::Rename(_)) | (Action::Grid(_), Action::Grid(_)) => true,
        _ => false,
    }
}

impl Scene for Editor {
    type Action = Action;

    fn title(&self) -> String {
        text!("editor-window").into()
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        view::view(&self.state, &self.pointer, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let (state, pointer) = (&mut self.state, &mut self.pointer);
        if action == Action::Focus || action == Action::Edit(BlockEdit::Turn) && pointer.turn() {
            return Next::Stay;
        }
        let was_dragging = pointer.press.take().is_some();
        if let Action::Select(_) | Action::SelectNext(_) | Action::Aim(_) = action {
            pointer.at = None;
        }
        state.color_text =
            if let Action::TypeColor(text) = &action { Some(text.clone()) } else { None };
        state.shows_palettes = action == Action::ShowPalettes;
        self.is_typing = matches!(action, Action::Rename(_) | Action::TypeColor(_));
        self.focus_request = match action {
            _ if self.is_typing => None,
            Action::Add
            | Action::Edit(BlockEdit::Duplicate)
            | Action::Rectangle
            | Action::Tool(_)
                if context.page().uses_gamepad() =>
            {
                Some(FocusRequest::Always)
            }
            _ => Some(FocusRequest::UnlessTabbing),
        };
        let last = self.last_action.take().filter(|last| continues(last, &action));
        match action {
            Action::Tool(tool) => state.chosen_tool = tool,
            Action::Select(way) => keys::select_towards(way, state),
            Action::SelectNext(step) => keys::select_next(step, state),
            Action::Aim(way) => keys::aim(way, state),
            Action::Cut => match pointer.proposal(state) {
                Some(proposal) => state.accept(proposal, context),
                None if state.selected.is_none() => _ = self.act(Action::SelectNext(1), context),
                None => context.play(Sound::Refuse),
            },
            Action::Undo if !was_dragging => state.step(History::undo, context),
            Action::Redo => state.step(History::redo, context),
            Action::Cancel | Action::Undo | Action::ShowPalettes | Action::Tab(Tab::Editor) => {}
            Action::Rectangle => self.open(Source::Rectangle(self.state.palette), context),
            Action::Open => return Next::Push(Opener::new(state, context).into()),
            Action::Paste(text) => self.open(Source::Code(text), context),
            Action::Copy => self.copy_code(context),
            Action::Save => {
                if save_level(state.draft().title(), &state.stats.level, context) {
                    state.store.note_saved(context.store());
                }
            }
            Action::Test => {
                let (title, level) = (state.draft().title(), state.stats.level.clone());
                return Next::hand_over(PlayLevel::Trial(title.into(), level.into()));
            }
            Action::Tab(tab) => return Next::Replace((self.open_tab)(tab, None, context)),
            change => {
                let has_moved = self.change(&change, last.is_some(), context);
                self.last_action = has_moved.then_some(change).or(last);
            }
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let state = &mut self.state;
        if let Input::PointerDown(at, _) = *input {
            let mut shown = state.fields.iter().take(1 + usize::from(state.selected.is_some()));
            self.is_typing = shown.any(|field| field.rect().contains(at));
        }
        match input {
            Input::FileDropped(path) => self.open(Source::File(path.clone()), context),
            // Enter and Esc end the typing, and do nothing else.
            Input::Key(stroke)
                if self.is_typing && matches!(stroke.key, Key::Enter | Key::Escape) =>
            {
                (state.color_text, self.last_action, self.is_typing) = (None, None, false);
                self.focus_request = Some(FocusRequest::UnlessTabbing);
            }
            _ => {
                if self.pointer.input(input, state, context) {
                    (state.color_text, self.last_action) = (None, None);
                }
                return None;
            }
        }
        Some(Next::Stay)
    }

    fn move_focus(&mut self, shown: Option<&Action>) -> Option<Action> {
        let is_in_field = matches!(shown, Some(Action::Rename(_) | Action::TypeColor(_)));
        let can_move = shown.is_none() || is_in_field;
        let request =
            self.focus_request.take().filter(|&it| it == FocusRequest::Always || can_move);
        if shown.is_some() {
            self.is_typing = is_in_field && request.is_none();
        }
        request.map(|_| Action::Focus)
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        match result.take() {
            Some(Answer::Open(source)) => self.open(source, context),
            Some(Answer::SaveDraft) => return self.act(Action::Save, context),
            None => {}
        }
        Next::Stay
    }

    fn leave(&mut self, _: &mut Context) {
        self.state.stats.par.suspend();
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        let EditorState { transition, stats, .. } = &mut self.state;
        transition.tween.advance(elapsed);
        stats.par.advance(&stats.level, transition.tween.is_running(), context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.state.transition.tween.is_running()
    }

    fn help(&self) -> Sheet {
        Sheet::new().paragraph(text!("editor-help"))
    }
}

//! The editor, in which a level is drawn and cut by hand. This file carries out its actions.

mod board;
mod cache;
mod draft;
mod files;
mod footer;
mod keys;
mod opener;
mod pointer;
mod speech;
mod state;
mod stats;
#[cfg(test)]
mod tests;
mod view;

use std::mem::discriminant;
use std::time::Duration;

use block_ui::PlayLevel;
use block_ui::handling::MAX_SELECTED;
use blocks::Block;
use flipstack_host::history::History;
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Sheet, Sound, View};

use crate::widgets::{OpenTab, Opening, Tab};
pub use draft::DraftStore;
use draft::Move;
use draft::colors::{self, copy_looks};
use files::Source;
use keys::BlockEdit;
use opener::{Answer, Opener};
use pointer::Pointer;
use speech::Event;
use state::{EditorState, Proposal, Question, Tool};
use view::Action;

pub struct Editor {
    state: EditorState,
    pointer: Pointer,
    /// The action that made the last move, until anything else is done.
    last_action: Option<Action>,
    /// Whether a text field has the focus.
    is_typing: bool,
    focus_request: Option<FocusRequest>,
    /// The control that shows the focus. A screen reader says its changes anyway.
    focused: Option<Action>,
    /// The focus has just come to the box, and the next frame says what is selected there.
    has_entered_box: bool,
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
    pub fn new(level: Option<Opening>, open_tab: OpenTab, context: &mut Context) -> Self {
        let (state, pointer) =
            (EditorState::new(DraftStore::open(context.store())), Pointer::default());
        let (last_action, focus_request) = (None, None);
        let mut editor = Self {
            state,
            pointer,
            last_action,
            is_typing: false,
            focus_request,
            focused: None,
            has_entered_box: false,
            open_tab,
        };
        if let Some(Opening { level, saved }) = level {
            editor.open(Source::Level(level, saved), context);
        }
        editor
    }

    fn open(&mut self, source: Source, context: &mut Context) {
        self.pointer.release(&mut self.state);
        self.last_action = None;
        if files::open(source, &mut self.state, context) {
            self.say(Event::Opened, context);
        }
    }

    fn say(&self, event: Event, context: &mut Context) {
        context.announce(|| event.words(&self.state));
    }

    /// What there is to say after `action`, which began with `before` selected. `has_changed` says
    /// whether it changed the draft.
    fn event(&self, action: &Action, before: Option<Block>, has_changed: bool) -> Option<Event> {
        let is_on_its_control = match (action, &self.focused) {
            (Action::Grid(_), Some(Action::Grid(_))) => true,
            (Action::Tool(_) | Action::Edit(BlockEdit::SetKind(_)), Some(it)) => it == action,
            _ => false,
        };
        Some(match *action {
            _ if is_on_its_control => return None,
            Action::Select(_) | Action::SelectNext(_) => Event::Reached,
            Action::Toggle if before.is_none() => Event::Reached,
            Action::Toggle => Event::Toggled,
            Action::SelectAll | Action::SelectNone => Event::Selected,
            Action::Tool(_) => Event::Tool,
            Action::Aim(_) => Event::Aimed,
            Action::Cut if !has_changed => Event::Aimed,
            Action::Edit(_) | Action::FitToGrid | Action::Pack if !has_changed => Event::Unchanged,
            _ if !has_changed => return None,
            Action::Cut => Event::Cut,
            Action::Add => Event::Added,
            Action::Edit(edit) => Event::Edited(edit, before?),
            Action::Delete => Event::Deleted,
            Action::Merge => Event::Merged,
            Action::Grid(_) => Event::Grid,
            Action::FitToGrid => Event::Fitted,
            Action::Pack => Event::Packed,
            Action::ClosePalettes(_) => Event::Repainted,
            Action::Undo => Event::Undone,
            Action::Redo => Event::Redone,
            Action::Reveal | Action::Discard => Event::Opened,
            _ => return None,
        })
    }

    /// Takes back the last move, or a replacement that came after it.
    fn undo(&mut self, context: &mut Context) {
        let state = &mut self.state;
        let made = state.store.history().made().len();
        match state.replaced.pop_if(|last| last.made == made) {
            Some(replacement) => files::undo_replace(replacement, state, context),
            None => state.step(History::undo, context),
        }
    }

    /// A key zooms about the pointer, or else about the selected block or the floor.
    fn zoom(&mut self, factor: f32, context: &Context) {
        let (state, frame) = (&self.state, self.state.frame());
        let is_on_button = |at| state.camera.is_zoomed() && state.box_buttons.rect().contains(at);
        let pointed = self.pointer.at.filter(|&at| !is_on_button(at));
        let chosen = state.selected.map(|index| state.place_of(index).center());
        let middle = frame.at(0.5, if state.camera.is_zoomed() { 0.5 } else { 1.0 });
        let pivot = pointed.into_iter().chain(chosen).find(|&at| frame.contains(at));
        self.state.camera.zoom(factor, pivot.unwrap_or(middle), frame, context);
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
            Action::Delete => state.removal(None),
            Action::Merge => {
                let merged = keys::merged(state);
                if merged.is_none() {
                    context.play(Sound::Refuse);
                    context.notify(text!("merge-refused"));
                }
                merged.and_then(|merged| state.removal(Some(merged)))
            }
            Action::Rename(title) => Some(Move::Rename(title.clone())),
            &Action::Grid(stop) => state.grids.get(stop as usize).copied().map(Move::Grid),
            Action::FitToGrid => all(blocks.iter().map(|&block| grid.fitted(block)).collect()),
            Action::Pack => {
                let packing = stats.packing().inspect(|_| files::note_look(state, context));
                packing.and_then(|it| all(copy_looks(&stats.figures.blocks, it)))
            }
            &Action::ClosePalettes(Some(palette)) if palette != state.palette => {
                let chosen = all(colors::repainted(blocks, state.palette, palette));
                state.palette = palette;
                chosen
            }
            _ => None,
        };
        chosen.is_some_and(|chosen| state.play(chosen, replaces_last, context))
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
        if action == Action::Focus {
            self.say(Event::Reached, context);
            return Next::Stay;
        }
        if action == Action::Edit(BlockEdit::Turn) && pointer.turn() {
            return Next::Stay;
        }
        let (was_dragging, question) = (pointer.release(state), state.question.take());
        if let Action::Select(_) | Action::SelectNext(_) | Action::Aim(_) | Action::Toggle = action
        {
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
        let follows_selection = matches!(
            action,
            Action::Select(_)
                | Action::SelectNext(_)
                | Action::Add
                | Action::Edit(BlockEdit::Nudge(_))
        );
        let (before, changes) = (state.selection().map(|it| it.1), state.changes);
        match action.clone() {
            Action::Tool(tool) => {
                if tool == Tool::Cut {
                    state.group.members.clear();
                } else if state.group.members.is_empty() && tool == Tool::Select {
                    state.selected = None;
                }
                state.chosen_tool = tool;
                state.selected = state.group.members.last().copied().or(state.selected);
            }
            Action::Toggle => match state.selected {
                Some(index) => state.group.toggle(index),
                None => keys::select_next(1, state),
            },
            Action::SelectAll => {
                state.group.members = (0..state.blocks().len().min(MAX_SELECTED)).collect();
                (state.chosen_tool, state.selected) =
                    (Tool::Select, state.group.members.last().copied());
            }
            Action::SelectNone => (state.group, state.selected) = Default::default(),
            Action::Zoom(factor) => self.zoom(factor, context),
            Action::ShowWholeBox => state.camera.show_all(context),
            Action::DragView => state.camera.follows_any_drag ^= true,
            Action::Select(way) => keys::select_towards(way, state),
            Action::SelectNext(step) => keys::select_next(step, state),
            Action::Aim(way) => keys::aim(way, state),
            Action::Cut => match pointer.proposal(state) {
                Some(proposal) => state.accept(proposal, context),
                None if state.selected.is_none() => {
                    return self.act(Action::SelectNext(1), context);
                }
                None => context.play(Sound::Refuse),
            },
            Action::Undo if !was_dragging => self.undo(context),
            Action::Redo => state.step(History::redo, context),
            Action::Cancel | Action::Undo | Action::ShowPalettes | Action::Tab(Tab::Editor) => {}
            Action::Rectangle => self.open(Source::Rectangle(self.state.palette), context),
            Action::Open => return Next::Push(Opener::new(state, context).into()),
            Action::Paste(text) => self.open(Source::Code(text), context),
            Action::Copy => files::copy_code(state, context),
            Action::Save => files::save(state, context),
            Action::SaveCopy => files::save_copy(state, context),
            Action::Replace => files::replace(state, context),
            Action::Discard => files::discard_changes(state, context),
            Action::Reveal => {
                if let Some(Question::Reveal(level)) = question {
                    files::reveal(*level, state, context);
                }
            }
            Action::Test => {
                let level = files::playable(state, context);
                return level.map_or(Next::Stay, |it| Next::hand_over(PlayLevel::TrialLevel(it)));
            }
            Action::Tab(tab) => return Next::Replace((self.open_tab)(tab, None, context)),
            change => {
                let has_moved = self.change(&change, last.is_some(), context);
                self.last_action = has_moved.then_some(change).or(last);
            }
        }
        if let Some((_, block)) = self.state.selection().filter(|_| follows_selection) {
            self.state.camera.reveal(&block, context);
        }
        if let Some(event) = self.event(&action, before, self.state.changes != changes) {
            self.say(event, context);
        }
        Next::Stay
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let (frame, state) = (self.state.frame(), &mut self.state);
        if state.question.is_some() && !matches!(input, Input::FocusLost | Input::Shift(_)) {
            return None;
        }
        let is_on_button =
            matches!(*input, Input::PointerDown(at, _) if state.box_buttons.rect().contains(at));
        let can_look =
            self.pointer.press.is_none() && !state.blocks().is_empty() && !state.shows_palettes;
        if can_look && !is_on_button && state.camera.input(input, frame, context) {
            return Some(Next::Stay);
        }
        if let Input::PointerDown(at, _) = *input {
            let mut shown = state.fields.iter().take(1 + usize::from(state.selected.is_some()));
            self.is_typing = shown.any(|field| field.rect().contains(at));
        }
        match input {
            Input::FileDropped(path) => self.open(Source::File(path.clone(), None), context),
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
                    self.say(Event::Reached, context);
                }
                return None;
            }
        }
        Some(Next::Stay)
    }

    fn move_focus(&mut self, shown: Option<&Action>) -> Option<Action> {
        self.has_entered_box |= shown == Some(&Action::Focus) && shown != self.focused.as_ref();
        self.focused = shown.cloned();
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
            Some(Answer::Open(source)) => self.open(*source, context),
            Some(Answer::SaveDraft) => return self.act(Action::Save, context),
            None => {}
        }
        Next::Stay
    }

    fn leave(&mut self, _: &mut Context) {
        self.state.stats.suspend();
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) -> Next {
        if std::mem::take(&mut self.has_entered_box) {
            self.say(Event::Reached, context);
        }
        let frame = self.state.frame();
        let EditorState { transition, stats, store, camera, .. } = &mut self.state;
        transition.tween.advance(elapsed);
        camera.advance(elapsed, self.pointer.dragged_to(), frame);
        stats.advance(store.history().state(), transition.tween.is_running(), context);
        Next::Stay
    }

    fn is_animating(&self) -> bool {
        self.state.transition.tween.is_running()
            || self.state.camera.is_moving()
            || self.has_entered_box
    }

    fn help(&self) -> Sheet {
        Sheet::new().paragraph(text!("editor-help"))
    }
}

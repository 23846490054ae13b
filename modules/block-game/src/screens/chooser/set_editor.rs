//! The screen on which the player makes a set: its title, author and note, and its levels in order.
//! Every change is saved at once, and typing when the player does something else.

use std::io;

use block_ui::own_levels::OwnLevel;
use block_ui::stored_sets::{self, StoredSet};
use block_ui::{EditLevel, SavedLevel, load_error_text};
use blocks::Level;
use blocks::set::{LevelSet, MAX_NOTE, MAX_TITLE};
use flipstack_host::catalogue::Language;
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::input::{Button, Input, Key};
use flipstack_host::messages::{Message, without_error_codes};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::store::Store;
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Place, Role, Scroll, Sheet, Sound, Text, View};

use super::level_picker::LevelPicker;
use crate::screens::pictures::Thumbnail;
use crate::screens::share::Share;
use crate::titles;

/// A press that moves less than this is a click, and not a drag.
const CLICK_PIXELS: f32 = 6.0;
/// A press this near the list's right edge is for its scroll bar.
const BAR_WIDTH: f32 = 20.0;

/// It returns the `StoredSet` when the player is done.
#[derive(Default)]
pub struct SetEditor {
    /// `None` until a new set is first changed.
    stored: Option<StoredSet>,
    title: String,
    author: String,
    note: String,
    /// A note that is typed but not saved yet, with the index of its level.
    level_note: Option<(usize, String)>,
    has_typed: bool,
    thumbnails: Vec<Thumbnail>,
    selected: usize,
    /// The levels before each change, the latest last.
    earlier: Vec<Vec<Level>>,
    drag: Option<Drag>,
    list: Place,
    scroll: Scroll,
    message: Option<Result<Message, Message>>,
    next_focus: Option<Action>,
}

#[derive(Clone, Copy)]
struct Drag {
    from: usize,
    pressed_y: f32,
    /// The row that it is over, once it has moved.
    to: Option<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Title(String),
    Author(String),
    Note(String),
    Select(usize),
    /// These six are for the selected level.
    LevelNote(String),
    GoToLevelNote,
    Up,
    Down,
    Edit,
    Remove,
    Add,
    Undo,
    Share,
    Done,
}

fn row_height(context: &Context) -> f32 {
    context.page().room.length(48.0, 68.0)
}

fn move_item<T>(items: &mut [T], from: usize, to: usize) {
    match items.get_mut(from.min(to)..=from.max(to)) {
        Some(part) if from < to => part.rotate_left(1),
        Some(part) => part.rotate_right(1),
        None => {}
    }
}

impl SetEditor {
    /// A new set, by the author of the player's other sets.
    pub fn new(context: &Context) -> Self {
        let own = stored_sets::list(context.store()).into_iter().filter(StoredSet::is_own);
        let author = { own }.find_map(|stored| stored.set().author.clone()).unwrap_or_default();
        Self { author, next_focus: Some(Action::Title(String::new())), ..Self::default() }
    }

    pub fn of(stored: StoredSet) -> Self {
        let LevelSet { title, author, note, .. } = stored.set().clone();
        let (author, note) = (author.unwrap_or_default(), note.unwrap_or_default());
        let (title, next_focus) = (titles::shown_for_set(&title), Some(Action::Select(0)));
        Self { stored: Some(stored), title, author, note, next_focus, ..Self::default() }
    }

    fn levels(&self) -> &[Level] {
        self.stored.as_ref().map_or(&[], |stored| &stored.set().levels)
    }

    /// Saves what was typed, together with a change to the levels as they are on disk.
    fn save(&mut self, change: impl FnOnce(&mut Vec<Level>), store: &Store) -> io::Result<()> {
        let words = |typed: &str| Some(typed.trim().to_owned()).filter(|it| !it.is_empty());
        let fill = |set: &mut LevelSet| {
            // A title that the game gave stays in English until the player changes it.
            let is_shown_as = |language: Language| {
                language.apply_to(|| titles::shown_for_set(&set.title)) == self.title
            };
            if set.title.is_empty() || !Language::all().any(is_shown_as) {
                let untitled = || Language::ENGLISH.apply_to(|| text!("untitled-set")).into();
                set.title = words(&self.title).unwrap_or_else(untitled);
            }
            if let Some((index, note)) = &self.level_note
                && let Some(level) = set.levels.get_mut(*index)
            {
                level.note = words(note);
            }
            (set.author, set.note) = (words(&self.author), words(&self.note));
            change(&mut set.levels);
        };
        match &mut self.stored {
            Some(stored) => stored.change(store, fill)?,
            None => {
                let mut set = LevelSet::default();
                fill(&mut set);
                self.stored = Some(stored_sets::create(set, store)?);
            }
        }
        (self.has_typed, self.level_note) = (false, None);
        self.thumbnails = self.levels().iter().map(|it| Thumbnail::laid_out(&it.blocks)).collect();
        self.selected = self.selected.min(self.levels().len().saturating_sub(1));
        Ok(())
    }

    /// Returns whether it was saved. If not, the prompt says why.
    fn try_save(&mut self, change: impl FnOnce(&mut Vec<Level>), context: &mut Context) -> bool {
        let Err(error) = self.save(change, context.store()) else { return true };
        context.play(Sound::Refuse);
        let reason = Message::of_system(&error);
        self.message = Some(Err(Message::new(move || text!("save-failed", reason = reason))));
        false
    }

    fn save_typing(&mut self, context: &mut Context) -> bool {
        let before = self.level_note.as_ref().map(|_| self.levels().to_vec());
        let is_saved = !self.has_typed || self.try_save(|_| {}, context);
        self.earlier.extend(before.filter(|_| is_saved));
        is_saved
    }

    /// Makes a change that can be undone, and selects a level.
    fn change(
        &mut self,
        change: impl FnOnce(&mut Vec<Level>),
        select: usize,
        context: &mut Context,
    ) -> bool {
        let before = self.levels().to_vec();
        let is_saved = self.try_save(change, context);
        if is_saved {
            self.earlier.push(before);
            self.selected = select.min(self.levels().len().saturating_sub(1));
            self.scroll.show_row(self.selected);
            self.next_focus = Some(Action::Select(self.selected));
            context.play(Sound::Place);
        }
        is_saved
    }

    fn move_level(&mut self, from: usize, to: usize, context: &mut Context) {
        self.change(|levels| move_item(levels, from, to), to, context);
    }

    /// Levels that the set already has are left out.
    fn add(&mut self, files: &[OwnLevel], context: &mut Context) {
        let (mut added, count) = (Vec::<Level>::new(), self.levels().len());
        for file in files {
            match file.read() {
                Ok(level)
                    if self.levels().iter().chain(&added).any(|it| it.blocks == level.blocks) => {}
                Ok(level) => added.push(level),
                Err(error) => context.notify(load_error_text(&error)),
            }
        }
        let added_count = added.len();
        let words = Message::new(move || text!("levels-added", count = added_count));
        if added.is_empty() || self.change(|levels| levels.extend(added), count, context) {
            self.message = Some(Ok(words));
        }
    }

    /// The row at this height on the screen, or the nearest one.
    fn row_at(&self, y: f32, context: &Context) -> usize {
        ((y - self.list.rect().y + self.scroll.offset()) / row_height(context)).max(0.0) as usize
    }

    /// While a level is dragged, the rows show the order that a release would give.
    fn row<'a>(&'a self, row: usize, context: &'a Context) -> Layout<'a, Action> {
        let (theme, mut order) = (context.theme(), Vec::from_iter(0..self.levels().len()));
        let dragged = self.drag.and_then(|drag| Some((drag.from, drag.to?)));
        dragged.inspect(|&(from, to)| move_item(&mut order, from, to));
        let (index, is_dragged) = (order[row], dragged.is_some_and(|(_, to)| to == row));
        let (level, style) = (&self.levels()[index], context.page().room.text(theme.body()));
        let thumbnail = Layout::picture(move |canvas, area| {
            self.thumbnails.get(index).inspect(|it| it.draw(canvas, area, theme));
        });
        let grip = Layout::picture(|canvas, area| {
            for y in [-4.0, 0.0, 4.0] {
                canvas.fill_rect(area.centered(14.0, 1.5).offset(0.0, y), theme.muted);
            }
        });
        let texts = Layout::column()
            .gap(0.0)
            .justify(0.5)
            .push(Text::line(&level.title, style.bold()))
            .push(Text::line(text!("block-count", count = level.blocks.len()), theme.small()));
        let lifted = move |canvas: &mut Canvas, area: Rect, _| {
            if is_dragged {
                canvas.outline_rounded(area, GAP, 2.0, theme.accent);
            }
        };
        let label = text!("numbered-level", number = row + 1, title = level.title);
        Layout::row()
            .gap(1.5 * GAP)
            .fixed(
                28.0,
                Text::line((row + 1).to_string(), style.tabular().colored(theme.muted)).right(),
            )
            .fixed(row_height(context) - GAP, thumbnail)
            .grow(1.0, texts)
            .fixed(4.0 * GAP, grip)
            .padding(GAP / 2.0, GAP / 2.0)
            .highlight(index == self.selected)
            .background(lifted)
            .clickable(
                Command::area(Action::Select(row))
                    .described(Role::ListItem, label)
                    .selected(index == self.selected),
            )
    }

    fn form<'a>(&'a self, context: &'a Context) -> Layout<'a, Action> {
        let field = |action: fn(String) -> Action, label, placeholder, text, limit| {
            let field =
                Command::field(action, placeholder, text, limit).described(Role::Field, label);
            Layout::column().gap(GAP / 2.0).caption(label).push(field)
        };
        let has_levels = !self.levels().is_empty();
        let column = Layout::column().gap(context.page().room.gap()).extend([
            field(Action::Title, text!("set-title"), text!("untitled-set"), &self.title, MAX_TITLE),
            field(
                Action::Author,
                text!("set-author"),
                text!("set-author-placeholder"),
                &self.author,
                MAX_TITLE,
            ),
            field(
                Action::Note,
                text!("set-note"),
                text!("set-note-placeholder"),
                &self.note,
                MAX_NOTE,
            ),
        ]);
        let share = Command::new(Action::Share, text!("share-set")).key('s');
        column.space().push(Layout::column().extend([
            Command::new(Action::Add, text!("add-levels")).key('a').primary(!has_levels),
            share.primary(has_levels).enabled(has_levels),
            Command::new(Action::Done, text!("done")).key(Key::Escape).help(text!("done-help")),
        ]))
    }

    fn level_list<'a>(&'a self, context: &'a Context) -> Layout<'a, Action> {
        let (count, theme) = (self.levels().len(), context.theme());
        let undo = Command::new(Action::Undo, text!("undo")).key(Key::Char('z').ctrl());
        let undo = undo.enabled(!self.earlier.is_empty());
        if count == 0 {
            let words =
                Text::paragraph(text!("set-empty"), theme.body().colored(theme.muted)).centered();
            let undo = self.earlier.last().map(|_| Layout::from(undo).fit_width());
            return Layout::column().justify(0.5).push(words).push(undo);
        }
        let step = |action, sign, label, key: Key| {
            Command::new(action, sign)
                .described(Role::Button, label)
                .help(label)
                .key(key.ctrl())
                .repeating()
        };
        let buttons = Layout::row()
            .gap(GAP / 2.0)
            .fixed(
                40.0,
                step(Action::Up, "↑", text!("move-up"), Key::Up)
                    .enabled(self.selected > 0)
                    .pointer_only(),
            )
            .fixed(
                40.0,
                step(Action::Down, "↓", text!("move-down"), Key::Down)
                    .enabled(self.selected + 1 < count)
                    .pointer_only(),
            )
            .equal([
                Command::new(Action::Edit, text!("edit-level"))
                    .key('e')
                    .help(text!("edit-level-help"))
                    .pointer_only(),
                Command::new(Action::Remove, text!("remove-level"))
                    .key(Key::Delete)
                    .help(text!("remove-level-help"))
                    .pointer_only(),
                undo,
            ]);
        let rows =
            Layout::list(&self.scroll, count, row_height(context), |row| self.row(row, context));
        Layout::column()
            .grow(1.0, rows.track(&self.list))
            .push(self.level_note_field())
            .push(buttons)
    }

    /// Tab selects each level that it passes, so a key goes straight to the field.
    fn level_note_field(&self) -> Layout<'_, Action> {
        let typed = self.level_note.as_ref().filter(|it| it.0 == self.selected).map(|it| &it.1);
        let note = typed.or_else(|| self.levels().get(self.selected)?.note.as_ref());
        let label = text!("level-note", number = self.selected + 1);
        let field = Command::field(Action::LevelNote, &label, note.map_or("", |it| it), MAX_NOTE);
        let key = Command::new(Action::GoToLevelNote, text!("level-note-help")).key('n');
        Layout::column().push(field.described(Role::Field, label)).keys([key])
    }
}

impl Scene for SetEditor {
    type Action = Action;

    fn title(&self) -> String {
        text!("set-editor-title").into()
    }

    /// The set is read again, since the editor may have replaced a level.
    fn enter(&mut self, context: &mut Context) -> Next {
        let before = self.levels().to_vec();
        if self.stored.is_some() && self.try_save(|_| {}, context) && self.levels() != before {
            self.earlier.push(before);
        }
        Next::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        if !self.save_typing(context) {
            self.message
                .iter()
                .filter_map(|it| it.as_ref().err())
                .for_each(|it| context.notify(it.clone()));
        }
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        result.take::<Vec<OwnLevel>>().inspect(|files| self.add(files, context));
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, room) = (context.theme(), context.page().room);
        let padding = room.length(1.5 * GAP, 2.0 * GAP);
        let body = Layout::row()
            .gap(room.gap())
            .fixed(room.length(216.0, 320.0), self.form(context).panel().padding(padding, padding))
            .grow(1.0, self.level_list(context).panel().padding(padding, padding));
        let (prompt, color) = match (&self.message, self.levels().len()) {
            (Some(Ok(words)), _) => (words.to_string(), theme.good),
            (Some(Err(words)), _) => (without_error_codes(words), theme.bad),
            (None, 0) => (text!("set-editor-empty-prompt").into(), theme.muted),
            (None, _) => {
                (text!("set-editor-prompt", device = context.page().device()), theme.muted)
            }
        };
        View::new(self.title(), body.at_most(940.0, 640.0)).prompt(prompt, color)
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let (list, count) = (self.list.rect(), self.levels().len());
        if matches!(input, Input::Key(_) | Input::PointerDown(..)) {
            self.message = None;
        }
        match (input, self.drag) {
            (&Input::PointerDown(at, Button::Left), _) => {
                let is_on_bar = self.scroll.can_scroll() && at.x > list.right() - BAR_WIDTH;
                let from = self.row_at(at.y, context);
                if list.contains(at) && !is_on_bar && from < count {
                    (self.selected, self.drag) =
                        (from, Some(Drag { from, pressed_y: at.y, to: None }));
                }
            }
            (&Input::PointerMoved(at), Some(drag)) => {
                if drag.to.is_some() || (at.y - drag.pressed_y).abs() > CLICK_PIXELS {
                    // Past an end of the list, each move of the pointer scrolls by a row.
                    let y = at.y.min(list.bottom() + 1.0).max(list.y - 1.0);
                    let to = self.row_at(y, context).min(count.saturating_sub(1));
                    self.scroll.show_row(to);
                    self.drag = Some(Drag { to: Some(to), ..drag });
                }
                return Some(Next::Stay);
            }
            (Input::PointerUp(_, Button::Left), Some(Drag { from, to, .. })) => {
                self.drag = None;
                to.filter(|&to| to != from).inspect(|&to| self.move_level(from, to, context));
            }
            (Input::FocusLost | Input::Key(_), _) => self.drag = None,
            _ => {}
        }
        None
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let selected = self.selected;
        match action {
            Action::Title(title) => (self.title, self.has_typed) = (title, true),
            Action::Author(author) => (self.author, self.has_typed) = (author, true),
            Action::Note(note) => (self.note, self.has_typed) = (note, true),
            Action::LevelNote(note) => {
                if self.level_note.as_ref().is_none_or(|it| it.0 == selected)
                    || self.save_typing(context)
                {
                    (self.level_note, self.has_typed) = (Some((selected, note)), true);
                }
            }
            _ if !self.save_typing(context) && action != Action::Done => {}
            Action::GoToLevelNote => self.next_focus = Some(Action::LevelNote(String::new())),
            Action::Select(row) => self.selected = row,
            Action::Up => self.move_level(selected, selected.saturating_sub(1), context),
            Action::Down => self.move_level(selected, selected + 1, context),
            Action::Remove => {
                let Some(level) = self.levels().get(selected).cloned() else { return Next::Stay };
                let remove = |levels: &mut Vec<Level>| {
                    levels
                        .get(selected)
                        .is_some_and(|it| *it == level)
                        .then(|| levels.remove(selected));
                };
                if self.change(remove, selected, context) {
                    self.message =
                        Some(Ok(Message::new(move || text!("level-removed", title = level.title))));
                }
            }
            Action::Undo => {
                let before = self.earlier.last().cloned().unwrap_or_default();
                if self.try_save(|levels| *levels = before, context) {
                    self.earlier.pop();
                    context.announce(|| text!("say-undone"));
                }
            }
            Action::Edit => {
                if let Some(saved) =
                    self.stored.as_ref().and_then(|it| SavedLevel::in_set(it, selected))
                {
                    return Next::hand_over(
                        EditLevel::from(self.levels()[selected].clone()).replacing(saved),
                    );
                }
            }
            Action::Add => {
                return Next::Push(
                    LevelPicker::new(self.levels().iter().map(Level::id).collect()).into(),
                );
            }
            Action::Share => {
                if let Some(stored) = &self.stored {
                    return Next::Push(Share::of_set(stored, context).into());
                }
            }
            Action::Done => {
                return self.stored.clone().map_or(Next::Back, |it| Next::Return(Payload::new(it)));
            }
        }
        Next::Stay
    }

    fn move_focus(&mut self, shown: Option<&Action>) -> Option<Action> {
        if let (Some(&Action::Select(row)), None) = (shown, &self.next_focus) {
            self.selected = row.min(self.levels().len().saturating_sub(1));
        }
        self.next_focus.take()
    }

    fn help(&self) -> Sheet {
        Sheet::new()
            .heading(text!("sets"))
            .paragraph(text!("set-editor-help"))
            .paragraph(text!("share-set-help"))
    }
}

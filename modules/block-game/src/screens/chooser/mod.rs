//! The screen on which the player chooses a level: from a tab, the level of the day, or a code.

mod level_picker;
mod own_level;
mod set_editor;
#[cfg(test)]
mod set_tests;
mod sidebar;
mod tabs;
#[cfg(test)]
mod tests;
mod tiles;
mod undo;

use std::io;
use std::time::Duration;

use block_ui::own_levels::OwnLevel;
use block_ui::stored_sets::{self, Arrival, StoredSet};
use block_ui::{load_error_text, set_error_text};
use blocks::catalog::OWN_LEVELS;
use blocks::set::LevelSet;
use flipstack_host::catalogue::Language;
use flipstack_host::draw::Rect;
use flipstack_host::input::{Input, Key};
use flipstack_host::messages::{Message, without_error_codes};
use flipstack_host::module::{Context, Next, Payload, Request, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Role, Scroll, Sheet, Sound, Text, View};

use super::play::Play;
use super::receive::{self, Received, ReceivedSet};
use super::share::Share;
use crate::sets::Set;
use crate::titles;
use own_level::{FileChange, OwnLevelScreen};
use set_editor::SetEditor;
use tabs::{Action, Part, Tab, Tabs};
use tiles::{Source, outline, picture, stars};
use undo::{Change, Changes};

/// The length of the field for a code. A paste that is longer, or has several words, is opened at once.
const LONGEST_CODE: usize = 80;
/// The action by which the host knows that field.
const CODE_FIELD: Action = Action::TypeCode(String::new());

/// What was done to a level or a set.
#[derive(Clone, Copy)]
enum Done {
    Renamed,
    Duplicated,
    Deleted,
    RemovedSet,
    Restored,
    RestoredSet,
    UndidUpdate,
    UndidAdding,
    UndidCopy,
}

impl Done {
    fn to(self, title: impl Into<Message>) -> Message {
        let title = title.into();
        Message::new(move || match self {
            Self::Renamed => text!("renamed", title = title),
            Self::Duplicated => text!("duplicated", title = title),
            Self::Deleted => text!("deleted", title = title),
            Self::RemovedSet => text!("set-removed", title = title),
            Self::Restored => text!("restored", title = title),
            Self::RestoredSet => text!("set-restored", title = title),
            Self::UndidUpdate => text!("set-update-undone", title = title),
            Self::UndidAdding => text!("set-adding-undone", title = title),
            Self::UndidCopy => text!("copy-undone", title = title),
        })
    }

    fn to_set(self, stored: StoredSet) -> (Message, StoredSet) {
        (self.to(titles::message_for_set(&stored.set().title)), stored)
    }
}

pub struct Chooser {
    tabs: Tabs,
    set_list: Scroll,
    code: String,
    changes: Changes,
    /// How the last action went. It replaces the prompt until the next key or click.
    message: Option<Result<Message, Message>>,
    /// The tile that shows the keyboard's focus.
    focused: Option<usize>,
    next_focus: Option<Action>,
}

impl Chooser {
    pub fn new(context: &Context) -> Self {
        let (set_list, code, changes, focused, next_focus) = Default::default();
        let message = stored_sets::damaged(context.store()).first().map(|(path, error)| {
            let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let reason = set_error_text(error);
            Err(Message::new(move || text!("set-file-failed", file = file, reason = reason)))
        });
        let tabs = Tabs::new(context);
        let mut chooser = Self { tabs, set_list, code, changes, message, focused, next_focus };
        chooser.go_to(chooser.tabs.open, context);
        chooser
    }

    pub fn showing(received: ReceivedSet, context: &mut Context) -> Self {
        let mut chooser = Self::new(context);
        chooser.show_received(received, context);
        chooser
    }

    fn go_to(&mut self, tab: Tab, context: &Context) {
        self.next_focus = Some(Action::Open(self.tabs.go_to(tab, context)));
        if let Tab::Set(index) = self.tabs.open {
            self.set_list.show_row(index);
        }
    }

    fn go_to_set(&mut self, stored: &StoredSet, context: &Context) {
        self.tabs.refresh(context);
        self.go_to(self.tabs.tab_of(stored), context);
    }

    fn show_received(
        &mut self,
        ReceivedSet { stored, message, arrivals }: ReceivedSet,
        context: &mut Context,
    ) {
        self.go_to_set(&stored, context);
        for (set, arrival) in arrivals {
            match arrival {
                Arrival::Added => self.changes.push(Change::AddedSet(set)),
                Arrival::Updated(old) => self.changes.push(Change::UpdatedSet(set, old.into())),
                Arrival::Unchanged | Arrival::Older => {}
            }
        }
        // The prompt is one line, and would cut a long list of changes short.
        if context.theme().small().width(&message.to_string()) > context.page().footer.width {
            return context.notify(message);
        }
        self.message = Some(Ok(message));
    }

    /// Shows a set after a change to it, or why the change failed.
    fn report_set(&mut self, result: io::Result<(Message, StoredSet)>, context: &mut Context) {
        match result {
            Ok((words, stored)) => {
                self.go_to_set(&stored, context);
                self.message = Some(Ok(words));
            }
            Err(error) => self.report(Err(error), context),
        }
    }

    fn act_on_set(&mut self, action: &Action, context: &mut Context) -> Next {
        let Some(stored) = self.tabs.open_set().and_then(Set::stored) else { return Next::Stay };
        let (stored, title) = (StoredSet::clone(stored), stored.set().title.clone());
        let result = match action {
            Action::EditSet => return Next::Push(SetEditor::of(stored).into()),
            Action::ShareSet => return Next::Push(Share::of_set(&stored, context).into()),
            Action::CopySet => {
                let title = Language::ENGLISH.apply_to(|| titles::of_copy(&title));
                let copy = stored_sets::create(
                    LevelSet { title, ..stored.set().clone() },
                    context.store(),
                );
                copy.map(|copy| Done::Duplicated.to_set(copy))
            }
            _ => stored.delete().map(|deleted| {
                self.changes.push(Change::RemovedSet(deleted.into()));
                Done::RemovedSet.to_set(stored)
            }),
        };
        self.report_set(result, context);
        Next::Stay
    }

    /// A change that cannot be undone is forgotten, so that earlier ones can be reached.
    fn undo(&mut self, context: &mut Context) {
        let Some(change) = self.changes.take_latest(&self.tabs) else { return };
        let store = context.store();
        let result = match change {
            Change::AddedSet(set) => {
                let removed = set.delete().map(|_| Done::UndidAdding.to_set(set));
                return self.report_set(removed, context);
            }
            Change::UpdatedSet(_, old) => {
                let restored = old.restore(store).map(|it| Done::UndidUpdate.to_set(it));
                return self.report_set(restored, context);
            }
            Change::RemovedSet(old) => {
                let restored = old.restore(store).map(|it| Done::RestoredSet.to_set(it));
                return self.report_set(restored, context);
            }
            Change::Deleted(deleted) => {
                deleted.restore().map(|it| (Done::Restored.to(it.title()), Some(it)))
            }
            Change::Renamed(file, title) => own_level::rename(&file, &title, store)
                .map(|it| (Done::Renamed.to(it.title()), Some(it))),
            Change::Duplicated(copy, _) => {
                copy.delete().map(|_| (Done::UndidCopy.to(copy.title()), None))
            }
        };
        self.report(result, context);
    }

    fn change_file(&mut self, file: &OwnLevel, change: FileChange, context: &mut Context) {
        let result = match change {
            FileChange::Rename(title) => {
                own_level::rename(file, &title, context.store()).map(|renamed| {
                    self.changes.push(Change::Renamed(renamed.clone(), file.title()));
                    (Done::Renamed.to(renamed.title()), Some(renamed))
                })
            }
            FileChange::Duplicate => file.duplicate().map(|copy| {
                self.changes.push(Change::duplicated(&copy));
                (Done::Duplicated.to(copy.title()), Some(copy))
            }),
            FileChange::Delete => file.delete().map(|deleted| {
                self.changes.push(Change::Deleted(deleted));
                (Done::Deleted.to(file.title()), None)
            }),
        };
        self.report(result, context);
    }

    /// Shows My levels after a change. `result` has a message, and perhaps a file to move to.
    fn report(&mut self, result: io::Result<(Message, Option<OwnLevel>)>, context: &mut Context) {
        self.tabs.refresh(context);
        let (files, file) = (&self.tabs.files, result.as_ref().ok().and_then(|it| it.1.as_ref()));
        let index = files.iter().position(|other| Some(other) == file).or(self.focused);
        let index = index.map(|index| index.min(files.len().saturating_sub(1)));
        index.inspect(|&index| self.tabs.reveal(index));
        self.next_focus = index.map(Action::Open);
        match result {
            Ok((words, _)) => self.message = Some(Ok(words)),
            Err(error) => {
                let reason = Message::of_system(&error);
                self.fail(Message::new(move || text!("file-failed", reason = reason)), context)
            }
        }
    }

    fn fail(&mut self, words: Message, context: &mut Context) {
        context.play(Sound::Refuse);
        self.message = Some(Err(words));
    }

    /// A short code that fails stays in the field, to be corrected.
    fn play_code(&mut self, text: &str, context: &mut Context) -> Next {
        (self.code, self.message) = (String::new(), None);
        match receive::paste(text, context) {
            Ok(Received::Level(level)) => return Next::Push(Play::new(level, context).into()),
            Ok(Received::Set(received)) => {
                self.show_received(received, context);
                return Next::Stay;
            }
            Err(error) => self.fail(error, context),
        }
        if fits_code_field(text) {
            self.code = text.trim().replace(char::is_control, "");
        }
        self.next_focus = Some(CODE_FIELD);
        Next::Stay
    }

    /// The keys for the chosen level in My levels.
    fn own_level_keys(&self) -> Vec<Command<Action>> {
        let focused = self.focused.filter(|&index| index < self.tabs.files.len());
        let keys = [
            Command::new(Action::More(focused.unwrap_or(0)), text!("more-help")).key('m'),
            Command::new(Action::Delete(focused.unwrap_or(0)), text!("delete-help"))
                .key(Key::Delete),
        ];
        let keys = keys.into_iter().filter(|_| self.tabs.open == Tab::Own);
        keys.map(|key| key.enabled(focused.is_some())).collect()
    }

    fn today_card<'a>(&'a self, context: &'a Context) -> Part<'a> {
        let (theme, room, today) =
            (context.theme(), context.page().room, Source::Day(self.tabs.today));
        let (preview, title) = (self.tabs.previews.get(&today), text!("level-of-the-day"));
        let note = match self.tabs.records.daily.current(self.tabs.today) {
            0 => today.title(),
            days => text!("streak", count = days),
        };
        let texts = Layout::column().gap(0.0).justify(0.5).heading(title);
        let row = move |area: Rect| {
            Layout::row()
                .fixed(area.height, picture(preview, theme))
                .grow(1.0, texts.push(Text::line(note, theme.small())))
                .fixed(room.length(48.0, 108.0), stars(preview, theme))
        };
        let play = Command::area(Action::Today).described(Role::Button, title);
        let padding = room.length(GAP, 1.5 * GAP);
        let card = Layout::sized(row).panel().padding(padding, padding).background(outline(theme));
        card.clickable(play.key('d').help(text!("today-help")))
    }

    fn code_card(&self, context: &Context) -> Layout<'_, Action> {
        let (room, label) = (context.page().room, text!("code-label"));
        let field =
            Command::field(Action::TypeCode, text!("code-placeholder"), &self.code, LONGEST_CODE);
        let play = Command::new(Action::PlayCode(self.code.clone()), text!("play")).key(Key::Enter);
        let play = play.help(text!("code-play-help")).within(CODE_FIELD);
        let paste = Command::new(Action::Paste, text!("paste"));
        let least = context.theme().small().width(text!("paste")) + 2.0 * GAP;
        let row = Layout::row().grow(1.0, field.described(Role::Field, label)).fixed(
            room.length(64.0, 128.0).max(least.ceil()),
            if self.code.is_empty() { paste } else { play },
        );
        Layout::column()
            .gap(0.0)
            .grow(1.0, Text::line(label, room.text(context.theme().body().bold())))
            .push(row)
            .keys([Command::paste(Action::PlayCode, text!("paste-help"))])
            .panel()
            .padding(1.5 * GAP, room.length(6.0, 10.0))
    }

    fn idle_prompt(&self) -> &'static str {
        match self.tabs.open {
            Tab::Own if self.tabs.files.is_empty() => text!("own-empty-prompt"),
            Tab::Own => text!("own-list-prompt"),
            Tab::Calendar => text!("calendar-prompt"),
            Tab::Ladder => text!("ladder-prompt"),
            Tab::Set(index) if self.tabs.sets[index].ids.is_empty() => text!("set-empty-prompt"),
            Tab::Set(_) => text!("chooser-prompt"),
        }
    }
}

fn fits_code_field(text: &str) -> bool {
    text.trim().chars().count() <= LONGEST_CODE && text.split_whitespace().count() <= 1
}

fn open(source: &Source, context: &mut Context) -> Next {
    match source.open() {
        Ok(level) => {
            context.play(Sound::Click);
            Next::Push(Play::new(level, context).into())
        }
        Err(error) => {
            context.notify(load_error_text(&error));
            Next::Stay
        }
    }
}

impl Scene for Chooser {
    type Action = Action;

    fn title(&self) -> String {
        text!("title").into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.changes.forget_edited_copies();
        match self.tabs.open {
            // The player may have climbed since.
            Tab::Ladder => self.go_to(Tab::Ladder, context),
            _ => self.tabs.refresh(context),
        }
        Next::Stay
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        if result.is::<StoredSet>() {
            result.take().inspect(|stored| self.go_to_set(stored, context));
        } else if let Some((file, change)) = result.take::<(OwnLevel, FileChange)>() {
            self.change_file(&file, change, context);
        }
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (room, theme) = (context.page().room, context.theme());
        let undo = Command::new(Action::Undo, text!("undo")).key(Key::Char('z').ctrl());
        let undo = self.changes.can_undo(&self.tabs).then(|| undo.help(text!("undo-change-help")));
        let open = Layout::column()
            .gap(0.0)
            .push(sidebar::heading(&self.tabs, undo, context))
            .grow(1.0, self.tabs.layout(context))
            .keys(self.own_level_keys());
        // The levels come first, so that the page keys scroll them and not the list of sets.
        let side = room.length(124.0, 200.0);
        let tab = Layout::stack()
            .push(Layout::row().gap(room.gap()).fixed(side, Layout::stack()).grow(1.0, open))
            .push(Layout::row().fixed(side, sidebar::sidebar(&self.tabs, &self.set_list, context)));
        let cards = [self.today_card(context), self.code_card(context)];
        let cards = Layout::row().gap(room.gap()).equal(cards);
        let body =
            Layout::column().gap(room.gap()).grow(1.0, tab).fixed(room.length(64.0, 96.0), cards);
        let (prompt, color) = match &self.message {
            Some(Ok(words)) => (words.to_string(), theme.good),
            Some(Err(words)) => (without_error_codes(words), theme.bad),
            None => (self.idle_prompt().into(), theme.muted),
        };
        let view = View::new(self.title(), body.at_most(1200.0, 720.0));
        let view = view.prompt(prompt, color).menu(sidebar::menu(&self.tabs));
        match self.message.is_none() && self.tabs.open == Tab::Own && !self.tabs.files.is_empty() {
            true => view.spoken_prompt(text!("say-own-list", key = context.page().key_name('m'))),
            false => view,
        }
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        match input {
            Input::Pasted(text) if !fits_code_field(text) => {
                return Some(self.play_code(text, context));
            }
            Input::Key(_) | Input::PointerDown(..) | Input::Pasted(_) => self.message = None,
            _ => {}
        }
        None
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Tab(tab) => self.go_to(tab, context),
            Action::Open(index) => {
                return self.tabs.source(index).map_or(Next::Stay, |source| open(&source, context));
            }
            Action::More(index) => {
                self.next_focus = Some(Action::Open(index));
                return Next::Push(OwnLevelScreen::new(self.tabs.files[index].clone()).into());
            }
            Action::Delete(index) => {
                self.change_file(&self.tabs.files[index].clone(), FileChange::Delete, context)
            }
            Action::MakeLevel => return Next::Open("create-blocks".into(), Request::Start),
            Action::NewSet => return Next::Push(SetEditor::new(context).into()),
            Action::EditSet | Action::ShareSet | Action::CopySet | Action::RemoveSet => {
                return self.act_on_set(&action, context);
            }
            Action::Undo => self.undo(context),
            Action::ShowFolder => {
                let folder = context.store().create_folder(OWN_LEVELS);
                let shown = folder.inspect(|folder| context.show_folder(folder.clone()));
                let words = shown.map(|folder| {
                    Message::new(move || text!("folder-is", path = folder.display().to_string()))
                });
                self.report(words.map(|words| (words, None)), context);
            }
            Action::Today => return open(&Source::Day(context.today()), context),
            Action::TypeCode(text) => self.code = text,
            Action::Paste => context.paste(),
            Action::PlayCode(text) => return self.play_code(&text, context),
        }
        Next::Stay
    }

    fn move_focus(&mut self, shown: Option<&Action>) -> Option<Action> {
        self.focused = if let Some(&Action::Open(index)) = shown { Some(index) } else { None };
        self.next_focus.take()
    }

    fn advance(&mut self, _elapsed: Duration, context: &mut Context) -> Next {
        if self.tabs.today != context.today() {
            self.tabs.refresh(context);
        }
        self.tabs.poll(context);
        Next::Stay
    }

    fn help(&self) -> Sheet {
        super::help::rules().paragraph(text!("chooser-help")).paragraph(text!("sets-help"))
    }
}

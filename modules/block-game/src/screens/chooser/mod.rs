//! The screen on which the player chooses a level: from a tab, the level of the day, or a code.

mod own_level;
mod tabs;
#[cfg(test)]
mod tests;
mod tiles;

use std::io;
use std::time::Duration;

use block_ui::own_levels::{Deleted, OwnLevel};
use blocks::catalog::{self, OWN_LEVELS};
use flipstack_host::draw::{Canvas, Rect};
use flipstack_host::input::{Input, Key};
use flipstack_host::messages::without_error_codes;
use flipstack_host::module::{Context, Next, Payload, Request, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Highlight, Layout, Role, Sheet, Sound, Text, View};

use super::play::Play;
use super::share;
use own_level::{FileChange, OwnLevelScreen};
use tabs::{Action, Part, Tab, Tabs};
use tiles::{Source, outline, picture, stars};

/// The length of the field for a code. A longer paste is opened at once.
const LONGEST_CODE: usize = 80;
/// The action by which the host knows that field.
const CODE_FIELD: Action = Action::TypeCode(String::new());

pub struct Chooser {
    tabs: Tabs,
    code: String,
    /// The deletions that can be undone, the latest last.
    deleted: Vec<Deleted>,
    /// How the last action went. It replaces the prompt until the next key or click.
    message: Option<Result<String, String>>,
    /// The tile that shows the keyboard's focus.
    focused: Option<usize>,
    next_focus: Option<Action>,
}

impl Chooser {
    pub fn new(context: &Context) -> Self {
        let mut tabs = Tabs::new(context);
        let next_focus = Some(Action::Open(tabs.go_to(tabs.open, context)));
        let (code, deleted, message, focused) = Default::default();
        Self { tabs, code, deleted, message, focused, next_focus }
    }

    fn go_to(&mut self, tab: Tab, context: &Context) {
        self.next_focus = Some(Action::Open(self.tabs.go_to(tab, context)));
    }

    fn change_file(&mut self, file: &OwnLevel, change: FileChange, context: &mut Context) {
        let result = match change {
            FileChange::Rename(title) => own_level::rename(file, &title, context.store())
                .map(|renamed| (text!("renamed", title = renamed.title()), Some(renamed))),
            FileChange::Duplicate => {
                file.duplicate().map(|copy| (text!("duplicated", title = copy.title()), Some(copy)))
            }
            FileChange::Delete => file.delete().map(|deleted| {
                self.deleted.push(deleted);
                (text!("deleted", title = file.title()), None)
            }),
        };
        self.report(result, context);
    }

    /// Shows My levels after a change. `result` has a message, and perhaps a file to move to.
    fn report(&mut self, result: io::Result<(String, Option<OwnLevel>)>, context: &mut Context) {
        self.tabs.refresh(context);
        let (files, file) = (&self.tabs.files, result.as_ref().ok().and_then(|it| it.1.as_ref()));
        let index = files.iter().position(|other| Some(other) == file).or(self.focused);
        let index = index.map(|index| index.min(files.len().saturating_sub(1)));
        index.inspect(|&index| self.tabs.reveal(index));
        self.next_focus = index.map(Action::Open);
        match result {
            Ok((words, _)) => self.message = Some(Ok(words)),
            Err(error) => {
                self.fail(text!("file-failed", reason = without_error_codes(error)), context)
            }
        }
    }

    fn fail(&mut self, words: String, context: &mut Context) {
        context.play(Sound::Refuse);
        self.message = Some(Err(words));
    }

    /// A short code that fails stays in the field, to be corrected.
    fn play_code(&mut self, text: &str, context: &mut Context) -> Next {
        (self.code, self.message) = (String::new(), None);
        match share::receive(text, context) {
            Ok(level) => return Next::Push(Play::new(level, context).into()),
            Err(error) => self.fail(error, context),
        }
        if fits_code_field(text) {
            self.code = text.trim().replace(char::is_control, "");
        }
        self.next_focus = Some(CODE_FIELD);
        Next::Stay
    }

    fn tab_row(&self, context: &Context) -> Part<'_> {
        let sets = (0..catalog::sets().len()).map(Tab::Set);
        let mut row = Layout::row().gap(context.page().room.gap() / 2.0);
        for (tab, digit) in sets.chain([Tab::Own, Tab::Calendar, Tab::Ladder]).zip('1'..) {
            let choice = Command::new(Action::Tab(tab), tab.title()).choice(tab == self.tabs.open);
            let share = context.theme().body().bold().width(tab.title()) + 4.0 * GAP;
            row = row.grow(share, choice.key(digit).help(text!("tab-help")));
        }
        row
    }

    /// The open tab's caption. My levels has its buttons at the right, and keys for the chosen level.
    fn caption_row(&self, context: &Context) -> Part<'_> {
        let style = context.page().room.text(context.theme().body()).colored(context.theme().muted);
        let caption = Text::line(self.tabs.caption(), style);
        if self.tabs.open != Tab::Own {
            return caption.centered().into();
        }
        let undo = Command::new(Action::Undelete, text!("undo")).key(Key::Char('z').ctrl());
        let focused = self.focused.filter(|&index| index < self.tabs.files.len());
        let keys = [
            Command::new(Action::More(focused.unwrap_or(0)), text!("more-help")).key('m'),
            Command::new(Action::Delete(focused.unwrap_or(0)), text!("delete-help"))
                .key(Key::Delete),
        ];
        Layout::row()
            .grow(1.0, caption)
            .push(self.deleted.last().map(|_| undo.help(text!("undelete-help"))))
            .push(Command::new(Action::ShowFolder, text!("show-folder")).key('f').quiet())
            .keys(keys.map(|key| key.enabled(focused.is_some())))
            .padding(0.0, 3.0)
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
        let row = Layout::row()
            .grow(1.0, field.described(Role::Field, label))
            .fixed(room.length(64.0, 128.0), if self.code.is_empty() { paste } else { play });
        Layout::column()
            .gap(0.0)
            .grow(1.0, Text::line(label, room.text(context.theme().body().bold())))
            .push(row)
            .keys([Command::paste(Action::PlayCode, text!("paste-help"))])
            .panel()
            .padding(1.5 * GAP, room.length(6.0, 10.0))
    }

    /// The prompt while no level is pointed at.
    fn idle_prompt(&self) -> &'static str {
        match self.tabs.open {
            Tab::Own if self.tabs.files.is_empty() => text!("own-empty-prompt"),
            Tab::Own => text!("own-list-prompt"),
            Tab::Calendar => text!("calendar-prompt"),
            Tab::Ladder => text!("ladder-prompt"),
            Tab::Set(_) => text!("chooser-prompt"),
        }
    }
}

fn fits_code_field(text: &str) -> bool {
    text.trim().chars().count() <= LONGEST_CODE
}

fn open(source: &Source, context: &mut Context) -> Next {
    match source.open() {
        Ok(level) => {
            context.play(Sound::Click);
            Next::Push(Play::new(level, context).into())
        }
        Err(failure) => {
            context.notify(failure.to_string());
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
        match self.tabs.open {
            // The player may have climbed since.
            Tab::Ladder => self.go_to(Tab::Ladder, context),
            _ => self.tabs.refresh(context),
        }
        Next::Stay
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        if let Some((file, change)) = result.take::<(OwnLevel, FileChange)>() {
            self.change_file(&file, change, context);
        }
        Next::Stay
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let room = context.page().room;
        let tab = Layout::column()
            .gap(0.0)
            .push(self.tab_row(context))
            .fixed(room.control_height(), self.caption_row(context))
            .grow(1.0, self.tabs.layout(context));
        let cards = [self.today_card(context), self.code_card(context)];
        let cards = Layout::row().gap(room.gap()).equal(cards);
        let body =
            Layout::column().gap(room.gap()).grow(1.0, tab).fixed(room.length(64.0, 96.0), cards);
        View::new(self.title(), body.at_most(1200.0, 720.0))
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
            // A deletion that cannot be undone is forgotten, so that earlier ones can be reached.
            Action::Undelete => {
                let deleted = self.deleted.pop().ok_or(io::ErrorKind::NotFound.into());
                let restored = deleted.and_then(|deleted| deleted.restore());
                let result = restored.map(|it| (text!("restored", title = it.title()), Some(it)));
                self.report(result, context);
            }
            Action::ShowFolder => {
                let folder = context.store().create_folder(OWN_LEVELS);
                let shown = folder.inspect(|folder| context.show_folder(folder.clone()));
                let words =
                    shown.map(|folder| text!("folder-is", path = folder.display().to_string()));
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

    /// The prompt depends on what is pointed at, which the view is not told.
    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, page) = (context.theme(), context.page());
        let source = match highlight.either() {
            Some(Action::Today) => Some(Source::Day(self.tabs.today)),
            Some(&Action::Open(index)) => self.tabs.source(index),
            _ => None,
        };
        let (prompt, color) =
            match (&self.message, source.and_then(|it| self.tabs.previews.get(&it))) {
                (Some(Ok(words)), _) => (words.as_str(), theme.good),
                (Some(Err(words)), _) => (words.as_str(), theme.bad),
                (_, Some(preview)) => (preview.summary.as_str(), theme.text),
                _ => (self.idle_prompt(), theme.muted),
            };
        page.draw_prompt(canvas, prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        super::help::rules().paragraph(text!("chooser-help"))
    }
}

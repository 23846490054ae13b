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
use flipstack_host::messages::counted;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::ui::{Command, GAP, Highlight, Layout, Role, Sheet, Sound, Text, View};

use super::play::Play;
use super::share;
use crate::level::Level;
use own_level::{FileChange, OwnLevelScreen};
use tabs::{Tab, Tabs};
use tiles::TileAction::{self, More, Open};
use tiles::{Preview, Source, Tile, Tiles, outline};

/// The length of the field for a code. A longer paste is opened at once.
const LONGEST_CODE: usize = 80;
/// The action by which the host knows that field.
const CODE_FIELD: Action = Action::TypeCode(String::new());

pub struct Chooser {
    tabs: Tabs,
    shows_advanced_tabs: bool,
    tiles: Tiles,
    today: Tile,
    code: String,
    /// The deletions that can be undone, the latest last.
    deleted: Vec<Deleted>,
    /// How the last action went. It replaces the prompt until the next key or click.
    message: Option<Result<String, String>>,
    /// The tile that shows the keyboard's focus.
    focused: Option<usize>,
    next_focus: Option<Action>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Tab(Tab),
    TurnPage(isize),
    Tile(TileAction),
    /// Deletes the level at this index on the page.
    Delete(usize),
    Undelete,
    ShowFolder,
    Today,
    TypeCode(String),
    PlayCode(String),
}

impl Chooser {
    pub fn new(context: &Context) -> Self {
        let tabs = Tabs::new(context);
        Self {
            next_focus: Some(Action::Tile(Open(tabs.suggestion()))),
            tabs,
            shows_advanced_tabs: false,
            tiles: Tiles::default(),
            today: Tile { source: Source::Day(context.today()), preview: None },
            code: String::new(),
            deleted: Vec::new(),
            message: None,
            focused: None,
        }
    }

    fn refresh(&mut self, context: &Context) {
        self.tabs.refresh(context);
        let Tabs { open, records, .. } = &self.tabs;
        self.shows_advanced_tabs |= !records.levels.is_empty() || open.is_advanced();
        self.tiles.show(self.tabs.sources(), records, context);
    }

    fn go_to(&mut self, tab: Tab, context: &Context) {
        self.tabs.open = tab;
        self.refresh(context);
        self.next_focus = Some(Action::Tile(Open(self.tabs.suggestion())));
    }

    fn change_file(&mut self, file: &OwnLevel, change: FileChange, context: &mut Context) {
        let result = match change {
            FileChange::Rename(title) => own_level::rename(file, &title, context.store())
                .map(|renamed| (format!("It is now called {}.", renamed.title()), Some(renamed))),
            FileChange::Duplicate => file
                .duplicate()
                .map(|copy| (format!("The copy is called {}.", copy.title()), Some(copy))),
            FileChange::Delete => file.delete().map(|deleted| {
                self.deleted.push(deleted);
                (format!("Deleted {}. Undo brings it back.", file.title()), None)
            }),
        };
        self.report(result, context);
    }

    /// Shows My levels after a change. `result` has a message, and perhaps a file to move to.
    fn report(&mut self, result: io::Result<(String, Option<OwnLevel>)>, context: &mut Context) {
        self.tabs.refresh(context);
        let revealed = result.as_ref().ok().and_then(|(_, file)| self.tabs.reveal(file.as_ref()?));
        self.refresh(context);
        let last = self.tiles.all.len().saturating_sub(1);
        self.next_focus =
            revealed.or(self.focused).map(|index| Action::Tile(Open(index.min(last))));
        match result {
            Ok((words, _)) => self.message = Some(Ok(words)),
            Err(error) => self.fail(format!("That did not work: {error}"), context),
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
            Err(error) => self.fail(error.to_string(), context),
        }
        if fits_code_field(text) {
            self.code = text.trim().replace(char::is_control, "");
        }
        self.next_focus = Some(CODE_FIELD);
        Next::Stay
    }

    fn tab_row(&self, context: &Context) -> Layout<'_, Action> {
        let packs = (0..catalog::sets().len()).map(Tab::Pack);
        let mut row = Layout::row().gap(context.page().room.gap() / 2.0);
        for (tab, digit) in packs.chain([Tab::Own, Tab::Calendar, Tab::Ladder]).zip('1'..) {
            let choice = Command::new(Action::Tab(tab), tab.title()).choice(tab == self.tabs.open);
            let choice = choice.key(digit).help(match tab {
                Tab::Pack(_) | Tab::Own => "Choose a pack, or your own levels",
                Tab::Calendar => "Play an earlier day's level",
                Tab::Ladder => "Climb the endless ladder",
            });
            // A longer title gets a wider tab, so that all have one size of type.
            let share = context.theme().body().bold().width(tab.title()) + 4.0 * GAP;
            let is_shown = self.shows_advanced_tabs || !tab.is_advanced();
            row = if is_shown { row.grow(share, choice) } else { row.keys([choice]) };
        }
        row
    }

    /// The open tab's caption, with its buttons at the right.
    fn caption_row(&self, context: &Context) -> Layout<'_, Action> {
        let mut buttons = Vec::new();
        if self.tabs.open == Tab::Own {
            let undo = Command::new(Action::Undelete, "Undo").key(Key::Char('z').ctrl());
            buttons.extend(self.deleted.last().map(|_| undo.help("Bring a deleted level back")));
            buttons.push(Command::new(Action::ShowFolder, "Show folder").key('f').quiet());
        }
        let turns = self.tabs.page_buttons().into_iter().flatten();
        for ((label, exists), (by, key)) in turns.zip([(-1, Key::PageUp), (1, Key::PageDown)]) {
            let button = Command::new(Action::TurnPage(by), label).quiet().key(key);
            buttons.push(button.help("Turn the page").enabled(exists));
        }
        let style = context.page().room.text(context.theme().body()).colored(context.theme().muted);
        let caption = Text::line(self.tabs.caption(), style);
        let caption = if buttons.is_empty() { caption.centered() } else { caption };
        Layout::row().grow(1.0, caption).extend(buttons).padding(0.0, 3.0)
    }

    /// In My levels, the keys for the tile that has the focus.
    fn file_keys(&self) -> Vec<Command<Action>> {
        let focused = self.focused.filter(|&index| index < self.tiles.all.len());
        let (index, more) =
            (focused.unwrap_or(0), "Rename, edit, share or duplicate the chosen level");
        let keys = [
            Command::new(Action::Tile(More(index)), more).key('m'),
            Command::new(Action::Delete(index), "Delete the chosen level").key(Key::Delete),
        ];
        let keys = keys.into_iter().filter(|_| self.tabs.open == Tab::Own);
        keys.map(|key| key.enabled(focused.is_some())).collect()
    }

    fn today_card<'a>(&'a self, context: &'a Context) -> Layout<'a, Action> {
        let (theme, room) = (context.theme(), context.page().room);
        let note = match self.tabs.records.daily.current(self.tabs.today) {
            0 => self.today.source.title(),
            days => format!("A streak of {}", counted(days, "day")),
        };
        let texts = Layout::column().gap(0.0).justify(0.5).heading("Level of the day");
        let row = move |area: Rect| {
            Layout::row()
                .fixed(area.height, self.today.picture(theme).map(Action::Tile))
                .grow(1.0, texts.push(Text::line(note, theme.small())))
                .fixed(room.length(48.0, 108.0), self.today.stars(theme).map(Action::Tile))
        };
        let play = Command::area(Action::Today).described(Role::Button, "Level of the day");
        let padding = room.length(GAP, 1.5 * GAP);
        let card = Layout::sized(row).panel().padding(padding, padding).background(outline(theme));
        card.clickable(play.key('d').help("Play the level of the day"))
    }

    fn code_card(&self, context: &Context) -> Layout<'_, Action> {
        let (room, label) = (context.page().room, "A friend's level code");
        let field = Command::field(Action::TypeCode, "Type or paste it", &self.code, LONGEST_CODE);
        let play = Command::new(Action::PlayCode(self.code.clone()), "Play").key(Key::Enter);
        let play = play.help("Play the code that you typed").within(CODE_FIELD);
        let row = Layout::row()
            .grow(1.0, field.described(Role::Field, label))
            .fixed(room.length(64.0, 128.0), play.enabled(!self.code.is_empty()));
        Layout::column()
            .gap(0.0)
            .grow(1.0, Text::line(label, room.text(context.theme().body().bold())))
            .push(row)
            .keys([Command::paste(Action::PlayCode, "Play the code on the clipboard")])
            .panel()
            .padding(1.5 * GAP, room.length(6.0, 10.0))
    }

    /// The prompt while no level is pointed at.
    fn idle_prompt(&self, uses_gamepad: bool) -> &'static str {
        match self.tabs.open {
            Tab::Own if !self.tiles.all.is_empty() => {
                "Choose a level, or its ••• to rename, edit, share, duplicate or delete it."
            }
            Tab::Calendar => {
                "Any past day can be played. Only a star won on the day adds to a streak."
            }
            Tab::Ladder => "Each rung is a little harder than the last, and there is no top.",
            _ if self.shows_advanced_tabs => "Choose a level, or press D for the level of the day.",
            // The host replaces the D with the button that lists the commands.
            _ if uses_gamepad => {
                "Choose a level, or press D for the level of the day, past days or the ladder."
            }
            _ => {
                "Choose a level, or press D for the level of the day, 5 for past days or 6 for the ladder."
            }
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
        "BlockGame".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        match self.tabs.open {
            // The player may have climbed since.
            Tab::Ladder => self.go_to(Tab::Ladder, context),
            _ => self.refresh(context),
        }
        let level = Level::of_the_day(context.today());
        let preview = Some(Preview::of(&level, &self.tabs.records, context.store()));
        self.today = Tile { source: Source::Day(context.today()), preview };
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
            .grow(1.0, self.tabs.layout(&self.tiles.all, context).map(Action::Tile))
            .keys(self.file_keys());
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
            Action::TurnPage(by) => {
                self.tabs.turn_page(by);
                self.refresh(context);
            }
            Action::Tile(Open(index)) => return open(&self.tiles.all[index].source, context),
            Action::Tile(More(index)) => {
                self.next_focus = Some(Action::Tile(Open(index)));
                return Next::Push(OwnLevelScreen::new(self.tabs.file(index)).into());
            }
            Action::Delete(index) => {
                self.change_file(&self.tabs.file(index), FileChange::Delete, context)
            }
            // A deletion that cannot be undone is forgotten, so that earlier ones can be reached.
            Action::Undelete => {
                let deleted = self.deleted.pop().ok_or(io::ErrorKind::NotFound.into());
                let restored = deleted.and_then(|deleted| deleted.restore());
                let result = restored.map(|it| (format!("{} is back.", it.title()), Some(it)));
                self.report(result, context);
            }
            Action::ShowFolder => {
                let folder = context.store().create_folder(OWN_LEVELS);
                let shown = folder.inspect(|folder| context.show_folder(folder.clone()));
                let words = shown.map(|folder| format!("Your levels are in {}", folder.display()));
                self.report(words.map(|words| (words, None)), context);
            }
            Action::Today => return open(&Source::Day(context.today()), context),
            Action::TypeCode(text) => self.code = text,
            Action::PlayCode(text) => return self.play_code(&text, context),
        }
        Next::Stay
    }

    fn move_focus(&mut self, shown: Option<&Action>) -> Option<Action> {
        self.focused =
            if let Some(&Action::Tile(Open(index))) = shown { Some(index) } else { None };
        self.next_focus.take()
    }

    fn advance(&mut self, _elapsed: Duration, context: &mut Context) -> Next {
        self.tiles.poll(&self.tabs.records, context);
        if self.tabs.today == context.today() { Next::Stay } else { self.enter(context) }
    }

    /// The prompt depends on what is pointed at, which the view is not told.
    fn draw(&self, canvas: &mut Canvas, highlight: &Highlight<Action>, context: &Context) {
        let (theme, page) = (context.theme(), context.page());
        let tile = match highlight.either() {
            Some(Action::Today) => Some(&self.today),
            Some(&Action::Tile(Open(index))) => self.tiles.all.get(index),
            _ => None,
        };
        let (prompt, color) = match (&self.message, tile) {
            (Some(Ok(words)), _) => (words.clone(), theme.good),
            (Some(Err(words)), _) => (words.clone(), theme.bad),
            _ if matches!(highlight.either(), Some(Action::Tile(More(_)))) => {
                ("Rename, edit, share, duplicate or delete this level.".into(), theme.text)
            }
            (_, Some(tile)) if self.tabs.open == Tab::Own && self.focused.is_some() => {
                (format!("{}. Press M for more.", tile.summary()), theme.text)
            }
            (_, Some(tile)) => (tile.summary(), theme.text),
            _ => (self.idle_prompt(page.uses_gamepad()).into(), theme.muted),
        };
        page.draw_prompt(canvas, &prompt, color, theme);
    }

    fn help(&self) -> Sheet {
        super::help::rules().paragraph(
            "A star on the level of the day adds that day to your streak. The calendar has every \
             earlier day, and the ladder has a harder level for each one that you climb.",
        )
    }
}

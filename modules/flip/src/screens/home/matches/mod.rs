//! The list of the player's matches, to search, resume, review, import, export or delete.
//!
//! Until there is a search, only the matches that are in view are read from the disk.

mod entry;
mod import;
mod search;

use std::collections::HashMap;
use std::time::Duration;

use flip_core::match_file::{MatchFile, is_match_file};
use flipstack_host::input::{Input, Key};
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Popup, Role, Scroll, Sheet, Text, View};

use self::entry::{Entry, Group};
use self::import::Importer;
use self::search::Search;
use crate::screens::analysis::{Summary, export, pairing};
use crate::screens::destination::Destination;
use crate::screens::practice::next_match;
use crate::screens::speech::spoken;
use crate::unfinished::Unfinished;

#[derive(Default)]
pub struct Matches {
    all: Vec<Entry>,
    filter: Option<Group>,
    search: Search,
    /// Whether the search field should take the focus.
    wants_search: bool,
    importer: Importer,
    listed: Vec<Entry>,
    /// Those in view and the one selected. None for one that cannot be read.
    files: HashMap<Entry, Option<MatchFile>>,
    selected: usize,
    scroll: Scroll,
    is_confirming: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    Filter(Option<Group>),
    Search(String),
    /// Goes to the search field.
    Find,
    Import(import::Action),
    Row(usize),
    /// Moves the selection so many rows.
    Move(isize),
    Resume,
    Review,
    Export,
    /// Opens or closes the question before deleting.
    Confirm(bool),
    Delete,
    Play,
}

impl Matches {
    fn refresh(&mut self, context: &Context) {
        self.all = Entry::all(context.store());
        self.files.clear();
        self.filter = self.filter.filter(|&group| (1..self.all.len()).contains(&self.count(group)));
        self.apply_filter(self.selected);
    }

    fn count(&self, group: Group) -> usize {
        self.all.iter().filter(|entry| entry.group() == group).count()
    }

    fn list_wanted(&mut self) {
        let is_wanted = |&entry: &Entry| {
            self.filter.is_none_or(|it| entry.group() == it) && self.search.finds(entry)
        };
        self.listed = self.all.iter().copied().filter(is_wanted).collect();
    }

    fn apply_filter(&mut self, selected: usize) {
        self.list_wanted();
        self.select(selected);
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.listed.len().saturating_sub(1));
        self.scroll.show_row(self.selected);
    }

    fn file(&self, index: usize) -> Option<&MatchFile> {
        self.files.get(self.listed.get(index)?)?.as_ref()
    }

    /// The selected match without any round still in play, whose review would give answers away.
    fn reviewable(&self) -> Option<MatchFile> {
        let file = self.file(self.selected)?.clone();
        if file.game.winner().is_some() || self.group() == Some(Group::Imported) {
            Some(file)
        } else if self.is_linked() {
            None
        } else {
            Some(MatchFile { game: file.game.finished_rounds()?, ..file })
        }
    }

    fn is_linked(&self) -> bool {
        matches!(self.listed.get(self.selected), Some(Entry::Linked(_)))
    }

    fn group(&self) -> Option<Group> {
        self.listed.get(self.selected).map(|entry| entry.group())
    }

    fn can_resume(&self) -> bool {
        let is_in_play = |file: &MatchFile| file.game.winner().is_none() || self.is_linked();
        self.group() == Some(Group::Unfinished) && self.file(self.selected).is_some_and(is_in_play)
    }

    fn prompt(&self) -> String {
        match self.listed.len() {
            count if self.search.is_reading() => text!("archive-prompt-searching", count = count),
            count if self.search.is_active() => text!("archive-prompt-found", count = count),
            _ => self.next_step().into(),
        }
    }

    fn next_step(&self) -> &'static str {
        match self.file(self.selected) {
            Some(file) if self.is_linked() && file.game.winner().is_some() => {
                text!("archive-prompt-unconfirmed")
            }
            Some(_) if self.is_linked() => text!("archive-prompt-linked"),
            Some(_) if self.reviewable().is_none() => text!("archive-prompt-first-round"),
            _ => text!("archive-prompt"),
        }
    }

    fn row<'a>(&'a self, index: usize, context: &'a Context) -> Layout<'a, Action> {
        let (theme, unreadable) = (context.theme(), text!("archive-unreadable"));
        let (file, is_selected) = (self.file(index), index == self.selected);
        let label = file.map_or(unreadable.into(), |file| pairing(&file.game));
        let label = text!("spoken-row", number = index + 1, count = self.listed.len(), row = label);
        let area = Command::area(Action::Row(index))
            .described(Role::ListItem, label)
            .selected(is_selected);
        let reading = spoken(context, || {
            let row = file.map_or(unreadable.into(), |file| self.listed[index].reading(file));
            text!("spoken-row", number = index + 1, count = self.listed.len(), row = row)
        });
        let row = match file {
            Some(file) => self.listed[index].describe(file, theme),
            None => Text::line(unreadable, theme.body().colored(theme.muted)).into(),
        };
        // The arrows move the selection and not the focus, so it is announced.
        let is_announced = is_selected && !self.search.is_reading();
        let row =
            if is_announced { row.read_as(reading).announced() } else { row.read_as(reading) };
        let row = row.padding(1.5 * GAP, 0.0).highlight(is_selected).clickable(area.pointer_only());
        row.background(move |canvas, rect, _| {
            if is_selected {
                canvas.outline_rounded(rect, 6.0, 2.0, theme.accent);
            }
        })
    }

    /// A choice among the groups that have matches, if there are several.
    fn filters(&self) -> Option<Layout<'_, Action>> {
        let groups = [Group::Unfinished, Group::Finished, Group::Imported];
        let filters = groups.into_iter().filter_map(|group| {
            let count = Some(self.count(group)).filter(|&count| count > 0)?;
            let label = match group {
                Group::Unfinished => text!("archive-unfinished", count = count),
                Group::Finished => text!("archive-finished", count = count),
                Group::Imported => text!("archive-imported-count", count = count),
            };
            Some((Some(group), label))
        });
        let all = (None, text!("archive-all", count = self.all.len()));
        let filters = Vec::from_iter([all].into_iter().chain(filters));
        (filters.len() > 2).then(|| Layout::stack().choices(&filters, self.filter, Action::Filter))
    }

    fn buttons(&self) -> Layout<'_, Action> {
        let (is_readable, can_resume) = (self.file(self.selected).is_some(), self.can_resume());
        let resume = Command::new(Action::Resume, text!("archive-continue"))
            .primary(can_resume)
            .key(Key::Enter);
        let review =
            Command::new(Action::Review, text!("summary-review")).primary(!can_resume).key('r');
        let export =
            Command::new(Action::Export, text!("archive-export")).help(text!("summary-export"));
        let delete = Command::new(Action::Confirm(true), text!("archive-delete"));
        let (page, all) = (self.scroll.rows_in_view().len() as isize, self.listed.len() as isize);
        let moves = [
            ([Key::Up, Key::Down], 1, text!("archive-choose-help")),
            ([Key::PageUp, Key::PageDown], page, text!("archive-page-help")),
            ([Key::Home, Key::End], all, text!("archive-ends-help")),
        ];
        let commands = |([up, down], rows, help): ([Key; 2], isize, &str)| {
            [(up, -rows), (down, rows)]
                .map(|(key, rows)| Command::new(Action::Move(rows), help).key(key))
        };
        // The search field leaves the arrows up and down to the list.
        let while_typing = commands(moves[0]).map(|it| it.within(Action::Search(String::new())));
        let moves = while_typing.into_iter().chain(moves.into_iter().flat_map(commands));
        Layout::row()
            .equal([
                resume.enabled(can_resume),
                review.key(Key::Enter).enabled(self.reviewable().is_some()),
                export.key('e').enabled(is_readable && !self.is_linked()),
                delete.key(Key::Delete).enabled(is_readable),
            ])
            .keys(moves.map(Command::repeating))
    }
}

impl Scene for Matches {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.search.follow_language();
        self.refresh(context);
        Next::Stay
    }

    fn receive(&mut self, destination: Payload, _: &mut Context) -> Next {
        Next::Return(destination)
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, room) = (context.theme(), context.page().room);
        let (import, paste) = self.importer.commands();
        let (import, paste) = (import.map(Action::Import), paste.map(Action::Import));
        let importing = self.importer.popup(theme).map(|popup| popup.map(Action::Import));
        if self.all.is_empty() {
            let play = Command::new(Action::Play, text!("archive-play")).key(Key::Enter);
            let card = Layout::column().gap(2.0 * GAP).heading(text!("archive-empty"));
            let buttons = Layout::column().push(play.primary(true)).push(import).keys([paste]);
            let card = card.paragraph(text!("archive-empty-text")).push(buttons).panel();
            return View::new(text!("archive-title"), card.at_most(400.0, 400.0).fit_height())
                .prompt(text!("archive-prompt-empty"), theme.text)
                .popup(importing);
        }
        let search = Command::field(
            Action::Search,
            text!("archive-search-example"),
            self.search.query(),
            80,
        );
        let find = Command::new(Action::Find, text!("archive-search")).key(Key::Char('f').ctrl());
        let top = Layout::row()
            .grow(1.0, search.described(Role::Field, text!("archive-search")))
            .push(import)
            .keys([find, paste]);
        let list = match self.listed.len() {
            0 if !self.search.is_reading() => Layout::stack().push(
                Text::line(text!("archive-none-found"), theme.body().colored(theme.muted))
                    .centered(),
            ),
            count => Layout::list(&self.scroll, count, 66.0, |row| self.row(row, context)),
        };
        let body = Layout::column()
            .gap(room.gap())
            .push(top)
            .push(self.filters())
            .grow(1.0, list.panel().padding(GAP, GAP))
            .push(self.buttons());
        let question = self.is_confirming.then(|| {
            let delete = Command::new(Action::Delete, text!("archive-delete")).key(Key::Delete);
            let (heading, cost) = (text!("archive-delete-question"), text!("archive-delete-cost"));
            Popup::question(heading, cost, [delete.alarming()], Action::Confirm(false))
        });
        View::new(text!("archive-title"), body.at_most(800.0, f32::INFINITY))
            .prompt(self.prompt(), theme.text)
            .popup(question.or(importing))
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.is_confirming = action == Action::Confirm(true);
        match (action, self.listed.get(self.selected).copied()) {
            (Action::Filter(filter), _) => {
                self.filter = filter;
                self.apply_filter(0);
            }
            (Action::Search(query), _) => {
                self.search.set_query(query);
                self.apply_filter(0);
            }
            (Action::Find, _) => self.wants_search = true,
            (Action::Import(action), _) => self.importer.act(action, context),
            (Action::Move(rows), _) => self.select(self.selected.saturating_add_signed(rows)),
            (Action::Row(index), _) => self.select(index),
            (Action::Resume, Some(Entry::Unfinished(id) | Entry::Linked(id))) => {
                match Unfinished::load(id, context.store()) {
                    Some(saved) => return Destination::from(saved).into(),
                    None => self.refresh(context),
                }
            }
            (Action::Review, Some(entry)) => {
                let id = if let Entry::Finished(id) = entry { Some(id) } else { None };
                let summary = self.reviewable().map(|file| match entry {
                    Entry::Imported(_) => Summary::new(None, file, context).of_imported_match(),
                    _ => Summary::new(id, file, context),
                });
                return summary.map_or(Next::Stay, |summary| Next::Push(summary.into()));
            }
            (Action::Export, _) => {
                _ = self.file(self.selected).inspect(|file| export(file, context))
            }
            (Action::Delete, Some(entry)) => {
                entry.delete(context.store());
                self.refresh(context);
            }
            (Action::Play, _) => return next_match(context).into(),
            (Action::Resume | Action::Review | Action::Delete | Action::Confirm(_), _) => {}
        }
        Next::Stay
    }

    /// A file for another game is left to the host.
    fn input(&mut self, input: &Input, context: &mut Context) -> Option<Next> {
        let Input::FileDropped(path) = input else { return None };
        is_match_file(path).then(|| self.importer.import_file(path, context)).map(|()| Next::Stay)
    }

    fn move_focus(&mut self, _: Option<&Action>) -> Option<Action> {
        std::mem::take(&mut self.wants_search).then(|| Action::Search(String::new()))
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        if let Some(id) = self.importer.advance(context) {
            self.filter = None;
            self.search.set_query(String::new());
            self.refresh(context);
            self.select(self.listed.iter().position(|entry| entry.id() == id).unwrap_or(0));
        }
        if self.search.advance(&self.all, context) {
            self.list_wanted();
        }
        let needed = self.scroll.rows_in_view().chain([self.selected]);
        let needed: Vec<Entry> =
            needed.filter_map(|index| self.listed.get(index).copied()).collect();
        self.files.retain(|entry, _| needed.contains(entry));
        for entry in needed {
            self.files.entry(entry).or_insert_with(|| entry.load(context.store()));
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        let sheet = Sheet::new().heading(text!("archive-help-heading"));
        text!("archive-help").lines().fold(sheet, Sheet::paragraph)
    }
}

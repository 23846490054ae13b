//! The list of the player's matches, to resume, review, export or delete.
//!
//! Only the matches that are in view are read from the disk.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use flip_core::match_file::MatchFile;
use flip_core::rules::Seat;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::store::Store;
use flipstack_host::ui::{Command, GAP, Layout, Popup, Role, Scroll, Sheet, Text, Theme, View};

use crate::link::LinkedMatch;
use crate::screens::analysis::{Summary, export, pairing, unrated_note};
use crate::screens::destination::Destination;
use crate::screens::practice::next_match;
use crate::storage::archive::{self, MatchId};
use crate::storage::session::Session;
use crate::unfinished::Unfinished;
use flipstack_host::text;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Entry {
    Unfinished(MatchId),
    /// Unfinished, and between two machines.
    Linked(MatchId),
    Finished(MatchId),
}

impl Entry {
    /// The unfinished matches and then the finished ones, each newest first.
    fn all(store: &Store) -> Vec<Self> {
        // The names are read from the disk, so what has just been played must be there.
        store.flush();
        let unfinished = archive::unfinished(store).into_iter().map(Self::Unfinished);
        let linked = archive::linked(store).into_iter().map(Self::Linked);
        let finished = archive::finished(store).into_iter().map(Self::Finished);
        let mut all: Vec<_> = unfinished.chain(linked).chain(finished).collect();
        all.sort_by_key(|&entry| {
            let (Self::Unfinished(id) | Self::Linked(id) | Self::Finished(id)) = entry;
            (entry.is_finished(), Reverse(id))
        });
        all
    }

    fn is_finished(self) -> bool {
        matches!(self, Self::Finished(_))
    }

    fn load(self, store: &Store) -> Option<MatchFile> {
        match self {
            // Loading it may have shown that it is over, and filed it.
            Self::Unfinished(id) => (Session::unfinished(id, store)
                .map(|saved| saved.match_file()))
            .or_else(|| archive::load_finished(id, store)),
            Self::Linked(id) => LinkedMatch::load(id, store).map(|saved| saved.match_file()),
            Self::Finished(id) => archive::load_finished(id, store),
        }
    }

    fn delete(self, store: &Store) {
        match self {
            Self::Unfinished(id) => {
                Session::unfinished(id, store).iter_mut().for_each(|saved| saved.delete(store))
            }
            Self::Linked(id) => LinkedMatch::delete(id, store),
            Self::Finished(id) => archive::delete_finished(id, store),
        }
    }
}

#[derive(Default)]
pub struct Matches {
    all: Vec<Entry>,
    /// Whether to list only the finished ones, or only the others.
    filter: Option<bool>,
    listed: Vec<Entry>,
    /// Those in view and the one selected. None for one that cannot be read.
    files: HashMap<Entry, Option<MatchFile>>,
    selected: usize,
    scroll: Scroll,
    is_confirming: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    Filter(Option<bool>),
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
        self.filter = self.filter.filter(|_| self.has_both_kinds());
        self.apply_filter(self.selected);
    }

    fn has_both_kinds(&self) -> bool {
        self.all.first().map(|it| it.is_finished()) != self.all.last().map(|it| it.is_finished())
    }

    fn apply_filter(&mut self, selected: usize) {
        let is_wanted = |entry: &&Entry| self.filter.is_none_or(|it| entry.is_finished() == it);
        self.listed = self.all.iter().filter(is_wanted).copied().collect();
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
        if file.game.winner().is_some() {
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

    fn can_resume(&self) -> bool {
        self.file(self.selected)
            .is_some_and(|file| file.game.winner().is_none() || self.is_linked())
    }

    fn prompt(&self) -> &'static str {
        match self.file(self.selected) {
            Some(file) if self.is_linked() && file.game.winner().is_some() => {
                text!("archive-prompt-unconfirmed")
            }
            Some(_) if self.is_linked() => text!("archive-prompt-linked"),
            Some(_) if self.reviewable().is_none() => text!("archive-prompt-first-round"),
            _ => text!("archive-prompt"),
        }
    }

    fn row<'a>(&'a self, index: usize, theme: &'a Theme) -> Layout<'a, Action> {
        let unreadable = text!("archive-unreadable");
        let (file, is_selected) = (self.file(index), index == self.selected);
        let label = file.map_or(unreadable.into(), |file| pairing(&file.game));
        let area = Command::area(Action::Row(index)).described(Role::ListItem, label);
        let row = match file {
            Some(file) => describe(self.listed[index], file, theme),
            None => Text::line(unreadable, theme.body().colored(theme.muted)).into(),
        };
        let row = row.padding(1.5 * GAP, 0.0).highlight(is_selected).clickable(area.pointer_only());
        row.background(move |canvas, rect, _| {
            if is_selected {
                canvas.outline_rounded(rect, 6.0, 2.0, theme.accent);
            }
        })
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
        let moves = moves.into_iter().flat_map(|([up, down], rows, help)| {
            [(up, -rows), (down, rows)]
                .map(|(key, rows)| Command::new(Action::Move(rows), help).key(key))
        });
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

/// The players, the details, the result and the score.
fn describe<'a>(entry: Entry, file: &MatchFile, theme: &Theme) -> Layout<'a, Action> {
    let game = &file.game;
    let (setup, [own, theirs]) = (game.setup(), Seat::BOTH.map(|seat| game.score(seat)));
    let (result, color) = match (game.winner(), setup.player(Seat::Two).computer) {
        (None, _) => (text!("archive-in-round", round = game.round_number()), theme.accent),
        (Some(Seat::One), Some(_)) => (text!("archive-won").into(), theme.good),
        (Some(Seat::Two), Some(_)) if game.resigned().is_some() => {
            (text!("archive-resigned").into(), theme.bad)
        }
        (Some(Seat::Two), Some(_)) => (text!("archive-lost").into(), theme.bad),
        (Some(seat), None) => {
            (text!("archive-won-by", name = setup.name(seat)), theme.players[seat.index()])
        }
    };
    let details = [
        file.date.map(|date| date.to_string()),
        Some(text!("archive-rules", dice = setup.dice, target = setup.target)),
        setup.position.map(|_| text!("archive-from-position").into()),
        (setup.swapped && setup.position.is_none()).then(|| text!("archive-swapped").into()),
        unrated_note(file),
        matches!(entry, Entry::Linked(_)).then(|| text!("archive-linked").into()),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let (bold, digits) = (theme.body().bold(), theme.body().tabular());
    let lines = [Text::line(pairing(game), bold), Text::paragraph(details, theme.small())];
    let score = text!("archive-score", score = own, other = theirs);
    let score_width = digits.width("00 to 00").max(digits.width(&score)) + GAP;
    Layout::row()
        .grow(1.0, Layout::column().gap(0.0).justify(0.5).extend(lines))
        .push(Text::line(result, bold.colored(color)))
        .fixed(score_width, Text::line(score, digits).right())
}

impl Scene for Matches {
    type Action = Action;

    fn title(&self) -> String {
        "Flip".into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.refresh(context);
        Next::Stay
    }

    fn receive(&mut self, destination: Payload, _: &mut Context) -> Next {
        Next::Return(destination)
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let (theme, room) = (context.theme(), context.page().room);
        if self.all.is_empty() {
            let play = Command::new(Action::Play, text!("archive-play")).key(Key::Enter);
            let card = Layout::column().gap(2.0 * GAP).heading(text!("archive-empty"));
            let card = card.paragraph(text!("archive-empty-text")).push(play.primary(true)).panel();
            return View::new(text!("archive-title"), card.at_most(400.0, 400.0).fit_height())
                .prompt(text!("archive-prompt-empty"), theme.text);
        }
        let unfinished = self.all.partition_point(|entry| !entry.is_finished());
        let filters = [
            (None, text!("archive-all", count = self.all.len())),
            (Some(false), text!("archive-unfinished", count = unfinished)),
            (Some(true), text!("archive-finished", count = self.all.len() - unfinished)),
        ];
        let filters = Layout::stack().choices(&filters, self.filter, Action::Filter);
        let list = Layout::list(&self.scroll, self.listed.len(), 66.0, |row| self.row(row, theme));
        let body = Layout::column()
            .gap(room.gap())
            .push(self.has_both_kinds().then_some(filters))
            .grow(1.0, list.panel().padding(GAP, GAP))
            .push(self.buttons());
        let question = self.is_confirming.then(|| {
            let delete = Command::new(Action::Delete, text!("archive-delete")).key(Key::Delete);
            let (heading, cost) = (text!("archive-delete-question"), text!("archive-delete-cost"));
            Popup::question(heading, cost, [delete.alarming()], Action::Confirm(false))
        });
        View::new(text!("archive-title"), body.at_most(800.0, f32::INFINITY))
            .prompt(self.prompt(), theme.text)
            .popup(question)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        self.is_confirming = action == Action::Confirm(true);
        match (action, self.listed.get(self.selected).copied()) {
            (Action::Filter(filter), _) => {
                self.filter = filter;
                self.apply_filter(0);
            }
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
                return self
                    .reviewable()
                    .map_or(Next::Stay, |file| Next::Push(Summary::new(id, file, context).into()));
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

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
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
        Sheet::new().heading(text!("archive-help-heading")).paragraph(text!("archive-help"))
    }
}

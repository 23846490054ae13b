//! The list of the player's matches, to resume, review, export or delete.
//!
//! Only the matches that are in view are read from the disk.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use flip_core::match_file::MatchFile;
use flip_core::rules::Seat;
use flip_core::words;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::store::Store;
use flipstack_host::ui::{Command, GAP, Layout, Role, Scroll, Sheet, Text, Theme, View};

use crate::link::LinkedMatch;
use crate::screens::analysis::{Summary, export};
use crate::screens::destination::Destination;
use crate::screens::help;
use crate::storage::archive::{self, MatchId};
use crate::storage::session::Session;
use crate::unfinished::Unfinished;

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
    Delete,
}

impl Matches {
    fn refresh(&mut self, context: &Context) {
        self.all = Entry::all(context.store());
        self.files.clear();
        self.apply_filter(self.selected);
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
            _ if self.is_confirming => {
                "A deleted match cannot be brought back. Press it again to delete, or choose something else."
            }
            None if self.listed.is_empty() => {
                "Go back and play a match, or drop a match file on the window."
            }
            Some(file) if self.is_linked() && file.game.winner().is_some() => {
                "Your friend has yet to confirm this result. Resume it together, or delete this entry."
            }
            Some(_) if self.is_linked() => {
                "Resume this match, and ask your friend to. The coach is off until it ends."
            }
            Some(_) if self.reviewable().is_none() => {
                "Resume this match. It can be reviewed once its first round is over."
            }
            _ => "Choose a match to resume, review, export or delete.",
        }
    }

    fn row<'a>(&'a self, index: usize, theme: &'a Theme) -> Layout<'a, Action> {
        const UNREADABLE: &str = "This match cannot be read.";
        let (file, is_selected) = (self.file(index), index == self.selected);
        let label = file.map_or(UNREADABLE.into(), |file| words::pairing(&file.game));
        let area = Command::area(Action::Row(index)).described(Role::ListItem, label);
        let row = match file {
            Some(file) => describe(self.listed[index], file, theme),
            None => Text::line(UNREADABLE, theme.body().colored(theme.muted)).into(),
        };
        let edge = if self.is_confirming { theme.bad } else { theme.accent };
        let row = row.padding(1.5 * GAP, 0.0).highlight(is_selected).clickable(area.pointer_only());
        row.background(move |canvas, rect, _| {
            if is_selected {
                canvas.outline_rounded(rect, 6.0, 2.0, edge);
            }
        })
    }

    fn buttons(&self) -> Layout<'_, Action> {
        let (is_readable, can_resume) = (self.file(self.selected).is_some(), self.can_resume());
        let resume = Command::new(Action::Resume, "Resume").primary(can_resume).key(Key::Enter);
        let review = Command::new(Action::Review, "Review").primary(!can_resume).key('r');
        let export = Command::new(Action::Export, "Export").help("Save the match as a text file");
        let delete = match self.is_confirming {
            true => Command::new(Action::Delete, "Yes, delete").alarming(),
            false => Command::new(Action::Delete, "Delete"),
        };
        let (page, all) = (self.scroll.rows_in_view().len() as isize, self.listed.len() as isize);
        let moves = [
            ([Key::Up, Key::Down], 1, "Choose a match"),
            ([Key::PageUp, Key::PageDown], page, "Go a page up or down"),
            ([Key::Home, Key::End], all, "Go to the first or the last"),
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
                delete.key(Key::Delete).help("Delete the match").enabled(is_readable),
            ])
            .keys(moves.map(Command::repeating))
    }
}

/// The players, the details, the result and the score.
fn describe<'a>(entry: Entry, file: &MatchFile, theme: &Theme) -> Layout<'a, Action> {
    let game = &file.game;
    let (setup, [own, theirs]) = (game.setup(), Seat::BOTH.map(|seat| game.score(seat)));
    let (result, color) = match (game.winner(), setup.player(Seat::Two).computer) {
        (None, _) => (format!("Round {}", game.round_number()), theme.accent),
        (Some(Seat::One), Some(_)) => ("Won".to_owned(), theme.good),
        (Some(Seat::Two), Some(_)) if game.resigned().is_some() => {
            ("Resigned".to_owned(), theme.bad)
        }
        (Some(Seat::Two), Some(_)) => ("Lost".to_owned(), theme.bad),
        (Some(seat), None) => (format!("{} won", setup.name(seat)), theme.players[seat.index()]),
    };
    let details = [
        file.date.map(|date| date.to_string()),
        Some(format!("{} dice, to {}", setup.dice, setup.target)),
        setup.position.map(|_| "From a position".to_owned()),
        setup.swapped.then(|| "Seats swapped".to_owned()),
        words::copy_or_aided(file.is_copy, file.aided).map(String::from),
        matches!(entry, Entry::Linked(_)).then(|| "On two machines".to_owned()),
        game.winner().is_none().then(|| "Unfinished".to_owned()),
    ];
    let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let (bold, digits) = (theme.body().bold(), theme.body().tabular());
    let lines = [Text::line(words::pairing(game), bold), Text::line(details, theme.small())];
    let score = format!("{own} to {theirs}");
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
        let unfinished = self.all.partition_point(|entry| !entry.is_finished());
        let filters = [
            (None, format!("All ({})", self.all.len())),
            (Some(false), format!("Unfinished ({unfinished})")),
            (Some(true), format!("Finished ({})", self.all.len() - unfinished)),
        ];
        let rows = move |index| self.row(index, theme);
        let none = Text::line("No matches here yet.", theme.body().colored(theme.muted)).centered();
        let list = Layout::list(&self.scroll, self.listed.len(), room.length(48.0, 54.0), rows);
        let list = Layout::stack().push(list).push(self.listed.is_empty().then_some(none));
        let body = Layout::column()
            .gap(room.gap())
            .choices(&filters, self.filter, Action::Filter)
            .grow(1.0, list.panel().padding(GAP, GAP))
            .push(self.buttons());
        View::new("Flip · Your matches", body.at_most(800.0, f32::INFINITY))
            .prompt(self.prompt(), if self.is_confirming { theme.bad } else { theme.text })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let is_confirmed = std::mem::take(&mut self.is_confirming);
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
            (Action::Delete, Some(entry)) if is_confirmed => {
                entry.delete(context.store());
                self.refresh(context);
            }
            (Action::Delete, _) => self.is_confirming = true,
            (Action::Resume | Action::Review, _) => {}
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
        help::matches()
    }
}

//! Flip's first screen. It starts a match against the computer, and opens every other screen.

mod friend;
mod ladder;
mod learn;
mod matches;
mod options;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use flip_core::rules::{ComputerLevel, Match, Seat, Setup};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Payload, Scene};
use flipstack_host::text;
use flipstack_host::ui::{Command, GAP, Layout, Sheet, Text, View};

use self::friend::Friend;
use self::ladder::Ladder;
use self::learn::Learn;
use self::matches::Matches;
use self::options::Options;
use crate::link::Link;
use crate::practice::Queue;
use crate::screens::analysis::{AnalysisBoard, Summary};
use crate::screens::destination::Destination;
use crate::screens::parts::button_row;
use crate::screens::solver::BackgroundAnalysis;
use crate::screens::table::{Linked, Table, full_match, lesson};
use crate::screens::{help, linked, practice};
use crate::storage::match_files;
use crate::storage::records::Records;
use crate::storage::session::{Kind, Session};
use crate::unfinished::Unfinished;
use crate::wording;

#[derive(Default)]
pub struct Home {
    options: Options,
    saved: Saved,
    analysis: BackgroundAnalysis,
    /// Where to go when the screen is first entered, and the file in which to record that match.
    first: Option<Destination>,
    record: Option<PathBuf>,
    /// That file, from when a table at this machine has it until the player starts another match.
    recorded: Option<PathBuf>,
}

/// What the screen shows of the player's stored data.
#[derive(Default)]
struct Saved {
    is_newcomer: bool,
    /// A few words on the match that Continue opens.
    unfinished: Option<String>,
    has_other_version: bool,
    ladder: Ladder,
    mistakes_due: usize,
}

impl Saved {
    fn load(context: &Context) -> Self {
        let (store, latest) = (context.store(), Unfinished::latest(context.store()));
        Self {
            is_newcomer: latest.is_none() && Records::load(store).is_newcomer(),
            unfinished: latest.as_ref().map(Unfinished::summary),
            has_other_version: matches!(&latest, Some(Unfinished::Local(it)) if it.has_other_version(store)),
            ladder: Ladder::load(store),
            mistakes_due: Queue::load(store).due(context.today()).count(),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Action {
    /// By its number.
    Level(i32),
    Options(options::Action),
    Play,
    Continue,
    OtherVersion,
    Friend,
    Learn,
    Puzzles,
    Matches,
}

impl Home {
    /// It opens `first` at once. Every other screen of Flip is opened from here, and returns here.
    pub fn leading_to(first: Option<Destination>) -> Self {
        Self { first, ..Self::default() }
    }

    /// The match that it leads to is written to this file, move by move.
    pub fn recording(self, record: Option<PathBuf>) -> Self {
        Self { record, ..self }
    }

    fn go(&mut self, destination: Destination, context: &mut Context) -> Next {
        // While a link is being opened, the file is kept for the table that follows.
        let is_on_the_way = match &destination {
            Destination::Link(link) => link.series().game().is_none(),
            other => matches!(other, Destination::SavedLink(_)),
        };
        let record = self.record.take_if(|_| !is_on_the_way);
        let is_match = match &destination {
            Destination::Saved(session) => session.kind() == Kind::Match,
            other => matches!(other, Destination::Match(_) | Destination::PlayOn(_)),
        };
        if is_match && let Some(path) = std::mem::replace(&mut self.recorded, record.clone()) {
            context.notify(match_files::recording_ended(&path));
        }
        Next::Push(match destination {
            Destination::Match(setup) => full_match::table_with_offer(setup, record, context),
            Destination::Saved(session) => match session.kind() {
                Kind::Puzzle { id, .. } => practice::puzzle(id, context),
                _ => full_match::table(*session, record, context),
            },
            Destination::SavedLink(saved) => {
                return self.go(Link::start(*saved, context).into(), context);
            }
            Destination::Link(link) if link.series().game().is_some() => {
                Table::new(Linked::new(*link, record)).into()
            }
            Destination::Link(link) => linked::lobby(*link, context),
            Destination::Invitation(saved, record) => {
                self.record = record;
                linked::lobby(Link::start(*saved, context), context)
            }
            Destination::PlayOn(game) => full_match::table(Session::copy_of(&game), None, context),
            Destination::Summary(id, file) => Summary::new(id, *file, context).into(),
            Destination::File(file) => Summary::new(None, *file, context).of_file().into(),
            Destination::Board(position) => {
                let setup = self.options.setup(Some(self.level()), context);
                let game = Match::new(Setup { position, ..setup });
                AnalysisBoard::at_start_of(&game, context).into()
            }
            Destination::Practice => practice::Overview::new(context).into(),
            Destination::Exercise(source, seed) => practice::exercise(source, seed, context),
            Destination::Idea(idea) => practice::LessonPage::new(idea).into(),
            Destination::Lesson => lesson::table(context),
        })
    }

    fn level(&self) -> ComputerLevel {
        self.options.chosen.computer.unwrap_or(self.saved.ladder.next())
    }

    fn computer_panel<'a>(&'a self, context: &'a Context) -> Layout<'a, Action> {
        let (room, level, saved) = (context.page().room, self.level(), &self.saved);
        let name = wording::level(level);
        let play = Command::new(Action::Play, text!("home-play", opponent = name))
            .primary(saved.unfinished.is_none() && !saved.is_newcomer)
            .key(Key::Enter)
            .help(text!("home-play-help"))
            .enabled(self.options.are_valid());
        let notes = Layout::column().gap(2.0).note(describe(level));
        let notes = notes.push(saved.ladder.rating_line(context.theme()));
        let options = self.options.view(self.options.name_field(Seat::One), room);
        Layout::column()
            .gap(room.length(4.0, 10.0))
            .heading(text!("home-computer"))
            .grow(1.0, saved.ladder.view(level, Action::Level, context.theme()))
            .push(notes)
            .push(options.map(Action::Options))
            .fixed(room.length(32.0, 48.0), play)
            .panel()
    }

    fn other_choices(&self, context: &Context) -> Layout<'_, Action> {
        let (saved, theme) = (&self.saved, context.theme());
        let height = context.page().room.length(32.0, 56.0);
        let choice = |buttons, note: &str| {
            let note = Text::paragraph(note, theme.small()).centered();
            Layout::column().gap(GAP / 2.0).justify(0.5).fixed(height, buttons).push(note)
        };
        let resume = saved.unfinished.as_ref().map(|summary| {
            let resume = Command::new(Action::Continue, text!("home-continue")).primary(true);
            let other = Command::new(Action::OtherVersion, text!("home-other")).key('o');
            let other = saved.has_other_version.then(|| other.explained(text!("home-other-help")));
            let resume = resume.key('c').help(text!("home-continue-help"));
            choice(button_row([resume].into_iter().chain(other)), summary)
        });
        let puzzles = match saved.mistakes_due {
            0 => text!("home-puzzles-note").into(),
            count => text!("home-puzzles-due", count = count),
        };
        let others = [
            (Action::Friend, 'f', text!("home-friend"), text!("home-friend-note")),
            (Action::Learn, 'l', text!("home-learn"), text!("home-learn-note")),
            (Action::Puzzles, 'p', text!("home-puzzles"), puzzles.as_str()),
            (Action::Matches, 'm', text!("home-matches"), text!("home-matches-note")),
        ];
        let others = others.map(|(action, key, label, note)| {
            let is_next = action == Action::Learn && saved.is_newcomer;
            choice(button_row([Command::new(action, label).key(key).primary(is_next)]), note)
        });
        Layout::column().gap(0.0).equal(resume).equal(others).panel()
    }
}

fn describe(level: ComputerLevel) -> &'static str {
    match level {
        ComputerLevel::EASY => text!("level-never-ahead"),
        _ if level < ComputerLevel::MEDIUM => text!("level-sometimes-ahead"),
        _ if level < ComputerLevel::HARD => text!("level-three-ahead"),
        ComputerLevel::PERFECT => text!("level-flawless"),
        _ => text!("level-eight-ahead"),
    }
}

impl Scene for Home {
    type Action = Action;

    fn title(&self) -> String {
        text!("flip").into()
    }

    fn enter(&mut self, context: &mut Context) -> Next {
        self.options.load(context.store());
        if let Some(first) = self.first.take() {
            return self.go(first, context);
        }
        self.saved = Saved::load(context);
        self.analysis.check_again();
        Next::Stay
    }

    fn receive(&mut self, result: Payload, context: &mut Context) -> Next {
        result.take().map_or(Next::Stay, |destination| self.go(destination, context))
    }

    fn view<'a>(&'a self, context: &'a Context) -> View<'a, Action> {
        let body = Layout::row()
            .gap(context.page().room.gap())
            .grow(0.62, self.computer_panel(context))
            .grow(0.38, self.other_choices(context));
        let prompt = match &self.saved {
            Saved { unfinished: Some(_), .. } => text!("home-prompt-unfinished"),
            Saved { is_newcomer: true, .. } => text!("home-prompt-newcomer"),
            _ => text!("home-prompt"),
        };
        let view = View::new(text!("flip"), body.at_most(920.0, 560.0));
        self.options.prompt(view, prompt, context.theme())
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        // The player has left the match that the file was for, and no other may replace it there.
        self.record = None;
        match action {
            Action::Level(number) => {
                let level = ComputerLevel::from_number(number as u32);
                self.options.chosen.computer = level.filter(|&it| it != self.saved.ladder.next());
                self.options.save(context.store());
            }
            Action::Options(action) => self.options.act(action, context.store()),
            Action::Play => {
                let setup = self.options.setup(Some(self.level()), context);
                return self.go(Session::new(setup, Kind::Match).into(), context);
            }
            Action::Continue => match Unfinished::latest(context.store()) {
                Some(latest) => return self.go(latest.into(), context),
                None => self.saved = Saved::load(context),
            },
            Action::OtherVersion => {
                let store = context.store();
                Session::saved_match(store).inspect(|saved| saved.choose_other_version(store));
                self.saved = Saved::load(context);
            }
            Action::Friend => return Next::Push(Friend::default().into()),
            Action::Learn => return Next::Push(Learn::default().into()),
            Action::Puzzles => return self.go(Destination::Practice, context),
            Action::Matches => return Next::Push(Matches::default().into()),
        }
        Next::Stay
    }

    fn advance(&mut self, _: Duration, context: &mut Context) -> Next {
        if self.analysis.advance(context) {
            self.saved = Saved::load(context);
        }
        Next::Stay
    }

    fn help(&self) -> Sheet {
        help::rules()
    }
}

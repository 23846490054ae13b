//! The mode for a full match, with the list of moves and the coach's buttons beside the board.

use std::path::PathBuf;

use flip_core::rules::{Match, Setup};
use flip_core::words;
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Screen};
use flipstack_host::ui::{Command, Layout, Text};

use super::local::Local;
use super::mode::{self, Mode, SidePanel, command, review};
use super::players::{RESIGN_PROMPT, resign_button};
use super::result::RoundResult;
use super::scene::Table;
use crate::screens::destination::Destination;
use crate::screens::parts::{button_row, tight_column, two_ends};
use crate::storage::preferences::Preferences;
use crate::storage::records::Records;
use crate::storage::session::{Kind, Session};
use crate::unfinished::Unfinished;

/// `record` is a match file to keep up to date.
pub fn table(session: Session, record: Option<PathBuf>, context: &Context) -> Screen {
    FullMatch::default().screen(session, record, context)
}

/// For a match that was started without the set-up screen. Until the first move it offers what
/// that screen would have: the unfinished match, or the lesson.
pub fn table_with_offer(setup: Setup, record: Option<PathBuf>, context: &Context) -> Screen {
    let offer = match Unfinished::latest(context.store()) {
        Some(_) => Some(Action::Resume),
        None => Records::load(context.store()).is_newcomer().then_some(Action::Lesson),
    };
    let mode = FullMatch { offer, drawer: Drawer::Closed };
    mode.screen(Session::new(setup, Kind::Match), record, context)
}

#[derive(Default)]
pub struct FullMatch {
    offer: Option<Action>,
    drawer: Drawer,
}

/// The controls that are seldom needed.
#[derive(Clone, Copy, Default, PartialEq)]
enum Drawer {
    #[default]
    Closed,
    Open,
    ConfirmingResignation,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    NextRound,
    Summary,
    PlayAgain,
    Resume,
    Lesson,
    More,
    Resign,
}

impl FullMatch {
    fn screen(self, session: Session, record: Option<PathBuf>, context: &Context) -> Screen {
        let coaching = Preferences::load(context.store()).coaching;
        Table::new(Local::new(self, session, coaching, record)).into()
    }
}

impl Mode for FullMatch {
    type Action = Action;

    const KEEPS_SCORE: bool = true;

    fn title(&self, game: &Match) -> String {
        format!("Round {}", game.round_number())
    }

    fn side_panel<'a>(&'a self, parts: SidePanel<'a, Action>) -> Layout<'a, mode::Action<Action>> {
        let SidePanel { session, theme, .. } = parts;
        let (setup, is_open) = (session.game().setup(), self.drawer != Drawer::Closed);
        let seed = setup.rolls.is_empty().then(|| format!("Seed {}", setup.seed));
        let aided = words::copy_or_aided(session.is_copy(), session.is_aided()).map(String::from);
        let note = aided.into_iter().chain(seed).collect::<Vec<_>>().join(" · ");
        let heading = Text::line("Moves", theme.body().bold());
        let heading = match theme.small().width(&note) < parts.room.length(104.0, 148.0) {
            true => two_ends(heading, Text::line(note, theme.small())),
            false => Layout::column().gap(0.0).push(heading).note(note),
        };
        let offer = match self.offer.filter(|_| !session.has_begun() && !is_open) {
            Some(Action::Resume) => Some(command(Action::Resume, "Continue last match").key('c')),
            offer => offer.map(|lesson| command(lesson, "Learn to play").key('l')),
        };
        let more = command(Action::More, "More").choice(is_open).key('m');
        let more = more.help("Show the pace, forced change and resigning");
        let is_confirming = self.drawer == Drawer::ConfirmingResignation;
        let resign =
            resign_button(mode::Action::Mode(Action::Resign), is_confirming, session.game());
        let drawer = [parts.fast_pace, parts.forced_change, resign];
        let panel = tight_column().push(heading).grow(1.0, parts.log);
        let panel = panel.push(offer.map(|offer| offer.primary(true)));
        if is_open { panel.extend(drawer) } else { panel.keys(drawer) }
            .push(button_row([parts.hint, more]))
            .push(button_row([parts.undo, parts.redo]))
            .extend([parts.values, parts.warnings])
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let winner = game.round().outcome()?.winner;
        Some(RoundResult::of_match(game, winner, game.setup().player(winner).computer.is_none()))
    }

    fn result_buttons(&self, game: &Match) -> Vec<Command<mode::Action<Action>>> {
        let primary = |action, label| command(action, label).primary(true).key(Key::Enter);
        let again = command(Action::PlayAgain, "Play again").key('p');
        let next = primary(Action::NextRound, "Next round").help("Start the next round");
        match game.winner() {
            Some(_) => vec![primary(Action::Summary, "Summary"), again, review()],
            None => vec![next, review()],
        }
    }

    fn automatic_action(&self, game: &Match) -> Option<Action> {
        game.winner().map(|_| Action::Summary)
    }

    fn act(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Next {
        match (action, self.drawer) {
            (Action::NextRound, _) => session.next_round(),
            (Action::More, Drawer::Closed) => self.drawer = Drawer::Open,
            (Action::More, _) => self.drawer = Drawer::Closed,
            (Action::Resign, Drawer::ConfirmingResignation) => session.resign(),
            (Action::Resign, _) => self.drawer = Drawer::ConfirmingResignation,
            (Action::Lesson, _) => return Destination::Lesson.into(),
            (Action::Summary, _) => {
                let id = session.archived().map(|(id, _)| id);
                return Destination::Summary(id, Box::new(session.match_file())).into();
            }
            (Action::Resume, _) => {
                let saved = Unfinished::latest(context.store());
                return saved.map_or(Next::Back, |saved| Destination::from(saved).into());
            }
            (Action::PlayAgain, _) => {
                let setup = session.game().setup().with_seed(context.fresh_seed());
                return Destination::from(Session::new(setup, Kind::Match)).into();
            }
        }
        Next::Stay
    }

    fn changed(&mut self, _: &Match, _: &Context) {
        self.drawer = Drawer::Closed;
    }

    fn prompt(&self, game: &Match) -> Option<&'static str> {
        Some(match self.drawer {
            _ if game.winner().is_some() => {
                "The summary comes next, and shows where the match turned."
            }
            _ if game.round().state().is_over() => {
                "Roll for the next round, or review this one to see where it was decided."
            }
            Drawer::Closed => return None,
            Drawer::Open => {
                "Auto-take takes forced change for you: the only choice that keeps you in the round."
            }
            Drawer::ConfirmingResignation => RESIGN_PROMPT,
        })
    }
}

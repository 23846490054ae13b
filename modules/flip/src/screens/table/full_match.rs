//! The mode for a full match, with the list of moves and Hint and Undo beside the board.

use std::path::PathBuf;

use flip_core::rules::{Match, Setup};
use flipstack_host::input::Key;
use flipstack_host::module::{Context, Next, Screen};
use flipstack_host::text;
use flipstack_host::ui::{Command, Layout, Popup, Text};

use super::local::Local;
use super::mode::{self, Mode, SidePanel, command, review};
use super::players::{resign_button, resign_question};
use super::result::{RoundResult, first_win_card};
use super::scene::Table;
use crate::screens::destination::Destination;
use crate::screens::parts::{beside_undo, rule, tight_column};
use crate::storage::preferences::{Coaching, Preferences};
use crate::storage::records::Records;
use crate::storage::session::{Kind, Session};
use crate::unfinished::Unfinished;
use crate::wording::Names;

/// `record` is a match file to keep up to date.
pub fn table(session: Session, record: Option<PathBuf>, context: &Context) -> Screen {
    FullMatch::default().screen(session, record, context)
}

/// For a match that was started without Flip's first screen. Until the first move it offers what
/// that screen would have: the unfinished match, or the lesson.
pub fn table_with_offer(setup: Setup, record: Option<PathBuf>, context: &Context) -> Screen {
    let offer = match Unfinished::latest(context.store()) {
        Some(_) => Some(Action::Resume),
        None => Records::load(context.store()).is_newcomer().then_some(Action::Lesson),
    };
    let mode = FullMatch { offer, shows_seed: false };
    mode.screen(Session::new(setup, Kind::Match), record, context)
}

#[derive(Default)]
pub struct FullMatch {
    offer: Option<Action>,
    shows_seed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Action {
    NextRound,
    Summary,
    PlayAgain,
    Resume,
    Lesson,
    ToggleSeed,
    Resign,
}

type Button = Command<mode::Action<Action>>;

impl FullMatch {
    fn screen(self, session: Session, record: Option<PathBuf>, context: &Context) -> Screen {
        let coaching = match session.is_rated() {
            true => Coaching::default(),
            false => Preferences::load(context.store()).coaching,
        };
        Table::new(Local::new(self, session, coaching, record)).into()
    }
}

impl Mode for FullMatch {
    type Action = Action;

    const KEEPS_SCORE: bool = true;

    fn title(&self, game: &Match) -> String {
        text!("table-round", round = game.round_number())
    }

    fn side_panel<'a>(&'a self, parts: SidePanel<'a, Action>) -> Layout<'a, mode::Action<Action>> {
        let SidePanel { session, theme, .. } = parts;
        let (rating, why) = match session {
            _ if session.is_rated() => (text!("table-rated"), text!("table-rated-explained")),
            _ if session.is_copy() => (text!("table-copy"), text!("table-copy-explained")),
            _ if session.is_aided() => (text!("table-aided"), text!("table-aided-explained")),
            _ => (text!("table-unrated"), text!("table-unrated-explained")),
        };
        let seed = self.shows_seed.then(|| {
            let seed = text!("table-seed", seed = session.game().setup().seed.to_string());
            Layout::column().note(seed).explained(text!("seed-explained"))
        });
        let offer = match self.offer.filter(|_| !session.has_begun()) {
            Some(Action::Resume) => {
                Some(command(Action::Resume, text!("table-continue-last")).key('c'))
            }
            offer => offer.map(|lesson| command(lesson, text!("lesson-title")).key('l')),
        };
        let values = Text::paragraph(text!("table-values-note"), theme.small());
        // In a narrow panel a reason takes the place of the notes.
        let has_notes = !parts.has_reason || parts.room.length(0.0, 1.0) >= 1.0;
        let panel = tight_column()
            .push(Layout::from(Text::line(rating, theme.body().bold())).explained(why))
            .push(has_notes.then(|| Layout::column().note(text!("table-goal"))))
            .push(seed)
            .push(rule(theme))
            .caption(text!("log-heading"))
            .grow(1.0, parts.log)
            .push((parts.shows_values && has_notes).then_some(values))
            .push(offer);
        // Redo appears above Undo, which stays under the pointer.
        if session.can_redo() { panel.push(parts.redo) } else { panel.keys([parts.redo]) }
            .push(beside_undo(text!("table-hint"), [parts.hint, parts.undo], theme))
    }

    fn menu(&self, session: &Session, switches: [Button; 4]) -> Vec<Button> {
        let seed = command(Action::ToggleSeed, text!("table-show-seed")).switch(self.shows_seed);
        let seed = seed.enabled(session.game().setup().rolls.is_empty());
        let resign = resign_button(mode::Action::Mode(Action::Resign), session.game());
        switches.into_iter().chain([seed.explained(text!("seed-explained")), resign]).collect()
    }

    fn question<'a>(
        &self,
        action: mode::Action<Action>,
        session: &Session,
    ) -> Option<Popup<'a, mode::Action<Action>>> {
        use mode::Action::*;
        let cost = match action {
            Mode(Action::Summary | Action::PlayAgain) => {
                return session.first_win().map(|win| first_win_card(win, Confirm));
            }
            _ if session.game().winner().is_some() => return None,
            Mode(Action::Resign) => {
                let name = session.game().setup().shown_name(session.resigner());
                return Some(resign_question(name, Confirm, Cancel));
            }
            _ if !session.is_rated() => return None,
            Hint => text!("unrate-hint"),
            Undo => text!("unrate-undo"),
            ToggleValues => text!("unrate-values"),
            ToggleWarnings => text!("unrate-warnings"),
            _ => return None,
        };
        let confirm = Command::new(Confirm, text!("unrate-confirm")).primary(true).key(Key::Enter);
        Some(Popup::question(text!("unrate-heading"), cost, [confirm], Cancel))
    }

    fn result(&self, game: &Match) -> Option<RoundResult> {
        let winner = game.round().outcome()?.winner;
        Some(RoundResult::of_match(game, winner, game.setup().player(winner).computer.is_none()))
    }

    fn result_buttons(&self, game: &Match) -> Vec<Button> {
        let primary = |action, label| command(action, label).primary(true).key(Key::Enter);
        let again = command(Action::PlayAgain, text!("result-again")).key('p');
        let next = primary(Action::NextRound, text!("result-next")).help(text!("result-next-help"));
        match game.winner() {
            Some(_) => vec![primary(Action::Summary, text!("result-summary")), again, review()],
            None => vec![next, review()],
        }
    }

    fn automatic_action(&self, game: &Match) -> Option<Action> {
        game.winner().map(|_| Action::Summary)
    }

    fn act(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Next {
        match action {
            Action::NextRound => session.next_round(),
            Action::ToggleSeed => self.shows_seed = !self.shows_seed,
            Action::Resign => session.resign(),
            Action::Lesson => return Destination::Lesson.into(),
            Action::Summary => {
                let id = session.archived().map(|(id, _)| id);
                return Destination::Summary(id, Box::new(session.match_file())).into();
            }
            Action::Resume => {
                let saved = Unfinished::latest(context.store());
                return saved.map_or(Next::Back, |saved| Destination::from(saved).into());
            }
            Action::PlayAgain => {
                let setup = session.game().setup().with_seed(context.fresh_seed());
                return Destination::from(Session::new(setup, Kind::Match)).into();
            }
        }
        Next::Stay
    }

    fn prompt(&self, game: &Match) -> Option<&'static str> {
        match game.winner() {
            Some(_) => Some(text!("result-match-prompt")),
            None => game.round().state().is_over().then_some(text!("result-round-prompt")),
        }
    }
}
